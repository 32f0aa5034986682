/* The ways in which the game looks for a cell. */
#include "siege/playtest/assault/assault-private.h"

static void
step_round_square (CstSquares *squares)
{
  CstPoint offset = cst_point_subtract (squares->at, squares->centre);
  int radius = squares->radius;

  if (!squares->has_begun) {
    offset = (CstPoint){ 0 };
  } else if (offset.x < radius) {
    offset.x = ABS (offset.y) == radius ? offset.x + 1 : radius;
  } else if (offset.y < radius) {
    offset = (CstPoint){ -radius, offset.y + 1 };
  } else {
    radius = ++squares->radius;
    offset = (CstPoint){ -radius, -radius };
  }
  squares->has_begun = true;
  squares->at = cst_point_add (squares->centre, offset);
}

gboolean
cst_squares_next (CstSquares *squares)
{
  do
    step_round_square (squares);
  while (squares->radius <= squares->limit && !cst_is_in_play (squares->at));

  return squares->radius <= squares->limit;
}

gboolean
cst_is_rampart (const CstBattleCell *cell)
{
  return cell->surface == CST_SURFACE_RAMPART;
}

CstPoint
cst_find_nearest (const CstAssault *assault, CstPoint from, int radius, CstCellTest test)
{
  CstSquares squares = { from, radius };
  CstPoint best = CST_NOWHERE;
  int least = G_MAXINT;

  while (cst_squares_next (&squares) && squares.radius <= least) {
    int cell = cst_castle_index (squares.at);
    int distance = cst_point_distance_by_edges (squares.at, from);

    if ((distance < least || (distance == least && cell > cst_castle_index (best))) &&
        test (&assault->field.cells[cell])) {
      best = squares.at;
      least = distance;
    }
  }
  return best;
}
