/* A wall is drawn along its face. Its backing, the walk and in wood the bank, goes on the inside.
 * All of these leave the facing to the caller. */
#pragma once

#include "siege/build/pieces.h"

typedef struct {
  CstMask face;
  CstMask inside;   /* where backing may go; only the cells near the face are built on */
  CstMask outgoing; /* backing that a wall loses when it is turned round */
} CstWallPlan;

/* @path holds CstPoints, each sharing an edge with the one before. A ring's inside is what it
 * encloses. An open run carries on from the walls that it meets, or else faces away from the
 * castle; @flipped turns it round. */
void cst_wall_plan (CstWallPlan *plan, const CstRecord *design, const GArray *path,
                    gboolean flipped);
/* A ring along the outermost cells of @region. */
void cst_wall_plan_around (CstWallPlan *plan, const CstMask *region);
/* Where the joined faces, gateways and towers of @front make a ring that was open in @before, plans
 * the turning of the stretches that look inwards. FALSE when there are none. */
gboolean cst_wall_plan_closed (CstWallPlan *plan, const CstRecord *design, const CstRecord *before,
                               const CstMask *front);
/* Builds around the pieces that are in the way. */
void cst_wall_build (CstRecord *design, const CstWallPlan *plan);
/* Turns the right way each ring that has been closed since @before. */
void cst_wall_face_outwards (CstRecord *design, const CstRecord *before);

/* Adds to @cells the whole thickness of the walls that they touch. */
void cst_wall_widen (const CstRecord *design, CstMask *cells);

/* Removes a piece, and joins up the wall that it stood in. */
void cst_wall_replace_piece (CstRecord *design, CstPiece piece);
