#include "app/widgets/name-entry.h"

#include <glib/gi18n.h>

#include "app/widgets/widgets.h"

struct _CstNameEntry {
  GtkBox parent_instance;

  CstDocument *document;
  guint8 county;
  gboolean typed;

  GtkWidget *entry;
  GtkWidget *reason;
};

G_DEFINE_FINAL_TYPE (CstNameEntry, cst_name_entry, GTK_TYPE_BOX)

static CstName *
name_in (CstNameEntry *self, CstRecord *record)
{
  return self->county == CST_TITLE ? &record->map.title : &record->map.names[self->county];
}

static void
show_reason (CstNameEntry *self, const GError *error)
{
  cst_label_show (GTK_LABEL (self->reason), error ? error->message : NULL);
  cst_widget_set_style (self->entry, "error", error != NULL);
}

static void
on_changed (CstNameEntry *self)
{
  g_autoptr (GError) error = NULL;
  CstName name;

  self->typed = TRUE;
  cst_name_set (&name, gtk_editable_get_text (GTK_EDITABLE (self->entry)), &error);
  show_reason (self, error);
}

static void
commit (CstNameEntry *self)
{
  g_autoptr (CstRecord) edited =
    self->typed && self->document ? cst_document_edit (self->document) : NULL;

  if (!edited || !cst_name_set (name_in (self, edited),
                                gtk_editable_get_text (GTK_EDITABLE (self->entry)), NULL))
    return;

  self->typed = FALSE;
  cst_document_commit (self->document, edited, _ ("Name"));
}

static void
cst_name_entry_dispose (GObject *object)
{
  g_clear_object (&CST_NAME_ENTRY (object)->document);

  G_OBJECT_CLASS (cst_name_entry_parent_class)->dispose (object);
}

static void
cst_name_entry_class_init (CstNameEntryClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = cst_name_entry_dispose;
}

static void
cst_name_entry_init (CstNameEntry *self)
{
  GtkEventController *focus = gtk_event_controller_focus_new ();

  self->entry = cst_entry_new (_ ("Name"));
  self->reason = cst_text_new (NULL, "reason");
  show_reason (self, NULL);

  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4, NULL);
  gtk_box_append (GTK_BOX (self), self->entry);
  gtk_box_append (GTK_BOX (self), self->reason);

  g_signal_connect_swapped (self->entry, "changed", G_CALLBACK (on_changed), self);
  g_signal_connect_swapped (self->entry, "activate", G_CALLBACK (commit), self);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (commit), self);
  gtk_widget_add_controller (self->entry, focus);
}

void
cst_name_entry_edit (CstNameEntry *self, CstDocument *document, guint8 county)
{
  g_autoptr (CstRecord) record = NULL;
  g_autofree char *text = NULL;

  commit (self);
  g_set_object (&self->document, document);
  self->county = county;

  record = cst_document_edit (document);
  text = cst_name_dup (name_in (self, record));
  if (!g_str_equal (text, gtk_editable_get_text (GTK_EDITABLE (self->entry))))
    gtk_editable_set_text (GTK_EDITABLE (self->entry), text);
  self->typed = FALSE;
  show_reason (self, NULL);
}
