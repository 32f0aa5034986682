#include "app/window/window-private.h"

#include <glib/gi18n.h>

#include "app/dialogs/dialogs.h"
#include "app/dialogs/jobs.h"
#include "app/history/history-button.h"
#include "app/widgets/panel.h"
#include "app/widgets/widgets.h"
#include "app/window/shortcuts.h"
#include "app/window/welcome.h"

G_DEFINE_FINAL_TYPE (CstWindow, cst_window, ADW_TYPE_APPLICATION_WINDOW)

static const CstCommand *const command_tables[] = {
  cst_open_commands,     cst_save_commands,     cst_restore_commands, cst_import_commands,
  cst_export_commands,   cst_problem_commands,  cst_edit_commands,    cst_clipboard_commands,
  cst_county_commands,   cst_siege_commands,    cst_view_commands,    cst_create_commands,
  cst_compare_commands,  cst_search_commands,   cst_mod_commands,     cst_picture_commands,
  cst_playtest_commands, cst_scenario_commands,
};

gboolean
cst_window_is_open (CstWindow *self)
{
  return cst_editor_get_document (self->editor) != NULL;
}

gboolean
cst_window_has_selection (CstWindow *self)
{
  return cst_editor_get_selection (self->editor) != NULL;
}

gboolean
cst_window_shows_map (CstWindow *self)
{
  return cst_editor_shows_map (self->editor);
}

gboolean
cst_window_shows_design (CstWindow *self)
{
  return cst_record_id_is_design (cst_editor_get_record (self->editor)->id);
}

gboolean
cst_window_shows_fought_castle (CstWindow *self)
{
  return cst_document_get_kind (cst_editor_get_document (self->editor))->as_design != NULL;
}

static gboolean
can_run (CstWindow *self, const CstCommand *command)
{
  return cst_window_allows (self, command->name) &&
         (!command->is_enabled || (cst_window_is_open (self) && command->is_enabled (self)));
}

void
cst_window_update_commands (CstWindow *self)
{
  for (guint i = 0; i < G_N_ELEMENTS (command_tables); i++) {
    for (const CstCommand *command = command_tables[i]; command->name; command++) {
      GAction *action = g_action_map_lookup_action (G_ACTION_MAP (self), command->name);

      if (action)
        g_simple_action_set_enabled (G_SIMPLE_ACTION (action), can_run (self, command));
    }
  }
}

static void
run_command (GSimpleAction *action, GVariant *parameter, const CstCommand *command)
{
  CstWindow *self = g_object_get_data (G_OBJECT (action), "window");

  cst_window_finish_typing (self);
  /* What was typed may have disabled it, as it does Redo. */
  if (g_action_get_enabled (G_ACTION (action)))
    command->run (self, parameter);
}

static void
add_commands (CstWindow *self)
{
  for (guint i = 0; i < G_N_ELEMENTS (command_tables); i++) {
    for (const CstCommand *command = command_tables[i]; command->name; command++) {
      g_autoptr (GSimpleAction) action =
        g_simple_action_new (command->name, (const GVariantType *) command->parameter_type);

      g_object_set_data (G_OBJECT (action), "window", self);
      g_signal_connect (action, "activate", G_CALLBACK (run_command), (gpointer) command);
      g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (action));
    }
  }
  cst_window_update_commands (self);
}

static void
describe_step (GtkWidget *button, const char *verb, const char *step)
{
  /* Translators: “Undo” or “Redo”, then what would be undone, such as “Road”. */
  g_autofree char *text = step ? g_strdup_printf (_ ("%s: %s"), verb, step) : g_strdup (verb);

  cst_widget_describe (button, text);
}

static void
update_header (CstWindow *self)
{
  CstDocument *document = cst_editor_get_document (self->editor);
  CstProject *project = cst_editor_get_project (self->editor);
  gboolean modified = cst_project_is_modified (project);
  g_autofree char *name = cst_document_dup_title (document);
  gboolean modified_here = cst_document_is_modified (document);
  g_autofree char *marked_name = g_strconcat (modified_here ? "• " : "", name, NULL);
  g_autofree char *place = cst_document_is_in_save (document)
                             ? g_filename_display_name (cst_document_get_file_name (document))
                             : g_strdup (cst_project_get_title (project));
  g_autofree char *marked_place = g_strconcat (modified && !modified_here ? "• " : "", place, NULL);
  g_autofree char *title =
    g_strdup_printf ("%s%s — %s — Castellan", modified ? "• " : "", name, place);

  adw_window_title_set_title (self->title, marked_name);
  adw_window_title_set_subtitle (self->title, marked_place);
  gtk_window_set_title (GTK_WINDOW (self), title);
  cst_widget_set_style (self->save_button, "suggested-action", modified);
  describe_step (self->undo_button, _ ("Undo"), cst_document_get_undo_label (document));
  describe_step (self->redo_button, _ ("Redo"), cst_document_get_redo_label (document));
  cst_window_update_commands (self);
}

