/* Points, masks and joined regions on a castle's grid. A cell is an index into one of its planes.
 */
#pragma once

#include "edit/record.h"

#define CST_CASTLE_SIZE ((CstSize){ CST_CASTLE_SIDE, CST_CASTLE_SIDE })

/* The entries of cst_sides. */
enum {
  CST_TO_NORTH,
  CST_TO_EAST,
  CST_TO_SOUTH,
  CST_TO_WEST,
};

static inline CstPoint
cst_point_step (CstPoint from, CstPoint direction, int steps)
{
  return (CstPoint){ from.x + direction.x * steps, from.y + direction.y * steps };
}

static inline gboolean
cst_castle_contains (CstPoint at)
{
  return cst_size_contains (CST_CASTLE_SIZE, at);
}

static inline int
cst_castle_index (CstPoint at)
{
  return at.y * CST_CASTLE_SIDE + at.x;
}

static inline CstPoint
cst_castle_point (int cell)
{
  return (CstPoint){ cell % CST_CASTLE_SIDE, cell / CST_CASTLE_SIDE };
}

/* The cell on cst_sides[@side] of @cell, or -1 off the grid. */
static inline int
cst_castle_beside (int cell, int side)
{
  switch (side) {
  case CST_TO_NORTH:
    return cell >= CST_CASTLE_SIDE ? cell - CST_CASTLE_SIDE : -1;
  case CST_TO_EAST:
    return cell % CST_CASTLE_SIDE < CST_CASTLE_SIDE - 1 ? cell + 1 : -1;
  case CST_TO_SOUTH:
    return cell < CST_CASTLE_CELLS - CST_CASTLE_SIDE ? cell + CST_CASTLE_SIDE : -1;
  default:
    return cell % CST_CASTLE_SIDE > 0 ? cell - 1 : -1;
  }
}

/* The first of @cells in row order, or (-1, -1). */
CstPoint cst_castle_first (const CstMask *cells);
/* Adds every cell that is at most @reach from one of @cells. */
void cst_castle_grow (CstMask *cells, int reach);
/* For each of CST_CASTLE_CELLS @distances, the steps to the nearest of @cells over any ground; 255
 * when there is none. */
void cst_castle_measure (const CstMask *cells, guint8 *distances);
/* The cells that cannot be reached from the edge of the field without crossing @barrier. */
void cst_castle_enclose (const CstMask *barrier, CstMask *enclosed);

typedef struct {
  guint16 cells[CST_CASTLE_CELLS]; /* the first is the one that it was grown from */
  guint size;
} CstRegion;

/* Moves the cells that are joined to @seed through edges out of @mask and into @region. */
void cst_region_take (CstRegion *region, CstMask *mask, CstPoint seed);
/* The same from the mask's first cell. FALSE when it is empty. */
gboolean cst_region_take_next (CstRegion *region, CstMask *mask);

/* The region's cell that is nearest to its centre of gravity. It must have one. */
CstPoint cst_region_middle (const CstRegion *region);
