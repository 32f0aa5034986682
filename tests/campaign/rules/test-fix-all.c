/* Fix All on seeded random maps. `-m thorough` tries thousands. */
#include "campaign/fixtures.h"
#include "campaign/populate/siting.h"

#define LEAST_CELLS 60

typedef enum {
  SHAPE_BLOB,
  SHAPE_RAGGED, /* full of holes and whiskers */
  SHAPE_SNAKE,
  SHAPE_STRIP, /* two cells wide */
  N_SHAPES,
} Shape;

static guint
count_rounds (guint quick)
{
  return g_test_thorough () ? 200 * quick : quick;
}

static CstPoint
pick_side (GRand *rand)
{
  return cst_sides[g_rand_int_range (rand, 0, 4)];
}

static void
claim (CstMap *map, CstPoint at, guint8 id, GArray *cells)
{
  if (cst_map_contains (at) && cst_map_county (map, at) == CST_COUNTY_SEA) {
    cst_map_set_cell (map, at, CST_THING_GRASS, id);
    g_array_append_val (cells, at);
  }
}

/* Each new cell shares an edge with an old one, so the county is in one piece. */
static void
grow_county (CstMap *map, GRand *rand, Shape shape, guint8 id, GArray *cells)
{
  guint wanted = g_rand_boolean (rand) ? LEAST_CELLS : g_rand_int_range (rand, LEAST_CELLS, 200);
  CstPoint heading = pick_side (rand);

  for (guint tries = 0; cells->len < wanted && tries < 50 * wanted; tries++) {
    int reach =
      shape == SHAPE_SNAKE || shape == SHAPE_STRIP ? 2 + (int) tries / 50 : (int) cells->len;
    int back = g_rand_int_range (rand, 0, MIN (reach, (int) cells->len));
    CstPoint from = g_array_index (cells, CstPoint, cells->len - 1 - back);
    CstPoint to = cst_point_add (from, shape == SHAPE_STRIP ? heading : pick_side (rand));
    guint before = cells->len, crowd = 0;

    for (int side = 0; side < 4; side++)
      crowd += cst_map_county (map, cst_point_add (to, cst_sides[side])) == id;
    if (shape != SHAPE_RAGGED || crowd == 1 || g_rand_int_range (rand, 0, 20) == 0)
      claim (map, to, id, cells);
    if (shape == SHAPE_STRIP && cells->len > before)
      claim (map, cst_point_add (to, (CstPoint){ ABS (heading.y), ABS (heading.x) }), id, cells);
    if (g_rand_int_range (rand, 0, 12) == 0)
      heading = pick_side (rand);
  }
}

/* Starts on the coast of what is there, or anywhere on an empty map. */
static void
add_county (CstMap *map, GRand *rand, Shape shape, guint8 id)
{
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (CstPoint));

  while (cells->len < LEAST_CELLS || !cst_siting_have_room (map, id)) {
    CstPoint at = cst_map_point (g_rand_int_range (rand, 0, CST_MAP_CELLS));

    for (guint i = 0; i < cells->len; i++)
      cst_map_set_cell (map, g_array_index (cells, CstPoint, i), CST_THING_SEA, CST_COUNTY_SEA);
    g_array_set_size (cells, 0);

    if (id == 1 || cst_map_county (map, cst_point_add (at, pick_side (rand))) != CST_COUNTY_SEA)
      claim (map, at, id, cells);
    if (cells->len > 0)
      grow_county (map, rand, shape, id, cells);
  }
}

static CstRecord *
make_bare_map (GRand *rand, guint seed)
{
  CstRecord *record = test_record ("map:24");
  guint8 n_counties = 2 + seed % (CST_MAX_COUNTIES - 1);

  cst_map_clear (&record->map);
  for (guint8 id = 1; id <= n_counties; id++)
    add_county (&record->map, rand, seed % N_SHAPES, id);
  cst_map_mend (&record->map, CST_WHOLE_MAP);

  /* Slot 0 needs five starts. */
  if (n_counties >= CST_MAX_STARTS && g_rand_boolean (rand))
    record->id.index = 0;
  return record;
}

/* Returns the fixed copy. */
static CstRecord *
assert_fixes (const CstRecord *record, CstSeverity least)
{
  CstRecord *fixed = cst_record_copy (record);

  cst_problems_fix (&cst_map_domain, fixed, least, NULL);
  assert_no_problem (fixed, CST_SEVERITY_ERROR);
  assert_sound (fixed);
  g_assert_cmpmem (fixed->map.county, CST_MAP_CELLS, record->map.county, CST_MAP_CELLS);
  return fixed;
}

