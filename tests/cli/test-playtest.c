#include "run.h"

static JsonObject *
get_run (Shell *shell, guint index)
{
  return json_array_get_object_element (
    json_object_get_array_member (shell_get_json (shell), "runs"), index);
}

static gint64
get_count (JsonObject *run, const char *key, const char *party)
{
  return json_object_get_int_member (json_object_get_object_member (run, key), party);
}

static void
test_every_lord_and_lane (void)
{
  static const char *const lords[] = { "knight", "baron", "countess", "bishop" };
  g_autoptr (Shell) shell = shell_new_with_sample ();
  g_autofree char *first = NULL;
  JsonObject *report;
  JsonArray *runs;

  shell_run (shell, 0, "playtest G castle:0 --json --attackers swords=40 --garrison pikes=8");
  first = g_strdup (shell->out);
  report = shell_get_json (shell);
  runs = json_object_get_array_member (report, "runs");
  g_assert_cmpstr (json_object_get_string_member (report, "format"), ==, "castellan-playtest");
  g_assert_true (json_object_get_null_member (report, "original"));
  g_assert_cmpuint (json_array_get_length (runs), ==, 16);
  for (guint i = 0; i < 16; i++) {
    JsonObject *run = json_array_get_object_element (runs, i);
    JsonArray *events = json_object_get_array_member (run, "events");
    JsonObject *last = json_array_get_object_element (events, json_array_get_length (events) - 1);

    g_assert_cmpstr (json_object_get_string_member (run, "lord"), ==, lords[i / 4]);
    g_assert_cmpint (json_object_get_int_member (run, "lane"), ==, i % 4);
    g_assert_cmpstr (json_object_get_string_member (run, "outcome"), ==, "taken");
    g_assert_true (json_object_get_null_member (run, "stall"));
    g_assert_cmpint (json_object_get_int_member (last, "tick"), ==,
                     json_object_get_int_member (run, "ticks"));
    g_assert_cmpint (get_count (last, "position", "x"), >, 0);
  }

  shell_run (shell, 0, "playtest G castle:0 --json --attackers swords=40 --garrison pikes=8");
  g_assert_cmpstr (shell->out, ==, first);
}

static void
test_armies (void)
{
  const char *one = "playtest G castle:0 --json --lord knight --lane 2";
  g_autoptr (Shell) shell = shell_new_with_sample ();

  shell_run (shell, 0,
             "%s --attackers swords=1287,rams=2 --garrison archers=50,crossbows=10,knights=8 "
             "--garrison peasants=10,swords=20,maces=8",
             one);
  g_assert_cmpint (get_count (get_run (shell, 0), "figures", "attacker"), ==, 43);
  g_assert_cmpint (get_count (get_run (shell, 0), "figures", "defender"), ==, 11);

  /* The Knight keeps his four towers, and the garrison can be without its oil. */
  shell_run (shell, 0, "%s --attackers swords=8 --garrison pikes=4,oil=0", one);
  g_assert_cmpint (get_count (get_run (shell, 0), "figures", "attacker"), ==, 2 + 4);
  g_assert_cmpint (get_count (get_run (shell, 0), "figures", "defender"), ==, 1);

  shell_run (shell, 0, "%s --attackers rams=1", one);
  g_assert_cmpint (get_count (get_run (shell, 0), "men", "attacker"), ==, 450);
  g_assert_cmpint (get_count (get_run (shell, 0), "men", "defender"), ==, 150);

  shell_run (shell, 0,
             "playtest G castle:3 --json --lord bishop --lane 0 --season winter "
             "--attackers knights=4");
  g_assert_cmpint (get_count (get_run (shell, 0), "figures", "attacker"), ==, 1 + 2 + 3 + 1);
  g_assert_cmpstr (json_object_get_string_member (get_run (shell, 0), "outcome"), ==, "held");
}