static void
on_project_changed (CstWindow *self)
{
  CstProject *project = cst_editor_get_project (self->editor);

  cst_notices_clear (self->notices);
  g_signal_group_set_target (self->project_signals, project);
  cst_window_guard (self, project);

  gtk_widget_set_visible (self->save_button, TRUE);
  cst_window_show_page (self, NULL, NULL);
}

gboolean
cst_window_is_closed (CstWindow *self)
{
  return gtk_window_get_application (GTK_WINDOW (self)) == NULL;
}

void
cst_window_toast (CstWindow *self, const char *text)
{
  cst_notice_post (self, &(CstNotice){ CST_NOTICE_PASSING, text });
}

static void
on_project_notice (CstWindow *self, const char *text)
{
  cst_notice_post (self, &(CstNotice){ CST_NOTICE_LASTING, text });
}

/* The folder's name is for the command line. */
static void
on_versions_kept (CstWindow *self)
{
  cst_notice_post (self, &(CstNotice){ CST_NOTICE_LASTING,
                                       _ ("What was replaced is kept among its earlier versions."),
                                       _ ("Earlier _Versions…"), "win.earlier-versions" });
}

gboolean
cst_window_check (CstWindow *self, const char *heading, const GError *error)
{
  if (error)
    cst_tell (self, heading, error->message);
  return error == NULL;
}

static void
on_needs_design (CstWindow *self, const char *reason)
{
  gboolean has_design = cst_document_get_design (cst_editor_get_document (self->editor)) != NULL;

  cst_notice_post (
    self, &(CstNotice){ CST_NOTICE_PASSING, reason,
                        has_design ? _ ("Place in the _Design") : _ ("Choose Game _Folder…"),
                        has_design ? "win.place-in-design" : "win.open-folder" });
}

static void
on_active_changed (CstWindow *self)
{
  if (self->watch && gtk_window_is_active (GTK_WINDOW (self)))
    cst_watch_check (self->watch);
}

/* The welcome page is made only for a window that has opened nothing by the time it is shown. */
static void
cst_window_realize (GtkWidget *widget)
{
  CstWindow *self = CST_WINDOW (widget);

  if (!cst_window_is_open (self))
    gtk_stack_set_visible_child (self->pages, gtk_stack_page_get_child (gtk_stack_add_child (
                                                self->pages, cst_welcome_new (self->settings))));

  GTK_WIDGET_CLASS (cst_window_parent_class)->realize (widget);
}

static gboolean
on_drop (CstWindow *self, const GValue *value)
{
  const GSList *files = g_value_get_boxed (value);

  if (files && !cst_window_trace_dropped (self, files->data))
    cst_window_open_file (self, files->data, NULL);
  return files != NULL;
}

static gboolean
cst_window_close_request (GtkWindow *window)
{
  CstWindow *self = CST_WINDOW (window);
  int width, height;

  cst_window_finish_typing (self);
  if (cst_window_ask_about_refused (self) || cst_window_ask_to_close (self))
    return GDK_EVENT_STOP;

  gtk_window_get_default_size (window, &width, &height);
  g_settings_set_int (self->settings, "window-width", width);
  g_settings_set_int (self->settings, "window-height", height);
  g_settings_set_boolean (self->settings, "window-maximized", gtk_window_is_maximized (window));

  return GTK_WINDOW_CLASS (cst_window_parent_class)->close_request (window);
}

/* GTK 4.8 lets a window's actions outlive it, and they would keep the editor and its project. */
static void
remove_actions (CstWindow *self)
{
  g_auto (GStrv) names = g_action_group_list_actions (G_ACTION_GROUP (self));

  for (char **name = names; *name; name++)
    g_action_map_remove_action (G_ACTION_MAP (self), *name);
}

