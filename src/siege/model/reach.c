#include "siege/model/reach.h"

#include "siege/model/ground.h"

/* As a height, this is more than a step from any other. */
#define CLOSED (-2)

#define FALL_WIDTH 4
#define FALL_LENGTH 7

static gboolean
lets_through (const CstBattleCell *cell, CstPass pass)
{
  if (cell->surface == CST_SURFACE_MOAT && pass & CST_PASS_MOAT)
    return TRUE;

  return !(cell->flags & CST_CELL_IMPASSABLE) &&
         (!(cell->flags & CST_CELL_GATE) || pass & CST_PASS_GATES) &&
         (!(cell->flags & CST_CELL_DRAWBRIDGE) || pass & CST_PASS_DRAWBRIDGES);
}

void
cst_reach_spread (CstReach *reach, const CstBattlefield *field, const CstMask *starts, CstPass pass)
{
  enum {
    ROW = CST_CASTLE_SIDE
  };
  static const int around[] = { -ROW, 1, ROW, -1, 1 - ROW, 1 + ROW, ROW - 1, -ROW - 1 };
  guint n_ways = pass & CST_PASS_CORNERS ? G_N_ELEMENTS (around) : G_N_ELEMENTS (cst_sides);
  gint16 unvisited[CST_CASTLE_CELLS];
  guint16 queue[CST_CASTLE_CELLS];
  guint length = 0;

  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++) {
    reach->steps[cell] = CST_OUT_OF_REACH;
    unvisited[cell] = CLOSED;
  }
  for (int y = 1; y < CST_CASTLE_SIDE - 1; y++) {
    for (int cell = y * ROW + 1; cell < (y + 1) * ROW - 1; cell++) {
      if (!lets_through (&field->cells[cell], pass))
        continue;
      if (starts->cells[cell]) {
        reach->steps[cell] = 0;
        queue[length++] = cell;
      } else {
        unvisited[cell] = field->cells[cell].height;
      }
    }
  }

  for (guint head = 0; head < length; head++) {
    int cell = queue[head];
    int height = field->cells[cell].height;

    for (guint i = 0; i < n_ways; i++) {
      int next = cell + around[i];

      if ((guint) (unvisited[next] - height + 1) <= 2) {
        unvisited[next] = CLOSED;
        reach->steps[next] = reach->steps[cell] + 1;
        queue[length++] = next;
      }
    }
  }
}

/* Straight steps come before diagonal ones, so that the way does not zigzag. */
static CstPoint
step_back (const CstReach *reach, const CstBattlefield *field, CstPoint at)
{
  static const int order[] = { 4, 0, 2, 6, 3, 5, 1, 7 };
  CstPoint next = at;

  for (guint i = 0; i < G_N_ELEMENTS (order); i++) {
    next = cst_point_add (at, cst_around[order[i]]);
    if (reach->steps[cst_castle_index (next)] + 1 == reach->steps[cst_castle_index (at)] &&
        ABS (cst_battlefield_cell (field, next)->height -
             cst_battlefield_cell (field, at)->height) <= 1)
      break;
  }
  return next;
}

GArray *
cst_reach_trace (const CstReach *reach, const CstBattlefield *field, CstPoint goal)
{
  GArray *way = g_array_new (FALSE, FALSE, sizeof (CstPoint));

  if (!cst_reach_has (reach, goal))
    return way;

  g_array_append_val (way, goal);
  while (reach->steps[cst_castle_index (goal)] > 0) {
    goal = step_back (reach, field, goal);
    g_array_append_val (way, goal);
  }
  return way;
}

gboolean
cst_catapult_can_harm (const CstBattleCell *cell)
{
  return cell->surface == CST_SURFACE_RAMPART && cell->height > CST_HEIGHT_GROUND &&
         cell->height < CST_HEIGHT_TOWER && cell->frame > CST_FRAME_DECK_EAST_WEST;
}

gboolean
cst_tower_can_dock (const CstBattlefield *field, CstPoint middle, int side)
{
  if (cst_battlefield_cell (field, cst_ramp_wall (middle, side))->height != CST_HEIGHT_WALL ||
      cst_battlefield_cell (field, middle)->height != CST_HEIGHT_GROUND)
    return FALSE;

  for (guint i = 0; i < G_N_ELEMENTS (cst_around); i++) {
    CstPoint at = cst_point_add (middle, cst_around[i]);

    if (!cst_castle_contains (at) || cst_battlefield_cell (field, at)->height != CST_HEIGHT_GROUND)
      return FALSE;
  }
  return TRUE;
}

CstRect
cst_drawbridge_fall (const CstBattlefield *field)
{
  CstPoint first = cst_battlefield_find (field, CST_CELL_DRAWBRIDGE);

  return first.x < 0 ? (CstRect){ 0 } : (CstRect){ first.x, first.y, FALL_WIDTH, FALL_LENGTH };
}
