/* Land is a skeleton of discs, roughened by noise and then flooded until the right area is left.
 * Noise alone gives blobs; the skeleton gives the capes, necks and bays of a real country. */
#include <math.h>

#include "campaign/generate/landscape.h"
#include "campaign/model/tracts.h"

#define UNIT 16 /* lengths are in sixteenths of a cell */
#define MIDDLE ((CST_MAP_SIDE - 1) * UNIT / 2)
#define N_HEADINGS 24
#define STRIDE 3 /* cells between the discs of a limb */
#define DEEP (-30 * UNIT)

#define BASE_AREA 1150
#define AREA_PER_COUNTY 62
#define SHELF 9 /* the land starts to sink this many cells from the map's edge */
#define SMALLEST_LAKE 5
#define SMALLEST_ISLET 3

/* Far shores need noise above a line, which sinks as the cell lies farther off the map. */
#define SHORE_LINE 520
#define SHORE_SLOPE 45
#define SHORE_NEAREST 3
#define SHORE_FARTHEST 9

typedef struct {
  int least, most;
} Range;

/* Lengths in cells. */
typedef struct {
  int core;
  Range limbs, length, girth;
  int roughness;
  Range lakes;
  Range islets;
  int area; /* per cent */
  gboolean hinterland;
} Shape;

static const Shape shapes[CST_N_LANDS] = {
  [CST_LAND_ISLAND] = { 9, { 3, 4 }, { 18, 33 }, { 6, 10 }, 6, { 0, 0 }, { 2, 4 }, 100 },
  [CST_LAND_CONTINENT] = { 14, { 3, 4 }, { 15, 30 }, { 6, 10 }, 6, { 0, 0 }, { 1, 3 }, 100, TRUE },
  [CST_LAND_LAKES] = { 21, { 3, 4 }, { 18, 30 }, { 9, 12 }, 5, { 3, 4 }, { 0, 2 }, 112 },
  [CST_LAND_PENINSULAS] = { 8, { 5, 6 }, { 24, 36 }, { 4, 6 }, 3, { 0, 0 }, { 2, 4 }, 88 },
};

typedef struct {
  CstPoint centre;
  int radius;
} Disc;

static int
roll_in (CstLandscape *landscape, Range range)
{
  return cst_landscape_between (landscape, range.least, range.most);
}

static CstPoint
advance (CstPoint from, int heading, int cells)
{
  static const int quarter_sine[N_HEADINGS / 4 + 1] = { 0, 4, 8, 11, 14, 15, 16 };
  int turn = (heading % N_HEADINGS + N_HEADINGS) % N_HEADINGS;
  CstPoint step = { quarter_sine[N_HEADINGS / 4 - turn % (N_HEADINGS / 4)],
                    quarter_sine[turn % (N_HEADINGS / 4)] };

  for (int quarter = 0; quarter < turn / (N_HEADINGS / 4); quarter++)
    step = (CstPoint){ -step.y, step.x };
  return (CstPoint){ from.x + step.x * cells, from.y + step.y * cells };
}

/* How far inside the disc a cell lies. IEEE 754 fixes every bit of a square root. */
static int
depth_in (Disc disc, CstPoint cell)
{
  int dx = cell.x * UNIT - disc.centre.x, dy = cell.y * UNIT - disc.centre.y;

  return disc.radius - (int) sqrt (dx * dx + dy * dy);
}

static void
raise_disc (int *heights, Disc disc)
{
  const int apron = 12 * UNIT; /* no coast lies farther from the skeleton */
  int reach = (disc.radius + apron) / UNIT;
  CstPoint middle = { disc.centre.x / UNIT, disc.centre.y / UNIT };

  for (int y = MAX (middle.y - reach, 0); y < MIN (middle.y + reach, CST_MAP_SIDE); y++) {
    for (int x = MAX (middle.x - reach, 0); x < MIN (middle.x + reach, CST_MAP_SIDE); x++) {
      int depth = depth_in (disc, (CstPoint){ x, y });

      heights[y * CST_MAP_SIDE + x] = MAX (heights[y * CST_MAP_SIDE + x], depth);
    }
  }
}

/* A chain of discs that wanders, and swells and narrows as it goes. */
static void
raise_limb (CstLandscape *landscape, int *heights, Disc disc, int heading, int length)
{
  int bend = cst_landscape_between (landscape, -1, 1);

  for (int done = 0; done < length; done += STRIDE) {
    int swell = cst_landscape_between (landscape, 84, 112);

    raise_disc (heights, disc);
    heading += cst_landscape_between (landscape, -1, 1);
    heading += done > length / 2 ? bend : 0;
    disc = (Disc){ advance (disc.centre, heading, STRIDE), disc.radius * swell / 100 };
  }
}

static void
sink (int *heights)
{
  for (int cell = 0; cell < CST_MAP_CELLS; cell++)
    heights[cell] = DEEP;
}

static void
join_images (const CstLandscape *landscape, int *heights)
{
  for (int cell = 0; cell < CST_MAP_CELLS; cell++)
    heights[cell] = MAX (heights[cell], heights[cst_landscape_image (landscape, cell)]);
}

