/* The small things that make a walled ward a place to defend. Both face what they build. */
#pragma once

#include "siege/build/masonry.h"

/* Builds stairs at the middle of each stretch of wall walk that has no way up from the ground. */
void cst_furnish_stairs (CstRecord *design);

/* Builds up to @count houses in @yard: by its walls, clear of its gates, and with room to walk
 * round each. */
void cst_furnish_houses (CstRecord *design, const CstMask *yard, int count, guint32 salt);
