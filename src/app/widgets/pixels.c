#include "app/widgets/pixels.h"

GdkTexture *
cst_texture_new_take (cairo_surface_t *surface)
{
  int height = cairo_image_surface_get_height (surface);
  gsize stride = cairo_image_surface_get_stride (surface);
  g_autoptr (GBytes) pixels = NULL;

  cairo_surface_flush (surface);
  pixels = g_bytes_new_with_free_func (cairo_image_surface_get_data (surface), stride * height,
                                       (GDestroyNotify) cairo_surface_destroy, surface);
  return gdk_memory_texture_new (cairo_image_surface_get_width (surface), height,
                                 GDK_MEMORY_DEFAULT, pixels, stride);
}

/* The cairo renderer of GTK 4.8 converts every texture in the window for every frame, even those
 * outside the damaged area. A cairo node costs it only the part that it repaints. Graphics cards
 * want textures. */
GskRenderNode *
cst_node_new_take (cairo_surface_t *surface, GtkWidget *widget)
{
  GtkNative *native = gtk_widget_get_native (widget);
  float scale = (float) gtk_widget_get_scale_factor (widget);
  graphene_rect_t bounds =
    GRAPHENE_RECT_INIT (0, 0, cairo_image_surface_get_width (surface) / scale,
                        cairo_image_surface_get_height (surface) / scale);
  g_autoptr (GdkTexture) texture = NULL;

  if (native && GSK_IS_CAIRO_RENDERER (gtk_native_get_renderer (native))) {
    GskRenderNode *node = gsk_cairo_node_new (&bounds);
    cairo_t *cr = gsk_cairo_node_get_draw_context (node);

    cairo_scale (cr, 1 / scale, 1 / scale);
    cairo_set_source_surface (cr, surface, 0, 0);
    cairo_paint (cr);
    cairo_destroy (cr);
    cairo_surface_destroy (surface);
    return node;
  }

  texture = cst_texture_new_take (surface);
  return gsk_texture_node_new (texture, &bounds);
}

GdkPaintable *
cst_paintable_new_take (cairo_surface_t *surface, GtkWidget *widget)
{
  g_autoptr (GskRenderNode) node = cst_node_new_take (surface, widget);
  GtkSnapshot *snapshot = gtk_snapshot_new ();

  gtk_snapshot_append_node (snapshot, node);
  return gtk_snapshot_free_to_paintable (snapshot, NULL);
}
