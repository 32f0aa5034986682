/* Catapults, towers and rams cover three cells by three. They seek no route, but only turn aside.
 */
#include "siege/playtest/assault/assault-private.h"

enum {
  MOST_TURN = 3, /* eighths */
  NEAR_ENOUGH = 2,
};

#define FLAGS_IN_THE_WAY                                                                           \
  (CST_CELL_IMPASSABLE | CST_CELL_GATE | CST_CELL_DRAWBRIDGE | CST_CELL_BLOCKED | CST_CELL_VICTORY)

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

typedef struct {
  gboolean is_clear;
  CstPoint gate; /* or CST_NOWHERE */
} Way;

/* Tests the cells that it would newly cover. */
static Way
look (CstAssault *assault, const CstFighter *engine, int direction)
{
  CstPoint middle = cst_step (engine->at, direction);
  int height = cst_cell_at (assault, engine->at)->height;
  Way way = { cst_is_in_play (middle), CST_NOWHERE };

  for (int i = 0; i < 8; i++) {
    CstPoint at = cst_step (middle, i);
    const CstBattleCell *cell = cst_battlefield_cell (&assault->field, at);

    if (cst_point_distance (at, engine->at) < 2)
      continue;
    if (cell->flags & (CST_CELL_GATE | CST_CELL_DRAWBRIDGE))
      way.gate = at;
    if (ABS (cell->height - height) > 1 || cell->flags & FLAGS_IN_THE_WAY || cell->figure)
      way.is_clear = FALSE;
  }
  return way;
}

/* Rolls that way, or as a ram sets about the gate there. FALSE when it is blocked. */
static gboolean
try_roll (CstAssault *assault, CstFighter *engine, int direction)
{
  Way way = look (assault, engine, direction);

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
  for (int turn = 1; turn <= MOST_TURN; turn++) {
    for (int hand = 1; hand >= -1; hand -= 2) {
      if (engine->hand != -hand && try_roll (assault, engine, straight + hand * turn)) {
        engine->hand = hand;
        return TRUE;
      }
    }
  }
  return FALSE;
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
  } else if (cst_point_distance (engine->at, engine->place) <= NEAR_ENOUGH) {
    engine->place = engine->at;
  } else if (turn_aside (assault, engine, straight)) {
    cst_trace (assault, engine, CST_TRACE_STUCK, engine->doing == CST_DOING_WALK);
  } else {
    engine->hand = 0;
    engine->doing = CST_DOING_WAIT;
    engine->delay = CST_NO_WAY_WAIT;
    cst_trace (assault, engine, CST_TRACE_STUCK, 2);
  }
}
