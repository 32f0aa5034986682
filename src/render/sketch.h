/* The lines and pins of a scene's sketch, which keep a legible size at any zoom. */
#pragma once

#include "render/compose.h"

void cst_sketch_draw (const CstComposer *composer, const CstRaster *raster);

/* The pixels that each can touch. */
CstRect cst_sketch_bound_line (const CstComposer *composer, const CstLine *line);
CstRect cst_sketch_bound_pin (const CstComposer *composer, const CstPin *pin);
