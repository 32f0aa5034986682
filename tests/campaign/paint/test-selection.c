#include "campaign/fixtures.h"

static const CstRect county_1 = { 10, 10, 10, 20 };

static CstRecord *
make_settled_island (void)
{
  CstRecord *record = make_island ();

  cst_name_set (&record->map.names[1], "Kent", NULL);
  PAINT (record, "town 11,11");
  PAINT (record, "castle 15,11");
  PAINT (record, "start:1 11,11");
  PAINT (record, "route:3 11,11");
  PAINT (record, "mountain-large 11,20");
  PAINT (record, "road 11,14 17,14");
  return record;
}

static CstClip *
copy (const CstRecord *record, CstRect rect)
{
  CstMask mask = make_mask (rect);

  return cst_clip_new (record, &mask);
}

static void
paste (CstRecord *record, const CstClip *clip, CstPoint offset, CstPasteFlags flags)
{
  g_assert_true (cst_map_domain.paste (record, clip, offset, flags, NULL));
  assert_sound (record);
}

static void
test_move (void)
{
  g_autoptr (CstRecord) record = make_settled_island ();
  g_autoptr (CstClip) clip = copy (record, county_1);

  cst_map_domain.cut (record, &clip->mask);
  assert_thing (record, 11, 11, SEA);
  assert_sound (record);

  paste (record, clip, AT (20, 1), CST_PASTE_DEFAULT);
  assert_thing (record, 31, 12, TOWN);
  assert_county (record, 31, 12, 1);
  g_assert_cmpint (record->map.marker[CELL (36, 12)], ==, 1);
  g_assert_cmpint (record->map.frame[CELL (35, 26)], ==, clip->record->map.frame[CELL (15, 25)]);
}

static void
test_paste_never_doubles (void)
{
  g_autoptr (CstRecord) record = make_settled_island ();
  g_autoptr (CstClip) clip = copy (record, county_1);

  paste (record, clip, AT (30, 0), CST_PASTE_DEFAULT);
  assert_thing (record, 11, 11, TOWN);
  assert_thing (record, 41, 11, GRASS);
  assert_thing (record, 45, 11, GRASS);
  assert_thing (record, 41, 20, LARGE_MOUNTAIN);

  paste (record, clip, AT (30, 0), CST_PASTE_NEW_COUNTIES);
  assert_thing (record, 41, 11, TOWN);
  assert_thing (record, 45, 11, CASTLE);
  assert_county (record, 41, 11, 3);
  assert_name (&record->map.names[3], "");
  g_assert_cmpint (cst_map_get_start (&record->map, 3), ==, 0);
  g_assert_cmphex (cst_map_get_routes (&record->map, 3), ==, 1 << 3);
}

static void
test_paste_into_another_map (void)
{
  g_autoptr (CstRecord) source = make_settled_island ();
  g_autoptr (CstRecord) record = test_record ("map:30");
  g_autoptr (CstClip) clip = copy (source, county_1);

  paste (record, clip, AT (-12, 0), CST_PASTE_DEFAULT);
  assert_thing (record, 0, 11, GRASS);
  assert_thing (record, 3, 11, CASTLE);
  assert_thing (record, 40, 40, SEA);
  assert_name (&record->map.names[1], "Kent");
}

static void
test_objects_on_the_edge (void)
{
  g_autoptr (CstRecord) record = make_settled_island ();
  g_autoptr (CstClip) clip = copy (record, (CstRect){ 12, 10, 2, 20 });

  cst_map_domain.cut (record, &clip->mask);
  assert_thing (record, 12, 11, TOWN);
  assert_thing (record, 11, 20, GRASS);
  paste (record, clip, AT (4, 0), CST_PASTE_DEFAULT);
  assert_thing (record, 16, 11, CASTLE);
  assert_thing (record, 16, 20, GRASS);
}

static void
test_turn (void)
{
  g_autoptr (CstRecord) source = make_settled_island ();
  g_autoptr (CstRecord) record = test_record ("map:30");
  g_autoptr (CstClip) clip = copy (source, county_1);

  g_assert_true (cst_map_domain.turn (clip, CST_TURN_RIGHT, NULL));
  paste (record, clip, AT (0, 0), CST_PASTE_DEFAULT);
  assert_thing (record, 51, 11, TOWN);
  g_assert_cmpint (record->map.part[CELL (51, 11)], ==, 0);
  g_assert_cmpint (record->map.marker[CELL (52, 15)], ==, 1);
  g_assert_cmpint (record->map.frame[CELL (49, 13)], <=, 3);

  for (int i = 0; i < 3; i++)
    g_assert_true (cst_map_domain.turn (clip, CST_TURN_RIGHT, NULL));
  g_assert_cmpmem (clip->record->map.flags, CST_MAP_CELLS, source->map.flags, CST_MAP_CELLS);
  g_assert_cmpmem (clip->record->map.marker, CST_MAP_CELLS, source->map.marker, CST_MAP_CELLS);
}

static void
test_refusals (void)
{
  g_autoptr (CstRecord) record = make_island ();
  g_autoptr (CstRecord) castle = test_record ("castle:0");
  g_autoptr (CstClip) walls = copy (castle, county_1);
  g_autoptr (CstClip) land = copy (record, county_1);

  g_assert_false (cst_map_domain.paste (record, walls, AT (0, 0), CST_PASTE_DEFAULT, NULL));
  for (int id = 3; id <= CST_MAX_COUNTIES; id++)
    PAINT (record, "county:%d %d,50", id, id);
  g_assert_false (cst_map_domain.paste (record, land, AT (30, 0), CST_PASTE_NEW_COUNTIES, NULL));
}

static void
test_england_survives_cut_and_paste (void)
{
  g_autoptr (CstRecord) england = NULL;
  g_autoptr (CstClip) clip = NULL;

  if (!test_need_game ())
    return;

  england = read_retail_map (0);
  clip = copy (england, CST_WHOLE_MAP);
  cst_map_domain.cut (england, &clip->mask);
  g_assert_cmphex (cst_map_get_counties (&england->map), ==, 0);
  paste (england, clip, AT (0, 0), CST_PASTE_DEFAULT);
  g_assert_true (cst_record_equal (england, clip->record));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/selection/move", test_move);
  g_test_add_func ("/selection/paste-never-doubles", test_paste_never_doubles);
  g_test_add_func ("/selection/paste-into-another-map", test_paste_into_another_map);
  g_test_add_func ("/selection/objects-on-the-edge", test_objects_on_the_edge);
  g_test_add_func ("/selection/turn", test_turn);
  g_test_add_func ("/selection/refusals", test_refusals);
  g_test_add_func ("/selection/england-survives-cut-and-paste",
                   test_england_survives_cut_and_paste);
  return g_test_run ();
}
