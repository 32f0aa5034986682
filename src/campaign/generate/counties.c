/* Counties grow outward from their seats over ground of uneven going, so that borders wander and
 * stop at necks of land. Moving each seat to the heart of its county a few times, and holding back
 * the large ones, evens them out. */
#include "campaign/generate/landscape.h"

#include "campaign/model/tracts.h"
#include "campaign/model/walk.h"

#define SETTLING_ROUNDS 4
#define SEAT_CANDIDATES 24
#define EASY_GOING 3
#define HARD_GOING 40
#define DELAY_STEP 40 /* for a county of twice the usual size */

typedef struct {
  CstLandscape *landscape;
  guint8 going[CST_MAP_CELLS]; /* 0 off the county land */
  guint16 land[CST_MAP_CELLS];
  guint n_land;

  int seats[CST_MAX_COUNTIES + 1];
  int delays[CST_MAX_COUNTIES + 1];      /* how much later than the first each county sets out */
  guint8 partners[CST_MAX_COUNTIES + 1]; /* the county's image, which may be itself */
  int n_seats;
} Division;

static void
roll_going (Division *division)
{
  int noise[CST_MAP_CELLS];

  cst_landscape_noise (division->landscape, 2, noise);
  for (int cell = 0; cell < CST_MAP_CELLS; cell++) {
    int hardness = CLAMP (noise[cell] + CST_NOISE_RANGE, 0, 2 * CST_NOISE_RANGE);

    if (!cst_is_county (division->landscape->map->county[cell]))
      continue;
    division->going[cell] =
      EASY_GOING + HARD_GOING * hardness * hardness / (4 * CST_NOISE_RANGE * CST_NOISE_RANGE);
    division->land[division->n_land++] = cell;
  }
}

static int
squared_gap (int cell, int other)
{
  return cst_point_distance_squared (cst_map_point (cell), cst_map_point (other));
}

/* The county cell nearest to @cell that touches its own image, or −1. */
static int
find_axis (const Division *division, int cell)
{
  int nearest = -1;

  /* For both symmetries, such cells lie on the diagonal. */
  for (int next = 0; next < CST_MAP_CELLS; next += CST_MAP_SIDE + 1) {
    if (division->going[next] &&
        squared_gap (next, cst_landscape_image (division->landscape, next)) <= 2 &&
        (nearest < 0 || squared_gap (next, cell) < squared_gap (nearest, cell)))
      nearest = next;
  }
  return nearest;
}

/* Of some random cells, the one farthest from every seat so far. */
static int
choose_seat (Division *division, gboolean on_axis)
{
  int best = -1, widest = -1;

  for (int i = 0; i < SEAT_CANDIDATES; i++) {
    int cell = division->land[cst_landscape_between (division->landscape, 0, division->n_land - 1)];
    int gap = G_MAXINT;

    if (on_axis)
      cell = find_axis (division, cell);
    else if (division->landscape->turn != CST_TURN_NONE)
      gap = squared_gap (cell, cst_landscape_image (division->landscape, cell));
    for (int id = 1; id <= division->n_seats; id++)
      gap = MIN (gap, squared_gap (cell, division->seats[id]));

    if (gap > widest) {
      widest = gap;
      best = cell;
    }
  }
  return best;
}

/* An odd county lies across the axis. A large mirrored map has two more there, or the axis would be
 * one long straight border. */
static int
count_on_axis (const CstLandscape *landscape)
{
  if (landscape->turn == CST_TURN_NONE)
    return 0;

  return landscape->options.counties % 2 +
         (landscape->turn == CST_TURN_TRANSPOSE && landscape->options.counties >= 8 ? 2 : 0);
}

static gboolean
choose_seats (Division *division)
{
  CstLandscape *landscape = division->landscape;

  while (division->n_seats < landscape->options.counties) {
    gboolean on_axis = division->n_seats < count_on_axis (landscape);
    int cell = choose_seat (division, on_axis);
    int id = ++division->n_seats;

    if (cell < 0)
      return FALSE;
    division->seats[id] = cell;
    division->partners[id] = id;
    if (!on_axis && landscape->turn != CST_TURN_NONE) {
      division->seats[++division->n_seats] = cst_landscape_image (landscape, cell);
      division->partners[id] = id + 1;
      division->partners[id + 1] = id;
    }
  }
  return TRUE;
}

