/* A road is the cheapest way over a map of tolls. The network is a spanning tree over neighbouring
 * towns, shortest first, and then a loop wherever the tree forces a long way round. */
#include "campaign/populate/roads.h"

#include "campaign/model/tables.h"
#include "campaign/model/tracts.h"
#include "campaign/model/walk.h"

#define BLOCK_SIDE 2
#define N_PAIRS (CST_MAX_COUNTIES * (CST_MAX_COUNTIES - 1) / 2)
#define NOT_NEIGHBOURS 1000 /* sorts such a pair after all the others */
#define DETOUR_PERCENT 150
#define DETOUR_CELLS 6
#define LANE_LENGTH 6 /* the longest lane that a castle plot gets */

enum {
  TOLL_SHARED = 3,    /* along a road, when any connection will do */
  TOLL_SHORT_CUT = 9, /* along a road, when the point is to be shorter than it */
  TOLL_DIRECT = 18,   /* along a road, when only the length counts */
  TOLL_BESIDE_ROAD = 8,
  TOLL_AWKWARD = 60,
  TOLL_KEPT = 254,
  TOLL_BUILDING = 255,
};

static const guint8 tolls[CST_N_THINGS] = {
  [CST_THING_GRASS] = 6,     [CST_THING_FOREST] = 18,          [CST_THING_FIELD] = 50,
  [CST_THING_MOUNTAIN] = 90, [CST_THING_LARGE_MOUNTAIN] = 110,
};

typedef struct {
  guint8 a, b;
  int order;
} Pair;

static gboolean
is_road (const CstMap *map, CstPoint at)
{
  return cst_map_contains (at) && map->flags[cst_map_index (at)] & CST_MAP_ROAD;
}

/* Short strips of easy going, some along each axis, draw a road into runs and bends. */
static int
roughness (const CstBuilder *builder, CstPoint at)
{
  guint32 along = cst_point_hash ((CstPoint){ (at.x + 3 * at.y) / 4, at.y }, builder->salt);
  guint32 across = cst_point_hash ((CstPoint){ at.x, (at.y + 3 * at.x) / 4 }, ~builder->salt);
  guint32 swell = cst_point_hash ((CstPoint){ at.x / 4, at.y / 4 }, builder->salt + 1);

  return MIN (along % 12, across % 12) + swell % 7;
}

/* Armies leave a road only by its edges, so paving a cell cuts any link through its corners. */
static gboolean
has_corner_link (const guint8 *costs, int cell)
{
  for (int dy = -CST_MAP_SIDE; dy <= CST_MAP_SIDE; dy += 2 * CST_MAP_SIDE)
    for (int dx = -1; dx <= 1; dx += 2)
      if (costs[cell + dx + dy] && !costs[cell + dx] && !costs[cell + dy])
        return TRUE;

  return FALSE;
}

static int
toll_of (const CstBuilder *builder, const guint8 *costs, int cell, int road_toll)
{
  CstPoint at = cst_map_point (cell);
  CstThing thing = cst_map_thing (builder->map, at);
  int toll;

  if (cst_thing_is_building (thing))
    return TOLL_BUILDING;
  if (thing == CST_THING_ROAD)
    return road_toll;
  if (builder->kept[cell])
    return TOLL_KEPT;

  toll = tolls[thing] + roughness (builder, at);
  if (cst_map_is_rim (at) || has_corner_link (costs, cell))
    return toll + TOLL_AWKWARD;
  if (costs[cell - 1] == CST_COST_ROAD || costs[cell + 1] == CST_COST_ROAD ||
      costs[cell - CST_MAP_SIDE] == CST_COST_ROAD || costs[cell + CST_MAP_SIDE] == CST_COST_ROAD)
    toll += TOLL_BESIDE_ROAD;
  return toll;
}

/* A cell pays the higher of its own toll and its image's. A road along the mirror's axis would lie
 * doubled. */
