#include "campaign/trace/tidy.h"

#include "campaign/model/tracts.h"
#include "campaign/model/walk.h"
#include "campaign/paint/counties.h"
#include "campaign/populate/siting.h"

/* In cells. */
#define LARGEST_SPECK 2
#define LARGEST_SLIVER 12
#define LEAST_TRACED 10 /* a colour with less than this is no county */
#define LEAST_PLAYABLE 24
#define LEAST_PATCH 30 /* to become a county of its own */

#define WIDENINGS 3
#define CAUSEWAY_TOLL 20 /* for a cell that is not yet county land */

static void
fill_unknown (guint8 *plane)
{
  cst_walk_flood (plane, CST_TRACE_IGNORED, NULL);
  if (plane[0] == CST_TRACE_IGNORED)
    memset (plane, CST_COUNTY_SEA, CST_MAP_CELLS);
}

static void
relabel (guint8 *plane, const CstTracts *tracts, int tract, guint8 id)
{
  for (int cell = tract; cell < CST_MAP_CELLS; cell++)
    if (tracts->of[cell] == tract)
      plane[cell] = id;
}

/* What a tract should become: for most, what it is. */
static guint8
judge_tract (const guint8 *plane, const CstTracts *tracts, int tract)
{
  guint8 id = plane[tract], neighbour = cst_tracts_find_neighbour (tracts, plane, tract);
  guint size = tracts->size[tract];
  gboolean is_main = cst_tracts_find_largest (tracts, plane, id) == tract;

  if (!cst_is_county (id))
    return size <= LARGEST_SPECK && neighbour ? neighbour : id;
  if (is_main ? size >= LEAST_TRACED : size > LARGEST_SLIVER)
    return id;
  if (neighbour)
    return neighbour;

  return is_main || size <= LARGEST_SPECK ? CST_TRACE_IGNORED : id;
}

/* The smallest go first, so that two slivers cannot just change places. */
static void
absorb_slivers (guint8 *plane)
{
  CstTracts tracts;

  cst_tracts_find (&tracts, plane);
  for (guint size = 1; size <= LARGEST_SLIVER; size++) {
    for (int tract = 0; tract < CST_MAP_CELLS; tract++) {
      guint8 id = tracts.size[tract] == size ? judge_tract (plane, &tracts, tract) : plane[tract];

      if (id != plane[tract] && !cst_map_is_rim (cst_map_point (tract))) {
        relabel (plane, &tracts, tract, id);
        cst_tracts_find (&tracts, plane);
      }
    }
  }
  fill_unknown (plane);
}

/* The largest first, while there are numbers left. */
static void
separate_patches (CstMap *map)
{
  for (guint8 id; (id = cst_county_first_free (cst_map_get_counties (map)));) {
    int best = -1;
    CstTracts tracts;

    cst_tracts_find (&tracts, map->county);
    for (int tract = 0; tract < CST_MAP_CELLS; tract++)
      if (tracts.size[tract] >= (best < 0 ? LEAST_PATCH : tracts.size[best] + 1) &&
          cst_is_county (map->county[tract]) &&
          cst_tracts_find_largest (&tracts, map->county, map->county[tract]) != tract)
        best = tract;
    if (best < 0)
      return;
    relabel (map->county, &tracts, best, id);
  }
}

static gboolean
is_cramped (const CstMap *map, const CstTracts *tracts, guint8 id)
{
  int tract = cst_tracts_find_largest (tracts, map->county, id);

  return tract >= 0 && (tracts->size[tract] < LEAST_PLAYABLE || !cst_siting_have_room (map, id));
}

