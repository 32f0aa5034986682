/* How the computer steers a siege engine and picks what it goes for. An engine covers three cells
 * by three and seeks no route: it heads straight for its place, and turns aside when blocked. */
#pragma once

#include "siege/model/battlefield.h"

/* An engine that is blocked this near to its place stops. */
#define CST_ENGINE_NEAR_ENOUGH 2
/* How far the attackers' commander looks for a wall for a tower, and for moat to fill. */
#define CST_DOCK_RADIUS 10
#define CST_DOCK_SIGHT 30
#define CST_DIG_RADIUS 12
#define CST_DIG_SIGHT 19
/* Towers wait until the filling of a moat has scored more than this. */
#define CST_TOWER_APPROACH 10

/* In cst_around: diagonally until level with @to. */
static inline int
cst_direction (CstPoint from, CstPoint to)
{
  static const guint8 directions[3][3] = { { 7, 0, 1 }, { 6, 0, 2 }, { 5, 4, 3 } };

  return directions[1 + (to.y > from.y) - (to.y < from.y)][1 + (to.x > from.x) - (to.x < from.x)];
}

/* @direction may be any number of eighths. */
static inline CstPoint
cst_step (CstPoint from, int direction)
{
  return cst_point_add (from, cst_around[direction & 7]);
}

/* Whether it is off the outermost ring, which is closed. */
static inline gboolean
cst_is_in_play (CstPoint at)
{
  return at.x > 0 && at.y > 0 && at.x < CST_CASTLE_SIDE - 1 && at.y < CST_CASTLE_SIDE - 1;
}

typedef struct {
  gboolean is_clear;
  CstPoint gate; /* a gate or drawbridge in the way, or CST_NOWHERE */
} CstEngineWay;

/* Tests the cells that an engine with its middle at @at would newly cover. */
CstEngineWay cst_engine_look (const CstBattlefield *field, CstPoint at, int direction);
/* The direction that it takes when @straight is blocked, or -1. @hand is 1 or -1 while it keeps
 * turning one way, and otherwise 0. For a ram, a gate is as good as open ground. */
int cst_engine_turn_aside (const CstBattlefield *field, CstPoint at, int straight, gboolean is_ram,
                           int *hand);

/* The corner in which an army gathers first, or CST_NOWHERE when it goes straight to its points. */
CstPoint cst_staging_get_corner (CstPoint staging);

typedef gboolean (*CstCellTest) (const CstBattleCell *cell);
gboolean cst_is_moat (const CstBattleCell *cell);
/* What towers and catapults go for. */
gboolean cst_is_low_rampart (const CstBattleCell *cell);

/* The cell that is most nearly due north, east, south or west of @from, in the first square from
 * @least to @most that has any, and of equals the last in row order; or CST_NOWHERE. */
CstPoint cst_find_in_line (const CstBattlefield *field, CstPoint from, int least, int most,
                           CstCellTest test);

/* What filling this cell of moat adds to the attackers' approach. */
int cst_battlefield_score_moat (const CstBattlefield *field, int cell);
