/* A picture reduced to patches of a few flat colours. What is too thin to be land or sea, such as a
 * border line, lettering or the fringe of a JPEG, is shared out among the patches around it. */
#pragma once

#include "edit/overlay.h"
#include "format/bitmap.h"

#define CST_MAX_DYES 64

/* One of the picture's colours. */
typedef struct {
  CstColour colour; /* opaque, or 0 for what is transparent */
  guint area;       /* in pixels, like the lengths below */
  guint edge;       /* how much of the picture's edge it has */
  guint corners;
  guint borders[CST_MAX_DYES]; /* how long a border it shares with each other dye */
} CstDye;

/* One allocation, freed with g_free(). */
typedef struct {
  CstSize size;              /* a large picture is reduced first */
  CstDye dyes[CST_MAX_DYES]; /* in the order in which a reader meets them, from the top left */
  guint n_dyes;              /* at least one */
  guint8 pixels[];           /* the dye of each, row by row */
} CstPatchwork;

CstPatchwork *cst_patchwork_new (const CstBitmap *bitmap);

/* The dye at a pixel or, off the picture, at the nearest one. */
static inline guint8
cst_patchwork_get (const CstPatchwork *patchwork, CstPoint at)
{
  return patchwork->pixels[CLAMP (at.y, 0, patchwork->size.height - 1) * patchwork->size.width +
                           CLAMP (at.x, 0, patchwork->size.width - 1)];
}
