/* Compressing takes far longer than drawing, so the bands are compressed on all the processors,
 * each into a run of whole deflate blocks, which libpng frames as one IDAT chunk. */
#include "render/png.h"

#include <gio/gio.h>
#include <png.h>
#include <zlib.h>

#include "store/disk.h"

#define BAND_ROWS 64
#define MAX_WORKERS 6
#define RGB_SIZE 3
#define DEFAULT_MEMORY_LEVEL 8
#define FLUSH_SIZE 16 /* what ending on a whole byte may add to zlib's bound */

typedef struct {
  GByteArray *bytes; /* the rows as PNG wants them, and then the same compressed */
  gsize plain_size;
  uLong checksum;
  GAsyncQueue *done; /* is given the band when it has been compressed */
} Band;

typedef struct {
  png_structp png;
  GOutputStream *stream;
  GError *error;
  uLong checksum;
} Sink;

static void
on_bytes (png_structp png, png_bytep bytes, size_t size)
{
  Sink *sink = png_get_io_ptr (png);

  if (!sink->error)
    g_output_stream_write_all (sink->stream, bytes, size, NULL, NULL, &sink->error);
}

static void
write_chunk (const Sink *sink, const char *name, const guint8 *bytes, gsize size)
{
  png_write_chunk (sink->png, (png_const_bytep) name, bytes, size);
}

static Band *
band_new (const CstRaster *raster)
{
  gsize size = (gsize) (1 + RGB_SIZE * raster->area.width) * raster->area.height;
  Band band = { g_byte_array_new_take (g_malloc (size), size), size, 0, g_async_queue_new () };
  guint8 *to = band.bytes->data;

  for (int y = 0; y < raster->area.height; y++) {
    const guint32 *from = raster->pixels + (gsize) y * raster->stride;

    *to++ = PNG_FILTER_VALUE_NONE;
    for (const guint32 *end = from + raster->area.width; from < end; from++) {
      guint32 pixel = *from;

      *to++ = pixel >> 16;
      *to++ = pixel >> 8;
      *to++ = pixel;
    }
  }
  return g_memdup2 (&band, sizeof band);
}

static void
compress_band (gpointer data, gpointer unused)
{
  Band *band = data;
  g_autoptr (GByteArray) plain = band->bytes;
  gsize room = compressBound (plain->len) + FLUSH_SIZE;
  guint8 *packed = g_malloc (room);
  z_stream stream = { plain->data, plain->len, .next_out = packed, .avail_out = room };

  if (deflateInit2 (&stream, Z_BEST_SPEED, Z_DEFLATED, -MAX_WBITS, DEFAULT_MEMORY_LEVEL,
                    Z_DEFAULT_STRATEGY) != Z_OK ||
      deflate (&stream, Z_SYNC_FLUSH) != Z_OK || stream.avail_out == 0)
    g_error ("zlib ran out of memory");

  band->bytes = g_byte_array_new_take (packed, stream.total_out);
  band->checksum = adler32 (adler32 (0, NULL, 0), plain->data, plain->len);
  deflateEnd (&stream);
  g_async_queue_push (band->done, band);
}

/* Waits for the band, and frees it. */
static void
write_band (Sink *sink, Band *band)
{
  g_async_queue_pop (band->done);
  write_chunk (sink, "IDAT", band->bytes->data, band->bytes->len);
  sink->checksum = adler32_combine (sink->checksum, band->checksum, (z_off_t) band->plain_size);
  g_async_queue_unref (band->done);
  g_byte_array_unref (band->bytes);
  g_free (band);
}

static void
write_bands (Sink *sink, const CstPngSource *source)
{
  CstSize extent = source->size;
  guint n_workers = MIN (g_get_num_processors (), MAX_WORKERS);
  GThreadPool *workers = g_thread_pool_new (compress_band, NULL, (int) n_workers, FALSE, NULL);
  g_autofree guint32 *pixels = g_new0 (guint32, extent.width * BAND_ROWS);
  GQueue waiting = G_QUEUE_INIT;

  for (int y = 0; y < extent.height && !sink->error; y += BAND_ROWS) {
    CstRect area = { 0, y, extent.width, MIN (BAND_ROWS, extent.height - y) };
    CstRaster raster = { pixels, extent.width, area };

    source->draw (source->data, &raster);
    g_queue_push_tail (&waiting, band_new (&raster));
    g_thread_pool_push (workers, g_queue_peek_tail (&waiting), NULL);
    if (waiting.length > n_workers + 1)
      write_band (sink, g_queue_pop_head (&waiting));
  }
  while (waiting.length > 0)
    write_band (sink, g_queue_pop_head (&waiting));
  g_thread_pool_free (workers, FALSE, TRUE);
}

/* The bands go between zlib's header, and an empty last block with the checksum of them all. */
static gboolean
write_picture (GOutputStream *stream, const CstPngSource *source, GError **error)
{
  CstSize extent = source->size;
  png_structp png = png_create_write_struct (PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
  png_infop info = png_create_info_struct (png);
  Sink sink = { png, stream, NULL, adler32 (0, NULL, 0) };
  const guint8 header[] = { 0x78, 0x01 };
  guint8 trailer[2 + sizeof (guint32)] = { 0x03, 0x00 };

  png_set_write_fn (png, &sink, on_bytes, NULL);
  png_set_IHDR (png, info, extent.width, extent.height, 8, PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE,
                0, 0);
  png_write_info (png, info);
  write_chunk (&sink, "IDAT", header, sizeof header);
  write_bands (&sink, source);
  png_save_uint_32 (trailer + 2, sink.checksum);
  write_chunk (&sink, "IDAT", trailer, sizeof trailer);
  write_chunk (&sink, "IEND", NULL, 0);
  png_destroy_write_struct (&png, &info);

  if (sink.error)
    g_propagate_error (error, sink.error);
  return !sink.error;
}

gboolean
cst_png_write_bands (const CstPngSource *source, const char *path, GError **error)
{
  g_autoptr (GOutputStream) stream = g_memory_output_stream_new_resizable ();
  g_autoptr (GBytes) bytes = NULL;

  if (!write_picture (stream, source, error) || !g_output_stream_close (stream, NULL, error))
    return FALSE;

  bytes = g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (stream));
  return cst_file_write (path, bytes, error);
}
