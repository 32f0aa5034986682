#include "campaign/paint/pictures.h"

#define ALL_SEA 0xFF
#define SMALL_MOUNTAIN_FRAMES 4
#define N_FENCES 3 /* north, west, both */

/* Any frame from first to last will do. */
typedef struct {
  guint8 first, last;
} Frames;

typedef struct {
  CstBank bank;
  Frames frames;
  gboolean fenced;
} Picture;

/* clang-format off */
/* Neighbours from north, clockwise: 1 sea, 0 land, . either. */
static const struct {
  const char *pattern;
  Frames frames;
} coasts[] = {
  { "11111111", { 22, 29 } },   { "0.11111.", { 38, 41 } },   { "1.0.1111", { 42, 45 } },
  { "111.0.11", { 46, 49 } },   { "11111.0.", { 50, 53 } },   { "0.1.0.1.", { 54, 55 } },
  { "1.0.1.0.", { 56, 57 } },   { "0.0.111.", { 58, 61 } },   { "1.0.0.11", { 62, 65 } },
  { "111.0.0.", { 66, 69 } },   { "0.111.0.", { 70, 73 } },   { "0.0.1.0.", { 74, 74 } },
  { "0.0.0.1.", { 75, 75 } },   { "1.0.0.0.", { 76, 76 } },   { "0.1.0.0.", { 77, 77 } },
  { "0.0.0.0.", { 78, 79 } },   { "0.10111.", { 80, 80 } },   { "0.11101.", { 81, 81 } },
  { "0.10101.", { 82, 82 } },   { "1.0.1011", { 83, 83 } },   { "1.0.1110", { 84, 84 } },
  { "1.0.1010", { 85, 85 } },   { "111.0.10", { 86, 86 } },   { "101.0.11", { 87, 87 } },
  { "101.0.10", { 88, 88 } },   { "10111.0.", { 89, 89 } },   { "11101.0.", { 90, 90 } },
  { "10101.0.", { 91, 91 } },   { "0.0.101.", { 92, 92 } },   { "1.0.0.10", { 93, 93 } },
  { "101.0.0.", { 94, 94 } },   { "0.101.0.", { 95, 95 } },   { "11111011", { 96, 99 } },
  { "11111110", { 100, 103 } }, { "10111111", { 104, 107 } }, { "11101111", { 108, 111 } },
  { "11111010", { 112, 112 } }, { "10111110", { 113, 113 } }, { "10101111", { 114, 114 } },
  { "11101011", { 115, 115 } }, { "10111011", { 116, 116 } }, { "11101110", { 117, 117 } },
  { "10111010", { 118, 118 } }, { "10101110", { 119, 119 } }, { "10101011", { 120, 120 } },
  { "11101010", { 121, 121 } }, { "10101010", { 122, 122 } },
};

enum { N = CST_EDGE_NORTH, E = CST_EDGE_EAST, S = CST_EDGE_SOUTH, W = CST_EDGE_WEST };

/* By the sides that a road leaves on. A dead end or a lone cell is drawn straight. */
static const struct {
  Frames open;
  guint8 first_fenced;
} roads[] = {
  [0] = { { 0, 3 }, 46 }, [N] = { { 0, 3 }, 46 }, [S] = { { 0, 3 }, 46 }, [N | S] = { { 0, 3 }, 46 },
  [E] = { { 4, 7 }, 49 }, [W] = { { 4, 7 }, 49 }, [E | W] = { { 4, 7 }, 49 },
  [N | E] = { { 8, 11 }, 52 },      [E | S] = { { 12, 15 }, 55 },
  [S | W] = { { 16, 19 }, 58 },     [N | W] = { { 20, 23 }, 61 },
  [N | E | S] = { { 24, 24 }, 64 }, [E | S | W] = { { 25, 25 }, 67 },
  [N | S | W] = { { 26, 26 }, 70 }, [N | E | W] = { { 27, 27 }, 73 },
  [N | E | S | W] = { { 28, 29 }, 76 },
};

/* With no fence, then with each of the three. */
static const Frames grass_frames[1 + N_FENCES]  = { { 6, 21 },  { 38, 38 }, { 39, 39 }, { 40, 40 } };
static const Frames forest_frames[1 + N_FENCES] = { { 30, 37 }, { 41, 42 }, { 43, 44 }, { 45, 45 } };
static const Frames field_frames[1 + N_FENCES]  = { { 80, 80 }, { 81, 81 }, { 82, 82 }, { 83, 83 } };
/* clang-format on */

