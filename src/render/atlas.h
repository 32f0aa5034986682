/* Keeps the pictures of glyphs and pins, at the sizes they were asked for, within a fixed budget.
 * One thread at a time may use an atlas. */
#pragma once

#include "render/motifs/glyph.h"
#include "render/raster.h"

typedef struct CstAtlas CstAtlas;

CstAtlas *cst_atlas_new (void);
void cst_atlas_free (CstAtlas *atlas);
/* The calling thread's own, for making many small pictures in a row. It goes with the thread. */
CstAtlas *cst_atlas_for_thread (void);

/* Call before each round of look-ups. Pictures from earlier rounds may be freed. */
void cst_atlas_begin (CstAtlas *atlas, const CstStyle *style, double zoom);

/* The largest zoom up to @zoom at which it has pictures in this style, or 0. */
double cst_atlas_find_zoom (const CstAtlas *atlas, const CstStyle *style, double zoom);

/* The atlas's own pictures, placed about the glyph's corner or the pin's point. */
const CstRaster *cst_atlas_get_glyph (CstAtlas *atlas, CstGlyph glyph);
const CstRaster *cst_atlas_get_pin (CstAtlas *atlas, const CstPin *pin, int radius);

/* The pixels that a picture with these bounds in the scene takes up at @zoom. */
CstRect cst_atlas_zoom_bounds (CstRect bounds, double zoom);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CstAtlas, cst_atlas_free)
