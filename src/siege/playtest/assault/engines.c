/* Catapults, towers and rams cover three cells by three. They seek no route, but only turn aside.
 */
#include "siege/playtest/assault/assault-private.h"

static void
set_blocked (CstAssault *assault, CstPoint middle, gboolean is_blocked)
{
  for (int y = middle.y - 1; y <= middle.y + 1; y++) {
    for (int x = middle.x - 1; x <= middle.x + 1; x++) {
      CstBattleCell *cell = cst_cell_at (assault, (CstPoint){ x, y });

      cell->flags = is_blocked ? cell->flags | CST_CELL_BLOCKED : cell->flags & ~CST_CELL_BLOCKED;
    }
  }
}

void
cst_engine_mark (CstAssault *assault, const CstFighter *engine, gboolean is_there)
{
  set_blocked (assault, engine->at, is_there);

  /* Engines can start so close that they share cells. */
  for (const CstFighter *other = assault->fighters; other < assault->fighters + assault->n_fighters;
       other++)
    if (other != engine && cst_troop_is_engine (other->troop) && other->doing != CST_DOING_GONE)
      set_blocked (assault, other->at, TRUE);
}

/* Rolls that way, or as a ram sets about the gate there. FALSE when it is blocked. */
static gboolean
try_roll (CstAssault *assault, CstFighter *engine, int direction)
{
  CstEngineWay way = cst_engine_look (&assault->field, engine->at, direction);

  if (engine->troop == CST_TROOP_RAMS && way.gate.x >= 0) {
    engine->facing = cst_direction (engine->at, (CstPoint){ engine->at.x, way.gate.y });
    cst_works_hack (assault, engine, way.gate);
    return TRUE;
  }
  if (!way.is_clear)
    return FALSE;

  cst_engine_mark (assault, engine, FALSE);
  cst_fighter_move (assault, engine, direction);
  cst_engine_mark (assault, engine, TRUE);
  return TRUE;
}

static gboolean
turn_aside (CstAssault *assault, CstFighter *engine, int straight)
{
  int direction = cst_engine_turn_aside (&assault->field, engine->at, straight,
                                         engine->troop == CST_TROOP_RAMS, &engine->hand);

  return direction >= 0 && try_roll (assault, engine, direction);
}

void
cst_engine_drive (CstAssault *assault, CstFighter *engine)
{
  int straight = cst_direction (engine->at, engine->place);

  if (engine->intent == CST_INTENT_BOMBARD) {
    cst_catapult_bombard (assault, engine);
  } else if (cst_point_equal (engine->at, engine->place)) {
    engine->doing = CST_DOING_NOTHING;
  } else if (try_roll (assault, engine, straight)) {
    engine->hand = 0;
  } else if (engine->troop == CST_TROOP_TOWERS && cst_works_dock (assault, engine)) {
    cst_fighter_remove (assault, engine);
  } else if (cst_point_distance (engine->at, engine->place) <= CST_ENGINE_NEAR_ENOUGH) {
    engine->place = engine->at;
  } else if (turn_aside (assault, engine, straight)) {
    cst_trace (assault, engine, CST_TRACE_STUCK, engine->doing == CST_DOING_WALK);
  } else {
    engine->doing = CST_DOING_WAIT;
    engine->delay = CST_NO_WAY_WAIT;
    cst_trace (assault, engine, CST_TRACE_STUCK, 2);
  }
}
