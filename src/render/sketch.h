/* The lines and pins of a scene's sketch, which keep a legible size at any zoom. */
#pragma once

#include "render/compose.h"

void cst_sketch_draw (const CstComposer *composer, const CstRaster *raster);

/* The topmost pin with an icon that covers the scene point @x, @y at @zoom, or NULL. */
const CstPin *cst_sketch_find_pin (const CstScene *scene, double zoom, double x, double y);

/* The pixels that each can touch. */
CstRect cst_sketch_bound_line (const CstComposer *composer, const CstLine *line);
CstRect cst_sketch_bound_pin (const CstComposer *composer, const CstPin *pin);
