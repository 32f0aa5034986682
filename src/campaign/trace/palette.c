/* Flat pixels are counted in small bins of colour. From the fullest bin down, each either joins a
 * colour that has been found already or founds a new one. */
#include "campaign/trace/palette.h"

#define RGB 3
#define OPAQUE_FROM 128
#define BIN_BITS 6
#define CLEAR_BIN (1 << RGB * BIN_BITS)
#define N_BINS (CLEAR_BIN + 1)

/* Distances in RGB. */
#define FLAT_WITHIN 10
#define SAME_WITHIN 13

typedef struct {
  guint32 count;
  guint32 sums[CST_BITMAP_CHANNELS];
} Tally;

int
cst_colour_difference (CstColour a, CstColour b)
{
  int sum = 0;

  for (int channel = 0; channel < CST_BITMAP_CHANNELS; channel++) {
    int apart = cst_colour_channel (a, channel) - cst_colour_channel (b, channel);

    sum += apart * apart;
  }
  return sum;
}

gboolean
cst_colour_is_within (CstColour a, CstColour b, int distance)
{
  return cst_colour_difference (a, b) <= distance * distance;
}

static void
add_colour (Tally *tally, CstColour colour, guint32 count)
{
  tally->count += count;
  for (int channel = 0; channel < CST_BITMAP_CHANNELS; channel++)
    tally->sums[channel] += cst_colour_channel (colour, channel) * count;
}

static CstColour
mean_of (const Tally *tally)
{
  CstColour mean = 0;

  for (int channel = 0; channel < CST_BITMAP_CHANNELS; channel++)
    mean = mean << 8 | (tally->sums[channel] + tally->count / 2) / MAX (tally->count, 1);
  return mean;
}

static CstColour
read_pixel (const CstBitmap *bitmap, int x, int y)
{
  const guint8 *rgba = bitmap->pixels + cst_bitmap_offset (bitmap, x, y);

  return rgba[RGB] < OPAQUE_FROM
           ? 0
           : (guint32) rgba[0] << 24 | rgba[1] << 16 | rgba[2] << 8 | G_MAXUINT8;
}

static CstColour
read_softly (const CstBitmap *bitmap, int x, int y)
{
  Tally around = { 0 };

  for (int row = MAX (y - 1, 0); row <= MIN (y + 1, bitmap->height - 1); row++) {
    for (int column = MAX (x - 1, 0); column <= MIN (x + 1, bitmap->width - 1); column++) {
      CstColour colour = read_pixel (bitmap, column, row);

      add_colour (&around, colour, colour != 0);
    }
  }
  return mean_of (&around);
}

CstColour *
cst_palette_read_pixels (const CstBitmap *bitmap, gboolean soften)
{
  CstColour *pixels = g_new (CstColour, (gsize) bitmap->width * bitmap->height);

  for (int y = 0; y < bitmap->height; y++) {
    for (int x = 0; x < bitmap->width; x++) {
      CstColour colour = read_pixel (bitmap, x, y);

      pixels[y * bitmap->width + x] = soften && colour ? read_softly (bitmap, x, y) : colour;
    }
  }
  return pixels;
}

static guint
bin_of (CstColour colour)
{
  guint bin = 0;

  for (int channel = 0; channel < RGB; channel++)
    bin = bin << BIN_BITS | cst_colour_channel (colour, channel) >> (8 - BIN_BITS);
  return colour ? bin : CLEAR_BIN;
}

/* The last pixel has no neighbour to differ from, so every picture has a flat one. */
static gboolean
is_flat (const CstColour *pixels, CstSize size, CstPoint at)
{
  const CstColour *own = &pixels[at.y * size.width + at.x];

  return (at.x + 1 == size.width || cst_colour_is_within (*own, own[1], FLAT_WITHIN)) &&
         (at.y + 1 == size.height || cst_colour_is_within (*own, own[size.width], FLAT_WITHIN));
}

static int
fullest_first (gconstpointer a, gconstpointer b)
{
  return (int) ((const Tally *) b)->count - (int) ((const Tally *) a)->count;
}

/* A new array of the bins' Tallies, without the empty ones. */
static GArray *
count_flat_pixels (const CstColour *pixels, CstSize size)
{
  g_autofree Tally *bins = g_new0 (Tally, N_BINS);
  GArray *filled = g_array_new (FALSE, FALSE, sizeof (Tally));

  for (CstPoint at = { 0 }; at.y < size.height; at.y++) {
    for (at.x = 0; at.x < size.width; at.x++) {
      CstColour colour = pixels[at.y * size.width + at.x];

      if (is_flat (pixels, size, at))
        add_colour (&bins[bin_of (colour)], colour, 1);
    }
  }

  for (guint bin = 0; bin < N_BINS; bin++)
    if (bins[bin].count > 0)
      g_array_append_val (filled, bins[bin]);
  g_array_sort (filled, fullest_first);
  return filled;
}

static guint8
find_nearest (const CstPalette *palette, CstColour colour, int distance)
{
  int least = distance * distance + 1;
  guint8 nearest = CST_NO_COLOUR;

  for (guint index = 0; index < palette->length; index++) {
    int difference = cst_colour_difference (colour, palette->colours[index]);

    if (difference < least) {
      least = difference;
      nearest = index;
    }
  }
  return nearest;
}

void
cst_palette_find (CstPalette *palette, const CstColour *pixels, CstSize size)
{
  g_autoptr (GArray) bins = count_flat_pixels (pixels, size);
  Tally members[CST_NO_COLOUR] = { 0 };

  palette->length = 0;
  for (guint i = 0; i < bins->len; i++) {
    const Tally *bin = &g_array_index (bins, Tally, i);
    guint8 index = find_nearest (palette, mean_of (bin), SAME_WITHIN);

    if (index == CST_NO_COLOUR && palette->length < G_N_ELEMENTS (palette->colours))
      index = palette->length++;
    if (index != CST_NO_COLOUR) {
      add_colour (&members[index], mean_of (bin), bin->count);
      palette->colours[index] = mean_of (&members[index]);
    }
  }
}

void
cst_palette_sort (const CstPalette *palette, int distance, const CstColour *pixels, gsize n_pixels,
                  guint8 *indices)
{
  g_autofree gboolean *known = g_new0 (gboolean, N_BINS);
  g_autofree guint8 *by_bin = g_new0 (guint8, N_BINS);

  for (gsize pixel = 0; pixel < n_pixels; pixel++) {
    guint bin = bin_of (pixels[pixel]);

    if (!known[bin])
      by_bin[bin] = find_nearest (palette, pixels[pixel], distance);
    known[bin] = TRUE;
    indices[pixel] = by_bin[bin];
  }
}
