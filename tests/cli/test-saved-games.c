/* The commands for saved games, on the sample's. */
#include "run.h"

#define SAVE "G/sample.sav"

static void
assert_value (Shell *shell, const char *name, const char *value)
{
  shell_run (shell, 0, "get " SAVE " live %s", name);
  g_assert_cmpstr (g_strchomp (shell->out), ==, value);
}

static JsonObject *
find_army (Shell *shell, gboolean is_garrison, gint64 lord)
{
  JsonArray *armies;

  shell_run (shell, 0, "army list " SAVE " --json");
  armies = json_object_get_array_member (shell_get_json (shell), "armies");
  for (guint i = 0; i < json_array_get_length (armies); i++) {
    JsonObject *army = json_array_get_object_element (armies, i);

    if (json_object_get_int_member (army, "lord") == lord &&
        (json_object_get_int_member (army, "garrison") != 0) == is_garrison)
      return army;
  }
  return NULL;
}

static char *
dup_position (JsonObject *army)
{
  JsonObject *at = json_object_get_object_member (army, "position");

  return g_strdup_printf ("%d,%d", (int) json_object_get_int_member (at, "x"),
                          (int) json_object_get_int_member (at, "y"));
}

static void
test_armies (void)
{
  g_autoptr (Shell) shell = shell_new_with_sample ();
  int county = (int) json_object_get_int_member (find_army (shell, TRUE, 2), "garrison");
  int army = (int) json_object_get_int_member (find_army (shell, FALSE, 2), "army");
  g_autofree char *at = dup_position (find_army (shell, FALSE, 2));

  shell_run (shell, 1, "army add " SAVE " %s --lord 2 knights=40", at);
  shell_run (shell, 1, "army garrison " SAVE " %d %d", army, county);
  assert_contains (shell->err, "from 1 to 200");
  shell_run (shell, 0, "army remove " SAVE " %d", army);
  g_assert_null (find_army (shell, FALSE, 2));

  shell_run (shell, 0, "army add " SAVE " %s --lord 2 knights=40 archers=5", at);
  g_assert_cmpint (g_ascii_strtoll (shell->out, NULL, 10), ==, army);
  shell_run (shell, 0, "army garrison " SAVE " %d %d", army, county);
  g_assert_cmpint (json_object_get_int_member (find_army (shell, TRUE, 2), "men"), ==, 80 + 45);
  shell_run (shell, 0, "check " SAVE " live");
}

static void
test_lords_and_garrisons (void)
{
  g_autoptr (Shell) shell = shell_new_with_sample ();
  int county = (int) json_object_get_int_member (find_army (shell, TRUE, 3), "garrison");
  g_autofree char *castle = dup_position (find_army (shell, TRUE, 3));

  shell_run (shell, 1, "paint " SAVE " live owner:1 %s", castle);
  assert_contains (shell->err, "owner-hand-over:1");
  shell_run (shell, 1, "lord remove " SAVE " 1");
  shell_run (shell, 0, "lord remove " SAVE " 3");
  g_assert_null (find_army (shell, TRUE, 3));

  shell_run (shell, 0, "lord add " SAVE " %d", county);
  g_assert_cmpstr (g_strchomp (shell->out), ==, "3");
  shell_run (shell, 0, "set " SAVE " live lord.3.name=Harald lord.3.ally=2 year=1066");
  assert_value (shell, "lord.2.ally", "3");
  shell_run (shell, 1, "set " SAVE " live year=1067 county.1.tax=51");
  assert_contains (shell->err, "50");
  assert_value (shell, "year", "1066");
}

static void
test_scenario_names (void)
{
  g_autoptr (Shell) shell = shell_new_with_sample ();

  shell_run (shell, 1, "scenario G map:1 -o G/LastTurn.sav");
  shell_run (shell, 1, "scenario G map:1 -o G/SAMPLE.sav");
  assert_value (shell, "lord.3.gold", "1000");
  shell_run (shell, 0, "scenario G map:1 -o " SAVE " --gold 77 --rivals bishop --replace");
  assert_contains (shell->err, "untried in play");
  assert_value (shell, "lord.2.gold", "77");
  assert_value (shell, "lord.2.name", "The Bishop");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/saved-games/armies", test_armies);
  g_test_add_func ("/saved-games/lords-and-garrisons", test_lords_and_garrisons);
  g_test_add_func ("/saved-games/scenario-names", test_scenario_names);
  return g_test_run ();
}
