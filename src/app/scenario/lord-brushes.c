#include "app/scenario/lord-brushes.h"

#include "app/widgets/thumbnail.h"
#include "app/widgets/widgets.h"
#include "campaign/domain.h"

#define SWATCH_SIDE 32

struct _CstLordBrushes {
  CstPanel parent_instance;

  const CstBrush *brush;
  GtkWidget *buttons[CST_MAX_REALMS + 1];
  GtkWidget *pictures[CST_MAX_REALMS + 1];
};

G_DEFINE_FINAL_TYPE (CstLordBrushes, cst_lord_brushes, CST_TYPE_PANEL)

gboolean
cst_editor_holds (CstEditor *editor, CstPaint paint)
{
  const CstPaint *held = cst_editor_get_paint (editor);

  return cst_editor_get_tool (editor) < CST_TOOL_ERASE && held->brush == paint.brush &&
         held->value == paint.value;
}

void
cst_editor_toggle_paint (CstEditor *editor, CstPaint paint)
{
  if (cst_editor_holds (editor, paint))
    cst_editor_set_tool (editor, CST_TOOL_MOVE);
  else
    cst_editor_set_paint (editor, paint);
}

static void
on_clicked (CstLordBrushes *self, GtkWidget *button)
{
  for (CstPaint paint = { self->brush }; paint.value <= CST_MAX_REALMS; paint.value++)
    if (self->buttons[paint.value] == button)
      cst_editor_toggle_paint (cst_panel_get_editor (self), paint);
}

static void
cst_lord_brushes_refresh (CstPanel *panel, CstEditor *editor)
{
  CstLordBrushes *self = CST_LORD_BRUSHES (panel);
  const CstRecord *record = cst_editor_get_record (editor);
  CstLook look = cst_editor_get_plain_look (editor);

  if (cst_editor_get_domain (editor) != &cst_live_domain)
    return;

  gtk_widget_set_sensitive (GTK_WIDGET (self), cst_record_check_editable (record, NULL));
  for (CstPaint paint = { self->brush }; paint.value <= CST_MAX_REALMS; paint.value++) {
    g_autofree char *name = cst_paint_dup_label (&paint, record);
    GtkWidget *button = self->buttons[paint.value];

    gtk_widget_set_visible (button, self->brush->values >> paint.value & 1 &&
                                      self->brush->suits (record, self->brush, paint.value));
    gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (button), cst_editor_holds (editor, paint));
    cst_widget_describe (button, name);
    cst_thumbnail_show_swatch (self->pictures[paint.value], &paint, record, &look);
  }
}

static void
cst_lord_brushes_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  CST_LORD_BRUSHES (object)->brush = cst_brush_find (&cst_live_domain, g_value_get_string (value));
}

static void
cst_lord_brushes_class_init (CstLordBrushesClass *klass)
{
  G_OBJECT_CLASS (klass)->set_property = cst_lord_brushes_set_property;
  CST_PANEL_CLASS (klass)->outdated_by = "record-changed notify::tool notify::brush";
  CST_PANEL_CLASS (klass)->refresh = cst_lord_brushes_refresh;

  g_object_class_install_property (
    G_OBJECT_CLASS (klass), 1,
    g_param_spec_string ("brush", NULL, NULL, "owner",
                         G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS));
}

static void
cst_lord_brushes_init (CstLordBrushes *self)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);

  for (guint realm = 0; realm <= CST_MAX_REALMS; realm++) {
    self->pictures[realm] = cst_thumbnail_new ((CstSize){ SWATCH_SIDE, SWATCH_SIDE });
    self->buttons[realm] = cst_swatch_new (self->pictures[realm], NULL);
    g_signal_connect_swapped (self->buttons[realm], "clicked", G_CALLBACK (on_clicked), self);
    gtk_box_append (GTK_BOX (box), self->buttons[realm]);
  }
  adw_bin_set_child (ADW_BIN (self), box);
}
