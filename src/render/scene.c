#include "render/scene.h"

#include "edit/domain.h"
#include "render/art.h"
#include "render/layers/layers.h"
#include "render/painters.h"
#include "render/raster.h"

/* The game's diamonds are 58 pixels wide on a step of 60, which puts their tips one to the left. */
#define MAP_APEX_X (CST_MAP_SIDE * CST_MAP_TILE_WIDTH / 2.0 - 1)

/* A look outlives the record that it was chosen for, so its view may not suit this one. */
static CstView
view_for (const CstRecord *record, const CstLook *look)
{
  const CstLayout *layout = cst_layout_of (record->id.kind);

  if (look->view == CST_VIEW_SQUARE && cst_kind_is_isometric (record->id.kind))
    return CST_VIEW_SQUARE;
  if (look->view == CST_VIEW_VISIBLE && cst_layout_find_plane (layout, "visible"))
    return CST_VIEW_VISIBLE;
  for (guint i = 0; look->view == CST_VIEW_PLANE && i < layout->n_planes; i++)
    if (look->plane == &layout->planes[i])
      return cst_layout_is_on_grid (layout, look->plane) ? CST_VIEW_PLANE : CST_VIEW_VISIBLE;

  return CST_VIEW_GAME;
}

/* One more slot all round fills the notches in the lattice's edges. */
static void
make_isometric (CstScene *scene)
{
  const double across = CST_MAP_TILE_WIDTH / 2.0, down = CST_MAP_TILE_HEIGHT / 2.0;

  scene->style.isometric = TRUE;
  scene->style.projection = (cairo_matrix_t){ across, down, -across, down, MAP_APEX_X, down };
  scene->size = (CstSize){ CST_LATTICE_COLUMNS * CST_MAP_TILE_WIDTH,
                           (CST_LATTICE_ROWS + 1) * CST_MAP_TILE_HEIGHT / 2 };
  scene->slots = (CstRect){ -1, -1, CST_LATTICE_COLUMNS + 2, CST_LATTICE_ROWS + 2 };
}

static void
make_square (CstScene *scene, int side)
{
  cairo_matrix_init_scale (&scene->style.projection, side, side);
  scene->size = (CstSize){ scene->cells.width * side, scene->cells.height * side };
  scene->slots = (CstRect){ 0, 0, scene->cells.width, scene->cells.height };
}

/* A shore is border enough, and a line along the cells' edges would cut across its curves. */
static guint8
find_border (const CstScene *scene, CstPoint at, CstColour colour)
{
  guint8 ring = 0;

  for (guint i = 0; i < G_N_ELEMENTS (cst_around); i++) {
    CstPoint next = cst_point_add (at, cst_around[i]);
    const CstStack *beyond;

    if (cst_size_contains (scene->cells, next) &&
        scene->sketch->border[next.y * scene->cells.width + next.x] == colour)
      continue;
    beyond = cst_scene_tile (scene, next);
    if (!beyond || !beyond->is_sea || cst_scene_tile (scene, at)->is_sea)
      ring |= 1 << i;
  }
  return ring;
}

/* The built-in coast lets the land spill into the sea's cells, and the tint must go with it. */
static CstColour
find_shore_tint (const CstScene *scene, CstPoint at)
{
  static const int sides_first[] = { 0, 2, 4, 6, 1, 3, 5, 7 };

  for (guint i = 0; i < G_N_ELEMENTS (sides_first); i++) {
    CstPoint next = cst_point_add (at, cst_around[sides_first[i]]);

    if (cst_size_contains (scene->cells, next) && !cst_scene_tile (scene, next)->is_sea)
      return scene->sketch->tint[next.y * scene->cells.width + next.x];
  }
  return 0;
}

static void
apply_sketch (CstScene *scene)
{
  const CstSketch *sketch = scene->sketch;

  for (CstPoint at = { 0 }; at.y < scene->cells.height; at.y++) {
    for (at.x = 0; at.x < scene->cells.width; at.x++) {
      int cell = at.y * scene->cells.width + at.x;
      CstStack *tile = cst_scene_tile (scene, at);

      if (tile->glyphs[CST_LAYER_COVER].motif == CST_MOTIF_COAST)
        tile->tint = find_shore_tint (scene, at);
      else if (tile->glyphs[CST_LAYER_GROUND].motif)
        tile->tint = sketch->tint[cell];
      if (sketch->border[cell])
        tile->border_ring = find_border (scene, at, sketch->border[cell]);
      tile->border = tile->border_ring ? sketch->border[cell] : 0;
      tile->wash = sketch->wash[cell];
    }
  }
}

