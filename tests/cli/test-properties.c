/* Named values, and comparing with the original game. */
#include "cli/run.h"

static void
test_get_and_set (void)
{
  g_autoptr (Shell) shell = shell_new_with_sample ();
  JsonObject *values;

  shell_run (shell, 0, "set G map:0 title=Zürich=Land county.3.name=Uri county.3.start=1");
  shell_run (shell, 0, "get G map:0 title");
  g_assert_cmpstr (shell->out, ==, "Zürich=Land\n");
  shell_run (shell, 0, "get G map:0");
  assert_contains (shell->out, "\ncounty.3.name=Uri\ncounty.3.start=1\n");

  shell_run (shell, 0, "set G map:0 county.3.start=none keep-minimap=on");
  shell_run (shell, 0, "get G map:0 --json");
  values = json_object_get_object_member (shell_get_json (shell), "properties");
  g_assert_cmpint (json_object_get_int_member (values, "county.3.start"), ==, 0);
  g_assert_true (json_object_get_boolean_member (values, "keep-minimap"));
  g_assert_cmpstr (json_object_get_string_member (values, "county.3.name"), ==, "Uri");
}

static void
test_set_is_all_or_nothing (void)
{
  static const struct {
    const char *word;
    int status;
    const char *cause;
  } mistakes[] = {
    { "county.1.start=6", 1, "from 0 to 5" },
    { "county.1.start=-1", 1, "from 0 to 5" },
    { "county.1.start=99999999999999999999", 1, "from 0 to 5" },
    { "county.1.name=Ω", 1, "Ω" },
    { "county.1.name=", 1, "empty" },
    { "county.1.start=soon", 2, "soon" },
    { "county.17.name=Far", 2, "county.17.name" },
    { "title", 2, "NAME=VALUE" },
  };
  g_autoptr (Shell) shell = shell_new_with_sample ();
  g_autoptr (CstRecord) before = shell_load (shell, "map:0");
  g_autoptr (CstRecord) after = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (mistakes); i++) {
    shell_run (shell, mistakes[i].status, "set G map:0 title=Changed %s", mistakes[i].word);
    assert_contains (shell->err, mistakes[i].cause);
  }
  after = shell_load (shell, "map:0");
  g_assert_true (cst_record_equal (before, after));
}

static void
test_diff (void)
{
  g_autoptr (Shell) shell = shell_new_with_sample ();
  JsonObject *change;

  shell_run (shell, 0, "diff G map:0");
  g_assert_cmpstr (shell->out, ==, "");

  shell_run (shell, 0, "set G map:0 county.3.name=Uri");
  shell_run (shell, 0, "diff G map:0 --json");
  g_assert_true (json_object_get_boolean_member (shell_get_json (shell), "changed"));
  change = json_array_get_object_element (
    json_object_get_array_member (shell_get_json (shell), "changes"), 0);
  g_assert_cmpstr (json_object_get_string_member (change, "property"), ==, "county.3.name");
  g_assert_cmpstr (json_object_get_string_member (change, "after"), ==, "Uri");

  shell_run (shell, 0, "paint G castle:2 moat 3,3 5,4 --shape rect");
  shell_run (shell, 0, "diff G castle:2");
  assert_contains (shell->out, "castle:2 3,3: ");
  assert_contains (shell->out, "Moat");
  assert_contains (shell->out, "(6 cells)");
}

static void
test_revert_a_region (void)
{
  g_autoptr (Shell) shell = shell_new_with_sample ();
  g_autoptr (CstRecord) original = shell_load (shell, "map:0");
  g_autoptr (CstRecord) half = NULL;
  g_autoptr (CstRecord) whole = NULL;
  CstMask changed;

  shell_run (shell, 0, "paint G map:0 sea 20,28 44,36 --shape rect");
  shell_run (shell, 0, "revert G map:0 0,0:32,63");
  half = shell_load (shell, "map:0");
  cst_record_diff (original, half, &changed);
  g_assert_cmpint (cst_mask_bounds (&changed).x, >=, 30);
  g_assert_cmpuint (test_count_problems (cst_domain_of (CST_KIND_MAP), half, "pictures"), ==, 0);

  shell_run (shell, 0, "revert G map:0 all");
  whole = shell_load (shell, "map:0");
  cst_record_diff (original, whole, &changed);
  g_assert_cmpuint (cst_mask_count (&changed), ==, 0);
}

/* Such a command would take a castle's bytes for a map's. */
static void
test_commands_for_maps_refuse_castles (void)
{
  g_autoptr (Shell) shell = shell_new_with_sample ();
  g_autoptr (GRegex) row = g_regex_new ("^  ([a-z]+( [a-z]+)?)  ", G_REGEX_MULTILINE, 0, NULL);
  g_autoptr (GRegex) usage = g_regex_new ("PATH map:N((?: [A-Z][^ \n]*)*)", 0, 0, NULL);
  g_autoptr (GMatchInfo) rows = NULL;
  g_autofree char *help = NULL;
  guint n_tried = 0;

  shell_run (shell, 0, "--help");
  help = g_steal_pointer (&shell->out);
  for (g_regex_match (row, help, 0, &rows); g_match_info_matches (rows);
       g_match_info_next (rows, NULL)) {
    g_autofree char *name = g_match_info_fetch (rows, 1);
    g_autoptr (GMatchInfo) match = NULL;
    g_autofree char *rest = NULL;

    shell_run (shell, 0, "%s --help", name);
    if (!g_regex_match (usage, shell->out, 0, &match))
      continue;

    rest = g_match_info_fetch (match, 1);
    shell_run (shell, 2, "%s G castle:0 %s", name, rest);
    assert_contains (shell->err, "does not apply to castle:0");
    n_tried++;
  }
  g_assert_cmpuint (n_tried, >, 10);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/cli/get-and-set", test_get_and_set);
  g_test_add_func ("/cli/set-is-all-or-nothing", test_set_is_all_or_nothing);
  g_test_add_func ("/cli/diff", test_diff);
  g_test_add_func ("/cli/revert-a-region", test_revert_a_region);
  g_test_add_func ("/cli/commands-for-maps-refuse-castles", test_commands_for_maps_refuse_castles);
  return g_test_run ();
}
