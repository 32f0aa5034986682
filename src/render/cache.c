#include "render/cache.h"

#include "render/sketch.h"

/* Stale areas are rounded out to this, since a few large ones are quicker than many slivers. */
#define STALE_GRAIN 16
#define MAX_STALE_AREAS 6 /* in one chunk */
#define CHUNK_WIDTH 192
#define CHUNK_HEIGHT 128
#define MAX_ENLARGEMENT 4

struct CstCache {
  CstScene *scene;
  CstComposer composer;
  GArray *chunks;
  CstRect grid; /* the columns and rows of the chunks */
  cairo_region_t *fresh;
};

static void
clear_chunk (gpointer chunk)
{
  cairo_surface_destroy (((CstChunk *) chunk)->pixels);
}

static GArray *
chunks_new (void)
{
  GArray *chunks = g_array_new (FALSE, FALSE, sizeof (CstChunk));

  g_array_set_clear_func (chunks, clear_chunk);
  return chunks;
}

CstCache *
cst_cache_new (void)
{
  CstCache *cache = g_new0 (CstCache, 1);

  cache->composer.atlas = cst_atlas_new ();
  cache->chunks = chunks_new ();
  cache->fresh = cairo_region_create ();
  return cache;
}

void
cst_cache_free (CstCache *cache)
{
  g_clear_pointer (&cache->scene, cst_scene_unref);
  g_array_unref (cache->chunks);
  cst_atlas_free (cache->composer.atlas);
  cairo_region_destroy (cache->fresh);
  g_free (cache);
}

static void
forget_all (CstCache *cache)
{
  cairo_region_intersect_rectangle (cache->fresh, &(cairo_rectangle_int_t){ 0 });
}

static void
forget (CstCache *cache, CstRect area)
{
  cairo_rectangle_int_t stale = { area.x & -STALE_GRAIN, area.y & -STALE_GRAIN };

  if (area.width <= 0)
    return;

  stale.width = (area.x + area.width - stale.x + STALE_GRAIN - 1) & -STALE_GRAIN;
  stale.height = (area.y + area.height - stale.y + STALE_GRAIN - 1) & -STALE_GRAIN;
  cairo_region_subtract_rectangle (cache->fresh, &stale);
}

static void
forget_tiles (CstCache *cache, const CstComposer *old, const CstComposer *new)
{
  CstRect slots = new->scene->slots;

  for (CstPoint slot = { 0, slots.y }; slot.y < slots.y + slots.height; slot.y++) {
    CstRect run = { 0 };

    for (slot.x = slots.x; slot.x < slots.x + slots.width; slot.x++) {
      if (memcmp (cst_scene_slot (old->scene, slot), cst_scene_slot (new->scene, slot),
                  sizeof (CstStack)) != 0) {
        run = cst_rect_union (run, cst_composer_bound_tile (old, slot));
        run = cst_rect_union (run, cst_composer_bound_tile (new, slot));
      } else if (run.width > 0) {
        forget (cache, run);
        run = (CstRect){ 0 };
      }
    }
    forget (cache, run);
  }
}

static gboolean
pins_equal (const CstPin *a, const CstPin *b)
{
  return a->x == b->x && a->y == b->y && a->icon == b->icon && a->colour == b->colour &&
         g_strcmp0 (a->text, b->text) == 0;
}

static gboolean
lines_equal (const CstLine *a, const CstLine *b)
{
  return a->x0 == b->x0 && a->y0 == b->y0 && a->x1 == b->x1 && a->y1 == b->y1 &&
         a->style == b->style && a->colour == b->colour;
}

