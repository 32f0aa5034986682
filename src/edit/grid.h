/* Points, rectangles and sets of cells. All are plain values. North is y − 1, west is x − 1. */
#pragma once

#include "format/map.h"

/* The largest grid is a map's visible lattice. */
#define CST_GRID_MAX_CELLS CST_LATTICE_CELLS

typedef struct {
  int x, y;
} CstPoint;

typedef struct {
  int width, height;
} CstSize;

typedef struct {
  int x, y, width, height;
} CstRect;

/* Cell (x, y) is at y × width + x, and is 0 or 1. */
typedef struct {
  CstSize size;
  guint8 cells[CST_GRID_MAX_CELLS];
} CstMask;

#define CST_NOWHERE ((CstPoint){ -1, -1 })

/* N, E, S, W. */
extern const CstPoint cst_sides[4];
/* N, NE, E, SE, S, SW, W, NW. */
extern const CstPoint cst_around[8];

static inline CstPoint
cst_point_add (CstPoint a, CstPoint b)
{
  return (CstPoint){ a.x + b.x, a.y + b.y };
}

static inline CstPoint
cst_point_subtract (CstPoint a, CstPoint b)
{
  return (CstPoint){ a.x - b.x, a.y - b.y };
}

static inline gboolean
cst_point_equal (CstPoint a, CstPoint b)
{
  return a.x == b.x && a.y == b.y;
}

/* Steps from @a to @b when diagonal steps count as one. */
static inline int
cst_point_distance (CstPoint a, CstPoint b)
{
  return MAX (ABS (a.x - b.x), ABS (a.y - b.y));
}

/* The same without diagonal steps. */
static inline int
cst_point_distance_by_edges (CstPoint a, CstPoint b)
{
  return ABS (a.x - b.x) + ABS (a.y - b.y);
}

static inline int
cst_point_distance_squared (CstPoint a, CstPoint b)
{
  return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

static inline gboolean
cst_size_contains (CstSize size, CstPoint at)
{
  return at.x >= 0 && at.y >= 0 && at.x < size.width && at.y < size.height;
}

/* FALSE off the grid. */
static inline gboolean
cst_mask_get (const CstMask *mask, CstPoint at)
{
  return cst_size_contains (mask->size, at) && mask->cells[at.y * mask->size.width + at.x];
}

/* Does nothing off the grid. */
static inline void
cst_mask_set (CstMask *mask, CstPoint at, gboolean on)
{
  if (cst_size_contains (mask->size, at))
    mask->cells[at.y * mask->size.width + at.x] = on != FALSE;
}

/* The rectangle with these two opposite corners, both included. */
CstRect cst_rect_between (CstPoint a, CstPoint b);

typedef enum {
  CST_COMBINE_REPLACE,
  CST_COMBINE_ADD,
  CST_COMBINE_SUBTRACT,
  CST_COMBINE_INTERSECT,
} CstCombine;

void cst_mask_init (CstMask *mask, CstSize size);
void cst_mask_add_rect (CstMask *mask, CstRect rect);
void cst_mask_combine (CstMask *mask, const CstMask *other, CstCombine how);
void cst_mask_invert (CstMask *mask);
/* Keeps only the cells that are joined to @seed through edges. */
void cst_mask_keep_joined (CstMask *mask, CstPoint seed);
guint cst_mask_count (const CstMask *mask);
/* All zero for an empty mask. */
CstRect cst_mask_bounds (const CstMask *mask);

/* Mixes a position and a salt. Picture variants come from this, so that edits repeat exactly. */
guint32 cst_point_hash (CstPoint at, guint32 salt);

/* Where a map cell lies in the visible lattice (x column, y row), and back. The way back is
 * defined for the surround too, where it gives a cell off the map. */
CstPoint cst_cell_to_lattice (CstPoint cell);
CstPoint cst_lattice_to_cell (CstPoint lattice);

/* Eight characters for the neighbours in cst_around order: '1' alike, '0' not, '.' either.
 * Bit i of @neighbours says whether neighbour i is alike. */
gboolean cst_pattern_matches (const char *pattern, guint8 neighbours);
