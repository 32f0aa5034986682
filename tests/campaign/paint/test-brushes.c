#include "campaign/fixtures.h"

static void
test_unused_map_becomes_sea (void)
{
  g_autoptr (CstRecord) record = test_record ("map:30");

  memset (record->map.visible, 0x55, sizeof record->map.visible);
  assert_refused (record, "town 5,5", "sea");
  PAINT (record, "forest 5,5");
  assert_thing (record, 5, 5, FOREST);
  assert_county (record, 5, 5, 1);
  assert_thing (record, 63, 63, SEA);
  g_assert_cmpint (record->map.visible[0], ==, CST_SURROUND_SEA);
  assert_sound (record);
}

static void
test_new_land_joins_a_county (void)
{
  g_autoptr (CstRecord) record = make_island ();

  PAINT (record, "field 12,8 27,8");
  assert_county (record, 19, 8, 1);
  assert_county (record, 20, 8, 2);

  try_stroke (record, "grass", AT (8, 20), AT (11, 20), (CstStroke){ .county = 2 });
  assert_county (record, 9, 20, 2);
  assert_county (record, 10, 20, 1);

  try_stroke (record, "forest", AT (11, 14), AT (8, 14), (CstStroke){ .county = 2 });
  assert_county (record, 8, 14, 1);

  try_stroke (record, "road", AT (31, 20), AT (31, 20), (CstStroke){ .county = 32 });
  assert_county (record, 31, 20, 2);
  assert_sound (record);
}

static void
test_terrain_spares_buildings_and_clears_mountains (void)
{
  g_autoptr (CstRecord) record = make_island ();

  PAINT (record, "town 11,11");
  PAINT (record, "village 14,12");
  PAINT (record, "mountain-large 16,12");
  PAINT (record, "sea 10,12 16,12");
  assert_thing (record, 11, 12, TOWN);
  assert_thing (record, 13, 12, SEA);
  assert_thing (record, 14, 12, VILLAGE);
  assert_thing (record, 16, 12, SEA);
  assert_thing (record, 18, 14, GRASS);
  assert_sound (record);

  PAINT (record, "erase 12,12 14,12");
  assert_thing (record, 11, 11, GRASS);
  assert_thing (record, 13, 12, SEA);
  assert_thing (record, 14, 12, GRASS);
  assert_sound (record);
}

static void
test_county_takes_what_stands_on_it (void)
{
  g_autoptr (CstRecord) record = make_island ();

  PAINT (record, "town 16,11");
  PAINT (record, "mountain 16,14");
  PAINT (record, "forest 18,12");
  PAINT (record, "rect county:2 17,10 19,16");
  assert_county (record, 17, 11, 1);
  assert_county (record, 16, 14, 1);
  assert_county (record, 17, 14, 2);
  assert_county (record, 18, 12, 2);
  assert_thing (record, 18, 12, FOREST);
  assert_sound (record);

  PAINT (record, "rect county:2 16,11 17,12");
  assert_county (record, 17, 11, 2);
  assert_thing (record, 17, 11, TOWN);
}

static void
test_outside_land_holds_only_grass (void)
{
  g_autoptr (CstRecord) record = make_island ();

  PAINT (record, "rect forest 10,10 12,12");
  PAINT (record, "iron 14,14");
  PAINT (record, "rect county:32 8,8 15,15");
  PAINT (record, "road 8,9 15,9");
  assert_thing (record, 11, 11, GRASS);
  assert_thing (record, 10, 9, GRASS);
  assert_county (record, 14, 14, 1);
  assert_refused (record, "mountain 9,9", "inside a county");
  assert_sound (record);
}

static void
test_fill (void)
{
  g_autoptr (CstRecord) record = make_island ();

  PAINT (record, "road 10,20 29,20");
  PAINT (record, "fill forest 12,12");
  assert_thing (record, 19, 19, FOREST);
  assert_thing (record, 20, 19, GRASS);
  assert_thing (record, 12, 21, GRASS);

  PAINT (record, "fill field 12,20");
  assert_thing (record, 29, 20, FIELD);

  PAINT (record, "fill county:3 12,12");
  assert_county (record, 12, 25, 3);
  assert_county (record, 20, 25, 2);
}

static void
test_selection_confines_paint (void)
{
  g_autoptr (CstRecord) record = make_island ();
  CstMask selection = make_mask ((CstRect){ 10, 10, 5, 5 });
  CstStroke stroke = { .shape = CST_SHAPE_RECT, .selection = &selection };

  PAINT (record, "mountain 14,10");
  g_assert_true (try_stroke (record, "field", AT (0, 0), AT (40, 40), stroke));
  assert_thing (record, 14, 14, FIELD);
  assert_thing (record, 15, 14, GRASS);
  assert_thing (record, 14, 10, MOUNTAIN);
  g_assert_false (try_stroke (record, "town", AT (14, 14), AT (14, 14), stroke));
  g_assert_true (try_stroke (record, "town", AT (13, 13), AT (13, 13), stroke));
}

