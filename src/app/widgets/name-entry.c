#include "app/widgets/name-entry.h"

#include <glib/gi18n.h>

#include "app/widgets/notices.h"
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

/* A space that ends what has been typed so far must outlast a save. */
static gboolean
is_being_typed (CstNameEntry *self, const CstName *name)
{
  CstName shown;

  return self->typed ||
         (gtk_widget_get_focus_child (self->entry) &&
          cst_name_set (&shown, gtk_editable_get_text (GTK_EDITABLE (self->entry)), NULL) &&
          memcmp (&shown, name, sizeof shown) == 0);
}

static void
show_name (CstNameEntry *self)
{
  g_autoptr (CstRecord) record = cst_document_edit (self->document);
  g_autofree char *text = cst_name_dup (name_in (self, record));

  if (is_being_typed (self, name_in (self, record)))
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
  self->reason = cst_text_new (NULL, "reason");
  show_reason (self, NULL);

  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4, NULL);
  gtk_box_append (GTK_BOX (self), self->entry);
  gtk_box_append (GTK_BOX (self), self->reason);

  g_signal_connect_swapped (self->entry, "changed", G_CALLBACK (on_changed), self);
  g_signal_connect_swapped (self->entry, "activate", G_CALLBACK (commit), self);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (commit), self);
  gtk_widget_add_controller (self->entry, focus);
  gtk_widget_add_controller (self->entry, g_object_connect (gtk_event_controller_key_new (),
                                                            "swapped-signal::key-pressed",
                                                            on_key_pressed, self, NULL));
}

void
cst_name_entry_edit (CstNameEntry *self, CstDocument *document, guint8 county)
{
  commit (self);
  if (self->typed && (document != self->document || county != self->county)) {
    g_autofree char *text =
      g_strdup_printf (_ ("The game cannot use “%s”, so it has not been kept."),
                       gtk_editable_get_text (GTK_EDITABLE (self->entry)));

    cst_notice_post (self, &(CstNotice){ CST_NOTICE_PASSING, text });
    self->typed = FALSE;
  }

  g_set_object (&self->document, document);
  self->county = county;
  show_name (self);
}
