/* Generated and populated maps. `-m thorough` tries a thousand seeds. */
#include <time.h>

#include "campaign/fixtures.h"
#include "campaign/generate/coast.h"
#include "campaign/generate/generator.h"
#include "campaign/generate/populate.h"
#include "campaign/model/balance.h"

static CstMapOptions
roll_options (guint seed)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  CstMapOptions options = { seed, .land = seed % CST_N_LANDS, .symmetry = seed % CST_N_LIKENESSES };

  options.counties = g_rand_int_range (rand, CST_MIN_COUNTIES, CST_MAX_COUNTIES + 1);
  options.players = g_rand_int_range (rand, CST_MIN_PLAYERS, CST_MAX_STARTS + 1);
  options.players = MIN (options.players, options.counties);
  options.forest = 25 * g_rand_int_range (rand, 0, 5);
  options.mountains = 25 * g_rand_int_range (rand, 0, 5);
  options.farmland = 25 * g_rand_int_range (rand, 0, 5);
  return options;
}

static CstRecord *
generate (CstMapOptions options)
{
  CstRecord *record = test_record ("map:24");
  g_autoptr (GError) error = NULL;

  cst_map_generate (record, &options, &error);
  g_assert_no_error (error);
  return record;
}

static guint
count_cells (const CstRecord *record, CstThing thing)
{
  guint count = 0;

  for (int cell = 0; cell < CST_MAP_CELLS; cell++)
    count += cst_map_thing (&record->map, cst_map_point (cell)) == thing;
  return count;
}

static void
assert_fair (const CstRecord *record, guint players)
{
  CstBalance balance;

  cst_balance_measure (&balance, &record->map);
  g_assert_cmpuint (balance.n_rows, ==, players);
  for (const CstBalanceRow *a = balance.rows; a < balance.rows + players; a++) {
    for (const CstBalanceRow *b = balance.rows; b < balance.rows + players; b++) {
      g_assert_cmpuint (a->fields, ==, b->fields);
      g_assert_cmpuint (a->industries, ==, b->industries);
      g_assert_cmpuint (4 * a->distance, <=, 5 * b->distance);
    }
  }
  g_assert_true (balance.fair);
}

/* Each county has one image, and an even number of lords start in each other's. */
static void
assert_symmetric (const CstMap *map, CstTurn turn, guint players)
{
  guint8 partners[G_MAXUINT8 + 1] = { 0 };

  for (int cell = 0; cell < CST_MAP_CELLS; cell++) {
    guint8 id = map->county[cell];
    guint8 image = cst_map_county (map, cst_turn_point (turn, CST_MAP_SIDE, cst_map_point (cell)));

    g_assert_cmpint (cst_is_county (id), ==, cst_is_county (image));
    g_assert_cmpint (id == CST_COUNTY_SEA, ==, image == CST_COUNTY_SEA);
    if (turn == CST_TURN_TRANSPOSE && cell % (CST_MAP_SIDE + 1) == 0)
      continue; /* the mirror runs through these cells, and each must go to one side */
    if (!partners[id])
      partners[id] = image;
    g_assert_cmpint (partners[id], ==, image);
  }
  for (guint8 start = 1; players % 2 == 0 && start <= players; start++)
    g_assert_cmpint (cst_map_get_start (map, partners[cst_map_find_start (map, start)]), !=, 0);
}

static void
assert_named (const CstMap *map, int n_counties)
{
  g_assert_cmpstr (map->title.text, !=, "");
  for (int id = 0; id <= n_counties; id++) {
    g_assert_cmpstr (map->names[id].text, !=, "");
    for (int other = 0; other < id; other++)
      g_assert_cmpstr (map->names[id].text, !=, map->names[other].text);
  }
}

static void
test_across_the_options (void)
{
  guint n_seeds = g_test_thorough () ? 1000 : 36;
  double total = 0, slowest = 0;

  for (guint seed = 0; seed < n_seeds; seed++) {
    CstMapOptions options = roll_options (seed);
    clock_t start = clock ();
    g_autoptr (CstRecord) record = generate (options);
    double milliseconds = 1e3 * (double) (clock () - start) / CLOCKS_PER_SEC;

    g_test_message ("Seed %u", seed);
    total += milliseconds;
    slowest = MAX (slowest, milliseconds);
    assert_no_problem (record, CST_SEVERITY_WARNING);
    assert_sound (record);
    assert_fair (record, options.players);
    assert_named (&record->map, options.counties);
    g_assert_cmphex (cst_map_get_counties (&record->map), ==, CST_VALUES (1, options.counties));
    if (options.symmetry != CST_LIKENESS_NONE)
      assert_symmetric (
        &record->map, options.symmetry == CST_LIKENESS_MIRROR ? CST_TURN_TRANSPOSE : CST_TURN_HALF,
        options.players);
  }
  g_test_message ("Processor time for a map: mean %.0f ms, slowest %.0f ms", total / n_seeds,
                  slowest);
}

