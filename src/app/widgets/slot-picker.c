#include "app/widgets/slot-picker.h"

#include <glib/gi18n.h>

#include "app/widgets/widgets.h"
#include "project/slots.h"

struct _CstSlotPicker {
  GtkBox parent_instance;

  CstProject *project;
  GPtrArray *documents;
  GtkDropDown *choice;
  GtkWidget *note;
};

static GParamSpec *document_property;

G_DEFINE_FINAL_TYPE (CstSlotPicker, cst_slot_picker, GTK_TYPE_BOX)

static char *
dup_label (CstDocument *document)
{
  const CstRecord *record = cst_document_get_record (document);
  g_autofree char *title = cst_document_dup_title (document);
  g_autofree char *file = g_filename_display_name (cst_document_get_file_name (document));

  if (cst_record_id_is_design (record->id))
    return g_strdup_printf (cst_record_id_material (record->id) == CST_MATERIAL_WOOD
                              ? _ ("%s, in wood")
                              : _ ("%s, in stone"),
                            title);
  if (!cst_document_get_kind (document)->has_free_slots)
    return g_strdup_printf (_ ("%s, slot %u, in place of “%s”"), file, record->id.index, title);
  if (cst_record_is_unused (record))
    return g_strdup_printf (_ ("Slot %u, which is free"), record->id.index);

  return g_strdup_printf (_ ("Slot %u, in place of “%s”"), record->id.index, title);
}

static void
on_selected (CstSlotPicker *self)
{
  const CstRecord *record = cst_document_get_record (cst_slot_picker_get_document (self));
  g_autofree char *use = NULL;
  g_autofree char *note = NULL;

  if (cst_kind_is_map (record->id.kind)) {
    use = cst_project_describe_slot (self->project, record->id.index);
    note = g_strjoin (" ", use,
                      cst_record_is_unused (record)
                        ? NULL
                        : _ ("Saved games of the map that it replaces will look different."),
                      NULL);
  }
  cst_label_show (GTK_LABEL (self->note), note ? g_strchug (note) : NULL);
  g_object_notify_by_pspec (G_OBJECT (self), document_property);
}

static void
cst_slot_picker_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_object (value, cst_slot_picker_get_document (CST_SLOT_PICKER (object)));
}

static void
cst_slot_picker_finalize (GObject *object)
{
  CstSlotPicker *self = CST_SLOT_PICKER (object);

  g_ptr_array_unref (self->documents);
  g_object_unref (self->project);

  G_OBJECT_CLASS (cst_slot_picker_parent_class)->finalize (object);
}

static void
cst_slot_picker_class_init (CstSlotPickerClass *klass)
{
  G_OBJECT_CLASS (klass)->get_property = cst_slot_picker_get_property;
  G_OBJECT_CLASS (klass)->finalize = cst_slot_picker_finalize;

  document_property = g_param_spec_object ("document", NULL, NULL, CST_TYPE_DOCUMENT,
                                           G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (G_OBJECT_CLASS (klass), 1, document_property);
}

static void
cst_slot_picker_init (CstSlotPicker *self)
{
  self->choice = GTK_DROP_DOWN (gtk_drop_down_new (NULL, NULL));
  self->note = cst_text_new (NULL, "hint");
  gtk_label_set_max_width_chars (GTK_LABEL (self->note), 50);
  /* Translators: a numbered place in the game's files for one map or castle. */
  cst_widget_describe (GTK_WIDGET (self->choice), _ ("Slot"));

  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, NULL);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->choice));
  gtk_box_append (GTK_BOX (self), self->note);
}

static GtkWidget *
slot_picker_new (CstProject *project, GPtrArray *documents)
{
  g_autoptr (GtkStringList) labels = gtk_string_list_new (NULL);
  CstSlotPicker *self;

  if (documents->len == 0)
    return NULL;

  for (guint i = 0; i < documents->len; i++)
    gtk_string_list_take (labels, dup_label (g_ptr_array_index (documents, i)));

  self = g_object_new (CST_TYPE_SLOT_PICKER, NULL);
  self->project = g_object_ref (project);
  self->documents = g_ptr_array_ref (documents);
  gtk_drop_down_set_model (self->choice, G_LIST_MODEL (labels));
  g_signal_connect_swapped (self->choice, "notify::selected", G_CALLBACK (on_selected), self);
  on_selected (self);
  return GTK_WIDGET (self);
}

GtkWidget *
cst_slot_picker_new_for_maps (CstProject *project, gboolean used_too)
{
  g_autoptr (GArray) free_slots = cst_project_list_free_slots (project);
  g_autoptr (GPtrArray) documents = g_ptr_array_new ();

  for (guint i = 0; i < free_slots->len; i++)
    g_ptr_array_add (documents,
                     cst_project_lookup_map (project, g_array_index (free_slots, guint, i)));

  for (guint slot = 0; (used_too || free_slots->len == 0) && slot < CST_LISTED_SLOTS; slot++) {
    CstDocument *document = cst_project_lookup_map (project, slot);

    if (document && !g_ptr_array_find (documents, document, NULL))
      g_ptr_array_add (documents, document);
  }
  return slot_picker_new (project, documents);
}

/* What a siege left of a castle can be copied from, but not into. */
static gboolean
is_slot_of (CstDocument *document, CstKind family)
{
  const CstKindInfo *kind = cst_document_get_kind (document);

  return kind->family == family && !kind->as_design;
}

GtkWidget *
cst_slot_picker_new_for_family (CstProject *project, CstKind family, CstDocument *current)
{
  const GPtrArray *all = cst_project_get_documents (project);
  g_autoptr (GPtrArray) documents = g_ptr_array_new ();
  GtkWidget *self;

  for (guint i = 0; i < all->len; i++)
    if (is_slot_of (g_ptr_array_index (all, i), family))
      g_ptr_array_add (documents, g_ptr_array_index (all, i));

  self = slot_picker_new (project, documents);
  if (self)
    cst_slot_picker_set_document (CST_SLOT_PICKER (self), current);
  return self;
}

CstDocument *
cst_slot_picker_get_document (CstSlotPicker *self)
{
  return g_ptr_array_index (self->documents, gtk_drop_down_get_selected (self->choice));
}

void
cst_slot_picker_set_document (CstSlotPicker *self, CstDocument *document)
{
  guint index;

  if (g_ptr_array_find (self->documents, document, &index))
    gtk_drop_down_set_selected (self->choice, index);
}
