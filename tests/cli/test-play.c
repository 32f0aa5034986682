/* Starting the game, with stand-ins for its launchers, and finding its CD. */
#include <glib/gstdio.h>

#include "cli/run.h"
#include "project/fixture.h"
#include "store/disk.h"

#define WINE_GAME "my prefix/drive_c/GOG Games/Lords $(II); 'x'"
#define STEAM_GAME "Steam/steamapps/common/Lords of the Realm II/English/Lords"

/* With nothing in PATH but stand-ins called @programs. */
static Shell *
start (const char *programs)
{
  Shell *shell = shell_new_with_sample ();
  g_autofree char *resolved = cst_disk_resolve (shell->folder);
  g_autofree char *log = g_build_filename (shell->folder, "log", NULL);
  g_autoptr (GFile) stand_in = g_file_new_for_path (g_getenv ("CASTELLAN_STAND_IN"));
  g_auto (GStrv) names = g_strsplit (programs, " ", -1);

  g_free (shell->folder);
  shell->folder = g_steal_pointer (&resolved);
  for (char **name = names; *name; name++) {
    g_autoptr (GFile) copy = g_file_new_build_filename (shell->folder, *name, NULL);

    g_assert_true (g_file_copy (stand_in, copy, G_FILE_COPY_NONE, NULL, NULL, NULL, NULL));
  }
  g_setenv ("PATH", shell->folder, TRUE);
  g_setenv ("STAND_IN_LOG", log, TRUE);
  g_unsetenv ("STAND_IN_FAILS");
  g_unsetenv ("FLATPAK_ID");
  g_unsetenv ("WINEPREFIX");
  g_unsetenv ("WINEDLLOVERRIDES");
  return shell;
}

static void
write_text (Shell *shell, const char *name, const char *text)
{
  g_autofree char *path = g_build_filename (shell->folder, name, NULL);
  g_autofree char *parent = g_path_get_dirname (path);

  g_assert_no_errno (g_mkdir_with_parents (parent, 0777));
  test_write (shell->folder, name, text, strlen (text));
}

/* Moves the sample to @folder, with an empty file called @program. */
static void
install_game (Shell *shell, const char *folder, const char *program)
{
  g_autofree char *path = g_build_filename (shell->folder, folder, NULL);

  g_assert_no_errno (g_mkdir_with_parents (path, 0777));
  g_assert_no_errno (g_rmdir (path));
  fixture_rename (shell->folder, "G", folder);
  test_write (path, program, "", 0);
}

/* A "~" stands for the working folder. */
static void
assert_ran (Shell *shell, const char *expected)
{
  g_autoptr (GBytes) log = shell_read (shell, "log");
  g_autoptr (GString) text = g_string_new (expected);

  g_string_replace (text, "~", shell->folder, 0);
  g_assert_cmpstr (g_bytes_get_data (log, NULL), ==, text->str);
  fixture_remove (shell->folder, "log");
}

static void
test_wine (void)
{
  g_autoptr (Shell) shell = start ("wine");

  install_game (shell, WINE_GAME, "LORDS2.EXE");
  shell_run (shell, 0, "play \"my prefix\" castle:2 --dry-run");
  assert_contains (shell->out, "/my prefix' wine LORDS2.EXE\n");
  assert_contains (shell->out, WINE_GAME "\n");
  assert_contains (shell->out, "“Norman Keep”");
  g_assert_false (fixture_has (shell->folder, "log"));

  shell_run (shell, 0, "play \"my prefix\"");
  assert_ran (shell, "wine\nin ~/" WINE_GAME "\nWINEPREFIX=~/my prefix\n[LORDS2.EXE]\n");

  write_text (shell, WINE_GAME "/DDraw.dll", "");
  shell_run (shell, 0, "play \"my prefix\"");
  assert_ran (shell, "wine\nin ~/" WINE_GAME "\nWINEPREFIX=~/my prefix\n"
                     "WINEDLLOVERRIDES=ddraw=n,b\n[LORDS2.EXE]\n");
}

static void
test_steam (void)
{
  g_autoptr (Shell) shell = start ("xdg-open wine");

  install_game (shell, STEAM_GAME, "Lords2.exe");
  write_text (shell, "Steam/steamapps/appmanifest_1.acf",
              "\"appid\" \"1\" \"installdir\" \"Lords\"");
  write_text (shell, "Steam/steamapps/appmanifest_2.acf",
              "\"appid\" \"2 -x\" \"installdir\" \"Lords of the Realm II\"");
  shell_run (shell, 0, "play '" STEAM_GAME "'");
  assert_ran (shell, "wine\nin ~/" STEAM_GAME "\n[Lords2.exe]\n");

  write_text (shell, "Steam/steamapps/appmanifest_345.acf",
              "\"AppState\"\r\n{\r\n\t\"appid\"\t\t\"345\"\r\n"
              "\t\"installdir\"\t\t\"Lords of the Realm II\"\r\n}\r\n");
  shell_run (shell, 0, "play '" STEAM_GAME "'");
  assert_ran (shell, "xdg-open\nin ~/" STEAM_GAME "\n[steam://rungameid/345]\n");
}

