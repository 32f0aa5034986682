#include "campaign/model/cell.h"
#include "pixels.h"

#define VIEW ((CstSize){ 400, 240 })
#define SPOT ((CstPoint){ 30, 25 })
#define SPRING_INDEX 1
#define WINTER_INDEX 101

/* Grass all round, with one field at SPOT. */
static CstRecord *
make_farm (void)
{
  CstRecord *record = make_blank ("map:0");

  test_paint (cst_domain_of (CST_KIND_MAP), record, "rect county:1 10,5 50,45");
  test_paint (cst_domain_of (CST_KIND_MAP), record, "field %d,%d", SPOT.x, SPOT.y);
  return record;
}

static guint8
frame_at_spot (const CstRecord *record)
{
  return record->map.frame[cst_map_index (SPOT)];
}

static cairo_surface_t *
draw_spot (const CstRecord *record, CstArt *art, CstSeason season)
{
  g_autoptr (CstScene) scene =
    cst_scene_new (record, &(CstLook){ .art = art, .season = season, .overlays = NO_OVERLAYS });

  return draw_afresh (scene, look_at (scene, SPOT, 1, VIEW));
}

static guint32
colour_at_spot (const CstRecord *record, CstArt *art, CstSeason season)
{
  g_autoptr (cairo_surface_t) frame = draw_spot (record, art, season);

  return pixel_at (frame, VIEW.width / 2, VIEW.height / 2);
}

static void
assert_notice (CstArt *art, const char *file)
{
  g_autofree char *notice = cst_art_take_notice (art);

  if (file)
    fixture_assert_mentions (notice, file);
  else
    g_assert_null (notice);
}

/* Row k from either tip of a diamond holds 2 + 4k pixels. Record i of its overhang puts column x
 * at y = |14 − ⌊x / 2⌋| − (i + 1). */
static int
expected_index (CstPl8Shape shape, int rows, int x, int y, guint8 body)
{
  int k = MIN (y, DIAMOND_HEIGHT - 1 - y), record = ABS (14 - x / 2) - y - 1;
  int first = shape == CST_PL8_DIAMOND_RIGHT ? 28 : 0;
  int last = shape == CST_PL8_DIAMOND_LEFT ? 29 : DIAMOND_WIDTH - 1;

  if (k >= 0 && x >= 28 - 2 * k && x < 30 + 2 * k)
    return body;
  if (shape != CST_PL8_DIAMOND && x >= first && x <= last && record >= 0 && record < rows)
    return OVERHANG_INDEX;
  return -1;
}

/* The game puts the corner of a cell's box at (30 (x − y) + 1890, 15 (x + y + 1)). */
static void
test_shapes_land_on_the_games_pixels (void)
{
  const int rows = 9, margin = 20;
  g_autofree char *folder = make_art_folder ();
  g_autoptr (CstRecord) record = make_farm ();
  CstViewport viewport = {
    1, { 30 * (SPOT.x - SPOT.y) + 1890 - margin, 15 * (SPOT.x + SPOT.y + 1) - margin }, { 100, 70 }
  };
  guint8 body = WINTER_INDEX + frame_at_spot (record);

  write_sheet (folder, (Sheet){ "Base1a.pl8", SPRING_INDEX, CST_PL8_DIAMOND });
  for (CstPl8Shape shape = CST_PL8_DIAMOND; shape <= CST_PL8_DIAMOND_RIGHT; shape++) {
    g_autoptr (CstArt) art = open_art (folder);
    g_autoptr (CstScene) scene = NULL;
    g_autoptr (cairo_surface_t) frame = NULL;

    write_sheet (folder, (Sheet){ "Roads1a.pl8", WINTER_INDEX, shape, rows });
    scene = cst_scene_new (record, &(CstLook){ .art = art, .overlays = NO_OVERLAYS });
    frame = draw_afresh (scene, viewport);
    for (int y = 0; y < viewport.size.height; y++) {
      for (int x = 0; x < viewport.size.width; x++) {
        int index = expected_index (shape, rows, x - margin, y - margin, body);
        guint32 pixel = pixel_at (frame, x, y);

        if (index >= 0)
          g_assert_cmphex (pixel, ==, colour_of (index));
        else
          g_assert_true (is_game_colour (pixel) && pixel != colour_of (body) &&
                         pixel != colour_of (OVERHANG_INDEX));
      }
    }
  }
}

