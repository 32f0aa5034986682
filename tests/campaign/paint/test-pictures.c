#include "campaign/fixtures.h"

#define N_RETAIL_SLOTS 24

static void
assert_picture (const CstRecord *record, CstPoint at, CstBank bank, guint first, guint last)
{
  g_assert_cmpint (record->map.bank[cst_map_index (at)], ==, bank);
  g_assert_cmpuint (record->map.frame[cst_map_index (at)], >=, first);
  g_assert_cmpuint (record->map.frame[cst_map_index (at)], <=, last);
}

static void
test_retail_maps (void)
{
  guint n_maps = 0;

  if (!test_need_game ())
    return;

  for (guint slot = 0; slot < N_RETAIL_SLOTS; slot++) {
    g_autoptr (CstRecord) record = read_retail_map (slot);

    if (cst_record_is_unused (record))
      continue;
    n_maps++;
    for (int cell = 0; cell < CST_MAP_CELLS; cell++)
      g_assert_true (cst_map_picture_is_right (&record->map, cst_map_point (cell)));
  }
  g_assert_cmpuint (n_maps, >=, 16);
}

/* A save holds the coast as the game re-tiled it, which heeds the surround. */
static void
test_coast_as_the_game_retiles_it (void)
{
  g_autoptr (CstRecord) england = NULL;
  g_autoptr (GBytes) save = NULL;
  const CstLiveCell *played;
  guint n_changed = 0;

  if (!test_need_game ())
    return;

  england = read_retail_map (0);
  save = test_read_game ("england.sav");
  played = g_bytes_get_data (save, NULL);
  for (int cell = 0; cell < CST_MAP_CELLS; cell++) {
    const guint8 first_single = 74, last_single = 95;
    guint8 frame = cst_map_retiled_frame (&england->map, cst_map_point (cell));

    if (!(played[cell].flags & CST_MAP_SEA))
      continue;
    if (frame >= first_single && frame <= last_single && frame != 78 && frame != 79) {
      g_assert_cmpint (frame, ==, played[cell].frame);
      n_changed += frame != england->map.frame[cell];
    }
  }
  g_assert_cmpuint (n_changed, >, 0);
}

static void
test_fences (void)
{
  g_autoptr (CstRecord) record = make_island ();

  PAINT (record, "rect county:3 20,20 29,29");
  PAINT (record, "forest 20,12");
  PAINT (record, "field 24,20");
  PAINT (record, "road 19,14 21,14");
  PAINT (record, "village 20,16");
  PAINT (record, "quarry 20,17");

  assert_picture (record, AT (20, 11), CST_BANK_ROADS, 39, 39);
  assert_picture (record, AT (22, 20), CST_BANK_ROADS, 38, 38);
  assert_picture (record, AT (20, 20), CST_BANK_ROADS, 40, 40);
  assert_picture (record, AT (20, 12), CST_BANK_ROADS, 43, 44);
  assert_picture (record, AT (24, 20), CST_BANK_ROADS, 81, 81);
  assert_picture (record, AT (20, 14), CST_BANK_ROADS, 50, 50);
  assert_picture (record, AT (20, 17), CST_BANK_TOWN, 0, 0);
  assert_picture (record, AT (19, 11), CST_BANK_BASE, 6, 21);
  g_assert_cmphex (record->map.flags[CELL (20, 16)], ==, 0x12);
  g_assert_cmphex (record->map.flags[CELL (20, 17)], ==, 0x80);

  PAINT (record, "fill county:1 25,15");
  assert_picture (record, AT (20, 11), CST_BANK_BASE, 6, 21);
  g_assert_cmphex (record->map.flags[CELL (20, 11)], ==, 0);
}

static void
test_no_fence_on_the_first_row (void)
{
  g_autoptr (CstRecord) record = test_record ("map:24");

  PAINT (record, "rect county:1 0,0 3,3");
  PAINT (record, "rect county:32 4,0 6,3");
  g_assert_cmphex (record->map.flags[CELL (4, 0)], ==, 0);
  g_assert_cmphex (record->map.flags[CELL (4, 1)], ==, CST_MAP_FENCE);
}

