#include "app/panels/inspector.h"

#include <glib/gi18n.h>

#include "app/widgets/widgets.h"

struct _CstInspector {
  CstPanel parent_instance;

  GtkLabel *heading;
  GtkWidget *hint;
  GtkGrid *meaning;
  GtkWidget *bytes_heading;
  GtkGrid *bytes;
};

G_DEFINE_FINAL_TYPE (CstInspector, cst_inspector, CST_TYPE_PANEL)

static void
show_meaning (CstInspector *self, CstEditor *editor, CstPoint cell)
{
  g_autoptr (GArray) facts =
    cst_domain_describe (cst_editor_get_domain (editor), cst_editor_get_record (editor), cell);

  cst_grid_show_facts (self->meaning, facts);
}

static void
show_bytes (CstInspector *self, const CstRecord *record, CstPoint cell)
{
  const CstLayout *layout = cst_layout_of (record->id.kind);

  for (int i = 0; i < (int) layout->n_planes; i++) {
    const CstPlane *plane = &layout->planes[i];
    CstPoint at = plane->size.height == layout->size.height ? cell : cst_cell_to_lattice (cell);
    g_autofree char *text = NULL;
    guint8 value;

    if (!cst_size_contains (plane->size, at))
      continue;

    value = cst_record_get (record, plane, at);
    text =
      g_strdup_printf ("%3u  0x%02X  @%" G_GSIZE_FORMAT, value, value,
                       plane->offset + plane->stride * (gsize) (at.y * plane->size.width + at.x));
    gtk_grid_attach (self->bytes, cst_line_new (plane->name, "dim-label"), 0, i, 1, 1);
    gtk_grid_attach (self->bytes, cst_line_new (text, "monospace"), 1, i, 1, 1);
  }
}

static void
cst_inspector_refresh (CstPanel *panel, CstEditor *editor)
{
  CstInspector *self = CST_INSPECTOR (panel);
  const CstRecord *record = cst_editor_get_record (editor);
  g_autofree char *heading = NULL;
  CstPoint cell, lattice;
  gboolean has_cell = cst_gesture_get_cell (cst_panel_get_gesture (self), &cell) ||
                      !cst_point_equal (cell, CST_NOWHERE);

  cst_container_clear (self->meaning);
  cst_container_clear (self->bytes);
  lattice = cst_cell_to_lattice (cell);

  if (has_cell && cst_size_contains (cst_layout_of (record->id.kind)->size, cell)) {
    heading = g_strdup_printf (_ ("Cell %d, %d"), cell.x, cell.y);
    show_meaning (self, editor, cell);
  } else if (has_cell && cst_layout_find_plane (cst_layout_of (record->id.kind), "visible") &&
             cst_size_contains ((CstSize){ CST_LATTICE_COLUMNS, CST_LATTICE_ROWS }, lattice)) {
    heading = g_strdup_printf (_ ("Surroundings, column %d, row %d"), lattice.x, lattice.y);
  }

  if (heading)
    show_bytes (self, record, cell);
  cst_label_show (self->heading, heading);
  gtk_widget_set_visible (self->bytes_heading, heading != NULL);
  gtk_widget_set_visible (self->hint, heading == NULL);
}

static void
cst_inspector_attach (CstPanel *panel, CstEditor *editor)
{
  g_signal_connect_object (cst_panel_get_gesture (panel), "changed",
                           G_CALLBACK (cst_panel_queue_refresh), panel, G_CONNECT_SWAPPED);
}

static void
cst_inspector_class_init (CstInspectorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  CST_PANEL_CLASS (klass)->attach = cst_inspector_attach;
  CST_PANEL_CLASS (klass)->refresh = cst_inspector_refresh;

  cst_widget_class_set_template (widget_class, CST_UI ("inspector"));
  gtk_widget_class_bind_template_child (widget_class, CstInspector, heading);
  gtk_widget_class_bind_template_child (widget_class, CstInspector, hint);
  gtk_widget_class_bind_template_child (widget_class, CstInspector, meaning);
  gtk_widget_class_bind_template_child (widget_class, CstInspector, bytes_heading);
  gtk_widget_class_bind_template_child (widget_class, CstInspector, bytes);
}

static void
cst_inspector_init (CstInspector *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
