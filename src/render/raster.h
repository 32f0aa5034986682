/* Lays finished pictures into pixels. A frame needs some ten thousand small copies, each cut to
 * its cell, and cairo spends longer setting one up than these take to do it. */
#pragma once

#include <cairo.h>

#include "edit/overlay.h"

/* Premultiplied ARGB pixels that cover @area of some larger plane. Borrows them. */
typedef struct {
  guint32 *pixels;
  int stride; /* in pixels */
  CstRect area;
} CstRaster;

/* The pixels (x, y) with p in [p0, p1) and q in [q0, q1). On a square grid p is x and q is y; on
 * an isometric one p is 2y + x and q is 2y − x. The bounds are whole numbers, so patches that
 * share one meet with neither gap nor overlap. */
typedef struct {
  int p0, p1, q0, q1;
  gboolean isometric;
} CstPatch;

/* FALSE, with nothing useful in @common, when they do not meet. @common may be NULL. */
gboolean cst_rect_intersect (CstRect a, CstRect b, CstRect *common);
/* An empty rectangle counts for nothing. */
CstRect cst_rect_union (CstRect a, CstRect b);

/* The pixels of an ARGB32 image surface, with its first at @corner. */
CstRaster cst_raster_of (cairo_surface_t *surface, CstPoint corner);
/* @area must lie within @raster. */
CstRaster cst_raster_crop (const CstRaster *raster, CstRect area);

/* @at must lie within @raster. */
void cst_raster_plot (const CstRaster *raster, CstPoint at, CstColour colour);
void cst_raster_fill (const CstRaster *raster, const CstPatch *patch, CstColour colour);
/* Copies an opaque @picture with @tint over it. */
void cst_raster_copy (const CstRaster *raster, const CstPatch *patch, const CstRaster *picture,
                      CstColour tint);
/* Blends @picture in, with @tint over the parts that it covers. @patch may be NULL. */
void cst_raster_blend (const CstRaster *raster, const CstPatch *patch, const CstRaster *picture,
                       CstColour tint);

/* The area that cst_raster_magnify() reads to fill @area. */
CstRect cst_raster_magnify_source (CstRect area, double factor);
/* Enlarges the plane of @source without smoothing. */
void cst_raster_magnify (const CstRaster *raster, const CstRaster *source, double factor);
