/* Help, exit statuses and messages. */
#include <glib/gstdio.h>

#include "cli/run.h"
#include "store/system.h"

static void
test_help_covers_every_command (void)
{
  g_autoptr (Shell) shell = shell_new_with_sample ();
  g_autoptr (GBytes) manual =
    test_read (g_test_get_dir (G_TEST_DIST), "../docs/reference/command-line.md");
  g_autoptr (GBytes) page = test_read (g_test_get_dir (G_TEST_DIST), "../data/castellan-cli.1.in");
  g_autoptr (GRegex) row = g_regex_new ("^  ([a-z]+( [a-z]+)?)  ", G_REGEX_MULTILINE, 0, NULL);
  g_autoptr (GRegex) option = g_regex_new ("--[a-z-]+", 0, 0, NULL);
  g_autoptr (GString) roff = g_string_new (g_bytes_get_data (page, NULL));
  g_autoptr (GMatchInfo) rows = NULL;
  g_autofree char *help = NULL;
  guint n_commands = 0;

  g_string_replace (roff, "\\-", "-", 0);
  shell_run (shell, 0, "--help");
  help = g_steal_pointer (&shell->out);

  for (g_regex_match (row, help, 0, &rows); g_match_info_matches (rows);
       g_match_info_next (rows, NULL), n_commands++) {
    g_autofree char *name = g_match_info_fetch (rows, 1);
    g_autofree char *quoted = g_strconcat ("`", name, " ", NULL);
    g_autofree char *bold = g_strconcat ("\\fB", name, "\\fR", NULL);
    g_autoptr (GMatchInfo) options = NULL;

    assert_contains ((const char *) g_bytes_get_data (manual, NULL), quoted);
    assert_contains (roff->str, bold);
    shell_run (shell, 0, "%s --help", name);
    for (g_regex_match (option, shell->out, 0, &options); g_match_info_matches (options);
         g_match_info_next (options, NULL)) {
      g_autofree char *flag = g_match_info_fetch (options, 0);

      assert_contains ((const char *) g_bytes_get_data (manual, NULL), flag);
      assert_contains (roff->str, flag);
    }
  }
  g_assert_cmpuint (n_commands, >, 30);

  shell_run (shell, 0, "help mod pack");
  assert_contains (shell->out, "--author");
  shell_run (shell, 0, "--version");
  g_assert_true (g_regex_match_simple ("^castellan-cli \\d+\\.\\d+", shell->out, 0, 0));
}

