#include "app/panels/counties-panel.h"

#include <glib/gi18n.h>

#include "app/panels/county-form.h"
#include "app/widgets/widgets.h"

typedef struct {
  GtkWidget *row;
  GtkWidget *box;
  GtkWidget *name;
  GtkWidget *start;
  GtkWidget *summary;
} Row;

struct _CstCountiesPanel {
  CstPanel parent_instance;

  GtkListBox *list;
  CstCountyForm *form; /* owned; it moves to the selected row */
  Row rows[CST_MAX_COUNTIES + 1];
};

G_DEFINE_FINAL_TYPE (CstCountiesPanel, cst_counties_panel, CST_TYPE_PANEL)

static void
add_row (CstCountiesPanel *self, guint8 id)
{
  g_autofree char *number = g_strdup_printf ("%u", id);
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 8, NULL);
  Row *row = &self->rows[id];

  row->box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 8);
  row->row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", row->box, NULL);
  row->name = cst_line_new (NULL, NULL);
  row->start = cst_text_new (NULL, "star");
  row->summary = cst_line_new (NULL, "hint");
  gtk_widget_set_hexpand (row->name, TRUE);

  gtk_grid_attach (grid, cst_dot_new (cst_county_colour (id)), 0, 0, 1, 1);
  gtk_grid_attach (grid,
                   g_object_new (GTK_TYPE_LABEL, "label", number, "css-classes",
                                 (const char *[]){ "hint", NULL }, NULL),
                   0, 1, 1, 1);
  gtk_grid_attach (grid, row->name, 1, 0, 1, 1);
  gtk_grid_attach (grid, row->start, 2, 0, 1, 1);
  gtk_grid_attach (grid, row->summary, 1, 1, 2, 1);
  gtk_box_append (GTK_BOX (row->box), GTK_WIDGET (grid));
  gtk_list_box_append (self->list, row->row);
}

static void
show_county (const Row *row, const CstMap *map, guint8 id, const CstCounty *county)
{
  guint n_fields = county->count[CST_THING_FIELD];
  g_autofree char *name = cst_map_dup_county_name (map, id);
  g_autofree char *start = county->start ? g_strdup_printf ("★%u", county->start) : NULL;
  g_autofree char *cells =
    g_strdup_printf (ngettext ("%u cell", "%u cells", county->size), county->size);
  g_autofree char *fields =
    g_strdup_printf (ngettext ("%u field", "%u fields", n_fields), n_fields);
  g_autofree char *summary = g_strdup_printf ("%s · %s", cells, fields);

  gtk_label_set_text (GTK_LABEL (row->name), name);
  gtk_label_set_text (GTK_LABEL (row->summary),
                      county->size > 0 ? summary : _ ("Paint on the map to give it land"));
  cst_label_show (GTK_LABEL (row->start), start);
  gtk_accessible_update_property (GTK_ACCESSIBLE (row->row), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                  -1);
}

static void
move_form (CstCountiesPanel *self, GtkWidget *box)
{
  GtkWidget *parent = gtk_widget_get_parent (GTK_WIDGET (self->form));

  if (parent == box)
    return;

  if (parent)
    gtk_box_remove (GTK_BOX (parent), GTK_WIDGET (self->form));
  if (box)
    gtk_box_append (GTK_BOX (box), GTK_WIDGET (self->form));
}

static void
cst_counties_panel_refresh (CstPanel *panel, CstEditor *editor)
{
  CstCountiesPanel *self = CST_COUNTIES_PANEL (panel);
  const CstMap *map = &cst_editor_get_record (editor)->map;
  guint8 current =
    cst_editor_get_county (editor) <= CST_MAX_COUNTIES ? cst_editor_get_county (editor) : 0;
  CstCounty counties[CST_MAX_COUNTIES + 1];

  if (!cst_editor_shows_map (editor))
    return;

  cst_map_list_counties (map, counties);
  for (guint8 id = 1; id <= CST_MAX_COUNTIES; id++) {
    if (!self->rows[id].row)
      add_row (self, id);
    show_county (&self->rows[id], map, id, &counties[id]);
    gtk_widget_set_visible (self->rows[id].row, counties[id].size > 0 || id == current);
  }

  gtk_list_box_select_row (self->list, GTK_LIST_BOX_ROW (self->rows[current].row));
  move_form (self, counties[current].size > 0 ? self->rows[current].box : NULL);
}

static void
on_row_selected (CstCountiesPanel *self, GtkListBoxRow *row)
{
  if (row && !cst_panel_is_refreshing (self) && cst_editor_shows_map (cst_panel_get_editor (self)))
    cst_editor_choose_county (cst_panel_get_editor (self), gtk_list_box_row_get_index (row) + 1);
}

static void
on_row_activated (CstCountiesPanel *self)
{
  cst_panel_refresh (CST_PANEL (self));
  cst_county_form_focus_name (self->form);
}

static void
cst_counties_panel_attach (CstPanel *panel, CstEditor *editor)
{
  cst_panels_attach (GTK_WIDGET (CST_COUNTIES_PANEL (panel)->form), cst_panel_get_gesture (panel));
}

static void
cst_counties_panel_dispose (GObject *object)
{
  g_clear_object (&CST_COUNTIES_PANEL (object)->form);
  cst_widget_dispose_template (object);

  G_OBJECT_CLASS (cst_counties_panel_parent_class)->dispose (object);
}

static void
cst_counties_panel_class_init (CstCountiesPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  CstPanelClass *panel_class = CST_PANEL_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = cst_counties_panel_dispose;
  panel_class->outdated_by = "record-changed notify::county";
  panel_class->attach = cst_counties_panel_attach;
  panel_class->refresh = cst_counties_panel_refresh;

  cst_widget_class_set_template (widget_class, CST_UI ("counties-panel"));
  gtk_widget_class_bind_template_child (widget_class, CstCountiesPanel, list);
  gtk_widget_class_bind_template_callback (widget_class, on_row_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
}

static void
cst_counties_panel_init (CstCountiesPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->form = g_object_ref_sink (g_object_new (CST_TYPE_COUNTY_FORM, NULL));
}