static void
match_images (const CstBuilder *builder, guint8 *map_tolls)
{
  for (int cell = 0; cell < CST_MAP_CELLS; cell++) {
    CstPoint at = cst_map_point (cell), image;

    if (map_tolls[cell] == CST_COST_BLOCKED)
      continue;
    image = cst_builder_image (builder, CST_THING_ROAD, at);
    map_tolls[cell] = MAX (map_tolls[cell], map_tolls[cst_map_index (image)]);
    if (cst_point_distance (at, image) <= 1 && !is_road (builder->map, at))
      map_tolls[cell] = MAX (map_tolls[cell], TOLL_AWKWARD / 2);
  }
}

static void
set_tolls (const CstBuilder *builder, int road_toll, guint8 *map_tolls)
{
  guint8 costs[CST_MAP_CELLS];

  cst_walk_costs (builder->map, costs);
  for (int cell = 0; cell < CST_MAP_CELLS; cell++)
    map_tolls[cell] =
      cst_is_county (builder->map->county[cell]) && !(builder->map->flags[cell] & CST_MAP_SEA)
        ? toll_of (builder, costs, cell, road_toll)
        : CST_COST_BLOCKED;
  if (builder->turn != CST_TURN_NONE)
    match_images (builder, map_tolls);
}

/* The first road that touches a block, or −1. All its roads meet there, so that no traveller has to
 * pass through the town itself. */
static int
find_gate (const CstMap *map, CstPoint block)
{
  for (int step = 0; step < cst_ring_length (BLOCK_SIDE); step++)
    if (!cst_ring_is_corner (BLOCK_SIDE, step) &&
        is_road (map, cst_ring_cell (block, BLOCK_SIDE, step)))
      return cst_map_index (cst_ring_cell (block, BLOCK_SIDE, step));

  return -1;
}

static void
set_out (CstWalk *walk, const CstMap *map, const guint8 *map_tolls, CstPoint block)
{
  guint8 sources[CST_MAP_CELLS] = { 0 };
  int gate = find_gate (map, block);

  if (gate < 0) {
    cst_walk_from_town (walk, map_tolls, block, CST_GAIT_EDGES);
  } else {
    sources[gate] = 1;
    cst_walk_spread (walk, map_tolls, sources, CST_GAIT_EDGES);
  }
}

/* The block's gate, or else the best place for one; −1 when the walk reaches none. */
static int
arrive (const CstWalk *walk, const CstMap *map, CstPoint block)
{
  int best = find_gate (map, block);
  int nearest = CST_UNREACHED;

  if (best >= 0)
    return walk->distance[best] == CST_UNREACHED ? -1 : best;

  for (int step = 0; step < cst_ring_length (BLOCK_SIDE); step++) {
    CstPoint at = cst_ring_cell (block, BLOCK_SIDE, step);

    if (!cst_ring_is_corner (BLOCK_SIDE, step) && cst_map_contains (at) &&
        !cst_thing_is_building (cst_map_thing (map, at)) &&
        walk->distance[cst_map_index (at)] < nearest) {
      best = cst_map_index (at);
      nearest = walk->distance[best];
    }
  }
  return best;
}

static void
pave (const CstBuilder *builder, const CstWalk *walk, int end)
{
  for (int cell = end; cell >= 0; cell = walk->previous[cell]) {
    CstThing there = cst_map_thing (builder->map, cst_map_point (cell));

    if (!cst_thing_is_building (there) && cst_is_county (builder->map->county[cell]))
      cst_builder_put (builder, CST_THING_ROAD, cst_map_point (cell));
  }
}

/* Walks round all that is to be kept. */
static void
set_out_sparingly (CstWalk *walk, const CstBuilder *builder, CstPoint block, int road_toll)
{
  guint8 map_tolls[CST_MAP_CELLS];

  set_tolls (builder, road_toll, map_tolls);
  for (int cell = 0; cell < CST_MAP_CELLS; cell++)
    if (builder->kept[cell] && map_tolls[cell] == TOLL_KEPT)
      map_tolls[cell] = CST_COST_BLOCKED;
  set_out (walk, builder->map, map_tolls, block);
}

