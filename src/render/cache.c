/* The cache is one image the size of the viewport, which wraps round at its edges. Panning moves
 * no pixels: it draws the strip that comes into view over the strip that leaves. */
#include "render/cache.h"

#include "render/sketch.h"

/* Stale areas are rounded out to this, since a few large ones are quicker than many slivers. */
#define STALE_GRAIN 16
#define MAX_STALE_AREAS 48
#define MAX_ENLARGEMENT 4

struct CstCache {
  CstScene *scene;
  CstComposer composer;
  guint32 *store;
  CstSize size;
  cairo_region_t *fresh;
};

CstCache *
cst_cache_new (void)
{
  CstCache *cache = g_new0 (CstCache, 1);

  cache->composer.atlas = cst_atlas_new ();
  cache->fresh = cairo_region_create ();
  return cache;
}

void
cst_cache_free (CstCache *cache)
{
  g_clear_pointer (&cache->scene, cst_scene_unref);
  g_free (cache->store);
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
         a->has_grid == b->has_grid && a->cells.width == b->cells.width;
}

void
cst_cache_set_scene (CstCache *cache, CstScene *scene)
{
  g_autoptr (CstScene) before = cache->scene;
  CstComposer old = cache->composer;

  cache->composer.scene = cache->scene = cst_scene_ref (scene);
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
  CstSize size = viewport->size;

  if (size.width != cache->size.width || size.height != cache->size.height) {
    g_free (cache->store);
    cache->store = g_new0 (guint32, (gsize) size.width * size.height);
    cache->size = size;
    forget_all (cache);
  }
  if (has_zoomed || scale_factor != cache->composer.scale_factor)
    forget_all (cache);

  cache->composer.zoom = viewport->zoom;
  cache->composer.scale_factor = scale_factor;
  cache->composer.detail = has_zoomed ? find_rough_zoom (&cache->composer) : 0;
}

/* Draws what is stale in @area, which lies within this turn of the store. */
static void
refresh (CstCache *cache, const CstRaster *store, CstRect area)
{
  cairo_rectangle_int_t part = { area.x, area.y, area.width, area.height };
  cairo_region_t *stale = cairo_region_create_rectangle (&part);

  cairo_region_subtract (stale, cache->fresh);
  if (cairo_region_num_rectangles (stale) > MAX_STALE_AREAS) {
    cairo_region_get_extents (stale, &part);
    cairo_region_union_rectangle (stale, &part);
  }
  for (int i = 0; i < cairo_region_num_rectangles (stale); i++) {
    CstRaster raster;

    cairo_region_get_rectangle (stale, i, &part);
    raster = cst_raster_crop (store, (CstRect){ part.x, part.y, part.width, part.height });
    cst_composer_draw (&cache->composer, &raster);
  }
  cairo_region_destroy (stale);
}

gboolean
cst_cache_draw (CstCache *cache, cairo_surface_t *frame, const CstViewport *viewport)
{
  CstRaster target = cst_raster_of (frame, viewport->origin);
  CstSize size = viewport->size;
  CstRect shown;

  g_return_val_if_fail (target.area.width == size.width && target.area.height == size.height, TRUE);

  if (!cache->scene || size.width <= 0 || size.height <= 0)
    return TRUE;

  fit_viewport (cache, viewport);
  if (!cst_rect_intersect (target.area, cst_composer_get_extent (&cache->composer), &shown))
    return TRUE;

  for (int turn = 0; turn < 4; turn++) {
    CstRaster store = { cache->store,
                        size.width,
                        { (shown.x / size.width + turn % 2) * size.width,
                          (shown.y / size.height + turn / 2) * size.height, size.width,
                          size.height } };
    CstRect area;

    if (cst_rect_intersect (store.area, shown, &area))
      refresh (cache, &store, area);
  }
  target = cst_raster_crop (&target, shown);
  cst_raster_unwrap (&target, cache->store, size);
  cairo_surface_mark_dirty (frame);

  if (cache->composer.detail > 0)
    return FALSE;

  cairo_region_destroy (cache->fresh);
  cache->fresh = cairo_region_create_rectangle (
    &(cairo_rectangle_int_t){ shown.x, shown.y, shown.width, shown.height });
  return TRUE;
}
