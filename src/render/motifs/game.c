/* The game's own frames as glyphs. They are only ever drawn at their own size. */
#include "render/motifs/motifs.h"

#include "render/picture.h"
#include "render/raster.h"
#include "render/sheet.h"

#define OPAQUE 0xFF000000u

typedef enum {
  PART_GROUND,
  PART_OVERHANG,
  PART_DECAL,
} Part;

/* @y counts from the top of the tile, and is negative in the overhang. The ground repeats its edge
 * pixels outwards, so that reducing it leaves no dark fringe. */
static guint32
colour_at (const CstSheet *sheet, const CstSprite *sprite, Part part, int x, int y)
{
  int height = sprite->height - sprite->overhang;
  int row = CLAMP (y, 0, height - 1);
  int inset = sprite->is_diamond ? cst_diamond_inset (height, row) : 0;
  int column = CLAMP (x, inset, sprite->width - 1 - inset);
  guint8 index;

  if (part == PART_GROUND)
    return OPAQUE |
           sheet->palette[sprite->pixels[(sprite->overhang + row) * sprite->width + column]];

  if (!cst_size_contains ((CstSize){ sprite->width, sprite->height },
                          (CstPoint){ x, sprite->overhang + y }) ||
      (part == PART_OVERHANG && row == y && column == x))
    return 0;
  index = sprite->pixels[(sprite->overhang + y) * sprite->width + x];
  return index ? OPAQUE | sheet->palette[index] : 0;
}

static void
draw_part (CstPen *pen, Part part)
{
  const CstStyle *style = pen->style;
  const CstSheet *sheet = cst_art_get_sheet (style->art, pen->glyph.shape & 0xFF, style->season);
  const CstSprite *sprite = sheet->frames[pen->glyph.variant];
  cairo_surface_t *surface = cairo_get_target (pen->cr);
  double x = 0, y = 0;
  CstRaster raster;

  cairo_device_to_user (pen->cr, &x, &y);
  raster = cst_raster_of (surface, (CstPoint){ (int) x, (int) y });
  if (style->isometric)
    raster.area.x += sprite->width / 2;

  for (int row = 0; row < raster.area.height; row++)
    for (int column = 0; column < raster.area.width; column++)
      raster.pixels[row * raster.stride + column] =
        colour_at (sheet, sprite, part, raster.area.x + column, raster.area.y + row);
  cairo_surface_mark_dirty (surface);
}

void
cst_draw_game_tile (CstPen *pen)
{
  draw_part (pen, PART_GROUND);
}

void
cst_draw_game_overhang (CstPen *pen)
{
  draw_part (pen, PART_OVERHANG);
}

void
cst_draw_game_decal (CstPen *pen)
{
  draw_part (pen, PART_DECAL);
}
