/* Where a picture lies over a map, as seen on the game's screen.
 *
 * Lengths there are in half the width of a cell, from the middle of the map, to the right and down.
 * So the map is a diamond 128 across and 64 high. */
#pragma once

#include <cairo.h>

#include "edit/grid.h"

/* A plain value, which holds for the picture at any resolution. */
typedef struct {
  double x, y;  /* of the picture's middle */
  double width; /* more than 0 */
  double turn;  /* in degrees, clockwise */
} CstPlacement;

/* From cells, where the middle of (x, y) is (x + 0.5, y + 0.5), to the screen. */
extern const cairo_matrix_t cst_cells_to_screen;

/* From the pixels of a picture of this @size to cells. */
cairo_matrix_t cst_placement_to_cells (const CstPlacement *placement, CstSize size);

/* Scales and turns the picture about the middle of the map. */
void cst_placement_zoom (CstPlacement *placement, double factor);
void cst_placement_set_turn (CstPlacement *placement, double degrees);
