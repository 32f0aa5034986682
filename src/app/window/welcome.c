#include "app/window/welcome.h"

#include <glib/gi18n.h>

#include "app/widgets/panel.h"
#include "app/widgets/widgets.h"
#include "project/drafts.h"
#include "store/installs.h"

struct _CstWelcome {
  AdwBin parent_instance;

  GtkWidget *installs_group;
  GtkListBox *installs;
  GtkWidget *recent_group;
  GtkListBox *recent;
};

G_DEFINE_FINAL_TYPE (CstWelcome, cst_welcome, ADW_TYPE_BIN)

/* A path from the document portal means nothing to the user. */
static char *
dup_whereabouts (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFile) home = g_file_new_for_path (g_get_home_dir ());
  g_autoptr (GFile) portal = g_file_new_build_filename (g_get_user_runtime_dir (), "doc", NULL);
  g_autofree char *relative = g_file_get_relative_path (home, file);
  g_autofree char *shown = relative ? g_build_filename ("~", relative, NULL) : g_strdup (path);

  return g_file_has_prefix (file, portal) ? NULL : g_filename_display_name (shown);
}

static GtkWidget *
add_place (GtkListBox *list, const char *path, const char *name, const char *note)
{
  g_autofree char *whereabouts = dup_whereabouts (path);
  GtkWidget *row = cst_row_new (name, note ? note : whereabouts);

  g_object_set (row, "activatable", TRUE, "subtitle-lines", 1, "action-target",
                g_variant_new_bytestring (path), "action-name", "win.open", NULL);
  gtk_list_box_append (list, row);
  return row;
}

static void
list_recent (CstWelcome *self, const char *key, GSettings *settings)
{
  g_auto (GStrv) with_drafts = cst_drafts_list_paths ();
  g_autoptr (GVariantIter) places = NULL;
  const char *path, *name;

  cst_container_clear (self->recent);
  g_settings_get (settings, "recent", "a(ays)", &places);
  gtk_widget_set_visible (self->recent_group, g_variant_iter_n_children (places) > 0);

  while (g_variant_iter_next (places, "(^&ay&s)", &path, &name)) {
    gboolean has_draft = g_strv_contains ((const char *const *) with_drafts, path);
    GtkWidget *row =
      add_place (self->recent, path, name, has_draft ? _ ("Has unsaved work to recover") : NULL);
    GtkWidget *forget =
      g_object_new (GTK_TYPE_BUTTON, "icon-name", "window-close-symbolic", "has-frame", FALSE,
                    "valign", GTK_ALIGN_CENTER, "action-target", g_variant_new_bytestring (path),
                    "action-name", "win.forget", NULL);

    cst_widget_describe (forget, _ ("Remove from this list"));
    adw_action_row_add_suffix (ADW_ACTION_ROW (row), forget);
  }
}

static void
find_installs (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  g_task_return_pointer (task, cst_installs_find (), (GDestroyNotify) g_ptr_array_unref);
}

static void
on_installs_found (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (CstWelcome) self = data;
  g_autoptr (GPtrArray) installs = g_task_propagate_pointer (G_TASK (result), NULL);

  for (guint i = 0; i < installs->len; i++) {
    const CstInstall *install = g_ptr_array_index (installs, i);

    add_place (self->installs, install->folder, install->launcher, NULL);
  }
  gtk_widget_set_visible (self->installs_group, installs->len > 0);
}

static void
cst_welcome_class_init (CstWelcomeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  cst_widget_class_set_template (widget_class, CST_UI ("welcome"));
  gtk_widget_class_bind_template_child (widget_class, CstWelcome, installs_group);
  gtk_widget_class_bind_template_child (widget_class, CstWelcome, installs);
  gtk_widget_class_bind_template_child (widget_class, CstWelcome, recent_group);
  gtk_widget_class_bind_template_child (widget_class, CstWelcome, recent);
}

static void
cst_welcome_init (CstWelcome *self)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_installs_found, g_object_ref (self));

  gtk_widget_init_template (GTK_WIDGET (self));
  g_task_run_in_thread (task, find_installs);
}

GtkWidget *
cst_welcome_new (GSettings *settings)
{
  CstWelcome *self = g_object_new (CST_TYPE_WELCOME, NULL);

  g_signal_connect_object (settings, "changed::recent", G_CALLBACK (list_recent), self,
                           G_CONNECT_SWAPPED);
  list_recent (self, NULL, settings);
  return GTK_WIDGET (self);
}
