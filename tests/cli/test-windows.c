/* What only Windows does: files that are held open, the registry, and starting the game itself. */
#include <glib/gstdio.h>
#include <windows.h>

#include "cli/run.h"
#include "project/fixture.h"
#include "store/installs.h"
#include "store/journal.h"

/* As the C library of 1996 opens a file: it can still be written, but not replaced. */
#define AS_THE_GAME_DOES (FILE_SHARE_READ | FILE_SHARE_WRITE)
/* Rewrites the map in place, and then replaces L2.eng with a longer one. */
#define LONG_SAVE "import G map:24 map.json"
#define GOG_KEY L"SOFTWARE\\WOW6432Node\\GOG.com\\Games\\castellan-test"
#define STEAM_KEY L"Software\\Valve\\Steam\\castellan-test"

static HANDLE
hold (Shell *shell, const char *name, DWORD sharing)
{
  g_autofree char *path = g_build_filename (shell->folder, name, NULL);
  g_autofree gunichar2 *wide = g_utf8_to_utf16 (path, -1, NULL, NULL, NULL);
  HANDLE file = CreateFileW (wide, GENERIC_READ, sharing, NULL, OPEN_EXISTING, 0, NULL);

  g_assert_true (file != INVALID_HANDLE_VALUE);
  return file;
}

static Shell *
prepare_long_save (void)
{
  Shell *shell = shell_new_with_sample ();

  shell_run (shell, 0, "sample H");
  shell_run (shell, 0, "name H map:0 'A title that is longer than any other'");
  shell_run (shell, 0, "export H map:0 -o map.json");
  return shell;
}

static void
test_held_file (void)
{
  static const struct {
    const char *name;
    DWORD sharing;
  } cases[] = {
    { "G/L2.eng", AS_THE_GAME_DOES },     { "G/L2.eng", FILE_SHARE_READ }, { "G/L2.eng", 0 },
    { "G/L2_maps.dat", FILE_SHARE_READ }, { "G/L2_maps.dat", 0 },
  };
  g_autoptr (Shell) shell = prepare_long_save ();
  g_autofree char *before = fixture_fingerprint (shell->game);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    HANDLE file = hold (shell, cases[i].name, cases[i].sharing);

    shell_run (shell, 2, LONG_SAVE);
    CloseHandle (file);
    assert_contains (shell->err, cases[i].name + strlen ("G/"));
    assert_contains (shell->err, "is open in another program");
    fixture_assert_fingerprint (shell->game, before);
    g_assert_false (fixture_has (shell->game, ".castellan/journal"));
  }
  shell_run (shell, 0, LONG_SAVE);
  shell_run (shell, 0, "get G map:24 title");
  assert_contains (shell->out, "longer than any other");
}

static void
test_held_export (void)
{
  g_autoptr (Shell) shell = prepare_long_save ();
  g_autofree char *before = fixture_fingerprint (shell->folder);
  HANDLE file = hold (shell, "map.json", AS_THE_GAME_DOES);

  shell_run (shell, 2, "export G map:1 -o map.json");
  CloseHandle (file);
  assert_contains (shell->err, "map.json” is open in another program");
  fixture_assert_fingerprint (shell->folder, before);
}

/* Files that were copied from the CD are so. */
static void
test_read_only (void)
{
  g_autoptr (Shell) shell = prepare_long_save ();
  g_autofree char *before = fixture_fingerprint (shell->game);
  g_autofree char *path = g_build_filename (shell->game, "L2.eng", NULL);

  g_assert_no_errno (g_chmod (path, 0400));
  shell_run (shell, 2, LONG_SAVE);
  g_assert_no_errno (g_chmod (path, 0600));
  assert_contains (shell->err, "Clear Read-only");
  fixture_assert_fingerprint (shell->game, before);
}

/* While the writer waits for L2.eng, it has already written the map. Returns FALSE if it gave up
 * and took that back before it could be killed. */
static gboolean
kill_in_mid_save (Shell *shell, const char *before)
{
  g_autoptr (GSubprocessLauncher) launcher =
    g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDERR_SILENCE);
  g_autoptr (GBytes) maps = shell_read (shell, "G/L2_maps.dat");
  HANDLE file = hold (shell, "G/L2.eng", AS_THE_GAME_DOES);
  g_autofree char *map = g_build_filename (shell->folder, "map.json", NULL);
  g_autoptr (GSubprocess) writer = g_subprocess_launcher_spawn (
    launcher, NULL, g_getenv ("CASTELLAN_CLI"), "import", shell->game, "map:24", map, NULL);
  g_autofree char *now = NULL;
  gboolean is_written = FALSE;

  while (!is_written && g_subprocess_get_identifier (writer)) {
    g_autoptr (GBytes) current = shell_read (shell, "G/L2_maps.dat");

    is_written = !g_bytes_equal (current, maps);
    g_usleep (10 * G_TIME_SPAN_MILLISECOND);
  }
  g_subprocess_force_exit (writer);
  g_assert_true (g_subprocess_wait (writer, NULL, NULL));
  CloseHandle (file);
  now = fixture_fingerprint (shell->game);
  return !g_str_equal (now, before);
}

static void
test_killed_writer (void)
{
  g_autoptr (Shell) shell = prepare_long_save ();
  g_autofree char *before = fixture_fingerprint (shell->game);

  for (guint n_tries = 0; !kill_in_mid_save (shell, before); n_tries++)
    g_assert_cmpuint (n_tries, <, 5);

  shell_run (shell, 0, "info G");
  assert_contains (shell->err, "rolled back");
  fixture_assert_fingerprint (shell->game, before);
  shell_run (shell, 0, LONG_SAVE);
}

