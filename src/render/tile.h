/* A scene cut into tiles, for programs that draw maps from a tileset. Laid from back to front, the
 * tiles make the scene's picture without its overlays. Cells off the grid are the surround's. */
#pragma once

#include "render/scene.h"

/* Of a tile's image: its cell at the bottom, and above it room for what stands there. */
CstSize cst_tile_size (const CstScene *scene);
/* Equal for cells that look alike, also across scenes of one kind and look. */
guint64 cst_tile_id (const CstScene *scene, CstPoint cell);
/* Draws into a clear part of an ARGB32 image surface, with the tile's top left corner at @at. */
void cst_tile_draw (const CstScene *scene, CstPoint cell, cairo_surface_t *sheet, CstPoint at);
