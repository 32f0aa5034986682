/* From the renderer's cairo surfaces to what GTK draws. Each function takes an ARGB32 image
 * surface, whose pixels the new object shares. */
#pragma once

#include <gtk/gtk.h>

GdkTexture *cst_texture_new_take (cairo_surface_t *surface);
/* These two come in the form that @widget's renderer draws most cheaply. The surface is in device
 * pixels, and the node has its corner at the origin. */
GskRenderNode *cst_node_new_take (cairo_surface_t *surface, GtkWidget *widget);
GdkPaintable *cst_paintable_new_take (cairo_surface_t *surface, GtkWidget *widget);
