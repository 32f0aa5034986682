#include "format/bitmap.h"

#include <glib/gi18n-lib.h>

#include "format/error.h"

#define ALPHA 3

gboolean
cst_bitmap_check_size (int width, int height, GError **error)
{
  if (width <= 0 || height <= 0)
    return cst_fail (error, CST_ERROR_FORMAT, _ ("The picture is empty"));
  if (MAX (width, height) > CST_BITMAP_MAX_SIDE)
    return cst_fail (error, CST_ERROR_FORMAT, _ ("The picture is more than %d pixels across"),
                     CST_BITMAP_MAX_SIDE);

  return TRUE;
}

CstBitmap *
cst_bitmap_new (int width, int height)
{
  CstBitmap *bitmap = g_malloc0 (sizeof *bitmap + (gsize) width * height * CST_BITMAP_CHANNELS);

  bitmap->width = width;
  bitmap->height = height;
  return bitmap;
}

/* What is clear has no colour to add. */
static void
average (const CstBitmap *bitmap, int left, int top, int side, guint8 *mean)
{
  guint64 sums[CST_BITMAP_CHANNELS] = { 0 };
  guint count = 0;

  for (int y = top; y < MIN (top + side, bitmap->height); y++) {
    for (int x = left; x < MIN (left + side, bitmap->width); x++, count++) {
      const guint8 *pixel = bitmap->pixels + cst_bitmap_offset (bitmap, x, y);

      for (int channel = 0; channel < ALPHA; channel++)
        sums[channel] += (guint64) pixel[channel] * pixel[ALPHA];
      sums[ALPHA] += pixel[ALPHA];
    }
  }

  for (int channel = 0; channel < ALPHA; channel++)
    mean[channel] = sums[channel] / MAX (sums[ALPHA], 1);
  mean[ALPHA] = sums[ALPHA] / MAX (count, 1);
}

CstBitmap *
cst_bitmap_reduce (const CstBitmap *bitmap, int side)
{
  int factor = (MAX (bitmap->width, bitmap->height) + side - 1) / side;
  CstBitmap *small =
    cst_bitmap_new ((bitmap->width + factor - 1) / factor, (bitmap->height + factor - 1) / factor);

  for (int y = 0; y < small->height; y++)
    for (int x = 0; x < small->width; x++)
      average (bitmap, x * factor, y * factor, factor,
               small->pixels + cst_bitmap_offset (small, x, y));
  return small;
}
