/* Reading pictures. The planar files in samples/lbm were made from source.ppm by netpbm's
 * ppmtoilbm, and ham.ppm from ham.lbm by its ilbmtoppm. It writes no chunky files, so that one is
 * our own. */
#include <gdk-pixbuf/gdk-pixbuf.h>

#include "exchange/bitmap-file.h"
#include "format/error.h"
#include "format/lbm.h"
#include "support.h"

#define LBM_WIDTH_AT 20

static CstBitmap *
load_sample (const char *name)
{
  g_autoptr (GError) error = NULL;
  CstBitmap *bitmap =
    cst_bitmap_load (g_test_get_filename (G_TEST_DIST, "samples", name, NULL), &error);

  g_assert_no_error (error);
  return bitmap;
}

static void
assert_same (const CstBitmap *a, const CstBitmap *b)
{
  g_assert_cmpint (a->width, ==, b->width);
  g_assert_cmpmem (a->pixels, cst_bitmap_offset (a, 0, a->height), b->pixels,
                   cst_bitmap_offset (b, 0, b->height));
}

static void
assert_sample_is (const char *name, const CstBitmap *expected)
{
  g_autofree CstBitmap *bitmap = load_sample (name);

  g_test_message ("%s", name);
  assert_same (bitmap, expected);
}

static void
test_lbm_kinds (void)
{
  g_autofree CstBitmap *source = load_sample ("lbm/source.ppm");
  g_autofree CstBitmap *ham = load_sample ("lbm/ham.ppm");

  assert_sample_is ("lbm/planar.lbm", source);
  assert_sample_is ("lbm/unpacked.lbm", source);
  assert_sample_is ("lbm/eight-planes.lbm", source);
  assert_sample_is ("lbm/deep.lbm", source);
  assert_sample_is ("lbm/chunky.lbm", source);
  assert_sample_is ("lbm/ham.lbm", ham);

  for (guint8 *pixel = source->pixels;
       pixel < source->pixels + cst_bitmap_offset (source, 0, source->height);
       pixel += CST_BITMAP_CHANNELS)
    if (memcmp (pixel, "\xFF\0\0", 3) == 0)
      pixel[3] = 0;
  assert_sample_is ("lbm/masked.lbm", source);
  assert_sample_is ("lbm/keyed.lbm", source);
}

static void
assert_refused (gconstpointer data, gsize size, const char *words)
{
  g_autofree char *folder = test_make_folder ();
  g_autofree char *path = g_build_filename (folder, "my map", NULL);
  g_autoptr (GError) error = NULL;

  test_write (folder, "my map", data, size);
  g_assert_null (cst_bitmap_load (path, &error));
  g_assert_error (error, CST_ERROR, CST_ERROR_FORMAT);
  g_assert_nonnull (strstr (error->message, "my map"));
  if (!strstr (error->message, words))
    g_error ("Refused with “%s”", error->message);
}

static void
test_lbm_damage (void)
{
  g_autoptr (GBytes) file = test_read (g_test_get_dir (G_TEST_DIST), "samples/lbm/planar.lbm");
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  gsize size = g_bytes_get_size (file);
  g_autofree guint8 *huge = g_memdup2 (g_bytes_get_data (file, NULL), size);

  for (gsize length = 12; length < size - 1; length += 7)
    assert_refused (huge, length, "cut short");
  memset (huge + LBM_WIDTH_AT, 0xFF, 4);
  assert_refused (huge, size, "8192");

  for (int round = 0; round < 2000; round++) {
    guint8 *data = g_memdup2 (g_bytes_get_data (file, NULL), size);
    g_autoptr (GBytes) damaged = g_bytes_new_take (data, size);
    g_autofree CstBitmap *bitmap = NULL;
    g_autoptr (GError) error = NULL;

    for (int i = 0; i <= round % 4; i++)
      data[g_rand_int_range (rand, 12, (int) size)] = g_rand_int (rand);
    bitmap = cst_lbm_decode (damaged, &error);
    g_assert_true (!bitmap != !error);
  }
}

static GBytes *
encode (GdkPixbuf *pixbuf, const char *format)
{
  char *data;
  gsize size;

  g_assert_true (gdk_pixbuf_save_to_buffer (pixbuf, &data, &size, format, NULL, NULL));
  return g_bytes_new_take (data, size);
}

static void
test_content_tells_the_format (void)
{
  static const char *const formats[] = { "png", "bmp", "tiff" };
  const char *path = g_test_get_filename (G_TEST_DIST, "samples/lbm/source.ppm", NULL);
  g_autoptr (GdkPixbuf) pixbuf = gdk_pixbuf_new_from_file (path, NULL);
  g_autofree CstBitmap *source = load_sample ("lbm/source.ppm");
  g_autofree char *folder = test_make_folder ();
  g_autofree char *misnamed = g_build_filename (folder, "map.JPG", NULL);

  for (guint i = 0; i < G_N_ELEMENTS (formats); i++) {
    g_autoptr (GBytes) file = encode (pixbuf, formats[i]);
    g_autofree CstBitmap *bitmap = NULL;
    g_autoptr (GError) error = NULL;

    g_test_message ("%s", formats[i]);
    test_write (folder, "map.JPG", g_bytes_get_data (file, NULL), g_bytes_get_size (file));
    bitmap = cst_bitmap_load (misnamed, &error);
    g_assert_no_error (error);
    assert_same (bitmap, source);
  }
}

static void
test_bad_pictures (void)
{
  static const char *const formats[] = { "png", "jpeg", "bmp" };
  g_autoptr (GdkPixbuf) wide =
    gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, CST_BITMAP_MAX_SIDE + 1, 2);
  g_autoptr (GdkPixbuf) noise = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, 200, 200);

  assert_refused ("", 0, "not a whole picture");
  assert_refused ("Dear Sir", 8, "not a whole picture");

  gdk_pixbuf_fill (wide, 0);
  for (guint i = 0; i < gdk_pixbuf_get_byte_length (noise); i++)
    gdk_pixbuf_get_pixels (noise)[i] = cst_point_hash ((CstPoint){ (int) i }, 0);
  for (guint i = 0; i < G_N_ELEMENTS (formats); i++) {
    g_autoptr (GBytes) large = encode (wide, formats[i]);
    g_autoptr (GBytes) whole = encode (noise, formats[i]);

    g_test_message ("%s", formats[i]);
    assert_refused (g_bytes_get_data (large, NULL), g_bytes_get_size (large), "8192");
    assert_refused (g_bytes_get_data (whole, NULL), g_bytes_get_size (whole) / 2,
                    "not a whole picture");
  }
}

/* Neither file has a gamma chunk. */
static void
test_sixteen_bits (void)
{
  g_autofree CstBitmap *twin = load_sample ("grey-8.png");

  g_assert_cmpint (twin->pixels[0], ==, 100);
  assert_sample_is ("grey-16.png", twin);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/bitmaps/lbm-kinds", test_lbm_kinds);
  g_test_add_func ("/bitmaps/lbm-damage", test_lbm_damage);
  g_test_add_func ("/bitmaps/content-tells-the-format", test_content_tells_the_format);
  g_test_add_func ("/bitmaps/bad-pictures", test_bad_pictures);
  g_test_add_func ("/bitmaps/sixteen-bits", test_sixteen_bits);
  return g_test_run ();
}
