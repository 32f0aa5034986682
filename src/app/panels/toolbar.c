#include "app/panels/toolbar.h"

#include <glib/gi18n.h>

#include "app/widgets/widgets.h"

struct _CstToolbar {
  CstPanel parent_instance;

  GtkWidget *eraser;
  GtkAdjustment *size;
  GtkWidget *symmetry;
  GtkWidget *land_only;
  GtkWidget *flipped;
  GMenu *symmetry_menu;
  CstKind listed;
};

G_DEFINE_FINAL_TYPE (CstToolbar, cst_toolbar, CST_TYPE_PANEL)

static void
list_symmetries (CstToolbar *self, gboolean design)
{
  static const char *const labels[] = {
    [CST_SYMMETRY_NONE] = N_ ("No Symmetry"),
    [CST_SYMMETRY_LEFT_RIGHT] = N_ ("Mirror Left and Right"),
    [CST_SYMMETRY_TOP_BOTTOM] = N_ ("Mirror Top and Bottom"),
    [CST_SYMMETRY_TWO_FOLD] = N_ ("Two-Fold Rotation"),
    [CST_SYMMETRY_FOUR_FOLD] = N_ ("Four-Fold Rotation"),
  };
  /* Gates face south, so a castle mirrors only from east to west. */
  CstSymmetry last = design ? CST_SYMMETRY_LEFT_RIGHT : CST_SYMMETRY_FOUR_FOLD;

  g_menu_remove_all (self->symmetry_menu);
  for (CstSymmetry symmetry = CST_SYMMETRY_NONE; symmetry <= last; symmetry++)
    cst_menu_add (self->symmetry_menu, _ (labels[symmetry]), "win.symmetry",
                  g_variant_new_string (cst_symmetry_name (symmetry)));
}

static void
cst_toolbar_refresh (CstPanel *panel, CstEditor *editor)
{
  CstToolbar *self = CST_TOOLBAR (panel);
  const CstDomain *domain = cst_editor_get_domain (editor);
  CstRecordId id = cst_editor_get_record (editor)->id;

  gtk_widget_set_sensitive (self->eraser, cst_brush_find (domain, "erase") != NULL);
  gtk_widget_set_sensitive (self->symmetry, domain->turn != NULL);
  gtk_widget_set_visible (self->land_only, cst_brush_find (domain, "county") != NULL);
  gtk_widget_set_visible (self->flipped, cst_record_id_is_design (id));
  cst_widget_set_style (self->symmetry, "in-use",
                        cst_editor_make_stroke (editor).symmetry != CST_SYMMETRY_NONE);
  if (self->listed != id.kind || g_menu_model_get_n_items (G_MENU_MODEL (self->symmetry_menu)) == 0)
    list_symmetries (self, cst_record_id_is_design (id));
  self->listed = id.kind;
}

static void
cst_toolbar_attach (CstPanel *panel, CstEditor *editor)
{
  g_object_bind_property (editor, "size", CST_TOOLBAR (panel)->size, "value",
                          G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
}

static void
cst_toolbar_class_init (CstToolbarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  CstPanelClass *panel_class = CST_PANEL_CLASS (klass);

  panel_class->outdated_by = "notify::document notify::symmetry";
  panel_class->attach = cst_toolbar_attach;
  panel_class->refresh = cst_toolbar_refresh;

  cst_widget_class_set_template (widget_class, CST_UI ("toolbar"));
  gtk_widget_class_bind_template_child (widget_class, CstToolbar, eraser);
  gtk_widget_class_bind_template_child (widget_class, CstToolbar, size);
  gtk_widget_class_bind_template_child (widget_class, CstToolbar, land_only);
  gtk_widget_class_bind_template_child (widget_class, CstToolbar, flipped);
  gtk_widget_class_bind_template_child (widget_class, CstToolbar, symmetry);
  gtk_widget_class_bind_template_child (widget_class, CstToolbar, symmetry_menu);
}

static void
cst_toolbar_init (CstToolbar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
