/* Each border is given a character: a range, a wood or open country. Mountains and trees then go on
 * the cells that suit them best, until the map has its share of each. */
#include "campaign/generate/landscape.h"

#include "campaign/model/walk.h"

/* Per cent of the county land at the highest amount. The retail maps have about half of this. */
#define MOST_MOUNTAINS 22
#define MOST_FOREST 22

#define LEAST_OPEN 48 /* cells that every county keeps for its roads, fields and villages */
#define TOWN_CLEARING 3
#define BORDER_PULL 110 /* what a cell loses for each step from its kind of border */
#define BORDER_REACH 5
#define LARGE_ONE_IN 3

/* No mountain rises where this many cells within reach have one, so that ranges run long and thin
 * instead of heaping up. The limit doubles from the least amount to the most. */
#define CROWD 8
#define CROWD_REACH 3

typedef enum {
  BORDER_OPEN,
  BORDER_RANGE,
  BORDER_WOOD,
} Border;

typedef struct {
  CstLandscape *landscape;
  const CstBuilder *builder;
  int open[CST_MAX_COUNTIES + 1]; /* grass cells, by county */
  int n_land;
  int n_things[CST_N_THINGS];    /* cells of each that were there before */
  guint8 cleared[CST_MAP_CELLS]; /* kept free around the buildings */
  guint8 borders[CST_MAP_CELLS]; /* a Border for each cell */
} Relief;

/* The land outside is mostly walled off, as on the retail maps. */
static Border
border_between (guint8 a, guint8 b, guint32 salt)
{
  static const Border inner[] = { BORDER_RANGE, BORDER_WOOD, BORDER_OPEN, BORDER_WOOD,
                                  BORDER_RANGE, BORDER_OPEN, BORDER_OPEN };
  guint32 roll = cst_point_hash ((CstPoint){ MIN (a, b), MAX (a, b) }, salt);

  if (b == CST_COUNTY_OUTSIDE)
    return roll % 3 ? BORDER_RANGE : BORDER_WOOD;

  return inner[roll % G_N_ELEMENTS (inner)];
}

static void
survey_cell (Relief *relief, int cell, guint32 salt)
{
  const CstMap *map = relief->landscape->map;
  CstPoint at = cst_map_point (cell);
  int image = cst_landscape_image (relief->landscape, cell);

  relief->n_land++;
  relief->open[map->county[cell]] += !relief->builder->kept[cell];
  relief->n_things[cst_map_thing (map, at)]++;
  for (guint side = 0; side < G_N_ELEMENTS (cst_sides); side++) {
    guint8 other = cst_map_county (map, cst_point_add (at, cst_sides[side]));

    if (other != CST_COUNTY_SEA && other != map->county[cell])
      relief->borders[cell] = border_between (map->county[cell], other, salt);
  }
  if (image < cell)
    relief->borders[cell] = relief->borders[image];

  if (cst_thing_is_building (cst_map_thing (map, at))) {
    int reach = map->flags[cell] & CST_MAP_TOWN ? TOWN_CLEARING - 1 : 1;

    for (int y = MAX (at.y - reach, 0); y <= MIN (at.y + reach, CST_MAP_SIDE - 1); y++)
      for (int x = MAX (at.x - reach, 0); x <= MIN (at.x + reach, CST_MAP_SIDE - 1); x++)
        relief->cleared[y * CST_MAP_SIDE + x] =
          relief->cleared[cst_landscape_image (relief->landscape, y * CST_MAP_SIDE + x)] = TRUE;
  }
}

/* Takes from each score as the cell lies farther from the nearest border of this kind. */
static void
draw_to_borders (const Relief *relief, Border kind, int *scores)
{
  guint8 sources[CST_MAP_CELLS], anywhere[CST_MAP_CELLS];
  CstWalk walk;

  memset (anywhere, 1, sizeof anywhere);
  for (int cell = 0; cell < CST_MAP_CELLS; cell++)
    sources[cell] = relief->borders[cell] == kind;
  cst_walk_spread (&walk, anywhere, sources, CST_GAIT_EDGES);

  for (int cell = 0; cell < CST_MAP_CELLS; cell++)
    scores[cell] -= MIN (walk.distance[cell], BORDER_REACH) * BORDER_PULL;
}

static gboolean
is_free (const Relief *relief, CstPoint at)
{
  guint8 id = cst_map_county (relief->landscape->map, at);

  return cst_is_county (id) && !relief->cleared[cst_map_index (at)] &&
         relief->open[id] > LEAST_OPEN &&
         cst_map_thing (relief->landscape->map, at) == CST_THING_GRASS;
}

