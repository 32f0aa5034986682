/* Writes a scene as a PNG file, a band at a time, so that a picture of any size needs little
 * memory. */
#include "render/picture.h"

#include <gio/gio.h>
#include <glib/gi18n-lib.h>
#include <png.h>

#include "format/error.h"
#include "render/compose.h"

#define MIN_SCALE 0.01
#define MAX_SCALE 8.0
#define BAND_ROWS 64

typedef struct {
  GOutputStream *stream;
  GError *error;
} Sink;

static void
on_bytes (png_structp png, png_bytep bytes, size_t size)
{
  Sink *sink = png_get_io_ptr (png);

  if (!sink->error)
    g_output_stream_write_all (sink->stream, bytes, size, NULL, NULL, &sink->error);
}

static void
write_bands (const CstComposer *composer, Sink *sink)
{
  CstRect extent = cst_composer_get_extent (composer);
  g_autofree guint32 *pixels = g_new0 (guint32, extent.width * BAND_ROWS);
  png_structp png = png_create_write_struct (PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
  png_infop info = png_create_info_struct (png);

  png_set_write_fn (png, sink, on_bytes, NULL);
  png_set_IHDR (png, info, extent.width, extent.height, 8, PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE,
                0, 0);
  png_set_filter (png, 0, PNG_FILTER_NONE);
  png_set_compression_level (png, 1);
  png_write_info (png, info);
  png_set_filler (png, 0, PNG_FILLER_AFTER);
  png_set_bgr (png);
  for (int y = 0; y < extent.height && !sink->error; y += BAND_ROWS) {
    CstRaster band = { pixels,
                       extent.width,
                       { 0, y, extent.width, MIN (BAND_ROWS, extent.height - y) } };

    cst_composer_draw (composer, &band);
    for (int row = 0; row < band.area.height; row++)
      png_write_row (png, (png_bytep) (pixels + row * extent.width));
  }
  if (!sink->error)
    png_write_end (png, NULL);
  png_destroy_write_struct (&png, &info);
}

gboolean
cst_picture_write_png (CstScene *scene, double scale, const char *path, GError **error)
{
  g_autoptr (CstAtlas) atlas = cst_atlas_new ();
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFileOutputStream) stream = NULL;
  Sink sink = { 0 };

  if (!(scale >= MIN_SCALE && scale <= MAX_SCALE))
    return cst_fail (error, CST_ERROR_USAGE, _ ("The scale must be from %g to %g"), MIN_SCALE,
                     MAX_SCALE);

  stream = g_file_replace (file, NULL, FALSE, G_FILE_CREATE_NONE, NULL, error);
  if (!stream)
    return FALSE;

  sink.stream = G_OUTPUT_STREAM (stream);
  write_bands (&(CstComposer){ scene, atlas, scale, 1 }, &sink);
  if (sink.error) {
    g_propagate_error (error, sink.error);
    return FALSE;
  }
  return g_output_stream_close (sink.stream, NULL, error);
}
