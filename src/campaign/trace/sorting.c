/* A colour counts when it is thick somewhere, measured against the size that a cell will have. */
#include "campaign/trace/sorting.h"

#include <math.h>

#define USUAL_LAND 2500 /* cells */

/* Distances in RGB. */
#define TRUE_WITHIN 14
#define SHADE_WITHIN 40
#define RIM_WITHIN 72 /* the rim of a patch has run into its neighbour's colour */
#define DARK_WITHIN 80

/* JPEG leaves a band of a slightly wrong shade inside a patch, up to this many pixels wide. */
#define WIDEST_FRINGE 6

/* How far from the edge of its patch a pixel lies, in cells. */
#define DEPTH_OF_CORE 0.4
#define DEPTH_OF_BULK 1.2

/* In cells. A core with a longer outline, and no bulk, is of lines or letters. */
#define LEAST_CORE 0.6
#define LONGEST_OUTLINE 80

/* One pass over the picture, forwards or backwards, from the neighbours that are behind it. */
static void
sweep_depths (const CstSorting *sorting, int way)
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
sort (const CstSorting *sorting, const CstPalette *palette, int distance)
{
  cst_palette_sort (palette, distance, sorting->pixels, sorting->n_pixels, sorting->indices);
  memset (sorting->depths, G_MAXUINT8, sorting->n_pixels);
  sweep_depths (sorting, 1);
  sweep_depths (sorting, -1);
}

/* A fringe lies against a commoner shade of itself for all its length. */
static void
drop_fringes (const CstSorting *sorting, CstPalette *palette)
{
  guint areas[CST_NO_COLOUR + 1] = { 0 }, contacts[CST_NO_COLOUR + 1] = { 0 };
  gboolean deep[CST_NO_COLOUR + 1] = { 0 };
  const gsize steps[] = { 1, sorting->size.width };
  guint n_kept = 0;

  for (gsize pixel = 0; pixel < sorting->n_pixels; pixel++) {
    guint8 own = sorting->indices[pixel];

    areas[own]++;
    deep[own] |= sorting->depths[pixel] > WIDEST_FRINGE;
    for (guint i = 0; i < G_N_ELEMENTS (steps) && pixel + steps[i] < sorting->n_pixels; i++) {
      guint8 other = sorting->indices[pixel + steps[i]];

      if (own != other && MAX (own, other) != CST_NO_COLOUR &&
          cst_colour_is_within (palette->colours[own], palette->colours[other], SHADE_WITHIN))
        contacts[MAX (own, other)]++;
    }
  }

  for (guint index = 0; index < palette->length; index++)
    if (deep[index] || areas[index] >= contacts[index] * WIDEST_FRINGE)
      palette->colours[n_kept++] = palette->colours[index];
  palette->length = n_kept;
}

/* Takes all but the commonest colour for land. */
static double
estimate_cell (const CstSorting *sorting)
{
  guint land = 0;

  for (gsize pixel = 0; pixel < sorting->n_pixels; pixel++)
    land += sorting->indices[pixel] != 0;
  return sqrt ((double) land / USUAL_LAND);
}

/* Counts the pixels that are true to their colour in the core that holds @first, and wipes the
 * core's depths so that it is met only once. */
static guint
measure_core (const CstSorting *sorting, CstColour colour, int first, int depth, int *queue)
{
  int width = sorting->size.width;
  guint n_queued = 0, n_true = 0;

  queue[n_queued++] = first;
  sorting->depths[first] = 0;
  for (guint head = 0; head < n_queued; head++) {
    CstPoint at = { queue[head] % width, queue[head] / width };

    n_true += cst_colour_is_within (sorting->pixels[queue[head]], colour, TRUE_WITHIN);
    for (guint side = 0; side < G_N_ELEMENTS (cst_sides); side++) {
      CstPoint next = cst_point_add (at, cst_sides[side]);
      int other = next.y * width + next.x;

      if (cst_size_contains (sorting->size, next) && sorting->depths[other] >= depth) {
        sorting->depths[other] = 0;
        queue[n_queued++] = other;
      }
    }
  }
  return n_true;
}

/* Lines and letters are mostly dark, so a dark county must have bulk. */
static void
drop_thin_colours (const CstSorting *sorting, CstPalette *palette, double cell)
{
  const CstColour black = G_MAXUINT8;
  g_autofree int *queue = g_new (int, sorting->n_pixels);
  int depth = MAX ((int) ceil (cell * DEPTH_OF_CORE), 2);
  struct {
    guint core, outline;
    gboolean has_bulk;
  } found[CST_NO_COLOUR + 1] = { 0 };
  guint n_kept = 1;

  for (gsize pixel = 0; pixel < sorting->n_pixels; pixel++) {
    found[sorting->indices[pixel]].outline += sorting->depths[pixel] == depth;
    found[sorting->indices[pixel]].has_bulk |= sorting->depths[pixel] > cell * DEPTH_OF_BULK;
  }
  for (int pixel = 0; pixel < (int) sorting->n_pixels; pixel++) {
    guint8 index = sorting->indices[pixel];

    if (index > 0 && index != CST_NO_COLOUR && sorting->depths[pixel] >= depth) {
      guint core = measure_core (sorting, palette->colours[index], pixel, depth, queue);

      found[index].core = MAX (found[index].core, core);
    }
  }

  for (guint index = 1; index < palette->length; index++)
    if (found[index].core > LEAST_CORE * cell * cell &&
        (found[index].has_bulk ||
         (found[index].outline < LONGEST_OUTLINE * cell &&
          !cst_colour_is_within (palette->colours[index], black, DARK_WITHIN))))
      palette->colours[n_kept++] = palette->colours[index];
  palette->length = n_kept;
}

double
cst_sorting_weed (const CstSorting *sorting, CstPalette *palette)
{
  double cell;

  sort (sorting, palette, SHADE_WITHIN);
  drop_fringes (sorting, palette);

  sort (sorting, palette, RIM_WITHIN);
  cell = estimate_cell (sorting);
  drop_thin_colours (sorting, palette, cell);
  return cell;
}

void
cst_sorting_grow (const CstSorting *sorting, const CstPalette *palette, double depth)
{
  g_autofree int *queue = g_new (int, sorting->n_pixels);
  int width = sorting->size.width;
  gsize n_queued = 0;

  sort (sorting, palette, RIM_WITHIN);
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
