/* Splits a plane into its pieces: runs of equal bytes that are joined through edges. */
#pragma once

#include "campaign/cell.h"

typedef struct {
  guint16 of[CST_MAP_CELLS];   /* a piece is known by its first cell in scan order */
  guint16 size[CST_MAP_CELLS]; /* of the piece that starts at this cell, or else 0 */
} CstPieces;

void cst_pieces_find (CstPieces *pieces, const guint8 plane[CST_MAP_CELLS]);

/* Clears every cell of a plane of zeros and ones but its largest piece of ones, and returns the
 * size of that. */
guint cst_pieces_keep_largest (guint8 plane[CST_MAP_CELLS]);
