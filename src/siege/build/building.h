/* The brushes and handles that change a design's frames, for the rows of its domain. */
#pragma once

#include "edit/domain.h"
#include "siege/build/pieces.h"

gboolean cst_build_grass (CstRecord *design, const CstStroke *stroke, GError **error);
gboolean cst_build_moat (CstRecord *design, const CstStroke *stroke, GError **error);
gboolean cst_build_wall (CstRecord *design, const CstStroke *stroke, GError **error);
gboolean cst_build_stairs (CstRecord *design, const CstStroke *stroke, GError **error);
gboolean cst_build_erase (CstRecord *design, const CstStroke *stroke, GError **error);
/* The brush's detail is a CstPieceKind. */
gboolean cst_build_piece (CstRecord *design, const CstStroke *stroke, GError **error);
CstSize cst_build_measure (const CstBrush *brush, CstRecordId design);

gboolean cst_build_suits (const CstRecord *design, const CstBrush *brush, int value);
gboolean cst_build_gatehouse (CstRecord *design, const CstStroke *stroke, GError **error);
CstSize cst_build_measure_gatehouse (const CstBrush *brush, CstRecordId design);

/* The cells that cst_build_move() takes along with the piece. */
CstRect cst_build_get_moved (const CstRecord *design, CstPiece piece);
/* Moves a piece, and closes the wall where it stood. A gatehouse goes whole, by its gate. */
gboolean cst_build_move (CstRecord *design, CstPiece piece, CstPoint offset, GError **error);

/* Leaves grass in @cells, and takes the whole of any piece with a part in them. The facing is left
 * to the caller. */
void cst_build_raze (CstRecord *design, const CstMask *cells);

/* The same, then sees to the stairs and doors that led to those cells, and to the facing. */
void cst_build_clear (CstRecord *design, const CstMask *cells);
