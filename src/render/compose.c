#include "render/compose.h"

#include <math.h>

#include "render/sketch.h"

#define FINEST_ZOOM 8.0
#define BAND_ROWS 96
#define SMALLEST_GRID_CELL 5
#define SMALLEST_VALUE_CELL 17
#define GRID_COLOUR 0x10182038u
#define PLANE_BACKDROP 0x000000FFu

typedef void (*Pass) (const CstComposer *composer, const CstRaster *raster, const CstStack *tile,
                      CstPoint cell);

CstRect
cst_composer_get_extent (const CstComposer *composer)
{
  CstSize size = composer->scene->size;

  return (CstRect){ 0, 0, MAX ((int) round (size.width * composer->zoom), 1),
                    MAX ((int) round (size.height * composer->zoom), 1) };
}

CstPoint
cst_composer_locate (const CstComposer *composer, double x, double y)
{
  const cairo_matrix_t *step = &composer->scene->style.projection;

  return (
    CstPoint){ (int) floor ((step->x0 + step->xx * x + step->xy * y) * composer->zoom + 0.5),
               (int) floor ((step->y0 + step->yx * x + step->yy * y) * composer->zoom + 0.5) };
}

/* A pixel belongs to the cell that its middle lies in. */
CstPatch
cst_composer_get_patch (const CstComposer *composer, CstPoint cell)
{
  const CstStyle *style = &composer->scene->style;
  const cairo_matrix_t *step = &style->projection;
  double zoom = composer->zoom;
  double pitch = (style->isometric ? 2 : 1) * step->xx * zoom;
  double p = style->isometric ? (2 * step->y0 + step->x0) * zoom - 1.5 : -0.5;
  double q = style->isometric ? (2 * step->y0 - step->x0) * zoom - 0.5 : -0.5;

  return (CstPatch){ (int) ceil (p + pitch * cell.x), (int) ceil (p + pitch * (cell.x + 1)),
                     (int) ceil (q + pitch * cell.y), (int) ceil (q + pitch * (cell.y + 1)),
                     style->isometric };
}

double
cst_composer_get_finest_zoom (const CstComposer *composer)
{
  return MIN (composer->zoom, composer->scene->style.art ? 1 : FINEST_ZOOM);
}

static CstComposer
at_drawn_zoom (const CstComposer *composer)
{
  CstComposer drawn = *composer;

  drawn.zoom = composer->detail > 0 ? composer->detail : cst_composer_get_finest_zoom (composer);
  return drawn;
}

CstRect
cst_composer_bound_tile (const CstComposer *composer, CstPoint slot)
{
  const CstScene *scene = composer->scene;
  const CstStack *tile = cst_scene_slot (scene, slot);
  CstPoint cell = cst_scene_slot_to_cell (scene, slot);
  CstPoint corner = cst_composer_locate (composer, cell.x, cell.y);
  CstRect bounds =
    cst_rect_union (cst_glyph_get_bounds (tile->glyphs[CST_LAYER_LOW], &scene->style),
                    cst_glyph_get_bounds (tile->glyphs[CST_LAYER_TALL], &scene->style));
  int slack = 3 * (int) ceil (composer->zoom / at_drawn_zoom (composer).zoom);

  bounds = cst_atlas_zoom_bounds (bounds, composer->zoom);
  return (CstRect){ corner.x + bounds.x - slack, corner.y + bounds.y - slack,
                    bounds.width + 2 * slack, bounds.height + 2 * slack };
}

static CstRaster
place_glyph (const CstComposer *composer, CstGlyph glyph, CstPoint corner)
{
  CstRaster picture = *cst_atlas_get_glyph (composer->atlas, glyph);

  picture.area.x += corner.x;
  picture.area.y += corner.y;
  return picture;
}

