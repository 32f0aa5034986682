#include "exchange/png.h"

#include <glib/gi18n-lib.h>
#include <png.h>

#include "campaign/generate/generator.h"
#include "campaign/model/minimap.h"
#include "exchange/file.h"
#include "format/error.h"

#define MAX_SIDE 8192

/* Rows of straight R, G, B, A bytes. */
typedef struct {
  int width, height;
  gsize stride;
  guint8 pixels[];
} Image;

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (png_image, png_image_free)

static Image *
decode (GBytes *bytes, GError **error)
{
  g_auto (png_image) png = { .version = PNG_IMAGE_VERSION };
  g_autofree Image *image = NULL;

  if (png_image_begin_read_from_memory (&png, g_bytes_get_data (bytes, NULL),
                                        g_bytes_get_size (bytes))) {
    if (png.width > MAX_SIDE || png.height > MAX_SIDE) {
      cst_fail (error, CST_ERROR_FORMAT, _ ("The picture is more than %d pixels across"), MAX_SIDE);
      return NULL;
    }

    png.format = PNG_FORMAT_RGBA;
    image = g_malloc (sizeof *image + PNG_IMAGE_SIZE (png));
    *image = (Image){ png.width, png.height, PNG_IMAGE_ROW_STRIDE (png) };
    if (png_image_finish_read (&png, NULL, image->pixels, 0, NULL))
      return g_steal_pointer (&image);
  }

  cst_fail (error, CST_ERROR_FORMAT, _ ("This is not a whole PNG picture (%s)"), png.message);
  return NULL;
}

static Image *
load (const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = cst_disk_read (path, CST_MAX_FILE_SIZE, error);
  Image *image = bytes ? decode (bytes, error) : NULL;

  if (bytes && !image)
    cst_file_blame (path, error);
  return image;
}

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
  g_autofree Image *image = load (path, error);

  if (!image)
    return FALSE;

  cst_minimap_import (&map->map, image->pixels, image->width, image->height, image->stride);
  map->map.keep_minimap = TRUE;
  return TRUE;
}

gboolean
cst_export_minimap (const CstRecord *map, const char *path, GError **error)
{
  g_autoptr (cairo_surface_t) picture = cst_picture_minimap (&map->map.minimap);

  return cst_png_write (picture, path, error);
}

gboolean
cst_import_coast (CstRecord *map, const char *path, GError **error)
{
  g_autofree Image *image = load (path, error);

  if (!image)
    return FALSE;

  return cst_map_trace_coast (map, image->pixels, image->width, image->height, image->stride,
                              error) ||
         cst_file_blame (path, error);
}
