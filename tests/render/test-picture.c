#include "format/error.h"
#include "pixels.h"

#define SWATCH_SIDE 40

/* The file is read back by libpng, which checks every checksum. */
static void
test_png_is_what_the_window_shows (void)
{
  const double scales[] = { 0.01, 0.128, 0.37 };
  g_autofree char *folder = test_make_folder ();
  g_autofree char *path = g_build_filename (folder, "map.png", NULL);
  g_autoptr (CstRecord) record = make_realm ();
  g_autoptr (CstArt) art = make_art ();

  for (guint i = 0; i < G_N_ELEMENTS (scales); i++) {
    g_autoptr (CstScene) scene = cst_scene_new (record, &(CstLook){ .art = i % 2 ? art : NULL });
    CstSize size = { (int) round (3900 * scales[i]), (int) round (1950 * scales[i]) };
    g_autoptr (cairo_surface_t) shown =
      draw_afresh (scene, (CstViewport){ scales[i], { 0 }, size });
    g_autoptr (cairo_surface_t) written = NULL;

    g_assert_true (cst_picture_write_png (scene, scales[i], path, NULL));
    written = cairo_image_surface_create_from_png (path);
    g_assert_cmpint (cairo_surface_status (written), ==, CAIRO_STATUS_SUCCESS);
    g_assert_cmpint (count_differences (written, shown), ==, 0);
  }
}

static void
test_png_refuses_absurd_scales (void)
{
  const double scales[] = { 0, -1, 9, NAN, INFINITY };
  g_autofree char *folder = test_make_folder ();
  g_autofree char *path = g_build_filename (folder, "map.png", NULL);
  g_autoptr (CstRecord) record = make_blank ("map:0");
  g_autoptr (CstScene) scene = cst_scene_new (record, &(CstLook){ 0 });

  for (guint i = 0; i < G_N_ELEMENTS (scales); i++) {
    g_autoptr (GError) error = NULL;

    g_assert_false (cst_picture_write_png (scene, scales[i], path, &error));
    g_assert_error (error, CST_ERROR, CST_ERROR_USAGE);
    g_assert_false (fixture_has (folder, "map.png"));
  }
}

static void
test_png_on_a_full_disk (void)
{
  const char *const names[] = { "old.png", "new.png" };
  g_autofree char *folder = test_make_folder ();
  g_autoptr (CstRecord) record = make_realm ();
  g_autoptr (CstScene) scene = cst_scene_new (record, &(CstLook){ 0 });
  g_autofree char *before = NULL;

  if (!test_need_posix ("a limit on the size of files"))
    return;

  test_write (folder, names[0], "an older picture", 16);
  before = fixture_fingerprint (folder);
  for (guint i = 0; i < G_N_ELEMENTS (names); i++) {
    g_autofree char *path = g_build_filename (folder, names[i], NULL);
    g_autoptr (GError) error = NULL;
    gboolean written;

    test_limit_file_size (9000);
    written = cst_picture_write_png (scene, 0.3, path, &error);
    test_limit_file_size (0);
    g_assert_false (written);
    fixture_assert_mentions (error->message, names[i]);
    fixture_assert_fingerprint (folder, before);
  }
}

static void
test_thumbnails_fill_their_size (void)
{
  const CstSize sizes[] = { { 1, 1 }, { 48, 32 }, { 30, 200 } };
  g_autoptr (CstRecord) realm = make_realm ();
  g_autoptr (CstRecord) castle = test_template (1);
  g_autoptr (CstRecord) unused = test_record ("map:5");
  const CstRecord *records[] = { realm, castle, unused };

  for (guint i = 0; i < G_N_ELEMENTS (records); i++) {
    g_autoptr (CstScene) scene = cst_scene_new (records[i], &(CstLook){ 0 });

    for (guint j = 0; j < G_N_ELEMENTS (sizes); j++) {
      g_autoptr (cairo_surface_t) picture = cst_picture_thumbnail (scene, sizes[j]);

      g_assert_cmpint (size_of (picture).height, ==, sizes[j].height);
      g_assert_cmpint (count_pixels (picture, is_translucent), ==, 0);
    }
  }
}