/* Strips along the sides and squares in the inner corners, none of them overlapping. */
static void
draw_border (const CstComposer *composer, const CstRaster *raster, const CstStack *tile,
             CstPatch cell)
{
  double pixels = MIN (1.25 * composer->scale_factor + 1.2 * composer->zoom, 6);
  int width = (int) round (pixels) * (cell.isometric ? 2 : 1);
  int inset = MIN (width, MIN (cell.p1 - cell.p0, cell.q1 - cell.q0) / 2);
  int p[] = { cell.p0, cell.p0 + inset, cell.p1 - inset, cell.p1 };
  int q[] = { cell.q0, cell.q0 + inset, cell.q1 - inset, cell.q1 };
  guint ring = tile->border_ring | tile->border_ring << 8;

  for (guint i = 0; i < G_N_ELEMENTS (cst_around); i++) {
    CstPoint part = { cst_around[i].x + 1, cst_around[i].y + 1 };
    CstPatch patch = { p[part.x], p[part.x + 1], q[part.y], q[part.y + 1], cell.isometric };

    if (i % 2 ? ring >> (i - 1) & 7 : ring >> i & 1)
      cst_raster_fill (raster, &patch, tile->border);
  }
}

void
cst_composer_draw_flat (const CstComposer *composer, const CstRaster *raster, const CstStack *tile,
                        CstPoint cell)
{
  CstPatch patch = cst_composer_get_patch (composer, cell);
  CstPoint corner = cst_composer_locate (composer, cell.x, cell.y);

  if (!tile->glyphs[CST_LAYER_GROUND].motif)
    cst_raster_fill (raster, &patch, tile->tint | PLANE_BACKDROP);

  for (CstLayer layer = CST_LAYER_GROUND; layer < CST_LAYER_LOW; layer++) {
    CstRaster picture;

    if (!tile->glyphs[layer].motif)
      continue;
    picture = place_glyph (composer, tile->glyphs[layer], corner);
    if (layer == CST_LAYER_GROUND)
      cst_raster_copy (raster, &patch, &picture, tile->tint);
    else
      cst_raster_blend (raster, &patch, &picture, 0);
  }
  if (tile->border)
    draw_border (composer, raster, tile, patch);
}

static double
cell_height (const CstComposer *composer)
{
  const cairo_matrix_t *step = &composer->scene->style.projection;

  return (step->yx + step->yy) * composer->zoom / composer->scale_factor;
}

void
cst_composer_draw_standing (const CstComposer *composer, const CstRaster *raster,
                            const CstStack *tile, CstPoint cell)
{
  for (CstLayer layer = CST_LAYER_LOW; layer < CST_N_LAYERS; layer++) {
    CstGlyph glyph = tile->glyphs[layer];
    CstRaster picture;
    CstPoint corner;
    CstRect bounds;

    if (!glyph.motif ||
        (glyph.motif == CST_MOTIF_VALUE && cell_height (composer) < SMALLEST_VALUE_CELL))
      continue;

    corner = cst_composer_locate (composer, cell.x, cell.y);
    bounds =
      cst_atlas_zoom_bounds (cst_glyph_get_bounds (glyph, &composer->scene->style), composer->zoom);
    bounds.x += corner.x;
    bounds.y += corner.y;
    if (!cst_rect_intersect (bounds, raster->area, NULL))
      continue;

    /* An overhang is the top of the picture whose foot is the tinted ground. */
    picture = place_glyph (composer, glyph, corner);
    cst_raster_blend (raster, NULL, &picture,
                      glyph.motif == CST_MOTIF_GAME_OVERHANG ? tile->tint : 0);
  }
}

static void
draw_wash (const CstComposer *composer, const CstRaster *raster, const CstStack *tile,
           CstPoint cell)
{
  if (tile->wash) {
    CstPatch patch = cst_composer_get_patch (composer, cell);

    cst_raster_fill (raster, &patch, tile->wash);
  }
}

