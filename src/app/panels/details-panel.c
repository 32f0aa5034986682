#include "app/panels/details-panel.h"

#include <glib/gi18n.h>

#include "app/panels/army-form.h"
#include "app/widgets/balance-table.h"
#include "app/widgets/pixels.h"
#include "app/widgets/property-form.h"
#include "app/widgets/widgets.h"
#include "campaign/model/balance.h"
#include "project/slots.h"
#include "render/picture.h"

struct _CstDetailsPanel {
  CstPanel parent_instance;

  GtkGrid *facts;
  CstPropertyForm *form;
  GtkLabel *gaps;
  CstArmyForm *armies;
  GtkWidget *map_bottom;
  GtkLabel *slot_note;
  GtkPicture *minimap;
  GtkBox *balance;
  GtkWidget *even;
  GtkWidget *deploy;
  GtkWidget *as_design;
};

G_DEFINE_FINAL_TYPE (CstDetailsPanel, cst_details_panel, CST_TYPE_PANEL)

static void
show_map (CstDetailsPanel *self, CstEditor *editor)
{
  const CstRecord *record = cst_editor_get_record (editor);
  g_autoptr (GdkTexture) minimap =
    cst_texture_new_take (cst_picture_minimap (&record->map.minimap));
  g_autofree char *note =
    cst_project_describe_slot (cst_editor_get_project (editor), record->id.index);
  CstBalance balance;

  cst_balance_measure (&balance, &record->map);
  gtk_widget_set_visible (self->even, !balance.fair && balance.n_rows >= CST_MIN_STARTS);
  cst_label_show (self->slot_note, note);
  gtk_picture_set_paintable (self->minimap, GDK_PAINTABLE (minimap));
  cst_box_show_balance (self->balance, &record->map);
}

static void
cst_details_panel_refresh (CstPanel *panel, CstEditor *editor)
{
  CstDetailsPanel *self = CST_DETAILS_PANEL (panel);
  const CstRecord *record = cst_editor_get_record (editor);
  const CstKindInfo *kind = cst_kinds[record->id.kind];
  gboolean is_map = cst_editor_shows_map (editor);
  g_autoptr (GArray) facts = cst_facts_new ();
  g_autofree char *file =
    g_filename_display_name (cst_document_get_file_name (cst_editor_get_document (editor)));

  cst_facts_add (facts, _ ("File"), "%s", file);
  if (is_map)
    show_map (self, editor);
  if (kind->domain->overview)
    kind->domain->overview (record, facts);

  cst_property_form_show (self->form, cst_editor_get_document (editor), "");
  cst_label_show (self->gaps, cst_record_explain_gaps (record));
  cst_army_form_show (self->armies, cst_editor_get_document (editor));
  cst_grid_show_facts (self->facts, facts);
  gtk_widget_set_visible (self->map_bottom, is_map);
  gtk_widget_set_visible (self->deploy, cst_record_id_is_design (record->id));
  gtk_widget_set_visible (self->as_design, kind->as_design != NULL);
}

static void
cst_details_panel_class_init (CstDetailsPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  CST_PANEL_CLASS (klass)->outdated_by = "record-changed";
  CST_PANEL_CLASS (klass)->refresh = cst_details_panel_refresh;

  g_type_ensure (CST_TYPE_ARMY_FORM);
  g_type_ensure (CST_TYPE_PROPERTY_FORM);
  cst_widget_class_set_template (widget_class, CST_UI ("details-panel"));
  gtk_widget_class_bind_template_child (widget_class, CstDetailsPanel, facts);
  gtk_widget_class_bind_template_child (widget_class, CstDetailsPanel, form);
  gtk_widget_class_bind_template_child (widget_class, CstDetailsPanel, gaps);
  gtk_widget_class_bind_template_child (widget_class, CstDetailsPanel, armies);
  gtk_widget_class_bind_template_child (widget_class, CstDetailsPanel, map_bottom);
  gtk_widget_class_bind_template_child (widget_class, CstDetailsPanel, slot_note);
  gtk_widget_class_bind_template_child (widget_class, CstDetailsPanel, minimap);
  gtk_widget_class_bind_template_child (widget_class, CstDetailsPanel, balance);
  gtk_widget_class_bind_template_child (widget_class, CstDetailsPanel, even);
  gtk_widget_class_bind_template_child (widget_class, CstDetailsPanel, deploy);
  gtk_widget_class_bind_template_child (widget_class, CstDetailsPanel, as_design);
}

static void
cst_details_panel_init (CstDetailsPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
