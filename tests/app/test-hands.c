/* Impatient hands: keys after fields, second buttons, other windows and other keyboards. */
#include <gdk/x11/gdkx.h>

#include "app/widgets/name-entry.h"
#include "app/widgets/notices.h"
#include "campaign/paint/objects.h"
#include "driver.h"

static guint
count_things (Driver *driver, CstThing thing)
{
  guint count = 0;

  for (int cell = 0; cell < CST_MAP_CELLS; cell++)
    count += cst_map_thing (&driver_record (driver)->map, cst_map_point (cell)) == thing;
  return count;
}

static void
activate_window (Driver *driver, GtkWindow *window)
{
  driver_await (gtk_widget_get_mapped (GTK_WIDGET (window)));
  driver_input (driver, "windowactivate --sync %lu",
                gdk_x11_surface_get_xid (gtk_native_get_surface (GTK_NATIVE (window))));
  driver_await (gtk_window_is_active (window));
}

static void
prepare (Driver *driver)
{
  activate_window (driver, driver->window);
  driver_clear (driver);
  driver_activate (driver, "brush('forest')");
}

static GtkWidget *
start_typing_title (Driver *driver)
{
  GtkWidget *entry;

  prepare (driver);
  driver_activate (driver, "panel('details')");
  entry = driver_find (driver->window, CST_TYPE_NAME_ENTRY);
  driver_type (driver, entry, "");
  return driver_find (entry, GTK_TYPE_TEXT);
}

static void
assert_space_pans (Driver *driver)
{
  CstPosition before = cst_viewer_locate (CST_VIEWER (driver->canvas), AT (30, 30));

  driver_point (driver, AT (30, 30));
  driver_input (driver, "keydown space mousedown 1 mousemove_relative 30 0");
  driver_input (driver, "mouseup 1 keyup space");
  g_assert_cmpfloat_with_epsilon (cst_viewer_locate (CST_VIEWER (driver->canvas), AT (30, 30)).x,
                                  before.x + 30, 1);
  g_assert_cmpuint (count_things (driver, CST_THING_FOREST), ==, 0);
}

static void
test_fields_give_the_keys_back (Driver *driver, gconstpointer data)
{
  start_typing_title (driver);
  driver_input (driver, "key space A x space Return l");
  g_assert_cmpstr (driver_record (driver)->map.title.text, ==, "Ax");
  g_assert_cmpint (cst_editor_get_tool (driver->editor), ==, CST_TOOL_LINE);
  assert_space_pans (driver);

  driver_click_on (driver,
                   gtk_widget_get_last_child (driver_find (driver->window, GTK_TYPE_SPIN_BUTTON)));
  driver_input (driver, "key p");
  g_assert_cmpint (cst_editor_make_stroke (driver->editor).size, >, 1);
  g_assert_cmpint (cst_editor_get_tool (driver->editor), ==, CST_TOOL_RECT);
  assert_space_pans (driver);
}

static void
test_held_keys_go_with_the_focus (Driver *driver, gconstpointer data)
{
  GtkWindow *other = GTK_WINDOW (gtk_window_new ());

  gtk_window_present (other);
  activate_window (driver, other);
  prepare (driver);
  driver_point (driver, AT (14, 14));
  driver_input (driver, "keydown space");
  activate_window (driver, other);
  driver_input (driver, "keyup space");
  activate_window (driver, driver->window);

  driver_drag (driver, AT (14, 14), AT (18, 14));
  g_assert_cmpuint (count_things (driver, CST_THING_FOREST), ==, 5);
}

static void
begin_rectangle (Driver *driver)
{
  driver_activate (driver, "tool('rect')");
  driver_point (driver, AT (20, 20));
  driver_input (driver, "mousedown 1");
  driver_point (driver, AT (24, 24));
}

