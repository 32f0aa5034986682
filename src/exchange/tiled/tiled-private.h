/* What the two directions of the Tiled exchange agree on. */
#pragma once

#include "exchange/tiled/tiled.h"

#define CST_TILED_RECORD_PROPERTY "castellan-record"
#define CST_TILED_LAYER_PROPERTY "castellan-layer"
#define CST_TILED_GROUND "ground"
#define CST_TILED_MAX_PLANES 7

/* What a tile stands for, by the index of each plane. */
typedef struct {
  guint8 bytes[CST_TILED_MAX_PLANES];
  guint8 planes; /* bit N is set when it has a byte for plane N */
} CstTileBytes;

/* Tiled's grid is a castle's own, or a map's visible lattice, which Tiled calls staggered. */
static inline CstSize
cst_tiled_grid (CstKind kind)
{
  return kind == CST_KIND_MAP ? (CstSize){ CST_LATTICE_COLUMNS, CST_LATTICE_ROWS }
                              : cst_layout_of (kind)->size;
}

/* In a map's surround, the cell lies off the record's grid. */
static inline CstPoint
cst_tiled_cell (CstKind kind, CstPoint place)
{
  return kind == CST_KIND_MAP ? cst_lattice_to_cell (place) : place;
}

/* The plane that has a layer of its own. */
static inline const CstPlane *
cst_tiled_number_plane (CstKind kind)
{
  return cst_layout_find_plane (cst_layout_of (kind), kind == CST_KIND_MAP ? "county" : "marker");
}

/* Adds @what to @notes, with how many of Tiled's @places it concerns and the first, if any. */
void cst_tiled_note (GPtrArray *notes, const char *what, const CstMask *places);

/* Changes the map @record by the brushes that bring it closest to @painted, in which tiles were
 * laid with no regard for fences, coasts, counties or whole objects. */
void cst_tiled_repaint (CstRecord *record, const CstRecord *painted, GPtrArray *notes);
