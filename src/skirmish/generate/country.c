/* Whole numbers only, so that no machine's rounding can change a field. */
#include "skirmish/generate/country.h"

#include "skirmish/model/pictures.h"
#include "skirmish/paint/bridges.h"
#include "skirmish/paint/brushes.h"

#define SIDE CST_CASTLE_SIDE
#define MIDDLE (SIDE / 2)
#define FINE 16 /* parts of a cell */
#define PLACES_TRIED 12

/* An army's starts and waypoints lie within this, about its home. */
static const CstRect camp = { -16, -8, 33, 17 };

typedef struct {
  CstField *field;
  CstTurn likeness;
  guint64 seed;
  int n_rolls;
  CstMask spoken_for; /* the camps, the ways that must stay open, and all that has been sown */
} Country;

static int
roll (Country *country, int least, int most)
{
  CstPoint at = { country->n_rolls++, (int) (country->seed >> 32) };

  return least +
         (int) (cst_point_hash (at, (guint32) country->seed) % (guint32) (most - least + 1));
}

static void
add_image (const Country *country, CstMask *cells)
{
  CstMask image = *cells;

  cst_turn_mask (country->likeness, &image);
  cst_mask_combine (cells, &image, CST_COMBINE_ADD);
}

static void
reserve (Country *country, CstRect area)
{
  cst_mask_add_rect (&country->spoken_for, area);
  add_image (country, &country->spoken_for);
}

/* A smooth line along one side of the field, within ±@sway cells, in parts of a cell. */
static void
roll_wave (Country *country, int sway, int length, int wave[SIDE])
{
  int from = roll (country, -sway * FINE, sway * FINE), to = from;

  for (int i = 0; i < SIDE; i++) {
    int along = i % length;

    if (along == 0) {
      from = to;
      to = roll (country, -sway * FINE, sway * FINE);
    }
    wave[i] =
      from + (to - from) * along * along * (3 * length - 2 * along) / (length * length * length);
  }
}

/* A band from west to east about the middle row. One that is to match its own image can wind only
 * in the way that the image does. */
static CstMask
roll_band (Country *country, int sway, int half_width, int roughness)
{
  CstMask band = { CST_CASTLE_SIZE };
  int course[SIDE], north[SIDE], south[SIDE];

  roll_wave (country, sway, 20, course);
  roll_wave (country, roughness, 9, north);
  roll_wave (country, roughness, 11, south);
  for (int x = 0; x < SIDE; x++) {
    int middle = country->likeness == CST_TURN_FLIP_Y ? 0
                 : country->likeness == CST_TURN_HALF ? (course[x] - course[SIDE - 1 - x]) * 2 / 3
                                                      : course[x];
    int top = (MIDDLE * FINE + middle - half_width * FINE + north[x] + FINE / 2) / FINE;
    int end = (MIDDLE * FINE + middle + half_width * FINE + south[x] + FINE / 2) / FINE;

    cst_mask_add_rect (&band, (CstRect){ x, top, 1, end - top });
  }
  add_image (country, &band);
  return band;
}

static void
sow (Country *country, CstMask cells, CstGround ground)
{
  add_image (country, &cells);
  cst_field_paint_ground (country->field, &cells, ground);
  cst_castle_grow (&cells, 1);
  cst_mask_combine (&country->spoken_for, &cells, CST_COMBINE_ADD);
}

static void
add_disc (CstMask *cells, CstPoint middle, int radius)
{
  for (CstPoint at = { .y = middle.y - radius }; at.y <= middle.y + radius; at.y++)
    for (at.x = middle.x - radius; at.x <= middle.x + radius; at.x++)
      if (cst_point_distance_squared (at, middle) <= radius * radius + radius)
        cst_mask_set (cells, at, TRUE);
}

static CstMask
roll_patch (Country *country, int radius)
{
  CstMask patch = { CST_CASTLE_SIZE };
  CstPoint at = cst_castle_point (roll (country, 0, CST_CASTLE_CELLS - 1));

  /* The smallest are a few cells that join side to side, and so leave no gap to slip through. */
  for (int steps = radius > 0 ? 0 : roll (country, 1, 7); steps > 0; steps--) {
    cst_mask_set (&patch, at, TRUE);
    at = cst_point_add (at, cst_sides[roll (country, 0, 3)]);
  }
  for (int lobes = radius == 0 ? 0 : roll (country, 2, 3) + radius / 2; lobes > 0; lobes--) {
    add_disc (&patch, at, roll (country, (radius + 1) / 2, radius));
    at.x += roll (country, -radius, radius);
    at.y += roll (country, -radius, radius);
  }
  return patch;
}

/* A patch that finds no free place is left out. */
static void
scatter (Country *country, CstGround ground, int count, int least_radius, int most_radius)
{
  for (int i = 0; i < (country->likeness ? (count + 1) / 2 : count); i++) {
    for (int place = 0; place < PLACES_TRIED; place++) {
      CstMask patch = roll_patch (country, roll (country, least_radius, most_radius));
      CstMask overlap = patch;

      cst_mask_combine (&overlap, &country->spoken_for, CST_COMBINE_INTERSECT);
      if (cst_mask_count (&overlap) == 0) {
        sow (country, patch, ground);
        break;
      }
    }
  }
}

