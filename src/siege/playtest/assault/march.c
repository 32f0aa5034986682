/* How a figure of men, or a pot of oil, takes its next step. */
#include "siege/playtest/assault/assault-private.h"

enum {
  SEEK_PERIOD = 64, /* blocked ticks */
  MOST_FAILURES = 4,
  RANGE_MARGIN = 2,
  DIGGER_WAIT = 16,
};

#define FLAGS_IN_THE_WAY (CST_CELL_IMPASSABLE | CST_CELL_DRAWBRIDGE | CST_CELL_BLOCKED)

void
cst_fighter_aim_for (CstFighter *fighter, CstIntent intent, CstPoint place)
{
  if (fighter->intent != intent || !cst_point_equal (fighter->place, place))
    fighter->failures = fighter->route_left = 0;
  if (fighter->intent != intent)
    fighter->work = 0;
  fighter->intent = intent;
  fighter->place = place;
}

void
cst_fighter_move (CstAssault *assault, CstFighter *fighter, int direction)
{
  CstPoint next = cst_step (fighter->at, direction);
  CstBattleCell *cell = cst_cell_at (assault, next);

  cst_cell_at (assault, fighter->at)->figure = 0;
  cell->figure = cst_fighter_index (assault, fighter) + 1;
  fighter->from = fighter->at;
  fighter->at = next;
  fighter->facing = direction & 7;
  fighter->doing = CST_DOING_WALK;
  fighter->delay = cst_traits[fighter->troop].pace;
  fighter->failures = fighter->seek_delay = 0;

  cst_trace (assault, fighter, CST_TRACE_WALKED, 1);
  if (fighter->party == CST_PARTY_ATTACKER && cell->surface == CST_SURFACE_BAILEY &&
      cst_troop_is_men (fighter->troop) &&
      !cst_run_find_event (&assault->run, CST_EVENT_BAILEY_ENTERED))
    cst_assault_record (assault, CST_EVENT_BAILEY_ENTERED, next);
}

static gboolean
is_within_a_step (CstAssault *assault, const CstFighter *fighter, CstPoint next)
{
  return cst_is_in_play (next) &&
         ABS (cst_cell_at (assault, next)->height - cst_cell_at (assault, fighter->at)->height) < 2;
}

/* Steps there, or sets about what is there. FALSE when it is blocked. */
static gboolean
try_step (CstAssault *assault, CstFighter *fighter, int direction)
{
  gboolean attacks = fighter->party == CST_PARTY_ATTACKER;
  CstPoint next = cst_step (fighter->at, direction);
  CstFighter *there = cst_fighter_at (assault, next);
  const CstBattleCell *cell = cst_cell_at (assault, next);

  if (attacks && cell->surface == CST_SURFACE_HOUSE)
    cst_house_ignite (assault, next);
  if (!is_within_a_step (assault, fighter, next))
    return FALSE;

  if (cst_fighter_is_enemy (there, fighter->party) && fighter->troop != CST_TROOP_OIL)
    cst_melee_start (assault, fighter, there);
  else if (there || cell->flags & FLAGS_IN_THE_WAY || (!attacks && cell->flags & CST_CELL_VICTORY))
    return FALSE;
  else if (attacks && cell->flags & CST_CELL_GATE)
    cst_works_hack (assault, fighter, next);
  else if (cell->flags & CST_CELL_VICTORY)
    cst_assault_end (assault, CST_EVENT_FLAG_TAKEN, next);
  else
    cst_fighter_move (assault, fighter, direction);

  fighter->facing = direction & 7;
  return TRUE;
}

static gboolean
turn_on_enemy (CstAssault *assault, CstFighter *fighter)
{
  int height = cst_cell_at (assault, fighter->at)->height;

  for (guint i = 0; i < G_N_ELEMENTS (cst_around); i++) {
    const CstBattleCell *cell = cst_cell_at (assault, cst_step (fighter->at, (int) i));

    if (cell->figure && cell->height == height &&
        cst_fighter_is_enemy (&assault->fighters[cell->figure - 1], fighter->party))
      return try_step (assault, fighter, (int) i);
  }
  return FALSE;
}

/* Takes the first free cell, turning either way from @direction by up to @most eighths. */
static gboolean
step_aside (CstAssault *assault, CstFighter *fighter, int direction, int most)
{
  for (int i = 2; i < 2 * (most + 1); i++) {
    int turned = direction + (i % 2 ? -i / 2 : i / 2);
    CstPoint next = cst_step (fighter->at, turned);
    const CstBattleCell *cell = cst_cell_at (assault, next);

    if (!cell->figure && !(cell->flags & (FLAGS_IN_THE_WAY | CST_CELL_GATE | CST_CELL_VICTORY)) &&
        is_within_a_step (assault, fighter, next)) {
      cst_fighter_move (assault, fighter, turned);
      return TRUE;
    }
  }
  return FALSE;
}

