/* The checksums are worked out from published descriptions of the game's editor and USER.SKR. */
#include <zlib.h>

#include "format/error.h"
#include "format/skr.h"
#include "support.h"

static gulong
crc_of (const guint8 *bytes, gsize from, gsize to)
{
  return crc32 (0, bytes + from, (uInt) (to - from));
}

static void
test_new_file (void)
{
  g_autoptr (GBytes) file = cst_skr_new ();
  const guint8 *bytes = g_bytes_get_data (file, NULL);

  g_assert_true (cst_skr_validate (file, NULL));
  g_assert_cmphex (crc_of (bytes, 5748, 5748 + 6400), ==, 0xEBB7F588);
  g_assert_cmphex (crc_of (bytes, 0, 1760), ==, 0xC4EB1FE6);
  g_assert_cmphex (crc_of (bytes, 5420, 133748), ==, 0xC1BC3580);
  g_assert_cmphex (crc_of (bytes, 12148, 133748), ==, 0xF3B2C66A);
  g_assert_cmpstr ((const char *) bytes + 1760 + 183 * 19, ==, "My map");
  g_assert_cmpstr ((const char *) bytes + 1773 + 183 * 19, ==, "My battle map");
}

static void
test_wrong_size (void)
{
  g_autoptr (GBytes) file = cst_skr_new ();
  g_autoptr (GBytes) cut = g_bytes_new_from_bytes (file, 0, CST_SKR_SIZE - 1);
  g_autoptr (GError) error = NULL;

  g_assert_false (cst_skr_validate (cut, &error));
  g_assert_error (error, CST_ERROR, CST_ERROR_FORMAT);
  g_assert_nonnull (strstr (error->message, "133748"));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/skr/new-file", test_new_file);
  g_test_add_func ("/skr/wrong-size", test_wrong_size);
  return g_test_run ();
}
