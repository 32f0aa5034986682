#include "render/raster.h"

#include <math.h>

#define QUAD 4

/* Four pixels, and the same bytes as eight pairs of channels. */
typedef guint32 Quad __attribute__ ((vector_size (16)));
typedef guint16 Pairs __attribute__ ((vector_size (16)));

typedef enum {
  MODE_FILL,
  MODE_COPY,
  MODE_BLEND,
} Mode;

gboolean
cst_rect_intersect (CstRect a, CstRect b, CstRect *common)
{
  CstRect both = { MAX (a.x, b.x), MAX (a.y, b.y) };

  both.width = MIN (a.x + a.width, b.x + b.width) - both.x;
  both.height = MIN (a.y + a.height, b.y + b.height) - both.y;
  if (common)
    *common = both;
  return both.width > 0 && both.height > 0;
}

CstRect
cst_rect_union (CstRect a, CstRect b)
{
  CstPoint low = { MIN (a.x, b.x), MIN (a.y, b.y) };

  if (a.width <= 0 || b.width <= 0)
    return a.width > 0 ? a : b;

  return (CstRect){ low.x, low.y, MAX (a.x + a.width, b.x + b.width) - low.x,
                    MAX (a.y + a.height, b.y + b.height) - low.y };
}

static inline guint32 *
pixel_at (const CstRaster *raster, int x, int y)
{
  return raster->pixels + (gssize) (y - raster->area.y) * raster->stride + (x - raster->area.x);
}

CstRaster
cst_raster_of (cairo_surface_t *surface, CstPoint corner)
{
  cairo_surface_flush (surface);
  return (CstRaster){
    .pixels = (guint32 *) cairo_image_surface_get_data (surface),
    .stride = cairo_image_surface_get_stride (surface) / (int) sizeof (guint32),
    .area = { corner.x, corner.y, cairo_image_surface_get_width (surface),
              cairo_image_surface_get_height (surface) },
  };
}

CstRaster
cst_raster_crop (const CstRaster *raster, CstRect area)
{
  return (CstRaster){ pixel_at (raster, area.x, area.y), raster->stride, area };
}

/* Multiplies every channel of each pixel by its factor, over 255. */
static inline Quad
scale (Quad pixels, Quad factors)
{
  Pairs by = (Pairs) (factors | factors << 16);
  Pairs even = ((Pairs) pixels & 0xFF) * by + 0xFF;
  Pairs odd = ((Pairs) pixels >> 8) * by + 0xFF;

  return (Quad) (even >> 8 | (odd & 0xFF00));
}

static inline Quad
over (Quad top, Quad bottom)
{
  return top + scale (bottom, ~top >> 24);
}

static inline Quad
premultiply (CstColour colour)
{
  return scale ((Quad){ 0 } + (colour >> 8 | 0xFF000000u), (Quad){ 0 } + (colour & 0xFF));
}

static inline Quad
combine (Mode mode, Quad below, Quad picture, Quad tint)
{
  if (mode == MODE_COPY && !tint[0])
    return picture;
  if (mode != MODE_BLEND)
    return over (tint, mode == MODE_FILL ? below : picture);
  if (tint[0])
    picture = scale (tint, picture >> 24) + scale (picture, ~tint >> 24);
  return over (picture, below);
}

static inline Quad
load (const guint32 *pixels)
{
  Quad quad;

  memcpy (&quad, pixels, sizeof quad);
  return quad;
}

/* The last four pixels are worked out first, so that they may overlap the four before. */
G_ALWAYS_INLINE static inline void
combine_run (Mode mode, guint32 *to, const guint32 *from, int length, Quad tint)
{
  Quad last;

  if (length < QUAD) {
    for (int i = 0; i < length; i++)
      to[i] = combine (mode, (Quad){ to[i] }, (Quad){ from[i] }, tint)[0];
    return;
  }

  last = combine (mode, load (to + length - QUAD), load (from + length - QUAD), tint);
  for (int i = 0; i < length - QUAD; i += QUAD) {
    Quad result = combine (mode, load (to + i), load (from + i), tint);

    memcpy (to + i, &result, sizeof result);
  }
  memcpy (to + length - QUAD, &last, sizeof last);
}

