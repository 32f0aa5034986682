#include "app/canvas/film.h"

#include "app/widgets/pixels.h"
#include "render/raster.h"

void
cst_film_set (CstFilm *film, const CstCanvasPicture *picture)
{
  if (picture->surface != film->picture.surface) {
    cst_film_clear (film);
    cairo_surface_reference (picture->surface);
  }
  if (picture->opacity != film->picture.opacity)
    g_clear_pointer (&film->node, gsk_render_node_unref);
  film->picture = *picture;
}

void
cst_film_clear (CstFilm *film)
{
  g_clear_pointer (&film->picture.surface, cairo_surface_destroy);
  g_clear_pointer (&film->node, gsk_render_node_unref);
}

static gboolean
is_up_to_date (const CstFilm *film, const cairo_matrix_t *now, CstSize size)
{
  const cairo_matrix_t *then = &film->drawn_with;

  return film->node && film->size.width == size.width && film->size.height == size.height &&
         then->xx == now->xx && then->xy == now->xy && then->yx == now->yx && then->yy == now->yy &&
         then->x0 == now->x0 && then->y0 == now->y0;
}

static void
draw (CstFilm *film, GtkWidget *canvas, const cairo_matrix_t *to_view, CstSize size)
{
  cairo_surface_t *view = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, size.width, size.height);
  cairo_t *cr = cairo_create (view);

  cairo_transform (cr, to_view);
  cairo_set_source_surface (cr, film->picture.surface, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_BILINEAR);
  cairo_paint_with_alpha (cr, film->picture.opacity);
  cairo_destroy (cr);

  g_clear_pointer (&film->node, gsk_render_node_unref);
  film->node = cst_node_new_take (view, canvas);
  film->size = size;
  film->drawn_with = *to_view;
}

void
cst_film_snapshot (CstFilm *film, GtkWidget *canvas, GtkSnapshot *snapshot, CstScene *scene,
                   const CstViewport *viewport)
{
  cairo_matrix_t to_view = { viewport->zoom,     0, 0, viewport->zoom, -viewport->origin.x,
                             -viewport->origin.y };

  if (!film->picture.surface || film->picture.opacity <= 0)
    return;

  cairo_matrix_multiply (&to_view, cst_scene_get_projection (scene), &to_view);
  cairo_matrix_multiply (&to_view, &film->picture.to_cells, &to_view);
  if (!is_up_to_date (film, &to_view, viewport->size))
    draw (film, canvas, &to_view, viewport->size);
  gtk_snapshot_append_node (snapshot, film->node);
}
