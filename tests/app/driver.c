#include "driver.h"

#include <gdk/x11/gdkx.h>

#include "app/application.h"
#include "app/dialogs/jobs.h"
#include "app/editor/settings.h"
#include "project/language.h"

#define PATIENCE_SECONDS 120

static const char *
program (void)
{
  return g_getenv ("CASTELLAN_PROGRAM");
}

static gboolean
wake (gpointer unused)
{
  return G_SOURCE_CONTINUE;
}

void
driver_iterate (gint64 since, const char *awaited)
{
  if (g_get_monotonic_time () - since > PATIENCE_SECONDS * G_TIME_SPAN_SECOND)
    g_error ("Waited in vain at %s", awaited);
  g_main_context_iteration (NULL, TRUE);
}

void
driver_init (int *argc, char ***argv)
{
  /* First, so that GTK still finds the system's icons, image formats, fonts and schemas. */
  g_content_type_set_mime_dirs (NULL);
  adw_init ();
  test_init (argc, argv);
  cst_language_init ();
  g_timeout_add_seconds (1, wake, NULL);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, "gtk-cursor-blink",
                FALSE, NULL);
}

gpointer
driver_find (gpointer widget, GType type)
{
  gpointer found = G_TYPE_CHECK_INSTANCE_TYPE (widget, type) ? widget : NULL;

  if (!gtk_widget_get_mapped (widget))
    return NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child && !found;
       child = gtk_widget_get_next_sibling (child))
    found = driver_find (child, type);
  return found;
}

gpointer
driver_find_controller (gpointer widget, GType type)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++) {
    g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

    if (G_TYPE_CHECK_INSTANCE_TYPE (controller, type))
      return controller;
  }
  g_assert_not_reached ();
}

GtkWindow *
driver_top_window (void)
{
  GListModel *windows = gtk_window_get_toplevels ();
  g_autoptr (GtkWindow) window =
    g_list_model_get_item (windows, g_list_model_get_n_items (windows) - 1);

  return window;
}

static GtkWidget *
find_text_under (GtkWidget *widget, const char *text, gboolean in_button)
{
  GtkWidget *found = NULL;

  if (!gtk_widget_get_mapped (widget))
    return NULL;

  if (GTK_IS_LABEL (widget) && in_button)
    return g_str_equal (gtk_label_get_text (GTK_LABEL (widget)), text)
             ? gtk_widget_get_ancestor (widget, GTK_TYPE_BUTTON)
             : NULL;
  if (GTK_IS_LABEL (widget))
    return strstr (gtk_label_get_text (GTK_LABEL (widget)), text) ? widget : NULL;
  if (GTK_IS_INSCRIPTION (widget) && !in_button) {
    const char *shown = gtk_inscription_get_text (GTK_INSCRIPTION (widget));

    return shown && strstr (shown, text) ? widget : NULL;
  }

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child && !found;
       child = gtk_widget_get_next_sibling (child))
    found = find_text_under (child, text, in_button);
  return found;
}

/* From libadwaita 1.5 on, a question lies inside its window. */
static GtkWidget *
find_front (gpointer widget)
{
  g_autoptr (GtkWidget) dialog = NULL;

  if (g_object_class_find_property (G_OBJECT_GET_CLASS (widget), "visible-dialog"))
    g_object_get (widget, "visible-dialog", &dialog, NULL);
  return dialog ? dialog : widget;
}

/* The latest window first, since a dialog covers the one before. */
static GtkWidget *
find_text (const char *text, gboolean in_button)
{
  GListModel *windows = gtk_window_get_toplevels ();
  GtkWidget *found = NULL;

  for (guint i = g_list_model_get_n_items (windows); i > 0 && !found; i--) {
    g_autoptr (GtkWidget) window = g_list_model_get_item (windows, i - 1);

    found = find_text_under (find_front (window), text, in_button);
    if (!found)
      found = find_text_under (window, text, in_button);
  }
  return found;
}

GtkWidget *
driver_find_text (const char *text)
{
  return find_text (text, FALSE);
}

GtkWidget *
driver_await_text (const char *text)
{
  g_test_message ("Waiting for “%s”", text);
  driver_await (driver_find_text (text));
  return driver_find_text (text);
}

static gboolean
count_frame (GtkWidget *widget, GdkFrameClock *clock, gpointer count)
{
  return --*(int *) count > 0;
}

