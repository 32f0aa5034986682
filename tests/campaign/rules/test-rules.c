/* Each rule of a campaign map, on a sound map that is broken in just that way. */
#include "campaign/fixtures.h"

#define FIXED TRUE
#define STAYS FALSE

typedef struct {
  const char *rule;
  const char *strokes; /* with a semicolon between them */
  gboolean fixable;
  CstPoint at;
  const char *companions; /* the other rules that cannot help firing too */
  void (*prepare) (CstRecord *record);
} Fault;

static void
paint_all (CstRecord *record, const char *strokes)
{
  g_auto (GStrv) list = g_strsplit (strokes, "; ", -1);

  for (char **stroke = list; *stroke; stroke++)
    PAINT (record, "%s", *stroke);
}

/* Towns at 12,12 and 26,12, with a road between them. */
static CstRecord *
make_sound_map (void)
{
  CstRecord *record = make_island ();

  paint_all (record, "town 12,12 26,12; castle 12,16 26,16; road 14,12 25,12; "
                     "village 11,28 13,28 15,28 17,28 22,28 24,28 26,28 28,28; "
                     "rect field 12,20 14,21; rect field 24,20 26,21; iron 17,24; "
                     "start:1 12,12; start:2 26,12; route:1 12,12 26,12");
  return record;
}

static void
move_to_campaign (CstRecord *record)
{
  record->id.index = 12;
}

static void
lengthen_title (CstRecord *record)
{
  g_assert_true (cst_name_set (&record->map.title, "Twelve Chars", NULL));
}

static void
merge_counties (CstRecord *record)
{
  g_assert_true (cst_map_merge_county (&record->map, 2, 1, NULL));
}

/* The only way east winds through a forest, a hundred and sixty steps long. */
static void
plant_maze (CstRecord *record)
{
  paint_all (record, "rect county:2 30,10 60,29; town 58,12; rect forest 30,10 56,29");
  for (int x = 31; x < 55; x += 4)
    PAINT (record, "road %d,12 %d,12 %d,28 %d,28 %d,12 %d,12", x - 6 < 26 ? 25 : x, x, x, x + 2,
           x + 2, x + 4);
  PAINT (record, "road 55,12 57,12");
}

/* clang-format off */
static const Fault faults[] = {
  { "county-id", "county=17 10,20", FIXED, { 10, 20 }, "pictures" },
  { "sea", "flags=4 15,25", FIXED, { 15, 25 }, "pictures" },
  { "sea", "bank=8 3,3", FIXED, { 3, 3 }, "pictures" },
  { "unknown-site", "quarry 16,15; frame=10 16,15", FIXED, { 16, 15 } },
  { "tile", "frame=140 15,25", FIXED, { 15, 25 }, "pictures" },
  { "tile", "bank=16 15,25", FIXED, { 15, 25 }, "pictures" },
  { "corner", "county:1 0,0 10,10; field 0,0", FIXED, { 0, 0 }, "map-edge" },
  { "county-gap", "fill county:3 25,25", FIXED, { 26, 12 } },
  { "county-count", "", STAYS, { -1, -1 }, NULL, merge_counties },
  { "county-size", "county:3 30,10 30,29", STAYS, { 30, 20 } },
  { "neighbours", "sea 20,10 20,29", STAYS, { 26, 12 }, "unreachable" },
  { "county-pieces", "county:1 5,5", STAYS, { 5, 5 } },
  { "outside", "county:32 5,5; flags=32 5,5", FIXED, { 5, 5 }, "pictures" },
  { "mountains", "mountain 15,16; flags=0 16,17; bank=0 16,17; frame=6 16,17; part=0 16,17",
    FIXED, { 15, 16 } },
  { "town", "erase 26,12", FIXED, { 25, 20 } },
  { "town", "part=0 27,13; frame=0 27,13", FIXED, { 27, 13 } },
  { "town-edge", "rect county:1 11,0 14,9; town 12,0; road 14,12 14,2 13,2", FIXED, { 12, 0 },
    "map-edge" },
  { "castle", "flags=0 12,17", FIXED, { 13, 17 } },
  { "castle", "flags=128 15,25", FIXED, { 15, 25 } },
  { "roads", "grass 18,12", FIXED, { 26, 12 } },
  { "unreachable", "forest 18,10 18,29", FIXED, { 26, 12 }, "roads" },
  { "town-road", "grass 23,12 25,12", FIXED, { 26, 12 }, "roads" },
  { "villages", "erase 11,28", FIXED, { 12, 12 } },
  { "villages", "flags=16 18,29", FIXED, { 18, 29 } },
  { "quarry-order", "quarry 17,26", FIXED, { 17, 26 } },
  { "industry-repeat", "quarry 16,15; frame=30 16,15", FIXED, { 16, 15 } },
  { "many-fields", "rect field 11,23 15,25", FIXED, { 15, 25 } },
  { "few-fields", "grass 12,20", FIXED, { 12, 12 } },
  { "no-industry", "erase 17,24", FIXED, { -1, -1 } },
  { "map-edge", "rect county:1 0,20 9,22", FIXED, { 0, 22 } },
  { "smithy", "rect forest 11,19 15,22; rect field 12,20 14,21", FIXED, { 12, 12 } },
  { "long-march", "", STAYS, { 12, 12 }, NULL, plant_maze },
  { "route-number", "marker=7 13,13", FIXED, { 13, 13 } },
  { "no-route", "route:0 26,12", FIXED, { 26, 12 } },
  { "idle-route", "route:3 26,12", FIXED, { 26, 12 } },
  { "starts", "start:0 26,12", FIXED, { -1, -1 } },
  { "starts", "marker=1 27,16", FIXED, { 27, 16 } },
  { "starts", "marker=3 27,16", FIXED, { 27, 16 } },
  { "starts", "marker=6 27,16", FIXED, { 27, 16 } },
  { "starts", "marker=3 13,17", FIXED, { 13, 17 } },
  { "campaign-starts", "", STAYS, { -1, -1 }, NULL, move_to_campaign },
  { "long-name", "", STAYS, { -1, -1 }, NULL, lengthen_title },
  { "pictures", "frame=0 18,12", FIXED, { 18, 12 } },
};
/* clang-format on */

