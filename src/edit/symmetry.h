/* The eight ways to lay a square grid on itself, and the symmetries made of them. */
#pragma once

#include "edit/grid.h"

typedef enum {
  CST_TURN_NONE,
  CST_TURN_FLIP_X, /* east and west change places */
  CST_TURN_FLIP_Y,
  CST_TURN_HALF,
  CST_TURN_TRANSPOSE, /* x and y change places */
  CST_TURN_RIGHT,     /* a quarter, clockwise */
  CST_TURN_LEFT,
  CST_TURN_ANTITRANSPOSE,
} CstTurn;

/* Named as seen on screen, where an isometric map stands on its corner. */
typedef enum {
  CST_SYMMETRY_NONE,
  CST_SYMMETRY_LEFT_RIGHT,
  CST_SYMMETRY_TOP_BOTTOM,
  CST_SYMMETRY_TWO_FOLD,
  CST_SYMMETRY_FOUR_FOLD,
} CstSymmetry;

#define CST_MAX_IMAGES 4

/* "none", "left-right", "top-bottom", "two-fold" or "four-fold". */
gboolean cst_symmetry_parse (CstSymmetry *symmetry, const char *name, GError **error);
const char *cst_symmetry_name (CstSymmetry symmetry);

/* Fills @turns, starting with CST_TURN_NONE, and returns how many there are. */
guint cst_symmetry_turns (CstSymmetry symmetry, gboolean isometric, CstTurn turns[CST_MAX_IMAGES]);

/* Each turns about the middle of a square grid with @side cells a side. */
CstPoint cst_turn_point (CstTurn turn, int side, CstPoint at);
CstRect cst_turn_rect (CstTurn turn, int side, CstRect rect);
/* Also takes a mask of the visible lattice, whose cells turn with the map and may drop off. */
void cst_turn_mask (CstTurn turn, CstMask *mask);
