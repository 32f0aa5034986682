/* Ranges and woods, keeping to the land, fields that make way, and slivers. */
#include "campaign/fixtures.h"

static guint
count_things (const CstRecord *record, CstThing thing)
{
  guint count = 0;

  for (int cell = 0; cell < CST_MAP_CELLS; cell++)
    count += cst_map_thing (&record->map, cst_map_point (cell)) == thing;
  return count;
}

static CstRecord *
make_plain (void)
{
  CstRecord *record = test_record ("map:24");

  PAINT (record, "rect county:1 4,4 59,59");
  return record;
}

static void
test_range (void)
{
  g_autoptr (CstRecord) record = make_plain ();
  g_autoptr (CstRecord) once = NULL;
  guint n_covered = 0;

  PAINT (record, "road 30,10 30,30");
  PAINT (record, "town 40,19");
  PAINT (record, "range 0,20 63,20");
  assert_sound (record);
  g_assert_cmpuint (count_things (record, CST_THING_ROAD), ==, 21);
  g_assert_cmpuint (count_things (record, CST_THING_TOWN), ==, 4);
  g_assert_cmpuint (count_things (record, CST_THING_SEA), ==, CST_MAP_CELLS - 56 * 56);
  g_assert_cmpuint (count_things (record, CST_THING_LARGE_MOUNTAIN), >, 0);
  for (int cell = 0; cell < CST_MAP_CELLS; cell++) {
    if (cst_thing_is_mountain (cst_map_thing (&record->map, cst_map_point (cell)))) {
      g_assert_cmpint (ABS (cst_map_point (cell).y - 20), <=, 2);
      n_covered += cst_map_point (cell).y == 20;
    }
  }
  g_assert_cmpuint (n_covered, >=, 50);

  once = cst_record_copy (record);
  PAINT (record, "range 0,20 63,20");
  g_assert_true (cst_record_equal (record, once));
}

static void
test_woods (void)
{
  g_autoptr (CstRecord) record = make_plain ();

  PAINT (record, "rect field 10,10 12,12");
  PAINT (record, "rect woods 0,0 23,23");
  assert_sound (record);
  g_assert_cmpuint (count_things (record, CST_THING_FIELD), ==, 9);
  g_assert_cmpuint (count_things (record, CST_THING_FOREST), >, 400 * 4 / 10);
  g_assert_cmpuint (count_things (record, CST_THING_FOREST), <, 400 * 7 / 10);
  assert_thing (record, 3, 3, SEA);

  for (int x = 30; x < 40; x++) {
    PAINT (record, "woods %d,40", x);
    assert_thing (record, x, 40, FOREST);
  }
}

static void
test_mirrored_and_selected (void)
{
  static const char *const brushes[] = { "range", "woods" };
  CstMask selection = make_mask ((CstRect){ 0, 0, 64, 20 });

  for (guint i = 0; i < G_N_ELEMENTS (brushes); i++) {
    g_autoptr (CstRecord) record = make_plain ();
    guint n_changed = 0;

    g_assert_true (try_stroke (
      record, brushes[i], AT (10, 8), AT (20, 40),
      (CstStroke){ .size = 4, .symmetry = CST_SYMMETRY_LEFT_RIGHT, .selection = &selection }));
    for (int cell = 0; cell < CST_MAP_CELLS; cell++) {
      CstPoint at = cst_map_point (cell);
      CstThing thing = cst_map_thing (&record->map, at);

      g_assert_cmpint (thing, ==, cst_map_thing (&record->map, AT (63 - at.x, at.y)));
      g_assert_true (thing <= CST_THING_GRASS || selection.cells[cell]);
      n_changed += thing > CST_THING_GRASS;
    }
    g_assert_cmpuint (n_changed, >, 20);
  }
}

static void
test_land_only (void)
{
  static const char *const brushes[] = { "county:3", "county:32", "forest", "road" };

  for (guint i = 0; i < G_N_ELEMENTS (brushes); i++) {
    g_autoptr (CstRecord) record = make_island ();
    g_autoptr (CstRecord) before = cst_record_copy (record);

    g_assert_true (try_stroke (record, brushes[i], AT (2, 12), AT (15, 12),
                               (CstStroke){ .size = 7, .land_only = TRUE }));
    g_assert_false (cst_record_equal (record, before));
    g_assert_cmpuint (count_things (record, CST_THING_SEA), ==,
                      count_things (before, CST_THING_SEA));
  }
}

static void
test_covered_fields_move (void)
{
  g_autoptr (CstRecord) record = make_island ();
  g_autoptr (GError) error = NULL;

  PAINT (record, "rect field 14,14 16,16");
  PAINT (record, "town 11,11");
  g_assert_true (cst_map_domain.move (record, AT (11, 11), AT (3, 3), NULL));
  assert_thing (record, 14, 14, TOWN);
  g_assert_cmpuint (count_things (record, CST_THING_FIELD), ==, 9);

  PAINT (record, "town 15,15");
  PAINT (record, "quarry 16,14");
  g_assert_cmpuint (count_things (record, CST_THING_FIELD), ==, 9);
  assert_sound (record);

  PAINT (record, "rect field 20,10 29,29");
  g_assert_false (cst_map_domain.move (record, AT (15, 15), AT (8, 0), &error));
  g_assert_nonnull (strstr (error->message, "field"));
}

static void
test_slivers (void)
{
  g_autoptr (CstRecord) record = make_island ();
  g_autoptr (CstRecord) clean = NULL;

  PAINT (record, "rect county:1 40,40 42,42");
  PAINT (record, "county:1 8,20");
  clean = cst_record_copy (record);
  g_assert_cmpuint (test_count_problems (&cst_map_domain, record, "county-pieces"), ==, 0);

  for (int i = 0; i < 7; i++)
    PAINT (record, "county:1 %d,%d %d,%d", 22 + i, 12 + 2 * i, 23 + i, 12 + 2 * i);
  g_assert_cmpuint (test_count_problems (&cst_map_domain, record, "county-pieces"), ==, 7);

  cst_problems_fix (&cst_map_domain, record, CST_SEVERITY_WARNING,
                    (const char *[]){ "county-pieces", NULL });
  g_assert_cmpmem (record->map.county, CST_MAP_CELLS, clean->map.county, CST_MAP_CELLS);
  assert_sound (record);
}

static void
test_land_at_a_corner (void)
{
  g_autoptr (CstRecord) record = make_island ();

  PAINT (record, "rect county:4 45,45 49,49");
  PAINT (record, "rect county:5 50,50 56,56");
  PAINT (record, "county:5 49,49");
  PAINT (record, "county:5 46,46");
  g_assert_cmpuint (test_count_problems (&cst_map_domain, record, "county-pieces"), ==, 1);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/landscaping/range", test_range);
  g_test_add_func ("/landscaping/land-at-a-corner", test_land_at_a_corner);
  g_test_add_func ("/landscaping/woods", test_woods);
  g_test_add_func ("/landscaping/mirrored-and-selected", test_mirrored_and_selected);
  g_test_add_func ("/landscaping/land-only", test_land_only);
  g_test_add_func ("/landscaping/covered-fields-move", test_covered_fields_move);
  g_test_add_func ("/landscaping/slivers", test_slivers);
  return g_test_run ();
}
