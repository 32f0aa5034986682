/* The mouse and the keyboard on the canvas. */
#include "campaign/paint/objects.h"
#include "driver.h"
#include "siege/markers/markers.h"
#include "siege/model/battlefield.h"

static CstThing
thing_at (Driver *driver, CstPoint cell)
{
  return cst_map_thing (&driver_record (driver)->map, cell);
}

static void
find_things (Driver *driver, CstThing thing, CstMask *found)
{
  cst_mask_init (found, CST_MAP_GRID);
  for (int cell = 0; cell < CST_MAP_CELLS; cell++)
    found->cells[cell] = thing_at (driver, cst_map_point (cell)) == thing;
}

static guint
count_things (Driver *driver, CstThing thing)
{
  CstMask found;

  find_things (driver, thing, &found);
  return cst_mask_count (&found);
}

static void
test_county_is_saved (Driver *driver, gconstpointer data)
{
  g_autoptr (CstRecord) saved = NULL;

  driver_clear (driver);
  driver_activate (driver, "brush('county:2')");
  driver_input (driver, "key p");
  driver_drag (driver, AT (20, 20), AT (29, 24));
  driver_input (driver, "key ctrl+s");

  saved = driver_read (driver, "map:0");
  for (CstPoint at = AT (12, 12); at.y <= 51; at.y++)
    for (at.x = 12; at.x <= 51; at.x++)
      g_assert_cmpint (cst_map_county (&saved->map, at), ==,
                       at.x >= 20 && at.x <= 29 && at.y >= 20 && at.y <= 24 ? 2 : 1);
}

static void
test_castle_is_saved (Driver *driver, gconstpointer data)
{
  g_autofree CstMarkers *markers = g_new (CstMarkers, 1);
  g_autofree CstBattlefield *field = g_new (CstBattlefield, 1);
  g_autoptr (CstRecord) saved = NULL;

  driver_clear (driver);
  driver_press (driver, "Wall");
  driver_input (driver, "key p");
  driver_drag (driver, AT (22, 18), AT (56, 50));
  driver_press (driver, "Gate");
  driver_click (driver, AT (39, 50));
  driver_activate (driver, "brush('oil')");
  driver_click (driver, AT (30, 49));
  driver_input (driver, "key ctrl+s");

  saved = driver_read (driver, "castle:2");
  cst_battlefield_build (field, saved);
  cst_markers_scan (markers, &saved->castle);
  g_assert_cmpint (cst_battlefield_kind (field, AT (22, 30)), ==, CST_TILE_PARAPET);
  g_assert_cmpint (cst_point_distance (cst_battlefield_find (field, CST_CELL_GATE), AT (39, 50)),
                   <=, 3);
  g_assert_cmpint (cst_markers_at (markers, AT (30, 50))->kind, ==, CST_MARKER_OIL);
}

static gboolean
is_dimmed (const char *caption)
{
  return gtk_widget_has_css_class (
    gtk_widget_get_ancestor (driver_await_text (caption), GTK_TYPE_BUTTON), "dim-label");
}

static void
test_wooden_castle (Driver *driver, gconstpointer data)
{
  g_autofree CstMarkers *markers = g_new (CstMarkers, 1);

  g_assert_true (is_dimmed ("Round Tower"));
  g_assert_true (is_dimmed ("Drawbridge"));
  g_assert_false (is_dimmed ("Gatehouse"));

  driver_clear (driver);
  driver_activate (driver, "brush('oil')");
  driver_click (driver, AT (30, 40));
  driver_drag (driver, AT (29, 38), AT (39, 28));
  cst_markers_scan (markers, &driver_record (driver)->castle);
  g_assert_cmpuint (markers->n_items, ==, 1);
  g_assert_nonnull (cst_markers_at (markers, AT (40, 30)));
}

static void
test_a_leap_leaves_no_gap (Driver *driver, gconstpointer data)
{
  g_autoptr (CstRecord) before = NULL;
  CstMask road;

  driver_clear (driver);
  before = cst_record_copy (driver_record (driver));
  driver_press (driver, "Road");
  driver_drag (driver, AT (14, 17), AT (49, 45));

  find_things (driver, CST_THING_ROAD, &road);
  cst_mask_keep_joined (&road, AT (14, 17));
  g_assert_true (cst_mask_get (&road, AT (49, 45)));

  driver_input (driver, "key ctrl+z");
  g_assert_true (cst_record_equal (driver_record (driver), before));
  driver_input (driver, "key ctrl+y");
  g_assert_cmpuint (count_things (driver, CST_THING_ROAD), ==, cst_mask_count (&road));
}

static void
test_scrolling_paints_no_strays (Driver *driver, gconstpointer data)
{
  driver_clear (driver);
  driver_press (driver, "Forest");
  driver_point (driver, AT (30, 30));
  driver_input (driver, "mousedown 1 click 5 click 5 keydown ctrl click 4 click 4 keyup ctrl");
  driver_input (driver, "mousemove_relative 1 0 mouseup 1");

  g_assert_cmpint (thing_at (driver, AT (30, 30)), ==, CST_THING_FOREST);
  g_assert_cmpuint (count_things (driver, CST_THING_FOREST), ==, 1);
}

