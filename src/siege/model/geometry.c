#include "siege/model/geometry.h"

CstPoint
cst_castle_first (const CstMask *cells)
{
  const guint8 *first = memchr (cells->cells, TRUE, CST_CASTLE_CELLS);

  return first ? cst_castle_point ((int) (first - cells->cells)) : (CstPoint){ -1, -1 };
}

void
cst_castle_grow (CstMask *cells, int reach)
{
  CstMask seeds = *cells;

  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++) {
    CstPoint at = cst_castle_point (cell);

    if (seeds.cells[cell])
      cst_mask_add_rect (cells,
                         (CstRect){ at.x - reach, at.y - reach, 2 * reach + 1, 2 * reach + 1 });
  }
}

/* Takes each cell's distance from the neighbours that the sweep has already passed. */
static void
sweep (guint8 *distances, int first, int step)
{
  for (int y = 0, cell = first; y < CST_CASTLE_SIDE; y++) {
    for (int x = 0; x < CST_CASTLE_SIDE; x++, cell += step) {
      int above = cell - step * CST_CASTLE_SIDE;
      int nearest = x > 0 ? distances[cell - step] : G_MAXUINT8;

      if (y > 0) {
        nearest = MIN (nearest, distances[above]);
        nearest = MIN (nearest, distances[x > 0 ? above - step : above]);
        nearest = MIN (nearest, distances[x < CST_CASTLE_SIDE - 1 ? above + step : above]);
      }
      distances[cell] = MIN (distances[cell], nearest + 1);
    }
  }
}

void
cst_castle_measure (const CstMask *cells, guint8 *distances)
{
  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++)
    distances[cell] = cells->cells[cell] ? 0 : G_MAXUINT8;
  sweep (distances, 0, 1);
  sweep (distances, CST_CASTLE_CELLS - 1, -1);
}

void
cst_castle_enclose (const CstMask *barrier, CstMask *enclosed)
{
  /* A margin of one cell joins the outside up, even where the barrier runs along the edge. */
  enum {
    SIDE = CST_CASTLE_SIDE + 2
  };
  CstMask outside;

  cst_mask_init (&outside, (CstSize){ SIDE, SIDE });
  for (int y = 0; y < CST_CASTLE_SIDE; y++)
    memcpy (&outside.cells[(y + 1) * SIDE + 1], &barrier->cells[y * CST_CASTLE_SIDE],
            CST_CASTLE_SIDE);
  cst_mask_invert (&outside);
  cst_mask_keep_joined (&outside, (CstPoint){ 0, 0 });

  cst_mask_init (enclosed, CST_CASTLE_SIZE);
  for (int y = 0, cell = 0; y < CST_CASTLE_SIDE; y++)
    for (int x = 0; x < CST_CASTLE_SIDE; x++, cell++)
      enclosed->cells[cell] = !barrier->cells[cell] && !outside.cells[(y + 1) * SIDE + x + 1];
}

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
