#include "app/panels/record-row.h"

#include <glib/gi18n.h>

#include "app/panels/record-model.h"
#include "app/widgets/thumbnail.h"
#include "app/widgets/widgets.h"

#define THUMBNAIL_SIZE ((CstSize){ 56, 38 })

struct _CstRecordRow {
  GtkBox parent_instance;

  CstEditor *editor;
  CstDocument *document;
  GSignalGroup *document_signals;
  gboolean outdated;
  guint idle;
  CstRecord *drawn;

  GtkWidget *thumbnail;
  GtkLabel *title;
  GtkWidget *details;
  GtkLabel *id;
  GtkWidget *edited;
  GtkWidget *unsaved;
};

G_DEFINE_FINAL_TYPE (CstRecordRow, cst_record_row, GTK_TYPE_BOX)

static void
show_title (CstRecordRow *self, const char *title)
{
  GtkWidget *item = gtk_widget_get_parent (GTK_WIDGET (self));

  gtk_label_set_text (self->title, title);
  if (item)
    gtk_accessible_update_property (GTK_ACCESSIBLE (item), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                    -1);
}

static void
show_document (CstRecordRow *self)
{
  const CstRecord *record = cst_document_get_record (self->document);
  CstLook look = cst_editor_get_plain_look (self->editor);
  gboolean unused = cst_record_is_unused (record);
  g_autofree char *title = cst_document_dup_title (self->document);
  g_autofree char *id = cst_record_id_to_string (record->id);
  g_autofree char *file = g_filename_display_name (cst_document_get_file_name (self->document));

  show_title (self, title);
  /* A record without a number is known by its file. */
  gtk_label_set_text (self->id, cst_document_get_kind (self->document)->last > 0 ? id : file);
  gtk_widget_set_visible (self->edited, cst_document_can_restore (self->document));
  gtk_widget_set_visible (self->unsaved, cst_document_is_modified (self->document));
  gtk_widget_set_visible (self->thumbnail, !unused);
  gtk_widget_set_visible (self->details, !cst_is_free_slot (self->document));
  cst_widget_set_style (GTK_WIDGET (self->title), "dim-label", unused);

  if (!unused && record != self->drawn) {
    cst_thumbnail_show (self->thumbnail, record, &look);
    cst_record_assign (&self->drawn, record);
  }
}

/* As a visit, so that scrolling past hundreds of saves does not keep them all in memory. */
static void
update (gpointer row)
{
  CstRecordRow *self = row;
  CstProject *project = cst_editor_get_project (self->editor);

  self->idle = 0;
  self->outdated = FALSE;
  cst_project_visit (project, self->document);
  show_document (self);
  cst_project_visit (project, NULL);
}

static void
outdate (CstRecordRow *self)
{
  self->outdated = self->document != NULL;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_art_changed (CstRecordRow *self)
{
  cst_record_assign (&self->drawn, NULL);
  outdate (self);
}

/* A list view binds some 200 rows ahead, but draws only those in sight. */
static void
cst_record_row_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  CstRecordRow *self = CST_RECORD_ROW (widget);

  if (self->outdated && !self->idle)
    self->idle = g_idle_add_once (update, self);

  GTK_WIDGET_CLASS (cst_record_row_parent_class)->snapshot (widget, snapshot);
}

static void
cst_record_row_dispose (GObject *object)
{
  CstRecordRow *self = CST_RECORD_ROW (object);

  g_clear_handle_id (&self->idle, g_source_remove);
  g_clear_object (&self->document_signals);
  g_clear_object (&self->document);
  g_clear_object (&self->editor);
  g_clear_pointer (&self->drawn, cst_record_unref);

  G_OBJECT_CLASS (cst_record_row_parent_class)->dispose (object);
}

static void
cst_record_row_class_init (CstRecordRowClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = cst_record_row_dispose;
  GTK_WIDGET_CLASS (klass)->snapshot = cst_record_row_snapshot;
}

/* Built in code: a template would be parsed again for each of the many rows. */
static void
cst_record_row_init (CstRecordRow *self)
{
  GtkBox *labels = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand",
                                 TRUE, "valign", GTK_ALIGN_CENTER, NULL);

  self->document_signals = g_signal_group_new (CST_TYPE_DOCUMENT);
  g_signal_group_connect_swapped (self->document_signals, "changed", G_CALLBACK (outdate), self);

  self->thumbnail = cst_thumbnail_new (THUMBNAIL_SIZE);
  self->title = GTK_LABEL (cst_line_new (NULL, NULL));
  g_object_set (self->title, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "lines", 2, NULL);
  self->details = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 5);
  self->id = GTK_LABEL (cst_line_new (NULL, "hint"));
  self->edited =
    g_object_new (GTK_TYPE_IMAGE, "icon-name", "document-edit-symbolic", "pixel-size", 11, NULL);
  gtk_widget_add_css_class (self->edited, "accent");
  cst_widget_describe (self->edited, _ ("Differs from the original game"));
  self->unsaved = cst_text_new ("•", "unsaved");
  cst_widget_describe (self->unsaved, _ ("Unsaved changes"));

  gtk_box_append (GTK_BOX (self->details), GTK_WIDGET (self->id));
  gtk_box_append (GTK_BOX (self->details), self->edited);
  gtk_box_append (labels, GTK_WIDGET (self->title));
  gtk_box_append (labels, self->details);
  gtk_box_set_spacing (GTK_BOX (self), 8);
  gtk_box_append (GTK_BOX (self), self->thumbnail);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (labels));
  gtk_box_append (GTK_BOX (self), self->unsaved);
}

GtkWidget *
cst_record_row_new (CstEditor *editor)
{
  CstRecordRow *self = g_object_new (CST_TYPE_RECORD_ROW, NULL);

  self->editor = g_object_connect (g_object_ref (editor), "swapped-object-signal::art-changed",
                                   on_art_changed, self, NULL);
  return GTK_WIDGET (self);
}

void
cst_record_row_set_item (CstRecordRow *self, gpointer item)
{
  gboolean heading = GTK_IS_STRING_OBJECT (item);

  g_clear_handle_id (&self->idle, g_source_remove);
  g_set_object (&self->document, heading ? NULL : item);
  g_signal_group_set_target (self->document_signals, self->document);
  cst_record_assign (&self->drawn, NULL);
  cst_thumbnail_clear (self->thumbnail);

  show_title (self, heading ? gtk_string_object_get_string (item) : "");
  cst_widget_set_style (GTK_WIDGET (self->title), "group-title", heading);
  cst_widget_set_style (GTK_WIDGET (self->title), "dim-label", FALSE);
  gtk_widget_set_visible (self->thumbnail, self->document && !cst_is_free_slot (self->document));
  gtk_widget_set_visible (self->details, FALSE);
  gtk_widget_set_visible (self->unsaved, FALSE);
  outdate (self);
}

CstDocument *
cst_record_row_get_document (CstRecordRow *self)
{
  return self->document;
}