static void
test_dosbox (void)
{
  g_autoptr (Shell) shell = start ("dosbox-x");

  write_text (shell, "G/l2d.exe", "");
  shell_run (shell, 0, "play G");
  assert_ran (shell, "dosbox-x\nin ~/G\n[-noautoexec]\n[-c]\n[mount c .]\n[-c]\n[c:]\n"
                     "[-c]\n[L2D.EXE]\n[-c]\n[exit]\n");
}

static void
test_own_command (void)
{
  g_autoptr (Shell) shell = start ("mine");

  shell_run (shell, 0, "play G --command \"WINEPREFIX='/a b' mine 'c d' \\$HOME ; > * A=1\"");
  assert_ran (shell, "mine\nin ~/G\nWINEPREFIX=/a b\n[c d]\n[$HOME]\n[;]\n[>]\n[*]\n[A=1]\n");

  shell_run (shell, 2, "play G --command \"mine 'open\"");
  assert_contains (shell->err, "cannot be read");
  shell_run (shell, 2, "play G --command A=1");
  assert_contains (shell->err, "names no program");

  g_setenv ("STAND_IN_FAILS", "1", TRUE);
  shell_run (shell, 2, "play G --command mine");
  assert_contains (shell->err, "mine: ");
}

static void
test_nothing_to_start (void)
{
  g_autoptr (Shell) shell = start ("G/wine");

  shell_run (shell, 1, "play G --dry-run");
  assert_contains (shell->err, "neither Lords2.exe nor L2D.EXE");

  write_text (shell, "G/Lords2.exe", "");
  g_setenv ("PATH", ".", TRUE);
  shell_run (shell, 2, "play G");
  assert_contains (shell->err, "“wine” is not installed");
  g_assert_false (fixture_has (shell->folder, "log"));
}

static void
test_in_a_flatpak (void)
{
  g_autoptr (Shell) shell = start ("wine");

  g_setenv ("FLATPAK_ID", "any", TRUE);
  write_text (shell, "G/Lords2.exe", "");
  shell_run (shell, 1, "play G");
  assert_contains (shell->err, "/G' && wine Lords2.exe");
  g_assert_false (fixture_has (shell->folder, "log"));

  install_game (shell, STEAM_GAME, "Lords2.exe");
  shell_run (shell, 0, "play '" STEAM_GAME "' --dry-run");
  assert_contains (shell->out, "steam://rungameid/397350");
}

static void
test_files_on_the_cd (void)
{
  g_autoptr (Shell) shell = start ("");
  g_autoptr (GFile) link = g_file_new_build_filename (shell->folder, "P", "dosdevices", "e:", NULL);

  install_game (shell, "P/drive_c/L2", "Lords2.exe");
  write_text (shell, "disc/PL8/README", "");
  write_text (shell, "P/dosdevices/README", "");
  write_text (shell, "P/drive_c/L2/L2.INI", "[L2]\r\nWindowsDir=C:\\WINDOWS\r\n");
  write_text (shell, "P/drive_c/windows/SIERRA.INI", "[Config]\r\nCDRomDrives=E\r\n");
  fixture_rename (shell->folder, "P/drive_c/L2/stnfield.pl8", "disc/PL8/STNFIELD.PL8");
  shell_run (shell, 0, "info P/drive_c/L2");
  g_assert_true (g_regex_match_simple ("stnfield.pl8 +missing\n", shell->out, 0, 0));

  g_assert_true (g_file_make_symbolic_link (link, "../../disc", NULL, NULL));
  shell_run (shell, 0, "info P/drive_c/L2");
  g_assert_true (g_regex_match_simple ("STNFIELD.PL8 +on the CD\n", shell->out, 0, 0));
  g_assert_true (g_regex_match_simple ("L2_maps.dat +in the game’s folder\n", shell->out, 0, 0));
  shell_run (shell, 0, "info P/drive_c/L2 --json");
  assert_contains (shell->out, "\"location\" : \"cd\"");
  assert_contains (shell->out, "\"Base01.256\"");

  shell_run (shell, 0, "paint P/drive_c/L2 castle:0 moat 3,3");
  g_assert_true (fixture_has (shell->folder, "P/drive_c/L2/STNFIELD.PL8"));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/play/wine", test_wine);
  g_test_add_func ("/play/steam", test_steam);
  g_test_add_func ("/play/dosbox", test_dosbox);
  g_test_add_func ("/play/own-command", test_own_command);
  g_test_add_func ("/play/nothing-to-start", test_nothing_to_start);
  g_test_add_func ("/play/in-a-flatpak", test_in_a_flatpak);
  g_test_add_func ("/play/files-on-the-cd", test_files_on_the_cd);
  return g_test_run ();
}
