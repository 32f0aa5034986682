/* Every cell of the county is scored as a site, and the lowest score wins. What each thing likes is
 * a row of a table, set by eye against the retail maps. */
#include "campaign/populate/siting.h"

#include "campaign/model/tables.h"

#define LEAST_LAND (2 * CST_BLOCK_CELLS + CST_VILLAGES_PER_COUNTY)
#define COPSE_TREES 4

/* Penalties, from mild to grave. */
enum {
  BESIDE_BORDER = 3,
  BLOCKS_WAY = 45,
  ON_RIM = 120,
  NO_IMAGE = 200,
  OFF_MAINLAND = 3000,
  ON_KEPT = 4000,
  CROWDS_OUT = 20000, /* leaves no room for the county's other block */
  IMPOSSIBLE = 1000000,
};

typedef struct {
  int reach; /* the best distance from the town or, for the town, from the county's heart */
  int pull;  /* the penalty for each cell nearer or farther */
  int whim;  /* the most that chance adds */
  int shun;  /* the distance to keep from village plots */
  gint8 likes[CST_N_THINGS]; /* the bonus for each such cell beside it */
} Taste;

/* clang-format off */
#define HILLS(n) [CST_THING_MOUNTAIN] = (n), [CST_THING_LARGE_MOUNTAIN] = (n)
#define BLOCKS(n) [CST_THING_TOWN] = (n), [CST_THING_CASTLE] = (n)

static const Taste tastes[CST_N_THINGS] = {
  [CST_THING_TOWN]    = { 1, 4, 22, 0, { BLOCKS (-9), HILLS (-2), [CST_THING_ROAD] = 3 } },
  [CST_THING_CASTLE]  = { 4, 6, 16, 0, { BLOCKS (-9), [CST_THING_ROAD] = 3 } },
  [CST_THING_VILLAGE] = { 5, 2, 16, 5, { BLOCKS (-6), [CST_THING_ROAD] = 2, [CST_THING_SEA] = 1 } },
  [CST_THING_FIELD]   = { 2, 5, 16, 0, { [CST_THING_FIELD] = -5, [CST_THING_ROAD] = 2,
                                         [CST_THING_GRASS] = 2, [CST_THING_TOWN] = 2 } },
  [CST_THING_LUMBER]  = { 5, 2, 10, 0, { BLOCKS (-6), [CST_THING_FOREST] = 5 } },
  [CST_THING_QUARRY]  = { 5, 2, 10, 0, { BLOCKS (-6), HILLS (6) } },
  [CST_THING_IRON]    = { 5, 2, 10, 0, { BLOCKS (-6), HILLS (6) } },
};

/* The penalty for each cell that has to be cleared. */
static const int clearing[CST_N_THINGS] = {
  [CST_THING_SEA] = IMPOSSIBLE, [CST_THING_FOREST] = 25, [CST_THING_FIELD] = 40, HILLS (90),
  [CST_THING_ROAD] = 150, [CST_THING_VILLAGE] = 300, [CST_THING_UNKNOWN_SITE] = 300,
  [CST_THING_QUARRY] = 600, [CST_THING_LUMBER] = 600, [CST_THING_IRON] = 600, BLOCKS (4000),
};
/* clang-format on */

/* Fields come in patches of these sizes. */
static const CstSize patches[] = { { 2, 2 }, { 3, 2 }, { 2, 3 }, { 2, 2 }, { 4, 2 }, { 2, 4 },
                                   { 3, 2 }, { 2, 3 }, { 3, 1 }, { 1, 3 }, { 3, 3 } };

typedef struct {
  const CstBuilder *builder;
  guint8 county;
  CstThing thing;
  int other_works; /* for a mine, the cell of a kept quarry, and the other way round; or −1 */
  CstPoint anchor;
  CstRect blocks; /* around the north-west cells of all the blocks that the county can hold */
  CstPoint fellows[CST_VILLAGES_PER_COUNTY];
  guint n_fellows;
} Search;

static gboolean
holds_block (const CstMap *map, guint8 county, int cell)
{
  const guint8 *own = &map->county[cell];

  return *own == county && cell > 0 && cell % CST_MAP_SIDE < CST_MAP_SIDE - 1 &&
         cell < CST_MAP_CELLS - CST_MAP_SIDE && own[1] == county && own[CST_MAP_SIDE] == county &&
         own[CST_MAP_SIDE + 1] == county;
}

static CstRect
measure_blocks (const CstMap *map, guint8 county)
{
  CstPoint low = { CST_MAP_SIDE, CST_MAP_SIDE }, high = CST_NOWHERE;

  CST_FOR_COUNTY_CELLS (cell, map, county) {
    CstPoint at = cst_map_point (cell);

    if (holds_block (map, county, cell)) {
      low = (CstPoint){ MIN (low.x, at.x), MIN (low.y, at.y) };
      high = (CstPoint){ MAX (high.x, at.x), at.y };
    }
  }
  return high.x < 0 ? (CstRect){ 0 } : cst_rect_between (low, high);
}

