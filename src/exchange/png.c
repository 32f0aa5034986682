#include "exchange/png.h"

#include "campaign/model/minimap.h"
#include "exchange/bitmap-file.h"
#include "exchange/file.h"
#include "format/error.h"

static cairo_status_t
append (gpointer array, const guint8 *data, guint size)
{
  g_byte_array_append (array, data, size);
  return CAIRO_STATUS_SUCCESS;
}

gboolean
cst_png_write (cairo_surface_t *surface, const char *path, GError **error)
{
  GByteArray *array = g_byte_array_new ();
  cairo_status_t status = cairo_surface_write_to_png_stream (surface, append, array);
  g_autoptr (GBytes) bytes = g_byte_array_free_to_bytes (array);

  if (status == CAIRO_STATUS_SUCCESS)
    return cst_file_write (path, bytes, error);

  cst_fail (error, CST_ERROR_FORMAT, "%s", cairo_status_to_string (status));
  return cst_file_blame (path, error);
}

gboolean
cst_import_minimap (CstRecord *map, const char *path, GError **error)
{
  g_autofree CstBitmap *bitmap = cst_bitmap_load (path, error);

  if (!bitmap)
    return FALSE;

  cst_minimap_import (&map->map, bitmap->pixels, bitmap->width, bitmap->height,
                      cst_bitmap_stride (bitmap));
  map->map.keep_minimap = TRUE;
  return TRUE;
}

gboolean
cst_export_minimap (const CstRecord *map, const char *path, GError **error)
{
  g_autoptr (cairo_surface_t) picture = cst_picture_minimap (&map->map.minimap);

  return cst_png_write (picture, path, error);
}