/* Users pass seeds on, so a change to this sum breaks a promise. */
static void
test_same_bytes_everywhere (void)
{
  g_autoptr (GChecksum) sum = g_checksum_new (G_CHECKSUM_SHA256);

  for (int i = 0; i < CST_N_LANDS * CST_N_LIKENESSES; i++) {
    g_autoptr (CstRecord) record =
      generate ((CstMapOptions){ G_MAXUINT64 / (i + 1), 5 + i, 2 + i % 4, i % CST_N_LANDS,
                                 i % CST_N_LIKENESSES, 9 * i, 99 - 9 * i, 50 });

    g_checksum_update (sum, record->bytes, sizeof (CstMap));
  }
  g_assert_cmpstr (g_checksum_get_string (sum), ==,
                   "f96b00e75a1954c81598ee2f105f494b8a850be5550f646aa0d74a0b1bfe0400");
}

static void
test_the_slot_plays_no_part (void)
{
  CstMapOptions options = { 7, 6, 2, .farmland = 50 };
  g_autoptr (CstRecord) fresh = generate (options);
  g_autoptr (CstRecord) used = generate (CST_MAP_OPTIONS_DEFAULT);

  used->id.index = 0;
  g_assert_true (cst_map_generate (used, &options, NULL));
  g_assert_true (cst_record_equal (used, fresh));

  g_assert_cmpuint (test_count_problems (&cst_map_domain, used, "campaign-starts"), ==, 1);
  cst_problems_fix (&cst_map_domain, used, CST_SEVERITY_ERROR, NULL);
  assert_no_problem (used, CST_SEVERITY_ERROR);
  g_assert_cmpint (cst_map_find_start (&used->map, 2), ==, cst_map_find_start (&fresh->map, 2));
}

static void
test_amounts (void)
{
  static const CstThing things[] = { CST_THING_FOREST, CST_THING_MOUNTAIN, CST_THING_FIELD };
  g_autoptr (CstRecord) none = generate ((CstMapOptions){ 3, 10 });
  g_autoptr (CstRecord) half =
    generate ((CstMapOptions){ 3, 10, .forest = 50, .mountains = 50, .farmland = 50 });
  g_autoptr (CstRecord) most =
    generate ((CstMapOptions){ 3, 10, .forest = 100, .mountains = 100, .farmland = 100 });

  g_assert_cmpuint (count_cells (none, CST_THING_FOREST), ==, 0);
  g_assert_cmpuint (count_cells (none, CST_THING_MOUNTAIN), ==, 0);
  for (guint i = 0; i < G_N_ELEMENTS (things); i++) {
    g_assert_cmpuint (count_cells (none, things[i]), <, count_cells (half, things[i]));
    g_assert_cmpuint (count_cells (half, things[i]), <, count_cells (most, things[i]));
  }
}

static void
test_impossible_options (void)
{
  const CstMapOptions impossible[] = {
    { 1, 1 }, { 1, 17 }, { 1, 3, 4 }, { 1, 8, 1 }, { 1, 8, 6 }, { 1, 8, .forest = 101 },
  };
  g_autoptr (CstRecord) record = make_island ();
  g_autoptr (CstRecord) before = cst_record_copy (record);

  for (guint i = 0; i < G_N_ELEMENTS (impossible); i++) {
    g_assert_false (cst_map_generate (record, &impossible[i], NULL));
    g_assert_false (cst_map_populate (record, &impossible[i], NULL));
  }
  g_assert_false (cst_map_populate (record, &CST_MAP_OPTIONS_DEFAULT, NULL));
  g_assert_true (cst_record_equal (record, before));
}

static void
assert_populates (CstRecord *record, CstMapOptions options)
{
  g_autoptr (CstRecord) before = cst_record_copy (record);
  g_autoptr (GError) error = NULL;

  cst_map_populate (record, &options, &error);
  g_assert_no_error (error);
  assert_no_problem (record, CST_SEVERITY_ERROR);
  assert_sound (record);
  g_assert_cmphex (cst_map_get_counties (&record->map), ==, CST_VALUES (1, options.counties));
  g_assert_cmpmem (record->map.visible, CST_LATTICE_CELLS, before->map.visible, CST_LATTICE_CELLS);
  for (int cell = 0; cell < CST_MAP_CELLS; cell++)
    g_assert_cmpint (!record->map.county[cell], ==, !before->map.county[cell]);
}

