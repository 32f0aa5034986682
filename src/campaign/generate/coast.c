/* Turns a black-and-white picture into a coast. The map stands on its corner, so the picture is
 * turned by an eighth and then scaled until its land just fits. */
#include "campaign/generate/coast.h"

#include <glib/gi18n-lib.h>

#include "campaign/paint/pictures.h"
#include "format/error.h"

#define MARGIN 2  /* cells of sea all round */
#define SAMPLES 3 /* across each cell */
#define HALF_BRIGHT 128

typedef enum {
  TONE_CLEAR,
  TONE_LIGHT,
  TONE_DARK,
  N_TONES,
} Tone;

typedef struct {
  const guint8 *pixels;
  CstSize size;
  gsize stride;
  Tone sea;
} Picture;

static Tone
tone_at (const Picture *picture, int x, int y)
{
  const guint8 *rgba = picture->pixels + y * picture->stride + x * 4;

  if (rgba[3] < HALF_BRIGHT)
    return TONE_CLEAR;

  return rgba[0] + rgba[1] + rgba[2] < 3 * HALF_BRIGHT ? TONE_DARK : TONE_LIGHT;
}

static Tone
find_sea (const Picture *picture)
{
  guint votes[N_TONES] = { 0 };
  Tone sea = TONE_CLEAR;

  for (int x = 0; x < picture->size.width; x++) {
    votes[tone_at (picture, x, 0)]++;
    votes[tone_at (picture, x, picture->size.height - 1)]++;
  }
  for (int y = 0; y < picture->size.height; y++) {
    votes[tone_at (picture, 0, y)]++;
    votes[tone_at (picture, picture->size.width - 1, y)]++;
  }

  for (Tone tone = 0; tone < N_TONES; tone++)
    if (votes[tone] > votes[sea])
      sea = tone;
  return sea;
}

static gboolean
is_land (const Picture *picture, CstPoint at)
{
  Tone tone = cst_size_contains (picture->size, at) ? tone_at (picture, at.x, at.y) : TONE_CLEAR;

  return tone != TONE_CLEAR && tone != picture->sea;
}

/* Along the map's own axes, in half diagonals of a pixel. Empty when there is no land. */
static CstRect
measure_land (const Picture *picture)
{
  CstPoint low = { G_MAXINT, G_MAXINT }, high = { G_MININT, G_MININT };

  for (int y = 0; y < picture->size.height; y++) {
    for (int x = 0; x < picture->size.width; x++) {
      if (is_land (picture, (CstPoint){ x, y })) {
        low = (CstPoint){ MIN (low.x, y + x), MIN (low.y, y - x - 1) };
        high = (CstPoint){ MAX (high.x, y + x + 1), MAX (high.y, y - x) };
      }
    }
  }
  return low.x > high.x ? (CstRect){ 0 } : cst_rect_between (low, high);
}

static gboolean
is_mostly_land (const Picture *picture, CstRect land, CstPoint cell)
{
  const gint64 across = (CST_MAP_SIDE - 2 * MARGIN) * SAMPLES * 2;
  gint64 span = MAX (land.width, land.height);
  int votes = 0;

  for (int sample = 0; sample < SAMPLES * SAMPLES; sample++) {
    /* Everything here is multiplied by `across`, and measured from the middle of the land. */
    gint64 x = (2 * (cell.x * SAMPLES + sample % SAMPLES) + 1 - CST_MAP_SIDE * SAMPLES) * span +
               (2 * land.x + land.width) * across / 2;
    gint64 y = (2 * (cell.y * SAMPLES + sample / SAMPLES) + 1 - CST_MAP_SIDE * SAMPLES) * span +
               (2 * land.y + land.height) * across / 2;

    votes += x >= ABS (y) &&
             is_land (picture, (CstPoint){ (x - y) / (2 * across), (x + y) / (2 * across) });
  }
  return 2 * votes > SAMPLES * SAMPLES;
}

gboolean
cst_map_trace_coast (CstRecord *record, const guint8 *pixels, int width, int height, gsize stride,
                     GError **error)
{
  Picture picture = { pixels, { width, height }, stride };
  CstMap *map = &record->map;
  CstMask coast;
  CstRect land;

  g_return_val_if_fail (width > 0 && height > 0, FALSE);

  picture.sea = find_sea (&picture);
  land = measure_land (&picture);
  cst_mask_init (&coast, CST_MAP_GRID);
  for (int cell = 0; cell < CST_MAP_CELLS; cell++)
    coast.cells[cell] = is_mostly_land (&picture, land, cst_map_point (cell));
  if (land.width == 0 || cst_mask_count (&coast) == 0)
    return cst_fail (error, CST_ERROR_REFUSED,
                     _ ("The picture shows no land. Fill the land in black on white, or in white "
                        "on black."));

  cst_map_clear (map);
  for (int cell = 0; cell < CST_MAP_CELLS; cell++)
    if (coast.cells[cell])
      cst_map_set_cell (map, cst_map_point (cell), CST_THING_GRASS, 1);
  cst_map_mend (map, CST_WHOLE_MAP);
  return TRUE;
}
