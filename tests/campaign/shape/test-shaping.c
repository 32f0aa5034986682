/* Splitting a county, evening the starts, and populating drawn counties. */
#include "campaign/fixtures.h"
#include "campaign/generate/generator.h"
#include "campaign/generate/populate.h"
#include "campaign/model/balance.h"
#include "campaign/shape/even.h"
#include "campaign/shape/split.h"

static CstRecord *
generate (guint seed, int counties)
{
  CstRecord *record = test_record ("map:24");
  CstMapOptions options = CST_MAP_OPTIONS_DEFAULT;

  options.seed = seed;
  options.counties = counties;
  options.land = seed % CST_N_LANDS;
  g_assert_true (cst_map_generate (record, &options, NULL));
  return record;
}

static gboolean
is_fair (const CstRecord *record)
{
  CstBalance balance;

  cst_balance_measure (&balance, &record->map);
  return balance.fair;
}

static guint
count_cells (const CstRecord *record, guint8 id)
{
  guint count = 0;

  CST_FOR_COUNTY_CELLS (cell, &record->map, id)
    count++;
  return count;
}

/* Returns whether it could be split. */
static gboolean
try_halving (const CstRecord *record, guint8 id)
{
  g_autoptr (CstRecord) split = cst_record_copy (record);
  guint8 heir = cst_map_split_county (split, id, NULL, 0, NULL);
  CstMapObject before, after;

  if (!heir) {
    g_assert_true (cst_record_equal (split, record));
    return FALSE;
  }

  assert_no_problem (split, CST_SEVERITY_ERROR);
  g_assert_cmpint (heir, ==, cst_county_first_free (cst_map_get_counties (&record->map)));
  for (int cell = 0; cell < CST_MAP_CELLS; cell++)
    g_assert_cmpint (split->map.county[cell] == heir ? id : split->map.county[cell], ==,
                     record->map.county[cell]);
  g_assert_cmpuint (count_cells (split, heir) * 4, >, count_cells (record, id));
  g_assert_cmpuint (count_cells (split, id) * 4, >, count_cells (record, id));

  g_assert_true (cst_map_find_object (&record->map, id, CST_THING_TOWN, &before));
  g_assert_true (cst_map_find_object (&split->map, id, CST_THING_TOWN, &after));
  g_assert_cmpint (cst_map_get_start (&split->map, id), ==, cst_map_get_start (&record->map, id));
  g_assert_cmpint (cst_map_get_start (&split->map, heir), ==, 0);
  g_assert_cmpuint (cst_map_get_routes (&split->map, heir), !=, 0);
  g_assert_cmpstr (split->map.names[id].text, ==, record->map.names[id].text);
  return TRUE;
}

static void
test_halving (void)
{
  for (guint seed = 0; seed < 3; seed++) {
    g_autoptr (CstRecord) record = generate (seed, 8);

    for (guint8 id = 1; id <= 8; id++)
      g_assert_true (try_halving (record, id));
  }
}

static void
test_halving_retail_counties (void)
{
  if (!test_need_game ())
    return;

  for (guint slot = 0; slot < (g_test_slow () ? CST_FIRST_FREE_SLOT : 2); slot++) {
    g_autoptr (CstRecord) record = read_retail_map (slot);

    for (guint8 id = 1; id < CST_MAX_COUNTIES && !count_cells (record, CST_MAX_COUNTIES); id++) {
      g_test_message ("Slot %u, county %u, %u cells", slot, id, count_cells (record, id));
      g_assert_true (try_halving (record, id) || count_cells (record, id) < 60);
    }
  }
}

