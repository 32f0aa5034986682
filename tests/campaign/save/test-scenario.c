#include "campaign/save/games.h"

#define QUICK_MAPS 6
#define SLOW_MAPS 100

static void
assert_scenario_is_sound (const CstRecord *map, guint seed)
{
  CstScenarioOptions options = { seed,
                                 .difficulty = seed % 4,
                                 .castle = seed % 6,
                                 .status = seed % 3,
                                 .weapons = seed / 2 % 4,
                                 .army = seed / 3 % 4 };
  g_autoptr (GError) error = NULL;
  g_autoptr (CstRecord) live = cst_scenario_new (map, &options, &error);
  g_autoptr (GPtrArray) problems = NULL;

  g_assert_no_error (error);
  problems = cst_problems_find (&cst_live_domain, live);
  g_assert_cmpint (first_broken_invariant (live->save), ==, 0);
  g_assert_cmpuint (problems->len, ==, 0);
  g_assert_cmpuint (cst_live_get_slot (live), ==, map->id.index);
}

static void
test_generated_maps (void)
{
  for (guint seed = 0; seed < (g_test_slow () ? SLOW_MAPS : QUICK_MAPS); seed++) {
    g_autoptr (CstRecord) map = test_record ("map:30");
    CstMapOptions options = CST_MAP_OPTIONS_DEFAULT;

    options.seed = seed;
    options.counties = 2 + (int) (seed * 7 % 15);
    options.land = seed % CST_N_LANDS;
    g_assert_true (cst_map_generate (map, &options, NULL));
    assert_scenario_is_sound (map, seed);
  }
}

static void
test_retail_maps (void)
{
  guint n_maps = 0;

  if (!test_need_game ())
    return;

  for (guint slot = 0; slot < CST_FIRST_FREE_SLOT; slot++) {
    g_autoptr (CstRecord) map = read_retail_map (slot);

    if (!cst_record_is_unused (map))
      assert_scenario_is_sound (map, n_maps++);
  }
  g_assert_cmpuint (n_maps, >=, 16);
}

#define assert_same(a, b, offset, size) g_assert_cmpmem ((a) + (offset), size, (b) + (offset), size)

static void
assert_same_county (const guint8 *real, const guint8 *made)
{
  assert_same (real, made, 0x5A, 1);
  assert_same (real, made, 0x5C, 0x90 - 0x5C);
  assert_same (real, made, 0x205, 1);
  assert_same (real, made, 0x21E, 1);
  for (int site = 0; site < 4; site++) {
    assert_same (real, made, 0x295 + 24 * site, 1);
    assert_same (real, made, 0x298 + 24 * site, 4);
  }
}

static void
test_geography (gconstpointer name)
{
  g_autoptr (CstRecord) real = test_need_game () ? read_save (name) : NULL;
  g_autoptr (CstRecord) map = real ? read_retail_map (cst_live_get_slot (real)) : NULL;
  g_autoptr (CstRecord) made =
    map ? cst_scenario_new (map, &CST_SCENARIO_OPTIONS_DEFAULT, NULL) : NULL;

  if (!real)
    return;

  CST_FOR_COUNTIES (id, &real->live) {
    assert_same_county (real->live.counties[id], made->live.counties[id]);
    assert_same (real->live.fields[id], made->live.fields[id], 0, 80);
    cst_live_set_population (&made->live, id, cst_live_get_county (real, id).population);
  }
  for (int cell = 0; cell < CST_MAP_CELLS; cell++) {
    g_assert_cmphex (real->live.cells[cell].flags, ==, made->live.cells[cell].flags);
    g_assert_cmpint (real->live.cells[cell].part, ==, made->live.cells[cell].part);
    g_assert_cmpint (real->live.cells[cell].county, ==, made->live.cells[cell].county);
  }
  for (int band = 1; band <= CST_MAX_BANDS; band++) {
    assert_same (real->live.bands[band], made->live.bands[band], 2, 1);
    assert_same (real->live.bands[band], made->live.bands[band], 5, 1);
    assert_same (real->live.bands[band], made->live.bands[band], 7, 13);
  }
  assert_same (real->live.game, made->live.game, CST_GAME_N_COUNTIES - CST_SAVE_GAME, 8);
  assert_same (real->live.game, made->live.game, CST_GAME_PRICES - CST_SAVE_GAME, 256);
  assert_same (real->live.game, made->live.game, CST_GAME_N_BANDS - CST_SAVE_GAME, 8);
  assert_same (real->live.game, made->live.game, CST_GAME_ROUTES - CST_SAVE_GAME, 102);
  assert_same (real->live.game, made->live.game, CST_GAME_N_STARTS - CST_SAVE_GAME, 12);
}