static void
test_skirmish_armies (void)
{
  const char *one = "playtest G skirmish:4 --json --lord knight --lane 0";
  g_autoptr (Shell) shell = shell_new_with_sample ();

  shell_run (shell, 0,
             "set G skirmish:4 attacker.peasants=0 attacker.maces=0 attacker.swords=20 "
             "attacker.archers=0 attacker.catapults=0 attacker.towers=0 attacker.rams=1 "
             "defender.swords=0 defender.pikes=8 defender.archers=0 defender.oil=3");
  shell_run (shell, 0, "%s", one);
  g_assert_cmpint (get_count (get_run (shell, 0), "figures", "attacker"), ==, 5 + 1);
  g_assert_cmpint (get_count (get_run (shell, 0), "figures", "defender"), ==, 2 + 3);

  /* Without a garrison there would be nothing to watch. */
  shell_run (shell, 0, "set G skirmish:4 defender.pikes=0");
  shell_run (shell, 0, "%s", one);
  g_assert_cmpint (get_count (get_run (shell, 0), "men", "defender"), ==, 200);
}

static void
test_stall (void)
{
  const char *one = "playtest G castle:0 --lord knight --lane 0 --attackers swords=40 "
                    "--garrison pikes=8";
  g_autoptr (Shell) shell = shell_new_with_sample ();
  JsonObject *stall;

  shell_run (shell, 0, "paint G castle:0 moat 2,2");
  shell_run (shell, 0, "%s --json", one);
  stall = json_object_get_object_member (get_run (shell, 0), "stall");
  g_assert_cmpstr (json_object_get_string_member (stall, "cause"), ==, "moat-out-of-reach");
  g_assert_cmpint (get_count (stall, "position", "y"), >, 21);

  shell_run (shell, 0, "%s", one);
  assert_contains (shell->out, "The attack stalls\nThe original: The castle is taken\n");
  assert_contains (shell->out, "The diggers cannot find the moat");
  assert_contains (shell->out, "no prediction of casualties");
}

static void
test_picture (void)
{
  const char *one = "playtest G castle:0 --lord baron --lane 0 --scale 0.2";
  g_autoptr (Shell) shell = shell_new_with_sample ();
  g_autoptr (GBytes) early = NULL, again = NULL, late = NULL, traced = NULL;

  shell_run (shell, 0, "%s --tick 500 -o early.png", one);
  shell_run (shell, 0, "%s --tick 500 -o again.png", one);
  shell_run (shell, 0, "%s -o late.png", one);
  shell_run (shell, 0, "%s --overlays walked,died,stuck -o traced.png", one);
  early = shell_read (shell, "early.png");
  again = shell_read (shell, "again.png");
  late = shell_read (shell, "late.png");
  traced = shell_read (shell, "traced.png");
  g_assert_true (g_bytes_equal (early, again));
  g_assert_false (g_bytes_equal (early, late));
  g_assert_false (g_bytes_equal (late, traced));
}

static void
test_bad_requests (void)
{
  static const struct {
    int status;
    const char *words, *reason;
  } requests[] = {
    { 2, "map:0", "Only a castle" },
    { 2, "castle:0 --lord king", "countess" },
    { 2, "castle:0 --lane 4", "3" },
    { 2, "castle:0 --seed -1", "whole number" },
    { 2, "castle:0 --attackers dragons=1", "TROOP=COUNT" },
    { 2, "castle:0 --attackers oil=1", "Attackers have no oil" },
    { 2, "castle:0 --garrison rams=1", "A garrison has no rams" },
    { 1, "castle:0 --attackers towers=10", "from 0 to 9" },
    { 1, "castle:0 --garrison pikes=10000", "9999" },
    { 2, "castle:0 --tick 5", "output" },
    { 2, "castle:0 -o G/L2_maps.dat", ".png" },
    { 2, "castle:0 -o a.png --scale 9", "scale" },
    { 2, "castle:0 -o a.png --overlays ran", "walked" },
  };
  g_autoptr (Shell) shell = shell_new_with_sample ();

  for (guint i = 0; i < G_N_ELEMENTS (requests); i++) {
    shell_run (shell, requests[i].status, "playtest G %s", requests[i].words);
    assert_contains (shell->err, requests[i].reason);
  }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/playtest/every-lord-and-lane", test_every_lord_and_lane);
  g_test_add_func ("/playtest/armies", test_armies);
  g_test_add_func ("/playtest/skirmish-armies", test_skirmish_armies);
  g_test_add_func ("/playtest/stall", test_stall);
  g_test_add_func ("/playtest/picture", test_picture);
  g_test_add_func ("/playtest/bad-requests", test_bad_requests);
  return g_test_run ();
}
