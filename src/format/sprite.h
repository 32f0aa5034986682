/* The pixels of a PL8 frame, and the .256 palettes that colour them. See
 * docs/reference/formats/pl8.md. */
#pragma once

#include "format/pl8.h"

#define CST_PALETTE_COLOURS 256
#define CST_SPRITE_MAX_SIDE 2048

/* Palette indices, row by row, with the overhang's rows first. Index 0 is clear, except inside a
 * diamond. A frame of zero height has no pixels. */
typedef struct {
  int width, height; /* the height includes the overhang */
  int overhang;
  gboolean is_diamond;
  guint8 pixels[];
} CstSprite;

/* Any bytes are valid input. Returns a new sprite, to be freed with g_free(). */
CstSprite *cst_sprite_decode (GBytes *file, guint index, GError **error);

/* The first column of a row of a diamond; the row ends as far from the other side. */
static inline int
cst_diamond_inset (int height, int row)
{
  return height - 2 - 2 * MIN (row, height - 1 - row);
}

/* Fills @colours with 0xRRGGBB. */
gboolean cst_palette_decode (GBytes *file, guint32 colours[CST_PALETTE_COLOURS], GError **error);