static void
test_missing_season_is_spring (void)
{
  g_autofree char *folder = make_art_folder ();
  g_autoptr (CstRecord) record = make_farm ();
  g_autoptr (CstArt) art = NULL;
  guint8 frame = frame_at_spot (record);

  write_sheet (folder, (Sheet){ "Roads1a.pl8", SPRING_INDEX, CST_PL8_DIAMOND });
  write_sheet (folder, (Sheet){ "ROADS1D.PL8", WINTER_INDEX, CST_PL8_DIAMOND });
  art = open_art (folder);
  g_assert_cmphex (colour_at_spot (record, art, CST_SEASON_WINTER), ==,
                   colour_of (WINTER_INDEX + frame));
  g_assert_cmphex (colour_at_spot (record, art, CST_SEASON_SUMMER), ==,
                   colour_of (SPRING_INDEX + frame));
  assert_notice (art, NULL);
}

static void
test_gap_is_named_by_its_season (void)
{
  g_autofree char *folder = make_art_folder ();
  g_autoptr (CstRecord) record = make_farm ();
  g_autoptr (CstArt) art = NULL;

  write_sheet (folder, (Sheet){ "Roads1d.pl8", 0, CST_PL8_DIAMOND, 0, frame_at_spot (record) });
  art = open_art (folder);
  g_assert_false (is_game_colour (colour_at_spot (record, art, CST_SEASON_WINTER)));
  assert_notice (art, "Roads1d.pl8");
}

typedef enum {
  HARM_REMOVE,
  HARM_EMPTY,
  HARM_CUT_SHORT,
  HARM_ZERO_PIXELS,
  HARM_ZERO_FRAME,
  HARM_WRONG_SHEET,
  N_HARMS,
} Harm;

static void
harm_sheet (const char *folder, const char *name, Harm harm, guint frame)
{
  gsize size, table = cst_pl8_table_size (N_MAP_FRAMES);
  g_autofree guint8 *file = g_bytes_unref_to_data (test_read (folder, name), &size);

  if (harm == HARM_ZERO_PIXELS)
    memset (file + table, 0, size - table);
  test_write (folder, name, file,
              harm == HARM_EMPTY       ? 0
              : harm == HARM_CUT_SHORT ? size / 3
                                       : size);
  if (harm == HARM_REMOVE)
    fixture_remove (folder, name);
  else if (harm == HARM_ZERO_FRAME)
    write_sheet (folder, (Sheet){ name, 0, CST_PL8_DIAMOND, 0, frame });
  else if (harm == HARM_WRONG_SHEET)
    write_sheet (folder, (Sheet){ name, 0, CST_PL8_RECTANGLE });
}

static void
test_only_the_lost_part_falls_back (void)
{
  const int area = VIEW.width * VIEW.height, one_cell = 900;
  g_autofree char *folder = make_art_folder ();
  g_autoptr (CstRecord) record = make_farm ();

  for (Harm harm = 0; harm < N_HARMS; harm++) {
    g_autoptr (CstArt) art = NULL;
    g_autoptr (cairo_surface_t) frame = NULL;

    write_sheet (folder, (Sheet){ "Roads1a.pl8", 0, CST_PL8_DIAMOND });
    harm_sheet (folder, "Roads1a.pl8", harm, frame_at_spot (record));
    art = open_art (folder);
    frame = draw_spot (record, art, CST_SEASON_SPRING);
    g_assert_cmpint (count_pixels (frame, is_game_colour), >=, area - one_cell);
    g_assert_cmphex (pixel_at (frame, VIEW.width / 2, VIEW.height / 2), ==,
                     colour_at_spot (record, NULL, CST_SEASON_SPRING));
    assert_notice (art, "Roads1a.pl8");
    colour_at_spot (record, art, CST_SEASON_WINTER);
    assert_notice (art, NULL);
  }
}

static void
test_bad_palette_is_named (void)
{
  g_autofree char *folder = make_art_folder ();
  g_autoptr (CstRecord) record = make_farm ();
  g_autoptr (cairo_surface_t) built_in = draw_spot (record, NULL, CST_SEASON_SPRING);
  g_autoptr (cairo_surface_t) frame = NULL;
  g_autoptr (CstArt) art = NULL;

  test_write (folder, "Base01.256", "short", 5);
  art = open_art (folder);
  frame = draw_spot (record, art, CST_SEASON_SPRING);
  g_assert_cmpint (count_differences (frame, built_in), ==, 0);
  assert_notice (art, "Base01.256");
}

