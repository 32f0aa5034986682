/* Things to draw, made-up game art to draw them with, and ways to look at what was drawn. */
#pragma once

#include <math.h>

#include "campaign/generate/generator.h"
#include "edit/domain.h"
#include "format/bytes.h"
#include "format/sprite.h"
#include "project/fixture.h"
#include "render/art.h"
#include "render/cache.h"
#include "render/picture.h"
#include "siege/generate/templates.h"

#define NO_OVERLAYS ((const char *const[]){ NULL })
#define DIAMOND_WIDTH 58
#define DIAMOND_HEIGHT 30
#define N_MAP_FRAMES 140
#define N_CASTLE_FRAMES 256

static inline CstRecord *
make_blank (const char *name)
{
  CstRecord *record = test_record (name);

  cst_domain_of (record->id.kind)->clear (record);
  return record;
}

static inline CstRecord *
make_realm (void)
{
  CstRecord *record = test_record ("map:0");

  g_assert_true (cst_map_generate (record, &CST_MAP_OPTIONS_DEFAULT, NULL));
  return record;
}

/* The made-up palettes have only these, and nothing in the built-in art has such a colour. */
static inline guint32
colour_of (guint8 index)
{
  guint red = index & 63, blue = 60 + index / 64;

  return 0xFF000000u | (red << 2 | red >> 4) << 16 | blue << 2 | blue >> 4;
}

static inline gboolean
is_game_colour (guint32 pixel)
{
  return pixel == colour_of ((pixel >> 18 & 63) | (pixel >> 2 & 3) << 6);
}

typedef struct {
  const char *name;
  guint8 index;      /* of the frames' pixels, plus their frame number; 0 for noise */
  CstPl8Shape shape; /* a rectangle is a castle's tile */
  guint8 rows;
  guint blank_frame; /* is all zero; 0 for none */
} Sheet;

#define OVERHANG_INDEX 250

static inline void
write_sheet (const char *folder, Sheet sheet)
{
  gboolean is_square = sheet.shape == CST_PL8_RECTANGLE;
  guint width = is_square ? 32 : DIAMOND_WIDTH, height = is_square ? 32 : DIAMOND_HEIGHT;
  guint n_frames = is_square ? N_CASTLE_FRAMES : N_MAP_FRAMES, body = height * height;
  guint span = body + sheet.rows * (sheet.shape == CST_PL8_DIAMOND_OVERHANG ? width : height);
  gsize start = cst_pl8_table_size (n_frames), size = start + (gsize) n_frames * span;
  g_autofree guint8 *file = g_malloc0 (size);

  cst_write_u16 (file + 2, n_frames);
  for (guint frame = 0; frame < n_frames; frame++, start += span) {
    guint8 *entry = file + cst_pl8_table_size (frame);

    cst_write_u16 (entry, width);
    cst_write_u16 (entry + 2, height);
    cst_write_u32 (entry + 4, start);
    entry[12] = sheet.shape;
    entry[13] = sheet.rows;
    for (guint i = 0; i < span && (frame == 0 || frame != sheet.blank_frame); i++)
      file[start + i] = i >= body     ? OVERHANG_INDEX
                        : sheet.index ? sheet.index + frame
                                      : cst_point_hash ((CstPoint){ (int) i, (int) frame }, 0);
  }
  test_write (folder, sheet.name, file, size);
}

