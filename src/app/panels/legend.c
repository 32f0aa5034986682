#include "app/panels/legend.h"

#include <glib/gi18n.h>

#include "app/widgets/widgets.h"

#define KEYS_PER_COLUMN 12
#define MAX_COLUMNS 4
#define MAX_HEIGHT 230

struct _CstLegend {
  CstPanel parent_instance;

  GtkWidget *frame;
  GtkWidget *scroller;
  GtkWidget *grid;
  char *shown; /* so that a brush step which leaves the keys alone rebuilds nothing */
};

G_DEFINE_FINAL_TYPE (CstLegend, cst_legend, CST_TYPE_PANEL)

static void
cst_legend_refresh (CstPanel *panel, CstEditor *editor)
{
  CstLegend *self = CST_LEGEND (panel);
  const GArray *keys = cst_scene_get_legend (cst_editor_get_scene (editor));
  int n_rows = MAX (KEYS_PER_COLUMN, ((int) keys->len + MAX_COLUMNS - 1) / MAX_COLUMNS);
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
    int column = 2 * (i / n_rows);

    gtk_grid_attach (GTK_GRID (self->grid), cst_dot_new (key->colour), column, i % n_rows, 1, 1);
    gtk_grid_attach (GTK_GRID (self->grid), cst_line_new (key->text, "caption"), column + 1,
                     i % n_rows, 1, 1);
  }
  gtk_widget_set_visible (self->frame, keys->len > 0);
  gtk_scrolled_window_set_policy (GTK_SCROLLED_WINDOW (self->scroller), GTK_POLICY_NEVER,
                                  n_rows > KEYS_PER_COLUMN ? GTK_POLICY_AUTOMATIC
                                                           : GTK_POLICY_NEVER);
}

static void
cst_legend_attach (CstPanel *panel, CstEditor *editor)
{
  g_settings_bind (cst_editor_get_settings (editor), "show-legend", CST_LEGEND (panel)->scroller,
                   "visible", G_SETTINGS_BIND_GET);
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
  CST_PANEL_CLASS (klass)->attach = cst_legend_attach;
  CST_PANEL_CLASS (klass)->refresh = cst_legend_refresh;
}

static void
cst_legend_init (CstLegend *self)
{
  GtkWidget *fold = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child",
                                  g_object_new (ADW_TYPE_BUTTON_CONTENT, "label", _ ("Legend"),
                                                "icon-name", "pan-down-symbolic", NULL),
                                  "action-name", "win.show-legend", "has-frame", FALSE,
                                  "focus-on-click", FALSE, NULL);

  self->grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 6, "row-spacing", 2, NULL);
  self->scroller =
    g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->grid, "propagate-natural-width", TRUE,
                  "propagate-natural-height", TRUE, "max-content-height", MAX_HEIGHT, NULL);
  self->frame = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "visible",
                              FALSE, "css-classes", (const char *[]){ "osd", "note", NULL }, NULL);
  gtk_box_append (GTK_BOX (self->frame), fold);
  gtk_box_append (GTK_BOX (self->frame), self->scroller);
  adw_bin_set_child (ADW_BIN (self), self->frame);
}
