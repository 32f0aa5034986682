#include "edit/grid.h"

const CstPoint cst_sides[4] = { { 0, -1 }, { 1, 0 }, { 0, 1 }, { -1, 0 } };
const CstPoint cst_around[8] = { { 0, -1 }, { 1, -1 }, { 1, 0 },  { 1, 1 },
                                 { 0, 1 },  { -1, 1 }, { -1, 0 }, { -1, -1 } };

static int
count_cells (const CstMask *mask)
{
  return mask->size.width * mask->size.height;
}

CstRect
cst_rect_between (CstPoint a, CstPoint b)
{
  return (CstRect){ MIN (a.x, b.x), MIN (a.y, b.y), ABS (a.x - b.x) + 1, ABS (a.y - b.y) + 1 };
}

void
cst_mask_init (CstMask *mask, CstSize size)
{
  g_assert (size.width * size.height <= CST_GRID_MAX_CELLS);

  *mask = (CstMask){ .size = size };
}

void
cst_mask_add_rect (CstMask *mask, CstRect rect)
{
  for (int y = MAX (rect.y, 0); y < MIN (rect.y + rect.height, mask->size.height); y++)
    for (int x = MAX (rect.x, 0); x < MIN (rect.x + rect.width, mask->size.width); x++)
      mask->cells[y * mask->size.width + x] = 1;
}

void
cst_mask_combine (CstMask *mask, const CstMask *other, CstCombine how)
{
  g_return_if_fail (count_cells (mask) == count_cells (other));

  for (int i = 0; i < count_cells (mask); i++) {
    switch (how) {
    case CST_COMBINE_REPLACE:
      mask->cells[i] = other->cells[i];
      break;
    case CST_COMBINE_ADD:
      mask->cells[i] |= other->cells[i];
      break;
    case CST_COMBINE_SUBTRACT:
      mask->cells[i] &= !other->cells[i];
      break;
    case CST_COMBINE_INTERSECT:
      mask->cells[i] &= other->cells[i];
      break;
    }
  }
}

void
cst_mask_invert (CstMask *mask)
{
  for (int i = 0; i < count_cells (mask); i++)
    mask->cells[i] = !mask->cells[i];
}

void
cst_mask_keep_joined (CstMask *mask, CstPoint seed)
{
  CstPoint pending[CST_GRID_MAX_CELLS];
  guint n_pending = 0;
  CstMask joined;

  cst_mask_init (&joined, mask->size);
  if (cst_mask_get (mask, seed)) {
    cst_mask_set (&joined, seed, TRUE);
    pending[n_pending++] = seed;
  }

  while (n_pending > 0) {
    CstPoint at = pending[--n_pending];

    for (guint side = 0; side < G_N_ELEMENTS (cst_sides); side++) {
      CstPoint next = cst_point_add (at, cst_sides[side]);

      if (cst_mask_get (mask, next) && !cst_mask_get (&joined, next)) {
        cst_mask_set (&joined, next, TRUE);
        pending[n_pending++] = next;
      }
    }
  }
  *mask = joined;
}

guint
cst_mask_count (const CstMask *mask)
{
  guint count = 0;

  for (int i = 0; i < count_cells (mask); i++)
    count += mask->cells[i];
  return count;
}

CstRect
cst_mask_bounds (const CstMask *mask)
{
  CstPoint low = { G_MAXINT, G_MAXINT };
  CstPoint high = { -1, -1 };

  for (int y = 0; y < mask->size.height; y++) {
    for (int x = 0; x < mask->size.width; x++) {
      if (mask->cells[y * mask->size.width + x]) {
        low = (CstPoint){ MIN (low.x, x), MIN (low.y, y) };
        high = (CstPoint){ MAX (high.x, x), y };
      }
    }
  }
  return high.x < 0 ? (CstRect){ 0 } : cst_rect_between (low, high);
}

guint32
cst_point_hash (CstPoint at, guint32 salt)
{
  guint32 hash = (guint32) at.x * 0x9E3779B1u ^ (guint32) at.y * 0x85EBCA77u ^ salt * 0xC2B2AE3Du;

  hash = (hash ^ hash >> 15) * 0x2C1B3C6Du;
  hash = (hash ^ hash >> 12) * 0x297A2D39u;
  return hash ^ hash >> 15;
}

CstPoint
cst_cell_to_lattice (CstPoint cell)
{
  return (CstPoint){ (cell.x - cell.y + CST_MAP_SIDE) >> 1, cell.x + cell.y + 1 };
}

CstPoint
cst_lattice_to_cell (CstPoint lattice)
{
  int sum = lattice.y - 1;
  int difference = 2 * lattice.x - CST_MAP_SIDE + (sum & 1);

  return (CstPoint){ (sum + difference) / 2, (sum - difference) / 2 };
}

gboolean
cst_pattern_matches (const char *pattern, guint8 neighbours)
{
  for (guint i = 0; i < G_N_ELEMENTS (cst_around); i++)
    if (pattern[i] != '.' && pattern[i] - '0' != (neighbours >> i & 1))
      return FALSE;

  return TRUE;
}