/* Returns the cell where the way ends, or −1 when there is none. */
static int
plan (CstWalk *walk, const CstBuilder *builder, CstPoint from, CstPoint to, int road_toll)
{
  set_out_sparingly (walk, builder, from, road_toll);
  return arrive (walk, builder->map, to);
}

/* Where no army could march between two towns, even what is to be kept must give way. */
static int
break_through (CstWalk *walk, const CstBuilder *builder, CstPoint from, CstPoint to)
{
  guint8 costs[CST_MAP_CELLS];

  cst_walk_costs (builder->map, costs);
  for (int cell = 0; cell < CST_MAP_CELLS; cell++)
    if (!builder->kept[cell] && cst_is_county (builder->map->county[cell]))
      costs[cell] = CST_COST_OPEN;
  cst_walk_from_town (walk, costs, from, CST_GAIT_EDGES);
  if (cst_walk_to_town (walk, to) != CST_UNREACHED)
    return -1;

  set_tolls (builder, TOLL_SHARED, costs);
  set_out (walk, builder->map, costs, from);
  return arrive (walk, builder->map, to);
}

static void
link_towns (const CstBuilder *builder, guint8 county, guint8 other, int road_toll)
{
  CstMapObject from, to;
  CstWalk walk;
  int end;

  if (!cst_map_find_object (builder->map, county, CST_THING_TOWN, &from) ||
      !cst_map_find_object (builder->map, other, CST_THING_TOWN, &to))
    return;

  end =
    plan (&walk, builder, cst_map_object_origin (&from), cst_map_object_origin (&to), road_toll);
  if (end < 0 && road_toll == TOLL_SHARED)
    end =
      break_through (&walk, builder, cst_map_object_origin (&from), cst_map_object_origin (&to));
  pave (builder, &walk, end);
}

void
cst_roads_link (const CstBuilder *builder, guint8 county, guint8 other)
{
  link_towns (builder, county, other, TOLL_SHARED);
}

void
cst_roads_cut_across (const CstBuilder *builder, guint8 county, guint8 other)
{
  link_towns (builder, county, other, TOLL_DIRECT);
}

static int
find_nearest_road (const CstWalk *walk, const CstMap *map)
{
  int nearest = -1;

  for (int cell = 0; cell < CST_MAP_CELLS; cell++)
    if (map->flags[cell] & CST_MAP_ROAD &&
        walk->distance[cell] < (nearest < 0 ? CST_UNREACHED : walk->distance[nearest]))
      nearest = cell;
  return nearest;
}

/* Whether the way is at most @longest cells, and leaves mountains and buildings alone. */
static gboolean
is_easy (const CstWalk *walk, const CstMap *map, int end, int longest)
{
  for (int cell = end; cell >= 0 && walk->previous[cell] >= 0; cell = walk->previous[cell])
    if (--longest < 0 || cst_thing_is_object (cst_map_thing (map, cst_map_point (cell))))
      return FALSE;

  return TRUE;
}

void
cst_roads_serve (const CstBuilder *builder, guint8 county, CstThing block)
{
  CstMapObject object;
  CstWalk walk;
  int end;

  if (!cst_map_find_object (builder->map, county, block, &object) ||
      find_gate (builder->map, cst_map_object_origin (&object)) >= 0)
    return;

  set_out_sparingly (&walk, builder, cst_map_object_origin (&object), TOLL_SHARED);
  end = find_nearest_road (&walk, builder->map);
  if (block == CST_THING_TOWN)
    pave (builder, &walk,
          end >= 0 ? end : arrive (&walk, builder->map, cst_map_object_origin (&object)));
  else if (is_easy (&walk, builder->map, end, LANE_LENGTH))
    pave (builder, &walk, end);
}