static guint
count_cells (const CstMap *map, guint8 county, CstMapFlags flags)
{
  guint count = 0;

  CST_FOR_COUNTY_CELLS (cell, map, county)
    count += (map->flags[cell] & flags) == flags;
  return count;
}

gboolean
cst_siting_have_room (const CstMap *map, guint8 county)
{
  CstRect blocks = measure_blocks (map, county);

  return MAX (blocks.width, blocks.height) > 2 &&
         count_cells (map, county, 0) - (map->county[0] == county) >= LEAST_LAND;
}

static gboolean
is_block (CstThing thing)
{
  return thing == CST_THING_TOWN || thing == CST_THING_CASTLE;
}

/* The game needs blocks most and villages next. Fields never cut a road. */
static gboolean
may_displace (CstThing thing, CstThing there)
{
  if (there == thing)
    return FALSE;
  if (is_block (thing))
    return TRUE;
  if (thing == CST_THING_VILLAGE)
    return !is_block (there);

  return there == CST_THING_GRASS || there == CST_THING_FOREST;
}

/* IMPOSSIBLE or more unless the thing can stand there, wholly in @county. */
static int
score_ground (const Search *search, guint8 county, CstPoint origin)
{
  int side = cst_thing_info (search->thing)->side;
  int score = 0;

  for (int part = 0; part < side * side; part++) {
    CstPoint at = { origin.x + part % side, origin.y + part / side };
    CstThing there = cst_map_thing (search->builder->map, at);

    if (cst_map_county (search->builder->map, at) != county || cst_map_index (at) == 0 ||
        !may_displace (search->thing, there))
      return IMPOSSIBLE;
    if (search->builder->kept[cst_map_index (at)])
      score +=
        is_block (search->thing) || search->thing == CST_THING_VILLAGE ? ON_KEPT : IMPOSSIBLE;
    score += clearing[there] + (cst_map_is_rim (at) ? ON_RIM : 0);
  }
  return score;
}

/* A block that is its own image is the best site of a county that is its own partner. */
static int
score_image (const Search *search, CstPoint at)
{
  CstPoint image = cst_builder_image (search->builder, search->thing, at);
  int side = cst_thing_info (search->thing)->side;

  if (search->builder->turn == CST_TURN_NONE)
    return 0;
  if (cst_point_distance (at, image) < side)
    return side > 1 && cst_point_equal (at, image) ? -NO_IMAGE : NO_IMAGE;

  return MIN (score_ground (search, cst_map_county (search->builder->map, image), image), NO_IMAGE);
}

static int
score_setting (const Search *search, CstPoint at)
{
  const Taste *taste = &tastes[search->thing];
  const CstMap *map = search->builder->map;
  int side = cst_thing_info (search->thing)->side;
  CstPoint off = cst_point_subtract (at, search->anchor);
  int distance = (2 * MAX (ABS (off.x), ABS (off.y)) + MIN (ABS (off.x), ABS (off.y))) / 2;
  int score = taste->pull * ABS (distance - taste->reach) +
              cst_builder_hash (search->builder, at, search->thing) % taste->whim;

  for (int step = 0; step < cst_ring_length (side); step++) {
    CstPoint next = cst_ring_cell (at, side, step);
    guint8 county = cst_map_county (map, next);

    score -= taste->likes[cst_map_thing (map, next)];
    score += county != search->county && county != CST_COUNTY_SEA ? BESIDE_BORDER : 0;
  }
  for (guint i = 0; i < search->n_fellows; i++)
    score += taste->shun * MAX (taste->shun - cst_point_distance (at, search->fellows[i]), 0);

  if (search->thing != CST_THING_FIELD &&
      cst_builder_would_block (search->builder, search->thing, at))
    score += BLOCKS_WAY;
  return score;
}

static gboolean
crowds_out (const Search *search, CstPoint at)
{
  CstRect all = search->blocks;

  return is_block (search->thing) && cst_point_distance (at, (CstPoint){ all.x, all.y }) < 2 &&
         cst_point_distance (at, (CstPoint){ all.x + all.width - 1, all.y + all.height - 1 }) < 2;
}

/* The game must meet a quarry before a mine. Swapping the two would move one that is to be kept. */
static gboolean
is_out_of_order (const Search *search, CstPoint at)
{
  return search->other_works >= 0 &&
         (cst_map_index (at) < search->other_works) == (search->thing == CST_THING_IRON);
}

