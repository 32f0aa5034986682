#include "app/panels/palette.h"

#include <glib/gi18n.h>

#include "app/widgets/thumbnail.h"
#include "app/widgets/widgets.h"

typedef struct {
  int side;
  int columns;
  gboolean captioned;
} Style;

static const Style large = { 44, 4, TRUE };
static const Style small = { 30, 6, FALSE };

struct _CstPalette {
  CstPanel parent_instance;

  GtkWidget *box;
  char *emblems; /* as they were last described */
};

G_DEFINE_FINAL_TYPE (CstPalette, cst_palette, CST_TYPE_PANEL)

/* Worked out when asked for, because counties are renamed under it. */
static gboolean
on_query_tooltip (GtkWidget *button, int x, int y, gboolean keyboard, GtkTooltip *tooltip,
                  CstEditor *editor)
{
  const CstPaint *paint = g_object_get_data (G_OBJECT (button), "paint");
  g_autofree char *name = cst_paint_dup_label (paint, cst_editor_get_record (editor));
  g_autofree char *text =
    g_strconcat (name, paint->brush->hint ? "\n" : NULL, _ (paint->brush->hint), NULL);

  gtk_tooltip_set_text (tooltip, text);
  return TRUE;
}

static GtkWidget *
swatch_new (CstEditor *editor, CstPaint paint, const Style *style)
{
  const CstRecord *record = cst_editor_get_record (editor);
  CstLook look = cst_editor_get_plain_look (editor);
  g_autofree char *name = cst_paint_dup_label (&paint, record);
  GtkWidget *picture = cst_thumbnail_new ((CstSize){ style->side, style->side });
  GtkWidget *button = cst_swatch_new (picture, style->captioned ? name : NULL);

  if (paint.brush->suits)
    cst_widget_set_style (button, "dim-label",
                          !paint.brush->suits (record, paint.brush, paint.value));
  cst_thumbnail_show_swatch (picture, &paint, record, &look);
  g_object_set (button, "has-tooltip", TRUE, "action-target",
                g_variant_new_take_string (cst_paint_to_string (&paint)), "action-name",
                "win.brush", NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  g_object_set_data_full (G_OBJECT (button), "paint", g_memdup2 (&paint, sizeof paint), g_free);
  g_signal_connect_object (button, "query-tooltip", G_CALLBACK (on_query_tooltip), editor, 0);
  return button;
}

static void
add_group (CstPalette *self, const char *title, const GArray *paints, const Style *style)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, NULL);

  for (int i = 0; i < MAX ((int) paints->len, style->columns); i++) {
    GtkWidget *cell =
      i < (int) paints->len
        ? swatch_new (cst_panel_get_editor (self), g_array_index (paints, CstPaint, i), style)
        : adw_bin_new ();

    gtk_grid_attach (grid, cell, i % style->columns, i / style->columns, 1, 1);
  }
  gtk_box_append (GTK_BOX (self->box), cst_line_new (title, "group-title"));
  gtk_box_append (GTK_BOX (self->box), GTK_WIDGET (grid));
}

/* A brush that takes a number is a group of its own. Returns the next group's first brush. */
static const CstBrush *
gather_group (const CstBrush *first, GArray *paints)
{
  const CstBrush *brush = first;

  if (first->values) {
    for (CstPaint paint = { first }; paint.value <= CST_MAX_BRUSH_VALUE; paint.value++)
      if (first->values >> paint.value & 1)
        g_array_append_val (paints, paint);
    return first + 1;
  }

  for (; brush->name && !brush->values && g_strcmp0 (brush->group, first->group) == 0; brush++)
    g_array_append_vals (paints, &(CstPaint){ brush }, 1);
  return brush;
}

static void
cst_palette_refresh (CstPanel *panel, CstEditor *editor)
{
  CstPalette *self = CST_PALETTE (panel);
  const CstBrush *brush = cst_editor_get_domain (editor)->brushes;
  gboolean had_focus = gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL;

  /* Left to GTK, the focus would move on to the foot of the page, and scroll it there. */
  if (had_focus)
    gtk_root_set_focus (gtk_widget_get_root (GTK_WIDGET (self)), NULL);
  cst_container_clear (self->box);

  while (brush && brush->name) {
    g_autoptr (GArray) paints = g_array_new (FALSE, FALSE, sizeof (CstPaint));
    const CstBrush *first = brush;

    brush = gather_group (first, paints);
    if (first->group)
      add_group (self, first->values ? _ (first->label) : _ (first->group), paints,
                 first->values && (!first->dup_value_name || (int) paints->len > 2 * large.columns)
                   ? &small
                   : &large);
  }
  if (had_focus)
    gtk_widget_child_focus (GTK_WIDGET (self), GTK_DIR_TAB_FORWARD);
}

/* An edit can change the name and look of a swatch that stands for something, such as a lord. */
static void
on_record_changed (CstPalette *self, CstEditor *editor)
{
  const CstRecord *record = cst_editor_get_record (editor);
  g_autoptr (GString) emblems = g_string_new (NULL);

  for (const CstBrush *brush = cst_editor_get_domain (editor)->brushes; brush && brush->name;
       brush++) {
    for (CstPaint paint = { brush }; brush->emblem && paint.value <= CST_MAX_BRUSH_VALUE;
         paint.value++) {
      g_autofree char *name =
        brush->values >> paint.value & 1 ? cst_paint_dup_label (&paint, record) : NULL;

      if (name)
        g_string_append_printf (emblems, "%s %x %d,", name,
                                brush->emblem (record, brush, paint.value).colour,
                                brush->suits && brush->suits (record, brush, paint.value));
    }
  }
  if (g_strcmp0 (self->emblems, emblems->str) != 0)
    cst_panel_queue_refresh (self);
  g_free (self->emblems);
  self->emblems = g_strdup (emblems->str);
}

static void
cst_palette_attach (CstPanel *panel, CstEditor *editor)
{
  g_signal_connect_object (editor, "record-changed", G_CALLBACK (on_record_changed), panel,
                           G_CONNECT_SWAPPED);
}

static void
cst_palette_finalize (GObject *object)
{
  g_free (CST_PALETTE (object)->emblems);

  G_OBJECT_CLASS (cst_palette_parent_class)->finalize (object);
}

static void
cst_palette_class_init (CstPaletteClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = cst_palette_finalize;
  CST_PANEL_CLASS (klass)->attach = cst_palette_attach;
  CST_PANEL_CLASS (klass)->outdated_by = "notify::document art-changed replaced";
  CST_PANEL_CLASS (klass)->is_one_tab_stop = TRUE;
  CST_PANEL_CLASS (klass)->refresh = cst_palette_refresh;
}

static void
cst_palette_init (CstPalette *self)
{
  self->box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  adw_bin_set_child (ADW_BIN (self), self->box);
}