static void
grow (const Division *division)
{
  guint8 *county = division->landscape->map->county;
  guint8 owners[CST_MAP_CELLS] = { 0 }, sources[CST_MAP_CELLS] = { 0 };
  CstWalk walk;

  for (int id = 1; id <= division->n_seats; id++) {
    int seat = division->seats[id], image = cst_landscape_image (division->landscape, seat);

    owners[seat] = id;
    owners[image] = division->partners[id];
    sources[seat] = sources[image] = MIN (1 + division->delays[id], G_MAXUINT8);
  }
  cst_walk_spread (&walk, division->going, sources, CST_GAIT_EDGES);

  for (guint i = 0; i < division->n_land; i++) {
    int cell = division->land[i], source = cell;
    int image = cst_landscape_image (division->landscape, cell);

    while (!owners[source])
      source = walk.previous[source];
    owners[cell] = owners[source];
    county[cell] = image < cell ? division->partners[county[image]] : owners[cell];
  }
}

static void
delay_the_large (Division *division)
{
  int sizes[CST_MAX_COUNTIES + 1] = { 0 };
  int earliest = G_MAXINT;

  for (guint i = 0; i < division->n_land; i++)
    sizes[division->landscape->map->county[division->land[i]]]++;
  for (int id = 1; id <= division->n_seats; id++) {
    division->delays[id] +=
      DELAY_STEP * sizes[id] * division->n_seats / MAX ((int) division->n_land, 1);
    earliest = MIN (earliest, division->delays[id]);
  }
  for (int id = 1; id <= division->n_seats; id++)
    division->delays[id] -= earliest;
}

static void
move_seats (Division *division)
{
  for (int id = 1; id <= division->n_seats; id++) {
    CstPoint heart = cst_map_heart (division->landscape->map, id);
    int partner = division->partners[id];

    if (!cst_map_contains (heart))
      continue;
    if (partner < id)
      division->seats[id] = cst_landscape_image (division->landscape, division->seats[partner]);
    else if (partner == id && division->landscape->turn != CST_TURN_NONE)
      division->seats[id] = find_axis (division, cst_map_index (heart));
    else
      division->seats[id] = cst_map_index (heart);
  }
}

/* Ties fall differently on the two sides of a symmetric map, which can strand a cell or two.
 * Returns whether every county is now in one piece, and large enough. */
static gboolean
absorb_strays (const Division *division)
{
  guint8 *county = division->landscape->map->county;
  CstTracts tracts;
  guint n_tracts = 0;

  cst_tracts_find (&tracts, county);
  for (guint i = 0; i < division->n_land; i++) {
    int cell = division->land[i], image = cst_landscape_image (division->landscape, cell);

    for (guint side = 0; tracts.size[tracts.of[cell]] < CST_LEAST_COUNTY && side < 4; side++) {
      int next = cst_map_index (cst_point_add (cst_map_point (cell), cst_sides[side]));

      if (division->going[next] && tracts.size[tracts.of[next]] >= CST_LEAST_COUNTY) {
        county[image] = division->partners[county[next]];
        county[cell] = county[next];
      }
    }
  }

  cst_tracts_find (&tracts, county);
  for (guint i = 0; i < division->n_land; i++) {
    guint size = tracts.size[division->land[i]];

    if (size > 0 && size < CST_LEAST_COUNTY)
      return FALSE;
    n_tracts += size > 0;
  }
  return n_tracts == (guint) division->n_seats;
}

gboolean
cst_landscape_counties (CstLandscape *landscape)
{
  Division division = { landscape };

  roll_going (&division);
  if (!choose_seats (&division))
    return FALSE;

  for (int round = 0; round < SETTLING_ROUNDS; round++) {
    grow (&division);
    delay_the_large (&division);
    move_seats (&division);
  }

  return absorb_strays (&division);
}