static void
test_half_a_shape_is_never_kept (Driver *driver, gconstpointer data)
{
  prepare (driver);
  begin_rectangle (driver);
  driver_input (driver, "click 3 mouseup 1");
  g_assert_false (driver_is_modified (driver));

  begin_rectangle (driver);
  driver_activate (driver, "new-map");
  driver_input (driver, "mouseup 1");
  driver_press (driver, "Cancel");
  g_assert_false (driver_is_modified (driver));

  activate_window (driver, driver->window);
  begin_rectangle (driver);
  driver_input (driver, "mousedown 2 mousemove_relative 25 0");
  driver_input (driver, "mouseup 2");
  g_assert_false (driver_is_modified (driver));
  driver_point (driver, AT (29, 29));
  driver_input (driver, "mouseup 1");
  g_assert_cmpuint (count_things (driver, CST_THING_FOREST), ==, 100);
}

static void
test_saving_keeps_the_cursor (Driver *driver, gconstpointer data)
{
  g_autoptr (CstRecord) saved = NULL;

  start_typing_title (driver);
  driver_input (driver, "key O l d space ctrl+s");
  driver_await (!driver_is_modified (driver));
  driver_finish_jobs (driver);
  saved = driver_read (driver, "map:0");
  g_assert_cmpstr (saved->map.title.text, ==, "Old");

  driver_input (driver, "key E l m Return");
  g_assert_cmpstr (driver_record (driver)->map.title.text, ==, "Old Elm");
  g_assert_cmpint (cst_editor_get_tool (driver->editor), ==, CST_TOOL_BRUSH);
}

static void
test_a_county_row_takes_a_name (Driver *driver, gconstpointer data)
{
  g_autofree char *name = cst_name_dup (&driver_record (driver)->map.names[2]);

  activate_window (driver, driver->window);
  driver_activate (driver, "panel('counties')");
  driver_click_on (driver, driver_await_text (name));
  driver_input (driver, "key E l m Return");

  g_assert_cmpstr (driver_record (driver)->map.names[2].text, ==, "Elm");
  g_assert_cmpint (cst_editor_get_tool (driver->editor), ==, CST_TOOL_BRUSH);
}

static void
test_a_refused_name_is_asked_about (Driver *driver, gconstpointer data)
{
  GtkWidget *text = start_typing_title (driver);

  gtk_editable_set_text (GTK_EDITABLE (text), "Łódź");
  driver_click (driver, AT (20, 20));
  driver_activate (driver, "undo");
  gtk_window_close (driver->window);
  driver_await_text ("The game cannot use “Łódź”");
  driver_press (driver, "Discard");
  driver_await (!driver->window);
}

static void
test_a_drag_past_the_edge_scrolls (Driver *driver, gconstpointer data)
{
  GtkWidget *canvas = GTK_WIDGET (driver->canvas);
  CstPosition start;

  prepare (driver);
  driver_activate (driver, "view('square')");
  driver_point (driver, AT (30, 30));
  cst_viewer_set_zoom (CST_VIEWER (driver->canvas), 3);
  start = cst_viewer_locate (CST_VIEWER (driver->canvas), AT (30, 30));
  g_assert_cmpfloat (cst_viewer_locate (CST_VIEWER (driver->canvas), AT (40, 30)).x, >,
                     gtk_widget_get_width (canvas));

  driver_input (driver, "mousedown 1");
  driver_point_in (driver, canvas, gtk_widget_get_width (canvas) + 200, start.y);
  driver_await (cst_viewer_locate (CST_VIEWER (driver->canvas), AT (40, 30)).x <
                gtk_widget_get_width (canvas));
  driver_input (driver, "mouseup 1");

  for (CstPoint at = AT (30, 30); at.x <= 51; at.x++) {
    gboolean seen = cst_viewer_locate (CST_VIEWER (driver->canvas), AT (at.x - 1, at.y)).x <
                    gtk_widget_get_width (canvas);
    gboolean painted = cst_map_thing (&driver_record (driver)->map, at) == CST_THING_FOREST;

    g_assert_true (at.x <= 40 ? painted : seen || !painted);
  }
}

static void
use_layout (Driver *driver, const char *layout)
{
  g_autofree char *command = g_strconcat ("setxkbmap ", layout, NULL);
  int status;

  g_assert_true (g_spawn_command_line_sync (command, NULL, NULL, &status, NULL));
  g_assert_cmpint (status, ==, 0);
  driver_settle (driver);
}

