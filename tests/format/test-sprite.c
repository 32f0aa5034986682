/* Sheets are built here byte by byte, and pixel positions are worked out by hand from
 * docs/reference/formats/pl8.md, so that nothing depends on the decoder's own arithmetic. */
#include "format/bytes.h"
#include "format/error.h"
#include "format/sprite.h"
#include "support.h"

enum {
  FAMILY_RAW,
  FAMILY_RUNS,
  FAMILY_ISOMETRIC,
};

/* Pixels are letters, so that pictures can be written as text. */
typedef struct {
  guint16 width, height;
  guint8 shape, rows;
  const char *data;
  gsize size;
} Frame;

#define DATA(text) text, sizeof (text) - 1

/* A 10×6 diamond: rows of 2, 6, 10, 10, 6 and 2 pixels. */
#define SMALL_DIAMOND "aabbbbbbccccccccccddddddddddeeeeeeff"

static GBytes *
make_sheet (guint8 family, const Frame *frames, guint8 count)
{
  GByteArray *file = g_byte_array_new ();
  guint32 offset = 8 + 16 * count;

  g_byte_array_append (file, (guint8[8]){ family, 2, count }, 8);
  for (const Frame *frame = frames; frame < frames + count; frame++) {
    guint8 entry[16] = { [8] = 77, [10] = 99, [12] = frame->shape, frame->rows };

    cst_write_u16 (entry, frame->width);
    cst_write_u16 (entry + 2, frame->height);
    cst_write_u32 (entry + 4, offset);
    g_byte_array_append (file, entry, sizeof entry);
    offset += frame->size;
  }
  for (const Frame *frame = frames; frame < frames + count; frame++)
    g_byte_array_append (file, (const guint8 *) frame->data, frame->size);
  return g_byte_array_free_to_bytes (file);
}

static void
assert_frame (GBytes *sheet, guint index, int overhang, const char *expected)
{
  g_autofree CstSprite *sprite = cst_sprite_decode (sheet, index, NULL);
  g_autoptr (GString) picture = g_string_new (NULL);

  g_assert_nonnull (sprite);
  for (int i = 0; i < sprite->width * sprite->height; i++) {
    if (i > 0 && i % sprite->width == 0)
      g_string_append_c (picture, '/');
    g_string_append_c (picture, sprite->pixels[i] ? (char) sprite->pixels[i] : '.');
  }
  g_assert_cmpstr (picture->str, ==, expected);
  g_assert_cmpint (sprite->overhang, ==, overhang);
}

static void
assert_picture (guint8 family, Frame frame, int overhang, const char *expected)
{
  g_autoptr (GBytes) sheet = make_sheet (family, &frame, 1);

  assert_frame (sheet, 0, overhang, expected);
}

static void
test_raw (void)
{
  assert_picture (FAMILY_RAW, (Frame){ 3, 2, 0, 0, DATA ("ab\0def") }, 0, "ab./def");
  /* Rows that the frame has no bytes for are not there. */
  assert_picture (FAMILY_ISOMETRIC, (Frame){ 3, 2, 0, 4, DATA ("abcdef") }, 0, "abc/def");
  assert_picture (FAMILY_RAW, (Frame){ 3, 1, 0, 2, DATA ("abc\0\2\1x\3yzw") }, 2, "..x/yzw/abc");
}

static void
test_runs (void)
{
  Frame font[] = { { 2, 1, 0, 0, DATA ("ab") }, { 1, 2, 0, 0, DATA ("cd") } };
  Frame mixed[] = { { 4, 1, 0, 0, DATA ("\0\3\1x") }, { 1, 1, 0, 0, DATA ("\1y") } };
  g_autoptr (GBytes) raw_after_all = make_sheet (FAMILY_RUNS, font, 2);
  g_autoptr (GBytes) coded = make_sheet (FAMILY_RUNS, mixed, 2);

  assert_picture (FAMILY_RUNS, (Frame){ 6, 3, 0, 0, DATA ("\0\1\2xy\0\3\0\6\1z\0\4\1w") }, 0,
                  ".xy.../....../z....w");
  assert_frame (raw_after_all, 1, 0, "c/d");
  /* One frame that happens to have the size of a raw one decides nothing. */
  assert_frame (coded, 0, 0, "...x");
}

