/* A picture that the user brought, whatever file it came from. */
#pragma once

#include <glib.h>

#define CST_BITMAP_MAX_SIDE 8192
#define CST_BITMAP_CHANNELS 4

/* Rows of straight R, G, B, A bytes, with no padding. One allocation, freed with g_free(). */
typedef struct {
  int width, height;
  guint8 pixels[];
} CstBitmap;

/* Fails with CST_ERROR_FORMAT for a picture that is empty or over the limit. */
gboolean cst_bitmap_check_size (int width, int height, GError **error);
/* All clear. The size must pass that check. */
CstBitmap *cst_bitmap_new (int width, int height);
/* A new one, smaller by the least whole factor that leaves it at most @side pixels across. */
CstBitmap *cst_bitmap_reduce (const CstBitmap *bitmap, int side);

static inline gsize
cst_bitmap_stride (const CstBitmap *bitmap)
{
  return (gsize) bitmap->width * CST_BITMAP_CHANNELS;
}

/* Where a pixel begins in `pixels`. */
static inline gsize
cst_bitmap_offset (const CstBitmap *bitmap, int x, int y)
{
  return y * cst_bitmap_stride (bitmap) + (gsize) x * CST_BITMAP_CHANNELS;
}