/* Forgets the lines and pins of @sketch that @other does not have in the same turn. */
static void
forget_marks (CstCache *cache, const CstSketch *sketch, const CstSketch *other)
{
  for (guint i = 0; i < sketch->pins->len; i++) {
    const CstPin *pin = &g_array_index (sketch->pins, CstPin, i);

    if (i >= other->pins->len || !pins_equal (pin, &g_array_index (other->pins, CstPin, i)))
      forget (cache, cst_sketch_bound_pin (&cache->composer, pin));
  }
  for (guint i = 0; i < sketch->lines->len; i++) {
    const CstLine *line = &g_array_index (sketch->lines, CstLine, i);

    if (i >= other->lines->len || !lines_equal (line, &g_array_index (other->lines, CstLine, i)))
      forget (cache, cst_sketch_bound_line (&cache->composer, line));
  }
}

static gboolean
are_comparable (const CstScene *a, const CstScene *b)
{
  return cst_style_equal (&a->style, &b->style) && a->view == b->view &&
         a->has_grid == b->has_grid && a->size.width == b->size.width &&
         a->size.height == b->size.height;
}

void
cst_cache_set_scene (CstCache *cache, CstScene *scene)
{
  g_autoptr (CstScene) before = cache->scene;
  CstComposer old = cache->composer;

  cache->composer.scene = cache->scene = cst_scene_ref (scene);
  if (scene == before)
    return;
  if (cairo_region_is_empty (cache->fresh) || !are_comparable (before, scene)) {
    forget_all (cache);
    return;
  }

  forget_tiles (cache, &old, &cache->composer);
  forget_marks (cache, before->sketch, scene->sketch);
  forget_marks (cache, scene->sketch, before->sketch);
}

/* A smaller zoom whose pictures are at hand, or 0 when there is no need or none is near enough. */
static double
find_rough_zoom (const CstComposer *composer)
{
  double wanted = cst_composer_get_finest_zoom (composer);
  double at_hand = cst_atlas_find_zoom (composer->atlas, &composer->scene->style, wanted);

  return at_hand < wanted && at_hand * MAX_ENLARGEMENT >= wanted ? at_hand : 0;
}

static void
fit_viewport (CstCache *cache, const CstViewport *viewport)
{
  int scale_factor = MAX (viewport->scale_factor, 1);
  gboolean has_zoomed = viewport->zoom != cache->composer.zoom;

  if (has_zoomed || scale_factor != cache->composer.scale_factor)
    forget_all (cache);

  cache->composer.zoom = viewport->zoom;
  cache->composer.scale_factor = scale_factor;
  cache->composer.detail = has_zoomed ? find_rough_zoom (&cache->composer) : 0;
}

static void
draw_stale (CstCache *cache, const CstChunk *chunk, cairo_region_t *stale)
{
  CstRaster whole = cst_raster_of (chunk->pixels, (CstPoint){ chunk->area.x, chunk->area.y });
  cairo_rectangle_int_t part;

  if (cairo_region_num_rectangles (stale) > MAX_STALE_AREAS) {
    cairo_region_get_extents (stale, &part);
    cairo_region_union_rectangle (stale, &part);
  }
  for (int i = 0; i < cairo_region_num_rectangles (stale); i++) {
    CstRaster raster;

    cairo_region_get_rectangle (stale, i, &part);
    raster = cst_raster_crop (&whole, (CstRect){ part.x, part.y, part.width, part.height });
    cst_composer_draw (&cache->composer, &raster);
  }
  cairo_surface_mark_dirty (chunk->pixels);
}

