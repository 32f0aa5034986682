#include "exchange/bitmap-file.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gi18n-lib.h>

#include "exchange/file.h"
#include "format/error.h"
#include "format/lbm.h"

/* gdk-pixbuf asks the desktop's MIME database what a file is, and reads nothing at all where that
 * is out of reach, as it may be for a script. So the usual formats are named to it. */
static const struct {
  const char *start;
  const char *type;
} usual_formats[] = {
  { "\x89PNG", "png" }, { "\xFF\xD8\xFF", "jpeg" }, { "GIF8", "gif" },
  { "BM", "bmp" },      { "II*", "tiff" },
};

/* What the loader has told of the picture. */
typedef struct {
  GError *refusal;
  int height;
  gboolean has_top, has_bottom;
} Progress;

static CstBitmap *
copy_pixels (GdkPixbuf *pixbuf)
{
  CstBitmap *bitmap =
    cst_bitmap_new (gdk_pixbuf_get_width (pixbuf), gdk_pixbuf_get_height (pixbuf));
  g_autoptr (GdkPixbuf) frame =
    gdk_pixbuf_new_from_data (bitmap->pixels, GDK_COLORSPACE_RGB, TRUE, 8, bitmap->width,
                              bitmap->height, (int) cst_bitmap_stride (bitmap), NULL, NULL);

  gdk_pixbuf_copy_area (pixbuf, 0, 0, bitmap->width, bitmap->height, frame, 0, 0);
  return bitmap;
}

/* NULL for the others. */
static const char *
find_type (GBytes *bytes)
{
  for (guint i = 0; i < G_N_ELEMENTS (usual_formats); i++) {
    gsize length = strlen (usual_formats[i].start);
    const char *start = g_bytes_get_region (bytes, length, 0, 1);

    if (start && memcmp (start, usual_formats[i].start, length) == 0)
      return usual_formats[i].type;
  }
  return NULL;
}

/* A size of nothing stops the loader before it takes any memory. */
static void
on_size_prepared (GdkPixbufLoader *loader, int width, int height, Progress *progress)
{
  progress->height = height;
  if (progress->refusal || !cst_bitmap_check_size (width, height, &progress->refusal))
    gdk_pixbuf_loader_set_size (loader, 0, 0);
}

static void
on_area_updated (GdkPixbufLoader *loader, int x, int y, int width, int height, Progress *progress)
{
  progress->has_top |= y == 0;
  progress->has_bottom |= y + height >= progress->height;
}

/* The marker cannot occur in the image's data, though a camera may append more after it. */
static gboolean
has_jpeg_end (GBytes *bytes)
{
  static const guint8 marker[] = { 0xFF, 0xD9 };
  gsize size;
  const guint8 *data = g_bytes_get_data (bytes, &size);

  for (gsize at = size / 2; at + sizeof marker <= size; at++)
    if (memcmp (data + at, marker, sizeof marker) == 0)
      return TRUE;

  return FALSE;
}

/* Most loaders take half a file without a word, and that of JPEG even fills the rest with grey.
 * Only that of GIF complains, and there a whole frame may well leave rows out. */
static gboolean
is_whole (const char *type, GBytes *bytes, const Progress *progress)
{
  if (g_strcmp0 (type, "jpeg") == 0)
    return has_jpeg_end (bytes);

  return g_strcmp0 (type, "gif") == 0 || (progress->has_top && progress->has_bottom);
}

static CstBitmap *
decode (GBytes *bytes, GError **error)
{
  const char *type = find_type (bytes);
  g_autoptr (GdkPixbufLoader) loader =
    type ? gdk_pixbuf_loader_new_with_type (type, error) : gdk_pixbuf_loader_new ();
  g_autoptr (GdkPixbuf) upright = NULL;
  Progress progress = { 0 };
  gboolean is_read;

  if (!loader)
    return NULL;

  g_signal_connect (loader, "size-prepared", G_CALLBACK (on_size_prepared), &progress);
  g_signal_connect (loader, "area-updated", G_CALLBACK (on_area_updated), &progress);
  is_read = g_bytes_get_size (bytes) > 0 && gdk_pixbuf_loader_write_bytes (loader, bytes, NULL);
  is_read = gdk_pixbuf_loader_close (loader, NULL) && is_read;

  if (progress.refusal) {
    g_propagate_error (error, progress.refusal);
    return NULL;
  }
  if (!is_read || !gdk_pixbuf_loader_get_pixbuf (loader) || !is_whole (type, bytes, &progress)) {
    cst_fail (error, CST_ERROR_FORMAT,
              _ ("This is not a whole picture in a known format, such as PNG, JPEG or LBM"));
    return NULL;
  }

  upright = gdk_pixbuf_apply_embedded_orientation (gdk_pixbuf_loader_get_pixbuf (loader));
  return copy_pixels (upright);
}

CstBitmap *
cst_bitmap_load (const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = cst_disk_read (path, CST_MAX_FILE_SIZE, error);
  CstBitmap *bitmap;

  if (!bytes)
    return NULL;

  bitmap = cst_lbm_matches (bytes) ? cst_lbm_decode (bytes, error) : decode (bytes, error);
  if (!bitmap)
    cst_file_blame (path, error);
  return bitmap;
}
