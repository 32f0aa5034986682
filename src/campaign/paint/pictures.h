/* The game stores each cell's picture, so the editor must choose it: fences along borders, roads
 * that join, and coasts. A picture is the bank, the frame and the fence flag. */
#pragma once

#include "campaign/model/cell.h"

/* Sides of a cell, as bits in cst_sides order. */
typedef enum {
  CST_EDGE_NORTH = 1 << 0,
  CST_EDGE_EAST = 1 << 1,
  CST_EDGE_SOUTH = 1 << 2,
  CST_EDGE_WEST = 1 << 3,
} CstEdges;

/* @at must lie on the map. The sides that should show a fence, which are only north and west, and
 * the sides on which a road lies. */
CstEdges cst_map_fence_edges (const CstMap *map, CstPoint at);
CstEdges cst_map_road_edges (const CstMap *map, CstPoint at);

gboolean cst_map_picture_is_right (const CstMap *map, CstPoint at);

/* A picture that is right is kept; a new one depends only on the cell's place and neighbours. */
void cst_map_mend_cell (CstMap *map, CstPoint at);
/* Mends @region and the ring of cells around it. It may reach off the map. */
void cst_map_mend (CstMap *map, CstRect region);
/* Mends the cells that differ from @before, and their neighbours. */
void cst_map_mend_changes (CstMap *map, const CstMap *before);

/* Open sea in all planes and the surround. Names and the minimap stay. */
void cst_map_clear (CstMap *map);

/* These two also take cells off the map, which are the surround; see cst_lattice_to_cell(). */
gboolean cst_map_shows_sea (const CstMap *map, CstPoint at);
/* The Base frame that the game gives, on loading, to a sea cell or any cell of the surround. */
guint8 cst_map_retiled_frame (const CstMap *map, CstPoint at);
