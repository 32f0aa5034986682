/* What the two directions of the Tiled exchange agree on. */
#pragma once

#include "edit/record.h"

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
  return cst_kind_is_isometric (kind) ? (CstSize){ CST_LATTICE_COLUMNS, CST_LATTICE_ROWS }
                                      : cst_layout_of (kind)->size;
}

/* In a map's surround, the cell lies off the record's grid. */
static inline CstPoint
cst_tiled_cell (CstKind kind, CstPoint place)
{
  return cst_kind_is_isometric (kind) ? cst_lattice_to_cell (place) : place;
}

/* The plane that has a layer of its own. */
static inline const CstPlane *
cst_tiled_number_plane (CstKind kind)
{
  return cst_layout_find_plane (cst_layout_of (kind),
                                cst_kind_is_isometric (kind) ? "county" : "marker");
}