static void
test_diamond (void)
{
  const char *picture = "....aa..../..bbbbbb../cccccccccc/dddddddddd/..eeeeee../....ff....";

  assert_picture (FAMILY_ISOMETRIC, (Frame){ 10, 6, 1, 0, DATA (SMALL_DIAMOND) }, 0, picture);
  assert_picture (FAMILY_RAW, (Frame){ 10, 6, 1, 7, DATA (SMALL_DIAMOND) }, 0, picture);
}

static void
test_overhangs (void)
{
  /* clang-format off */
  assert_picture (FAMILY_RAW, (Frame){ 10, 6, 2, 2, DATA (SMALL_DIAMOND "0123456789ABCD\0FGHIJ") }, 2,
                  ".....F..../"
                  "..CD45GH../"
                  "AB23aa67IJ/"
                  "01bbbbbb89/"
                  "cccccccccc/"
                  "dddddddddd/"
                  "..eeeeee../"
                  "....ff....");
  assert_picture (FAMILY_RAW, (Frame){ 10, 6, 3, 2, DATA (SMALL_DIAMOND "012345ABCDEF") }, 2,
                  "....EF..../"
                  "..CD45..../"
                  "AB23aa..../"
                  "01bbbbbb../"
                  "cccccccccc/"
                  "dddddddddd/"
                  "..eeeeee../"
                  "....ff....");
  assert_picture (FAMILY_RAW, (Frame){ 10, 6, 4, 2, DATA (SMALL_DIAMOND "012345ABCDEF") }, 2,
                  "....AB..../"
                  "....01CD../"
                  "....aa23EF/"
                  "..bbbbbb45/"
                  "cccccccccc/"
                  "dddddddddd/"
                  "..eeeeee../"
                  "....ff....");
  /* clang-format on */
}

static void
test_overhangs_at_full_size (void)
{
  /* With the diamond's top row as y = 0. */
  static const struct {
    guint8 shape;
    int length, record, byte, x, y;
  } cases[] = {
    { 2, 58, 0, 0, 0, 13 },   { 2, 58, 0, 28, 28, -1 }, { 2, 58, 0, 57, 57, 13 },
    { 2, 58, 2, 29, 29, -3 }, { 2, 58, 1, 30, 30, -1 }, { 3, 30, 0, 0, 0, 13 },
    { 3, 30, 2, 29, 29, -3 }, { 3, 30, 1, 11, 11, 7 },  { 4, 30, 0, 0, 28, -1 },
    { 4, 30, 0, 29, 57, 13 }, { 4, 30, 2, 12, 40, 3 },
  };
  const int rows = 3;

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    char data[900 + 3 * 58] = { 0 };
    Frame frame = { 58, 30, cases[i].shape, rows, data, 900 + rows * cases[i].length };
    g_autoptr (GBytes) sheet = NULL;
    g_autofree CstSprite *sprite = NULL;

    data[900 + cases[i].record * cases[i].length + cases[i].byte] = 'x';
    sheet = make_sheet (FAMILY_ISOMETRIC, &frame, 1);
    sprite = cst_sprite_decode (sheet, 0, NULL);
    g_assert_true (sprite->is_diamond);
    g_assert_cmpint (sprite->height, ==, 30 + rows);
    g_assert_cmpint ((guint8 *) memchr (sprite->pixels, 'x', 58 * (30 + rows)) - sprite->pixels, ==,
                     (rows + cases[i].y) * 58 + cases[i].x);
  }
}

static void
test_zero_height (void)
{
  Frame frames[] = { { 58, 0, 2, 5, DATA ("") }, { 2, 1, 0, 0, DATA ("ab") } };
  g_autoptr (GBytes) sheet = make_sheet (FAMILY_RAW, frames, 2);

  assert_frame (sheet, 0, 0, "");
  assert_frame (sheet, 1, 0, "ab");
}

static void
assert_damaged (GBytes *sheet, guint index)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (cst_sprite_decode (sheet, index, &error));
  g_assert_error (error, CST_ERROR, CST_ERROR_FORMAT);
}