static void
test_each_material_has_its_sheets (void)
{
  g_autofree char *folder = make_art_folder ();
  g_autoptr (CstArt) art = NULL;

  fixture_remove (folder, "T32_stn1.pl8");
  art = open_art (folder);
  for (guint level = 1; level <= 2; level++) {
    g_autoptr (CstRecord) record = test_template (level);
    g_autoptr (CstScene) scene =
      cst_scene_new (record, &(CstLook){ .art = art, .overlays = NO_OVERLAYS });
    g_autoptr (cairo_surface_t) frame =
      draw_afresh (scene, (CstViewport){ 1, { 0, 1280 }, { 2560, 1 } });

    g_assert_true (is_game_colour (pixel_at (frame, 0, 0)));
    g_assert_cmpint (count_pixels (frame, is_game_colour) == 2560, ==, level == 1);
    assert_notice (art, level == 1 ? NULL : "T32_stn1.pl8");
  }
}

static void
test_further_folder_comes_last (void)
{
  g_autofree char *folder = fixture_make_game ();
  g_autofree char *disc = make_art_folder ();
  g_autoptr (CstRecord) record = make_farm ();

  g_assert_null (open_art (folder));
  write_sheet (disc, (Sheet){ "Roads1a.pl8", WINTER_INDEX, CST_PL8_DIAMOND });
  for (int has_own = 0; has_own < 2; has_own++) {
    g_autoptr (CstProject) project = cst_project_open (folder, disc, NULL);
    g_autoptr (CstArt) art = cst_art_new (project);

    g_assert_cmphex (colour_at_spot (record, art, CST_SEASON_SPRING), ==,
                     colour_of ((has_own ? SPRING_INDEX : WINTER_INDEX) + frame_at_spot (record)));
    write_sheet (folder, (Sheet){ "Roads1a.pl8", SPRING_INDEX, CST_PL8_DIAMOND });
  }
}

/* Without overlays nothing but the game's pixels is shown, though the list is not empty. */
static void
test_plots_are_an_overlay (void)
{
  g_autoptr (CstRecord) record = make_farm ();
  g_autoptr (CstArt) art = make_art ();
  const char *const lists[][2] = { { "none" }, { "starts" } };

  test_paint (cst_domain_of (CST_KIND_MAP), record, "village %d,%d", SPOT.x + 2, SPOT.y);
  for (guint i = 0; i < G_N_ELEMENTS (lists); i++) {
    g_autoptr (CstScene) scene =
      cst_scene_new (record, &(CstLook){ .art = art, .overlays = lists[i] });
    g_autoptr (cairo_surface_t) frame = draw_afresh (scene, look_at (scene, SPOT, 1, VIEW));

    g_assert_cmpint (count_pixels (frame, is_game_colour) == VIEW.width * VIEW.height, ==, i == 0);
  }
}

static void
test_real_records_need_no_stand_in (void)
{
  const char *const names[] = { "map:0", "map:1", "map:2", "castle:0", "siege:3" };
  g_autofree char *folder = NULL;
  g_autoptr (CstProject) project = NULL;
  g_autoptr (CstArt) art = NULL;

  if (!test_need_game ())
    return;

  folder = test_copy_game ();
  project = fixture_open (folder, NULL);
  art = cst_art_new (project);
  for (guint i = 0; i < G_N_ELEMENTS (names); i++) {
    const CstRecord *record = cst_document_get_record (fixture_find (project, names[i]));

    g_assert_cmphex (colour_at_spot (record, art, CST_SEASON_WINTER), !=,
                     colour_at_spot (record, NULL, CST_SEASON_WINTER));
    assert_notice (art, NULL);
  }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/art/shapes-land-on-the-games-pixels", test_shapes_land_on_the_games_pixels);
  g_test_add_func ("/art/missing-season-is-spring", test_missing_season_is_spring);
  g_test_add_func ("/art/gap-is-named-by-its-season", test_gap_is_named_by_its_season);
  g_test_add_func ("/art/only-the-lost-part-falls-back", test_only_the_lost_part_falls_back);
  g_test_add_func ("/art/bad-palette-is-named", test_bad_palette_is_named);
  g_test_add_func ("/art/each-material-has-its-sheets", test_each_material_has_its_sheets);
  g_test_add_func ("/art/further-folder-comes-last", test_further_folder_comes_last);
  g_test_add_func ("/art/plots-are-an-overlay", test_plots_are_an_overlay);
  g_test_add_func ("/art/real-records-need-no-stand-in", test_real_records_need_no_stand_in);
  return g_test_run ();
}
