/* The window serves screen readers and small screens, and remembers how it was left. */
#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>
#include <glib/gi18n.h>

#include "app/editor/settings.h"
#include "app/scenario/scenario-panel.h"
#include "driver.h"

#define SMALL_WIDTH 960
#define SMALL_HEIGHT 540
#define MAX_TAB_STOPS 50

static const char *const records[] = { "map:0", "map:9", "castle:2", "siege:1" };
static const char *const panels[] = { "paint", "counties", "details", "cell" };
static const char *const dialogs[] = { "new-map",  "new-castle", "new-scenario", "duplicate",
                                       "generate", "export-mod", "restore",      "shortcuts" };

static gboolean
has_words (GtkWidget *widget)
{
  GtkLabel *label = driver_find (widget, GTK_TYPE_LABEL);

  return label && *gtk_label_get_text (label);
}

/* Newer GTK takes a tooltip as the name, and libadwaita's own buttons rely on that. */
static gboolean
has_name (GtkWidget *widget)
{
  return (!gtk_check_version (4, 12, 0) && gtk_widget_get_tooltip_text (widget)) ||
         gtk_test_accessible_has_property (GTK_ACCESSIBLE (widget),
                                           GTK_ACCESSIBLE_PROPERTY_LABEL) ||
         gtk_test_accessible_has_relation (GTK_ACCESSIBLE (widget),
                                           GTK_ACCESSIBLE_RELATION_LABELLED_BY);
}

static gboolean
has_tooltip (GtkWidget *widget)
{
  return gtk_widget_get_has_tooltip (widget) ||
         gtk_widget_get_has_tooltip (gtk_widget_get_parent (widget));
}

/* Returns how many controls there are. The parts of GTK's own composite widgets are GTK's. */
static guint
check_controls (GtkWidget *widget, GString *path)
{
  gboolean button = GTK_IS_BUTTON (widget) || GTK_IS_CHECK_BUTTON (widget);
  gboolean field = GTK_IS_ENTRY (widget) || GTK_IS_SPIN_BUTTON (widget) || GTK_IS_SCALE (widget);
  gsize length = path->len;
  guint count = button || field;

  if (!gtk_widget_get_mapped (widget) || GTK_IS_WINDOW_CONTROLS (widget))
    return 0;

  g_string_append_printf (path, "/%s", G_OBJECT_TYPE_NAME (widget));
  if (count > 0 && !has_name (widget) && !(button && has_words (widget)))
    g_test_fail_printf ("%s has no name", path->str);
  if (GTK_IS_BUTTON (widget) && !has_words (widget) && !has_tooltip (widget))
    g_test_fail_printf ("%s has no tooltip", path->str);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child && !field;
       child = gtk_widget_get_next_sibling (child))
    count += check_controls (child, path);
  g_string_truncate (path, length);
  return count;
}

static void
check_names (GtkWindow *window)
{
  g_autoptr (GString) path = g_string_new (NULL);

  g_assert_cmpuint (check_controls (GTK_WIDGET (window), path), >, 0);
}

static void
check_size (GtkWindow *window)
{
  int width, height;

  gtk_widget_measure (GTK_WIDGET (window), GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL,
                      NULL);
  gtk_widget_measure (GTK_WIDGET (window), GTK_ORIENTATION_VERTICAL, SMALL_WIDTH, &height, NULL,
                      NULL, NULL);
  g_assert_cmpint (width, <=, SMALL_WIDTH);
  g_assert_cmpint (height, <=, SMALL_HEIGHT);
}

static void
check_window (GtkWindow *window)
{
  check_names (window);
  check_size (window);
}

/* Newer C libraries do not translate in the C.UTF-8 locale, whatever LANGUAGE says. */
static gboolean
need_language (void)
{
  const char *language = g_getenv ("LANGUAGE");
  gboolean missing = language && *language && g_str_equal (gettext ("Undo"), "Undo");

  if (missing)
    g_test_skip ("This locale is not translated");
  return !missing;
}

static void
test_every_page (Driver *driver, gconstpointer data)
{
  if (!need_language ())
    return;

  check_window (driver->window);
  driver_open (driver, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (records); i++) {
    driver_activate (driver, "record('%s')", records[i]);
    driver_activate (driver, "select-all");
    if (i == 0)
      driver_activate (driver, "brush('county:1')");

    for (guint j = 0; j < G_N_ELEMENTS (panels); j++) {
      driver_activate (driver, "panel('%s')", panels[j]);
      check_window (driver->window);
    }
  }
}

static void
test_scenario_pages (Driver *driver, gconstpointer data)
{
  static const char *const pages[] = { "lords", "counties", "armies", "game" };
  g_autofree char *path = g_build_filename (driver->folder, "sample.sav", NULL);
  gpointer panel;

  if (!need_language ())
    return;

  cst_window_open (CST_WINDOW (driver->window), path, "live");
  driver_await ((panel = driver_find (driver->window, CST_TYPE_SCENARIO_PANEL)));
  for (guint i = 0; i < G_N_ELEMENTS (pages); i++) {
    gtk_stack_set_visible_child_name (driver_find (panel, GTK_TYPE_STACK), pages[i]);
    driver_settle (driver);
    check_window (driver->window);
  }
}