static void
test_mistakes_change_nothing (void)
{
  static const struct {
    int status;
    const char *command, *message;
  } cases[] = {
    { 2, "", "--help" },
    { 2, "pant G", "“pant”" },
    { 2, "county", "county merge" },
    { 2, "info", "Usage: castellan-cli info PATH" },
    { 2, "info G G", "Usage:" },
    { 2, "info G --jsn", "--jsn" },
    { 2, "info nowhere", "nowhere" },
    { 2, "info G --extra-folder nowhere", "nowhere" },
    { 2, "lords G", ".sav" },
    { 2, "county list G castle:0", "castle:0" },
    { 2, "county start G map:2 16 1", "no county 16" },
    { 2, "copy G map:0 visible=6 -o a.json", "visible" },
    { 2, "deploy G map:0", "map:0" },
    { 2, "dump G castle:0", "castle:0" },
    { 2, "dump G map:40", "map:40" },
    { 2, "paint G map:0 lava 1,1", "forest" },
    { 2, "paint G map:0 sea 1,1 64,1", "“64,1”" },
    { 2, "paint G map:0 sea 1", "“1”" },
    { 2, "paint G map:0 sea 1,1 --shape rect", "two corners" },
    { 2, "paint G map:0 sea 1,1 --shape star", "ellipse" },
    { 2, "paint G map:0 sea 1,1 --size 0", "from 1 to 64" },
    { 2, "paint G map:0 sea 1,1 --within 3,3", "“3,3”" },
    { 2, "paint G map:0 county=256 1,1", "255" },
    { 2, "paint G map:0 sea 1,1 --design castle:0", "siege" },
    { 2, "export G map:0", "--output" },
    { 2, "export G map:0 -o G/L2_maps.dat", ".json" },
    { 2, "export G map:0 -o nowhere/a.json", "nowhere" },
    { 2, "export G siege:1 -o a.tmj", "Tiled" },
    { 2, "import G map:0 missing.json", "missing.json" },
    { 2, "render G map:0 -o G/L2_maps.dat", ".png" },
    { 2, "render G map:0 -o a.png --scale nan", "“nan”" },
    { 2, "render G map:0 -o a.png --overlays fog", "“fog”" },
    { 2, "fix G map:0 --rule nonsense", "“nonsense”" },
    { 2, "fix G map:0 --all --rule pictures", "--all" },
    { 2, "generate G map:0", "--seed" },
    { 2, "generate G castle:0 --seed 1 --counties 4", "--counties" },
    { 2, "new G castle:0 --template hovel", "palisade" },
    { 2, "sample G", "already" },
    { 1, "generate G map:0 --seed 1 --counties 2 --players 5", "counties" },
    { 1, "name G map:0 '日本'", "U+65E5" },
    { 1, "name G map:0 ' '", "name" },
    { 1, "paint G map:0 town 63,63", "L2_maps.dat map:0: " },
    { 1, "copy G map:0 all --except all -o a.json", "No cell" },
    { 1, "county add G map:2 1,1 --within 5,5:6,6", "no cell" },
    { 1, "move G castle:0 0,0 5,5", "0,0" },
    { 1, "duplicate G castle:0 map:0", "castle" },
  };
  g_autoptr (Shell) shell = shell_new_with_sample ();
  g_autoptr (GBytes) before = shell_read (shell, "G/L2_maps.dat");
  g_autofree char *save = g_build_filename (shell->game, "sample.sav", NULL);
  g_autoptr (GBytes) after = NULL;

  g_assert_no_errno (g_remove (save));
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    shell_run (shell, cases[i].status, "%s", cases[i].command);
    assert_contains (shell->err, cases[i].message);
    g_assert_cmpstr (shell->out, ==, "");
  }

  after = shell_read (shell, "G/L2_maps.dat");
  g_assert_true (g_bytes_equal (before, after));
  shell_run (shell, 0, "restore G");
  assert_contains (shell->err, "nothing to restore");
}

static void
test_any_locale (void)
{
  g_autoptr (Shell) shell = shell_new_with_sample ();
  g_autofree char *locale = g_strdup (g_getenv ("LC_ALL"));

  g_setenv ("LC_ALL", "C", TRUE);
  shell_run (shell, 0, "name G map:1 -- '-Vallée dorée'");
  if (!CST_ON_WINDOWS)
    shell_run (shell, 1, "name G map:1 '\xff'");
  shell_run (shell, 0, "info G");
  assert_contains (shell->out, "Château");
  assert_contains (shell->out, "-Vallée dorée");
  g_setenv ("LC_ALL", locale ? locale : "", TRUE);
}

static void
test_list (void)
{
  g_autoptr (Shell) shell = shell_new_with_sample ();

  shell_run (shell, 0, "list map:0");
  assert_contains (shell->out, "county:N");
  assert_contains (shell->out, "65×129");
  assert_contains (shell->out, "pictures");
  shell_run (shell, 0, "list castle:0");
  assert_contains (shell->out, "drawbridge");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/usage/help-covers-every-command", test_help_covers_every_command);
  g_test_add_func ("/usage/mistakes-change-nothing", test_mistakes_change_nothing);
  g_test_add_func ("/usage/any-locale", test_any_locale);
  g_test_add_func ("/usage/list", test_list);
  return g_test_run ();
}
