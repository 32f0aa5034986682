/* A scene as a picture to pin up: of a chosen size, with labels in proportion, and with a title on
 * a margin of parchment. Any thread may draw one. */
#pragma once

#include "render/scene.h"

#define CST_POSTER_MIN_WIDTH 200
#define CST_POSTER_MAX_WIDTH 10000

typedef struct {
  int width;         /* in pixels, margins included; 0 for the game's own size */
  gboolean crop;     /* to the scene's subject */
  const char *title; /* UTF-8. NULL or empty for neither title nor margin */
} CstPoster;

CstSize cst_poster_measure (const CstPoster *poster, CstScene *scene);
/* A new ARGB32 image surface. */
cairo_surface_t *cst_poster_draw (const CstPoster *poster, CstScene *scene);
gboolean cst_poster_write_png (const CstPoster *poster, CstScene *scene, const char *path,
                               GError **error);