/* By part. The sheets hold a block's tiles in the order in which the screen shows them. */
static const guint8 square_frames[] = { 0, 2, 1, 3 };
static const guint8 large_mountain_frames[] = { 16, 18, 21, 17, 20, 23, 19, 22, 24 };

static Frames
only (guint8 frame)
{
  return (Frames){ frame, frame };
}

static guint8
choose (Frames frames, CstPoint at)
{
  return frames.first + cst_point_hash (at, frames.first) % (frames.last - frames.first + 1u);
}

/* Bit i of @sea is set when the neighbour cst_around[i] is sea. */
static Frames
coast_frames (guint8 sea)
{
  static Frames by_neighbours[ALL_SEA + 1];
  static gsize ready;

  if (g_once_init_enter (&ready)) {
    for (guint neighbours = 0; neighbours <= ALL_SEA; neighbours++)
      for (guint i = 0; i < G_N_ELEMENTS (coasts); i++)
        if (cst_pattern_matches (coasts[i].pattern, neighbours))
          by_neighbours[neighbours] = coasts[i].frames;
    g_once_init_leave (&ready, 1);
  }
  return by_neighbours[sea];
}

static guint8
sea_around (const CstMap *map, CstPoint at)
{
  guint8 sea = 0;

  for (guint i = 0; i < G_N_ELEMENTS (cst_around); i++) {
    CstPoint next = cst_point_add (at, cst_around[i]);

    if (!cst_map_contains (next) || map->flags[cst_map_index (next)] & CST_MAP_SEA)
      sea |= 1 << i;
  }
  return sea;
}

static gboolean
can_show_fence (CstThing thing)
{
  if (cst_thing_is_object (thing))
    return thing == CST_THING_CASTLE || thing == CST_THING_VILLAGE;

  return thing != CST_THING_SEA;
}

CstEdges
cst_map_fence_edges (const CstMap *map, CstPoint at)
{
  const guint8 *own = &map->county[cst_map_index (at)];
  CstEdges edges = 0;

  if (at.x == 0 || at.y == 0 || !can_show_fence (cst_map_thing (map, at)))
    return 0;

  if (own[-CST_MAP_SIDE] != CST_COUNTY_SEA && own[-CST_MAP_SIDE] != *own)
    edges |= CST_EDGE_NORTH;
  if (own[-1] != CST_COUNTY_SEA && own[-1] != *own)
    edges |= CST_EDGE_WEST;
  return edges;
}

CstEdges
cst_map_road_edges (const CstMap *map, CstPoint at)
{
  CstEdges edges = 0;

  for (guint side = 0; side < G_N_ELEMENTS (cst_sides); side++) {
    CstPoint next = cst_point_add (at, cst_sides[side]);

    if (cst_map_contains (next) && map->flags[cst_map_index (next)] & CST_MAP_ROAD)
      edges |= 1 << side;
  }
  return edges;
}

/* @fence is 0 for none, 1 for north, 2 for west and 3 for both. */
static Frames
frames_for (const CstMap *map, CstPoint at, CstThing thing, guint fence)
{
  guint8 frame = map->frame[cst_map_index (at)];
  guint8 part = map->part[cst_map_index (at)];
  guint8 in_square = square_frames[part % G_N_ELEMENTS (square_frames)];
  CstEdges ways;

  switch (thing) {
  case CST_THING_SEA:
    return coast_frames (sea_around (map, at));
  case CST_THING_GRASS:
  case CST_THING_CASTLE:
  case CST_THING_VILLAGE:
    return grass_frames[fence];
  case CST_THING_FOREST:
    return forest_frames[fence];
  case CST_THING_FIELD:
    return field_frames[fence];
  case CST_THING_ROAD:
    ways = cst_map_road_edges (map, at);
    return fence ? only (roads[ways].first_fenced + fence - 1) : roads[ways].open;
  case CST_THING_MOUNTAIN:
    return only (frame - frame % SMALL_MOUNTAIN_FRAMES + in_square);
  case CST_THING_LARGE_MOUNTAIN:
    return only (large_mountain_frames[part % G_N_ELEMENTS (large_mountain_frames)]);
  case CST_THING_TOWN:
    return only (in_square);
  default:
    /* An industry is known by its frame. */
    return only (frame);
  }
}