static void
test_splitting_along_a_line (void)
{
  g_autoptr (CstRecord) record = make_island ();
  g_autoptr (CstRecord) before = NULL;
  g_autoptr (GError) error = NULL;

  cst_problems_fix (&cst_map_domain, record, CST_SEVERITY_WARNING, NULL);
  before = cst_record_copy (record);
  g_assert_cmpint (
    cst_map_split_county (record, 1, (CstPoint[]){ { 40, 0 }, { 40, 9 } }, 2, &error), ==, 0);
  g_assert_error (error, CST_ERROR, CST_ERROR_REFUSED);
  g_assert_cmpint (
    cst_map_split_county (record, 1, (CstPoint[]){ { 10, 13 }, { 13, 10 } }, 2, NULL), ==, 0);
  g_assert_true (cst_record_equal (record, before));

  /* It stops short at both ends. */
  g_assert_cmpint (
    cst_map_split_county (record, 1, (CstPoint[]){ { 13, 24 }, { 16, 24 } }, 2, NULL), ==, 3);
  assert_sound (record);
  assert_no_problem (record, CST_SEVERITY_WARNING);
  for (int x = 10; x < 20; x++) {
    assert_county (record, x, 22, 1);
    assert_county (record, x, 26, 3);
  }
}

static void
test_no_seventeenth_county (void)
{
  g_autoptr (CstRecord) record = generate (1, CST_MAX_COUNTIES);

  g_assert_false (try_halving (record, 1));
}

static void
assert_evens (const CstRecord *record)
{
  g_autoptr (CstRecord) even = cst_record_copy (record);
  g_autoptr (CstRecord) again = NULL;

  g_assert_true (cst_map_even_starts (even, NULL));
  g_assert_true (is_fair (even));
  assert_no_problem (even, CST_SEVERITY_ERROR);
  g_assert_cmpmem (even->map.county, CST_MAP_CELLS, record->map.county, CST_MAP_CELLS);

  again = cst_record_copy (even);
  g_assert_true (cst_map_even_starts (again, NULL));
  g_assert_true (cst_record_equal (again, even));
}

static void
test_evening (void)
{
  for (guint seed = 0; seed < 4; seed++) {
    g_autoptr (CstRecord) record = generate (seed, 12);

    for (guint8 id = 1; id <= CST_MAX_STARTS; id++)
      g_assert_true (cst_map_set_start (&record->map, id, id, NULL));
    g_assert_false (is_fair (record));
    assert_evens (record);
  }
}

static void
test_evening_retail_maps (void)
{
  if (!test_need_game ())
    return;

  for (guint slot = 0; slot < (g_test_slow () ? CST_FIRST_FREE_SLOT : 2); slot++) {
    g_autoptr (CstRecord) record = read_retail_map (slot);
    g_autoptr (CstRecord) even = cst_record_copy (record);
    gboolean done = cst_map_even_starts (even, NULL);

    g_test_message ("Slot %u: %s", slot, done ? "evened" : "refused");
    if (done || slot == 0)
      assert_evens (record);
    else
      g_assert_true (cst_record_equal (even, record));
  }
}

static void
test_balance_names_the_cause (void)
{
  g_autoptr (CstRecord) record = generate (1, 6);
  g_autofree char *verdict = NULL;
  CstMapObject mine;
  CstBalance balance;

  g_assert_true (cst_map_find_object (&record->map, cst_map_find_start (&record->map, 1),
                                      CST_THING_IRON, &mine));
  cst_map_set_cell (&record->map, cst_map_object_origin (&mine), CST_THING_FIELD, mine.county);
  cst_balance_measure (&balance, &record->map);
  verdict = cst_balance_describe (&balance);
  g_assert_nonnull (strstr (verdict, "fields range from"));
  g_assert_nonnull (strstr (verdict, "industries range from 1 to 2"));
  g_assert_null (strstr (verdict, "Distances"));
}

/* Nine counties, with a little of everything that a user might place. */
static CstRecord *
draw_realm (void)
{
  CstRecord *record = test_record ("map:24");

  for (int i = 0; i < 9; i++)
    PAINT (record, "rect county:%d %d,%d %d,%d", i + 1, 8 + i % 3 * 16, 8 + i / 3 * 16,
           23 + i % 3 * 16, 23 + i / 3 * 16);
  PAINT (record, "range 10,24 40,24");
  PAINT (record, "rect woods 42,30 54,38");
  PAINT (record, "rect field 12,44 16,46");
  PAINT (record, "road 26,30 36,30");
  PAINT (record, "town 12,12 30,34");
  PAINT (record, "castle 18,12");
  PAINT (record, "quarry 14,20");
  PAINT (record, "village 50,50");
  PAINT (record, "start:3 12,12");
  g_assert_true (cst_name_set (&record->map.title, "Mine", NULL));
  g_assert_true (cst_name_set (&record->map.names[5], "Middle", NULL));
  return record;
}

