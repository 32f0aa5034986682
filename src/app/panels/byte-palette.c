#include "app/panels/byte-palette.h"

#include <glib/gi18n.h>

#include "app/widgets/thumbnail.h"
#include "app/widgets/widgets.h"
#include "siege/model/cell.h"

#define N_FRAMES 256
#define FRAME_SIDE 28
#define FRAME_COLUMNS 8

struct _CstBytePalette {
  CstPanel parent_instance;

  GtkDropDown *plane;
  GtkStringList *planes;
  GtkAdjustment *value;
  GtkWidget *use;
  GtkWidget *frames_hint;
  GtkGrid *frames;

  const CstLayout *layout;
  gboolean frames_outdated;
};

G_DEFINE_FINAL_TYPE (CstBytePalette, cst_byte_palette, CST_TYPE_PANEL)

static GtkWidget *
frame_new (CstEditor *editor, guint8 frame)
{
  const CstRecord *record = cst_editor_get_record (editor);
  CstMaterial material = cst_record_id_material (record->id);
  CstTile tile = cst_tile_of (material, frame);
  gboolean passable = cst_flags_are_passable (tile.flags);
  CstPaint paint =
    cst_paint_raw (cst_layout_find_plane (cst_layout_of (record->id.kind), "frame"), frame);
  CstLook look = cst_editor_get_plain_look (editor);
  g_autofree char *height = g_strdup_printf (passable ? "%u" : "%u×", tile.height);
  g_autofree char *name =
    g_strdup_printf (passable ? _ ("Frame %u (0x%02X): %s, height %u, passable")
                              : _ ("Frame %u (0x%02X): %s, height %u, impassable"),
                     frame, frame, cst_tile_kind_label (tile.kind, material), tile.height);
  GtkWidget *picture = cst_thumbnail_new ((CstSize){ FRAME_SIDE, FRAME_SIDE });
  GtkWidget *button = cst_swatch_new (picture, height);

  cst_thumbnail_show_swatch (picture, &paint, record, &look);
  g_object_set (button, "action-target", g_variant_new_take_string (cst_paint_to_string (&paint)),
                "action-name", "win.brush", NULL);
  cst_widget_describe (button, name);
  return button;
}

static void
list_frames (CstBytePalette *self, CstEditor *editor)
{
  gboolean design = cst_record_id_is_design (cst_editor_get_record (editor)->id);

  cst_container_clear (self->frames);
  gtk_widget_set_visible (self->frames_hint, design);
  for (int frame = 0; design && frame < N_FRAMES; frame++)
    gtk_grid_attach (self->frames, frame_new (editor, frame), frame % FRAME_COLUMNS,
                     frame / FRAME_COLUMNS, 1, 1);
}

static void
list_planes (CstBytePalette *self, const CstLayout *layout)
{
  gtk_string_list_splice (self->planes, 0, g_list_model_get_n_items (G_LIST_MODEL (self->planes)),
                          NULL);
  for (guint i = 0; i < layout->n_planes; i++)
    gtk_string_list_append (self->planes, layout->planes[i].name);
  self->layout = layout;
}

static void
cst_byte_palette_refresh (CstPanel *panel, CstEditor *editor)
{
  CstBytePalette *self = CST_BYTE_PALETTE (panel);
  const CstLayout *layout = cst_layout_of (cst_editor_get_record (editor)->id.kind);
  const CstPaint *paint = cst_editor_get_paint (editor);

  if (layout != self->layout)
    list_planes (self, layout);
  if (self->frames_outdated)
    list_frames (self, editor);
  self->frames_outdated = FALSE;

  cst_widget_set_style (self->use, "suggested-action", paint->plane != NULL);
  if (paint->plane) {
    gtk_drop_down_set_selected (self->plane, paint->plane - layout->planes);
    gtk_adjustment_set_value (self->value, paint->value);
  }
}

static void
on_byte_chosen (CstBytePalette *self)
{
  guint plane = gtk_drop_down_get_selected (self->plane);

  if (!cst_panel_is_refreshing (self) && self->layout && plane < self->layout->n_planes)
    cst_editor_set_paint (cst_panel_get_editor (self),
                          cst_paint_raw (&self->layout->planes[plane],
                                         (guint8) gtk_adjustment_get_value (self->value)));
}

static void
outdate_frames (CstBytePalette *self)
{
  self->frames_outdated = TRUE;
  cst_panel_queue_refresh (self);
}

static void
cst_byte_palette_attach (CstPanel *panel, CstEditor *editor)
{
  g_object_connect (editor, "swapped-object-signal::notify::document", outdate_frames, panel,
                    "swapped-object-signal::art-changed", outdate_frames, panel, NULL);
}

static void
cst_byte_palette_class_init (CstBytePaletteClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  CstPanelClass *panel_class = CST_PANEL_CLASS (klass);

  panel_class->outdated_by = "notify::brush";
  panel_class->attach = cst_byte_palette_attach;
  panel_class->refresh = cst_byte_palette_refresh;

  cst_widget_class_set_template (widget_class, CST_UI ("byte-palette"));
  gtk_widget_class_bind_template_child (widget_class, CstBytePalette, plane);
  gtk_widget_class_bind_template_child (widget_class, CstBytePalette, planes);
  gtk_widget_class_bind_template_child (widget_class, CstBytePalette, value);
  gtk_widget_class_bind_template_child (widget_class, CstBytePalette, use);
  gtk_widget_class_bind_template_child (widget_class, CstBytePalette, frames_hint);
  gtk_widget_class_bind_template_child (widget_class, CstBytePalette, frames);
  gtk_widget_class_bind_template_callback (widget_class, on_byte_chosen);
}

static void
cst_byte_palette_init (CstBytePalette *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