/* A cell draws its north and west edges, which the cells just off the grid do for the last ones. */
static void
draw_grid (const CstComposer *composer, const CstRaster *raster, const CstStack *tile,
           CstPoint cell)
{
  const CstScene *scene = composer->scene;
  gboolean lined = scene->view == CST_VIEW_VISIBLE || cst_size_contains (scene->cells, cell);
  CstPatch north = cst_composer_get_patch (composer, cell), west = north;
  int width = composer->scale_factor * (north.isometric ? 2 : 1);

  north.q1 = west.q0 = north.q0 + width;
  west.p1 = west.p0 + width;
  if (lined || cst_size_contains (scene->cells, (CstPoint){ cell.x, cell.y - 1 }))
    cst_raster_fill (raster, &north, GRID_COLOUR);
  if (lined || cst_size_contains (scene->cells, (CstPoint){ cell.x - 1, cell.y }))
    cst_raster_fill (raster, &west, GRID_COLOUR);
}

/* Visits, from back to front, the tiles from which @reach may touch the raster. */
static void
run_pass (const CstComposer *composer, const CstRaster *raster, CstRect reach, Pass pass)
{
  const CstScene *scene = composer->scene;
  const cairo_matrix_t *step = &scene->style.projection;
  double across = (step->xx - step->xy) * composer->zoom, down = step->yy * composer->zoom;
  CstRect area = raster->area, slots;
  CstPoint first, last;

  /* The corner of a lattice slot is at most half a step to the right of its column. */
  reach.width -= (int) step->xy;
  reach = cst_atlas_zoom_bounds ((CstRect){ reach.x - 1, reach.y, reach.width + 1, reach.height },
                                 composer->zoom);
  first = (CstPoint){ (int) ceil ((area.x - reach.x - reach.width) / across),
                      (int) ceil ((area.y - reach.y - reach.height) / down) };
  last = (CstPoint){ (int) floor ((area.x + area.width - reach.x) / across),
                     (int) floor ((area.y + area.height - reach.y) / down) };
  if (!cst_rect_intersect (cst_rect_between (first, last), scene->slots, &slots))
    return;

  for (CstPoint slot = { 0, slots.y }; slot.y < slots.y + slots.height; slot.y++)
    for (slot.x = slots.x; slot.x < slots.x + slots.width; slot.x++)
      pass (composer, raster, cst_scene_slot (scene, slot), cst_scene_slot_to_cell (scene, slot));
}

static CstRect
flat_reach (const CstScene *scene)
{
  return cst_glyph_get_bounds ((CstGlyph){ CST_MOTIF_NONE }, &scene->style);
}

static void
draw_tiles (const CstComposer *composer, const CstRaster *raster)
{
  cst_atlas_begin (composer->atlas, &composer->scene->style, composer->zoom);
  run_pass (composer, raster, flat_reach (composer->scene), cst_composer_draw_flat);
  run_pass (composer, raster, composer->scene->reach, cst_composer_draw_standing);
}

/* In bands, which stay in the processor's cache between being drawn and enlarged. */
static void
draw_enlarged (const CstComposer *composer, const CstRaster *raster, double factor)
{
  CstRect whole = raster->area, part = whole;

  for (; part.y < whole.y + whole.height; part.y += part.height) {
    g_autofree guint32 *pixels = NULL;
    CstRaster band, source;
    CstRect area;

    part.height = MIN ((int) (BAND_ROWS * factor), whole.y + whole.height - part.y);
    band = cst_raster_crop (raster, part);
    area = cst_raster_magnify_source (part, factor);
    pixels = g_new0 (guint32, area.width * area.height);
    source = (CstRaster){ pixels, area.width, area };
    draw_tiles (composer, &source);
    cst_raster_magnify (&band, &source, factor);
  }
}

void
cst_composer_draw (const CstComposer *composer, const CstRaster *raster)
{
  const CstScene *scene = composer->scene;
  CstComposer drawn = at_drawn_zoom (composer);

  if (drawn.zoom == composer->zoom)
    draw_tiles (composer, raster);
  else
    draw_enlarged (&drawn, raster, composer->zoom / drawn.zoom);

  run_pass (composer, raster, flat_reach (scene), draw_wash);
  if (composer->bare)
    return;
  if (scene->has_grid && cell_height (composer) >= SMALLEST_GRID_CELL)
    run_pass (composer, raster, flat_reach (scene), draw_grid);
  cst_sketch_draw (composer, raster);
}
