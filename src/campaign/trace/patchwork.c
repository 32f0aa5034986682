/* A colour counts when it is thick somewhere, measured against the size that a cell will have. The
 * thick parts of those colours then grow until they meet, which puts each border in the middle of
 * whatever line was drawn along it. */
#include "campaign/trace/patchwork.h"

#include <math.h>

#include "campaign/trace/palette.h"

#define WORKING_SIDE 1024
#define SOFTEN_FROM 200 /* in a picture smaller than this, every pixel is meant */
#define USUAL_LAND 2500 /* cells */

/* Distances in RGB. */
#define NEAR_WITHIN 40
#define RIM_WITHIN 72 /* the rim of a patch has run into its neighbour's colour */
#define DARK_WITHIN 80

/* JPEG leaves a band of a slightly wrong shade inside a patch, up to this many pixels wide. */
#define WIDEST_FRINGE 6

/* How far from the edge of its patch a pixel lies, in cells. What is this deep is its core. */
#define DEPTH_OF_LAND 0.3
#define DEPTH_OF_CORE 0.4
#define DEPTH_OF_BULK 1.2

/* In cells. A core with a longer outline, and no bulk, is of lines or letters. */
#define LEAST_CORE 0.5
#define LONGEST_OUTLINE 80

typedef struct {
  CstSize size;
  gsize n_pixels;
  guint8 *indices;
  guint8 *depths; /* 1 at the edge of a patch */
} Sorting;

/* One pass over the picture, forwards or backwards, from the neighbours that are behind it. */
static void
sweep_depths (const Sorting *sorting, int way)
{
  static const CstPoint behind[] = { { -1, 0 }, { -1, -1 }, { 0, -1 }, { 1, -1 } };
  int width = sorting->size.width;

  for (gsize done = 0; done < sorting->n_pixels; done++) {
    int pixel = (int) (way > 0 ? done : sorting->n_pixels - 1 - done);
    CstPoint at = { pixel % width, pixel / width };

    for (guint i = 0; i < G_N_ELEMENTS (behind); i++) {
      CstPoint next = { at.x + way * behind[i].x, at.y + way * behind[i].y };
      int other = next.y * width + next.x;

      if (!cst_size_contains (sorting->size, next))
        continue;
      if (sorting->indices[other] != sorting->indices[pixel])
        sorting->depths[pixel] = 1;
      else if (sorting->depths[other] < sorting->depths[pixel])
        sorting->depths[pixel] = sorting->depths[other] + 1;
    }
  }
}

static void
measure_depths (const Sorting *sorting)
{
  memset (sorting->depths, G_MAXUINT8, sorting->n_pixels);
  sweep_depths (sorting, 1);
  sweep_depths (sorting, -1);
}

/* A fringe lies against a commoner shade of itself for all its length. */
static void
drop_fringes (CstPalette *palette, const Sorting *sorting)
{
  guint areas[CST_NO_COLOUR + 1] = { 0 }, contacts[CST_NO_COLOUR + 1] = { 0 };
  const gsize steps[] = { 1, sorting->size.width };
  guint n_kept = 0;

  for (gsize pixel = 0; pixel < sorting->n_pixels; pixel++) {
    areas[sorting->indices[pixel]]++;
    for (guint i = 0; i < G_N_ELEMENTS (steps) && pixel + steps[i] < sorting->n_pixels; i++) {
      guint8 a = sorting->indices[pixel], b = sorting->indices[pixel + steps[i]];

      if (a != b && MAX (a, b) != CST_NO_COLOUR &&
          cst_colour_is_within (palette->colours[a], palette->colours[b], NEAR_WITHIN))
        contacts[MAX (a, b)]++;
    }
  }

  for (guint index = 0; index < palette->length; index++)
    if (areas[index] >= contacts[index] * WIDEST_FRINGE)
      palette->colours[n_kept++] = palette->colours[index];
  palette->length = n_kept;
}

/* In pixels, taking all but the commonest colour for land. */
static double
estimate_cell (const Sorting *sorting)
{
  guint land = 0;

  for (gsize pixel = 0; pixel < sorting->n_pixels; pixel++)
    land += sorting->indices[pixel] != 0;
  return sqrt ((double) land / USUAL_LAND);
}

/* Lines and letters are mostly dark, so a dark county must have bulk. */
static void
drop_thin_colours (CstPalette *palette, const Sorting *sorting, double cell)
{
  const CstColour black = G_MAXUINT8;
  int core_from = MAX ((int) ceil (cell * DEPTH_OF_CORE), 2);
  struct {
    guint core, outline, bulk;
  } counts[CST_NO_COLOUR + 1] = { 0 };
  guint n_kept = 1;

  for (gsize pixel = 0; pixel < sorting->n_pixels; pixel++) {
    guint8 index = sorting->indices[pixel], depth = sorting->depths[pixel];

    counts[index].core += depth >= core_from;
    counts[index].outline += depth == core_from;
    counts[index].bulk += depth > core_from && depth >= cell * DEPTH_OF_BULK;
  }

  for (guint index = 1; index < palette->length && n_kept < CST_MAX_DYES; index++)
    if (counts[index].bulk > LEAST_CORE * cell * cell ||
        (counts[index].core > LEAST_CORE * cell * cell &&
         counts[index].outline < LONGEST_OUTLINE * cell &&
         !cst_colour_is_within (palette->colours[index], black, DARK_WITHIN)))
      palette->colours[n_kept++] = palette->colours[index];
  palette->length = n_kept;
}

/* Gives every pixel that is less than @depth deep the colour of the nearest that is. */
static void
grow_patches (const Sorting *sorting, double depth)
{
  g_autofree int *queue = g_new (int, sorting->n_pixels);
  int width = sorting->size.width;
  gsize n_queued = 0;

  for (gsize pixel = 0; pixel < sorting->n_pixels; pixel++) {
    if (sorting->depths[pixel] < depth)
      sorting->indices[pixel] = CST_NO_COLOUR;
    if (sorting->indices[pixel] != CST_NO_COLOUR)
      queue[n_queued++] = (int) pixel;
  }
  if (n_queued == 0)
    memset (sorting->indices, 0, sorting->n_pixels);

  for (gsize head = 0; head < n_queued; head++) {
    CstPoint at = { queue[head] % width, queue[head] / width };

    for (guint i = 0; i < G_N_ELEMENTS (cst_around); i++) {
      CstPoint next = cst_point_add (at, cst_around[i]);
      int other = next.y * width + next.x;

      if (cst_size_contains (sorting->size, next) && sorting->indices[other] == CST_NO_COLOUR) {
        sorting->indices[other] = sorting->indices[queue[head]];
        queue[n_queued++] = other;
      }
    }
  }
}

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
  Sorting sorting = { { small->width, small->height }, n_pixels, patchwork->pixels, depths };
  CstPalette palette;
  double cell;

  patchwork->size = sorting.size;
  cst_palette_find (&palette, pixels, sorting.size);
  cst_palette_sort (&palette, NEAR_WITHIN, pixels, n_pixels, sorting.indices);
  drop_fringes (&palette, &sorting);

  cst_palette_sort (&palette, RIM_WITHIN, pixels, n_pixels, sorting.indices);
  cell = estimate_cell (&sorting);
  measure_depths (&sorting);
  drop_thin_colours (&palette, &sorting, cell);

  cst_palette_sort (&palette, RIM_WITHIN, pixels, n_pixels, sorting.indices);
  measure_depths (&sorting);
  grow_patches (&sorting, cell * DEPTH_OF_LAND);

  number_dyes (patchwork, &palette, n_pixels);
  measure_dyes (patchwork);
  return patchwork;
}
