#include "siege/region.h"

static void
take_cell (CstRegion *region, CstMask *mask, int cell)
{
  if (cell >= 0 && mask->cells[cell]) {
    mask->cells[cell] = FALSE;
    region->cells[region->size++] = cell;
  }
}

void
cst_region_take (CstRegion *region, CstMask *mask, CstPoint seed)
{
  region->size = 0;
  if (cst_castle_contains (seed))
    take_cell (region, mask, cst_castle_index (seed));

  for (guint i = 0; i < region->size; i++)
    for (int side = 0; side < 4; side++)
      take_cell (region, mask, cst_castle_beside (region->cells[i], side));
}

gboolean
cst_region_take_next (CstRegion *region, CstMask *mask)
{
  cst_region_take (region, mask, cst_castle_first (mask));
  return region->size > 0;
}

CstPoint
cst_region_middle (const CstRegion *region)
{
  CstPoint centre = { 0 }, best = { 0 };
  int least = G_MAXINT;

  g_return_val_if_fail (region->size > 0, best);

  for (guint i = 0; i < region->size; i++)
    centre = cst_point_add (centre, cst_castle_point (region->cells[i]));
  centre = (CstPoint){ centre.x / (int) region->size, centre.y / (int) region->size };

  for (guint i = 0; i < region->size; i++) {
    CstPoint at = cst_castle_point (region->cells[i]);
    int distance = ABS (at.x - centre.x) + ABS (at.y - centre.y);

    if (distance < least) {
      least = distance;
      best = at;
    }
  }
  return best;
}