/* How many of a feature to roll. Symmetry supplies the other half, so they go round half a turn. */
static int
count_features (CstLandscape *landscape, Range range, int *spacing)
{
  int halves = landscape->turn == CST_TURN_NONE ? 1 : 2;
  int count = (roll_in (landscape, range) + halves - 1) / halves;

  *spacing = N_HEADINGS / MAX (count * halves, 1);
  return count;
}

static int
first_heading (CstLandscape *landscape, int spacing)
{
  /* The mirror's axis runs at an eighth of a turn. */
  return N_HEADINGS / 8 +
         cst_landscape_between (landscape, 0,
                                landscape->turn == CST_TURN_TRANSPOSE ? spacing : N_HEADINGS);
}

static void
raise_skeleton (CstLandscape *landscape, const Shape *shape, int *heights)
{
  CstPoint middle = { MIDDLE, MIDDLE };
  int spacing, n_limbs = count_features (landscape, shape->limbs, &spacing);
  int heading = first_heading (landscape, spacing);

  sink (heights);
  raise_disc (heights, (Disc){ middle, shape->core * UNIT });
  for (int limb = 0; limb < n_limbs; limb++) {
    int girth = roll_in (landscape, shape->girth), length = roll_in (landscape, shape->length);
    int veer = cst_landscape_between (landscape, -spacing / 3, spacing / 3);

    raise_limb (landscape, heights, (Disc){ middle, girth * UNIT }, heading + limb * spacing + veer,
                length);
  }
  join_images (landscape, heights);
}

/* Small chains scattered round the middle, @distance cells out: lakes or islets. */
static void
scatter (CstLandscape *landscape, Range count, Range distance, Range girth, int *depths)
{
  int spacing, n_chains = count_features (landscape, count, &spacing);
  int heading = first_heading (landscape, spacing);

  sink (depths);
  for (int chain = 0; chain < n_chains; chain++) {
    CstPoint at = advance ((CstPoint){ MIDDLE, MIDDLE }, heading + chain * spacing,
                           roll_in (landscape, distance));
    int radius = roll_in (landscape, girth) * UNIT;
    int way = cst_landscape_between (landscape, 0, N_HEADINGS - 1);

    raise_limb (landscape, depths, (Disc){ at, radius }, way,
                cst_landscape_between (landscape, 5, 12));
  }
  join_images (landscape, depths);
}

static int
from_edge (int cell)
{
  CstPoint at = cst_map_point (cell);

  return MIN (MIN (at.x, at.y), CST_MAP_SIDE - 1 - MAX (at.x, at.y));
}

static int
shelf_drop (int cell)
{
  int over = MAX (SHELF - from_edge (cell), 0);

  return over * over * UNIT / 8;
}

/* Sets @settled to the highest cells, up to the area that the counties need. */
static guint
flood (const CstLandscape *landscape, const Shape *shape, const int *heights, guint8 *settled)
{
  guint area = (BASE_AREA + AREA_PER_COUNTY * landscape->options.counties) * shape->area / 100;
  guint16 order[CST_MAP_CELLS];

  cst_landscape_rank (heights, order);
  for (int cell = 0; cell < CST_MAP_CELLS; cell++)
    settled[cell] = heights[cell] >= heights[order[area]] && from_edge (cell) > 1;
  return area;
}

/* Turns over every tract of @value that is smaller than @least. */
static void
drop_specks (guint8 *plane, guint8 value, guint least)
{
  CstTracts tracts;

  cst_tracts_find (&tracts, plane);
  for (int cell = 0; cell < CST_MAP_CELLS; cell++)
    if (plane[cell] == value && tracts.size[tracts.of[cell]] < least)
      plane[cell] = !value;
}

/* New noise for the map and its whole surround. */
static int *
roll_wide_noise (CstLandscape *landscape)
{
  int *noise = g_new (int, (gsize) CST_NOISE_MAX_SIDE *CST_NOISE_MAX_SIDE);

  cst_noise_fill (noise, CST_NOISE_MAX_SIDE, cst_landscape_roll (landscape), 4);
  return noise;
}

static int
read_wide_noise (const int *noise, CstPoint at)
{
  const int margin = (CST_NOISE_MAX_SIDE - CST_MAP_SIDE) / 2;

  return noise[(at.y + margin) * CST_NOISE_MAX_SIDE + at.x + margin];
}

static CstPoint
cell_under (int spot)
{
  return cst_lattice_to_cell ((CstPoint){ spot % CST_LATTICE_COLUMNS, spot / CST_LATTICE_COLUMNS });
}

static gboolean
is_hinterland (const Disc *discs, guint n_discs, const int *noise, CstPoint at)
{
  const int roughness = 7 * UNIT;
  int swell = read_wide_noise (noise, at);

  for (guint i = 0; i < n_discs; i++)
    if (depth_in (discs[i], at) + swell * roughness / CST_NOISE_RANGE > 0)
      return TRUE;

  return FALSE;
}

