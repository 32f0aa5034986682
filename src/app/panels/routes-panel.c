#include "app/panels/routes-panel.h"

#include <glib/gi18n.h>

#include "app/widgets/widgets.h"
#include "campaign/merchants.h"

struct _CstRoutesPanel {
  CstPanel parent_instance;

  GtkListBox *list;
  GtkLabel *order;
  GtkLabel *stops[CST_MAX_ROUTES + 1];
};

G_DEFINE_FINAL_TYPE (CstRoutesPanel, cst_routes_panel, CST_TYPE_PANEL)

static void
show_chosen_route (CstRoutesPanel *self)
{
  GtkListBoxRow *row = self->list ? gtk_list_box_get_selected_row (self->list) : NULL;
  g_autofree char *overlay =
    row && gtk_widget_get_mapped (GTK_WIDGET (self))
      ? g_strdup_printf (CST_ROUTE_OVERLAY "%d", gtk_list_box_row_get_index (row) + 1)
      : NULL;

  if (cst_panel_get_gesture (self))
    cst_editor_set_spotlight (cst_panel_get_editor (self), overlay);
}

static void
cst_routes_panel_refresh (CstPanel *panel, CstEditor *editor)
{
  CstRoutesPanel *self = CST_ROUTES_PANEL (panel);
  const CstMap *map = &cst_editor_get_record (editor)->map;
  CstTables tables;

  if (!cst_editor_shows_map (editor))
    return;

  cst_tables_load (&tables, map);
  for (guint number = 1; number <= CST_MAX_ROUTES; number++) {
    const CstRoute *route = &tables.routes[number];
    g_autofree char *stops = route->n_stops > 0 ? cst_route_describe (route, map) : NULL;

    gtk_label_set_text (self->stops[number], stops ? stops : _ ("No town is on this route."));
  }
}

static void
add_row (CstRoutesPanel *self, guint number)
{
  g_autofree char *title = g_strdup_printf (_ ("Route %u"), number);
  GtkGrid *grid =
    g_object_new (GTK_TYPE_GRID, "column-spacing", 8, "margin-top", 4, "margin-bottom", 4, NULL);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", grid, NULL);

  self->stops[number] = GTK_LABEL (cst_text_new (NULL, "hint"));
  gtk_widget_set_hexpand (GTK_WIDGET (self->stops[number]), TRUE);
  gtk_grid_attach (grid, cst_dot_new (cst_route_colour (number)), 0, 0, 1, 1);
  gtk_grid_attach (grid, cst_line_new (title, NULL), 1, 0, 1, 1);
  gtk_grid_attach (grid, GTK_WIDGET (self->stops[number]), 1, 1, 1, 1);
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
  gtk_list_box_append (self->list, row);
}

static void
cst_routes_panel_class_init (CstRoutesPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  CST_PANEL_CLASS (klass)->outdated_by = "record-changed";
  CST_PANEL_CLASS (klass)->refresh = cst_routes_panel_refresh;

  cst_widget_class_set_template (widget_class, CST_UI ("routes-panel"));
  gtk_widget_class_bind_template_child (widget_class, CstRoutesPanel, list);
  gtk_widget_class_bind_template_child (widget_class, CstRoutesPanel, order);
  gtk_widget_class_bind_template_callback (widget_class, show_chosen_route);
}

static void
cst_routes_panel_init (CstRoutesPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  cst_widget_name_by_tooltips (GTK_WIDGET (self));
  gtk_label_set_text (self->order, cst_routes_explain_order ());
  for (guint number = 1; number <= CST_MAX_ROUTES; number++)
    add_row (self, number);
  gtk_list_box_select_row (self->list, gtk_list_box_get_row_at_index (self->list, 0));
}