static void
test_surround (void)
{
  g_autoptr (CstRecord) record = make_island ();
  g_autoptr (CstRecord) before = cst_record_copy (record);
  CstPoint under = cst_cell_to_lattice (AT (30, 30));

  PAINT (record, "rect surround:land 0,0 64,128");
  g_assert_cmpint (record->map.visible[0], ==, CST_SURROUND_LAND);
  g_assert_cmpint (record->map.visible[under.y * CST_LATTICE_COLUMNS + under.x], ==,
                   CST_SURROUND_SEA);
  g_assert_cmpmem (record->bytes, offsetof (CstMap, visible), before->bytes,
                   offsetof (CstMap, visible));

  PAINT (record, "rect surround:sea 0,20 64,21");
  PAINT (record, "fill surround:sea 5,5");
  g_assert_cmpint (record->map.visible[0], ==, CST_SURROUND_SEA);
  g_assert_cmpint (record->map.visible[120 * CST_LATTICE_COLUMNS + 60], ==, CST_SURROUND_LAND);
}

static void
assert_picks (const CstRecord *record, CstPoint at, const char *current, const char *expected)
{
  g_autofree char *text = NULL;
  CstPaint paint;

  g_assert_true (cst_paint_parse (&paint, &cst_map_domain, CST_KIND_MAP, current, NULL));
  paint = cst_map_domain.pick (record, at, &paint);
  text = cst_paint_to_string (&paint);
  g_assert_cmpstr (text, ==, expected);
}

static void
test_pick (void)
{
  const char *brushes[] = { "road",   "forest",  "field",  "mountain", "mountain-large", "town",
                            "castle", "village", "quarry", "lumber",   "iron",           "sea" };
  g_autoptr (CstRecord) record = make_island ();

  for (guint i = 0; i < G_N_ELEMENTS (brushes); i++) {
    PAINT (record, "erase 12,12");
    PAINT (record, "%s 12,12", brushes[i]);
    assert_picks (record, AT (12, 12), "grass", brushes[i]);
  }
  PAINT (record, "castle 22,22");
  PAINT (record, "start:3 25,25");
  assert_picks (record, AT (22, 22), "county:1", "county:2");
  assert_picks (record, AT (25, 12), "start:1", "start:3");
  assert_picks (record, AT (25, 12), "route:1", "grass");
  assert_picks (record, AT (-3, 30), "road", "surround:sea");
}

static void
test_inspector (void)
{
  g_autoptr (CstRecord) record = make_island ();
  g_autofree char *summary = NULL;

  cst_name_set (&record->map.names[1], "Kent", NULL);
  PAINT (record, "road 12,15");
  PAINT (record, "town 12,12");
  PAINT (record, "route:5 12,12");
  PAINT (record, "route:2 12,12");
  summary = cst_map_domain.summarize (record, AT (12, 15));
  g_assert_cmpstr (summary, ==, "Kent · Road");
  assert_fact (&cst_map_domain, record, AT (12, 15), "Movement Cost", "1");
  assert_fact (&cst_map_domain, record, AT (13, 12), "Merchant Routes", "2, 5");
  assert_fact (&cst_map_domain, record, AT (13, 12), "Picture", "Town, frame 2");

  PAINT (record, "flags=0 12,12");
  assert_fact (&cst_map_domain, record, AT (13, 12), "Holds", "Town (incomplete)");
  assert_fact (&cst_map_domain, record, AT (12, 12), "Picture", "Town, frame 0 (wrong)");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/brushes/unused-map-becomes-sea", test_unused_map_becomes_sea);
  g_test_add_func ("/brushes/new-land-joins-a-county", test_new_land_joins_a_county);
  g_test_add_func ("/brushes/terrain-and-objects",
                   test_terrain_spares_buildings_and_clears_mountains);
  g_test_add_func ("/brushes/county-takes-what-stands-on-it", test_county_takes_what_stands_on_it);
  g_test_add_func ("/brushes/outside-land-holds-only-grass", test_outside_land_holds_only_grass);
  g_test_add_func ("/brushes/fill", test_fill);
  g_test_add_func ("/brushes/selection-confines-paint", test_selection_confines_paint);
  g_test_add_func ("/brushes/surround", test_surround);
  g_test_add_func ("/brushes/pick", test_pick);
  g_test_add_func ("/brushes/inspector", test_inspector);
  return g_test_run ();
}