static void
test_every_dialog (Driver *driver, gconstpointer data)
{
  if (!need_language ())
    return;

  for (guint i = 0; i < G_N_ELEMENTS (dialogs); i++) {
    driver_activate (driver, "%s", dialogs[i]);
    g_assert_true (driver_top_window () != driver->window);
    check_window (driver_top_window ());
    gtk_window_close (driver_top_window ());
    driver_settle (driver);
  }
}

static void
test_tab_goes_all_the_way_round (Driver *driver, gconstpointer data)
{
  guint n_stops = 0;

  driver_activate (driver, "focus-canvas");
  do {
    g_signal_emit_by_name (driver->window, "move-focus", GTK_DIR_TAB_FORWARD);
    g_assert_cmpuint (++n_stops, <, MAX_TAB_STOPS);
  } while (gtk_window_get_focus (driver->window) != GTK_WIDGET (driver->canvas));

  g_assert_cmpuint (n_stops, >, 20);
  g_assert_cmpuint (driver_record (driver)->id.index, ==, 2);
}

static void
test_keys_work_after_a_submenu (Driver *driver, gconstpointer data)
{
  driver_input (driver, "key F10");
  driver_input (driver, "key Down Down Down Down Right");
  g_assert_nonnull (
    gtk_widget_get_ancestor (gtk_window_get_focus (driver->window), GTK_TYPE_POPOVER));
  driver_input (driver, "key Escape");
  driver_input (driver, "key ctrl+g");

  g_assert_true (cst_editor_get_look (driver->editor).grid);
}

static void
test_every_key_has_its_action (Driver *driver, gconstpointer data)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (GTK_WIDGET (driver->window));
  guint count = 0;

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++) {
    g_autoptr (GObject) keys = g_list_model_get_item (controllers, i);

    for (guint j = 0; G_IS_LIST_MODEL (keys) && j < g_list_model_get_n_items (G_LIST_MODEL (keys));
         j++) {
      g_autoptr (GtkShortcut) key = g_list_model_get_item (G_LIST_MODEL (keys), j);
      GtkShortcutAction *action = gtk_shortcut_get_action (key);
      const char *name = GTK_IS_NAMED_ACTION (action)
                           ? gtk_named_action_get_action_name (GTK_NAMED_ACTION (action))
                           : "";

      if (g_str_has_prefix (name, "win.")) {
        g_assert_true (
          g_action_group_has_action (G_ACTION_GROUP (driver->window), name + strlen ("win.")));
        count++;
      }
    }
  }
  g_assert_cmpuint (count, >, 40);
}

static void
test_it_is_found_as_it_was_left (Driver *driver, gconstpointer data)
{
  g_autofree char *name = g_path_get_basename (driver->folder);
  int width, height;

  driver_input (driver, "key ctrl+g");
  driver_activate (driver, "view('square')");
  gtk_window_set_default_size (driver->window, 1100, 700);
  driver_settle (driver);
  gtk_window_close (driver->window);
  driver_await (!driver->window);

  driver_start (driver);
  gtk_window_get_default_size (driver->window, &width, &height);
  g_assert_cmpint (width, ==, 1100);
  g_assert_cmpint (height, ==, 700);

  gtk_widget_activate (gtk_widget_get_ancestor (driver_await_text (name), GTK_TYPE_LIST_BOX_ROW));
  driver_await (driver_find (driver->window, CST_TYPE_WORKSPACE));
  driver_open (driver, NULL);
  g_assert_true (cst_editor_get_look (driver->editor).grid);
  g_assert_cmpint (cst_editor_get_look (driver->editor).view, ==, CST_VIEW_SQUARE);
}

/* A value that the schema no longer accepts would silently become the default. */
static void
test_settings_of_version_1 (Driver *driver, gconstpointer data)
{
  const char *path = g_test_get_filename (G_TEST_DIST, "app", "settings-version-1.ini", NULL);
  g_autoptr (GSettingsBackend) backend =
    g_keyfile_settings_backend_new (path, "/io/github/castellan_editor/Castellan/", "settings");
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autoptr (GSettingsSchema) schema = NULL;
  g_autoptr (GSettings) settings = NULL;
  g_auto (GStrv) keys = NULL;

  g_object_get (driver->settings, "settings-schema", &schema, NULL);
  settings = g_settings_new_full (schema, backend, NULL);
  g_assert_true (g_key_file_load_from_file (file, path, G_KEY_FILE_NONE, NULL));
  keys = g_key_file_get_keys (file, "settings", NULL, NULL);

  for (char **key = keys; *key; key++) {
    g_autoptr (GVariant) value = g_settings_get_value (settings, *key);
    g_autofree char *read = g_variant_print (value, FALSE);
    g_autofree char *stored = g_key_file_get_value (file, "settings", *key, NULL);

    g_assert_cmpstr (read, ==, stored);
  }
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/access/every-page", NULL, test_every_page);
  driver_add ("/access/scenario-pages", NULL, test_scenario_pages);
  driver_add ("/access/every-dialog", "map:0", test_every_dialog);
  driver_add ("/access/tab-goes-all-the-way-round", "map:2", test_tab_goes_all_the_way_round);
  driver_add ("/access/keys-work-after-a-submenu", "map:0", test_keys_work_after_a_submenu);
  driver_add ("/access/every-key-has-its-action", NULL, test_every_key_has_its_action);
  driver_add ("/access/it-is-found-as-it-was-left", "map:0", test_it_is_found_as_it_was_left);
  driver_add ("/access/settings-of-version-1", NULL, test_settings_of_version_1);
  return g_test_run ();
}