/* Numbers are key codes: 37 is Control, 19 the 0 of the top row, 46 L and 42 G. */
static void
test_other_keyboards (Driver *driver, gconstpointer data)
{
  prepare (driver);
  driver_input (driver, "key ctrl+KP_Insert ctrl+KP_Add ctrl+KP_Add ctrl+KP_Subtract");
  g_assert_cmpfloat (cst_viewer_get_zoom (CST_VIEWER (driver->canvas)), ==, 1.5);

  use_layout (driver, "fr");
  driver_input (driver, "key 37+19");
  g_assert_cmpfloat (cst_viewer_get_zoom (CST_VIEWER (driver->canvas)), ==, 1);

  use_layout (driver, "ru");
  driver_input (driver, "key 46 37+42");
  g_assert_cmpint (cst_editor_get_tool (driver->editor), ==, CST_TOOL_LINE);
  g_assert_true (cst_editor_get_look (driver->editor).grid);
  use_layout (driver, "us");
}

static void
test_each_kind_of_brush_has_a_size (Driver *driver, gconstpointer data)
{
  driver_activate (driver, "brush('county:1')");
  driver_activate (driver, "size(10)");
  driver_activate (driver, "brush('road')");
  g_assert_cmpint (cst_editor_make_stroke (driver->editor).size, ==, 1);
  driver_activate (driver, "brush('county:2')");
  g_assert_cmpint (cst_editor_make_stroke (driver->editor).size, ==, 10);
  driver_activate (driver, "tool('erase')");
  g_assert_cmpint (cst_editor_make_stroke (driver->editor).size, ==, 1);
}

static void
test_a_burst_of_notices (Driver *driver, gconstpointer data)
{
  prepare (driver);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
  for (int i = 0; i < 2; i++)
    cst_notice_post (driver->canvas, &(CstNotice){ CST_NOTICE_LASTING, "<b>Must & be seen" });
  driver_click (driver, AT (30, 30));
  driver_input (driver, "key --repeat 60 --delay 15 ctrl+s");
  g_assert_false (driver_is_modified (driver));
  for (int i = 0; i < 60; i++)
    cst_editor_say (driver->editor, i % 2 ? "Odd" : "Even");
  driver_activate (driver, "save");
  g_assert_nonnull (driver_find_text ("Odd"));

  driver_click_on (driver, gtk_widget_get_last_child (
                             gtk_widget_get_parent (driver_await_text ("<b>Must & be seen"))));
  g_assert_null (driver_find_text ("Must & be seen"));
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
}

static void
test_a_dialog_closes_on_half_a_number (Driver *driver, gconstpointer data)
{
  GtkWindow *dialog = NULL;

  driver_activate (driver, "generate");
  g_set_weak_pointer (&dialog, driver_top_window ());
  g_assert_true (dialog != driver->window);
  activate_window (driver, dialog);
  driver_type (driver, driver_find (dialog, GTK_TYPE_SPIN_BUTTON), "7");
  gtk_window_close (dialog);
  driver_await (!dialog);
  g_assert_false (driver_is_modified (driver));
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/hands/fields-give-the-keys-back", "map:0", test_fields_give_the_keys_back);
  driver_add ("/hands/held-keys-go-with-the-focus", "map:0", test_held_keys_go_with_the_focus);
  driver_add ("/hands/half-a-shape-is-never-kept", "map:0", test_half_a_shape_is_never_kept);
  driver_add ("/hands/saving-keeps-the-cursor", "map:0", test_saving_keeps_the_cursor);
  driver_add ("/hands/a-county-row-takes-a-name", "map:0", test_a_county_row_takes_a_name);
  driver_add ("/hands/a-refused-name-is-asked-about", "map:0", test_a_refused_name_is_asked_about);
  driver_add ("/hands/a-drag-past-the-edge-scrolls", "map:0", test_a_drag_past_the_edge_scrolls);
  driver_add ("/hands/other-keyboards", "map:0", test_other_keyboards);
  driver_add ("/hands/each-kind-of-brush-has-a-size", "map:0", test_each_kind_of_brush_has_a_size);
  driver_add ("/hands/a-burst-of-notices", "map:0", test_a_burst_of_notices);
  driver_add ("/hands/a-dialog-closes-on-half-a-number", "map:0",
              test_a_dialog_closes_on_half_a_number);
  return g_test_run ();
}
