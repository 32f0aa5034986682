/* Ways up. Men climb one height at a step, so stairs lead from the ground to a walk, and a door
 * from a walk to a tower. A flight is both, with a landing between them. */
#pragma once

#include "siege/build/masonry.h"

/* Builds whichever of the three suits @at or a cell beside it, and faces the tiles around it; or
 * refuses and changes nothing. */
gboolean cst_stairs_place (CstRecord *design, CstPoint at, GError **error);

/* These leave the facing to the caller. @tower is a tower's bounds. */

/* A side, as in cst_sides, with room for a flight at its middle; or -1. */
int cst_stairs_find_flight (const CstRecord *design, CstRect tower);
void cst_stairs_build_flight (CstRecord *design, CstRect tower, int side);
/* Cuts a door for each walk that meets the tower and has none. */
void cst_stairs_open_doors (CstRecord *design, CstRect tower);
/* Takes away the ways up to a tower that has gone. */
void cst_stairs_remove_around (CstRecord *design, CstRect tower);
/* Takes away the stairs beside the cells that have @gone, where they now lead nowhere. */
void cst_stairs_prune (CstRecord *design, const CstMask *gone);
