#include "render/tile.h"

#include "render/compose.h"

#define MAX_BLOCK_SIDE 3
#define MAP_RISE 60
#define CASTLE_RISE 32

/* A cell's own glyphs, and the block of several cells that it is part of, if any. */
typedef struct {
  CstStack own;
  CstStack block;
  CstPoint to_block; /* the way to the cell that the block is placed on */
} Contents;

static Contents
contents_of (const CstScene *scene, CstPoint cell)
{
  const CstStack *tile = cst_scene_tile (scene, cell);
  Contents contents = { 0 };

  if (!tile)
    return contents;

  memcpy (contents.own.glyphs, tile->glyphs, sizeof tile->glyphs);
  if (!tile->glyphs[CST_LAYER_GROUND].motif)
    contents.own.tint = tile->tint;
  if (cst_glyph_get_side (tile->glyphs[CST_LAYER_TALL]) > 1)
    contents.own.glyphs[CST_LAYER_TALL] = (CstGlyph){ CST_MOTIF_NONE };

  for (int i = 0; i < MAX_BLOCK_SIDE * MAX_BLOCK_SIDE; i++) {
    CstPoint way = { -(i % MAX_BLOCK_SIDE), i / MAX_BLOCK_SIDE };
    const CstStack *other = cst_scene_tile (scene, cst_point_add (cell, way));

    if (other &&
        cst_glyph_get_side (other->glyphs[CST_LAYER_TALL]) > MAX (MAX (-way.x, way.y), 1)) {
      contents.block.glyphs[CST_LAYER_TALL] = other->glyphs[CST_LAYER_TALL];
      contents.to_block = way;
    }
  }
  return contents;
}

CstSize
cst_tile_size (const CstScene *scene)
{
  CstRect ground = cst_glyph_get_bounds ((CstGlyph){ CST_MOTIF_NONE }, &scene->style);
  gboolean is_map = cst_kind_is_isometric (scene->kind);

  return (CstSize){ ground.width, ground.height + (is_map ? MAP_RISE : CASTLE_RISE) };
}

/* FNV-1a. */
guint64
cst_tile_id (const CstScene *scene, CstPoint cell)
{
  Contents contents = contents_of (scene, cell);
  const guint8 *bytes = (const guint8 *) &contents;
  guint64 id = G_GUINT64_CONSTANT (0xCBF29CE484222325);

  for (gsize i = 0; i < sizeof contents; i++)
    id = (id ^ bytes[i]) * G_GUINT64_CONSTANT (0x100000001B3);
  return id;
}

/* A block's picture is shared out: each cell takes what lies on its own ground, and those along
 * the back take what rises above them as well. */
static void
draw_share (const CstComposer *composer, const CstRaster *raster, const Contents *contents,
            CstPoint cell)
{
  CstGlyph glyph = contents->block.glyphs[CST_LAYER_TALL];
  CstPoint home = cst_point_add (cell, contents->to_block);
  CstPoint corner = cst_composer_locate (composer, home.x, home.y);
  CstPatch patch = cst_composer_get_patch (composer, cell);
  CstRaster picture = *cst_atlas_get_glyph (composer->atlas, glyph);
  gboolean at_north = contents->to_block.y == cst_glyph_get_side (glyph) - 1;
  gboolean at_west = contents->to_block.x == 0;

  picture.area.x += corner.x;
  picture.area.y += corner.y;
  for (int half = 0; half < 2; half++) {
    CstRect area = raster->area;
    CstPatch share = patch;
    CstRaster column;

    area.width /= 2;
    area.x += half * area.width;
    column = cst_raster_crop (raster, area);
    if (patch.isometric && half == 0 ? at_west : at_north) {
      share.p0 -= 2 * area.height;
      share.q0 -= 2 * area.height;
    }
    cst_raster_blend (&column, &share, &picture, 0);
  }
}

void
cst_tile_draw (const CstScene *scene, CstPoint cell, cairo_surface_t *sheet, CstPoint at)
{
  CstComposer composer = { scene, cst_atlas_for_thread (), 1, 1 };
  Contents contents = contents_of (scene, cell);
  CstRect ground = cst_glyph_get_bounds ((CstGlyph){ CST_MOTIF_NONE }, &scene->style);
  CstPoint corner = cst_composer_locate (&composer, cell.x, cell.y);
  CstSize size = cst_tile_size (scene);
  CstRect area = { corner.x + ground.x, corner.y + ground.height - size.height, size.width,
                   size.height };
  CstRaster raster = cst_raster_of (sheet, (CstPoint){ area.x - at.x, area.y - at.y });

  g_return_if_fail (at.x >= 0 && at.x + size.width <= raster.area.width);
  g_return_if_fail (at.y >= 0 && at.y + size.height <= raster.area.height);

  raster = cst_raster_crop (&raster, area);
  cst_atlas_begin (composer.atlas, &scene->style, 1);
  cst_composer_draw_flat (&composer, &raster, &contents.own, cell);
  cst_composer_draw_standing (&composer, &raster, &contents.own, cell);
  if (contents.block.glyphs[CST_LAYER_TALL].motif)
    draw_share (&composer, &raster, &contents, cell);
  cairo_surface_mark_dirty (sheet);
}
