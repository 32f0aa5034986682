/* Packing, installing and removing mods. */
#include "cli/run.h"

/* A mod of a new map in slot 1, packed from a folder that is then as it was. */
static Shell *
start_with_mod (void)
{
  Shell *shell = shell_new_with_sample ();

  shell_run (shell, 2, "mod pack G -o a.l2mod");
  shell_run (shell, 0, "generate G map:1 --seed 9 --counties 4");
  shell_run (shell, 0, "name G map:1 Fourland");
  shell_run (shell, 0, "mod pack G -o a.l2mod --author Zoë --version 1.2");
  shell_run (shell, 0, "restore G");
  return shell;
}

static void
assert_title (Shell *shell, const char *name, gboolean is_the_mods)
{
  g_autoptr (CstRecord) record = shell_load (shell, name);

  g_assert_cmpint (g_str_equal (record->map.title.text, "Fourland"), ==, is_the_mods);
}

static void
test_show (void)
{
  g_autoptr (Shell) shell = start_with_mod ();
  JsonObject *manifest;

  shell_run (shell, 0, "mod show a.l2mod");
  assert_contains (shell->out, "Zoë");
  g_assert_true (g_regex_match_simple ("\nmap:1 +Fourland +0 +0\n$", shell->out, 0, 0));

  shell_run (shell, 0, "mod show a.l2mod --json");
  manifest = json_object_get_object_member (shell_get_json (shell), "manifest");
  g_assert_cmpstr (json_object_get_string_member (manifest, "name"), ==, "Fourland");
  g_assert_cmpstr (json_object_get_string_member (manifest, "version"), ==, "1.2");

  shell_run (shell, 2, "mod show G/L2.eng");
  assert_contains (shell->err, "L2.eng");
}

static void
test_install_and_remove (void)
{
  g_autoptr (Shell) shell = start_with_mod ();
  g_autoptr (GBytes) before = shell_read (shell, "G/L2_maps.dat");
  g_autoptr (GBytes) after = NULL;

  shell_run (shell, 0, "mod install G a.l2mod --dry-run");
  assert_contains (shell->out, "map:1  replaces “");
  assert_title (shell, "map:1", FALSE);

  shell_run (shell, 0, "mod install G a.l2mod");
  assert_title (shell, "map:1", TRUE);
  shell_run (shell, 0, "mod remove G a.l2mod");
  shell_run (shell, 1, "mod remove G a.l2mod");

  shell_run (shell, 0, "mod install G a.l2mod --slot free");
  assert_title (shell, "map:24", TRUE);
  shell_run (shell, 0, "mod remove G a.l2mod");
  after = shell_read (shell, "G/L2_maps.dat");
  g_assert_true (g_bytes_equal (before, after));
}

/* Slot 0 needs five starts, and the map has four. */
static void
test_errors_need_force (void)
{
  g_autoptr (Shell) shell = start_with_mod ();

  shell_run (shell, 1, "mod install G a.l2mod --slot 0");
  assert_title (shell, "map:0", FALSE);
  shell_run (shell, 0, "mod install G a.l2mod --slot 0 --force");
  assert_title (shell, "map:0", TRUE);
}

static void
test_game_files (void)
{
  g_autoptr (Shell) shell = start_with_mod ();

  shell_run (shell, 0, "mod install G a.l2mod --slot 30 --to out");
  assert_contains (shell->out, "MAP08.PL8\n");
  assert_title (shell, "map:30", FALSE);
  shell_run (shell, 0, "info out");
  g_assert_true (g_regex_match_simple ("map:30 .* Fourland\n", shell->out, 0, 0));
}

static JsonObject *
get_listed (Shell *shell, guint position, guint n_expected)
{
  JsonArray *mods;

  shell_run (shell, 0, "mod list G --json");
  mods = json_object_get_array_member (shell_get_json (shell), "mods");
  g_assert_cmpuint (json_array_get_length (mods), ==, n_expected);
  return n_expected > 0 ? json_array_get_object_element (mods, position) : NULL;
}

static void
test_list_and_remove_by_name (void)
{
  g_autoptr (Shell) shell = start_with_mod ();
  JsonObject *mod, *record;

  shell_run (shell, 0, "mod pack G map:1 castle:1 -o b.l2mod --name 'The Other'");
  shell_run (shell, 0, "mod install G a.l2mod");
  shell_run (shell, 2, "mod install G b.l2mod --only castle:2");
  shell_run (shell, 0, "mod install G b.l2mod --only map:1");
  assert_contains (shell->out, "replaces “Fourland”, from the mod “Fourland”\n");
  g_assert_null (strstr (shell->out, "castle:1"));

  mod = get_listed (shell, 0, 2);
  record = json_array_get_object_element (json_object_get_array_member (mod, "records"), 0);
  g_assert_cmpstr (json_object_get_string_member (mod, "name"), ==, "Fourland");
  g_assert_cmpstr (json_object_get_string_member (mod, "version"), ==, "1.2");
  g_assert_cmpstr (json_object_get_string_member (record, "record"), ==, "map:1");
  g_assert_cmpstr (json_object_get_string_member (record, "state"), ==, "covered");
  shell_run (shell, 0, "mod list G");
  assert_contains (shell->out, "Covered by the mod “The Other”");

  shell_run (shell, 0, "mod remove G 'the other'");
  assert_title (shell, "map:1", TRUE);
  shell_run (shell, 1, "mod remove G 'The Other'");
  shell_run (shell, 2, "mod remove G missing.l2mod");
  shell_run (shell, 0, "mod remove G Fourland");
  get_listed (shell, 0, 0);
}

static void
test_zip_opens_as_a_mod (void)
{
  g_autoptr (Shell) shell = start_with_mod ();

  shell_run (shell, 0, "mod install G a.l2mod --slot 30 --to 'for Zoë.ZIP'");
  assert_contains (shell->out, "MAP08.PL8\n");
  assert_title (shell, "map:30", FALSE);
  shell_run (shell, 0, "mod install G 'for Zoë.ZIP'");
  assert_title (shell, "map:1", TRUE);
}

static void
test_scenario (void)
{
  g_autoptr (Shell) shell = shell_new_with_sample ();

  shell_run (shell, 0, "scenario G map:1 -o G/1066.sav --lords 2");
  shell_run (shell, 2, "mod pack G --scenario other.sav -o a.l2mod");
  shell_run (shell, 0, "mod pack G --scenario 1066.SAV -o a.l2mod");
  shell_run (shell, 0, "mod pack G/1066.sav live -o b.l2mod");
  shell_run (shell, 0, "sample H");
  shell_run (shell, 0, "mod install H a.l2mod --slot 26 --only live");
  assert_contains (shell->out, "live    goes into a new file, “1066.sav”");
  shell_run (shell, 0, "check H/1066.sav");
  shell_run (shell, 0, "mod remove H b.l2mod");
  shell_run (shell, 2, "info H/1066.sav");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/mods/show", test_show);
  g_test_add_func ("/mods/install-and-remove", test_install_and_remove);
  g_test_add_func ("/mods/errors-need-force", test_errors_need_force);
  g_test_add_func ("/mods/game-files", test_game_files);
  g_test_add_func ("/mods/list-and-remove-by-name", test_list_and_remove_by_name);
  g_test_add_func ("/mods/zip-opens-as-a-mod", test_zip_opens_as_a_mod);
  g_test_add_func ("/mods/scenario", test_scenario);
  return g_test_run ();
}
