/* Turns any part of a scene into pixels. A pixel comes out the same whichever part it is drawn
 * in, so a picture may be made in bands and mended in patches. */
#pragma once

#include "render/atlas.h"
#include "render/layers/stack.h"

/* Borrows what it points to. Its pixels are those of the scene times the zoom. */
typedef struct {
  const CstScene *scene;
  CstAtlas *atlas;
  double zoom;
  int scale_factor;
  gboolean bare;  /* without grid, lines and pins */
  double detail;  /* when set, pictures are made at this smaller zoom and enlarged */
  int pin_radius; /* when set, in place of one that suits a screen */
} CstComposer;

/* The pixels of the whole scene. */
CstRect cst_composer_get_extent (const CstComposer *composer);
/* The zoom that its pictures are made at, short of which they are enlarged without smoothing: the
 * game's pixel art to keep it sharp, and built-in art where one would take tens of megabytes. */
double cst_composer_get_finest_zoom (const CstComposer *composer);
/* Fills @raster, which must lie within the extent. */
void cst_composer_draw (const CstComposer *composer, const CstRaster *raster);

/* The pixels of one cell's ground, and the one that its glyphs are measured from. */
CstPatch cst_composer_get_patch (const CstComposer *composer, CstPoint cell);
CstPoint cst_composer_locate (const CstComposer *composer, double x, double y);
/* The pixels that the tile in @slot can have a part in. */
CstRect cst_composer_bound_tile (const CstComposer *composer, CstPoint slot);

/* For tile.c. Each needs cst_atlas_begin() at the composer's zoom. */
void cst_composer_draw_flat (const CstComposer *composer, const CstRaster *raster,
                             const CstStack *tile, CstPoint cell);
void cst_composer_draw_standing (const CstComposer *composer, const CstRaster *raster,
                                 const CstStack *tile, CstPoint cell);
