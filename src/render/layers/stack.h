/* The inside of a scene: a grid of tiles, each a few glyphs and colours. */
#pragma once

#include "render/motifs/glyph.h"

typedef struct CstScene CstScene;

/* From the bottom up. */
typedef enum {
  CST_LAYER_GROUND, /* opaque, and takes the tint; without one, the tint is all there is */
  CST_LAYER_COVER,
  CST_LAYER_SHADE,
  CST_LAYER_LOW, /* from here on they stand up, and are not cut to the cell */
  CST_LAYER_TALL,
  CST_N_LAYERS,
} CstLayer;

typedef struct {
  CstGlyph glyphs[CST_N_LAYERS];
  CstColour tint;
  CstColour border;
  CstColour wash;
  guint16 border_ring; /* the neighbours that lie beyond the border */
  guint16 is_sea;
} CstStack;

/* A slot is where a tile is kept. Slots are in drawing order: they are the cells of a square grid,
 * and the columns and rows of the lattice for an isometric one. */
struct CstScene {
  CstStyle style;
  CstSize size;
  CstRect subject;
  CstRect slots;
  CstStack *tiles;
  CstRect reach;         /* the bounds of all its glyphs together */
  CstSize cells;         /* the record's own grid */
  gboolean has_grid;     /* over its cells, or over everything in the view of the lattice */
  gboolean has_overlays; /* without any, game art shows just what the game does */
  CstKind kind;
  CstView view;
  CstSketch *sketch;
};

static inline CstStack *
cst_scene_slot (const CstScene *scene, CstPoint slot)
{
  return &scene->tiles[(slot.y - scene->slots.y) * scene->slots.width + slot.x - scene->slots.x];
}

static inline CstPoint
cst_scene_slot_to_cell (const CstScene *scene, CstPoint slot)
{
  return scene->style.isometric ? cst_lattice_to_cell (slot) : slot;
}

/* NULL beyond the scene. */
CstStack *cst_scene_tile (const CstScene *scene, CstPoint cell);
CstRect cst_scene_bound_cells (const CstScene *scene, CstRect cells);
/* Widens the subject to take in a cell and those within @margin of it. */
void cst_scene_show_cell (CstScene *scene, CstPoint cell, int margin);