G_ALWAYS_INLINE static inline void
combine_patch (Mode mode, const CstRaster *raster, const CstPatch *patch, const CstRaster *picture,
               Quad tint)
{
  const CstRaster to = *raster, from = *picture;
  const CstPatch cut = *patch;
  CstRect box = { cut.p0, cut.q0, cut.p1 - cut.p0, cut.q1 - cut.q0 };

  if (cut.isometric)
    box = (CstRect){ (cut.p0 - cut.q1) >> 1, (cut.p0 + cut.q0) >> 2,
                     (box.width + box.height) / 2 + 2, (box.width + box.height) / 4 + 2 };
  if (!cst_rect_intersect (box, to.area, &box) || !cst_rect_intersect (box, from.area, &box))
    return;

  for (int y = box.y; y < box.y + box.height; y++) {
    int start = box.x, end = box.x + box.width;

    if (cut.isometric) {
      start = MAX (start, MAX (cut.p0 - 2 * y, 2 * y - cut.q1 + 1));
      end = MIN (end, MIN (cut.p1 - 2 * y, 2 * y - cut.q0 + 1));
    }
    if (start < end)
      combine_run (mode, pixel_at (&to, start, y), pixel_at (&from, start, y), end - start, tint);
  }
}

void
cst_raster_plot (const CstRaster *raster, CstPoint at, CstColour colour)
{
  guint32 *pixel = pixel_at (raster, at.x, at.y);

  *pixel = over (premultiply (colour), (Quad){ *pixel })[0];
}

void
cst_raster_fill (const CstRaster *raster, const CstPatch *patch, CstColour colour)
{
  combine_patch (MODE_FILL, raster, patch, raster, premultiply (colour));
}

/* A constant tint lets the compiler drop the arithmetic from the common case. */
void
cst_raster_copy (const CstRaster *raster, const CstPatch *patch, const CstRaster *picture,
                 CstColour tint)
{
  if (tint)
    combine_patch (MODE_COPY, raster, patch, picture, premultiply (tint));
  else
    combine_patch (MODE_COPY, raster, patch, picture, (Quad){ 0 });
}

void
cst_raster_blend (const CstRaster *raster, const CstPatch *patch, const CstRaster *picture,
                  CstColour tint)
{
  CstRect area = picture->area;
  CstPatch whole = { area.x, area.x + area.width, area.y, area.y + area.height };

  combine_patch (MODE_BLEND, raster, patch ? patch : &whole, picture, premultiply (tint));
}

static int
source_of (int position, double factor)
{
  return (int) floor ((position + 0.5) / factor);
}

CstRect
cst_raster_magnify_source (CstRect area, double factor)
{
  return cst_rect_between ((CstPoint){ source_of (area.x, factor), source_of (area.y, factor) },
                           (CstPoint){ source_of (area.x + area.width - 1, factor),
                                       source_of (area.y + area.height - 1, factor) });
}

void
cst_raster_magnify (const CstRaster *raster, const CstRaster *source, double factor)
{
  CstRect area = raster->area;
  g_autofree int *columns = g_new (int, area.width);

  for (int x = 0; x < area.width; x++)
    columns[x] = source_of (area.x + x, factor) - source->area.x;

  for (int y = area.y; y < area.y + area.height; y++) {
    guint32 *to = pixel_at (raster, area.x, y);
    const guint32 *from = pixel_at (source, source->area.x, source_of (y, factor));

    if (y > area.y && source_of (y, factor) == source_of (y - 1, factor))
      memcpy (to, to - raster->stride, area.width * sizeof *to);
    else
      for (int x = 0; x < area.width; x++)
        to[x] = from[columns[x]];
  }
}