static void
test_zoom_keeps_the_cell (Driver *driver, gconstpointer data)
{
  double zoom;

  driver_clear (driver);
  zoom = cst_viewer_get_zoom (CST_VIEWER (driver->canvas));
  driver_point (driver, AT (13, 50));
  driver_input (driver, "keydown ctrl click --repeat 10 --delay 1 4 keyup ctrl");
  g_assert_cmpfloat (cst_viewer_get_zoom (CST_VIEWER (driver->canvas)), >, 4 * zoom);
  driver_await_text ("13, 50");
  driver_input (driver, "keydown ctrl click --repeat 10 --delay 1 5 keyup ctrl");
  g_assert_cmpfloat (cst_viewer_get_zoom (CST_VIEWER (driver->canvas)), <=, 1.2 * zoom);
  g_assert_nonnull (driver_find_text ("13, 50"));
}

static void
test_escape_cancels (Driver *driver, gconstpointer data)
{
  driver_clear (driver);
  driver_press (driver, "Forest");
  driver_point (driver, AT (20, 20));
  driver_input (driver, "mousedown 1");
  driver_point (driver, AT (40, 20));
  driver_input (driver, "key Escape mouseup 1");

  g_assert_false (driver_is_modified (driver));
}

/* GTK resets the gesture when a frame finds the button up before its release has been delivered. */
static void
test_a_quick_click_counts (Driver *driver, gconstpointer data)
{
  driver_clear (driver);
  driver_press (driver, "Forest");
  driver_point (driver, AT (20, 20));
  driver_input (driver, "mousedown 1");
  gtk_event_controller_reset (driver_find_controller (driver->canvas, GTK_TYPE_GESTURE_DRAG));
  driver_input (driver, "mouseup 1");

  g_assert_cmpuint (count_things (driver, CST_THING_FOREST), ==, 1);
}

static void
test_pick_and_draw_on (Driver *driver, gconstpointer data)
{
  driver_clear (driver);
  driver_press (driver, "Forest");
  driver_click (driver, AT (20, 20));
  driver_press (driver, "Road");
  driver_point (driver, AT (20, 20));
  driver_input (driver, "click 3");
  driver_point (driver, AT (29, 20));
  driver_input (driver, "keydown shift click 1 keyup shift");

  g_assert_cmpuint (count_things (driver, CST_THING_FOREST), ==, 10);
}

static void
test_town_is_refused_placed_and_dragged (Driver *driver, gconstpointer data)
{
  CstMapObject town;

  driver_clear (driver);
  driver_press (driver, "Town");
  driver_point (driver, AT (10, 30));
  driver_await_text (cst_gesture_get_refusal (
    cst_panel_get_gesture (driver_find (driver->window, CST_TYPE_WORKSPACE))));
  driver_input (driver, "click 1");
  g_assert_cmpuint (count_things (driver, CST_THING_TOWN), ==, 0);

  driver_click (driver, AT (20, 20));
  driver_input (driver, "key m");
  driver_drag (driver, AT (21, 21), AT (31, 26));
  g_assert_true (cst_map_find_object (&driver_record (driver)->map, 1, CST_THING_TOWN, &town));
  g_assert_true (cst_point_equal (cst_map_object_origin (&town), AT (30, 25)));

  driver_input (driver, "key Delete");
  g_assert_cmpuint (count_things (driver, CST_THING_TOWN), ==, 0);
}

static void
test_cell_cursor (Driver *driver, gconstpointer data)
{
  driver_clear (driver);
  driver_activate (driver, "brush('forest')");
  driver_input (driver, "key F6 p Right Return Right Right Down Return");

  g_assert_cmpuint (count_things (driver, CST_THING_FOREST), ==, 6);
}

static void
test_copy_turn_and_paste (Driver *driver, gconstpointer data)
{
  driver_clear (driver);
  driver_press (driver, "Road");
  driver_drag (driver, AT (20, 20), AT (24, 20));
  driver_input (driver, "key w");
  driver_click (driver, AT (22, 20));
  driver_input (driver, "key ctrl+c ctrl+v");
  driver_await_text ("Click to lay it down");
  driver_input (driver, "key Escape");
  g_assert_false (
    cst_gesture_cancel (cst_panel_get_gesture (driver_find (driver->window, CST_TYPE_WORKSPACE))));

  driver_input (driver, "key ctrl+v");
  driver_input (driver, "key z");
  driver_click (driver, AT (35, 35));

  g_assert_cmpuint (count_things (driver, CST_THING_ROAD), ==, 10);
  g_assert_cmpint (thing_at (driver, AT (35, 33)), ==, CST_THING_ROAD);
  g_assert_cmpint (thing_at (driver, AT (35, 37)), ==, CST_THING_ROAD);
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/painting/county-is-saved", "map:0", test_county_is_saved);
  driver_add ("/painting/castle-is-saved", "castle:2", test_castle_is_saved);
  driver_add ("/painting/a-leap-leaves-no-gap", "map:0", test_a_leap_leaves_no_gap);
  driver_add ("/painting/scrolling-paints-no-strays", "map:0", test_scrolling_paints_no_strays);
  driver_add ("/painting/zoom-keeps-the-cell", "map:0", test_zoom_keeps_the_cell);
  driver_add ("/painting/escape-cancels", "map:0", test_escape_cancels);
  driver_add ("/painting/a-quick-click-counts", "map:0", test_a_quick_click_counts);
  driver_add ("/painting/pick-and-draw-on", "map:0", test_pick_and_draw_on);
  driver_add ("/painting/town-is-refused-placed-and-dragged", "map:0",
              test_town_is_refused_placed_and_dragged);
  driver_add ("/painting/cell-cursor", "map:0", test_cell_cursor);
  driver_add ("/painting/copy-turn-and-paste", "map:0", test_copy_turn_and_paste);
  driver_add ("/painting/wooden-castle", "castle:0", test_wooden_castle);
  return g_test_run ();
}