static void
test_writers_exclude_each_other (void)
{
  g_autoptr (Shell) shell = shell_new_with_sample ();
  g_autofree char *own = cst_own_path (shell->game, NULL);
  g_autofree char *before = fixture_fingerprint (shell->game);
  CstLock *lock;

  g_assert_no_errno (g_mkdir_with_parents (own, 0777));
  lock = cst_lock_try (own, NULL);
  shell_run (shell, 2, "name g map:0 Second");
  assert_contains (shell->err, "Another program is writing");
  fixture_assert_fingerprint (shell->game, before);

  cst_lock_release (lock);
  shell_run (shell, 0, "name g map:0 Second");
}

static char *
make_install (const char *root, const char *subfolder, const char *name)
{
  g_autofree char *folder = g_build_filename (root, subfolder, NULL);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0777));
  test_write (folder, name, "", 0);
  return g_steal_pointer (&folder);
}

/* The launcher under which @game is found while the registry names @folder, or NULL. */
static const char *
find_registered (HKEY hive, const WCHAR *key, const WCHAR *name, const char *folder,
                 const char *game)
{
  glong length;
  g_autofree gunichar2 *wide = g_utf8_to_utf16 (folder, -1, NULL, &length, NULL);
  g_autoptr (GPtrArray) installs = NULL;

  g_assert_cmpint (RegSetKeyValueW (hive, key, name, REG_SZ, wide, 2 * (length + 1)), ==, 0);
  installs = cst_installs_find ();
  RegDeleteKeyW (hive, key);

  for (guint i = 0; i < installs->len; i++)
    if (cst_disk_is_same (((CstInstall *) installs->pdata[i])->folder, game))
      return ((CstInstall *) installs->pdata[i])->launcher;
  return NULL;
}

static void
test_registry (void)
{
  g_autofree char *root = test_make_folder ();
  g_autofree char *gog = make_install (root, "Mes jeux à moi", "L2_maps.dat");
  g_autofree char *other = make_install (root, "Castles", "castles.dat");
  g_autofree char *game = make_install (root, "Library/steamapps/common/Lords", "L2_maps.dat");
  g_autofree char *steam = make_install (root, "Steam/steamapps", "empty");
  g_autoptr (GString) list = g_string_new (NULL);

  g_string_printf (list, "\"1\" { \"path\" \"%s\\Library\" }", root);
  g_string_replace (list, "\\", "\\\\", 0);
  test_write (steam, "libraryfolders.vdf", list->str, list->len);
  *strrchr (steam, '/') = '\0';
  g_assert_cmpstr (find_registered (HKEY_CURRENT_USER, STEAM_KEY, L"SteamPath", steam, game), ==,
                   "Steam");

  if (!g_getenv ("WINEPREFIX")) {
    g_test_skip ("GOG’s keys belong to the whole machine, and are written only under Wine");
    return;
  }
  g_assert_cmpstr (find_registered (HKEY_LOCAL_MACHINE, GOG_KEY, L"path", gog, gog), ==, "GOG");
  g_assert_null (find_registered (HKEY_LOCAL_MACHINE, GOG_KEY, L"path", other, other));
}

static void
copy_stand_in (const char *folder, const char *name)
{
  g_autoptr (GBytes) program = test_read (g_getenv ("CASTELLAN_STAND_IN"), NULL);

  test_write (folder, name, g_bytes_get_data (program, NULL), g_bytes_get_size (program));
}

static void
assert_ran (Shell *shell, const char *part)
{
  g_autoptr (GBytes) log = shell_read (shell, "log");

  assert_contains ((const char *) g_bytes_get_data (log, NULL), part);
}

static void
test_play (void)
{
  static const char manifest[] = "\"appid\" \"345\" \"installdir\" \"Lords\"";
  g_autoptr (Shell) shell = shell_new_with_sample ();
  g_autofree char *log = g_build_filename (shell->folder, "log", NULL);
  g_autofree char *library = make_install (shell->folder, "steamapps/common", "empty");
  g_autofree char *place = g_strdup_printf ("\nin %s\n", shell->game);

  g_setenv ("STAND_IN_LOG", log, TRUE);
  copy_stand_in (shell->game, "LORDS2.EXE");
  shell_run (shell, 0, "play G");
  assert_ran (shell, "LORDS2.EXE\n");
  assert_ran (shell, place);

  copy_stand_in (shell->folder, "my launcher.exe");
  shell_run (shell, 0, "play G --command '\"..\\my launcher.exe\" C:\\new \"a b\"'");
  assert_ran (shell, "\n[C:\\new]\n[a b]\n");
  assert_contains (shell->out, "\"..\\my launcher.exe\" C:\\new \"a b\"\n");

  test_write (library, "../appmanifest_345.acf", manifest, strlen (manifest));
  fixture_rename (shell->folder, "G", "steamapps/common/Lords");
  shell_run (shell, 0, "play steamapps/common/Lords");
  assert_ran (shell, "\\steamapps\\common\\Lords\n");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/windows/held-file", test_held_file);
  g_test_add_func ("/windows/held-export", test_held_export);
  g_test_add_func ("/windows/read-only", test_read_only);
  g_test_add_func ("/windows/killed-writer", test_killed_writer);
  g_test_add_func ("/windows/writers-exclude-each-other", test_writers_exclude_each_other);
  g_test_add_func ("/windows/registry", test_registry);
  g_test_add_func ("/windows/play", test_play);
  return g_test_run ();
}
