/* The list of records and the list of problems. */
#include "app/panels/problems-panel.h"
#include "app/panels/record-list.h"
#include "app/widgets/widgets.h"
#include "driver.h"
#include "project/fixture.h"

#define N_SLIVERS 50

static GtkWidget *
find_tooltip (GtkWidget *widget, const char *text)
{
  GtkWidget *found = g_strcmp0 (gtk_widget_get_tooltip_text (widget), text) == 0 ? widget : NULL;

  if (!gtk_widget_get_mapped (widget))
    return NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child && !found;
       child = gtk_widget_get_next_sibling (child))
    found = find_tooltip (child, text);
  return found;
}

static void
press_tooltip (Driver *driver, const char *text)
{
  driver_await (find_tooltip (GTK_WIDGET (driver->window), text));
  g_signal_emit_by_name (find_tooltip (GTK_WIDGET (driver->window), text), "clicked");
  driver_settle (driver);
}

static GListModel *
get_lines (Driver *driver, GType panel)
{
  return G_LIST_MODEL (gtk_list_view_get_model (
    driver_find (driver_find (driver->window, panel), GTK_TYPE_LIST_VIEW)));
}

static void
test_a_store_follows_any_order (void)
{
  g_autoptr (GListStore) store = g_list_store_new (G_TYPE_OBJECT);
  g_autoptr (GPtrArray) all = g_ptr_array_new_with_free_func (g_object_unref);

  while (all->len < 12)
    g_ptr_array_add (all, g_object_new (G_TYPE_OBJECT, NULL));

  for (int round = 0; round < 200; round++) {
    g_autoptr (GPtrArray) items = g_ptr_array_new ();

    for (guint i = 0; i < all->len; i++)
      if (g_test_rand_bit ())
        g_ptr_array_insert (
          items, g_test_rand_bit () ? -1 : g_test_rand_int_range (0, (int) items->len + 1),
          all->pdata[i]);
    cst_list_store_assign (store, items);

    g_assert_cmpuint (g_list_model_get_n_items (G_LIST_MODEL (store)), ==, items->len);
    for (guint i = 0, position; i < items->len; i++)
      g_assert_true (g_list_store_find (store, items->pdata[i], &position) && position == i);
  }
}

static void
test_rows_show_marks_and_menus (Driver *driver, gconstpointer data)
{
  GtkWidget *list = driver_find (driver->window, CST_TYPE_RECORD_LIST);

  driver_click_on (driver, driver_await_text ("castle:2"));
  g_assert_cmpuint (driver_record (driver)->id.index, ==, 2);
  g_assert_null (find_tooltip (list, "Differs from the original game"));
  driver_clear (driver);
  driver_await (find_tooltip (list, "Differs from the original game"));

  driver_point_in (driver, driver_await_text ("castle:3"), 2, 2);
  driver_input (driver, "click 3");
  driver_await (driver_find (list, GTK_TYPE_POPOVER_MENU));
  g_assert_cmpuint (driver_record (driver)->id.index, ==, 3);
  driver_click_on (driver, driver_await_text ("Duplicate…"));
  driver_await_text ("Copy into Another Slot");
}

static void
test_the_list_follows_the_record (Driver *driver, gconstpointer data)
{
  g_assert_null (driver_find_text ("Map 35"));
  driver_activate (driver, "record('map:35')");
  driver_await (driver_find_text ("Map 36"));
  driver_activate (driver, "record('map:0')");
  driver_await_text ("map:0");
}

/* Each sliver is a warning of one rule. */
static void
scatter_slivers (Driver *driver)
{
  const CstDomain *domain = cst_editor_get_domain (driver->editor);
  g_autoptr (CstRecord) map = NULL;

  driver_clear (driver);
  map = cst_record_copy (driver_record (driver));
  test_paint (domain, map, "rect county:2 12,40 51,51");
  cst_problems_fix (domain, map, CST_SEVERITY_WARNING, NULL);
  for (int i = 0; i < N_SLIVERS; i++)
    test_paint (domain, map, "county=2 %d,%d", 14 + 2 * (i % 17), 13 + 2 * (i / 17));
  cst_problems_fix (domain, map, CST_SEVERITY_WARNING, NULL);
  cst_editor_commit (driver->editor, map, "Slivers");
  driver_settle (driver);
}

static void
test_problems_fold_and_have_no_cap (Driver *driver, gconstpointer data)
{
  GListModel *lines;

  scatter_slivers (driver);
  driver_activate (driver, "expand-problems");
  g_assert_null (driver_find_text ("Raw Bytes"));
  lines = get_lines (driver, CST_TYPE_PROBLEMS_PANEL);
  g_assert_cmpuint (g_list_model_get_n_items (lines), <, 10);

  driver_click_on (driver, driver_await_text ("more like it"));
  driver_await (g_list_model_get_n_items (lines) > N_SLIVERS - 5);
}

static void
test_a_warning_stays_dismissed (Driver *driver, gconstpointer data)
{
  guint n_problems;

  scatter_slivers (driver);
  g_assert_true (
    cst_project_save (cst_editor_get_project (driver->editor), CST_SAVE_DEFAULT, NULL));
  n_problems = cst_editor_get_problems (driver->editor)->len;
  driver_activate (driver, "expand-problems");
  press_tooltip (driver, "Dismiss this warning");
  g_assert_cmpuint (cst_editor_get_problems (driver->editor)->len, ==, n_problems - 1);

  gtk_window_close (driver->window);
  driver_await (!driver->window);
  driver_start (driver);
  driver_open (driver, "map:1");
  g_assert_cmpuint (cst_editor_get_dismissed (driver->editor)->len, ==, 0);
  driver_activate (driver, "record('map:0')");
  driver_activate (driver, "expand-problems");
  driver_click_on (driver, driver_await_text ("1 dismissed"));
  press_tooltip (driver, "Bring this warning back");
  g_assert_cmpuint (cst_editor_get_problems (driver->editor)->len, ==, n_problems);
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/lists/a-store-follows-any-order", test_a_store_follows_any_order);
  driver_add ("/lists/rows-show-marks-and-menus", "castle:0", test_rows_show_marks_and_menus);
  driver_add ("/lists/the-list-follows-the-record", "map:0", test_the_list_follows_the_record);
  driver_add ("/lists/problems-fold-and-have-no-cap", "map:0", test_problems_fold_and_have_no_cap);
  driver_add ("/lists/a-warning-stays-dismissed", "map:0", test_a_warning_stays_dismissed);
  return g_test_run ();
}