static Picture
picture_for (const CstMap *map, CstPoint at)
{
  CstThing thing = cst_map_thing (map, at);
  CstEdges edges = cst_map_fence_edges (map, at);
  guint fence = (edges & CST_EDGE_NORTH ? 1 : 0) + (edges & CST_EDGE_WEST ? 2 : 0);

  return (Picture){ fence ? CST_BANK_ROADS : cst_thing_info (thing)->bank,
                    frames_for (map, at, thing, fence), fence != 0 };
}

static gboolean
shows (const CstMap *map, int cell, Picture picture)
{
  return map->bank[cell] == picture.bank && map->frame[cell] >= picture.frames.first &&
         map->frame[cell] <= picture.frames.last &&
         !!(map->flags[cell] & CST_MAP_FENCE) == picture.fenced;
}

gboolean
cst_map_picture_is_right (const CstMap *map, CstPoint at)
{
  return shows (map, cst_map_index (at), picture_for (map, at));
}

void
cst_map_mend_cell (CstMap *map, CstPoint at)
{
  int cell = cst_map_index (at);
  Picture picture = picture_for (map, at);

  if (shows (map, cell, picture))
    return;

  map->flags[cell] = (map->flags[cell] & ~CST_MAP_FENCE) | (picture.fenced ? CST_MAP_FENCE : 0);
  map->bank[cell] = picture.bank;
  map->frame[cell] = choose (picture.frames, at);
}

void
cst_map_mend (CstMap *map, CstRect region)
{
  for (int y = MAX (region.y - 1, 0); y <= MIN (region.y + region.height, CST_MAP_SIDE - 1); y++)
    for (int x = MAX (region.x - 1, 0); x <= MIN (region.x + region.width, CST_MAP_SIDE - 1); x++)
      cst_map_mend_cell (map, (CstPoint){ x, y });
}

void
cst_map_mend_changes (CstMap *map, const CstMap *before)
{
  CstMask near;

  cst_mask_init (&near, CST_MAP_GRID);
  for (int cell = 0; cell < CST_MAP_CELLS; cell++) {
    if (map->flags[cell] != before->flags[cell] || map->county[cell] != before->county[cell] ||
        map->bank[cell] != before->bank[cell] || map->frame[cell] != before->frame[cell] ||
        map->part[cell] != before->part[cell]) {
      CstPoint at = cst_map_point (cell);

      cst_mask_add_rect (&near, (CstRect){ at.x - 1, at.y - 1, 3, 3 });
    }
  }

  for (int cell = 0; cell < CST_MAP_CELLS; cell++)
    if (near.cells[cell])
      cst_map_mend_cell (map, cst_map_point (cell));
}

void
cst_map_clear (CstMap *map)
{
  for (int cell = 0; cell < CST_MAP_CELLS; cell++)
    cst_map_set_cell (map, cst_map_point (cell), CST_THING_SEA, CST_COUNTY_SEA);
  memset (map->visible, CST_SURROUND_SEA, sizeof map->visible);
  cst_map_mend (map, CST_WHOLE_MAP);
}

gboolean
cst_map_shows_sea (const CstMap *map, CstPoint at)
{
  CstPoint lattice;

  if (cst_map_contains (at))
    return cst_map_thing (map, at) == CST_THING_SEA;

  lattice = cst_cell_to_lattice (at);
  return !cst_size_contains ((CstSize){ CST_LATTICE_COLUMNS, CST_LATTICE_ROWS }, lattice) ||
         map->visible[lattice.y * CST_LATTICE_COLUMNS + lattice.x] != CST_SURROUND_LAND;
}

guint8
cst_map_retiled_frame (const CstMap *map, CstPoint at)
{
  guint8 sea = 0;

  if (!cst_map_shows_sea (map, at))
    return choose (grass_frames[0], at);

  for (guint i = 0; i < G_N_ELEMENTS (cst_around); i++)
    if (cst_map_shows_sea (map, cst_point_add (at, cst_around[i])))
      sea |= 1 << i;
  return choose (coast_frames (sea), at);
}