static void
test_roads (void)
{
  g_autoptr (CstRecord) record = make_island ();

  PAINT (record, "rect road 12,12 16,16");
  PAINT (record, "road 14,12 14,17");
  assert_picture (record, AT (12, 12), CST_BANK_ROADS, 12, 15);
  assert_picture (record, AT (16, 12), CST_BANK_ROADS, 16, 19);
  assert_picture (record, AT (12, 16), CST_BANK_ROADS, 8, 11);
  assert_picture (record, AT (16, 16), CST_BANK_ROADS, 20, 23);
  assert_picture (record, AT (14, 12), CST_BANK_ROADS, 25, 25);
  assert_picture (record, AT (14, 16), CST_BANK_ROADS, 28, 29);
  assert_picture (record, AT (14, 17), CST_BANK_ROADS, 0, 3);
  assert_thing (record, 13, 13, GRASS);

  PAINT (record, "grass 14,17");
  assert_picture (record, AT (14, 16), CST_BANK_ROADS, 27, 27);
}

static void
test_every_coast_has_a_picture (void)
{
  g_autoptr (CstRecord) record = make_island ();
  const CstPoint middle = { 15, 15 };

  assert_picture (record, AT (15, 30), CST_BANK_BASE, 38, 41);
  assert_picture (record, AT (9, 9), CST_BANK_BASE, 108, 111);
  assert_picture (record, AT (0, 0), CST_BANK_BASE, 22, 29);

  cst_map_set_cell (&record->map, middle, CST_THING_SEA, 0);
  for (guint sea = 0; sea < 0xFF; sea++) {
    for (guint i = 0; i < G_N_ELEMENTS (cst_around); i++)
      cst_map_set_cell (&record->map, cst_point_add (middle, cst_around[i]),
                        sea >> i & 1 ? CST_THING_SEA : CST_THING_GRASS, 1);
    cst_map_mend_cell (&record->map, middle);
    assert_picture (record, middle, CST_BANK_BASE, 38, 122);
  }
}

static void
test_only_wrong_pictures_near_the_stroke_change (void)
{
  g_autoptr (CstRecord) record = make_island ();

  PAINT (record, "frame=7 12,12 13,12");
  PAINT (record, "frame=99 12,13");
  PAINT (record, "frame=99 25,25");
  g_assert_false (cst_map_picture_is_right (&record->map, AT (12, 13)));

  PAINT (record, "grass 12,12");
  PAINT (record, "forest 13,13");
  assert_picture (record, AT (12, 12), CST_BANK_BASE, 7, 7);
  assert_picture (record, AT (13, 12), CST_BANK_BASE, 7, 7);
  assert_picture (record, AT (12, 13), CST_BANK_BASE, 6, 21);
  assert_picture (record, AT (25, 25), CST_BANK_BASE, 99, 99);
}

static void
test_surround_coast (void)
{
  g_autoptr (CstRecord) record = make_island ();
  CstPoint lattice = cst_cell_to_lattice (AT (30, -5));

  PAINT (record, "surround:land %d,%d", lattice.x, lattice.y);
  g_assert_cmpint (cst_map_retiled_frame (&record->map, AT (30, -5)), <=, 21);
  g_assert_cmpint (cst_map_retiled_frame (&record->map, AT (30, -4)), >=, 38);
  g_assert_cmpint (cst_map_retiled_frame (&record->map, AT (30, -4)), <=, 41);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/pictures/retail-maps", test_retail_maps);
  g_test_add_func ("/pictures/coast-as-the-game-retiles-it", test_coast_as_the_game_retiles_it);
  g_test_add_func ("/pictures/fences", test_fences);
  g_test_add_func ("/pictures/no-fence-on-the-first-row", test_no_fence_on_the_first_row);
  g_test_add_func ("/pictures/roads", test_roads);
  g_test_add_func ("/pictures/every-coast-has-a-picture", test_every_coast_has_a_picture);
  g_test_add_func ("/pictures/only-wrong-ones-change",
                   test_only_wrong_pictures_near_the_stroke_change);
  g_test_add_func ("/pictures/surround-coast", test_surround_coast);
  return g_test_run ();
}