static void
await_frames (GtkWidget *window)
{
  g_autoptr (GtkWidget) kept = g_object_ref (window);
  int n_frames = 2;
  guint id = gtk_widget_add_tick_callback (kept, count_frame, &n_frames, NULL);

  driver_await (n_frames == 0 || !gtk_widget_get_mapped (kept));
  if (n_frames > 0)
    gtk_widget_remove_tick_callback (kept, id);
}

static void
mark_done (gpointer done)
{
  *(gboolean *) done = TRUE;
}

void
driver_settle (Driver *driver)
{
  gboolean idle = FALSE;

  gdk_display_sync (gdk_display_get_default ());
  g_idle_add_once (mark_done, &idle);
  driver_await (idle);

  if (driver->window && gtk_widget_get_mapped (GTK_WIDGET (driver->window)))
    await_frames (GTK_WIDGET (driver->window));
}

void
driver_finish_jobs (Driver *driver)
{
  driver_await (!cst_jobs_are_running ());
  driver_settle (driver);
}

static void
on_over (GObject *source, GAsyncResult *result, gpointer over)
{
  mark_done (over);
}

/* The window runs meanwhile, as it would under a real hand. */
void
driver_input (Driver *driver, const char *format, ...)
{
  g_autofree char *arguments = NULL;
  g_autofree char *command = NULL;
  g_auto (GStrv) words = NULL;
  g_autoptr (GSubprocess) xdotool = NULL;
  gboolean over = FALSE;
  va_list args;

  va_start (args, format);
  arguments = g_strdup_vprintf (format, args);
  va_end (args);

  command = g_strconcat ("xdotool ", arguments, NULL);
  g_test_message ("%s", command);
  g_assert_true (g_shell_parse_argv (command, NULL, &words, NULL));
  xdotool =
    g_subprocess_newv ((const char *const *) words, G_SUBPROCESS_FLAGS_STDOUT_SILENCE, NULL);
  g_subprocess_wait_async (xdotool, NULL, on_over, &over);
  driver_await (over);
  g_assert_true (g_subprocess_get_successful (xdotool) || driver->is_careless);
  driver_settle (driver);
}

void
driver_point_in (Driver *driver, gpointer widget, double x, double y)
{
  GtkNative *native = gtk_widget_get_native (widget);
  graphene_point_t point = { (float) x, (float) y };
  double border_x, border_y;

  g_assert_true (gtk_widget_compute_point (widget, GTK_WIDGET (native), &point, &point));
  gtk_native_get_surface_transform (native, &border_x, &border_y);
  driver_input (driver, "mousemove --window %lu -- %.0f %.0f",
                gdk_x11_surface_get_xid (gtk_native_get_surface (native)), point.x + border_x,
                point.y + border_y);
}

void
driver_click_on (Driver *driver, gpointer widget)
{
  driver_point_in (driver, widget, gtk_widget_get_width (widget) / 2.0,
                   gtk_widget_get_height (widget) / 2.0);
  driver_input (driver, "click 1");
}

void
driver_point (Driver *driver, CstPoint cell)
{
  CstPosition position = cst_viewer_locate (CST_VIEWER (driver->canvas), cell);

  g_assert_true (gtk_widget_contains (GTK_WIDGET (driver->canvas), position.x, position.y));
  driver_point_in (driver, driver->canvas, position.x, position.y);
}

void
driver_click (Driver *driver, CstPoint cell)
{
  driver_point (driver, cell);
  driver_input (driver, "click 1");
}

void
driver_drag (Driver *driver, CstPoint from, CstPoint to)
{
  driver_point (driver, from);
  driver_input (driver, "mousedown 1");
  driver_point (driver, to);
  driver_input (driver, "mouseup 1");
}

void
driver_activate (Driver *driver, const char *format, ...)
{
  g_autoptr (GVariant) target = NULL;
  g_autofree char *detailed = NULL;
  g_autofree char *name = NULL;
  va_list args;

  va_start (args, format);
  detailed = g_strdup_vprintf (format, args);
  va_end (args);

  g_assert_true (g_action_parse_detailed_name (detailed, &name, &target, NULL));
  g_assert_true (g_action_group_get_action_enabled (G_ACTION_GROUP (driver->window), name));
  g_action_group_activate_action (G_ACTION_GROUP (driver->window), name, target);
  driver_settle (driver);
}

