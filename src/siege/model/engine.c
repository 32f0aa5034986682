#include "siege/model/engine.h"

#include "edit/problem.h"

enum {
  MOST_TURN = 3, /* eighths */
  LAST_NORTHERN_STAGING = 60,
};

#define FLAGS_IN_THE_WAY                                                                           \
  (CST_CELL_IMPASSABLE | CST_CELL_GATE | CST_CELL_DRAWBRIDGE | CST_CELL_BLOCKED | CST_CELL_VICTORY)

CstEngineWay
cst_engine_look (const CstBattlefield *field, CstPoint at, int direction)
{
  CstPoint middle = cst_step (at, direction);
  int height = cst_battlefield_cell (field, at)->height;
  /* An engine can start with a figure under its edge. */
  CstEngineWay way = { cst_is_in_play (middle) && !cst_battlefield_cell (field, middle)->figure,
                       CST_NOWHERE };

  for (int i = 0; i < 8; i++) {
    CstPoint edge = cst_step (middle, i);
    const CstBattleCell *cell = cst_battlefield_cell (field, edge);

    if (cst_point_distance (edge, at) < 2)
      continue;
    if (cell->flags & (CST_CELL_GATE | CST_CELL_DRAWBRIDGE))
      way.gate = edge;
    if (ABS (cell->height - height) > 1 || cell->flags & FLAGS_IN_THE_WAY || cell->figure)
      way.is_clear = FALSE;
  }
  return way;
}

int
cst_engine_turn_aside (const CstBattlefield *field, CstPoint at, int straight, gboolean is_ram,
                       int *hand)
{
  for (int turn = 1; turn <= MOST_TURN; turn++) {
    for (int side = 1; side >= -1; side -= 2) {
      int direction = (straight + side * turn) & 7;
      CstEngineWay way;

      if (*hand == -side)
        continue;
      way = cst_engine_look (field, at, direction);
      if (way.is_clear || (is_ram && way.gate.x >= 0)) {
        *hand = side;
        return direction;
      }
    }
  }
  *hand = 0;
  return -1;
}

CstPoint
cst_staging_get_corner (CstPoint staging)
{
  if (staging.y > LAST_NORTHERN_STAGING)
    return CST_NOWHERE;

  return (CstPoint){ staging.x < CST_CASTLE_SIDE / 2 ? 6 : 74, 74 };
}

gboolean
cst_is_moat (const CstBattleCell *cell)
{
  return cell->surface == CST_SURFACE_MOAT;
}

gboolean
cst_is_low_rampart (const CstBattleCell *cell)
{
  return cell->surface == CST_SURFACE_RAMPART && cell->height <= CST_HEIGHT_WALL;
}

/* Of the cells @aside from the lines through @from, and from @nearest to @farthest along them, the
 * last in row order; or -1. */
static int
find_aside (const CstBattlefield *field, CstPoint from, int aside, int nearest, int farthest,
            CstCellTest test)
{
  int last = -1;

  for (int along = MAX (nearest, aside); along <= farthest; along++) {
    for (int i = 0; i < 8; i++) {
      int x = i & 4 ? along : aside, y = i & 4 ? aside : along;
      CstPoint at = { from.x + (i & 1 ? x : -x), from.y + (i & 2 ? y : -y) };
      int cell = cst_castle_index (at);

      if (cell > last && cst_is_in_play (at) && test (&field->cells[cell]))
        last = cell;
    }
  }
  return last;
}

CstPoint
cst_find_in_line (const CstBattlefield *field, CstPoint from, int least, int most, CstCellTest test)
{
  for (int radius = least; radius <= most; radius++) {
    for (int aside = 0; aside <= radius; aside++) {
      int cell = find_aside (field, from, aside, radius == least ? 0 : radius, radius, test);

      if (cell >= 0)
        return cst_castle_point (cell);
    }
  }
  return CST_NOWHERE;
}

int
cst_battlefield_score_moat (const CstBattlefield *field, int cell)
{
  return (int) (cst_battlefield_count_beside (field, cell, CST_SURFACE_BANK) +
                cst_battlefield_count_beside (field, cell, CST_SURFACE_RAMPART) +
                cst_battlefield_count_beside (field, cell, CST_SURFACE_BAILEY));
}
