/* Why an assault has come to a stand, and where. */
#include "siege/playtest/assault/assault-private.h"

enum {
  STORM_POINT_RADIUS = 5,
  MANY_FILLED = 40, /* cells; more than it takes to cross any moat several times */
};

static const CstFighter *
find_attacker (const CstAssault *assault, CstTroop troop)
{
  for (int i = 0; i < assault->n_fighters; i++)
    if (assault->fighters[i].troop == troop &&
        cst_fighter_is_enemy (&assault->fighters[i], CST_PARTY_DEFENDER))
      return &assault->fighters[i];

  return NULL;
}

/* The least approach at which an engine that is left would open the assault. */
static int
find_needed_approach (const CstAssault *assault)
{
  gboolean has_ram = find_attacker (assault, CST_TROOP_RAMS) != NULL;

  if (has_ram && assault->slot->retreats_early)
    return 0;
  if (assault->breach > 0 || find_attacker (assault, CST_TROOP_CATAPULTS))
    return CST_OPEN_APPROACH + 1;

  return find_attacker (assault, CST_TROOP_TOWERS) ? CST_LATE_TOWER_APPROACH + 1 : CST_RAM_APPROACH;
}

static CstStall
blame_moat (const CstAssault *assault, int needed)
{
  CstPoint waiting = cst_keep_on_field (cst_attacker_get_waiting_point (assault));
  CstPoint moat = cst_find_in_line (&assault->field, waiting, 1, CST_DIG_SIGHT, cst_is_moat);
  const CstEvent *begun = cst_run_find_event (&assault->run, CST_EVENT_MOAT_BEGUN);
  int possible = assault->approach;

  if (!begun && moat.x < 0)
    return (CstStall){ CST_STALL_MOAT_OUT_OF_REACH, waiting };

  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++)
    if (cst_is_moat (&assault->field.cells[cell]))
      possible += cst_battlefield_score_moat (&assault->field, cell);
  if (begun)
    moat = begun->at;
  return (CstStall){ possible < needed ||
                         (assault->moat_filled >= MANY_FILLED && assault->approach == 0)
                       ? CST_STALL_MOAT_NO_SCORE
                       : CST_STALL_MOAT_UNDUG,
                     moat };
}

static CstStall
blame_engines (const CstAssault *assault)
{
  CstStall stall = { CST_STALL_ENGINE_NO_TARGET, CST_NOWHERE };

  if (assault->last_miss.x >= 0 && find_attacker (assault, CST_TROOP_CATAPULTS))
    return (CstStall){ CST_STALL_CATAPULT_NO_BREACH, assault->last_miss };

  for (int i = 0; i < assault->n_fighters; i++) {
    const CstFighter *engine = &assault->fighters[i];
    const CstGroup *group = &assault->groups[engine->group];

    if (!cst_troop_is_engine (engine->troop) || !cst_fighter_is_alive (engine))
      continue;
    if (group->order == CST_ORDER_DOCK || !cst_point_equal (engine->at, engine->place))
      return (CstStall){ CST_STALL_ENGINE_STUCK, engine->at };
    if (stall.at.x < 0)
      stall.at = engine->at;
  }
  return stall;
}

/* The attacker nearest to @goal; with @is_storming, of those who are trying to get in. */
static const CstFighter *
find_foremost (const CstAssault *assault, CstPoint goal, gboolean is_storming)
{
  const CstFighter *foremost = NULL;

  for (const CstFighter *other = assault->fighters; other < assault->fighters + assault->n_fighters;
       other++) {
    CstOrder order = assault->groups[other->group].order;

    if (!cst_fighter_is_enemy (other, CST_PARTY_DEFENDER) || !cst_troop_is_men (other->troop) ||
        (is_storming && order != CST_ORDER_STORM && order != CST_ORDER_CHARGE))
      continue;
    if (!foremost || cst_point_distance (other->at, goal) < cst_point_distance (foremost->at, goal))
      foremost = other;
  }
  return foremost;
}

/* What would first hold up a figure on that route. */
static CstStall
blame_route (const CstAssault *assault, CstFighter *scout, gboolean is_storming)
{
  CstStall stall = { CST_STALL_NO_ORDERS, scout->at };

  for (CstPoint at = scout->at; scout->route_left > 0;) {
    CstPoint next = cst_step (at, scout->route[--scout->route_left]);
    const CstBattleCell *cell = cst_battlefield_cell (&assault->field, next);

    if (cell->flags & CST_CELL_GATE && !cst_works_can_break_gate (assault, at))
      return (CstStall){ CST_STALL_GATE_UNBREAKABLE, next };
    if (is_storming && stall.cause == CST_STALL_NO_ORDERS &&
        (cell->flags & CST_CELL_BLOCKED ||
         (cell->figure && assault->fighters[cell->figure - 1].party == CST_PARTY_ATTACKER)))
      stall = (CstStall){ CST_STALL_PASSAGE_PLUGGED, next };
    at = next;
  }
  if (is_storming && stall.cause == CST_STALL_NO_ORDERS)
    stall.cause = CST_STALL_PASSAGE_PLUGGED;
  return stall;
}

static CstStall
blame_way_in (const CstAssault *assault)
{
  CstPoint goal = cst_get_storm_point (assault, CST_PARTY_ATTACKER);
  const CstFighter *stormer = find_foremost (assault, goal, TRUE);
  CstFighter scout = *(stormer ? stormer : find_foremost (assault, goal, FALSE));
  gboolean seeks_gate = !cst_point_equal (goal, assault->flag);

  if (seeks_gate &&
      (!(cst_battlefield_cell (&assault->field, assault->first_gate)->flags & CST_CELL_GATE) ||
       cst_point_distance (scout.at, goal) <= STORM_POINT_RADIUS)) {
    for (int i = 0; i < assault->n_fighters; i++)
      if (assault->fighters[i].doing == CST_DOING_HACK)
        return (CstStall){ CST_STALL_GATE_UNBREAKABLE,
                           cst_step (assault->fighters[i].at, assault->fighters[i].facing) };
    return (CstStall){ CST_STALL_INNER_GATE, goal };
  }

  scout.place = goal;
  switch (cst_route_seek (assault, &scout, FALSE)) {
  case CST_ROUTE_UNREACHED:
    return (CstStall){ CST_STALL_NO_WAY_IN, scout.at };
  case CST_ROUTE_TOO_LONG:
    return (CstStall){ CST_STALL_ROUTE_TOO_LONG, scout.at };
  default:
    return blame_route (assault, &scout, stormer != NULL);
  }
}

CstStall
cst_assault_explain_stall (const CstAssault *assault)
{
  int needed = find_needed_approach (assault);

  if (!cst_assault_is_open (assault))
    return assault->approach < needed ? blame_moat (assault, needed) : blame_engines (assault);

  for (int i = 0; i < assault->n_fighters; i++)
    if (assault->fighters[i].doing == CST_DOING_MELEE)
      return (CstStall){ CST_STALL_TIME_LIMIT, assault->fighters[i].at };

  return blame_way_in (assault);
}