void
driver_press (Driver *driver, const char *label)
{
  GtkWidget *button;

  g_test_message ("Waiting for the button “%s”", label);
  driver_await ((button = find_text (label, TRUE)) && gtk_widget_is_sensitive (button));
  g_signal_emit_by_name (button, "clicked");
  driver_settle (driver);
}

void
driver_type (Driver *driver, gpointer widget, const char *text)
{
  GtkWidget *entry = driver_find (find_front (widget), GTK_TYPE_TEXT);

  gtk_widget_grab_focus (entry);
  gtk_editable_set_text (GTK_EDITABLE (entry), text);
  driver_settle (driver);
}

void
driver_clear (Driver *driver)
{
  const CstDomain *domain = cst_editor_get_domain (driver->editor);
  g_autoptr (CstRecord) bare = cst_record_copy (driver_record (driver));

  domain->clear (bare);
  if (bare->id.kind == CST_KIND_MAP)
    test_paint (domain, bare, "rect county:1 12,12 51,51");
  cst_editor_replace (driver->editor, cst_editor_get_document (driver->editor), bare, "Clear");
  g_assert_true (
    cst_project_save (cst_editor_get_project (driver->editor), CST_SAVE_DEFAULT, NULL));
  driver_settle (driver);
}

const CstRecord *
driver_record (Driver *driver)
{
  return cst_editor_get_record (driver->editor);
}

gboolean
driver_is_modified (Driver *driver)
{
  return cst_project_is_modified (cst_editor_get_project (driver->editor));
}

CstRecord *
driver_read (Driver *driver, const char *record)
{
  g_autoptr (CstProject) project = cst_project_open (driver->folder, NULL, NULL);

  return cst_document_edit (cst_project_find (project, record, NULL));
}

void
driver_open (Driver *driver, const char *record)
{
  CstWorkspace *workspace;

  cst_window_open (CST_WINDOW (driver->window), driver->folder, record);
  driver_finish_jobs (driver);
  workspace = driver_find (driver->window, CST_TYPE_WORKSPACE);
  g_assert_nonnull (workspace);
  g_set_weak_pointer (&driver->editor, cst_panel_get_editor (workspace));
  driver->canvas = cst_workspace_get_canvas (workspace);
  driver_await (gtk_widget_get_width (GTK_WIDGET (driver->canvas)) > 0);
  driver_settle (driver);
}

void
driver_start (Driver *driver)
{
  g_set_weak_pointer (&driver->window,
                      GTK_WINDOW (cst_window_new (driver->application, driver->settings)));
  gtk_window_present (driver->window);
  driver_await (gtk_widget_get_mapped (GTK_WIDGET (driver->window)));
  driver_input (driver, "mousemove 600 20");
}

static void
set_up (Driver *driver, gconstpointer record)
{
  static GtkApplication *application;
  g_autoptr (GSettingsSchema) schema = NULL;
  g_auto (GStrv) keys = NULL;

  if (!application) {
    application = GTK_APPLICATION (cst_application_new (program ()));
    g_assert_true (g_application_register (G_APPLICATION (application), NULL, NULL));
  }

  driver->application = application;
  driver->settings = cst_settings_new (program ());
  g_object_get (driver->settings, "settings-schema", &schema, NULL);
  keys = g_settings_schema_list_keys (schema);
  for (char **key = keys; *key; key++)
    g_settings_reset (driver->settings, *key);

  driver->folder = test_make_folder ();
  test_write_sample (driver->folder);

  driver_start (driver);
  if (record)
    driver_open (driver, record);
}

static void
tear_down (Driver *driver, gconstpointer record)
{
  GListModel *windows = gtk_window_get_toplevels ();

  while (g_list_model_get_n_items (windows) > 0) {
    g_autoptr (GtkWindow) window = g_list_model_get_item (windows, 0);

    gtk_window_destroy (window);
  }

  driver_set_chooser (NULL, NULL);
  driver_finish_jobs (driver);
  g_test_message ("Waiting for the window and its editor to be finalised");
  driver_await (!driver->window && !driver->editor);
  g_object_unref (driver->settings);
  g_free (driver->folder);
}

void
driver_add (const char *path, const char *record, DriverTest test)
{
  g_test_add (path, Driver, record, set_up, test, tear_down);
}
