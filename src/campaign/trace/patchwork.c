#include "campaign/trace/patchwork.h"

#include "campaign/trace/sorting.h"

#define WORKING_SIDE 1400
#define SOFTEN_FROM 200 /* in a picture smaller than this, every pixel is meant */

static void
number_dyes (CstPatchwork *patchwork, const CstPalette *palette, gsize n_pixels)
{
  guint8 dyes[CST_MAX_DYES];

  memset (dyes, CST_NO_COLOUR, sizeof dyes);
  for (guint8 *pixel = patchwork->pixels; pixel < patchwork->pixels + n_pixels; pixel++) {
    if (dyes[*pixel] == CST_NO_COLOUR) {
      patchwork->dyes[patchwork->n_dyes].colour = palette->colours[*pixel];
      dyes[*pixel] = patchwork->n_dyes++;
    }
    *pixel = dyes[*pixel];
  }
}

static void
measure_dyes (CstPatchwork *patchwork)
{
  CstSize size = patchwork->size;

  for (CstPoint at = { 0 }; at.y < size.height; at.y++) {
    for (at.x = 0; at.x < size.width; at.x++) {
      CstDye *dye = &patchwork->dyes[cst_patchwork_get (patchwork, at)];
      gboolean at_side = at.x == 0 || at.x == size.width - 1;
      gboolean at_end = at.y == 0 || at.y == size.height - 1;

      dye->area++;
      dye->edge += at_side || at_end;
      dye->corners += at_side && at_end;
      for (guint side = 0; side < G_N_ELEMENTS (cst_sides); side++)
        dye->borders[cst_patchwork_get (patchwork, cst_point_add (at, cst_sides[side]))]++;
    }
  }
}

CstPatchwork *
cst_patchwork_new (const CstBitmap *bitmap)
{
  g_autofree CstBitmap *small = cst_bitmap_reduce (bitmap, WORKING_SIDE);
  g_autofree CstColour *pixels =
    cst_palette_read_pixels (small, MAX (small->width, small->height) >= SOFTEN_FROM);
  gsize n_pixels = (gsize) small->width * small->height;
  g_autofree guint8 *depths = g_malloc (n_pixels);
  CstPatchwork *patchwork = g_malloc0 (sizeof *patchwork + n_pixels);
  CstSorting sorting = {
    { small->width, small->height }, n_pixels, pixels, patchwork->pixels, depths
  };
  CstPalette palette;
  double cell;

  patchwork->size = sorting.size;
  cst_palette_find (&palette, pixels, sorting.size);
  cell = cst_sorting_weed (&sorting, &palette);
  palette.length = MIN (palette.length, CST_MAX_DYES);
  cst_sorting_grow (&sorting, &palette, cell);

  number_dyes (patchwork, &palette, n_pixels);
  measure_dyes (patchwork);
  return patchwork;
}
