/* Making and editing a scenario, on the sample's saved game. */
#include "app/scenario/strength-table.h"
#include "campaign/save/live.h"
#include "campaign/save/model/cells.h"
#include "campaign/save/model/units.h"
#include "driver.h"
#include "project/fixture.h"

#define GARRISON 80
#define RAISED 100

static void
open_saved_game (Driver *driver, const char *name)
{
  g_autofree char *game = driver->folder;

  driver->folder = g_build_filename (game, name, NULL);
  driver_open (driver, "live");
  g_free (driver->folder);
  driver->folder = g_steal_pointer (&game);
}

static const CstLive *
get_live (Driver *driver)
{
  return &driver_record (driver)->live;
}

static guint
find_home (Driver *driver, guint lord)
{
  return get_live (driver)->realms[lord][CST_REALM_HOME];
}

static CstPoint
find_open_ground (Driver *driver, guint county)
{
  return cst_live_find_vacancy (get_live (driver),
                                cst_live_castle_point (get_live (driver), county));
}

static void
test_armies (Driver *driver, gconstpointer data)
{
  guint home, army;
  CstPosition pin;
  CstPoint at;

  open_saved_game (driver, "sample.sav");
  home = find_home (driver, 2);
  at = find_open_ground (driver, find_home (driver, 3));
  driver_click (driver, at);
  g_assert_false (driver_is_modified (driver));

  driver_activate (driver, "brush('army:2')");
  driver_click (driver, at);
  army = cst_live_unit_at (get_live (driver), at);
  driver_await_text (": 100 in ");
  driver_input (driver, "key Delete");
  g_assert_false (cst_live_has_unit (get_live (driver), army));
  driver_activate (driver, "undo");

  /* By its number, which lies over the next cell. */
  pin = cst_viewer_locate (CST_VIEWER (driver->canvas), at);
  driver_point_in (driver, driver->canvas, pin.x + 20, pin.y);
  driver_input (driver, "mousedown 1");
  pin = cst_viewer_locate (CST_VIEWER (driver->canvas),
                           cst_live_castle_point (get_live (driver), home));
  driver_point_in (driver, driver->canvas, pin.x + 20, pin.y);
  driver_input (driver, "mouseup 1");
  g_assert_false (cst_live_has_unit (get_live (driver), army));
  g_assert_cmpint (
    cst_live_unit_men (get_live (driver), cst_live_garrison (get_live (driver), home)), ==,
    GARRISON + RAISED);
}

static void
test_garrison_question (Driver *driver, gconstpointer data)
{
  const char *const answers[] = { "Cancel", "Hand Over Garrison", "Disband Garrison" };
  const guint owners[] = { 2, 1, 1 }, holders[] = { 2, 1, 0 };
  guint home;

  open_saved_game (driver, "sample.sav");
  home = find_home (driver, 2);
  driver_activate (driver, "brush('owner:1')");
  for (guint i = 0; i < G_N_ELEMENTS (answers); i++) {
    driver_click (driver, find_open_ground (driver, home));
    driver_press (driver, answers[i]);
    g_assert_cmpuint (cst_live_get_owner (driver_record (driver), home), ==, owners[i]);
    g_assert_cmpuint (cst_live_get_county (driver_record (driver), home).garrison, ==, holders[i]);
    if (i > 0)
      driver_activate (driver, "undo");
    g_assert_false (driver_is_modified (driver));
  }
}

static void
test_new_scenario_and_copy (Driver *driver, gconstpointer data)
{
  driver_activate (driver, "new-scenario");
  driver_await_text ("untried in play");
  driver_type (driver, driver_top_window (), "Safeturn");
  driver_await_text ("every turn");
  driver_type (driver, driver_top_window (), "1066");
  driver_press (driver, "Create");
  g_assert_nonnull (driver_find (driver->window, CST_TYPE_STRENGTH_TABLE));

  driver_activate (driver, "remove-lord(uint32 2)");
  driver_await_text ("is out of the game");
  driver_activate (driver, "save-copy");
  driver_press (driver, "Save Copy");
  g_assert_cmpuint (
    fixture_peek (driver->folder, "1066_2.sav", CST_SAVE_REALM (2) + CST_REALM_STRENGTH), ==, 0);
  g_assert_cmpuint (
    fixture_peek (driver->folder, "1066.sav", CST_SAVE_REALM (2) + CST_REALM_STRENGTH), >, 0);
}

static void
test_range_is_told (Driver *driver, gconstpointer data)
{
  open_saved_game (driver, "sample.sav");
  driver_click (driver, find_open_ground (driver, 1));
  driver_type (driver, gtk_widget_get_parent (driver_await_text ("Tax")), "51");
  driver_input (driver, "key Return");
  driver_await_text ("from 0 to 50");
  g_assert_false (driver_is_modified (driver));
}

static void
test_mid_battle (Driver *driver, gconstpointer data)
{
  fixture_poke (driver->folder, "sample.sav", CST_GAME_IN_BATTLE, 2);
  open_saved_game (driver, "sample.sav");
  driver_await_text ("middle of a battle");
  g_assert_false (gtk_widget_is_sensitive (driver_find_text ("Add a Lord")));
  driver_activate (driver, "brush('army:1')");
  driver_click (driver, find_open_ground (driver, 1));
  g_assert_false (driver_is_modified (driver));
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/scenarios/armies", NULL, test_armies);
  driver_add ("/scenarios/garrison-question", NULL, test_garrison_question);
  driver_add ("/scenarios/new-and-copy", "map:0", test_new_scenario_and_copy);
  driver_add ("/scenarios/range-is-told", NULL, test_range_is_told);
  driver_add ("/scenarios/mid-battle", NULL, test_mid_battle);
  return g_test_run ();
}