static int
find_kept_works (const CstBuilder *builder, guint8 county, CstThing thing)
{
  CstThing other = thing == CST_THING_IRON ? CST_THING_QUARRY : CST_THING_IRON;

  if (thing == CST_THING_IRON || thing == CST_THING_QUARRY)
    CST_FOR_COUNTY_CELLS (cell, builder->map, county)
      if (builder->kept[cell] && cst_map_thing (builder->map, cst_map_point (cell)) == other)
        return cell;

  return -1;
}

static int
score_site (const Search *search, CstPoint at, CstPoint wish)
{
  int score = score_ground (search, search->county, at);

  if (score >= IMPOSSIBLE || is_out_of_order (search, at))
    return IMPOSSIBLE;
  if (crowds_out (search, at))
    score += CROWDS_OUT;
  if (cst_point_equal (at, wish))
    return score - NO_IMAGE;
  if (!search->builder->mainland[cst_map_index (at)])
    score += OFF_MAINLAND;

  return score + score_image (search, at) + score_setting (search, at);
}

static CstPoint
find_site (const CstBuilder *builder, guint8 county, CstThing thing, CstPoint wish)
{
  const CstMap *map = builder->map;
  Search search = { builder, county, thing, find_kept_works (builder, county, thing) };
  CstPoint best = CST_NOWHERE;
  int lowest = IMPOSSIBLE;
  CstMapObject town;

  search.anchor = cst_map_find_object (map, county, CST_THING_TOWN, &town)
                    ? cst_map_object_origin (&town)
                    : cst_map_heart (map, county);
  if (is_block (thing))
    search.blocks = measure_blocks (map, county);
  CST_FOR_COUNTY_CELLS (cell, map, county)
    if (tastes[thing].shun > 0 && map->flags[cell] & CST_MAP_VILLAGE &&
        search.n_fellows < G_N_ELEMENTS (search.fellows))
      search.fellows[search.n_fellows++] = cst_map_point (cell);

  CST_FOR_COUNTY_CELLS (cell, map, county) {
    int score = score_site (&search, cst_map_point (cell), wish);

    if (score < lowest) {
      lowest = score;
      best = cst_map_point (cell);
    }
  }
  return best;
}

gboolean
cst_siting_build (const CstBuilder *builder, guint8 county, CstThing thing, CstPoint wish)
{
  CstPoint site = find_site (builder, county, thing, wish);

  if (cst_map_contains (site))
    cst_builder_put (builder, thing, site);
  return cst_map_contains (site);
}

void
cst_siting_add_villages (const CstBuilder *builder, guint8 county)
{
  for (guint i = 0; i < CST_VILLAGES_PER_COUNTY; i++)
    if (count_cells (builder->map, county, CST_MAP_VILLAGE) < CST_VILLAGES_PER_COUNTY)
      cst_siting_build (builder, county, CST_THING_VILLAGE, CST_NOWHERE);
}

static gboolean
is_free_grass (const CstBuilder *builder, guint8 county, CstPoint at)
{
  CstPoint image = cst_builder_image (builder, CST_THING_GRASS, at);

  return cst_map_county (builder->map, at) == county && !cst_map_is_rim (at) &&
         cst_map_thing (builder->map, at) == CST_THING_GRASS &&
         cst_map_thing (builder->map, image) == CST_THING_GRASS &&
         (builder->turn == CST_TURN_NONE || !cst_point_equal (at, image));
}

/* Cell @index of a patch that has @corner as its cell 0. @facing picks one of the four ways. */
static CstPoint
patch_cell (CstPoint corner, CstSize patch, int facing, int index)
{
  return (CstPoint){ corner.x + (facing & 1 ? -1 : 1) * (index % patch.width),
                     corner.y + (facing & 2 ? -1 : 1) * (index / patch.width) };
}

static int
face_patch (const CstBuilder *builder, guint8 county, CstPoint corner, CstSize patch)
{
  int best = 0, most = 0;

  for (int facing = 0; facing < 4; facing++) {
    int room = 0;

    for (int i = 0; i < patch.width * patch.height; i++)
      room += is_free_grass (builder, county, patch_cell (corner, patch, facing, i));
    if (room > most) {
      most = room;
      best = facing;
    }
  }
  return best;
}

/* Returns how many more fields are wanted after this one. */
static int
plough (const CstBuilder *builder, CstPoint at, int wanted)
{
  CstPoint image = cst_builder_image (builder, CST_THING_FIELD, at);
  gboolean twice = !cst_point_equal (at, image) &&
                   cst_map_county (builder->map, image) == cst_map_county (builder->map, at) &&
                   cst_map_thing (builder->map, image) == CST_THING_GRASS;

  cst_builder_put (builder, CST_THING_FIELD, at);
  return wanted - 1 - twice;
}

