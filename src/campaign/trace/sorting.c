/* A colour counts when it is thick somewhere, measured against the size that a cell will have. */
#include "campaign/trace/sorting.h"

#include <math.h>

#define USUAL_LAND 2500 /* cells */

/* Distances in RGB. */
#define TRUE_WITHIN 14
#define BLOCK_WITHIN 22
#define SHADE_WITHIN 40
#define RIM_WITHIN 72 /* the rim of a patch has run into its neighbour's colour */
#define DARK_WITHIN 80

/* JPEG leaves a band of a slightly wrong shade inside a patch, up to this many pixels wide. */
#define WIDEST_FRINGE 6

/* A coarse one also leaves whole blocks of pixels in a shade that is all but right. */
#define BLOCK_SIDE 16

/* Where two patches meet, it leaves a blend of both, which lies up to this many pixels deep. */
#define DEEPEST_BLEND 3

/* How far from the edge of its patch a pixel lies, in cells. */
#define DEPTH_OF_LAND 0.3 /* a strip less than twice as wide is taken for a line */
#define DEPTH_OF_CORE 0.4
#define DEPTH_OF_BULK 1.2

/* In cells. A core with a longer outline, and no bulk, is of lines or letters. */
#define LEAST_CORE 0.6
#define LONGEST_OUTLINE 80
#define LARGEST_SPECK 0.3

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
drop_fringes (const CstSorting *sorting, CstPalette *palette, int within, guint widest)
{
  guint areas[CST_NO_COLOUR + 1] = { 0 }, contacts[CST_NO_COLOUR + 1] = { 0 };
  gboolean deep[CST_NO_COLOUR + 1] = { 0 };
  const gsize steps[] = { 1, sorting->size.width };
  guint n_kept = 0;

  for (gsize pixel = 0; pixel < sorting->n_pixels; pixel++) {
    guint8 own = sorting->indices[pixel];

    areas[own]++;
    deep[own] |= sorting->depths[pixel] > widest;
    for (guint i = 0; i < G_N_ELEMENTS (steps) && pixel + steps[i] < sorting->n_pixels; i++) {
      guint8 other = sorting->indices[pixel + steps[i]];

      if (own != other && MAX (own, other) != CST_NO_COLOUR &&
          cst_colour_is_within (palette->colours[own], palette->colours[other], within))
        contacts[MAX (own, other)]++;
    }
  }

  for (guint index = 0; index < palette->length; index++)
    if (deep[index] || areas[index] >= contacts[index] * widest)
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

/* Fills @queue with the patch that holds @first, as far as it is @depth deep, and wipes its depths
 * so that it is met only once. Returns its area. */
static guint
gather_patch (const CstSorting *sorting, int first, int depth, int *queue)
{
  int width = sorting->size.width;
  guint n_queued = 0;

  queue[n_queued++] = first;
  sorting->depths[first] = 0;
  for (guint head = 0; head < n_queued; head++) {
    CstPoint at = { queue[head] % width, queue[head] / width };

    for (guint side = 0; side < G_N_ELEMENTS (cst_sides); side++) {
      CstPoint next = cst_point_add (at, cst_sides[side]);
      int other = next.y * width + next.x;

      if (cst_size_contains (sorting->size, next) && sorting->depths[other] >= depth &&
          sorting->indices[other] == sorting->indices[first]) {
        sorting->depths[other] = 0;
        queue[n_queued++] = other;
      }
    }
  }
  return n_queued;
}

/* Counts the pixels that are true to their colour in the core that holds @first. */
static guint
measure_core (const CstSorting *sorting, CstColour colour, int first, int depth, int *queue)
{
  guint area = gather_patch (sorting, first, depth, queue), n_true = 0;

  for (guint i = 0; i < area; i++)
    n_true += cst_colour_is_within (sorting->pixels[queue[i]], colour, TRUE_WITHIN);
  return n_true;
}

/* Whether @colour lies on the way between two of the first @count of the palette. */
static gboolean
is_blend (const CstPalette *palette, guint count, CstColour colour)
{
  for (guint first = 0; first < count; first++) {
    for (guint second = 0; second < first; second++) {
      CstColour a = palette->colours[first], b = palette->colours[second];

      if (sqrt (cst_colour_difference (a, colour)) + sqrt (cst_colour_difference (colour, b)) <
          sqrt (cst_colour_difference (a, b)) + TRUE_WITHIN)
        return TRUE;
    }
  }
  return FALSE;
}

typedef struct {
  guint core, outline;
  guint8 deepest;
} Build;

/* Lines and letters are mostly dark, so a dark county must have bulk. */
static gboolean
is_of_lines (const Build *build, CstColour colour, double cell)
{
  const CstColour black = G_MAXUINT8;

  return build->outline >= LONGEST_OUTLINE * cell ||
         cst_colour_is_within (colour, black, DARK_WITHIN);
}

static void
drop_thin_colours (const CstSorting *sorting, CstPalette *palette, double cell)
{
  g_autofree int *queue = g_new (int, sorting->n_pixels);
  int depth = MAX ((int) ceil (cell * DEPTH_OF_CORE), 2);
  Build found[CST_NO_COLOUR + 1] = { 0 };
  guint n_kept = 1;

  for (gsize pixel = 0; pixel < sorting->n_pixels; pixel++) {
    Build *build = &found[sorting->indices[pixel]];

    build->outline += sorting->depths[pixel] == depth;
    build->deepest = MAX (build->deepest, sorting->depths[pixel]);
  }
  for (int pixel = 0; pixel < (int) sorting->n_pixels; pixel++) {
    guint8 index = sorting->indices[pixel];

    if (index > 0 && index != CST_NO_COLOUR && sorting->depths[pixel] >= depth) {
      guint core = measure_core (sorting, palette->colours[index], pixel, depth, queue);

      found[index].core = MAX (found[index].core, core);
    }
  }

  for (guint index = 1; index < palette->length; index++) {
    const Build *build = &found[index];
    CstColour colour = palette->colours[index];

    if (build->core > LEAST_CORE * cell * cell &&
        (build->deepest > cell * DEPTH_OF_BULK ||
         (!is_of_lines (build, colour, cell) &&
          (build->deepest > DEEPEST_BLEND || !is_blend (palette, n_kept, colour)))))
      palette->colours[n_kept++] = colour;
  }
  palette->length = n_kept;
}

double
cst_sorting_weed (const CstSorting *sorting, CstPalette *palette)
{
  double cell;

  sort (sorting, palette, SHADE_WITHIN);
  drop_fringes (sorting, palette, SHADE_WITHIN, WIDEST_FRINGE);
  sort (sorting, palette, SHADE_WITHIN);
  drop_fringes (sorting, palette, BLOCK_WITHIN, BLOCK_SIDE);

  sort (sorting, palette, RIM_WITHIN);
  cell = estimate_cell (sorting);
  drop_thin_colours (sorting, palette, cell);
  return cell;
}

/* Blurred lettering can pass for a county's colour, and far out at sea would spoil the fit. */
static void
drop_specks (const CstSorting *sorting, double cell, int *queue)
{
  for (int pixel = 0; pixel < (int) sorting->n_pixels; pixel++) {
    guint area = sorting->depths[pixel] > 0 && sorting->indices[pixel] != CST_NO_COLOUR
                   ? gather_patch (sorting, pixel, 1, queue)
                   : 0;

    for (guint i = 0; area < LARGEST_SPECK * cell * cell && i < area; i++)
      sorting->indices[queue[i]] = CST_NO_COLOUR;
  }
}

void
cst_sorting_grow (const CstSorting *sorting, const CstPalette *palette, double cell)
{
  g_autofree int *queue = g_new (int, sorting->n_pixels);
  int width = sorting->size.width;
  gsize n_queued = 0;

  sort (sorting, palette, RIM_WITHIN);
  for (gsize pixel = 0; pixel < sorting->n_pixels; pixel++)
    if (sorting->depths[pixel] < cell * DEPTH_OF_LAND)
      sorting->indices[pixel] = CST_NO_COLOUR;
  drop_specks (sorting, cell, queue);

  for (gsize pixel = 0; pixel < sorting->n_pixels; pixel++)
    if (sorting->indices[pixel] != CST_NO_COLOUR)
      queue[n_queued++] = (int) pixel;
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