/* Whatever is fresh lies in a chunk of the last frame. */
static CstChunk
make_chunk (CstCache *cache, CstPoint place)
{
  CstRect grid = cache->grid;
  int index = (place.y - grid.y) * grid.width + place.x - grid.x;
  CstChunk chunk = { { place.x * CHUNK_WIDTH, place.y * CHUNK_HEIGHT, CHUNK_WIDTH, CHUNK_HEIGHT } };
  cairo_rectangle_int_t area;
  cairo_region_overlap_t fresh;
  cairo_surface_t *old;
  cairo_region_t *stale;

  cst_rect_intersect (chunk.area, cst_composer_get_extent (&cache->composer), &chunk.area);
  area = (cairo_rectangle_int_t){ chunk.area.x, chunk.area.y, chunk.area.width, chunk.area.height };
  fresh = cairo_region_contains_rectangle (cache->fresh, &area);
  old = fresh == CAIRO_REGION_OVERLAP_OUT ? NULL
                                          : g_array_index (cache->chunks, CstChunk, index).pixels;
  if (fresh == CAIRO_REGION_OVERLAP_IN)
    return (CstChunk){ chunk.area, cairo_surface_reference (old) };

  chunk.pixels = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, area.width, area.height);
  if (old)
    memcpy (cairo_image_surface_get_data (chunk.pixels), cairo_image_surface_get_data (old),
            (gsize) cairo_image_surface_get_stride (old) * area.height);

  stale = cairo_region_create_rectangle (&area);
  cairo_region_subtract (stale, cache->fresh);
  draw_stale (cache, &chunk, stale);
  cairo_region_destroy (stale);
  return chunk;
}

static CstRect
find_grid (CstCache *cache, const CstViewport *viewport)
{
  CstRect shown = { viewport->origin.x, viewport->origin.y, viewport->size.width,
                    viewport->size.height };

  if (!cst_rect_intersect (shown, cst_composer_get_extent (&cache->composer), &shown))
    return (CstRect){ 0 };

  return cst_rect_between ((CstPoint){ shown.x / CHUNK_WIDTH, shown.y / CHUNK_HEIGHT },
                           (CstPoint){ (shown.x + shown.width - 1) / CHUNK_WIDTH,
                                       (shown.y + shown.height - 1) / CHUNK_HEIGHT });
}

gboolean
cst_cache_update (CstCache *cache, const CstViewport *viewport)
{
  GArray *chunks;
  CstRect grid;

  g_return_val_if_fail (cache->scene, TRUE);

  fit_viewport (cache, viewport);
  grid = find_grid (cache, viewport);
  chunks = chunks_new ();
  for (CstPoint place = { 0, grid.y }; place.y < grid.y + grid.height; place.y++) {
    for (place.x = grid.x; place.x < grid.x + grid.width; place.x++) {
      CstChunk chunk = make_chunk (cache, place);

      g_array_append_val (chunks, chunk);
    }
  }

  g_array_unref (cache->chunks);
  cache->chunks = chunks;
  cache->grid = grid;
  forget_all (cache);
  if (cache->composer.detail > 0)
    return FALSE;

  cairo_region_union_rectangle (
    cache->fresh, &(cairo_rectangle_int_t){ grid.x * CHUNK_WIDTH, grid.y * CHUNK_HEIGHT,
                                            grid.width * CHUNK_WIDTH, grid.height * CHUNK_HEIGHT });
  return TRUE;
}

const GArray *
cst_cache_get_chunks (const CstCache *cache)
{
  return cache->chunks;
}

gboolean
cst_cache_draw (CstCache *cache, cairo_surface_t *frame, const CstViewport *viewport)
{
  gboolean is_sharp = cst_cache_update (cache, viewport);
  const GArray *chunks = cst_cache_get_chunks (cache);
  g_autoptr (cairo_t) cr = cairo_create (frame);

  cairo_set_operator (cr, CAIRO_OPERATOR_SOURCE);
  for (guint i = 0; i < chunks->len; i++) {
    const CstChunk *chunk = &g_array_index (chunks, CstChunk, i);

    cairo_set_source_surface (cr, chunk->pixels, chunk->area.x - viewport->origin.x,
                              chunk->area.y - viewport->origin.y);
    cairo_rectangle (cr, chunk->area.x - viewport->origin.x, chunk->area.y - viewport->origin.y,
                     chunk->area.width, chunk->area.height);
    cairo_fill (cr);
  }
  cairo_surface_flush (frame);
  return is_sharp;
}