static void
test_bare_counties (void)
{
  /* A narrow county may have no room left for these. */
  static const char *const comforts[] = { "few-fields", "smithy", "town-road", "no-industry" };

  for (guint seed = 0; seed < count_rounds (30); seed++) {
    g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
    g_autoptr (CstRecord) record = make_bare_map (rand, seed);
    g_autoptr (CstRecord) fixed = NULL;

    g_test_message ("Seed %u", seed);
    fixed = assert_fixes (record, CST_SEVERITY_WARNING);
    g_assert_cmpuint (test_count_problems (&cst_map_domain, fixed, "no-route"), ==, 0);
    g_assert_cmpuint (test_count_problems (&cst_map_domain, fixed, "idle-route"), ==, 0);
    for (guint i = 0; seed % N_SHAPES == SHAPE_BLOB && i < G_N_ELEMENTS (comforts); i++)
      g_assert_cmpuint (test_count_problems (&cst_map_domain, fixed, comforts[i]), ==, 0);
    if (seed % 3 == 0)
      cst_record_unref (assert_fixes (record, CST_SEVERITY_ERROR));
  }
}

static void
test_overgrown_counties (void)
{
  static const char *const brushes[] = { "forest", "forest", "field", "road", "mountain", "iron" };

  for (guint seed = 0; seed < count_rounds (6); seed++) {
    g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
    g_autoptr (CstRecord) record = make_bare_map (rand, seed);
    CstMask land = { CST_MAP_GRID };

    g_test_message ("Seed %u", seed);
    for (int cell = 0; cell < CST_MAP_CELLS; cell++)
      land.cells[cell] = record->map.county[cell] != CST_COUNTY_SEA;
    for (int i = 0; i < 150; i++) {
      CstPoint at = cst_map_point (g_rand_int_range (rand, 0, CST_MAP_CELLS));

      try_stroke (record, brushes[i % G_N_ELEMENTS (brushes)], at, at,
                  (CstStroke){ .size = 1 + i % 7, .selection = &land });
    }
    cst_record_unref (assert_fixes (record, seed % 2 ? CST_SEVERITY_WARNING : CST_SEVERITY_ERROR));
  }
}

/* Every plane but that of the counties, which no fix may reshape. */
static void
test_scrambled_bytes (void)
{
  for (guint seed = 0; seed < count_rounds (6); seed++) {
    g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
    g_autoptr (CstRecord) record = make_bare_map (rand, seed * N_SHAPES);

    g_test_message ("Seed %u", seed);
    cst_problems_fix (&cst_map_domain, record, CST_SEVERITY_WARNING, NULL);
    for (int i = 0; i < 20 << seed % 10; i++)
      record->bytes[g_rand_int_range (rand, 0, offsetof (CstMap, county))] =
        g_rand_int (rand) >> g_rand_int_range (rand, 24, 32);

    cst_problems_fix (&cst_map_domain, record, CST_SEVERITY_WARNING, NULL);
    assert_no_problem (record, CST_SEVERITY_ERROR);
  }
}

static void
test_land_is_never_reshaped (void)
{
  g_autoptr (CstRecord) record = make_island ();
  g_autoptr (CstRecord) before = NULL;

  PAINT (record, "rect county:3 40,40 49,49");
  PAINT (record, "rect county:4 30,10 31,12");
  before = cst_record_copy (record);
  cst_problems_fix (&cst_map_domain, record, CST_SEVERITY_WARNING, NULL);

  g_assert_cmpmem (record->map.county, CST_MAP_CELLS, before->map.county, CST_MAP_CELLS);
  g_assert_cmpuint (test_count_problems (&cst_map_domain, record, "neighbours"), ==, 1);
  g_assert_cmpuint (test_count_problems (&cst_map_domain, record, "county-size"), ==, 1);
  g_assert_cmpuint (test_count_problems (&cst_map_domain, record, "town"), ==, 0);
}

static void
test_starts_are_spread (void)
{
  g_autoptr (CstRecord) record = test_record ("map:24");
  CstCountySet starts = 0;

  for (int i = 0; i < 9; i++)
    PAINT (record, "rect county:%d %d,%d %d,%d", i + 1, 8 + i % 3 * 16, 8 + i / 3 * 16,
           23 + i % 3 * 16, 23 + i / 3 * 16);
  cst_problems_fix (&cst_map_domain, record, CST_SEVERITY_WARNING, NULL);

  assert_no_problem (record, CST_SEVERITY_WARNING);
  for (guint8 number = 1; number <= CST_MAX_STARTS; number++)
    starts |= 1u << cst_map_find_start (&record->map, number);
  g_assert_cmphex (starts, ==, 1 << 1 | 1 << 3 | 1 << 5 | 1 << 7 | 1 << 9);
  g_assert_cmpint (cst_map_find_start (&record->map, 1) + cst_map_find_start (&record->map, 2), ==,
                   1 + 9);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/fix-all/bare-counties", test_bare_counties);
  g_test_add_func ("/fix-all/overgrown-counties", test_overgrown_counties);
  g_test_add_func ("/fix-all/scrambled-bytes", test_scrambled_bytes);
  g_test_add_func ("/fix-all/land-is-never-reshaped", test_land_is_never_reshaped);
  g_test_add_func ("/fix-all/starts-are-spread", test_starts_are_spread);
  return g_test_run ();
}
