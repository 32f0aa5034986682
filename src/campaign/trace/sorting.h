/* A picture's pixels sorted by a palette, and how deep each lies in the patch of its colour. */
#pragma once

#include "campaign/trace/palette.h"

/* Borrows its arrays, and fills the last two. */
typedef struct {
  CstSize size;
  gsize n_pixels;
  const CstColour *pixels;
  guint8 *indices;
  guint8 *depths; /* 1 at the edge of a patch */
} CstSorting;

/* Takes from the palette the colours of lines, letters, blends and fringes, but never the first.
 * Returns how many pixels wide a cell is likely to be. */
double cst_sorting_weed (const CstSorting *sorting, CstPalette *palette);

/* Gives every pixel an index: its own where it lies well inside a patch that is no mere speck, and
 * otherwise that of the nearest that does. That puts each border in the middle of whatever line was
 * drawn along it. @cell is as above. */
void cst_sorting_grow (const CstSorting *sorting, const CstPalette *palette, double cell);
