/* Draws a scene frame after frame: keeps what it has drawn, and redraws only what an edit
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

CstCache *cst_cache_new (void);
void cst_cache_free (CstCache *cache);

/* Takes a reference. Whatever looks the same as in the scene before stays cached. */
void cst_cache_set_scene (CstCache *cache, CstScene *scene);
/* @frame is an ARGB32 image surface of the viewport's size; what lies beyond the scene's edges is
 * left untouched. So that zooming never stalls, the first frame at a new zoom may be enlarged from
 * a smaller one. This then returns FALSE, and the next frame at that zoom is sharp. */
gboolean cst_cache_draw (CstCache *cache, cairo_surface_t *frame, const CstViewport *viewport);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CstCache, cst_cache_free)
