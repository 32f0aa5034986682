#include "render/poster.h"
#include "support.h"

static guint32
pixel_at (cairo_surface_t *picture, int x, int y)
{
  return ((const guint32 *) cairo_image_surface_get_data (
           picture))[y * cairo_image_surface_get_stride (picture) / 4 + x] |
         0xFF000000u;
}

/* The file is drawn in bands, and the preview in one piece. */
static void
test_file_is_the_preview (void)
{
  g_autofree char *folder = test_make_folder ();
  g_autofree char *path = g_build_filename (folder, "poster.png", NULL);
  g_autoptr (CstRecord) castle = test_template (3);
  g_autoptr (CstScene) scene = cst_scene_new (castle, &(CstLook){ 0 });
  CstPoster poster = { 701, TRUE, NULL };
  CstSize size = cst_poster_measure (&poster, scene);
  g_autoptr (cairo_surface_t) preview = cst_poster_draw (&poster, scene);
  g_autoptr (cairo_surface_t) file = NULL;

  g_assert_true (cst_poster_write_png (&poster, scene, path, NULL));
  file = cairo_image_surface_create_from_png (path);
  g_assert_cmpint (cairo_image_surface_get_width (file), ==, 701);
  g_assert_cmpint (cairo_image_surface_get_height (file), ==, size.height);
  for (int y = 0; y < size.height; y++)
    for (int x = 0; x < size.width; x++)
      g_assert_cmphex (pixel_at (file, x, y), ==, pixel_at (preview, x, y));
}

static void
test_title_stays_on_the_sheet (void)
{
  g_autoptr (CstRecord) castle = test_template (0);
  g_autoptr (CstScene) scene = cst_scene_new (castle, &(CstLook){ 0 });
  g_autofree char *title = g_strnfill (60, 'W');
  g_autoptr (cairo_surface_t) picture = cst_poster_draw (&(CstPoster){ 1000, TRUE, title }, scene);
  guint n_inked = 0;

  for (int y = 0; y < 80; y++) {
    for (int x = 0; x < 1000; x++) {
      gboolean is_inked = pixel_at (picture, x, y) != pixel_at (picture, 0, 0);

      g_assert_false (is_inked && (x < 25 || x > 975));
      n_inked += is_inked && ABS (x - 500) < 100;
    }
  }
  g_assert_cmpuint (n_inked, >, 200);
}

static void
test_crop_leaves_the_subject (void)
{
  g_autoptr (CstRecord) castle = test_template (0);
  g_autoptr (CstScene) scene = cst_scene_new (castle, &(CstLook){ 0 });
  int cropped = cst_poster_measure (&(CstPoster){ .crop = TRUE }, scene).width;

  g_assert_cmpint (cst_poster_measure (&(CstPoster){ 0 }, scene).width, ==,
                   cst_scene_get_size (scene).width);
  g_assert_cmpint (cropped, <, cst_scene_get_size (scene).width);
  g_assert_cmpint (cropped, >=, cst_scene_get_subject (scene).width);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/poster/file-is-the-preview", test_file_is_the_preview);
  g_test_add_func ("/poster/title-stays-on-the-sheet", test_title_stays_on_the_sheet);
  g_test_add_func ("/poster/crop-leaves-the-subject", test_crop_leaves_the_subject);
  return g_test_run ();
}
