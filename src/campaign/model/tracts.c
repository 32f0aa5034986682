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
