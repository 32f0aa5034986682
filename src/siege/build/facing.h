/* Gives walls, stairs and the ground in their shadow the pictures that suit their neighbours. */
#pragma once

#include "siege/build/masonry.h"

/* Faces the tiles that were laid since @before, and those whose neighbours now call for another
 * picture. All others keep theirs, which is what spares a retail castle's own choices. @within
 * may be NULL for the whole field. */
void cst_facing_mend (CstRecord *design, const CstRecord *before, const CstMask *within);

/* Faces every one of @cells afresh, battlements and tower floors too. */
void cst_facing_redo (CstRecord *design, const CstMask *cells);
