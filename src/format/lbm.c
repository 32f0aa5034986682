#include "format/lbm.h"

#include <glib/gi18n-lib.h>

#include "format/error.h"

#define ID_SIZE 4
#define CHUNK_HEADER_SIZE 8
#define FORM_HEADER_SIZE (CHUNK_HEADER_SIZE + ID_SIZE)
#define RGB 3

/* The BMHD chunk. */
enum {
  HEADER_WIDTH = 0,
  HEADER_HEIGHT = 2,
  HEADER_PLANES = 8,
  HEADER_MASKING = 9,
  HEADER_PACKING = 10,
  HEADER_CLEAR_COLOUR = 12,
  HEADER_SIZE = 20,
};

enum {
  MASKING_PLANE = 1,
  MASKING_COLOUR = 2,
};

/* The CAMG chunk holds the Amiga's screen mode. */
#define MODE_SIZE 4
#define MODE_HALF_BRIGHT 0x80
#define MODE_HOLD_AND_MODIFY 0x800

#define PACKING_BYTE_RUN 1
#define RUN_SKIP 0x80
#define MOST_PACKING 64 /* two bytes stand for at most 128 */

#define INDEXED_PLANES 8
#define HALF_BRIGHT_COLOURS 32
#define MODIFY_PLANES 2
#define RGB_PLANES 24
#define RGBA_PLANES 32

typedef struct {
  const guint8 *data;
  gsize size;
} Span;

typedef struct {
  gboolean chunky;
  int width, height;
  int n_planes;
  int masking;
  guint clear_colour;
  guint32 mode;
  guint8 palette[1 << INDEXED_PLANES][RGB];

  Span body; /* what is left of it */
  gboolean packed;
  guint run; /* how much is left of one; some programs let it cross into the next row */
  gboolean repeats;
} Reader;

static guint32
read_big_endian (const guint8 *at, int size)
{
  guint32 value = 0;

  for (int i = 0; i < size; i++)
    value = value << 8 | at[i];
  return value;
}

static gboolean
has_id (const guint8 *at, const char *id)
{
  return memcmp (at, id, ID_SIZE) == 0;
}

gboolean
cst_lbm_matches (GBytes *bytes)
{
  const guint8 *form = g_bytes_get_region (bytes, FORM_HEADER_SIZE, 0, 1);

  return form && has_id (form, "FORM") &&
         (has_id (form + CHUNK_HEADER_SIZE, "ILBM") || has_id (form + CHUNK_HEADER_SIZE, "PBM "));
}

/* As much of the chunk as the file holds; its data is NULL when there is none. */
static Span
find_chunk (GBytes *bytes, const char *id)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (bytes, &size);

  for (gsize at = FORM_HEADER_SIZE; at + CHUNK_HEADER_SIZE <= size;) {
    gsize stated = read_big_endian (data + at + ID_SIZE, sizeof (guint32));
    Span chunk = { data + at + CHUNK_HEADER_SIZE, MIN (stated, size - at - CHUNK_HEADER_SIZE) };

    if (has_id (data + at, id))
      return chunk;
    at += CHUNK_HEADER_SIZE + chunk.size + chunk.size % 2;
  }
  return (Span){ 0 };
}

static gboolean
fail_short (GError **error)
{
  return cst_fail (error, CST_ERROR_FORMAT, _ ("This LBM picture is cut short"));
}

static gboolean
is_supported (const Reader *reader, GBytes *bytes)
{
  static const char *const other_colourings[] = { "DCOL", "PCHG", "SHAM", "CTBL" };

  for (guint i = 0; i < G_N_ELEMENTS (other_colourings); i++)
    if (find_chunk (bytes, other_colourings[i]).data)
      return FALSE;

  if (reader->n_planes > INDEXED_PLANES)
    return !reader->chunky && (reader->n_planes == RGB_PLANES || reader->n_planes == RGBA_PLANES);

  return reader->n_planes > (reader->mode & MODE_HOLD_AND_MODIFY ? MODIFY_PLANES : 0);
}

static gboolean
read_header (Reader *reader, GBytes *bytes, GError **error)
{
  Span header = find_chunk (bytes, "BMHD"), mode = find_chunk (bytes, "CAMG");

  reader->body = find_chunk (bytes, "BODY");
  if (header.size < HEADER_SIZE || !reader->body.data)
    return fail_short (error);

  reader->chunky = has_id (g_bytes_get_region (bytes, ID_SIZE, CHUNK_HEADER_SIZE, 1), "PBM ");
  reader->width = (int) read_big_endian (header.data + HEADER_WIDTH, sizeof (guint16));
  reader->height = (int) read_big_endian (header.data + HEADER_HEIGHT, sizeof (guint16));
  reader->n_planes = header.data[HEADER_PLANES];
  reader->masking = header.data[HEADER_MASKING];
  reader->packed = header.data[HEADER_PACKING] == PACKING_BYTE_RUN;
  reader->clear_colour = read_big_endian (header.data + HEADER_CLEAR_COLOUR, sizeof (guint16));
  reader->mode = mode.size >= MODE_SIZE ? read_big_endian (mode.data, MODE_SIZE) : 0;

  if (header.data[HEADER_PACKING] > PACKING_BYTE_RUN || !is_supported (reader, bytes))
    return cst_fail (error, CST_ERROR_FORMAT,
                     _ ("This kind of LBM picture cannot be read. Save it with 256 colours."));
  return cst_bitmap_check_size (reader->width, reader->height, error);
}

