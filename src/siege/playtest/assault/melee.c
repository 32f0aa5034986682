/* Fighting hand to hand, chasing, and dying. */
#include "siege/playtest/assault/assault-private.h"

#define PER_CHASER 2

static void
strike_off (CstAssault *assault, CstFighter *fighter, int men)
{
  fighter->men -= men;
  assault->men[fighter->party][fighter->troop] -= men;
  if (men > 0 && fighter->men == 0)
    assault->groups[fighter->group].alive--;
}

void
cst_fighter_remove (CstAssault *assault, CstFighter *fighter)
{
  strike_off (assault, fighter, fighter->men);
  fighter->doing = CST_DOING_GONE;
  cst_cell_at (assault, fighter->at)->figure = 0;
  if (cst_troop_is_engine (fighter->troop))
    cst_engine_mark (assault, fighter, FALSE);
}

void
cst_fighter_lose (CstAssault *assault, CstFighter *fighter, int men)
{
  men = MIN (men, fighter->men);
  strike_off (assault, fighter, men);
  if (cst_troop_is_men (fighter->troop)) {
    assault->run.losses[fighter->party] += men;
    cst_trace (assault, fighter, CST_TRACE_DIED, men);
  }
  if (fighter->men > 0)
    return;

  fighter->doing = CST_DOING_DIE;
  fighter->delay = CST_DYING_TICKS;
  if (cst_troop_is_engine (fighter->troop))
    cst_assault_record (assault, CST_EVENT_ENGINE_DESTROYED, fighter->at);
}

gboolean
cst_fighter_chase (CstAssault *assault, CstFighter *fighter)
{
  CstFighter *quarry = NULL;
  int least = G_MAXINT;

  for (CstFighter *other = assault->fighters; other < assault->fighters + assault->n_fighters;
       other++) {
    int distance = cst_point_distance (fighter->at, other->at);

    distance = (cst_troop_is_missile (other->troop) ? distance / 2 : distance) + other->chasers;
    if (distance < least && cst_fighter_is_enemy (other, fighter->party) &&
        cst_troop_is_men (other->troop)) {
      quarry = other;
      least = distance;
    }
  }
  if (!quarry) {
    cst_fighter_aim_for (fighter, CST_INTENT_PLACE, fighter->at);
    return FALSE;
  }

  quarry->chasers += PER_CHASER;
  fighter->quarry = cst_fighter_index (assault, quarry);
  cst_fighter_aim_for (fighter, CST_INTENT_CHASE, quarry->at);
  return TRUE;
}

/* Missile troops keep to their shooting, but for those that man the garrison's wall. */
static void
rouse_group (CstAssault *assault, const CstGroup *group)
{
  gboolean mans_wall = group->party == CST_PARTY_DEFENDER && group->rank < CST_N_WALL_GROUPS;
  CstFighter *fighter;

  if ((cst_troop_is_missile (group->troop) && !mans_wall) ||
      assault->run.ticks < group->disengage_until)
    return;

  CST_FOR_MEMBERS (fighter, assault, group)
    if (fighter->doing != CST_DOING_MELEE && fighter->intent != CST_INTENT_CHASE)
      cst_fighter_chase (assault, fighter);
}

static void
engage (CstAssault *assault, CstFighter *fighter, const CstFighter *opponent)
{
  fighter->doing = CST_DOING_MELEE;
  fighter->quarry = cst_fighter_index (assault, opponent);
  fighter->facing = cst_direction (fighter->at, opponent->at);
  fighter->bout = fighter->delay = fighter->route_left = 0;
  if (cst_troop_is_men (fighter->troop))
    rouse_group (assault, &assault->groups[fighter->group]);
}

void
cst_melee_start (CstAssault *assault, CstFighter *mover, CstFighter *other)
{
  if (other->troop == CST_TROOP_OIL) {
    cst_oil_pour (assault, other, mover->at);
    return;
  }

  engage (assault, mover, other);
  mover->bout = cst_traits[mover->troop].bout;
  if (other->doing != CST_DOING_MELEE) {
    engage (assault, other, mover);
    other->guard += cst_traits[other->troop].recovery;
  }
}

static void
press (CstAssault *assault, CstFighter *fighter, CstFighter *opponent)
{
  opponent->guard--;
  if (!fighter->has_struck)
    opponent->hits += cst_traits[fighter->troop].opening_blow;
  fighter->has_struck = true;
  if (--fighter->bout > 0)
    return;

  if (opponent->quarry == cst_fighter_index (assault, fighter) &&
      cst_troop_is_men (opponent->troop))
    opponent->bout = cst_traits[opponent->troop].bout;
  else
    fighter->bout = cst_traits[fighter->troop].bout;
}

void
cst_melee_fight (CstAssault *assault, CstFighter *fighter)
{
  CstFighter *opponent = &assault->fighters[fighter->quarry];

  if (opponent->doing != CST_DOING_MELEE) {
    fighter->doing = CST_DOING_NOTHING;
    if (cst_troop_is_men (fighter->troop))
      cst_fighter_chase (assault, fighter);
    return;
  }

  if (fighter->guard <= 0) {
    int band = cst_traits_get_band (opponent->men, assault->muster.men_per_figure);

    fighter->hits += cst_traits[opponent->troop].attack[band];
    fighter->guard += cst_traits[fighter->troop].recovery;
  }
  if (fighter->hits >= CST_HITS_PER_MAN) {
    fighter->hits -= CST_HITS_PER_MAN;
    cst_fighter_lose (assault, fighter, 1);
    assault->eventful_tick = assault->run.ticks;
  }
  if (fighter->bout > 0 && cst_fighter_is_alive (fighter))
    press (assault, fighter, opponent);
}