static void
build_bridge (Country *country, const CstMask *river, int west)
{
  CstPoint at = { west, 0 };

  while (!cst_mask_get (river, at))
    at.y++;
  cst_field_bridge_water (country->field, at, west, NULL);
  reserve (country, (CstRect){ west - 2, at.y - 7, CST_BRIDGE_WIDTH + 4, 21 });
}

static void
lay_river (Country *country)
{
  CstMask river = roll_band (country, 7, 2, 1);
  int west = roll (country, 10, 26), east = roll (country, 50, 66);
  int n_bridges = roll (country, 1, 3);

  sow (country, river, CST_GROUND_WATER);
  if (n_bridges != 2)
    build_bridge (country, &river, MIDDLE - CST_BRIDGE_WIDTH / 2);
  if (n_bridges > 1) {
    build_bridge (country, &river, west);
    build_bridge (country, &river,
                  country->likeness == CST_TURN_HALF ? SIDE - CST_BRIDGE_WIDTH - west : east);
  }
  scatter (country, CST_GROUND_FOREST, 9, 3, 6);
}

static void
cut_pass (Country *country, CstMask *forest, int middle, int half_width)
{
  CstMask pass = { CST_CASTLE_SIZE };
  int course[SIDE];

  roll_wave (country, 4, 12, course);
  for (int y = 0; y < SIDE; y++) {
    int x = middle + course[country->likeness ? MIN (y, SIDE - 1 - y) : y] / FINE;
    int flare = MAX (ABS (y - MIDDLE) - 5, 0) / 2;

    cst_mask_add_rect (&pass, (CstRect){ x - half_width - flare, y, 2 * (half_width + flare), 1 });
  }
  add_image (country, &pass);
  cst_mask_combine (&pass, forest, CST_COMBINE_INTERSECT);
  cst_mask_combine (forest, &pass, CST_COMBINE_SUBTRACT);
  cst_mask_combine (&country->spoken_for, &pass, CST_COMBINE_ADD);
}

static void
lay_pass (Country *country)
{
  CstMask forest = roll_band (country, 2, 10, 4);
  int middle = roll (country, 30, 50);

  cut_pass (country, &forest, country->likeness == CST_TURN_HALF ? MIDDLE : middle, 3);
  if (roll (country, 0, 1))
    cut_pass (country, &forest, middle < MIDDLE ? 67 : 12, 2);
  sow (country, forest, CST_GROUND_FOREST);
  scatter (country, CST_GROUND_FOREST, 8, 3, 5);
}

/* The defenders have had time to plant stakes before their wings. */
static void
lay_plain (Country *country, CstPoint defender)
{
  CstMask stakes = { CST_CASTLE_SIZE };
  int length = roll (country, 5, 9), y = defender.y + camp.y + camp.height + 2;

  cst_mask_add_rect (&stakes, (CstRect){ defender.x - 5 - length, y, length, 1 });
  cst_mask_add_rect (&stakes, (CstRect){ defender.x + 6, y, length, 1 });
  sow (country, stakes, CST_GROUND_STAKES);
  reserve (country, (CstRect){ MIDDLE - 6, MIDDLE - 16, 12, 32 });
  scatter (country, CST_GROUND_WATER, 1, 3, 4);
  scatter (country, CST_GROUND_FOREST, 6, 3, 5);
}

/* Every thin cell goes at once, so that the result keeps its likeness. */
static void
prune_forest (CstField *field)
{
  for (gboolean is_pruned = TRUE; is_pruned;) {
    g_autofree CstFieldPlan *plan = cst_field_plan_new (field);

    is_pruned = FALSE;
    for (int cell = 0; cell < CST_CASTLE_CELLS; cell++) {
      if (cst_field_is_thin_forest (plan, cst_castle_point (cell))) {
        field->terrain[cell] = CST_TERRAIN_GRASS;
        is_pruned = TRUE;
      }
    }
  }
}

void
cst_country_roll (CstField *field, CstCountry kind, CstTurn likeness, guint64 seed, int attempt)
{
  Country country = {
    field, likeness, seed, (attempt * CST_N_COUNTRIES + (int) kind) << 16, { CST_CASTLE_SIZE }
  };
  CstPoint homes[CST_N_PARTIES] = { { 0, 66 }, { 0, 13 } };

  memset (field->terrain, CST_TERRAIN_GRASS, sizeof field->terrain);
  for (CstParty party = 0; party < CST_N_PARTIES; party++) {
    homes[party].x = roll (&country, 32, 47);
    if (likeness && party > 0)
      homes[party] = cst_turn_point (likeness, SIDE, homes[0]);
    cst_field_army_place (field, party, homes[party]);
    reserve (&country, (CstRect){ homes[party].x + camp.x, homes[party].y + camp.y, camp.width,
                                  camp.height });
  }

  if (kind == CST_COUNTRY_RIVER)
    lay_river (&country);
  else if (kind == CST_COUNTRY_PASS)
    lay_pass (&country);
  else
    lay_plain (&country, homes[CST_PARTY_DEFENDER]);

  prune_forest (field);
  scatter (&country, CST_GROUND_SCRUB, 8, 2, 3);
  scatter (&country, CST_GROUND_BUSHES, 22, 0, 0);
  scatter (&country, CST_GROUND_ROCKS, 12, 0, 0);
}
