/* Comparing, the history, the search and Export Picture. */
#include "driver.h"

static void
flood (Driver *driver, int x)
{
  driver_activate (driver, "brush('sea')");
  driver_drag (driver, AT (x, 28), AT (x, 36));
}

static gboolean
is_comparing (Driver *driver)
{
  gboolean comparing;

  g_object_get (driver->editor, "comparing", &comparing, NULL);
  return comparing;
}

static void
test_hold_to_compare (Driver *driver, gconstpointer data)
{
  g_autoptr (CstRecord) edited = NULL;

  flood (driver, 30);
  edited = cst_record_ref (driver_record (driver));
  driver_input (driver, "keydown c");
  g_assert_true (is_comparing (driver));
  driver_input (driver, "keyup c");
  g_assert_false (is_comparing (driver));
  g_assert_true (cst_record_equal (edited, driver_record (driver)));

  driver_activate (driver, "compare");
  flood (driver, 34);
  g_assert_false (is_comparing (driver));
}

/* A window that is destroyed with this popover open is not finalised. */
static void
close_popover (Driver *driver, GtkWidget *inner)
{
  gtk_popover_popdown (GTK_POPOVER (gtk_widget_get_ancestor (inner, GTK_TYPE_POPOVER)));
  driver_settle (driver);
}

static void
test_changes_and_revert (Driver *driver, gconstpointer data)
{
  flood (driver, 30);
  driver_activate (driver, "select-all");
  driver_activate (driver, "changes");
  driver_await_text ("→ Sea");
  driver_press (driver, "Revert the Selection");
  close_popover (driver, driver_await_text ("Nothing differs"));
  g_assert_cmpmem (driver_record (driver)->bytes, CST_MAP_RECORD_SIZE,
                   cst_document_get_original (cst_editor_get_document (driver->editor))->bytes,
                   CST_MAP_RECORD_SIZE);
}

static void
test_jump_in_history (Driver *driver, gconstpointer data)
{
  g_autoptr (CstRecord) first = NULL;
  GtkWidget *list;

  flood (driver, 26);
  first = cst_record_ref (driver_record (driver));
  flood (driver, 30);
  flood (driver, 34);
  driver_input (driver, "key ctrl+h");
  list = gtk_widget_get_ancestor (driver_await_text ("As It Was Opened"), GTK_TYPE_LIST_VIEW);

  gtk_widget_activate_action (list, "list.activate-item", "u", 3);
  g_assert_false (driver_is_modified (driver));
  gtk_widget_activate_action (list, "list.activate-item", "u", 2);
  g_assert_true (cst_record_equal (first, driver_record (driver)));
  close_popover (driver, list);
}

static void
choose (Driver *driver, const char *text)
{
  gpointer entry;

  driver_activate (driver, "search");
  entry = driver_find (driver_top_window (), GTK_TYPE_SEARCH_ENTRY);
  gtk_editable_set_text (entry, text);
  g_signal_emit_by_name (entry, "activate");
  driver_settle (driver);
}

static void
test_search (Driver *driver, gconstpointer data)
{
  choose (driver, "fore");
  g_assert_cmpstr (cst_editor_get_paint (driver->editor)->brush->name, ==, "forest");
  choose (driver, "wand");
  g_assert_cmpint (cst_editor_get_tool (driver->editor), ==, CST_TOOL_WAND);
  choose (driver, "keep norm");
  g_assert_true (
    cst_record_id_equal (driver_record (driver)->id, (CstRecordId){ CST_KIND_CASTLE, 2 }));
  choose (driver, "export picture");
  driver_await_text ("1920 × ");
  driver_press (driver, "Cancel");
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/everyday/hold-to-compare", "map:0", test_hold_to_compare);
  driver_add ("/everyday/changes-and-revert", "map:0", test_changes_and_revert);
  driver_add ("/everyday/jump-in-history", "map:0", test_jump_in_history);
  driver_add ("/everyday/search", "map:0", test_search);
  return g_test_run ();
}