static void
measure_reach (CstScene *scene)
{
  CstGlyph tallest[CST_N_MOTIFS] = { 0 };

  for (int i = 0; i < scene->slots.width * scene->slots.height; i++) {
    for (CstLayer layer = CST_LAYER_LOW; layer < CST_N_LAYERS; layer++) {
      CstGlyph glyph = scene->tiles[i].glyphs[layer];

      if (glyph.motif && glyph.shape >= tallest[glyph.motif].shape)
        tallest[glyph.motif] = glyph;
    }
  }
  for (CstMotif motif = 0; motif < CST_N_MOTIFS; motif++)
    scene->reach =
      cst_rect_union (scene->reach, cst_glyph_get_bounds (tallest[motif], &scene->style));
}

static gboolean
has_overlays (const CstDomain *domain, const char *const *ids)
{
  for (const CstOverlay *overlay = domain->overlays; overlay && overlay->id; overlay++)
    if (!ids || g_strv_contains (ids, overlay->id))
      return TRUE;
  return FALSE;
}

CstScene *
cst_scene_new (const CstRecord *record, const CstLook *look)
{
  static const char *const no_overlays[] = { NULL };
  CstScene *scene = g_atomic_rc_box_new0 (CstScene);
  CstKind kind = record->id.kind;
  CstView view = view_for (record, look);
  gboolean is_bare =
    view == CST_VIEW_PLANE || view == CST_VIEW_VISIBLE || cst_record_is_free_slot (record);
  CstRect whole;

  scene->view = view;
  scene->kind = kind;
  scene->cells = cst_layout_of (kind)->size;
  scene->has_grid = look->grid;
  scene->has_overlays = has_overlays (cst_domain_of (kind), look->overlays);
  scene->style.season = cst_kind_is_isometric (kind) ? look->season : CST_SEASON_SPRING;
  scene->style.art = look->art && view == CST_VIEW_GAME ? cst_art_ref (look->art) : NULL;
  scene->sketch = cst_sketch_new (cst_domain_of (kind), record, look->original,
                                  is_bare ? no_overlays : look->overlays);

  if (cst_kind_is_isometric (kind) && (view == CST_VIEW_GAME || view == CST_VIEW_VISIBLE))
    make_isometric (scene);
  else
    make_square (scene, view == CST_VIEW_SQUARE ? CST_SQUARE_MAP_TILE_SIDE : CST_CASTLE_TILE_SIDE);
  scene->tiles = g_new0 (CstStack, scene->slots.width * scene->slots.height);

  if (view == CST_VIEW_PLANE)
    cst_scene_lay_plane (scene, record, look->plane);
  else if (view == CST_VIEW_VISIBLE)
    cst_scene_lay_lattice (scene, record);
  else
    cst_painters[kind].lay (scene, record);

  apply_sketch (scene);
  measure_reach (scene);
  whole = (CstRect){ 0, 0, scene->size.width, scene->size.height };
  if (!cst_rect_intersect (scene->subject, whole, &scene->subject))
    scene->subject = whole;
  return scene;
}

CstScene *
cst_scene_ref (CstScene *scene)
{
  return g_atomic_rc_box_acquire (scene);
}

static void
clear_scene (gpointer data)
{
  CstScene *scene = data;

  g_clear_pointer (&scene->style.art, cst_art_unref);
  cst_sketch_free (scene->sketch);
  g_free (scene->tiles);
}

void
cst_scene_unref (CstScene *scene)
{
  g_atomic_rc_box_release_full (scene, clear_scene);
}

CstSize
cst_scene_get_size (const CstScene *scene)
{
  return scene->size;
}

CstRect
cst_scene_get_subject (const CstScene *scene)
{
  return scene->subject;
}

const cairo_matrix_t *
cst_scene_get_projection (const CstScene *scene)
{
  return &scene->style.projection;
}

const GArray *
cst_scene_get_legend (const CstScene *scene)
{
  return scene->sketch->legend;
}
