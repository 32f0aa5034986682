#include "format/sprite.h"

#include <glib/gi18n-lib.h>

#include "format/error.h"

#define PALETTE_FULL 63

typedef struct {
  const guint8 *next;
  gsize left;
} Reader;

/* NULL when the frame has too few bytes. */
static const guint8 *
take (Reader *reader, gsize size)
{
  const guint8 *bytes = reader->next;

  if (size > reader->left)
    return NULL;

  reader->next += size;
  reader->left -= size;
  return bytes;
}

static gboolean
read_raw (Reader *reader, guint8 *pixels, gsize size)
{
  const guint8 *bytes = take (reader, size);

  if (bytes)
    memcpy (pixels, bytes, size);
  return bytes != NULL;
}

/* A count and that many pixels, or a zero and a count of pixels to skip. */
static gboolean
read_runs (Reader *reader, guint8 *pixels, int width, int n_rows)
{
  for (int y = 0; y < n_rows; y++, pixels += width) {
    for (int x = 0; x < width;) {
      const guint8 *code = take (reader, 1);
      const guint8 *count = code && *code == 0 ? take (reader, 1) : code;

      if (!count || *count == 0 || *count > width - x)
        return FALSE;
      if (*code != 0 && !read_raw (reader, pixels + x, *count))
        return FALSE;
      x += *count;
    }
  }
  return TRUE;
}

/* Each record of an overhang is an upside-down V, one pixel above the one before. */
static gboolean
read_diamond (Reader *reader, CstSprite *sprite, CstPl8Shape shape)
{
  int width = sprite->width, height = sprite->height - sprite->overhang;
  int first = shape == CST_PL8_DIAMOND_RIGHT ? height - 2 : 0;
  int length = shape == CST_PL8_DIAMOND_OVERHANG ? width : height;
  guint8 *top = sprite->pixels + sprite->overhang * width;

  if (height % 2 != 0 || width != 2 * height - 2)
    return FALSE;

  for (int y = 0; y < height; y++) {
    int inset = cst_diamond_inset (height, y);

    if (!read_raw (reader, top + y * width + inset, width - 2 * inset))
      return FALSE;
  }
  for (int i = 0; i < sprite->overhang; i++) {
    const guint8 *record = take (reader, length);

    if (!record)
      return FALSE;
    for (int x = first; x < first + length; x++)
      top[(ABS (height / 2 - 1 - x / 2) - (i + 1)) * width + x] = record[x - first];
  }
  return TRUE;
}

static gsize
area_of (const CstPl8Frame *frame)
{
  return (gsize) frame->width * frame->height;
}

/* One of the game's fonts says that it is coded, though every frame has the size of a raw one. */
static gboolean
has_runs (GBytes *file)
{
  CstPl8Frame frame;

  if (!cst_pl8_is_run_length_coded (file))
    return FALSE;

  for (guint i = 0; cst_pl8_get_frame (file, i, &frame); i++)
    if (frame.span != area_of (&frame))
      return TRUE;
  return FALSE;
}

/* The table gives rows to some frames that have none. */
static int
count_overhang (const CstPl8Frame *frame)
{
  if (frame->shape == CST_PL8_DIAMOND ||
      (frame->shape == CST_PL8_RECTANGLE && frame->span <= area_of (frame)))
    return 0;

  return frame->overhang_rows;
}

static gboolean
read_pixels (Reader *reader, CstSprite *sprite, guint8 shape, gboolean coded)
{
  int width = sprite->width, height = sprite->height - sprite->overhang;

  if (coded)
    return read_runs (reader, sprite->pixels, width, height);
  if (shape == CST_PL8_RECTANGLE)
    return read_raw (reader, sprite->pixels + sprite->overhang * width, (gsize) width * height) &&
           read_runs (reader, sprite->pixels, width, sprite->overhang);

  return shape <= CST_PL8_DIAMOND_RIGHT && read_diamond (reader, sprite, shape);
}

CstSprite *
cst_sprite_decode (GBytes *file, guint index, GError **error)
{
  g_autofree CstSprite *sprite = NULL;
  gboolean coded = has_runs (file);
  CstPl8Frame frame;
  CstSprite head;
  Reader reader;

  if (!cst_pl8_get_frame (file, index, &frame)) {
    cst_fail (error, CST_ERROR_FORMAT, _ ("There is no frame %u"), index);
    return NULL;
  }
  if (area_of (&frame) == 0)
    return g_new0 (CstSprite, 1);

  head = (CstSprite){ frame.width, frame.height, coded ? 0 : count_overhang (&frame),
                      !coded && frame.shape != CST_PL8_RECTANGLE };
  head.height += head.overhang;
  reader = (Reader){ (const guint8 *) g_bytes_get_data (file, NULL) + frame.offset, frame.span };
  if (MAX (frame.width, frame.height) <= CST_SPRITE_MAX_SIDE) {
    sprite = g_malloc0 (sizeof head + (gsize) head.width * head.height);
    *sprite = head;
    if (read_pixels (&reader, sprite, frame.shape, coded))
      return g_steal_pointer (&sprite);
  }
  cst_fail (error, CST_ERROR_FORMAT, _ ("Frame %u is damaged"), index);
  return NULL;
}

gboolean
cst_palette_decode (GBytes *file, guint32 colours[CST_PALETTE_COLOURS], GError **error)
{
  gsize size;
  const guint8 *levels = g_bytes_get_data (file, &size);

  if (size != (gsize) 3 * CST_PALETTE_COLOURS)
    return cst_fail (error, CST_ERROR_FORMAT, _ ("A palette must have 768 bytes"));

  memset (colours, 0, CST_PALETTE_COLOURS * sizeof *colours);
  for (gsize i = 0; i < size; i++) {
    guint level = levels[i] & PALETTE_FULL;

    colours[i / 3] = colours[i / 3] << 8 | level << 2 | level >> 4;
  }
  return TRUE;
}