static void
test_every_brush_has_a_swatch_of_its_own (gconstpointer name)
{
  g_autoptr (CstRecord) record = make_blank (name);
  g_autoptr (GPtrArray) seen =
    g_ptr_array_new_with_free_func ((GDestroyNotify) cairo_surface_destroy);
  const CstBrush *brushes = cst_domain_of (record->id.kind)->brushes;

  for (const CstBrush *brush = brushes; brush->name && strcmp (brush->name, "erase") != 0;
       brush++) {
    CstPaint paint = { brush, .value = brush->values ? 1 : 0 };
    cairo_surface_t *swatch = cst_picture_swatch (&paint, record, &(CstLook){ 0 }, SWATCH_SIDE);

    g_assert_cmpint (count_pixels (swatch, is_translucent), ==, 0);
    for (guint i = 0; i < seen->len; i++)
      if (count_differences (swatch, seen->pdata[i]) == 0)
        g_test_fail_printf ("%s looks like %s", brush->name, brushes[i].name);
    g_ptr_array_add (seen, swatch);
  }
  g_assert_cmpuint (seen->len, >, 5);
}

static gboolean
is_red (guint32 pixel)
{
  return (pixel >> 16 & 0xFF) > 0xA0 && (pixel >> 8 & 0xFF) < 0x50;
}

static int
count_red_in_swatch (const char *name, const char *brush, int value)
{
  g_autoptr (CstRecord) record = make_blank (name);
  CstPaint paint = { cst_brush_find (cst_domain_of (record->id.kind), brush), value };
  g_autoptr (cairo_surface_t) swatch =
    cst_picture_swatch (&paint, record, &(CstLook){ 0 }, SWATCH_SIDE);

  return count_pixels (swatch, is_red);
}

static void
test_swatches_show_removal_and_fire (void)
{
  g_assert_cmpint (count_red_in_swatch ("map:0", "start", 0), >,
                   count_red_in_swatch ("map:0", "start", 1) + 4 * SWATCH_SIDE);
  g_assert_cmpint (count_red_in_swatch ("map:0", "route", 0), >,
                   count_red_in_swatch ("map:0", "route", 1) + 4 * SWATCH_SIDE);
  g_assert_cmpint (count_red_in_swatch ("siege:1", "burn", 0), >, SWATCH_SIDE);
}

static void
test_small_pictures_use_the_games_art (void)
{
  g_autoptr (CstRecord) record = make_realm ();
  g_autoptr (CstArt) art = make_art ();
  const CstLook look = { .art = art, .overlays = NO_OVERLAYS };
  CstPaint paint = { cst_brush_find (cst_domain_of (CST_KIND_MAP), "forest") };
  g_autoptr (CstScene) scene = cst_scene_new (record, &look);
  g_autoptr (cairo_surface_t) swatch = cst_picture_swatch (&paint, record, &look, SWATCH_SIDE);
  g_autoptr (cairo_surface_t) thumbnail = cst_picture_thumbnail (scene, size_of (swatch));

  /* The made-up art has no green at all. */
  g_assert_cmphex (pixel_at (swatch, SWATCH_SIDE / 2, SWATCH_SIDE / 2) & 0xFF00FF00, ==,
                   0xFF000000);
  g_assert_cmphex (pixel_at (thumbnail, SWATCH_SIDE / 2, SWATCH_SIDE / 2) & 0xFF00FF00, ==,
                   0xFF000000);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/picture/png/is-what-the-window-shows", test_png_is_what_the_window_shows);
  g_test_add_func ("/picture/png/refuses-absurd-scales", test_png_refuses_absurd_scales);
  g_test_add_func ("/picture/png/on-a-full-disk", test_png_on_a_full_disk);
  g_test_add_func ("/picture/thumbnails-fill-their-size", test_thumbnails_fill_their_size);
  g_test_add_data_func ("/picture/swatches/map", "map:0", test_every_brush_has_a_swatch_of_its_own);
  g_test_add_data_func ("/picture/swatches/wood", "castle:0",
                        test_every_brush_has_a_swatch_of_its_own);
  g_test_add_data_func ("/picture/swatches/stone", "castle:3",
                        test_every_brush_has_a_swatch_of_its_own);
  g_test_add_data_func ("/picture/swatches/siege", "siege:1",
                        test_every_brush_has_a_swatch_of_its_own);
  g_test_add_func ("/picture/small-pictures-use-the-games-art",
                   test_small_pictures_use_the_games_art);
  g_test_add_func ("/picture/swatches-show-removal-and-fire", test_swatches_show_removal_and_fire);
  return g_test_run ();
}
