#include "app/widgets/name-entry.h"

#include <glib/gi18n.h>

#include "app/widgets/notices.h"
#include "app/widgets/widgets.h"
#include "edit/property.h"

#define MOST_IN_SIGHT 36 /* characters of an entry in a side panel */

struct _CstNameEntry {
  GtkBox parent_instance;

  CstDocument *document;
  CstPropertyRef ref;
  gboolean typed;

  GtkWidget *entry;
  GtkWidget *whole; /* a text that is too long to read in the entry */
  GtkWidget *reason;
};

G_DEFINE_FINAL_TYPE (CstNameEntry, cst_name_entry, GTK_TYPE_BOX)

/* A new copy of the record with the text as it is typed, or NULL when that is refused. */
static CstRecord *
try_text (CstNameEntry *self, GError **error)
{
  g_autoptr (CstRecord) edited = self->document ? cst_document_edit (self->document) : NULL;

  if (!edited || !cst_property_set_text (edited, self->ref,
                                         gtk_editable_get_text (GTK_EDITABLE (self->entry)), error))
    return NULL;
  return g_steal_pointer (&edited);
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
  g_autoptr (CstRecord) edited = try_text (self, &error);
  const char *text = gtk_editable_get_text (GTK_EDITABLE (self->entry));

  self->typed = TRUE;
  cst_label_show (GTK_LABEL (self->whole), g_utf8_strlen (text, -1) > MOST_IN_SIGHT ? text : NULL);
  show_reason (self, error);
}

static void
commit (CstNameEntry *self)
{
  g_autoptr (CstRecord) edited = self->typed ? try_text (self, NULL) : NULL;

  if (!edited)
    return;

  self->typed = FALSE;
  cst_document_commit (self->document, edited, _ (self->ref.row->label));
}

/* A space that ends what has been typed so far must outlast a save. */
static gboolean
is_being_typed (CstNameEntry *self)
{
  g_autoptr (CstRecord) shown =
    gtk_widget_get_focus_child (self->entry) ? try_text (self, NULL) : NULL;

  return self->typed ||
         (shown && cst_record_equal (shown, cst_document_get_record (self->document)));
}

static void
show_name (CstNameEntry *self)
{
  g_autofree char *text =
    cst_property_dup_text (cst_document_get_record (self->document), self->ref);

  if (is_being_typed (self))
    return;

  if (!g_str_equal (text, gtk_editable_get_text (GTK_EDITABLE (self->entry))))
    gtk_editable_set_text (GTK_EDITABLE (self->entry), text);
  self->typed = FALSE;
  show_reason (self, NULL);
}

static gboolean
on_key_pressed (CstNameEntry *self, guint key)
{
  if (key == GDK_KEY_Escape && self->document) {
    self->typed = FALSE;
    show_name (self);
  }
  return GDK_EVENT_PROPAGATE;
}

static gboolean
cst_name_entry_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (CST_NAME_ENTRY (widget)->entry);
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
  GTK_WIDGET_CLASS (klass)->grab_focus = cst_name_entry_grab_focus;
}

static void
cst_name_entry_init (CstNameEntry *self)
{
  GtkEventController *focus = gtk_event_controller_focus_new ();

  self->entry = cst_entry_new (_ ("Name"));
  self->whole = cst_text_new (NULL, "hint");
  self->reason = cst_text_new (NULL, "reason");
  cst_label_show (GTK_LABEL (self->whole), NULL);
  show_reason (self, NULL);

  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4, NULL);
  gtk_box_append (GTK_BOX (self), self->entry);
  gtk_box_append (GTK_BOX (self), self->reason);
  gtk_box_append (GTK_BOX (self), self->whole);

  g_signal_connect_swapped (self->entry, "changed", G_CALLBACK (on_changed), self);
  g_signal_connect_swapped (self->entry, "activate", G_CALLBACK (commit), self);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (commit), self);
  gtk_widget_add_controller (self->entry, focus);
  gtk_widget_add_controller (self->entry, g_object_connect (gtk_event_controller_key_new (),
                                                            "swapped-signal::key-pressed",
                                                            on_key_pressed, self, NULL));
}

void
cst_name_entry_edit (CstNameEntry *self, CstDocument *document, const char *name)
{
  CstPropertyRef ref;

  if (!cst_property_find (&ref, cst_document_get_record (document), name, NULL))
    g_return_if_reached ();

  commit (self);
  if (self->typed &&
      (document != self->document || ref.row != self->ref.row || ref.index != self->ref.index)) {
    g_autofree char *text =
      g_strdup_printf (_ ("The game cannot use “%s”, so it has not been kept."),
                       gtk_editable_get_text (GTK_EDITABLE (self->entry)));

    cst_notice_post (self, &(CstNotice){ CST_NOTICE_PASSING, text });
    self->typed = FALSE;
  }

  g_set_object (&self->document, document);
  self->ref = ref;
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->entry), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ (ref.row->label), -1);
  gtk_entry_set_placeholder_text (GTK_ENTRY (self->entry), _ (ref.row->label));
  show_name (self);
}
