#include "campaign/draft.h"

#include <stdlib.h>

#define EASE_ONE 256
#define NOISE_BIAS 256 /* keeps the coordinates of the surround positive */
#define CELL_BITS 12

/* SplitMix64. */
guint32
cst_draft_roll (CstDraft *draft)
{
  guint64 mixed = draft->dice += G_GUINT64_CONSTANT (0x9E3779B97F4A7C15);

  mixed = (mixed ^ mixed >> 30) * G_GUINT64_CONSTANT (0xBF58476D1CE4E5B9);
  mixed = (mixed ^ mixed >> 27) * G_GUINT64_CONSTANT (0x94D049BB133111EB);
  return (mixed ^ mixed >> 31) >> 32;
}

int
cst_draft_between (CstDraft *draft, int low, int high)
{
  return low + (int) (cst_draft_roll (draft) % (guint32) (high - low + 1));
}

int
cst_draft_image (const CstDraft *draft, int cell)
{
  return cst_map_index (cst_turn_point (draft->turn, CST_MAP_SIDE, cst_map_point (cell)));
}

static int
knot (int x, int y, guint32 salt)
{
  return (int) (cst_point_hash ((CstPoint){ x, y }, salt) % (2 * CST_NOISE_RANGE)) -
         CST_NOISE_RANGE;
}

/* From @a to @b along an S-curve, @offset cells into a span of 2 ^ @scale. */
static int
blend (int a, int b, int offset, int scale)
{
  int t = (offset & ((1 << scale) - 1)) * EASE_ONE >> scale;

  return a + (b - a) * (t * t * (3 * EASE_ONE - 2 * t) >> 16) / EASE_ONE;
}

int
cst_noise_at (CstPoint at, guint32 salt, int scale)
{
  int sum = 0;

  /* Each octave is shifted, so that their knots do not line up. */
  for (int octave = 0; octave <= scale; octave++) {
    int x = at.x + NOISE_BIAS + 3 * octave, y = at.y + NOISE_BIAS + 5 * octave;
    int column = x >> octave, row = y >> octave;
    int north = blend (knot (column, row, salt), knot (column + 1, row, salt), x, octave);
    int south = blend (knot (column, row + 1, salt), knot (column + 1, row + 1, salt), x, octave);

    sum = sum * 5 / 8 + blend (north, south, y, octave);
    salt++;
  }
  return sum;
}

void
cst_draft_noise (CstDraft *draft, int scale, int plane[CST_MAP_CELLS])
{
  guint32 salt = cst_draft_roll (draft);

  for (int cell = 0; cell < CST_MAP_CELLS; cell++) {
    int image = cst_draft_image (draft, cell);

    plane[cell] = cst_noise_at (cst_map_point (cell), salt, scale);

    /* A sum of two swings about 1.4 times as far as either. */
    if (draft->turn != CST_TURN_NONE && image <= cell)
      plane[cell] = plane[image] = (plane[cell] + plane[image]) * 7 / 10;
  }
}

static int
compare_keys (const void *a, const void *b)
{
  gint64 left = *(const gint64 *) a, right = *(const gint64 *) b;

  return (left > right) - (left < right);
}

void
cst_draft_rank (const int scores[CST_MAP_CELLS], guint16 order[CST_MAP_CELLS])
{
  gint64 keys[CST_MAP_CELLS];

  /* No two keys are equal, so every qsort() gives the same order. */
  for (int cell = 0; cell < CST_MAP_CELLS; cell++)
    keys[cell] = ((gint64) G_MAXINT - scores[cell]) << CELL_BITS | cell;
  qsort (keys, CST_MAP_CELLS, sizeof *keys, compare_keys);
  for (int rank = 0; rank < CST_MAP_CELLS; rank++)
    order[rank] = keys[rank] % CST_MAP_CELLS;
}
