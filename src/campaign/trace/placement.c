#include "campaign/trace/placement.h"

#define RADIANS(degrees) (G_PI * (degrees) / 180)

const cairo_matrix_t cst_cells_to_screen = { 1, 0.5, -1, 0.5, 0, -CST_MAP_SIDE / 2.0 };

cairo_matrix_t
cst_placement_to_cells (const CstPlacement *placement, CstSize size)
{
  double scale = placement->width / size.width;
  cairo_matrix_t matrix = cst_cells_to_screen;

  cairo_matrix_invert (&matrix);
  cairo_matrix_translate (&matrix, placement->x, placement->y);
  cairo_matrix_rotate (&matrix, RADIANS (placement->turn));
  cairo_matrix_scale (&matrix, scale, scale);
  cairo_matrix_translate (&matrix, -size.width / 2.0, -size.height / 2.0);
  return matrix;
}

void
cst_placement_zoom (CstPlacement *placement, double factor)
{
  placement->x *= factor;
  placement->y *= factor;
  placement->width *= factor;
}

void
cst_placement_set_turn (CstPlacement *placement, double degrees)
{
  cairo_matrix_t turn;

  cairo_matrix_init_rotate (&turn, RADIANS (degrees - placement->turn));
  cairo_matrix_transform_point (&turn, &placement->x, &placement->y);
  placement->turn = degrees;
}
