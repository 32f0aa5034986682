/* Draws a scene frame after frame, in chunks: keeps those in view, and redraws only what an edit
 * changed. Its memory is bounded at any zoom. */
#pragma once

#include "render/scene.h"

#define CST_MAX_ZOOM 8.0

typedef struct CstCache CstCache;

/* Scene point (x, y) is drawn at device pixel (x × zoom − origin.x, y × zoom − origin.y). */
typedef struct {
  double zoom;
  CstPoint origin;
  CstSize size;
  int scale_factor; /* device pixels to a logical one, for text and icons; 0 is 1 */
} CstViewport;

/* A chunk's pixels never change. It gets a new surface instead, so whoever holds a reference to the
 * old one can tell by the address alone that there is something new to show. */
typedef struct {
  CstRect area;            /* in device pixels of the whole scene */
  cairo_surface_t *pixels; /* an opaque ARGB32 image of that size */
} CstChunk;

CstCache *cst_cache_new (void);
void cst_cache_free (CstCache *cache);

/* Takes a reference. Whatever looks the same as in the scene before stays cached. */
void cst_cache_set_scene (CstCache *cache, CstScene *scene);
/* Brings the chunks in view up to date. So that zooming never stalls, the first frame at a new zoom
 * may be enlarged from a smaller one. This then returns FALSE, and the next is sharp. */
gboolean cst_cache_update (CstCache *cache, const CstViewport *viewport);
/* The cache's own CstChunks, row by row. They cover as much of the viewport as the scene does. */
const GArray *cst_cache_get_chunks (const CstCache *cache);
/* Updates, and lays the chunks into @frame, an ARGB32 image of the viewport's size: for pictures
 * that change all over in every frame. What lies beyond the scene's edges is left untouched. */
gboolean cst_cache_draw (CstCache *cache, cairo_surface_t *frame, const CstViewport *viewport);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CstCache, cst_cache_free)
