/* Finding the CD of a game in a Wine prefix. */
#include <glib/gstdio.h>

#include "store/disk.h"
#include "store/setup/cd.h"
#include "support.h"

/* A prefix with a game on drive C, and folders called "d" and "e" as drives D and E. */
typedef struct {
  char *prefix, *game;
} Wine;

static void
add_drive (Wine *wine, const char *letter)
{
  g_autofree char *name = g_strconcat (letter, ":", NULL);
  g_autofree char *target = g_build_filename (wine->prefix, letter, NULL);
  g_autoptr (GFile) link = g_file_new_build_filename (wine->prefix, "dosdevices", name, NULL);

  g_assert_cmpint (g_mkdir (target, 0777), ==, 0);
  g_assert_true (g_file_make_symbolic_link (link, target, NULL, NULL));
}

static void
set_up (Wine *wine, gconstpointer data)
{
  g_autofree char *folder = test_make_folder ();
  g_autofree char *devices = g_build_filename (folder, "dosdevices", NULL);
  g_autofree char *windows = g_build_filename (folder, "drive_c", "My Windows", NULL);

  wine->prefix = cst_disk_resolve (folder);
  wine->game = g_build_filename (wine->prefix, "drive_c", "Sierra", "Lords2", NULL);
  g_mkdir_with_parents (wine->game, 0777);
  g_mkdir_with_parents (devices, 0777);
  g_mkdir_with_parents (windows, 0777);
  add_drive (wine, "d");
  add_drive (wine, "e");
}

static void
tear_down (Wine *wine, gconstpointer data)
{
  g_free (wine->prefix);
  g_free (wine->game);
}

static void
write_text (const char *folder, const char *name, const char *text)
{
  test_write (folder, name, text, strlen (text));
}

static void
assert_drive (Wine *wine, const char *letter)
{
  g_autofree char *found = cst_cd_find (wine->game);
  g_autofree char *expected = letter ? g_build_filename (wine->prefix, letter, NULL) : NULL;

  g_assert_cmpstr (found, ==, expected);
}

static void
test_order (Wine *wine, gconstpointer data)
{
  assert_drive (wine, "d");

  write_text (wine->game, "SIERRA.INI", "[Config]\r\nCDROM=4\r\nCDRomDrives=E\r\n");
  assert_drive (wine, "e");

  write_text (wine->game, "L2.INI", "[L2]\r\nWindowsDir=C:\\MY WINDOWS\\ \r\n");
  assert_drive (wine, "e");

  write_text (wine->prefix, "drive_c/My Windows/Sierra.ini", "; caf\xE9\ncdromdrives = d:\\,e\n");
  assert_drive (wine, "d");
}

static void
test_nowhere (Wine *wine, gconstpointer data)
{
  g_autofree char *outside = test_make_folder ();

  write_text (outside, "sierra.ini", "CDRomDrives=D");
  g_assert_null (cst_cd_find (outside));

  write_text (wine->game, "sierra.ini", "CDRomDrives=F");
  assert_drive (wine, NULL);
}

static void
test_bad_settings (Wine *wine, gconstpointer data)
{
  static const char *const texts[] = {
    "",
    "WindowsDir=",
    "WindowsDir=C",
    "WindowsDir=C:\\..\\e",
    "WindowsDir=\xFF:\\\nCDRomDrives=",
    "CDRomDrives=../e",
    "CDRomDrives=\nE=1",
  };

  write_text (wine->prefix, "e/sierra.ini", "CDRomDrives=E");
  for (guint i = 0; i < G_N_ELEMENTS (texts); i++) {
    write_text (wine->game, "l2.ini", texts[i]);
    write_text (wine->game, "sierra.ini", texts[i]);
    assert_drive (wine, "d");
  }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add ("/cd/order", Wine, NULL, set_up, test_order, tear_down);
  g_test_add ("/cd/nowhere", Wine, NULL, set_up, test_nowhere, tear_down);
  g_test_add ("/cd/bad-settings", Wine, NULL, set_up, test_bad_settings, tear_down);
  return g_test_run ();
}
