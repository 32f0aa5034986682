#include "app/widgets/template-picker.h"

#include <glib/gi18n.h>

#include "app/widgets/thumbnail.h"
#include "app/widgets/widgets.h"
#include "siege/generate/templates.h"

#define N_CHOICES (1 + CST_N_CASTLES)
#define COLUMNS 3
#define PICTURE_SIZE ((CstSize){ 104, 84 })

typedef struct {
  GtkToggleButton *button;
  GtkWidget *picture;
  CstRecord *record;
} Choice;

struct _CstTemplatePicker {
  GtkGrid parent_instance;

  CstEditor *editor;
  Choice choices[N_CHOICES];
};

G_DEFINE_FINAL_TYPE (CstTemplatePicker, cst_template_picker, GTK_TYPE_GRID)

static void
cst_template_picker_finalize (GObject *object)
{
  CstTemplatePicker *self = CST_TEMPLATE_PICKER (object);

  g_clear_object (&self->editor);
  for (int i = 0; i < N_CHOICES; i++)
    g_clear_pointer (&self->choices[i].record, cst_record_unref);

  G_OBJECT_CLASS (cst_template_picker_parent_class)->finalize (object);
}

static void
cst_template_picker_class_init (CstTemplatePickerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = cst_template_picker_finalize;
}

static void
cst_template_picker_init (CstTemplatePicker *self)
{
  gtk_grid_set_column_homogeneous (GTK_GRID (self), TRUE);
  for (int i = 0; i < N_CHOICES; i++) {
    Choice *choice = &self->choices[i];
    GtkWidget *button;

    choice->picture = cst_thumbnail_new (PICTURE_SIZE);
    button =
      cst_swatch_new (choice->picture, i == 0 ? _ ("Bare Grass") : _ (cst_templates[i - 1].label));
    choice->button = GTK_TOGGLE_BUTTON (button);
    if (i > 0)
      gtk_toggle_button_set_group (choice->button, self->choices[0].button);
    gtk_grid_attach (GTK_GRID (self), button, i % COLUMNS, i / COLUMNS, 1, 1);
  }
  gtk_toggle_button_set_active (self->choices[0].button, TRUE);
}

GtkWidget *
cst_template_picker_new (CstEditor *editor)
{
  CstTemplatePicker *self = g_object_new (CST_TYPE_TEMPLATE_PICKER, NULL);

  self->editor = g_object_ref (editor);
  return GTK_WIDGET (self);
}

void
cst_template_picker_set_slot (CstTemplatePicker *self, CstDocument *slot)
{
  CstLook look = cst_editor_get_plain_look (self->editor);

  for (int i = 0; i < N_CHOICES; i++) {
    g_autoptr (CstRecord) record = cst_document_edit (slot);

    if (i == 0)
      cst_document_get_domain (slot)->clear (record);
    else
      cst_template_build (record, i - 1);
    cst_record_assign (&self->choices[i].record, record);
    cst_thumbnail_show (self->choices[i].picture, record, &look);
  }
}

const CstRecord *
cst_template_picker_get_record (CstTemplatePicker *self)
{
  int chosen = N_CHOICES - 1;

  while (chosen > 0 && !gtk_toggle_button_get_active (self->choices[chosen].button))
    chosen--;
  return self->choices[chosen].record;
}
