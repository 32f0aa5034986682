/* A cost belongs to the cell entered, not to the step, so the first way found to a cell is its
 * cheapest. Each cell is therefore queued once, in a ring of buckets by distance. */
#include "campaign/model/walk.h"

#include "campaign/model/cell.h"

#define N_BUCKETS 256 /* more than the highest cost or delay */
#define END (-1)

/* The search runs on a copy of the costs with a blocked frame, so no step needs a bounds check. */
#define STRIDE (CST_MAP_SIDE + 2)

typedef struct {
  CstWalk *walk;
  guint8 ahead[STRIDE * STRIDE]; /* the cost of each cell that is not yet reached, or else 0 */
  gint16 first[N_BUCKETS];
  gint16 next[CST_MAP_CELLS];
  guint n_queued;
} Search;

static CstCost
cost_of (const CstMap *map, int cell)
{
  guint8 flags = map->flags[cell];

  if (flags & (CST_MAP_SEA | CST_MAP_ROUGH) || map->county[cell] > CST_MAX_COUNTIES)
    return CST_COST_BLOCKED;
  if (flags & CST_MAP_ROAD)
    return CST_COST_ROAD;
  if (flags & CST_MAP_FIELD)
    return CST_COST_FIELD;
  if (flags & CST_MAP_TOWN || (flags & CST_MAP_SITE && map->bank[cell] == CST_BANK_TOWN))
    return CST_COST_BUILDING;

  return CST_COST_OPEN;
}

void
cst_walk_costs (const CstMap *map, guint8 costs[CST_MAP_CELLS])
{
  for (int cell = 0; cell < CST_MAP_CELLS; cell++)
    costs[cell] = cost_of (map, cell);
}

static inline int
framed (int cell)
{
  return cell + 2 * (cell / CST_MAP_SIDE) + STRIDE + 1;
}

static inline void
reach (Search *search, int cell, int from, guint distance)
{
  search->walk->distance[cell] = distance;
  search->walk->previous[cell] = from;
  search->next[cell] = search->first[distance % N_BUCKETS];
  search->first[distance % N_BUCKETS] = cell;
  search->n_queued++;
}

static inline void
step (Search *search, int cell, int dx, int dy, CstGait gait)
{
  guint8 *ahead = &search->ahead[framed (cell) + dy * STRIDE + dx];
  guint cost = *ahead;

  if (cost == CST_COST_BLOCKED ||
      (dx && dy && gait == CST_GAIT_STEPS_BACK && cost == CST_COST_ROAD))
    return;

  *ahead = CST_COST_BLOCKED;
  reach (search, cell + dy * CST_MAP_SIDE + dx, cell,
         search->walk->distance[cell] +
           (gait == CST_GAIT_STEPS || gait == CST_GAIT_STEPS_BACK ? 1 : cost));
}

static inline void
step_from (Search *search, int cell, guint8 cost, CstGait gait)
{
  step (search, cell, 0, -1, gait);
  step (search, cell, 1, 0, gait);
  step (search, cell, 0, 1, gait);
  step (search, cell, -1, 0, gait);
  if (gait == CST_GAIT_EDGES || (cost == CST_COST_ROAD && gait != CST_GAIT_STEPS_BACK))
    return;

  step (search, cell, 1, -1, gait);
  step (search, cell, 1, 1, gait);
  step (search, cell, -1, 1, gait);
  step (search, cell, -1, -1, gait);
}

static void
begin (Search *search, CstWalk *walk, const guint8 *costs)
{
  search->walk = walk;
  search->n_queued = 0;
  memset (search->ahead, CST_COST_BLOCKED, sizeof search->ahead);
  for (int row = 0; row < CST_MAP_CELLS; row += CST_MAP_SIDE)
    memcpy (&search->ahead[framed (row)], &costs[row], CST_MAP_SIDE);
  for (guint bucket = 0; bucket < N_BUCKETS; bucket++)
    search->first[bucket] = END;
  for (int cell = 0; cell < CST_MAP_CELLS; cell++)
    walk->distance[cell] = CST_UNREACHED;
}

static void
add_source (Search *search, int cell, guint delay)
{
  if (search->walk->distance[cell] == CST_UNREACHED) {
    search->ahead[framed (cell)] = CST_COST_BLOCKED;
    reach (search, cell, END, delay);
  }
}

static void
run (Search *search, const guint8 *costs, CstGait gait)
{
  for (guint bucket = 0; search->n_queued > 0; bucket = (bucket + 1) % N_BUCKETS) {
    for (int cell = search->first[bucket]; cell != END; cell = search->next[cell]) {
      step_from (search, cell, costs[cell], gait);
      search->n_queued--;
    }
    search->first[bucket] = END;
  }
}

void
cst_walk_spread (CstWalk *walk, const guint8 costs[CST_MAP_CELLS],
                 const guint8 sources[CST_MAP_CELLS], CstGait gait)
{
  Search search;

  begin (&search, walk, costs);
  for (int cell = 0; cell < CST_MAP_CELLS; cell++)
    if (sources[cell])
      add_source (&search, cell, sources[cell] - 1);
  run (&search, costs, gait);
}

/* Part @part of the town, kept on the map even where the town is not. */
static int
town_cell (CstPoint town, int part)
{
  return CLAMP (town.y + part / 2, 0, CST_MAP_SIDE - 1) * CST_MAP_SIDE +
         CLAMP (town.x + part % 2, 0, CST_MAP_SIDE - 1);
}

void
cst_walk_from_town (CstWalk *walk, const guint8 costs[CST_MAP_CELLS], CstPoint town, CstGait gait)
{
  Search search;

  begin (&search, walk, costs);
  for (int part = 0; part < 4; part++)
    add_source (&search, town_cell (town, part), 0);
  run (&search, costs, gait);
}

int
cst_walk_to_town (const CstWalk *walk, CstPoint town)
{
  int nearest = CST_UNREACHED;

  for (int part = 0; part < 4; part++) {
    int cell = town_cell (town, part);

    if (walk->distance[cell] != CST_UNREACHED)
      nearest = MIN (nearest, walk->previous[cell] < 0 ? 0 : walk->distance[walk->previous[cell]]);
  }
  return nearest;
}

void
cst_walk_flood (guint8 plane[CST_MAP_CELLS], guint8 unknown, const guint8 *within)
{
  guint16 queue[CST_MAP_CELLS];
  guint n_queued = 0;

  for (int cell = 0; cell < CST_MAP_CELLS; cell++)
    if (plane[cell] != unknown)
      queue[n_queued++] = cell;

  for (guint head = 0; head < n_queued && n_queued < CST_MAP_CELLS; head++) {
    for (guint side = 0; side < G_N_ELEMENTS (cst_sides); side++) {
      CstPoint at = cst_point_add (cst_map_point (queue[head]), cst_sides[side]);
      int next = cst_map_index (at);

      if (cst_map_contains (at) && plane[next] == unknown && (!within || within[next])) {
        plane[next] = plane[queue[head]];
        queue[n_queued++] = next;
      }
    }
  }
}
