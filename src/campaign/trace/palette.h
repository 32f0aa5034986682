/* Finds the colours that a picture has in flat areas, and sorts its pixels by them. */
#pragma once

#include "edit/overlay.h"
#include "format/bitmap.h"

#define CST_NO_COLOUR G_MAXUINT8

typedef struct {
  CstColour colours[CST_NO_COLOUR]; /* the commonest first; each opaque, or else 0 */
  guint length;
} CstPalette;

/* A new array of the pixels' colours, each opaque or 0. With @soften, grain is smoothed away. */
CstColour *cst_palette_read_pixels (const CstBitmap *bitmap, gboolean soften);

/* Always finds at least one colour. */
void cst_palette_find (CstPalette *palette, const CstColour *pixels, CstSize size);
/* Gives each pixel the index of its colour, or CST_NO_COLOUR when none is within @distance. */
void cst_palette_sort (const CstPalette *palette, int distance, const CstColour *pixels,
                       gsize n_pixels, guint8 *indices);

/* The square of the distance in RGB. What is transparent is far from everything else. */
int cst_colour_difference (CstColour a, CstColour b);
gboolean cst_colour_is_within (CstColour a, CstColour b, int distance);

static inline int
cst_colour_channel (CstColour colour, int channel)
{
  return (int) (colour >> (24 - 8 * channel) & G_MAXUINT8);
}
