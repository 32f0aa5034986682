#include "app/scenario/save-name.h"

#include <glib/gi18n.h>

#include "app/widgets/widgets.h"
#include "campaign/save/new/file.h"
#include "project/saves.h"

struct _CstSaveName {
  GtkBox parent_instance;

  GtkWidget *entry;
  GtkWidget *reason;
  CstProject *project;
};

G_DEFINE_FINAL_TYPE (CstSaveName, cst_save_name, GTK_TYPE_BOX)

static guint changed_signal;

static char *
dup_name (CstSaveName *self)
{
  return cst_save_complete_name (gtk_editable_get_text (GTK_EDITABLE (self->entry)));
}

static void
on_changed (CstSaveName *self)
{
  g_autofree char *name = dup_name (self);
  g_autoptr (GError) error = NULL;

  cst_save_check_new (cst_project_get_folder (self->project), name, &error);
  cst_label_show (GTK_LABEL (self->reason), error ? error->message : NULL);
  g_signal_emit (self, changed_signal, 0);
}

void
cst_save_name_suggest (CstSaveName *self, CstProject *project, const char *wish)
{
  g_autofree char *name = cst_save_suggest_name (cst_project_get_folder (project), wish);

  g_set_object (&self->project, project);
  gtk_editable_set_text (GTK_EDITABLE (self->entry), name);
}

gboolean
cst_save_name_is_good (CstSaveName *self)
{
  return !gtk_widget_get_visible (self->reason);
}

CstDocument *
cst_save_name_write (CstSaveName *self, GBytes *file, GError **error)
{
  g_autofree char *name = dup_name (self);

  return cst_project_add_save (self->project, name, file, error);
}

static gboolean
cst_save_name_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (CST_SAVE_NAME (widget)->entry);
}

static void
cst_save_name_dispose (GObject *object)
{
  g_clear_object (&CST_SAVE_NAME (object)->project);

  G_OBJECT_CLASS (cst_save_name_parent_class)->dispose (object);
}

static void
cst_save_name_class_init (CstSaveNameClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = cst_save_name_dispose;
  GTK_WIDGET_CLASS (klass)->grab_focus = cst_save_name_grab_focus;
  changed_signal = g_signal_new ("changed", CST_TYPE_SAVE_NAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
cst_save_name_init (CstSaveName *self)
{
  self->entry = cst_entry_new (_ ("File Name"));
  self->reason = cst_text_new (NULL, "reason");
  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4, NULL);
  g_signal_connect_swapped (self->entry, "changed", G_CALLBACK (on_changed), self);
  gtk_box_append (GTK_BOX (self), self->entry);
  gtk_box_append (GTK_BOX (self), self->reason);
}
