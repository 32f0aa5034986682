#include "app/legend.h"

#include "app/widgets.h"

#define KEYS_PER_COLUMN 12

struct _CstLegend {
  CstPanel parent_instance;

  GtkWidget *grid;
  char *shown; /* so that a brush step which leaves the keys alone rebuilds nothing */
};

G_DEFINE_FINAL_TYPE (CstLegend, cst_legend, CST_TYPE_PANEL)

static void
cst_legend_refresh (CstPanel *panel, CstEditor *editor)
{
  CstLegend *self = CST_LEGEND (panel);
  const GArray *keys = cst_scene_get_legend (cst_editor_get_scene (editor));
  g_autoptr (GString) wanted = g_string_new (NULL);

  for (guint i = 0; i < keys->len; i++)
    g_string_append_printf (wanted, "%08x%s\n", g_array_index (keys, CstKey, i).colour,
                            g_array_index (keys, CstKey, i).text);
  if (g_strcmp0 (wanted->str, self->shown) == 0)
    return;

  g_free (self->shown);
  self->shown = g_strdup (wanted->str);
  cst_container_clear (self->grid);
  for (int i = 0; i < (int) keys->len; i++) {
    const CstKey *key = &g_array_index (keys, CstKey, i);
    int column = 2 * (i / KEYS_PER_COLUMN);

    gtk_grid_attach (GTK_GRID (self->grid), cst_dot_new (key->colour), column, i % KEYS_PER_COLUMN,
                     1, 1);
    gtk_grid_attach (GTK_GRID (self->grid), cst_line_new (key->text, "caption"), column + 1,
                     i % KEYS_PER_COLUMN, 1, 1);
  }
  gtk_widget_set_visible (self->grid, keys->len > 0);
}

static void
cst_legend_finalize (GObject *object)
{
  g_free (CST_LEGEND (object)->shown);

  G_OBJECT_CLASS (cst_legend_parent_class)->finalize (object);
}

static void
cst_legend_class_init (CstLegendClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = cst_legend_finalize;
  CST_PANEL_CLASS (klass)->outdated_by = "scene-changed";
  CST_PANEL_CLASS (klass)->refresh = cst_legend_refresh;
}

static void
cst_legend_init (CstLegend *self)
{
  self->grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 6, "row-spacing", 2, "visible", FALSE,
                             "css-classes", (const char *[]){ "osd", "note", NULL }, NULL);
  adw_bin_set_child (ADW_BIN (self), self->grid);
}
