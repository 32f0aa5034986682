/* A design as its builder sees it: a grid of kinds of tile. Building lays plain tiles, and
 * facing.h then gives them the pictures that suit their neighbours. */
#pragma once

#include "siege/model/cell.h"

/* Cells from a wall's face to its inner edge, both included. */
#define CST_WALL_THICKNESS 3

/* These take a castle or a skirmish castle. Off the grid there is grass that nothing changes. */
CstTileKind cst_masonry_kind (const CstRecord *design, CstPoint at);
gboolean cst_masonry_is (const CstRecord *design, CstPoint at, CstTiles tiles);
/* Whether any of the four cells that share an edge with @at is one of @tiles. */
gboolean cst_masonry_is_beside (const CstRecord *design, CstPoint at, CstTiles tiles);
/* Whether any cell at most @reach from @at is, @at included. */
gboolean cst_masonry_is_near (const CstRecord *design, CstPoint at, int reach, CstTiles tiles);
void cst_masonry_select (const CstRecord *design, CstTiles tiles, CstMask *cells);

gboolean cst_masonry_is_stone (const CstRecord *design);

/* Writes the plain frame of @kind, unless the cell is of that kind already. */
void cst_masonry_lay (CstRecord *design, CstPoint at, CstTileKind kind);

/* Bare grass and no markers. */
void cst_masonry_clear (CstRecord *design);
