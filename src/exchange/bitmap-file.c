#include "exchange/bitmap-file.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gi18n-lib.h>

#include "exchange/file.h"
#include "format/error.h"
#include "format/lbm.h"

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

/* By path, because a GdkPixbufLoader takes half a file for a whole one. */
static CstBitmap *
load_with_pixbuf (const char *path, GError **error)
{
  g_autoptr (GdkPixbuf) stored = NULL;
  g_autoptr (GdkPixbuf) upright = NULL;
  g_autoptr (GError) cause = NULL;
  int width, height;

  if (!gdk_pixbuf_get_file_info (path, &width, &height)) {
    cst_fail (error, CST_ERROR_FORMAT,
              _ ("This is not a whole picture in a known format, such as PNG, JPEG or LBM"));
    return NULL;
  }
  if (!cst_bitmap_check_size (width, height, error))
    return NULL;

  stored = gdk_pixbuf_new_from_file (path, &cause);
  if (!stored) {
    cst_fail (error, CST_ERROR_FORMAT, _ ("This is not a whole picture (%s)"), cause->message);
    return NULL;
  }
  upright = gdk_pixbuf_apply_embedded_orientation (stored);
  return copy_pixels (upright);
}

CstBitmap *
cst_bitmap_load (const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = cst_disk_read (path, CST_MAX_FILE_SIZE, error);
  CstBitmap *bitmap;

  if (!bytes)
    return NULL;

  bitmap = cst_lbm_matches (bytes) ? cst_lbm_decode (bytes, error) : load_with_pixbuf (path, error);
  if (!bitmap)
    cst_file_blame (path, error);
  return bitmap;
}