static int
compare_pairs (gconstpointer a, gconstpointer b, gpointer unused)
{
  return ((const Pair *) a)->order - ((const Pair *) b)->order;
}

static guint
list_pairs (const CstTables *tables, Pair *pairs)
{
  guint n_pairs = 0;

  for (guint8 a = 1; a <= tables->n_counties; a++) {
    for (guint8 b = a + 1; b <= tables->n_counties; b++) {
      const CstCountyTable *from = &tables->counties[a], *to = &tables->counties[b];

      if (from->town.count > 0 && to->town.count > 0)
        pairs[n_pairs++] = (Pair){ a, b,
                                   cst_point_distance_by_edges (from->centre, to->centre) +
                                     (from->neighbours >> b & 1 ? 0 : NOT_NEIGHBOURS) };
    }
  }

  /* A stable sort, so that ties fall the same way everywhere. */
  g_qsort_with_data (pairs, n_pairs, sizeof *pairs, compare_pairs, NULL);
  return n_pairs;
}

static void
mask_roads (const CstMap *map, guint8 *roads)
{
  for (int cell = 0; cell < CST_MAP_CELLS; cell++)
    roads[cell] = map->flags[cell] & CST_MAP_ROAD;
}

/* Gives each town a number that is equal for towns on one network. */
static void
find_networks (const CstMap *map, const CstTables *tables, int *networks)
{
  guint8 roads[CST_MAP_CELLS];
  CstTracts tracts;

  mask_roads (map, roads);
  cst_tracts_find (&tracts, roads);
  for (int id = 1; id <= tables->n_counties; id++) {
    int gate = find_gate (map, tables->counties[id].town.first);

    networks[id] = gate < 0 ? -id : tracts.of[gate];
  }
}

static void
span (const CstBuilder *builder, const CstTables *tables, const Pair *pairs, guint n_pairs)
{
  int networks[CST_MAX_COUNTIES + 1] = { 0 };

  find_networks (builder->map, tables, networks);
  for (const Pair *pair = pairs; pair < pairs + n_pairs; pair++) {
    if (networks[pair->a] != networks[pair->b]) {
      cst_roads_link (builder, pair->a, pair->b);
      find_networks (builder->map, tables, networks);
    }
  }
}

static void
add_short_cut (const CstBuilder *builder, CstPoint from, CstPoint to)
{
  guint8 roads[CST_MAP_CELLS];
  CstWalk walk;
  int end, longest;

  mask_roads (builder->map, roads);
  set_out (&walk, builder->map, roads, from);
  end = arrive (&walk, builder->map, to);
  longest = end < 0 ? 0 : (walk.distance[end] - DETOUR_CELLS) * 100 / DETOUR_PERCENT;
  if (longest < cst_point_distance_by_edges (from, to) - BLOCK_SIDE)
    return;

  end = plan (&walk, builder, from, to, TOLL_SHORT_CUT);
  if (is_easy (&walk, builder->map, end, longest + DETOUR_CELLS))
    pave (builder, &walk, end);
}

void
cst_roads_join_all (const CstBuilder *builder)
{
  int networks[CST_MAX_COUNTIES + 1] = { 0 };
  Pair pairs[N_PAIRS];
  CstTables tables;
  guint n_pairs;

  cst_tables_load (&tables, builder->map);
  n_pairs = list_pairs (&tables, pairs);
  find_networks (builder->map, &tables, networks);

  span (builder, &tables, pairs, n_pairs);
  for (const Pair *pair = pairs; pair < pairs + n_pairs; pair++)
    if (pair->order < NOT_NEIGHBOURS && networks[pair->a] != networks[pair->b])
      add_short_cut (builder, tables.counties[pair->a].town.first,
                     tables.counties[pair->b].town.first);

  for (guint8 id = 1; id <= tables.n_counties; id++)
    if (networks[id] < 0)
      cst_roads_serve (builder, id, CST_THING_CASTLE);
}