/* A new path to a game folder with palettes, and the spring and castle sheets full of noise. */
static inline char *
make_art_folder (void)
{
  static const Sheet sheets[] = {
    { "Base1a.pl8", 0, CST_PL8_DIAMOND },
    { "Mtns1a.pl8", 0, CST_PL8_DIAMOND_OVERHANG, 25 },
    { "Roads1a.pl8", 0, CST_PL8_DIAMOND_LEFT, 6 },
    { "Town1a.pl8", 0, CST_PL8_DIAMOND_RIGHT, 12 },
    { "T32_wod1.pl8" },
    { "T32_wod2.pl8" },
    { "T32_stn1.pl8" },
    { "T32_stn2.pl8" },
  };
  char *folder = fixture_make_game ();
  guint8 palette[CST_PALETTE_COLOURS][3] = { 0 };

  for (guint i = 0; i < CST_PALETTE_COLOURS; i++) {
    palette[i][0] = i % 64;
    palette[i][2] = 60 + i / 64;
  }
  test_write (folder, "Base01.256", palette, sizeof palette);
  test_write (folder, "T32_stn1.256", palette, sizeof palette);
  for (guint i = 0; i < G_N_ELEMENTS (sheets); i++)
    write_sheet (folder, sheets[i]);
  return folder;
}

static inline CstArt *
open_art (const char *folder)
{
  g_autoptr (CstProject) project = fixture_open (folder, NULL);

  return cst_art_new (project);
}

static inline CstArt *
make_art (void)
{
  g_autofree char *folder = make_art_folder ();

  return open_art (folder);
}

static inline cairo_surface_t *
make_frame (CstSize size)
{
  return cairo_image_surface_create (CAIRO_FORMAT_ARGB32, size.width, size.height);
}

/* A new frame, once it is sharp. */
static inline cairo_surface_t *
draw_cached (CstCache *cache, CstViewport viewport)
{
  cairo_surface_t *frame = make_frame (viewport.size);

  if (!cst_cache_draw (cache, frame, &viewport))
    g_assert_true (cst_cache_draw (cache, frame, &viewport));
  return frame;
}

static inline cairo_surface_t *
draw_afresh (CstScene *scene, CstViewport viewport)
{
  g_autoptr (CstCache) cache = cst_cache_new ();

  cst_cache_set_scene (cache, scene);
  return draw_cached (cache, viewport);
}

static inline CstPoint
middle_of (const CstScene *scene, CstPoint cell, double zoom)
{
  double x = cell.x + 0.5, y = cell.y + 0.5;

  cairo_matrix_transform_point (cst_scene_get_projection (scene), &x, &y);
  return (CstPoint){ (int) floor (x * zoom), (int) floor (y * zoom) };
}

static inline CstViewport
look_at (const CstScene *scene, CstPoint cell, double zoom, CstSize size)
{
  CstPoint middle = middle_of (scene, cell, zoom);

  return (CstViewport){ zoom, { middle.x - size.width / 2, middle.y - size.height / 2 }, size };
}

static inline CstSize
size_of (cairo_surface_t *surface)
{
  return (CstSize){ cairo_image_surface_get_width (surface),
                    cairo_image_surface_get_height (surface) };
}

static inline guint32
pixel_at (cairo_surface_t *surface, int x, int y)
{
  const guint8 *row =
    cairo_image_surface_get_data (surface) + (gsize) y * cairo_image_surface_get_stride (surface);

  return ((const guint32 *) row)[x];
}

static inline int
count_differences (cairo_surface_t *a, cairo_surface_t *b)
{
  CstSize size = size_of (a);
  const guint32 *these = (guint32 *) cairo_image_surface_get_data (a);
  const guint32 *those = (guint32 *) cairo_image_surface_get_data (b);
  int count = 0;

  g_assert_cmpint (size.width, ==, size_of (b).width);
  g_assert_cmpint (size.height, ==, size_of (b).height);
  for (int i = 0; i < size.width * size.height; i++)
    count += these[i] != those[i];
  return count;
}

static inline int
count_pixels (cairo_surface_t *surface, gboolean (*is_counted) (guint32 pixel))
{
  CstSize size = size_of (surface);
  const guint32 *pixels = (guint32 *) cairo_image_surface_get_data (surface);
  int count = 0;

  for (int i = 0; i < size.width * size.height; i++)
    count += is_counted (pixels[i]);
  return count;
}

static inline gboolean
is_translucent (guint32 pixel)
{
  return pixel >> 24 != 0xFF;
}
