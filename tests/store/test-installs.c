#include <glib/gstdio.h>

#include "store/disk.h"
#include "store/installs.h"
#include "store/lookup.h"
#include "support.h"

#define STEAM_GAME "steamapps/common/Lords of the Realm II/English/Lords of the Realm II"

/* Returns the new folder's whole path, with links followed. */
static char *
put_file (const char *root, const char *subfolder, const char *name)
{
  g_autofree char *folder = g_build_filename (root, subfolder, NULL);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  test_write (folder, name, "", 0);
  return cst_disk_resolve (folder);
}

static const char *
find_launcher (const GPtrArray *installs, const char *folder)
{
  for (guint i = 0; i < installs->len; i++) {
    const CstInstall *install = installs->pdata[i];

    if (g_str_equal (install->folder, folder))
      return install->launcher;
  }
  return NULL;
}

static void
test_usual_places (void)
{
  static const char *const places[][3] = {
    { "Steam", ".local/share/Steam/" STEAM_GAME, "L2_maps.dat" },
    { "Steam", ".var/app/com.valvesoftware.Steam/.local/share/Steam/" STEAM_GAME, "L2_maps.dat" },
    { "Heroic", "Games/Heroic/Lords of the Realm II", "L2_maps.dat" },
    { "Lutris", "Games/lords-of-the-realm-ii/drive_c/GOG Games/Lords of the Realm II",
      "l2_maps.dat" },
    { "Lutris", "Games/gog/lotr2/drive_c/GOG Games/Lords of the Realm II", "L2_maps.dat" },
    { "Wine", ".wine/drive_c/Program Files (x86)/GOG Galaxy/Games/Lords of the Realm II",
      "L2_maps.dat" },
    { "Wine", ".wine/drive_c/SIERRA/LORDS2", "L2_MAPS.DAT" },
    { "Bottles",
      ".var/app/com.usebottles.bottles/data/bottles/bottles/Old games/drive_c/GOG Games/Lords of "
      "the Realm II",
      "L2_maps.dat" },
    { "Heroic", "Games/Heroic/Prefixes/Realm 2/drive_c/GOG Games/Lords of the Realm II",
      "L2_maps.dat" },
    { NULL, ".wine/drive_c/GOG Games/Lords of Magic", "maps.dat" },
    { NULL, "Documents/Lords of the Realm II", "L2_maps.dat" },
  };
  g_autoptr (GPtrArray) outside = cst_installs_find ();
  guint n_expected = outside->len;

  for (guint i = 0; i < G_N_ELEMENTS (places); i++) {
    g_autofree char *folder = put_file (g_get_home_dir (), places[i][1], places[i][2]);
    g_autoptr (GPtrArray) installs = cst_installs_find ();

    n_expected += places[i][0] != NULL;
    g_assert_cmpstr (find_launcher (installs, folder), ==, places[i][0]);
    g_assert_cmpuint (installs->len, ==, n_expected);
  }
}

static void
test_steam_libraries (void)
{
  g_autofree char *library = test_make_folder ();
  g_autofree char *elsewhere = put_file (library, STEAM_GAME, "L2_maps.dat");
  g_autofree char *root = g_build_filename (g_get_home_dir (), ".local/share/Steam", NULL);
  g_autofree char *at_home = put_file (root, STEAM_GAME, "L2_maps.dat");
  g_autofree char *links = put_file (g_get_home_dir (), ".steam", "steam.pid");
  g_autofree char *link = g_build_filename (links, "steam", NULL);
  g_autofree char *list = g_strdup_printf ("\"libraryfolders\"\n{\n"
                                           "\t\"0\" { \"path\"\t\t\"%s\" }\n"
                                           "\t\"1\" { \"path\"\t\t\"%s/gone\" }\n"
                                           "\t\"2\" { \"path\"\t\t\"%s\" }\n}\n",
                                           root, library, library);
  g_autoptr (GPtrArray) installs = NULL;

  if (!test_need_posix ("symbolic links"))
    return;

  test_make_symbolic_link (root, link);
  test_write (root, "steamapps/libraryfolders.vdf", list, strlen (list));
  installs = cst_installs_find ();
  g_assert_no_errno (g_unlink (link));

  g_assert_cmpuint (installs->len, ==, 2);
  g_assert_cmpstr (find_launcher (installs, at_home), ==, "Steam");
  g_assert_cmpstr (find_launcher (installs, elsewhere), ==, "Steam");
}

static void
test_empty_library_list (void)
{
  g_autoptr (GPtrArray) outside = cst_installs_find ();
  g_autofree char *folder =
    put_file (g_get_home_dir (), ".steam/steam/steamapps", "libraryfolders.vdf");
  g_autoptr (GPtrArray) installs = cst_installs_find ();

  g_assert_cmpuint (installs->len, ==, outside->len);
}

static void
link_to (const char *folder, const char *name, const char *target)
{
  g_autoptr (GFile) link = g_file_new_build_filename (folder, name, NULL);

  g_assert_true (g_file_make_symbolic_link (link, target, NULL, NULL));
}

/* A prefix links to the whole machine, and to the user's own folders. */
static void
test_wine_prefix (void)
{
  g_autofree char *prefix = test_make_folder ();
  g_autofree char *machine = test_make_folder ();
  g_autofree char *game =
    put_file (prefix, "drive_c/Program Files/GOG Galaxy/Games/Realm", "L2_maps.dat");
  g_autofree char *drives = put_file (prefix, "dosdevices", "com1");
  g_autofree char *drive = put_file (prefix, "drive_c", "boot.ini");
  g_autoptr (GPtrArray) games = NULL;

  if (!test_need_posix ("symbolic links"))
    return;

  for (guint i = 0; i < 4100; i++) {
    g_autofree char *path = g_strdup_printf ("%s/%u", machine, i);

    g_assert_no_errno (g_mkdir (path, 0700));
  }
  link_to (drives, "c:", drive);
  link_to (drives, "z:", machine);
  link_to (drive, "Documents", machine);
  link_to (drive, "Programme", "Program Files");

  games = cst_lookup_games (prefix, 5);
  g_assert_cmpuint (games->len, ==, 1);
  g_assert_true (cst_disk_is_same (games->pdata[0], game));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/installs/usual-places", test_usual_places);
  g_test_add_func ("/installs/steam-libraries", test_steam_libraries);
  g_test_add_func ("/installs/empty-library-list", test_empty_library_list);
  g_test_add_func ("/installs/wine-prefix", test_wine_prefix);
  return g_test_run ();
}
