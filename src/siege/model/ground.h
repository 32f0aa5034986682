/* The frames of the ground sheet, which a design never names: the game chooses them itself. */
#pragma once

#include "siege/model/cell.h"

/* Bit i of @neighbours says whether neighbour i of cst_around is alike. */
guint8 cst_grass_frame (CstPoint at);
guint8 cst_moat_frame (CstPoint at, guint8 neighbours);
guint8 cst_rubble_frame (CstPoint at, guint8 neighbours);

/* The neighbours that a moat frame is drawn for, as a pattern; NULL for any other frame. */
const char *cst_moat_pattern (guint8 frame);

/* A docked siege tower is a square ramp, whose rows lie this far apart in the sheet. */
#define CST_RAMP_SIDE 3
#define CST_RAMP_ROW 8
#define CST_RAMP_CELLS (CST_RAMP_SIDE * CST_RAMP_SIDE)
#define CST_RAMP_MIDDLE (CST_RAMP_CELLS / 2)

typedef struct {
  guint8 corner_frame; /* of its north-west cell */
  guint8 deck_frame;   /* of the wall cell that it leans on */
} CstRamp;

/* By the way the tower faces, in the order of cst_sides. */
extern const CstRamp cst_ramps[4];

/* The way a tower faces when these are the bytes of its north-west cell, or else -1. */
int cst_ramp_side (guint8 frame, guint8 flags);

/* Cell @i of the ramp whose north-west cell is @corner, counted along its rows. */
CstPoint cst_ramp_cell (CstPoint corner, int i);
/* The wall cell that a tower with this middle, facing cst_sides[@side], leans on. */
CstPoint cst_ramp_wall (CstPoint middle, int side);
