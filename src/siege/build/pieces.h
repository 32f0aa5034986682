/* A piece is a prefab standing in a design. The file keeps no list of them, so they are found
 * again by their pictures, in a retail castle as in one of ours. */
#pragma once

#include "siege/build/prefab.h"

typedef struct {
  CstPieceKind kind;
  CstPoint at; /* its north-west cell */
} CstPiece;

/* The piece that has @at in its body. */
gboolean cst_piece_find (const CstRecord *design, CstPoint at, CstPiece *piece);
/* A new array of the CstPieces with any of their body in @cells, or of all when that is NULL. */
GArray *cst_pieces_find (const CstRecord *design, const CstMask *cells);
CstRect cst_piece_bounds (const CstRecord *design, CstPiece piece);
/* Sets the cells of its body in @cells to @on. */
void cst_piece_mark (const CstRecord *design, CstPiece piece, CstMask *cells, gboolean on);

/* Builds a piece with its passage, doors or stairs, and faces the tiles around it; or refuses and
 * changes nothing. A keep or flag takes the place of the one that the castle had. */
gboolean cst_piece_place (CstRecord *design, CstPieceKind kind, CstPoint at, GError **error);
/* The same, in the nearest place at most @reach cells from @at that will take it. */
gboolean cst_piece_place_near (CstRecord *design, CstPieceKind kind, CstPoint at, int reach);
/* The same, with the piece's middle at or near the point. */
gboolean cst_piece_place_around (CstRecord *design, CstPieceKind kind, CstPoint middle, int reach);

/* These leave the facing to the caller. */

/* Writes the prefab's frames, whatever is in the way. */
void cst_piece_stamp (CstRecord *design, CstPiece piece);
/* Takes its passage or its own stairs with it, and leaves a gap in any wall that it stood in. */
void cst_piece_remove (CstRecord *design, CstPiece piece);
/* Gives the towers within a wall's thickness of @cells the doors that their walks call for. */
void cst_pieces_refit (CstRecord *design, const CstMask *cells);
/* Leaves floor or grass in the place of every flag. */
void cst_flags_lower (CstRecord *design);
