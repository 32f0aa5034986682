#include "app/panels/record-row.h"

#include <glib/gi18n.h>

#include "app/widgets/thumbnail.h"
#include "app/widgets/widgets.h"

#define THUMBNAIL_SIZE ((CstSize){ 56, 38 })

struct _CstRecordRow {
  GtkListBoxRow parent_instance;

  CstEditor *editor;
  CstDocument *document;
  CstRecord *drawn;

  GtkWidget *thumbnail;
  GtkWidget *title;
  GtkWidget *subtitle;
  GtkWidget *mark;
};

G_DEFINE_FINAL_TYPE (CstRecordRow, cst_record_row, GTK_TYPE_LIST_BOX_ROW)

static void
update (CstRecordRow *self)
{
  const CstRecord *record = cst_document_get_record (self->document);
  CstLook look = cst_editor_get_plain_look (self->editor);
  gboolean unused = cst_record_is_unused (record);
  g_autofree char *title = cst_document_dup_title (self->document);
  g_autofree char *id = cst_record_id_to_string (record->id);

  gtk_label_set_text (GTK_LABEL (self->title), title);
  gtk_label_set_text (GTK_LABEL (self->subtitle), id);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
  gtk_widget_set_visible (self->mark, cst_document_is_modified (self->document));
  gtk_widget_set_visible (self->thumbnail, !unused);
  gtk_widget_set_visible (self->subtitle, !cst_record_row_is_empty (self));
  cst_widget_set_style (self->title, "dim-label", unused);

  if (!unused && record != self->drawn) {
    cst_thumbnail_show (self->thumbnail, record, &look);
    cst_record_assign (&self->drawn, record);
  }
}

static void
on_art_changed (CstRecordRow *self)
{
  cst_record_assign (&self->drawn, NULL);
  update (self);
}

static void
on_document_changed (CstRecordRow *self)
{
  update (self);
  gtk_list_box_row_changed (GTK_LIST_BOX_ROW (self));
}

static void
cst_record_row_finalize (GObject *object)
{
  CstRecordRow *self = CST_RECORD_ROW (object);

  g_clear_object (&self->editor);
  g_clear_object (&self->document);
  g_clear_pointer (&self->drawn, cst_record_unref);

  G_OBJECT_CLASS (cst_record_row_parent_class)->finalize (object);
}

static void
cst_record_row_class_init (CstRecordRowClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = cst_record_row_finalize;
}

/* Built in code: a template would be parsed again for each of the many rows. */
static void
cst_record_row_init (CstRecordRow *self)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8));
  GtkBox *labels = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand",
                                 TRUE, "valign", GTK_ALIGN_CENTER, NULL);

  self->thumbnail = cst_thumbnail_new (THUMBNAIL_SIZE);
  self->title = cst_line_new (NULL, NULL);
  g_object_set (self->title, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "lines", 2, NULL);
  self->subtitle = cst_line_new (NULL, "hint");
  self->mark = cst_text_new ("•", "unsaved");
  cst_widget_describe (self->mark, _ ("Unsaved changes"));

  gtk_box_append (labels, self->title);
  gtk_box_append (labels, self->subtitle);
  gtk_box_append (box, self->thumbnail);
  gtk_box_append (box, GTK_WIDGET (labels));
  gtk_box_append (box, self->mark);
  gtk_list_box_row_set_child (GTK_LIST_BOX_ROW (self), GTK_WIDGET (box));
}

GtkWidget *
cst_record_row_new (CstEditor *editor, CstDocument *document)
{
  CstRecordRow *self = g_object_new (CST_TYPE_RECORD_ROW, NULL);

  self->editor = g_object_connect (g_object_ref (editor), "swapped-object-signal::art-changed",
                                   on_art_changed, self, NULL);
  self->document = g_object_connect (g_object_ref (document), "swapped-object-signal::changed",
                                     on_document_changed, self, NULL);
  update (self);
  return GTK_WIDGET (self);
}

CstDocument *
cst_record_row_get_document (CstRecordRow *self)
{
  return self->document;
}

gboolean
cst_record_row_is_empty (CstRecordRow *self)
{
  const CstRecord *record = cst_document_get_record (self->document);

  return record->id.kind == CST_KIND_MAP && cst_record_is_unused (record);
}