static void
test_options (void)
{
  g_autoptr (CstRecord) game = make_game ();
  CstScenarioOptions options = { 7, 2, { 0, 5 }, { 0, 0, 4 }, 2, 2500, 4, CST_STATUS_WEAK, 2, 3 };
  g_autoptr (CstRecord) live = cst_scenario_new (game->companion, &options, NULL);
  g_autoptr (CstRecord) again = cst_scenario_new (game->companion, &options, NULL);
  g_autofree char *date = cst_live_dup_date (live);
  g_autofree char *rival = cst_live_dup_realm_name (live, 2);

  g_assert_true (g_bytes_equal (live->save, again->save));
  g_assert_cmpstr (date, ==, "Winter 1268");
  g_assert_cmpstr (rival, ==, "The Bishop");
  g_assert_false (cst_live_has_lord (&live->live, 3));
  g_assert_cmpint (get (live, "county.5.owner"), ==, 1);
  g_assert_cmpint (get (live, "county.5.castle"), ==, 4);
  g_assert_cmpint (get (live, "county.5.population"), ==, 165);
  g_assert_cmpint (get (live, "lord.2.gold"), ==, 2500);
  g_assert_cmpint (get (live, "lord.1.bows"), ==, 50);
  g_assert_cmpint (get (live, "lord.2.bows"), ==, 50 + 2 * 20);
  g_assert_cmpint (cst_live_get_realm (live, 2).men, ==, 300);
  g_assert_cmpint (live->live.counties[5][CST_COUNTY_PASTURES], ==, 4);
}

static void
assert_no_scenario (const CstRecord *map, CstScenarioOptions options, const char *words)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (cst_scenario_new (map, &options, &error));
  g_assert_error (error, CST_ERROR, CST_ERROR_REFUSED);
  g_assert_nonnull (strstr (error->message, words));
}

static void
test_refusals (void)
{
  g_autoptr (CstRecord) game = make_game ();
  g_autoptr (CstRecord) empty = test_record ("map:25");
  g_autoptr (CstRecord) bare = make_island ();

  assert_no_scenario (empty, (CstScenarioOptions){ 0 }, "empty");
  assert_no_scenario (bare, (CstScenarioOptions){ 0 }, "without errors");
  assert_no_scenario (game->companion, (CstScenarioOptions){ .homes = { 0, 9 } }, "from 1 to 8");
  assert_no_scenario (game->companion, (CstScenarioOptions){ .homes = { 0, 2, 2 } }, "their own");
  assert_no_scenario (game->companion, (CstScenarioOptions){ .characters = { 0, 0, 1, 1 } },
                      "same");
}

static void
test_names (void)
{
  static const char *const cases[][2] = {
    { "Château d’If", "chateaud.sav" }, { "ENGLAND.SAV", "england2.sav" },
    { "LastTurn", "lasttur2.sav" },     { "1066", "1066_2.sav" },
    { "../..", "scenario.sav" },
  };
  g_autofree char *folder = test_make_folder ();
  g_autofree char *twin = g_build_filename (folder, "england.sav", NULL);
  g_autofree char *rotated = g_build_filename (folder, "Old_Turn.SAV", NULL);
  g_autoptr (GBytes) bytes = g_bytes_new ("new", 3);
  g_autoptr (GBytes) written = NULL;

  test_write (folder, "England.sav", "old", 3);
  test_write (folder, "1066.sav", "old", 3);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *name = cst_save_suggest_name (folder, cases[i][0]);

    g_assert_cmpstr (name, ==, cases[i][1]);
  }
  g_assert_false (cst_save_write (rotated, bytes, TRUE, NULL));
  g_assert_false (cst_save_write (twin, bytes, FALSE, NULL));
  g_assert_true (cst_save_write (twin, bytes, TRUE, NULL));
  written = test_read (folder, "England.sav");
  g_assert_true (g_bytes_equal (written, bytes));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/scenario/generated-maps", test_generated_maps);
  g_test_add_func ("/scenario/retail-maps", test_retail_maps);
  g_test_add_data_func ("/scenario/geography/england", "england.sav", test_geography);
  g_test_add_data_func ("/scenario/geography/bullseye", "bullseye.sav", test_geography);
  g_test_add_func ("/scenario/options", test_options);
  g_test_add_func ("/scenario/refusals", test_refusals);
  g_test_add_func ("/scenario/names", test_names);
  return g_test_run ();
}