static void
test_sound_map (void)
{
  g_autoptr (CstRecord) record = make_sound_map ();
  g_autoptr (CstRecord) fixed = cst_record_copy (record);

  assert_no_problem (record, CST_SEVERITY_WARNING);
  cst_problems_fix (&cst_map_domain, fixed, CST_SEVERITY_WARNING, NULL);
  g_assert_true (cst_record_equal (fixed, record));
}

static void
test_fault (gconstpointer data)
{
  const Fault *fault = data;
  g_autoptr (CstRecord) record = make_sound_map ();
  g_autoptr (GPtrArray) problems = NULL;
  guint n_found = 0;

  paint_all (record, fault->strokes);
  if (fault->prepare)
    fault->prepare (record);

  problems = cst_problems_find (&cst_map_domain, record);
  for (guint i = 0; i < problems->len; i++) {
    const CstProblem *problem = g_ptr_array_index (problems, i);

    if (g_strcmp0 (problem->rule->id, fault->companions) == 0)
      continue;
    g_assert_cmpstr (problem->rule->id, ==, fault->rule);
    g_assert_cmpint (problem->at.x, ==, fault->at.x);
    g_assert_cmpint (problem->at.y, ==, fault->at.y);
    g_assert_cmpint (problem->fixable, ==, fault->fixable);
    n_found++;
  }
  g_assert_cmpuint (n_found, ==, 1);

  cst_problems_fix (&cst_map_domain, record, CST_SEVERITY_WARNING,
                    (const char *[]){ fault->rule, NULL });
  g_assert_cmpuint (test_count_problems (&cst_map_domain, record, fault->rule), ==,
                    !fault->fixable);
  if (fault->fixable)
    assert_no_problem (record, CST_SEVERITY_ERROR);
}

static void
test_every_rule_has_a_fault (void)
{
  for (const CstRule *rule = cst_map_domain.rules; rule->id; rule++) {
    guint i = 0;

    while (i < G_N_ELEMENTS (faults) && !g_str_equal (faults[i].rule, rule->id))
      i++;
    if (i == G_N_ELEMENTS (faults))
      g_error ("Nothing tests the rule “%s”", rule->id);
  }
}

/* The page has a row "| `id` | severity | ..." for each rule, and no other. */
static void
test_manual_is_in_step (void)
{
  const CstDomain *domains[] = { &cst_map_domain, &cst_live_domain };
  g_autoptr (GBytes) page =
    test_read (g_test_get_dir (G_TEST_DIST), "../docs/reference/map-problems.md");
  g_auto (GStrv) rows = g_strsplit (g_bytes_get_data (page, NULL), "\n| `", -1);
  guint n_rules = 0;

  for (guint i = 0; i < G_N_ELEMENTS (domains); i++) {
    for (const CstRule *rule = domains[i]->rules; rule->id; rule++, n_rules++) {
      g_autofree char *start =
        g_strdup_printf ("%s` | %s | ", rule->id, cst_severity_name (rule->severity));
      char **row = rows;

      while (*row && !g_str_has_prefix (*row, start))
        row++;
      if (!*row)
        g_error ("The page has no row that starts with “%s”", start);
      g_assert_cmpint (strstr (*row, "| — |") == NULL, ==, rule->fix != NULL);
    }
  }
  g_assert_cmpuint (g_strv_length (rows) - 1, ==, n_rules);
}

static void
test_retail_maps_have_no_error (void)
{
  guint n_used = 0;

  if (!test_need_game ())
    return;

  for (guint slot = 0; slot < CST_FIRST_FREE_SLOT; slot++) {
    g_autoptr (CstRecord) record = read_retail_map (slot);
    g_autoptr (CstRecord) fixed = cst_record_copy (record);

    n_used += !cst_record_is_unused (record);
    assert_no_problem (record, CST_SEVERITY_ERROR);
    cst_problems_fix (&cst_map_domain, fixed, CST_SEVERITY_ERROR, NULL);
    g_assert_true (cst_record_equal (fixed, record));

    cst_problems_fix (&cst_map_domain, fixed, CST_SEVERITY_WARNING, NULL);
    assert_no_problem (fixed, CST_SEVERITY_ERROR);
    g_assert_cmpmem (fixed->map.county, CST_MAP_CELLS, record->map.county, CST_MAP_CELLS);
  }
  g_assert_cmpuint (n_used, >=, 16);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/rules/sound-map", test_sound_map);
  for (guint i = 0; i < G_N_ELEMENTS (faults); i++) {
    g_autofree char *path = g_strdup_printf ("/rules/fault/%u-%s", i, faults[i].rule);

    g_test_add_data_func (path, &faults[i], test_fault);
  }
  g_test_add_func ("/rules/every-rule-has-a-fault", test_every_rule_has_a_fault);
  g_test_add_func ("/rules/manual-is-in-step", test_manual_is_in_step);
  g_test_add_func ("/rules/retail-maps-have-no-error", test_retail_maps_have_no_error);
  return g_test_run ();
}
