/* From a group's order to a place for each of its figures. */
#include "siege/playtest/assault/assault-private.h"

#define DISENGAGE_TICKS 64

typedef struct {
  CstPoint cells[CST_MAX_FIGURES];
  int count;
} Places;

CstPoint
cst_group_get_centre (const CstAssault *assault, const CstGroup *group)
{
  CstPoint least = { G_MAXINT, G_MAXINT }, most = { 0 };
  const CstFighter *fighter;

  if (group->alive == 0)
    return group->target;

  CST_FOR_MEMBERS (fighter, assault, group) {
    least = (CstPoint){ MIN (least.x, fighter->at.x), MIN (least.y, fighter->at.y) };
    most = (CstPoint){ MAX (most.x, fighter->at.x), MAX (most.y, fighter->at.y) };
  }
  return (CstPoint){ (least.x + most.x) / 2, (least.y + most.y) / 2 };
}

gboolean
cst_group_is_in_melee (const CstAssault *assault, const CstGroup *group)
{
  const CstFighter *fighter;

  CST_FOR_MEMBERS (fighter, assault, group)
    if (fighter->doing == CST_DOING_MELEE)
      return TRUE;

  return FALSE;
}

void
cst_group_send (CstAssault *assault, CstGroup *group, CstOrder order, CstPoint target)
{
  if (group->order == CST_ORDER_CHARGE)
    return;

  group->order = order;
  group->target = cst_keep_on_field (target);
  group->form_tick = assault->run.ticks + CST_FORM_DELAY;
  if (cst_group_is_in_melee (assault, group))
    group->disengage_until = assault->run.ticks + DISENGAGE_TICKS;
}

void
cst_group_loosen (CstAssault *assault, CstGroup *group, CstOrder order, CstPoint target)
{
  group->order = order;
  group->target = target;
  group->form_tick = 0;
}

static gboolean
is_free (CstAssault *assault, const CstGroup *group, CstPoint at, gboolean heeds_enemies)
{
  const CstBattleCell *cell = cst_cell_at (assault, at);
  const CstFighter *there = cst_fighter_at (assault, at);

  if (!cst_flags_are_passable (cell->flags))
    return FALSE;
  if (group->party == CST_PARTY_DEFENDER &&
      (cell->flags & CST_CELL_VICTORY || (!there && cell->surface < CST_SURFACE_RAMPART)))
    return FALSE;

  return !there || &assault->groups[there->group] == group ||
         (!heeds_enemies && there->party != group->party);
}

static void
lay_block (const CstGroup *group, Places *places)
{
  const CstTraits *traits = &cst_traits[group->troop];
  int columns = MIN (traits->row, group->alive);
  int width = group->alive == 1 ? 1 : columns * traits->spacing;
  int depth = (group->alive - 1) / columns * traits->spacing;
  CstPoint first = { group->target.x - (width - 1) / 2, group->target.y - (depth - 1) / 2 };

  places->count = group->alive;
  for (int i = 0; i < places->count; i++)
    places->cells[i] =
      cst_point_step (first, (CstPoint){ i % columns, i / columns }, traits->spacing);
}

static gboolean
block_fits (CstAssault *assault, const CstGroup *group, const Places *places)
{
  int height = cst_cell_at (assault, group->target)->height;

  for (int i = 0; i < places->count; i++)
    if (!cst_is_in_play (places->cells[i]) ||
        cst_cell_at (assault, places->cells[i])->height != height ||
        !is_free (assault, group, places->cells[i], TRUE))
      return FALSE;

  return TRUE;
}

static void
gather_places (CstAssault *assault, const CstGroup *group, Places *places)
{
  const CstBattleCell *target = cst_cell_at (assault, group->target);
  CstSquares squares = { group->target, CST_SEARCH_RADIUS };

  places->count = 0;
  while (places->count < group->alive && cst_squares_next (&squares)) {
    const CstBattleCell *cell = cst_cell_at (assault, squares.at);

    if (cell->height + 1 >= target->height && (cst_is_rampart (cell) || !cst_is_rampart (target)) &&
        is_free (assault, group, squares.at, FALSE))
      places->cells[places->count++] = squares.at;
  }
}

static void
share_places (CstAssault *assault, const CstGroup *group, const Places *places)
{
  bool is_placed[CST_MAX_FIGURES] = { false };

  for (int i = 0; i < places->count; i++) {
    CstFighter *fighter, *nearest = NULL;
    int least = G_MAXINT;

    CST_FOR_MEMBERS (fighter, assault, group) {
      int distance = cst_point_distance_by_edges (fighter->at, places->cells[i]);

      if (distance < least && !is_placed[cst_fighter_index (assault, fighter)]) {
        nearest = fighter;
        least = distance;
      }
    }
    if (nearest) {
      is_placed[cst_fighter_index (assault, nearest)] = true;
      cst_fighter_aim_for (nearest, CST_INTENT_PLACE, places->cells[i]);
    }
  }
}

static gboolean
is_ordered_to_pour (CstAssault *assault, const CstGroup *group)
{
  int from = cst_cell_at (assault, assault->fighters[group->first].at)->surface;
  int to = cst_cell_at (assault, group->target)->surface;

  if (from == CST_SURFACE_KEEP)
    return to < CST_SURFACE_KEEP;

  return (from == CST_SURFACE_RAMPART || from == CST_SURFACE_BAILEY) && to < CST_SURFACE_RAMPART;
}

/* Each then makes for the moat that is nearest to itself. */
static void
set_digging (CstAssault *assault, const CstGroup *group)
{
  CstFighter *fighter;

  CST_FOR_MEMBERS (fighter, assault, group)
    if (fighter->intent != CST_INTENT_DIG && group->troop != CST_TROOP_KNIGHTS)
      cst_fighter_aim_for (fighter, CST_INTENT_DIG, fighter->at);
}

static void
take_places (CstAssault *assault, const CstGroup *group)
{
  Places places;

  lay_block (group, &places);
  if (block_fits (assault, group, &places)) {
    share_places (assault, group, &places);
    return;
  }

  /* Towers that may advance all drive at the one cell. */
  if (group->troop == CST_TROOP_TOWERS && assault->approach > CST_LATE_TOWER_APPROACH)
    for (int i = 0; i < places.count; i++)
      places.cells[i] = group->target;
  else
    gather_places (assault, group, &places);
  share_places (assault, group, &places);
}

void
cst_group_form_up (CstAssault *assault, CstGroup *group)
{
  group->form_tick = assault->run.ticks + CST_FORM_PERIOD;
  if (group->troop == CST_TROOP_OIL && is_ordered_to_pour (assault, group))
    cst_oil_pour (assault, &assault->fighters[group->first], group->target);
  else if (group->party == CST_PARTY_ATTACKER && cst_troop_is_men (group->troop) &&
           cst_is_moat (cst_cell_at (assault, group->target)))
    set_digging (assault, group);
  else
    take_places (assault, group);
}
