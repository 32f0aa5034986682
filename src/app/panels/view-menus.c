#include "app/panels/view-menus.h"

#include <glib/gi18n.h>

#include "app/editor/settings.h"
#include "app/widgets/widgets.h"

struct _CstViewMenus {
  CstPanel parent_instance;

  GMenu *views;
  GMenu *planes;
  GMenu *art;
  GMenu *overlays;
};

G_DEFINE_FINAL_TYPE (CstViewMenus, cst_view_menus, CST_TYPE_PANEL)

static void
list_views (CstViewMenus *self, CstKind kind)
{
  static const char *const views[][2] = {
    { "game", N_ ("As in the Game") },
    { "square", N_ ("From Above") },
    { "visible", N_ ("Visible Grid") },
  };
  const CstLayout *layout = cst_layout_of (kind);
  guint n_views = cst_kind_is_isometric (kind) ? G_N_ELEMENTS (views) : 1;
  CstLook look = { 0 };

  g_menu_remove_all (self->views);
  for (guint i = 0; i < n_views; i++)
    if (cst_look_set_view (&look, kind, views[i][0], NULL))
      cst_menu_add (self->views, _ (views[i][1]), "win.view", g_variant_new_string (views[i][0]));

  g_menu_remove_all (self->planes);
  for (const CstPlane *plane = layout->planes; plane < layout->planes + layout->n_planes; plane++)
    if (cst_layout_is_on_grid (layout, plane))
      cst_menu_add (self->planes, plane->name, "win.view", g_variant_new_string (plane->name));
}

static void
list_art (CstViewMenus *self, CstEditor *editor)
{
  static const char *const seasons[][2] = {
    { "spring", N_ ("Spring") },
    { "summer", N_ ("Summer") },
    { "autumn", N_ ("Autumn") },
    { "winter", N_ ("Winter") },
  };

  g_menu_remove_all (self->art);
  if (cst_editor_has_game_art (editor))
    g_menu_append (self->art, _ ("The Game’s Own _Art"), "win.game-art");

  if (cst_kind_is_isometric (cst_editor_get_record (editor)->id.kind)) {
    g_autoptr (GMenu) menu = g_menu_new ();

    for (guint i = 0; i < G_N_ELEMENTS (seasons); i++)
      cst_menu_add (menu, _ (seasons[i][1]), "win.season", g_variant_new_string (seasons[i][0]));
    g_menu_append_submenu (self->art, _ ("_Season"), G_MENU_MODEL (menu));
  }
}

static void
cst_view_menus_refresh (CstPanel *panel, CstEditor *editor)
{
  CstViewMenus *self = CST_VIEW_MENUS (panel);

  list_views (self, cst_editor_get_record (editor)->id.kind);
  list_art (self, editor);

  g_menu_remove_all (self->overlays);
  for (const CstOverlay *overlay = cst_editor_get_domain (editor)->overlays; overlay && overlay->id;
       overlay++) {
    g_autofree char *action = g_strconcat ("win." CST_OVERLAY_ACTION, overlay->id, NULL);

    if (overlay->part == 0)
      cst_menu_add (self->overlays, _ (overlay->label), action, NULL);
  }
}

static void
cst_view_menus_class_init (CstViewMenusClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  CST_PANEL_CLASS (klass)->outdated_by = "notify::document";
  CST_PANEL_CLASS (klass)->refresh = cst_view_menus_refresh;

  cst_widget_class_set_template (widget_class, CST_UI ("view-menus"));
  gtk_widget_class_bind_template_child (widget_class, CstViewMenus, views);
  gtk_widget_class_bind_template_child (widget_class, CstViewMenus, planes);
  gtk_widget_class_bind_template_child (widget_class, CstViewMenus, art);
  gtk_widget_class_bind_template_child (widget_class, CstViewMenus, overlays);
}

static void
cst_view_menus_init (CstViewMenus *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