/* The garrison's archers let one of their group go by, or take over its place. */
static gboolean
give_way (CstAssault *assault, CstFighter *fighter, int direction)
{
  CstFighter *mate = cst_fighter_at (assault, cst_step (fighter->at, direction));

  if (fighter->party == CST_PARTY_ATTACKER || !cst_troop_is_missile (fighter->troop) || !mate ||
      mate->group != fighter->group || fighter->intent != CST_INTENT_PLACE)
    return FALSE;

  if (mate->doing == CST_DOING_NOTHING && mate->intent == CST_INTENT_PLACE) {
    cst_fighter_aim_for (mate, CST_INTENT_PLACE, fighter->place);
    cst_fighter_aim_for (fighter, CST_INTENT_PLACE, mate->at);
  } else if (mate->doing != CST_DOING_WALK) {
    return FALSE;
  }
  fighter->delay = 1 + cst_fighter_index (assault, fighter) % 2;
  return TRUE;
}

static void
be_blocked (CstAssault *assault, CstFighter *fighter, int direction)
{
  gboolean is_beside_place = cst_point_distance (fighter->at, fighter->place) == 1;

  fighter->doing = CST_DOING_WAIT;
  fighter->route_left = 0;
  if (give_way (assault, fighter, direction) ||
      (is_beside_place && step_aside (assault, fighter, direction, 4)))
    return;
  if (fighter->seek_delay > 0) {
    fighter->seek_delay--;
    return;
  }

  if (fighter->failures < MOST_FAILURES && !is_beside_place) {
    fighter->seek_delay = SEEK_PERIOD;
    fighter->failures += cst_route_seek (assault, fighter, TRUE) != CST_ROUTE_FOUND;
  }
  if (fighter->route_left == 0) {
    fighter->delay = CST_NO_WAY_WAIT;
    cst_trace (assault, fighter, CST_TRACE_STUCK, is_beside_place ? 0 : 2);
  }
}

/* Diggers seek no route. */
static void
dig (CstAssault *assault, CstFighter *fighter)
{
  int direction;

  if (!cst_is_moat (cst_battlefield_cell (&assault->field, fighter->place)))
    fighter->place = cst_find_in_line (&assault->field, fighter->at, 1, CST_DIG_SIGHT, cst_is_moat);
  if (fighter->place.x < 0) {
    cst_fighter_aim_for (fighter, CST_INTENT_PLACE, fighter->at);
    return;
  }

  direction = cst_direction (fighter->at, fighter->place);
  if (cst_is_moat (cst_cell_at (assault, cst_step (fighter->at, direction)))) {
    fighter->facing = direction;
    cst_works_dig (assault, fighter, cst_step (fighter->at, direction));
  } else if (!try_step (assault, fighter, direction) &&
             !step_aside (assault, fighter, direction, 2)) {
    fighter->doing = CST_DOING_WAIT;
    fighter->place = fighter->at;
    fighter->delay = DIGGER_WAIT;
  }
}

/* Makes its quarry's cell its place. FALSE when it has nowhere to go. */
static gboolean
follow_quarry (CstAssault *assault, CstFighter *fighter)
{
  gboolean has_quarry =
    fighter->quarry != CST_NO_INDEX && cst_fighter_is_alive (&assault->fighters[fighter->quarry]);
  CstPoint at;

  if (!has_quarry && (fighter->intent == CST_INTENT_RANGE || !cst_fighter_chase (assault, fighter)))
    return FALSE;

  at = assault->fighters[fighter->quarry].at;
  if (!cst_point_equal (at, fighter->place))
    fighter->failures = 0;
  fighter->place = at;
  return fighter->intent == CST_INTENT_CHASE ||
         cst_point_distance (fighter->at, at) > cst_traits[fighter->troop].range - RANGE_MARGIN;
}

void
cst_fighter_march (CstAssault *assault, CstFighter *fighter)
{
  CstPoint before = fighter->at;
  int direction;

  if (fighter->intent == CST_INTENT_DIG) {
    dig (assault, fighter);
    return;
  }
  if ((fighter->intent != CST_INTENT_PLACE && !follow_quarry (assault, fighter)) ||
      cst_point_equal (fighter->at, fighter->place)) {
    fighter->doing = CST_DOING_NOTHING;
    fighter->route_left = 0;
    return;
  }
  if (turn_on_enemy (assault, fighter))
    return;

  direction = fighter->route_left > 0 ? fighter->route[fighter->route_left - 1]
                                      : cst_direction (fighter->at, fighter->place);
  if (!try_step (assault, fighter, direction))
    be_blocked (assault, fighter, direction);
  else if (fighter->route_left > 0 && !cst_point_equal (fighter->at, before))
    fighter->route_left--;
}
