/* A cost belongs to the cell entered, not to the step, so the first way found to a cell is its
 * cheapest. Each cell is therefore queued once, in a ring of buckets by distance. */
#include "campaign/walk.h"

#define N_BUCKETS 256 /* more than the highest cost */
#define END (-1)

typedef struct {
  gint16 first[N_BUCKETS];
  gint16 next[CST_MAP_CELLS];
  guint length;
} Queue;

/* Bit i stands for cst_around[i]. */
enum {
  WAYS_EDGES = 0x55,
  WAYS_NORTH = 0x83,
  WAYS_EAST = 0x0E,
  WAYS_SOUTH = 0x38,
  WAYS_WEST = 0xE0,
  WAYS_ALL = 0xFF,
};

static const int way_offsets[8] = {
  -CST_MAP_SIDE, 1 - CST_MAP_SIDE, 1,  CST_MAP_SIDE + 1,
  CST_MAP_SIDE,  CST_MAP_SIDE - 1, -1, -CST_MAP_SIDE - 1,
};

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

static void
enqueue (Queue *queue, CstWalk *walk, int cell, int from, int distance)
{
  walk->distance[cell] = distance;
  walk->previous[cell] = from;
  queue->next[cell] = queue->first[distance % N_BUCKETS];
  queue->first[distance % N_BUCKETS] = cell;
  queue->length++;
}

static guint
ways_from (int cell, guint8 cost, CstGait gait)
{
  int x = cell % CST_MAP_SIDE, y = cell / CST_MAP_SIDE;
  guint off_map = (y == 0 ? WAYS_NORTH : 0) | (x == CST_MAP_SIDE - 1 ? WAYS_EAST : 0) |
                  (y == CST_MAP_SIDE - 1 ? WAYS_SOUTH : 0) | (x == 0 ? WAYS_WEST : 0);
  gboolean straight =
    gait == CST_GAIT_EDGES || (cost == CST_COST_ROAD && gait != CST_GAIT_STEPS_BACK);

  return (straight ? WAYS_EDGES : WAYS_ALL) & ~off_map;
}

static void
step_from (Queue *queue, CstWalk *walk, const guint8 *costs, int cell, CstGait gait)
{
  gboolean counting = gait == CST_GAIT_STEPS || gait == CST_GAIT_STEPS_BACK;
  guint ways = ways_from (cell, costs[cell], gait);

  for (guint way = 0; way < G_N_ELEMENTS (way_offsets); way++) {
    int next = cell + way_offsets[way];

    if (!(ways >> way & 1) || walk->distance[next] != CST_UNREACHED ||
        costs[next] == CST_COST_BLOCKED)
      continue;
    if (gait == CST_GAIT_STEPS_BACK && costs[next] == CST_COST_ROAD && !(WAYS_EDGES >> way & 1))
      continue;

    enqueue (queue, walk, next, cell, walk->distance[cell] + (counting ? 1 : costs[next]));
  }
}

void
cst_walk_spread (CstWalk *walk, const guint8 costs[CST_MAP_CELLS],
                 const guint8 sources[CST_MAP_CELLS], CstGait gait)
{
  Queue queue;

  queue.length = 0;
  for (guint bucket = 0; bucket < N_BUCKETS; bucket++)
    queue.first[bucket] = END;
  for (int cell = 0; cell < CST_MAP_CELLS; cell++) {
    walk->distance[cell] = CST_UNREACHED;
    if (sources[cell])
      enqueue (&queue, walk, cell, END, 0);
  }

  for (guint bucket = 0; queue.length > 0; bucket = (bucket + 1) % N_BUCKETS) {
    for (int cell = queue.first[bucket]; cell != END; cell = queue.next[cell]) {
      step_from (&queue, walk, costs, cell, gait);
      queue.length--;
    }
    queue.first[bucket] = END;
  }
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
  guint8 sources[CST_MAP_CELLS] = { 0 };

  for (int part = 0; part < 4; part++)
    sources[town_cell (town, part)] = 1;
  cst_walk_spread (walk, costs, sources, gait);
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