/* A continent that widens as it leaves the map on one side, and covers that part of the surround.
 */
static void
add_hinterland (CstLandscape *landscape, guint8 *land)
{
  CstPoint middle = { MIDDLE, MIDDLE };
  int heading = cst_landscape_between (landscape, 0, N_HEADINGS - 1);
  int veer = cst_landscape_between (landscape, -2, 2);
  g_autofree int *noise = roll_wide_noise (landscape);
  const Disc discs[] = {
    { advance (middle, heading, 24), 19 * UNIT },
    { advance (middle, heading + veer, 48), 33 * UNIT },
    { advance (middle, heading, 85), 55 * UNIT },
  };

  for (int spot = 0; spot < CST_LATTICE_CELLS; spot++) {
    CstPoint at = cell_under (spot);
    CstPoint image = cst_turn_point (landscape->turn, CST_MAP_SIDE, at);

    if (!is_hinterland (discs, G_N_ELEMENTS (discs), noise, at) &&
        (landscape->turn == CST_TURN_NONE ||
         !is_hinterland (discs, G_N_ELEMENTS (discs), noise, image)))
      continue;
    if (cst_map_contains (at))
      land[cst_map_index (at)] = TRUE;
    else
      landscape->map->visible[spot] = CST_SURROUND_LAND;
  }
}

/* Without the finest swells, which would break a far shore into specks. */
static int
read_smoothly (const int *noise, CstPoint at)
{
  int sum = 0;

  for (guint i = 0; i < G_N_ELEMENTS (cst_around); i++)
    sum += read_wide_noise (noise, cst_point_add (at, cst_around[i]));
  return sum / (int) G_N_ELEMENTS (cst_around);
}

void
cst_landscape_far_shores (CstLandscape *landscape)
{
  g_autofree int *noise = roll_wide_noise (landscape);

  for (int spot = 0; spot < CST_LATTICE_CELLS; spot++) {
    CstPoint at = cell_under (spot);
    CstPoint image = cst_turn_point (landscape->turn, CST_MAP_SIDE, at);
    int beyond = MAX (-MIN (at.x, at.y), MAX (at.x, at.y) - (CST_MAP_SIDE - 1));
    int swell = MAX (read_smoothly (noise, at), read_smoothly (noise, image));

    if (beyond >= SHORE_NEAREST && swell > SHORE_LINE - SHORE_SLOPE * MIN (beyond, SHORE_FARTHEST))
      landscape->map->visible[spot] = CST_SURROUND_LAND;
  }
}

guint
cst_landscape_lay_ground (CstMap *map, const guint8 land[CST_MAP_CELLS],
                          guint8 settled[CST_MAP_CELLS])
{
  guint area = cst_tracts_keep_largest (settled);

  for (int cell = 0; cell < CST_MAP_CELLS; cell++)
    cst_map_set_cell (map, cst_map_point (cell),
                      land[cell] || settled[cell] ? CST_THING_GRASS : CST_THING_SEA,
                      settled[cell] ? 1 : CST_COUNTY_OUTSIDE);
  return area;
}

gboolean
cst_landscape_land (CstLandscape *landscape)
{
  const Shape *shape = &shapes[landscape->options.land];
  int heights[CST_MAP_CELLS], noise[CST_MAP_CELLS], extras[CST_MAP_CELLS];
  guint8 settled[CST_MAP_CELLS], land[CST_MAP_CELLS];
  guint wanted;

  raise_skeleton (landscape, shape, heights);
  cst_landscape_noise (landscape, 3, noise);
  scatter (landscape, shape->lakes, (Range){ 10, 16 }, (Range){ 3, 4 }, extras);
  for (int cell = 0; cell < CST_MAP_CELLS; cell++) {
    noise[cell] = noise[cell] * UNIT / CST_NOISE_RANGE;
    heights[cell] += noise[cell] * shape->roughness - shelf_drop (cell);
    if (extras[cell] + 2 * noise[cell] > 0)
      heights[cell] = 2 * DEEP;
  }
  wanted = flood (landscape, shape, heights, settled);
  drop_specks (settled, FALSE, SMALLEST_LAKE);

  scatter (landscape, shape->islets, (Range){ 24, 32 }, (Range){ 1, 2 }, extras);
  for (int cell = 0; cell < CST_MAP_CELLS; cell++)
    land[cell] = settled[cell] || (extras[cell] + 2 * noise[cell] > 0 && from_edge (cell) > 0);
  memset (landscape->map->visible, CST_SURROUND_SEA, sizeof landscape->map->visible);
  if (shape->hinterland)
    add_hinterland (landscape, land);
  drop_specks (land, TRUE, SMALLEST_ISLET);
  drop_specks (land, FALSE, SMALLEST_ISLET);

  /* An islet that touches the coast is a cape. */
  for (int cell = 0; !shape->hinterland && cell < CST_MAP_CELLS; cell++)
    settled[cell] = land[cell];
  return cst_landscape_lay_ground (landscape->map, land, settled) >= wanted * 9 / 10;
}