static CstRecord *
populate (const CstRecord *drawn, guint seed, int players)
{
  CstRecord *record = cst_record_copy (drawn);
  CstMapOptions options = CST_MAP_OPTIONS_DEFAULT;

  options.seed = seed;
  options.players = players;
  g_assert_true (cst_map_populate_counties (record, &options, NULL));
  g_assert_cmpmem (record->map.county, CST_MAP_CELLS, drawn->map.county, CST_MAP_CELLS);
  assert_sound (record);
  return record;
}

static void
test_populate_keeps_what_was_drawn (void)
{
  g_autoptr (CstRecord) drawn = draw_realm ();

  for (guint seed = 0; seed < 6; seed++) {
    g_autoptr (CstRecord) record = populate (drawn, seed, seed % 2 ? 4 : 0);
    g_autoptr (CstRecord) twin = populate (drawn, seed, seed % 2 ? 4 : 0);

    g_assert_true (cst_record_equal (record, twin));
    assert_no_problem (record, CST_SEVERITY_WARNING);
    g_assert_true (is_fair (record));
    g_assert_cmpint (cst_map_get_start (&record->map, 1), ==, 3);
    g_assert_cmpint (cst_map_find_start (&record->map, 5) != 0, ==, seed % 2 == 0);
    g_assert_cmpmem (record->map.names, sizeof record->map.names, drawn->map.names,
                     sizeof drawn->map.names);
    assert_name (&record->map.title, "Mine");
    for (int cell = 0; cell < CST_MAP_CELLS; cell++)
      if (cst_map_thing (&drawn->map, cst_map_point (cell)) != CST_THING_GRASS)
        g_assert_cmpint (cst_map_thing (&record->map, cst_map_point (cell)), ==,
                         cst_map_thing (&drawn->map, cst_map_point (cell)));
  }
}

static void
test_populate_cuts_through_only_if_it_must (void)
{
  g_autoptr (CstRecord) drawn = make_island ();
  g_autoptr (CstRecord) record = NULL;
  guint n_felled = 0;

  PAINT (drawn, "forest 19,10 19,29");
  record = populate (drawn, 1, 0);
  assert_no_problem (record, CST_SEVERITY_ERROR);
  for (int y = 10; y <= 29; y++)
    n_felled += cst_map_thing (&record->map, AT (19, y)) != CST_THING_FOREST;
  g_assert_cmpuint (n_felled, ==, 1);
}

static void
test_populate_what_cannot_be_played (void)
{
  g_autoptr (CstRecord) drawn = make_island ();
  g_autoptr (CstRecord) record = NULL;

  PAINT (drawn, "rect county:3 40,40 49,49");
  PAINT (drawn, "county:4 30,10");
  record = populate (drawn, 1, 0);
  g_assert_cmpuint (test_count_problems (&cst_map_domain, record, "town"), ==, 0);
  g_assert_cmpuint (test_count_problems (&cst_map_domain, record, "county-size"), ==, 1);

  PAINT (drawn, "rect county:1 0,0 63,63");
  g_assert_false (cst_map_populate_counties (drawn, &CST_MAP_OPTIONS_DEFAULT, NULL));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/split/halving", test_halving);
  g_test_add_func ("/split/halving-retail-counties", test_halving_retail_counties);
  g_test_add_func ("/split/along-a-line", test_splitting_along_a_line);
  g_test_add_func ("/split/no-seventeenth-county", test_no_seventeenth_county);
  g_test_add_func ("/even/generated-maps", test_evening);
  g_test_add_func ("/even/retail-maps", test_evening_retail_maps);
  g_test_add_func ("/even/balance-names-the-cause", test_balance_names_the_cause);
  g_test_add_func ("/populate/keeps-what-was-drawn", test_populate_keeps_what_was_drawn);
  g_test_add_func ("/populate/cuts-through-only-if-it-must",
                   test_populate_cuts_through_only_if_it_must);
  g_test_add_func ("/populate/what-cannot-be-played", test_populate_what_cannot_be_played);
  return g_test_run ();
}
