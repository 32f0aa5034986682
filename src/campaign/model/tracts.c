/* Union-find over the runs of equal bytes in each row. A link always points to an earlier cell. */
#include "campaign/model/tracts.h"

static int
find_first (CstTracts *tracts, int cell)
{
  while (tracts->of[cell] != cell) {
    tracts->of[cell] = tracts->of[tracts->of[cell]];
    cell = tracts->of[cell];
  }
  return cell;
}

static void
join (CstTracts *tracts, int cell, int other)
{
  int a = find_first (tracts, cell), b = find_first (tracts, other);

  tracts->of[MAX (a, b)] = MIN (a, b);
}

void
cst_tracts_find (CstTracts *tracts, const guint8 plane[CST_MAP_CELLS])
{
  guint16 runs[CST_MAP_CELLS + 1]; /* where each run of equal bytes in a row begins */
  int n_runs = 0, above = 0;

  for (int cell = 0; cell < CST_MAP_CELLS; cell++) {
    runs[n_runs] = cell;
    n_runs += cell % CST_MAP_SIDE == 0 || plane[cell - 1] != plane[cell];
  }
  runs[n_runs] = CST_MAP_CELLS;

  for (int run = 0; run < n_runs; run++) {
    tracts->of[runs[run]] = runs[run];
    while (runs[above + 1] + CST_MAP_SIDE <= runs[run])
      above++;
    for (int other = above; runs[other] + CST_MAP_SIDE < runs[run + 1]; other++)
      if (plane[runs[other]] == plane[runs[run]])
        join (tracts, runs[run], runs[other]);
  }

  memset (tracts->size, 0, sizeof tracts->size);
  for (int run = 0; run < n_runs; run++) {
    guint16 first = find_first (tracts, runs[run]);

    tracts->size[first] += runs[run + 1] - runs[run];
    for (int cell = runs[run]; cell < runs[run + 1]; cell++)
      tracts->of[cell] = first;
  }
}

int
cst_tracts_find_largest (const CstTracts *tracts, const guint8 plane[CST_MAP_CELLS], guint8 byte)
{
  guint most = 0;
  int largest = -1;

  for (int cell = 0; cell < CST_MAP_CELLS; cell++) {
    if (tracts->size[cell] > most && plane[cell] == byte) {
      most = tracts->size[cell];
      largest = cell;
    }
  }
  return largest;
}

guint8
cst_tracts_find_neighbour (const CstTracts *tracts, const guint8 plane[CST_MAP_CELLS], int tract)
{
  guint borders[CST_MAX_COUNTIES + 1] = { 0 };
  guint8 longest = 0;

  for (int cell = tract, left = tracts->size[tract]; left > 0; cell++) {
    if (tracts->of[cell] != tract)
      continue;
    left--;
    for (guint side = 0; side < G_N_ELEMENTS (cst_sides); side++) {
      CstPoint next = cst_point_add (cst_map_point (cell), cst_sides[side]);
      guint8 id = cst_map_contains (next) ? plane[cst_map_index (next)] : CST_COUNTY_SEA;

      if (cst_is_county (id) && id != plane[tract] && ++borders[id] > borders[longest])
        longest = id;
    }
  }
  return longest;
}

guint
cst_tracts_keep_largest (guint8 plane[CST_MAP_CELLS])
{
  CstTracts tracts;
  int largest;

  cst_tracts_find (&tracts, plane);
  largest = cst_tracts_find_largest (&tracts, plane, TRUE);
  for (int cell = 0; cell < CST_MAP_CELLS; cell++)
    plane[cell] = tracts.of[cell] == largest;
  return largest < 0 ? 0 : tracts.size[largest];
}
