#include "app/widgets/template.h"

#include "app/widgets/closing.h"

void
cst_widget_dispose_template (gpointer widget)
{
  /* GTK would unparent a bin's child behind its back. */
  if (ADW_IS_BIN (widget))
    adw_bin_set_child (widget, NULL);
  gtk_widget_dispose_template (widget, G_OBJECT_TYPE (widget));
}

static void
dispose (GObject *object)
{
  cst_widget_dispose_template (object);

  G_OBJECT_CLASS (g_type_class_peek_parent (G_OBJECT_GET_CLASS (object)))->dispose (object);
}

static void
unrealize_window (GtkWidget *window)
{
  cst_prepare_for_closing (GTK_WINDOW (window));

  GTK_WIDGET_CLASS (g_type_class_peek_parent (G_OBJECT_GET_CLASS (window)))->unrealize (window);
}

void
cst_widget_class_set_template (GtkWidgetClass *klass, const char *resource)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  gtk_widget_class_set_template_from_resource (klass, resource);
  if (object_class->dispose == G_OBJECT_CLASS (g_type_class_peek_parent (klass))->dispose)
    object_class->dispose = dispose;
  if (GTK_IS_WINDOW_CLASS (klass))
    klass->unrealize = unrealize_window;
}
