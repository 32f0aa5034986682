/* The playtest's page, in a real window. */
#include "app/playtest/page.h"
#include "app/playtest/parts.h"
#include "driver.h"

static CstPlaytestPage *
find_page (Driver *driver)
{
  return driver_find (driver->window, CST_TYPE_PLAYTEST_PAGE);
}

/* With armies so small that the verdict comes soon, and paused at the start. */
static CstPlaytest *
start (Driver *driver)
{
  CstPlaytest *playtest;
  CstArmies armies;

  driver_input (driver, "key F5");
  playtest = cst_playtest_page_get_playtest (find_page (driver));
  g_assert_true (cst_playtest_is_playing (playtest));
  cst_playtest_set_playing (playtest, FALSE);

  armies = *cst_playtest_get_armies (playtest);
  g_assert_true (cst_armies_parse (&armies, CST_PARTY_ATTACKER, "swords=24", NULL));
  g_assert_true (cst_armies_parse (&armies, CST_PARTY_DEFENDER, "pikes=4,oil=0", NULL));
  cst_playtest_set_armies (playtest, &armies);
  driver_await (cst_playtest_get_run (playtest));
  cst_playtest_seek (playtest, 0);
  driver_settle (driver);
  return playtest;
}

static void
click_cell (Driver *driver, CstPoint cell)
{
  CstArena *arena = cst_playtest_page_get_arena (find_page (driver));
  CstPosition at = cst_viewer_locate (CST_VIEWER (arena), cell);

  driver_point_in (driver, arena, at.x, at.y);
  driver_input (driver, "click 1");
}

static void
paint_pond (Driver *driver)
{
  driver_activate (driver, "brush('moat')");
  driver_activate (driver, "tool('brush')");
  cst_editor_reveal (driver->editor, AT (3, 3));
  driver_settle (driver);
  driver_click (driver, AT (3, 3));
  g_assert_true (driver_is_modified (driver));
}

static void
test_changes_nothing (Driver *driver, gconstpointer record)
{
  static const char *const still_enabled[] = {
    "stop-playtest", "zoom", "zoom-normal", "zoom-fit",      "save",
    "search",        "help", "shortcuts",   "follow-design", NULL
  };
  g_auto (GStrv) names = g_action_group_list_actions (G_ACTION_GROUP (driver->window));
  g_autoptr (CstRecord) before = NULL;
  double zoom;

  paint_pond (driver);
  before = cst_record_ref (driver_record (driver));
  zoom = cst_viewer_get_zoom (CST_VIEWER (driver->canvas));
  start (driver);
  g_assert_false (gtk_widget_get_mapped (GTK_WIDGET (driver->canvas)));

  /* An action with a state only chooses a tool or a view. */
  for (char **name = names; *name; name++) {
    GAction *action = g_action_map_lookup_action (G_ACTION_MAP (driver->window), *name);

    if (g_action_get_enabled (action) && !g_action_get_state_type (action) &&
        !g_strv_contains (still_enabled, *name))
      g_error ("win.%s is enabled during a playtest", *name);
  }
  click_cell (driver, AT (10, 10));
  driver_input (driver, "key ctrl+z ctrl+a Delete e Return ctrl+h ctrl+plus ctrl+Next");
  g_assert_nonnull (find_page (driver));

  driver_input (driver, "key Escape");
  g_assert_null (find_page (driver));
  g_assert_true (driver_record (driver) == before);
  g_assert_cmpint (cst_editor_get_tool (driver->editor), ==, CST_TOOL_BRUSH);
  g_assert_null (cst_editor_get_selection (driver->editor));
  g_assert_cmpfloat (cst_viewer_get_zoom (CST_VIEWER (driver->canvas)), ==, zoom);
  driver_input (driver, "key ctrl+z");
  g_assert_false (driver_is_modified (driver));
}

static void
test_time (Driver *driver, gconstpointer record)
{
  CstPlaytest *playtest = start (driver);
  const CstRun *run = cst_playtest_get_run (playtest);
  GtkWidget *scale = driver_find (find_page (driver), GTK_TYPE_SCALE);
  int speed;

  driver_input (driver, "key Next");
  g_assert_cmpfloat (cst_playtest_get_time (playtest), ==, run->events[0].tick);
  driver_await_text ("The assault begins");
  driver_input (driver, "key Home plus plus minus");
  g_object_get (playtest, "speed", &speed, NULL);
  g_assert_cmpint (speed, ==, 4);
  g_assert_cmpfloat (cst_playtest_get_time (playtest), ==, 0);

  driver_input (driver, "key space");
  driver_await (cst_playtest_get_time (playtest) > 0);
  driver_point_in (driver, scale, gtk_widget_get_width (scale) / 2.0,
                   gtk_widget_get_height (scale) / 2.0);
  driver_input (driver, "mousedown 1 mousemove_relative 4 0");
  g_assert_false (cst_playtest_is_playing (playtest));
  g_assert_cmpfloat_with_epsilon (cst_playtest_get_time (playtest), run->ticks / 2.0,
                                  run->ticks / 10.0);
  driver_input (driver, "mousemove_relative 700 0 mouseup 1");
  g_assert_cmpfloat (cst_playtest_get_time (playtest), ==, run->ticks);

  /* The timeline has not kept the keys for itself. */
  driver_input (driver, "key Prior");
  g_assert_cmpfloat (cst_playtest_get_time (playtest), ==, run->events[run->n_events - 2].tick);
}

