#include <glib/gstdio.h>

#include "project/fixture.h"
#include "store/disk.h"

static void
test_write_through_link (void)
{
  g_autofree char *folder = test_make_folder ();
  g_autofree char *target = g_build_filename (folder, "target", NULL);
  g_autoptr (GFile) link = g_file_new_build_filename (folder, "link", NULL);
  g_autoptr (GBytes) contents = g_bytes_new_static ("newer", 5);
  GStatBuf status;

  if (!test_need_posix ("symbolic links"))
    return;

  test_write (folder, "target", "old", 3);
  g_assert_no_errno (g_chmod (target, 0600));
  g_assert_true (g_file_make_symbolic_link (link, target, NULL, NULL));
  g_assert_true (cst_file_write (g_file_peek_path (link), contents, NULL));

  g_assert_true (g_file_test (g_file_peek_path (link), G_FILE_TEST_IS_SYMLINK));
  g_assert_no_errno (g_stat (target, &status));
  g_assert_cmpint (status.st_size, ==, 5);
  g_assert_cmpint (status.st_mode & 0777, ==, 0600);
}

static void
test_no_room (void)
{
  g_autofree char *folder = test_make_folder ();
  g_autofree char *path = g_build_filename (folder, "export.json", NULL);
  g_autoptr (GBytes) large = g_bytes_new_take (g_malloc0 (1 << 20), 1 << 20);
  g_autoptr (GError) error = NULL;
  g_autofree char *before = NULL;

  if (!test_need_posix ("a limit on the size of files"))
    return;

  test_write (folder, "export.json", "old", 3);
  before = fixture_fingerprint (folder);
  test_limit_file_size (40 << 10);
  cst_file_write (path, large, &error);
  test_limit_file_size (0);

  fixture_assert_mentions (error->message, path);
  fixture_assert_fingerprint (folder, before);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/disk/write-through-link", test_write_through_link);
  g_test_add_func ("/disk/no-room", test_no_room);
  return g_test_run ();
}
