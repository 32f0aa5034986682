#include "render/picture.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "campaign/model/minimap.h"
#include "format/error.h"
#include "render/compose.h"
#include "render/png.h"

/* Below this a cell is a pixel or two, so a small picture is drawn larger and then reduced. */
#define SMALLEST_CLEAN_ZOOM 0.125
#define MIN_SCALE 0.01
#define MAX_SCALE 8.0

static void
draw_band (gconstpointer composer, const CstRaster *band)
{
  cst_composer_draw (composer, band);
}

gboolean
cst_picture_write_png (CstScene *scene, double scale, const char *path, GError **error)
{
  g_autoptr (CstAtlas) atlas = cst_atlas_new ();
  CstComposer composer = { scene, atlas, scale, 1 };
  CstRect extent;

  if (!(scale >= MIN_SCALE && scale <= MAX_SCALE))
    return cst_fail (error, CST_ERROR_USAGE, _ ("The scale must be from %g to %g"), MIN_SCALE,
                     MAX_SCALE);

  extent = cst_composer_get_extent (&composer);
  return cst_png_write_bands (
    &(CstPngSource){ { extent.width, extent.height }, draw_band, &composer }, path, error);
}

cairo_surface_t *
cst_picture_crop (CstScene *scene, CstRect part, CstSize size, gboolean bare)
{
  double zoom = MIN ((double) size.width / part.width, (double) size.height / part.height);
  CstComposer composer = { scene, cst_atlas_for_thread (), 0, 1, bare };
  cairo_surface_t *picture =
    cairo_image_surface_create (CAIRO_FORMAT_ARGB32, size.width, size.height);
  g_autoptr (cairo_surface_t) drawn = NULL;
  g_autoptr (cairo_t) cr = cairo_create (picture);
  CstRect extent, area;
  CstRaster raster;

  zoom = MAX (
    zoom, MAX ((double) size.width / scene->size.width, (double) size.height / scene->size.height));
  composer.zoom = MAX (zoom, SMALLEST_CLEAN_ZOOM);
  extent = cst_composer_get_extent (&composer);
  area.width = CLAMP ((int) round (size.width * composer.zoom / zoom), 1, extent.width);
  area.height = CLAMP ((int) round (size.height * composer.zoom / zoom), 1, extent.height);
  area.x = (int) round ((part.x + part.width / 2.0) * composer.zoom - area.width / 2.0);
  area.y = (int) round ((part.y + part.height / 2.0) * composer.zoom - area.height / 2.0);
  area.x = CLAMP (area.x, 0, extent.width - area.width);
  area.y = CLAMP (area.y, 0, extent.height - area.height);

  drawn = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, area.width, area.height);
  raster = cst_raster_of (drawn, (CstPoint){ area.x, area.y });
  cst_composer_draw (&composer, &raster);
  cairo_surface_mark_dirty (drawn);

  cairo_scale (cr, (double) size.width / area.width, (double) size.height / area.height);
  cairo_set_source_surface (cr, drawn, 0, 0);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_paint (cr);
  return picture;
}

cairo_surface_t *
cst_picture_thumbnail (CstScene *scene, CstSize size)
{
  return cst_picture_crop (scene, scene->subject, size, TRUE);
}

cairo_surface_t *
cst_picture_detail (CstScene *scene, CstRect cells, CstSize size)
{
  CstRect around = { cells.x - 1, cells.y - 1, cells.width + 2, cells.height + 2 };

  return cst_picture_crop (scene, cst_scene_bound_cells (scene, around), size, TRUE);
}

cairo_surface_t *
cst_picture_minimap (const CstMinimap *minimap)
{
  static const guint32 colours[G_MAXUINT8 + 1] = {
    [CST_MINIMAP_SEA] = 0x3576A8, [CST_MINIMAP_RIM] = 0x3D4524,   [CST_MINIMAP_DARK] = 0x65713D,
    [CST_MINIMAP_MID] = 0x929E55, [CST_MINIMAP_LIGHT] = 0xC2CA71,
  };
  cairo_surface_t *picture =
    cairo_image_surface_create (CAIRO_FORMAT_ARGB32, CST_MINIMAP_SIDE, CST_MINIMAP_SIDE);
  CstRaster raster = cst_raster_of (picture, (CstPoint){ 0 });

  for (int i = 0; i < CST_MINIMAP_PIXELS; i++)
    raster.pixels[i / CST_MINIMAP_SIDE * raster.stride + i % CST_MINIMAP_SIDE] =
      0xFF000000u | colours[minimap->picture[i]];
  cairo_surface_mark_dirty (picture);
  return picture;
}