static void
test_populate_a_drawn_coast (void)
{
  g_autoptr (CstRecord) record = test_record ("map:24");

  PAINT (record, "rect grass 0,5 40,25");
  PAINT (record, "rect grass 25,5 45,55");
  PAINT (record, "rect grass 55,55 60,60");
  assert_populates (record, (CstMapOptions){ 1, 9, 3, .forest = 50, .farmland = 50 });
  assert_fair (record, 3);
  assert_county (record, 57, 57, CST_COUNTY_OUTSIDE);
}

static void
test_populate_retail_coasts (void)
{
  if (!test_need_game ())
    return;

  for (guint slot = 0; slot < CST_FIRST_FREE_SLOT; slot++) {
    g_autoptr (CstRecord) record = read_retail_map (slot);
    CstMapOptions options = CST_MAP_OPTIONS_DEFAULT;

    options.counties = 7;
    if (cst_record_is_unused (record))
      continue;
    g_test_message ("Slot %u", slot);
    assert_populates (record, options);
    assert_fair (record, CST_MAX_STARTS);
  }
}

/* A wide bar, which lies along the screen and so across the map's own axes. */
static void
test_trace_a_picture (void)
{
  g_autoptr (CstRecord) black = test_record ("map:24");
  g_autoptr (CstRecord) white = test_record ("map:24");
  guint8 pixels[40][40][4];

  memset (pixels, 0xFF, sizeof pixels);
  g_assert_false (cst_map_trace_coast (black, pixels[0][0], 40, 40, sizeof pixels[0], NULL));
  for (int i = 0; i < 30 * 10; i++)
    memset (pixels[15 + i / 30][5 + i % 30], 0, 3);
  g_assert_true (cst_map_trace_coast (black, pixels[0][0], 40, 40, sizeof pixels[0], NULL));
  assert_sound (black);
  assert_thing (black, 50, 13, GRASS);
  assert_thing (black, 13, 50, GRASS);
  assert_thing (black, 13, 13, SEA);

  for (int i = 0; i < 40 * 40 * 3; i++)
    pixels[i / 120][i / 3 % 40][i % 3] ^= 0xFF;
  g_assert_true (cst_map_trace_coast (white, pixels[0][0], 40, 40, sizeof pixels[0], NULL));
  g_assert_true (cst_record_equal (black, white));
}

/* Three towns on one road, with 6 and then 8 cells between their gates. */
static void
test_balance_of_a_drawn_map (void)
{
  g_autoptr (CstRecord) record = make_island ();
  CstBalance balance;

  PAINT (record, "rect county:3 30,10 39,29");
  PAINT (record, "town 14,12 22,12 32,12");
  PAINT (record, "castle 14,20 22,20 32,20");
  PAINT (record, "road 16,12 31,12");
  for (int start = 1; start <= 2; start++)
    PAINT (record, "start:%d %d,12", start, 5 + 10 * start);
  assert_fair (record, 2);

  PAINT (record, "field 12,25");
  cst_balance_measure (&balance, &record->map);
  g_assert_false (balance.fair);

  PAINT (record, "grass 12,25");
  PAINT (record, "start:3 35,12");
  cst_balance_measure (&balance, &record->map);
  g_assert_cmpuint (balance.rows[0].distance, ==, 6);
  g_assert_cmpuint (balance.rows[2].distance, ==, 8);
  g_assert_cmpuint (balance.rows[2].rival, ==, 2);
  g_assert_cmpuint (balance.spread, ==, 34);
  g_assert_false (balance.fair);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/generator/across-the-options", test_across_the_options);
  g_test_add_func ("/generator/same-bytes-everywhere", test_same_bytes_everywhere);
  g_test_add_func ("/generator/the-slot-plays-no-part", test_the_slot_plays_no_part);
  g_test_add_func ("/generator/amounts", test_amounts);
  g_test_add_func ("/generator/impossible-options", test_impossible_options);
  g_test_add_func ("/generator/populate-a-drawn-coast", test_populate_a_drawn_coast);
  g_test_add_func ("/generator/populate-retail-coasts", test_populate_retail_coasts);
  g_test_add_func ("/generator/trace-a-picture", test_trace_a_picture);
  g_test_add_func ("/generator/balance-of-a-drawn-map", test_balance_of_a_drawn_map);
  return g_test_run ();
}