static void
cst_window_dispose (GObject *object)
{
  CstWindow *self = CST_WINDOW (object);

  remove_actions (self);
  cst_window_guard (self, NULL);
  g_clear_object (&self->project_signals);
  cst_widget_dispose_template (object);

  G_OBJECT_CLASS (cst_window_parent_class)->dispose (object);
}

static void
cst_window_finalize (GObject *object)
{
  CstWindow *self = CST_WINDOW (object);

  g_clear_object (&self->gesture);
  g_clear_object (&self->editor);
  g_clear_object (&self->settings);
  g_free (self->waiting_mod);

  G_OBJECT_CLASS (cst_window_parent_class)->finalize (object);
}

static void
cst_window_class_init (CstWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = cst_window_dispose;
  G_OBJECT_CLASS (klass)->finalize = cst_window_finalize;
  widget_class->realize = cst_window_realize;
  GTK_WINDOW_CLASS (klass)->close_request = cst_window_close_request;

  g_type_ensure (CST_TYPE_HISTORY_BUTTON);
  g_type_ensure (CST_TYPE_JOB_BAR);
  g_type_ensure (CST_TYPE_NOTICES);
  g_type_ensure (CST_TYPE_WORKSPACE);
  cst_widget_class_set_template (widget_class, CST_UI ("window"));
  gtk_widget_class_bind_template_child (widget_class, CstWindow, title);
  gtk_widget_class_bind_template_child (widget_class, CstWindow, undo_button);
  gtk_widget_class_bind_template_child (widget_class, CstWindow, redo_button);
  gtk_widget_class_bind_template_child (widget_class, CstWindow, history_button);
  gtk_widget_class_bind_template_child (widget_class, CstWindow, save_button);
  gtk_widget_class_bind_template_child (widget_class, CstWindow, recent_menu);
  gtk_widget_class_bind_template_child (widget_class, CstWindow, notices);
  gtk_widget_class_bind_template_child (widget_class, CstWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, CstWindow, workspace);
}

static void
cst_window_init (CstWindow *self)
{
  GtkDropTarget *drop = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

  gtk_widget_init_template (GTK_WIDGET (self));
  cst_widget_name_by_tooltips (GTK_WIDGET (self));
  cst_shortcuts_install (GTK_WINDOW (self));
  cst_window_init_focus (self);
  g_signal_connect_swapped (drop, "drop", G_CALLBACK (on_drop), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drop));

  self->project_signals = g_signal_group_new (CST_TYPE_PROJECT);
  g_signal_group_connect_swapped (self->project_signals, "changed", G_CALLBACK (update_header),
                                  self);
  g_signal_group_connect_swapped (self->project_signals, "notice::passing",
                                  G_CALLBACK (cst_window_toast), self);
  g_signal_group_connect_swapped (self->project_signals, "notice::kept",
                                  G_CALLBACK (on_versions_kept), self);
  g_signal_group_connect_swapped (self->project_signals, "notice::lasting",
                                  G_CALLBACK (on_project_notice), self);
  g_signal_connect (self, "notify::is-active", G_CALLBACK (on_active_changed), NULL);
}

CstWindow *
cst_window_new (GtkApplication *application, GSettings *settings)
{
  CstWindow *self = g_object_new (CST_TYPE_WINDOW, "application", application, "default-width",
                                  g_settings_get_int (settings, "window-width"), "default-height",
                                  g_settings_get_int (settings, "window-height"), "maximized",
                                  g_settings_get_boolean (settings, "window-maximized"), NULL);

  self->settings =
    g_object_connect (g_object_ref (settings), "swapped-object-signal::changed::recent",
                      cst_window_list_recent, self, NULL);
  self->editor = g_object_connect (
    cst_editor_new (settings), "swapped-object-signal::notify::project", on_project_changed, self,
    "swapped-object-signal::notify::document", update_header, self,
    "swapped-object-signal::selection-changed", cst_window_update_commands, self,
    "swapped-object-signal::message", cst_window_toast, self, NULL);
  self->gesture =
    g_object_connect (cst_gesture_new (self->editor), "swapped-object-signal::needs-design",
                      on_needs_design, self, NULL);

  add_commands (self);
  cst_window_add_states (self);
  cst_window_add_compare (self);
  cst_window_list_recent (self);
  cst_panels_attach (GTK_WIDGET (self), self->gesture);
  return self;
}