/* Takes a ring of cells from the sea, the outside and the counties that can spare them. */
static void
widen (CstMap *map, const CstTracts *tracts, guint8 id)
{
  int tract = cst_tracts_find_largest (tracts, map->county, id);

  for (int cell = tract; cell < CST_MAP_CELLS; cell++) {
    for (guint side = 0; tracts->of[cell] == tract && side < G_N_ELEMENTS (cst_sides); side++) {
      CstPoint at = cst_point_add (cst_map_point (cell), cst_sides[side]);
      int next = cst_map_index (at);

      if (!cst_map_is_rim (at) && (!cst_is_county (map->county[next]) ||
                                   tracts->size[tracts->of[next]] > 2 * LEAST_PLAYABLE))
        map->county[next] = id;
    }
  }
}

static guint
widen_the_cramped (CstMap *map)
{
  CstCountySet widened = 0;
  CstTracts tracts;

  cst_tracts_find (&tracts, map->county);
  for (int round = 0; round < WIDENINGS; round++) {
    for (guint8 id = 1; id <= CST_MAX_COUNTIES; id++) {
      if (is_cramped (map, &tracts, id)) {
        widen (map, &tracts, id);
        cst_tracts_find (&tracts, map->county);
        widened |= 1u << id;
      }
    }
  }
  return cst_county_set_count (widened);
}

/* The nearest cell of any county whose main piece the walk set out apart from, or −1. */
static int
find_castaway (const CstMap *map, const CstWalk *walk)
{
  int main_pieces[CST_MAX_COUNTIES + 1], nearest = -1;
  CstTracts tracts;

  cst_tracts_find (&tracts, map->county);
  for (guint8 id = 1; id <= CST_MAX_COUNTIES; id++)
    main_pieces[id] = cst_tracts_find_largest (&tracts, map->county, id);

  for (int cell = 0; cell < CST_MAP_CELLS; cell++)
    if (cst_is_county (map->county[cell]) && main_pieces[map->county[cell]] == tracts.of[cell] &&
        walk->distance[cell] > 0 && (nearest < 0 || walk->distance[cell] < walk->distance[nearest]))
      nearest = cell;
  return nearest;
}

/* The game has no ships. Returns FALSE when every county is on the mainland already. */
static gboolean
lay_causeway (CstMap *map)
{
  guint8 mainland[CST_MAP_CELLS], tolls[CST_MAP_CELLS], id = 0;
  CstWalk walk;
  int end;

  for (int cell = 0; cell < CST_MAP_CELLS; cell++) {
    mainland[cell] = cst_is_county (map->county[cell]);
    tolls[cell] = mainland[cell] ? 1 : CAUSEWAY_TOLL * !cst_map_is_rim (cst_map_point (cell));
  }
  cst_tracts_keep_largest (mainland);
  cst_walk_spread (&walk, tolls, mainland, CST_GAIT_EDGES);

  end = find_castaway (map, &walk);
  for (int cell = end; cell >= 0; cell = walk.previous[cell]) {
    if (cst_is_county (map->county[cell]))
      id = map->county[cell];
    map->county[cell] = id;
  }
  return end >= 0;
}

/* The game's path search strays from the outermost cells. */
static void
clear_rim (guint8 *plane)
{
  for (int cell = 0; cell < CST_MAP_CELLS; cell++)
    if (cst_is_county (plane[cell]) && cst_map_is_rim (cst_map_point (cell)))
      plane[cell] = CST_COUNTY_OUTSIDE;
}

CstTidying
cst_trace_tidy (CstMap *map, const CstTracePlan *plan)
{
  CstTidying done = { 0 };
  CstCountySet wanted = 0;

  for (guint dye = 0; dye < CST_MAX_DYES; dye++)
    wanted |= cst_is_county (plan->becomes[dye]) ? 1u << plan->becomes[dye] : 0;

  fill_unknown (map->county);
  clear_rim (map->county);
  absorb_slivers (map->county);
  clear_rim (map->county);
  done.dissolved = wanted & ~cst_map_get_counties (map);
  if (plan->by_patch)
    separate_patches (map);

  done.n_widened = widen_the_cramped (map);
  while (!plan->leaves_islands && lay_causeway (map))
    done.n_causeways++;
  return done;
}
