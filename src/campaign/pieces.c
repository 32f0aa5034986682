/* Union-find in two scans. A link always points to an earlier cell. */
#include "campaign/pieces.h"

static int
find_first (CstPieces *pieces, int cell)
{
  while (pieces->of[cell] != cell) {
    pieces->of[cell] = pieces->of[pieces->of[cell]];
    cell = pieces->of[cell];
  }
  return cell;
}

void
cst_pieces_find (CstPieces *pieces, const guint8 plane[CST_MAP_CELLS])
{
  for (int cell = 0; cell < CST_MAP_CELLS; cell++) {
    gboolean like_west = cell % CST_MAP_SIDE > 0 && plane[cell - 1] == plane[cell];

    pieces->of[cell] = like_west ? pieces->of[cell - 1] : cell;
    if (cell >= CST_MAP_SIDE && plane[cell - CST_MAP_SIDE] == plane[cell] &&
        pieces->of[cell - CST_MAP_SIDE] != pieces->of[cell]) {
      int own = find_first (pieces, cell);
      int north = find_first (pieces, cell - CST_MAP_SIDE);

      pieces->of[MAX (own, north)] = MIN (own, north);
    }
  }

  for (int cell = 0; cell < CST_MAP_CELLS; cell++) {
    pieces->of[cell] = pieces->of[pieces->of[cell]];
    pieces->size[cell] = 0;
    pieces->size[pieces->of[cell]]++;
  }
}

guint
cst_pieces_keep_largest (guint8 plane[CST_MAP_CELLS])
{
  CstPieces pieces;
  guint most = 0;
  int largest = -1;

  cst_pieces_find (&pieces, plane);
  for (int cell = 0; cell < CST_MAP_CELLS; cell++) {
    if (plane[cell] && pieces.size[cell] > most) {
      most = pieces.size[cell];
      largest = cell;
    }
  }

  for (int cell = 0; cell < CST_MAP_CELLS; cell++)
    plane[cell] = pieces.of[cell] == largest;
  return most;
}