void
cst_siting_add_fields (const CstBuilder *builder, guint8 county, guint wanted)
{
  int missing = (int) wanted - (int) count_cells (builder->map, county, CST_MAP_FIELD);

  while (missing > 0) {
    CstPoint corner = find_site (builder, county, CST_THING_FIELD, CST_NOWHERE);
    CstSize patch = patches[cst_builder_hash (builder, corner, 0) % G_N_ELEMENTS (patches)];
    int facing = face_patch (builder, county, corner, patch);

    if (!cst_map_contains (corner))
      return;

    missing = plough (builder, corner, missing);
    for (int i = 1; i < patch.width * patch.height && missing > 0; i++)
      if (is_free_grass (builder, county, patch_cell (corner, patch, facing, i)))
        missing = plough (builder, patch_cell (corner, patch, facing, i), missing);
  }
}

static void
plant_copse (const CstBuilder *builder, guint8 county, CstPoint mill)
{
  int first = cst_builder_hash (builder, mill, CST_THING_FOREST) % cst_ring_length (1);

  for (int step = 0; step < cst_ring_length (1); step++)
    if (cst_map_thing (builder->map, cst_ring_cell (mill, 1, step)) == CST_THING_FOREST)
      return;

  for (int step = first; step <= first + COPSE_TREES; step++) {
    CstPoint at = cst_ring_cell (mill, 1, step % cst_ring_length (1));

    if (is_free_grass (builder, county, at) &&
        !cst_builder_would_block (builder, CST_THING_FOREST, at))
      cst_builder_put (builder, CST_THING_FOREST, at);
  }
}

void
cst_siting_add_industry (const CstBuilder *builder, guint8 county, CstThing industry)
{
  CstMapObject built;

  if (cst_map_find_object (builder->map, county, industry, &built) ||
      !cst_siting_build (builder, county, industry, CST_NOWHERE))
    return;

  if (industry == CST_THING_LUMBER && !builder->treeless &&
      cst_map_find_object (builder->map, county, industry, &built))
    plant_copse (builder, county, cst_map_object_origin (&built));
}

void
cst_siting_add_industries (const CstBuilder *builder, guint8 county)
{
  /* In turn, so that even two counties have all three between them. */
  static const CstThing mixes[][2] = {
    { CST_THING_LUMBER, CST_THING_QUARRY }, { CST_THING_LUMBER, CST_THING_IRON },
    { CST_THING_LUMBER, CST_THING_QUARRY }, { CST_THING_IRON, CST_THING_IRON },
    { CST_THING_LUMBER, CST_THING_LUMBER }, { CST_THING_LUMBER, CST_THING_QUARRY },
    { CST_THING_LUMBER, CST_THING_IRON },
  };
  const CstThing *mix = mixes[(county - 1u) % G_N_ELEMENTS (mixes)];

  for (CstThing industry = CST_THING_QUARRY; industry <= CST_THING_IRON; industry++)
    if (cst_map_count_objects (builder->map, county, industry) > 0)
      return;

  cst_siting_add_industry (builder, county, mix[0]);
  cst_siting_add_industry (builder, county, mix[1]);
}

/* Whether a cell of the same county lies beside @at with just these flags. */
static gboolean
is_beside (const CstMap *map, CstPoint at, guint8 flags, guint8 ignored)
{
  for (guint side = 0; side < G_N_ELEMENTS (cst_sides); side++) {
    CstPoint next = cst_point_add (at, cst_sides[side]);

    if (cst_map_county (map, next) == cst_map_county (map, at) && !cst_map_is_rim (next) &&
        (map->flags[cst_map_index (next)] & ~ignored) == flags)
      return TRUE;
  }
  return FALSE;
}

void
cst_siting_clear_for_smithy (const CstBuilder *builder, guint8 county, gboolean spare_field)
{
  /* The smithy needs a cell with no flag at all, not even a fence. */
  const struct {
    guint8 own, beside, ignored;
    CstThing becomes;
  } ways[] = {
    { CST_MAP_ROUGH, CST_MAP_FIELD, CST_MAP_FENCE, CST_THING_GRASS },
    { spare_field ? CST_MAP_FIELD : CST_MAP_SEA, CST_MAP_FIELD, CST_MAP_FENCE, CST_THING_GRASS },
    { 0, 0, 0, CST_THING_FIELD },
    { CST_MAP_FENCE, 0, 0, CST_THING_FIELD },
  };
  const CstMap *map = builder->map;

  for (guint way = 0; way < G_N_ELEMENTS (ways); way++) {
    CST_FOR_COUNTY_CELLS (cell, map, county) {
      CstPoint at = cst_map_point (cell);

      if (map->flags[cell] == ways[way].own && map->bank[cell] != CST_BANK_MOUNTAINS &&
          !builder->kept[cell] && !cst_map_is_rim (at) &&
          is_beside (map, at, ways[way].beside, ways[way].ignored)) {
        cst_builder_put (builder, ways[way].becomes, at);
        return;
      }
    }
  }
}