static void
test_damaged_frames (void)
{
  static const struct {
    guint8 family;
    Frame frame;
  } cases[] = {
    { FAMILY_RAW, { 3, 2, 0, 0, DATA ("abcde") } },
    { FAMILY_RAW, { 10, 6, 5, 0, DATA (SMALL_DIAMOND) } },
    { FAMILY_RAW, { 12, 6, 1, 0, DATA (SMALL_DIAMOND) } },
    { FAMILY_RAW, { 8, 5, 1, 0, DATA (SMALL_DIAMOND) } },
    { FAMILY_RAW, { 10, 6, 3, 1, DATA (SMALL_DIAMOND "01234") } },
    { FAMILY_RAW, { 65535, 65535, 0, 0, DATA ("a") } },
    { FAMILY_RUNS, { 2, 1, 0, 0, DATA ("\0\0\2xy") } },
    { FAMILY_RUNS, { 2, 2, 0, 0, DATA ("\3xyz\1w") } },
    { FAMILY_RUNS, { 3, 1, 0, 0, DATA ("\0\4") } },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    Frame frames[] = { cases[i].frame, { 1, 1, 0, 0, DATA ("\1x") } };
    g_autoptr (GBytes) sheet = make_sheet (cases[i].family, frames, 2);
    g_autofree CstSprite *neighbour = cst_sprite_decode (sheet, 1, NULL);

    assert_damaged (sheet, 0);
    assert_damaged (sheet, 2);
    g_assert_nonnull (neighbour);
  }
}

static void
test_cut_short_anywhere (void)
{
  Frame frame = { 10, 6, 2, 1, DATA (SMALL_DIAMOND "0123456789") };
  g_autoptr (GBytes) sheet = make_sheet (FAMILY_ISOMETRIC, &frame, 1);

  for (gsize size = 0; size < g_bytes_get_size (sheet); size++) {
    g_autoptr (GBytes) start = g_bytes_new (g_bytes_get_data (sheet, NULL), size);

    assert_damaged (start, 0);
  }
}

static void
test_palette (void)
{
  static const guint8 levels[768] = { 63, 0, 32, [765] = 1, 15, 16 };
  g_autoptr (GBytes) file = g_bytes_new_static (levels, sizeof levels);
  g_autoptr (GBytes) cut = g_bytes_new_static (levels, sizeof levels - 1);
  guint32 colours[CST_PALETTE_COLOURS];

  g_assert_true (cst_palette_decode (file, colours, NULL));
  g_assert_cmphex (colours[0], ==, 0xFF0082);
  g_assert_cmphex (colours[255], ==, 0x043C41);
  g_assert_false (cst_palette_decode (cut, colours, NULL));
}

static void
test_real_sheets (void)
{
  static const struct {
    const char *name;
    guint n_frames;
  } sheets[] = {
    { "PL8/Base1a.pl8", 140 }, { "PL8/Mtns1d.pl8", 25 },    { "PL8/Roads1a.pl8", 140 },
    { "PL8/Town1a.pl8", 61 },  { "PL8/T32_wod1.pl8", 256 }, { "Map01.pl8", 20 },
  };

  if (!test_need_game ())
    return;

  for (guint i = 0; i < G_N_ELEMENTS (sheets); i++) {
    g_autoptr (GBytes) sheet = test_read_game (sheets[i].name);

    g_assert_cmpuint (cst_pl8_count_frames (sheet), ==, sheets[i].n_frames);
    for (guint frame = 0; frame < sheets[i].n_frames; frame++) {
      g_autofree CstSprite *sprite = cst_sprite_decode (sheet, frame, NULL);

      g_assert_nonnull (sprite);
    }
  }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/sprite/raw", test_raw);
  g_test_add_func ("/sprite/runs", test_runs);
  g_test_add_func ("/sprite/diamond", test_diamond);
  g_test_add_func ("/sprite/overhangs", test_overhangs);
  g_test_add_func ("/sprite/overhangs-at-full-size", test_overhangs_at_full_size);
  g_test_add_func ("/sprite/zero-height", test_zero_height);
  g_test_add_func ("/sprite/damaged-frames", test_damaged_frames);
  g_test_add_func ("/sprite/cut-short-anywhere", test_cut_short_anywhere);
  g_test_add_func ("/sprite/palette", test_palette);
  g_test_add_func ("/sprite/real-sheets", test_real_sheets);
  return g_test_run ();
}
