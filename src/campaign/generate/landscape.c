#include "campaign/generate/landscape.h"

#define EASE_ONE 256

static const CstTurn likeness_turns[CST_N_LIKENESSES] = {
  [CST_LIKENESS_NONE] = CST_TURN_NONE,
  [CST_LIKENESS_MIRROR] = CST_TURN_TRANSPOSE,
  [CST_LIKENESS_ROTATE] = CST_TURN_HALF,
};

void
cst_landscape_init (CstLandscape *landscape, CstMap *map, const CstMapOptions *options)
{
  *landscape = (CstLandscape){ map, *options, likeness_turns[options->symmetry], options->seed };
  landscape->options.players = cst_map_options_count_players (options);
  for (int cell = 0; cell < CST_MAP_CELLS; cell++)
    landscape->images[cell] =
      cst_map_index (cst_turn_point (landscape->turn, CST_MAP_SIDE, cst_map_point (cell)));
}

/* SplitMix64. */
guint32
cst_landscape_roll (CstLandscape *landscape)
{
  guint64 mixed = landscape->dice += G_GUINT64_CONSTANT (0x9E3779B97F4A7C15);

  mixed = (mixed ^ mixed >> 30) * G_GUINT64_CONSTANT (0xBF58476D1CE4E5B9);
  mixed = (mixed ^ mixed >> 27) * G_GUINT64_CONSTANT (0x94D049BB133111EB);
  return (mixed ^ mixed >> 31) >> 32;
}

int
cst_landscape_between (CstLandscape *landscape, int low, int high)
{
  return low + (int) (cst_landscape_roll (landscape) % (guint32) (high - low + 1));
}

static int
knot (int x, int y, guint32 salt)
{
  return (int) (cst_point_hash ((CstPoint){ x, y }, salt) % (2 * CST_NOISE_RANGE)) -
         CST_NOISE_RANGE;
}

/* How far along an S-curve a cell is, in a span of 2 ^ @scale cells. */
static int
ease (int offset, int scale)
{
  int t = (offset & ((1 << scale) - 1)) * EASE_ONE >> scale;

  return t * t * (3 * EASE_ONE - 2 * t) / (EASE_ONE * EASE_ONE);
}

/* One row of knots, with the cells between them filled in. */
static void
string_knots (int *line, int side, int row, guint32 salt, int scale)
{
  int shift = 3 * scale;
  int west = knot (shift >> scale, row, salt), east = knot ((shift >> scale) + 1, row, salt);

  for (int x = shift; x < side + shift; x++) {
    line[x - shift] = west + (east - west) * ease (x, scale) / EASE_ONE;
    if ((x + 1) >> scale != x >> scale) {
      west = east;
      east = knot ((x >> scale) + 2, row, salt);
    }
  }
}

/* Each octave is shifted, so that their knots do not line up. The finer ones fade. */
static void
add_octave (int *plane, int side, guint32 salt, int scale)
{
  int north[CST_NOISE_MAX_SIDE], south[CST_NOISE_MAX_SIDE];
  int shift = 5 * scale;

  string_knots (south, side, shift >> scale, salt, scale);
  for (int y = shift; y < side + shift; y++, plane += side) {
    int weight = ease (y, scale);

    if (y == shift || y >> scale != (y - 1) >> scale) {
      memcpy (north, south, side * sizeof *north);
      string_knots (south, side, (y >> scale) + 1, salt, scale);
    }
    for (int x = 0; x < side; x++)
      plane[x] = plane[x] * 5 / 8 + north[x] + (south[x] - north[x]) * weight / EASE_ONE;
  }
}

void
cst_noise_fill (int *plane, int side, guint32 salt, int scale)
{
  memset (plane, 0, sizeof *plane * side * side);
  for (int octave = 0; octave <= scale; octave++)
    add_octave (plane, side, salt + octave, octave);
}

void
cst_landscape_noise (CstLandscape *landscape, int scale, int plane[CST_MAP_CELLS])
{
  cst_noise_fill (plane, CST_MAP_SIDE, cst_landscape_roll (landscape), scale);

  /* A sum of two swings about 1.4 times as far as either. */
  for (int cell = 0; cell < CST_MAP_CELLS && landscape->turn != CST_TURN_NONE; cell++) {
    int image = cst_landscape_image (landscape, cell);

    if (image <= cell)
      plane[cell] = plane[image] = (plane[cell] + plane[image]) * 7 / 10;
  }
}

/* One pass of a radix sort. */
static void
sort_by_byte (const int *scores, int shift, const guint16 *from, guint16 *to)
{
  guint16 places[G_MAXUINT8 + 2] = { 0 };

  for (int cell = 0; cell < CST_MAP_CELLS; cell++)
    places[((G_MAXINT16 - scores[cell]) >> shift & G_MAXUINT8) + 1]++;
  for (int byte = 1; byte <= G_MAXUINT8; byte++)
    places[byte] += places[byte - 1];
  for (int i = 0; i < CST_MAP_CELLS; i++)
    to[places[(G_MAXINT16 - scores[from[i]]) >> shift & G_MAXUINT8]++] = from[i];
}

void
cst_landscape_rank (const int scores[CST_MAP_CELLS], guint16 order[CST_MAP_CELLS])
{
  guint16 by_low_byte[CST_MAP_CELLS];

  for (int cell = 0; cell < CST_MAP_CELLS; cell++)
    order[cell] = cell;
  sort_by_byte (scores, 0, order, by_low_byte);
  sort_by_byte (scores, 8, by_low_byte, order);
}
