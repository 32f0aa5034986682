#include "campaign/fixtures.h"

static void
assert_block (const CstRecord *record, CstPoint at, int side, guint8 flags, const guint8 *frames)
{
  for (int part = 0; part < side * side; part++) {
    int cell = CELL (at.x + part % side, at.y + part / side);

    g_assert_cmphex (record->map.flags[cell], ==, flags);
    g_assert_cmpint (record->map.part[cell], ==, part);
    g_assert_cmpint (record->map.frame[cell], ==, frames[part]);
  }
}

static void
test_bytes (void)
{
  g_autoptr (CstRecord) record = make_island ();

  PAINT (record, "town 11,11");
  PAINT (record, "mountain-large 18,20");
  PAINT (record, "lumber 15,15");
  PAINT (record, "iron 16,15");
  assert_block (record, AT (11, 11), 2, 0x40, (guint8[]){ 0, 2, 1, 3 });
  assert_block (record, AT (18, 20), 3, 0x08, (guint8[]){ 16, 18, 21, 17, 20, 23, 19, 22, 24 });
  assert_block (record, AT (15, 15), 1, 0x80, (guint8[]){ 20 });
  assert_block (record, AT (16, 15), 1, 0x80, (guint8[]){ 30 });
  assert_county (record, 20, 20, 2);
}

static void
test_refusals (void)
{
  g_autoptr (CstRecord) record = make_island ();

  PAINT (record, "rect county:3 0,0 3,3");
  PAINT (record, "rect county:4 60,60 63,63");
  PAINT (record, "town 12,12");
  PAINT (record, "village 11,20 12,20 13,20 14,20");

  assert_refused (record, "town 29,12", "sea");
  assert_refused (record, "castle 19,12", "border");
  assert_refused (record, "castle 13,13", "town");
  assert_refused (record, "mountain 10,19", "village");
  assert_refused (record, "town 0,0", "corner");
  assert_refused (record, "town 63,61", "edge");
  assert_refused (record, "village 15,20", "four");
  assert_refused (record, "village 22,20 40,40", "sea");
  assert_refused (record, "start:1 12,12", "castle plot");
  assert_refused (record, "route:1 22,12", "town");
  assert_refused (record, "start:1 40,40", "no county");
  PAINT (record, "village 14,20");
}

static void
test_second_town_moves_the_first (void)
{
  g_autoptr (CstRecord) record = make_island ();

  PAINT (record, "town 12,12");
  PAINT (record, "route:4 12,12");
  PAINT (record, "town 22,12");
  PAINT (record, "town 13,13");
  assert_thing (record, 12, 12, GRASS);
  assert_thing (record, 22, 12, TOWN);
  g_assert_cmpint (record->map.marker[CELL (14, 13)], ==, 4);
  g_assert_cmpuint (cst_map_count_objects (&record->map, 1, CST_THING_TOWN), ==, 1);
  assert_sound (record);
}

static void
test_drag (void)
{
  g_autoptr (CstRecord) record = make_island ();
  g_autoptr (GError) error = NULL;
  CstRect bounds;
  guint8 peak;

  PAINT (record, "castle 12,12");
  PAINT (record, "start:2 12,12");
  PAINT (record, "town 12,16 22,16");
  PAINT (record, "mountain 12,22");
  peak = record->map.frame[CELL (12, 22)];

  g_assert_false (cst_map_domain.grab (record, AT (11, 11), &bounds));
  g_assert_true (cst_map_domain.grab (record, AT (13, 13), &bounds));
  g_assert_cmpmem (&bounds, sizeof bounds, (&(CstRect){ 12, 12, 2, 2 }), sizeof bounds);

  g_assert_true (cst_map_domain.move (record, AT (13, 13), AT (10, 0), NULL));
  g_assert_cmpint (cst_map_find_start (&record->map, 2), ==, 2);
  g_assert_true (cst_map_domain.move (record, AT (12, 22), AT (1, 0), NULL));
  g_assert_cmpint (record->map.frame[CELL (13, 22)], ==, peak);

  g_assert_false (cst_map_domain.move (record, AT (12, 16), AT (13, 8), &error));
  g_assert_error (error, CST_ERROR, CST_ERROR_REFUSED);
  assert_thing (record, 12, 16, TOWN);
  assert_sound (record);
}

static void
test_starts (void)
{
  g_autoptr (CstRecord) record = make_island ();

  PAINT (record, "castle 12,12 22,12");
  PAINT (record, "start:1 15,25");
  g_assert_cmpint (record->map.marker[CELL (13, 12)], ==, 1);

  PAINT (record, "start:1 25,25");
  g_assert_cmpint (cst_map_get_start (&record->map, 1), ==, 0);
  PAINT (record, "start:2 15,25");
  PAINT (record, "start:1 15,25");
  g_assert_cmpint (cst_map_get_start (&record->map, 2), ==, 2);
  PAINT (record, "start:0 15,25");
  g_assert_cmpint (cst_map_find_start (&record->map, 1), ==, 0);
  assert_sound (record);
}

static void
test_routes (void)
{
  g_autoptr (CstRecord) record = make_island ();

  PAINT (record, "town 12,12");
  for (int route = 4; route <= 6; route++)
    PAINT (record, "route:%d 15,25 15,26", route);
  g_assert_cmphex (cst_map_get_routes (&record->map, 1), ==, 0x70);
  g_assert_cmpint (record->map.marker[CELL (12, 12)], ==, 0);
  assert_refused (record, "route:1 15,25", "three");

  g_assert_true (cst_map_set_routes (&record->map, 1, 1 << 6, NULL));
  g_assert_cmpint (record->map.marker[CELL (13, 12)], ==, 6);
  PAINT (record, "route:0 15,25");
  g_assert_cmphex (cst_map_get_routes (&record->map, 1), ==, 0);
}

static void
test_erasing_a_broken_mountain_spares_its_neighbour (void)
{
  g_autoptr (CstRecord) record = make_island ();

  PAINT (record, "mountain-large 12,12");
  for (int y = 12; y < 15; y++)
    cst_map_set_cell (&record->map, AT (14, y), CST_THING_GRASS, 1);
  PAINT (record, "mountain-large 14,12");
  PAINT (record, "erase 12,12");
  assert_thing (record, 13, 14, GRASS);
  assert_thing (record, 14, 14, LARGE_MOUNTAIN);
  assert_sound (record);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/objects/bytes", test_bytes);
  g_test_add_func ("/objects/refusals", test_refusals);
  g_test_add_func ("/objects/second-town-moves-the-first", test_second_town_moves_the_first);
  g_test_add_func ("/objects/drag", test_drag);
  g_test_add_func ("/objects/starts", test_starts);
  g_test_add_func ("/objects/routes", test_routes);
  g_test_add_func ("/objects/broken-mountain", test_erasing_a_broken_mountain_spares_its_neighbour);
  return g_test_run ();
}
