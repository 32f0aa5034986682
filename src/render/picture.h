/* Whole pictures. Each surface is a new ARGB32 image surface that the caller destroys. */
#pragma once

#include "render/scene.h"

/* The whole scene at @scale times the game's size. Refuses an absurd size. */
gboolean cst_picture_write_png (CstScene *scene, double scale, const char *path, GError **error);

/* That @part of the scene, widened to the shape of @size. A bare one has no grid, lines or pins. */
cairo_surface_t *cst_picture_crop (CstScene *scene, CstRect part, CstSize size, gboolean bare);
/* The scene's subject, filling @size, without labels or icons. */
cairo_surface_t *cst_picture_thumbnail (CstScene *scene, CstSize size);
/* The same of some cells, and those around them. */
cairo_surface_t *cst_picture_detail (CstScene *scene, CstRect cells, CstSize size);
/* What @paint makes in a record like @record, in the look's art and season. For a raw frame of a
 * castle, that frame. */
cairo_surface_t *cst_picture_swatch (const CstPaint *paint, const CstRecord *record,
                                     const CstLook *look, int side);
/* A minimap, at one pixel to a pixel. */
cairo_surface_t *cst_picture_minimap (const CstMinimap *minimap);
