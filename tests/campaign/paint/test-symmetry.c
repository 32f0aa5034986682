#include "campaign/fixtures.h"

static void
mirror (CstRecord *record, CstSymmetry symmetry, const char *brush, CstPoint from, CstPoint to)
{
  CstStroke stroke = { .shape = CST_SHAPE_RECT, .symmetry = symmetry };

  g_assert_true (try_stroke (record, brush, from, to, stroke));
  assert_sound (record);
}

static void
test_partners_have_their_own_ids_and_objects (void)
{
  g_autoptr (CstRecord) record = test_record ("map:24");
  const CstSymmetry four = CST_SYMMETRY_FOUR_FOLD;

  mirror (record, four, "county:1", AT (10, 10), AT (20, 20));
  mirror (record, four, "county:5", AT (21, 10), AT (28, 15));
  mirror (record, four, "county:1", AT (2, 2), AT (9, 30));
  mirror (record, four, "town", AT (12, 12), AT (12, 12));
  mirror (record, four, "town", AT (13, 13), AT (13, 13));
  mirror (record, four, "castle", AT (16, 16), AT (16, 16));
  mirror (record, four, "start:1", AT (16, 16), AT (16, 16));
  mirror (record, four, "route:2", AT (16, 16), AT (16, 16));

  g_assert_cmphex (cst_map_get_counties (&record->map), ==, 0x1FE);
  assert_county (record, 60, 60, 3);
  assert_thing (record, 49, 49, TOWN);
  for (guint8 id = 1; id <= 4; id++) {
    g_assert_cmpuint (cst_map_count_objects (&record->map, id, CST_THING_TOWN), ==, 1);
    g_assert_cmpint (cst_map_get_start (&record->map, id), ==, id);
    g_assert_cmphex (cst_map_get_routes (&record->map, id), ==, 1 << 2);
  }
}

static void
test_partners_meet_at_the_axis (void)
{
  g_autoptr (CstRecord) record = test_record ("map:24");

  mirror (record, CST_SYMMETRY_LEFT_RIGHT, "county:1", AT (10, 10), AT (36, 20));
  assert_county (record, 31, 15, 1);
  assert_county (record, 32, 15, 2);

  /* The partner can be painted with too. */
  mirror (record, CST_SYMMETRY_LEFT_RIGHT, "county:2", AT (40, 21), AT (45, 25));
  assert_county (record, 20, 22, 1);
}

static void
test_central_county_is_its_own_partner (void)
{
  g_autoptr (CstRecord) record = test_record ("map:24");

  mirror (record, CST_SYMMETRY_FOUR_FOLD, "county:1", AT (25, 25), AT (39, 38));
  mirror (record, CST_SYMMETRY_FOUR_FOLD, "town", AT (26, 26), AT (26, 26));
  mirror (record, CST_SYMMETRY_FOUR_FOLD, "village", AT (29, 26), AT (29, 26));
  mirror (record, CST_SYMMETRY_FOUR_FOLD, "mountain", AT (31, 30), AT (31, 30));
  g_assert_cmphex (cst_map_get_counties (&record->map), ==, 1 << 1);
  assert_thing (record, 26, 26, TOWN);
  g_assert_cmpuint (cst_map_count_objects (&record->map, 1, CST_THING_VILLAGE), ==, 4);
}

static void
test_left_and_right_as_on_screen (void)
{
  g_autoptr (CstRecord) record = test_record ("map:24");
  CstStroke stroke = { .symmetry = CST_SYMMETRY_LEFT_RIGHT, .isometric = TRUE };

  g_assert_true (try_stroke (record, "forest", AT (5, 20), AT (9, 20), stroke));
  assert_thing (record, 20, 5, FOREST);
  assert_county (record, 20, 5, 2);
}

static void
test_blocked_image_refuses_the_object (void)
{
  g_autoptr (CstRecord) record = make_island ();
  CstStroke stroke = { .symmetry = CST_SYMMETRY_TWO_FOLD };

  g_assert_false (try_stroke (record, "town", AT (12, 12), AT (12, 12), stroke));
  assert_thing (record, 12, 12, GRASS);
}

/* Whatever is painted, the two halves must match, county for partner. */
static void
test_random_strokes_stay_symmetric (void)
{
  const char *brushes[] = { "county:1", "county:2", "county:3", "grass", "sea", "road", "forest" };
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);

  for (int round = 0; round < 20; round++) {
    g_autoptr (CstRecord) record = test_record ("map:24");
    guint8 partners[G_MAXUINT8 + 1] = { 0 };

    for (int i = 0; i < 12; i++) {
      CstStroke stroke = { .symmetry = CST_SYMMETRY_TWO_FOLD, .size = 5 };

      try_stroke (record, brushes[g_rand_int (rand) % G_N_ELEMENTS (brushes)],
                  cst_map_point (g_rand_int_range (rand, 0, CST_MAP_CELLS)),
                  cst_map_point (g_rand_int_range (rand, 0, CST_MAP_CELLS)), stroke);
    }
    for (int cell = 0; cell < CST_MAP_CELLS; cell++) {
      int image = CST_MAP_CELLS - 1 - cell;
      guint8 *partner = &partners[record->map.county[cell]];

      if (!*partner)
        *partner = record->map.county[image];
      g_assert_cmpint (record->map.county[image], ==, *partner);
      g_assert_cmpint (cst_map_thing (&record->map, cst_map_point (cell)), ==,
                       cst_map_thing (&record->map, cst_map_point (image)));
    }
  }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/symmetry/own-ids-and-objects", test_partners_have_their_own_ids_and_objects);
  g_test_add_func ("/symmetry/partners-meet-at-the-axis", test_partners_meet_at_the_axis);
  g_test_add_func ("/symmetry/central-county", test_central_county_is_its_own_partner);
  g_test_add_func ("/symmetry/left-and-right-as-on-screen", test_left_and_right_as_on_screen);
  g_test_add_func ("/symmetry/blocked-image", test_blocked_image_refuses_the_object);
  g_test_add_func ("/symmetry/random-strokes", test_random_strokes_stay_symmetric);
  return g_test_run ();
}
