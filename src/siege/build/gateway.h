/* The way through a wall that a gate or a drawbridge needs. @row is the piece's own cells, in the
 * wall's face. All of these leave the facing to the caller. */
#pragma once

#include "siege/build/masonry.h"

/* Where a curved or slanting wall runs just north of @row, brings its face out to meet the row. */
void cst_gateway_straighten (CstRecord *design, CstRect row);
/* Refuses, with the reason, unless the row lies in a wall with a clear way through it. */
gboolean cst_gateway_check (const CstRecord *design, CstRect row, GError **error);
void cst_gateway_cut (CstRecord *design, CstRect row);

gboolean cst_gateway_is_passage (const CstRecord *design, CstPoint at);
/* Sets the cells of its vault and its threshold in @cells to @on. */
void cst_gateway_mark (const CstRecord *design, CstRect row, CstMask *cells, gboolean on);
