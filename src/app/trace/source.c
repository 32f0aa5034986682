#include "app/trace/source.h"

#include "exchange/bitmap-file.h"
#include "render/raster.h"

#define SHOWN_SIDE 2048

static cairo_surface_t *
make_surface (const CstBitmap *bitmap)
{
  g_autofree CstBitmap *small = cst_bitmap_reduce (bitmap, SHOWN_SIDE);
  cairo_surface_t *surface =
    cairo_image_surface_create (CAIRO_FORMAT_ARGB32, small->width, small->height);
  CstRaster raster = cst_raster_of (surface, (CstPoint){ 0 });

  for (int y = 0; y < small->height; y++) {
    for (int x = 0; x < small->width; x++) {
      const guint8 *rgba = small->pixels + cst_bitmap_offset (small, x, y);
      guint32 alpha = rgba[3], pixel = alpha;

      for (int channel = 0; channel < 3; channel++)
        pixel = pixel << 8 | rgba[channel] * alpha / G_MAXUINT8;
      raster.pixels[y * raster.stride + x] = pixel;
    }
  }
  cairo_surface_mark_dirty (surface);
  return surface;
}

CstSource *
cst_source_load (const char *path, gboolean with_patchwork, GError **error)
{
  g_autofree CstBitmap *bitmap = cst_bitmap_load (path, error);
  CstSource *source;

  if (!bitmap)
    return NULL;

  source = g_atomic_rc_box_new (CstSource);
  *source = (CstSource){ g_strdup (path), make_surface (bitmap),
                         with_patchwork ? cst_patchwork_new (bitmap) : NULL };
  return source;
}

CstSource *
cst_source_ref (CstSource *source)
{
  return g_atomic_rc_box_acquire (source);
}

static void
clear_source (gpointer data)
{
  CstSource *source = data;

  g_free (source->path);
  cairo_surface_destroy (source->surface);
  g_free (source->patchwork);
}

void
cst_source_unref (CstSource *source)
{
  g_atomic_rc_box_release_full (source, clear_source);
}

CstSize
cst_source_get_size (const CstSource *source)
{
  return (CstSize){ cairo_image_surface_get_width (source->surface),
                    cairo_image_surface_get_height (source->surface) };
}
