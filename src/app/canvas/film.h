/* A picture that lies over the scene, as tracing film does. It is scaled again only when the view
 * has moved. */
#pragma once

#include <gtk/gtk.h>

#include "render/cache.h"

typedef struct {
  cairo_surface_t *surface; /* NULL for no picture */
  cairo_matrix_t to_cells;
  double opacity;
} CstCanvasPicture;

/* Starts as zeros. */
typedef struct {
  CstCanvasPicture picture;
  GskRenderNode *node;
  CstSize size;
  cairo_matrix_t drawn_with;
} CstFilm;

/* Takes its own reference to the surface. */
void cst_film_set (CstFilm *film, const CstCanvasPicture *picture);
void cst_film_clear (CstFilm *film);

void cst_film_snapshot (CstFilm *film, GtkWidget *canvas, GtkSnapshot *snapshot, CstScene *scene,
                        const CstViewport *viewport);
