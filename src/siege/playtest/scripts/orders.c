/* The orders that both commanders give. */
#include "siege/playtest/assault/assault-private.h"

CstPoint
cst_get_flag_point (const CstAssault *assault, CstParty party)
{
  return party == CST_PARTY_ATTACKER ? assault->flag
                                     : cst_point_add (assault->flag, cst_sides[CST_TO_NORTH]);
}

CstPoint
cst_get_storm_point (const CstAssault *assault, CstParty party)
{
  if (assault->inner_gates > 0 || assault->slot->ignores_gates)
    return cst_get_flag_point (assault, party);
  if (cst_point_equal (assault->first_gate, (CstPoint){ 0 }))
    return assault->first_gate;

  return cst_keep_on_field (cst_point_add (assault->first_gate, (CstPoint){ 1, -1 }));
}

void
cst_group_charge (CstAssault *assault, CstGroup *group)
{
  CstFighter *fighter;

  if (group->order == CST_ORDER_CHARGE)
    return;

  cst_group_loosen (assault, group, CST_ORDER_CHARGE, cst_group_get_centre (assault, group));
  CST_FOR_MEMBERS (fighter, assault, group)
    if (fighter->doing != CST_DOING_MELEE)
      cst_fighter_chase (assault, fighter);
}