static void
test_group (Driver *driver, gconstpointer record)
{
  CstPlaytest *playtest = start (driver);

  click_cell (driver, cst_playtest_get_tableau (playtest).assault->fighters[0].at);
  driver_await_text ("Attackers: Swordsmen");
  driver_await_text ("Stand and await orders");
  cst_playtest_seek (playtest, cst_playtest_get_run (playtest)->events[0].tick + 700);
  driver_await_text ("Storm the castle");

  driver_input (driver, "key ctrl+Right");
  driver_await_text ("Attackers: Siege towers");
  click_cell (driver, AT (40, 8));
  g_assert_null (driver_find_text ("Attackers: S"));
}

static void
test_stall (Driver *driver, gconstpointer record)
{
  CstPlaytest *playtest;
  CstTableau end;

  paint_pond (driver);
  playtest = start (driver);
  driver_await_text ("Stalled in all 16 sieges");
  driver_await_text ("The original: Taken in all 16 sieges");
  driver_await_text ("no prediction of casualties");

  driver_settle (driver);
  driver_click_on (driver, driver_await_text ("They look only 19 cells"));
  driver_await (cst_playtest_get_run (playtest));
  end = cst_playtest_get_tableau (playtest);
  g_assert_cmpint (end.assault->run.stall.cause, ==, CST_STALL_MOAT_OUT_OF_REACH);

  gtk_widget_activate_action (GTK_WIDGET (find_page (driver)), "playtest.walked", NULL);
  driver_await_text ("Attackers walked here");
  gtk_widget_activate_action (GTK_WIDGET (find_page (driver)), "playtest.watch", "i", 6);
  g_assert_cmpint (cst_playtest_get_lord (playtest), ==, CST_BESIEGER_BARON);
  g_assert_cmpint (cst_playtest_get_tableau (playtest).assault->lane, ==, 2);

  /* Leaving while that siege is still being fought must be safe, and the next sees the mend. */
  driver_input (driver, "key Escape ctrl+z F5");
  driver_await_text ("Taken in all 16 sieges");
}

static void
test_armies (Driver *driver, gconstpointer record)
{
  CstPlaytest *playtest = start (driver);
  GtkWidget *panel;

  driver_click_on (driver, driver_await_text ("Armies"));
  panel = driver_find (find_page (driver), CST_TYPE_ARMIES_PANEL);
  driver_await_text ("24 against 4");
  gtk_drop_down_set_selected (driver_find (panel, GTK_TYPE_DROP_DOWN), CST_PRESET_SMALL);
  driver_await_text ("225 against 4");
  g_assert_cmpint (cst_playtest_get_tableau (playtest).assault->run.men[0], ==, 225);

  gtk_widget_grab_focus (driver_find (panel, GTK_TYPE_SPIN_BUTTON));
  driver_input (driver, "key ctrl+a 0 Tab");
  driver_await_text ("192 against 4");

  /* They are kept for this castle, but not for the next. */
  driver_input (driver, "key F5 F5");
  driver_await_text ("192 against 4");
  driver_input (driver, "key Escape");
  driver_open (driver, "castle:1");
  driver_input (driver, "key F5");
  driver_await_text ("600 against 200");
}

static void
test_only_castles (Driver *driver, gconstpointer record)
{
  driver_input (driver, "key F5");
  g_assert_null (find_page (driver));
  g_assert_null (driver_find_text ("Playtest"));
  driver_open (driver, "skirmish:0");
  driver_press (driver, "Playtest");
  g_assert_nonnull (find_page (driver));

  /* As when another program changes the castle. */
  cst_editor_set_document (
    driver->editor, cst_project_find (cst_editor_get_project (driver->editor), "map:0", NULL));
  driver_settle (driver);
  g_assert_null (find_page (driver));
}

/* The sample's first county has damage, in the Norman keep. */
static void
test_saving (Driver *driver, gconstpointer record)
{
  g_autoptr (CstRecord) before = driver_read (driver, "siege:1");
  g_autoptr (CstRecord) after = NULL;

  paint_pond (driver);
  start (driver);
  driver_input (driver, "key ctrl+s");
  driver_await_text ("no longer fits the design");
  g_assert_nonnull (find_page (driver));

  driver_press (driver, "Match the Design");
  driver_input (driver, "key ctrl+s");
  driver_await (!cst_project_is_modified (cst_editor_get_project (driver->editor)));
  after = driver_read (driver, "siege:1");
  g_assert_cmphex (before->siege.cells[3 * CST_CASTLE_SIDE + 3].flags, ==, 0);
  g_assert_cmphex (after->siege.cells[3 * CST_CASTLE_SIDE + 3].flags, ==, CST_CELL_IMPASSABLE);
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/playtest/changes-nothing", "castle:0", test_changes_nothing);
  driver_add ("/playtest/time", "castle:0", test_time);
  driver_add ("/playtest/group", "castle:0", test_group);
  driver_add ("/playtest/stall", "castle:0", test_stall);
  driver_add ("/playtest/armies", "castle:0", test_armies);
  driver_add ("/playtest/saving", "castle:2", test_saving);
  driver_add ("/playtest/only-castles", "map:0", test_only_castles);
  return g_test_run ();
}
