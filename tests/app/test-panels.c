/* The panels and dialogs around the canvas. */
#include "app/panels/county-form.h"
#include "campaign/generate/generator.h"
#include "campaign/save/live.h"
#include "driver.h"
#include "project/fixture.h"
#include "siege/markers/deploy.h"

static guint
count_errors (Driver *driver)
{
  return cst_problems_count (cst_editor_get_problems (driver->editor), CST_SEVERITY_ERROR);
}

static void
test_new_map_to_playable (Driver *driver, gconstpointer data)
{
  g_autoptr (CstRecord) saved = NULL;

  driver_activate (driver, "new-map");
  driver_await_text ("Slot 24");
  driver_type (driver, driver_top_window (), "Twin Shires");
  driver_press (driver, "Create");
  driver_activate (driver, "tool('rect')");
  driver_drag (driver, AT (20, 20), AT (31, 40));
  driver_activate (driver, "add-county");
  driver_drag (driver, AT (32, 20), AT (43, 40));
  g_assert_cmpuint (count_errors (driver), >, 0);

  driver_press (driver, "Fix All");
  g_assert_cmpuint (count_errors (driver), ==, 0);
  driver_activate (driver, "undo");
  g_assert_cmpuint (count_errors (driver), >, 0);
  driver_activate (driver, "redo");
  driver_activate (driver, "save");

  saved = driver_read (driver, "map:24");
  g_assert_cmpstr (saved->map.title.text, ==, "Twin Shires");
  g_assert_cmpuint (cst_map_get_counties (&saved->map), ==, 1u << 1 | 1u << 2);
  g_assert_true (fixture_has (driver->folder, "MAP07.PL8"));
}

static void
test_county_form (Driver *driver, gconstpointer data)
{
  g_autoptr (CstRecord) before = cst_record_copy (driver_record (driver));
  GtkWidget *form;

  driver_activate (driver, "brush('county:3')");
  driver_activate (driver, "panel('counties')");
  form = driver_find (driver->window, CST_TYPE_COUNTY_FORM);
  driver_type (driver, form, "Ωmega");
  driver_await_text ("Ω");
  driver_input (driver, "key Return");
  g_assert_false (driver_is_modified (driver));

  driver_type (driver, form, "Lyonesse");
  driver_input (driver, "key Return");
  driver_activate (driver, "renumber-county(byte 1)");
  g_assert_cmpstr (driver_record (driver)->map.names[1].text, ==, "Lyonesse");

  driver_activate (driver, "undo");
  g_assert_cmpstr (driver_record (driver)->map.names[3].text, ==, "Lyonesse");
  driver_activate (driver, "undo");
  g_assert_true (cst_record_equal (driver_record (driver), before));
}

static void
test_one_problem_is_fixed (Driver *driver, gconstpointer data)
{
  driver_clear (driver);
  g_assert_cmpuint (count_errors (driver), >, 0);
  driver_await_text ("no victory flag");
  driver_press (driver, "Fix");
  g_assert_null (driver_find_text ("no victory flag"));
}

static void
test_generator_follows_the_seed (Driver *driver, gconstpointer data)
{
  g_autoptr (CstRecord) expected = cst_record_copy (driver_record (driver));
  CstMapOptions options = CST_MAP_OPTIONS_DEFAULT;

  options.seed = 42;
  options.players = 4;
  g_assert_true (cst_map_generate (expected, &options, NULL));

  driver_activate (driver, "generate");
  driver_type (driver, driver_top_window (), "many");
  driver_await_text ("must be a whole number");
  driver_type (driver, driver_top_window (), "42");
  driver_press (driver, "Use This");
  g_assert_true (cst_record_equal (driver_record (driver), expected));
}

static void
test_oil_leads_to_the_design (Driver *driver, gconstpointer data)
{
  g_autofree CstMarkers *markers = g_new (CstMarkers, 1);
  CstDocument *design = cst_document_get_design (cst_editor_get_document (driver->editor));
  CstPoint aimed = cst_marker_aim_oil (cst_document_get_record (design), AT (33, 45));

  driver_press (driver, "Got It");
  g_assert_null (driver_find_text ("The game replaces castles.dat"));
  driver_press (driver, "Oil Cauldron");
  driver_click (driver, AT (33, 45));
  g_assert_false (driver_is_modified (driver));

  driver_press (driver, "Place in the Design");
  g_assert_true (cst_editor_get_document (driver->editor) == design);
  cst_markers_scan (markers, &driver_record (driver)->castle);
  g_assert_cmpint (cst_markers_at (markers, aimed)->kind, ==, CST_MARKER_OIL);
}

static void
test_stamp (Driver *driver, gconstpointer data)
{
  driver_clear (driver);
  driver_press (driver, "Forest");
  driver_click (driver, AT (20, 20));
  driver_activate (driver, "tool('wand')");
  driver_click (driver, AT (20, 20));
  driver_activate (driver, "keep-stamp");
  driver_type (driver, driver_top_window (), "../Copse");
  driver_press (driver, "Keep");

  driver_activate (driver, "select-none");
  driver_press (driver, "../Copse");
  driver_click (driver, AT (40, 40));
  g_assert_cmpint (cst_map_thing (&driver_record (driver)->map, AT (40, 40)), ==, CST_THING_FOREST);
}

static void
test_a_county_is_handed_over (Driver *driver, gconstpointer data)
{
  CstCounty counties[CST_MAX_COUNTIES + 1];
  g_autoptr (CstRecord) map = NULL;
  g_autoptr (CstRecord) saved = NULL;
  g_autofree char *game = NULL;
  g_autofree char *castled = NULL;

  if (!test_need_game ())
    return;

  game = test_copy_game ();
  g_free (driver->folder);
  driver->folder = g_build_filename (game, "england.sav", NULL);
  driver_open (driver, "live");
  castled = cst_live_dup_county_name (driver_record (driver), 8);
  driver_await_text (castled);
  map = test_record ("map:0");
  cst_live_to_map (driver_record (driver), &map->map);
  cst_map_list_counties (&map->map, counties);

  driver_activate (driver, "brush('owner:2')");
  driver_click (driver, counties[3].middle);
  driver_activate (driver, "save");
  saved = driver_read (driver, "live");
  g_assert_cmpuint (cst_live_get_owner (saved, 3), ==, 2);
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/panels/new-map-to-playable", "map:0", test_new_map_to_playable);
  driver_add ("/panels/county-form", "map:0", test_county_form);
  driver_add ("/panels/one-problem-is-fixed", "castle:0", test_one_problem_is_fixed);
  driver_add ("/panels/generator-follows-the-seed", "map:30", test_generator_follows_the_seed);
  driver_add ("/panels/oil-leads-to-the-design", "siege:1", test_oil_leads_to_the_design);
  driver_add ("/panels/stamp", "map:0", test_stamp);
  driver_add ("/panels/a-county-is-handed-over", NULL, test_a_county_is_handed_over);
  return g_test_run ();
}