/* A picture without a palette is in shades of grey. */
static void
read_palette (Reader *reader, Span colours)
{
  int last = (1 << MIN (reader->n_planes, INDEXED_PLANES)) - 1;

  if (colours.data)
    memcpy (reader->palette, colours.data, MIN (colours.size, sizeof reader->palette));
  else
    for (int index = 0; index <= last; index++)
      memset (reader->palette[index], index * G_MAXUINT8 / last, RGB);

  if (reader->mode & MODE_HALF_BRIGHT && last < 2 * HALF_BRIGHT_COLOURS)
    for (int index = 0; index < HALF_BRIGHT_COLOURS; index++)
      for (int channel = 0; channel < RGB; channel++)
        reader->palette[HALF_BRIGHT_COLOURS + index][channel] = reader->palette[index][channel] / 2;
}

static guint8
take_byte (Span *span)
{
  span->size--;
  return *span->data++;
}

static gboolean
unpack (Reader *reader, guint8 *row, gsize size)
{
  for (gsize done = 0; done < size;) {
    if (reader->body.size == 0)
      return FALSE;

    if (!reader->packed) {
      row[done++] = take_byte (&reader->body);
    } else if (reader->run > 0) {
      reader->run--;
      row[done++] =
        reader->repeats && reader->run > 0 ? *reader->body.data : take_byte (&reader->body);
    } else {
      guint8 code = take_byte (&reader->body);

      reader->repeats = code > RUN_SKIP;
      reader->run = code == RUN_SKIP ? 0 : 1u + (reader->repeats ? (guint8) -code : code);
    }
  }
  return TRUE;
}

/* Rows are padded to whole words. */
static gsize
plane_size (const Reader *reader)
{
  return (gsize) (reader->chunky ? (reader->width + 1) / 2 : (reader->width + 15) / 16) * 2;
}

static gboolean
has_mask_plane (const Reader *reader)
{
  return !reader->chunky && reader->masking == MASKING_PLANE;
}

static guint32
read_bit (const Reader *reader, const guint8 *row, int plane, int x)
{
  return row[plane * plane_size (reader) + x / 8] >> (7 - x % 8) & 1;
}

/* The top two bits choose between the palette and changing the high bits of one channel of the
 * pixel before. */
static void
hold_and_modify (const Reader *reader, guint32 value, guint8 *held)
{
  static const int channels[] = { -1, 2, 0, 1 };
  int n_bits = MAX (reader->n_planes - MODIFY_PLANES, 1);
  guint32 most = (1u << n_bits) - 1;
  int channel = channels[(value >> n_bits) % G_N_ELEMENTS (channels)];

  if (channel < 0)
    memcpy (held, reader->palette[value & most], RGB);
  else
    held[channel] = (value & most) << (8 - n_bits) | (held[channel] & G_MAXUINT8 >> n_bits);
}

static void
colour_row (const Reader *reader, const guint8 *row, guint8 *pixel)
{
  guint8 colour[RGB];

  memcpy (colour, reader->palette[0], RGB);
  for (int x = 0; x < reader->width; x++, pixel += CST_BITMAP_CHANNELS) {
    guint32 value = reader->chunky ? row[x] : 0;

    for (int plane = 0; !reader->chunky && plane < reader->n_planes; plane++)
      value |= read_bit (reader, row, plane, x) << plane;

    if (reader->n_planes > INDEXED_PLANES)
      for (int channel = 0; channel < RGB; channel++)
        colour[channel] = value >> 8 * channel;
    else if (reader->mode & MODE_HOLD_AND_MODIFY)
      hold_and_modify (reader, value, colour);
    else
      memcpy (colour, reader->palette[value], RGB);

    memcpy (pixel, colour, RGB);
    pixel[RGB] = reader->n_planes == RGBA_PLANES ? value >> RGB_PLANES : G_MAXUINT8;
    if (has_mask_plane (reader)
          ? !read_bit (reader, row, reader->n_planes, x)
          : reader->masking == MASKING_COLOUR && value == reader->clear_colour)
      pixel[RGB] = 0;
  }
}

CstBitmap *
cst_lbm_decode (GBytes *bytes, GError **error)
{
  g_autofree CstBitmap *bitmap = NULL;
  g_autofree guint8 *row = NULL;
  Reader reader = { 0 };
  gsize row_size;

  g_return_val_if_fail (cst_lbm_matches (bytes), NULL);

  if (!read_header (&reader, bytes, error))
    return NULL;
  read_palette (&reader, find_chunk (bytes, "CMAP"));

  row_size =
    plane_size (&reader) * (reader.chunky ? 1 : reader.n_planes + has_mask_plane (&reader));
  if (row_size * reader.height / MOST_PACKING > reader.body.size) {
    fail_short (error);
    return NULL;
  }

  row = g_malloc0 (row_size);
  bitmap = cst_bitmap_new (reader.width, reader.height);
  for (int y = 0; y < reader.height; y++) {
    if (!unpack (&reader, row, row_size)) {
      fail_short (error);
      return NULL;
    }
    colour_row (&reader, row, bitmap->pixels + cst_bitmap_offset (bitmap, 0, y));
  }
  return g_steal_pointer (&bitmap);
}
