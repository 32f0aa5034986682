/* Union-find in two scans. A link always points to an earlier cell. */
#include "campaign/tracts.h"

static int
find_first (CstTracts *tracts, int cell)
{
  while (tracts->of[cell] != cell) {
    tracts->of[cell] = tracts->of[tracts->of[cell]];
    cell = tracts->of[cell];
  }
  return cell;
}

void
cst_tracts_find (CstTracts *tracts, const guint8 plane[CST_MAP_CELLS])
{
  for (int cell = 0; cell < CST_MAP_CELLS; cell++) {
    gboolean like_west = cell % CST_MAP_SIDE > 0 && plane[cell - 1] == plane[cell];

    tracts->of[cell] = like_west ? tracts->of[cell - 1] : cell;
    if (cell >= CST_MAP_SIDE && plane[cell - CST_MAP_SIDE] == plane[cell] &&
        tracts->of[cell - CST_MAP_SIDE] != tracts->of[cell]) {
      int own = find_first (tracts, cell);
      int north = find_first (tracts, cell - CST_MAP_SIDE);

      tracts->of[MAX (own, north)] = MIN (own, north);
    }
  }

  for (int cell = 0; cell < CST_MAP_CELLS; cell++) {
    tracts->of[cell] = tracts->of[tracts->of[cell]];
    tracts->size[cell] = 0;
    tracts->size[tracts->of[cell]]++;
  }
}

guint
cst_tracts_keep_largest (guint8 plane[CST_MAP_CELLS])
{
  CstTracts tracts;
  guint most = 0;
  int largest = -1;

  cst_tracts_find (&tracts, plane);
  for (int cell = 0; cell < CST_MAP_CELLS; cell++) {
    if (plane[cell] && tracts.size[cell] > most) {
      most = tracts.size[cell];
      largest = cell;
    }
  }

  for (int cell = 0; cell < CST_MAP_CELLS; cell++)
    plane[cell] = tracts.of[cell] == largest;
  return most;
}