/* Returns how many cells it covered, which is 0 where it does not fit. */
static int
try_cover (Relief *relief, CstThing thing, CstPoint origin)
{
  CstPoint image = cst_builder_image (relief->builder, thing, origin);
  int side = cst_thing_info (thing)->side;
  int n_copies = cst_point_equal (origin, image) ? 1 : 2;

  if (n_copies > 1 && cst_point_distance (origin, image) < side)
    return 0;
  for (int part = 0; part < side * side; part++)
    if (!is_free (relief, (CstPoint){ origin.x + part % side, origin.y + part / side }))
      return 0;

  cst_builder_put (relief->builder, thing, origin);
  for (int part = 0; part < n_copies * side * side; part++) {
    CstPoint at = cst_point_add (part < side * side ? origin : image,
                                 (CstPoint){ part % side, part / side % side });

    relief->open[cst_map_county (relief->landscape->map, at)]--;
  }
  return n_copies * side * side;
}

static gboolean
is_crowded (const CstLandscape *landscape, CstPoint at)
{
  int count = 0;

  for (int y = MAX (at.y - CROWD_REACH, 0); y <= MIN (at.y + CROWD_REACH, CST_MAP_SIDE - 1); y++)
    for (int x = MAX (at.x - CROWD_REACH, 0); x <= MIN (at.x + CROWD_REACH, CST_MAP_SIDE - 1); x++)
      count += landscape->map->bank[y * CST_MAP_SIDE + x] == CST_BANK_MOUNTAINS;
  return count >= CROWD + CROWD * landscape->options.mountains / CST_MAX_AMOUNT;
}

static int
try_mountain (Relief *relief, CstPoint at)
{
  int covered = 0;

  if (cst_builder_hash (relief->builder, at, CST_THING_LARGE_MOUNTAIN) % LARGE_ONE_IN == 0)
    covered = try_cover (relief, CST_THING_LARGE_MOUNTAIN, (CstPoint){ at.x - 1, at.y - 1 });
  for (int part = 0; part < 4 && covered == 0; part++)
    covered =
      try_cover (relief, CST_THING_MOUNTAIN, (CstPoint){ at.x - part % 2, at.y - part / 2 });
  return covered;
}

/* Where noise crosses zero it draws long lines, which carry the ranges on into the counties. */
static void
raise_mountains (Relief *relief)
{
  int missing =
    relief->n_land * MOST_MOUNTAINS * relief->landscape->options.mountains / 100 / CST_MAX_AMOUNT -
    relief->n_things[CST_THING_MOUNTAIN] - relief->n_things[CST_THING_LARGE_MOUNTAIN];
  int scores[CST_MAP_CELLS], highlands[CST_MAP_CELLS];
  guint16 order[CST_MAP_CELLS];

  cst_landscape_noise (relief->landscape, 4, scores);
  cst_landscape_noise (relief->landscape, 4, highlands);
  for (int cell = 0; cell < CST_MAP_CELLS; cell++)
    scores[cell] = highlands[cell] - 2 * MIN (ABS (scores[cell]), CST_NOISE_RANGE / 2);
  draw_to_borders (relief, BORDER_RANGE, scores);

  cst_landscape_rank (scores, order);
  for (int rank = 0; rank < CST_MAP_CELLS && missing > 0; rank++)
    if (is_free (relief, cst_map_point (order[rank])) &&
        !is_crowded (relief->landscape, cst_map_point (order[rank])))
      missing -= try_mountain (relief, cst_map_point (order[rank]));
}

static int
count_slopes (const CstMap *map, int cell)
{
  int count = 0;

  for (guint side = 0; side < G_N_ELEMENTS (cst_sides); side++)
    count += cst_thing_is_mountain (
      cst_map_thing (map, cst_point_add (cst_map_point (cell), cst_sides[side])));
  return count;
}

/* Woods also climb the slopes, and close the chinks between mountains. */
static void
plant_woods (Relief *relief)
{
  int missing =
    relief->n_land * MOST_FOREST * relief->landscape->options.forest / 100 / CST_MAX_AMOUNT -
    relief->n_things[CST_THING_FOREST];
  int scores[CST_MAP_CELLS];
  guint16 order[CST_MAP_CELLS];

  cst_landscape_noise (relief->landscape, 2, scores);
  for (int cell = 0; cell < CST_MAP_CELLS; cell++)
    scores[cell] = 2 * scores[cell] + count_slopes (relief->landscape->map, cell) * BORDER_PULL;
  draw_to_borders (relief, BORDER_WOOD, scores);

  cst_landscape_rank (scores, order);
  for (int rank = 0; rank < CST_MAP_CELLS && missing > 0; rank++)
    missing -= try_cover (relief, CST_THING_FOREST, cst_map_point (order[rank]));
}

void
cst_landscape_relief (CstLandscape *landscape, const CstBuilder *builder)
{
  Relief relief = { landscape, builder };
  guint32 salt = cst_landscape_roll (landscape);

  for (int cell = 0; cell < CST_MAP_CELLS; cell++)
    if (cst_is_county (landscape->map->county[cell]))
      survey_cell (&relief, cell, salt);

  raise_mountains (&relief);
  plant_woods (&relief);
}
