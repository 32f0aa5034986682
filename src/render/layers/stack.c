#include "render/layers/stack.h"

#include "render/raster.h"

CstStack *
cst_scene_tile (const CstScene *scene, CstPoint cell)
{
  CstPoint slot = scene->style.isometric ? cst_cell_to_lattice (cell) : cell;
  CstPoint index = { slot.x - scene->slots.x, slot.y - scene->slots.y };

  return cst_size_contains ((CstSize){ scene->slots.width, scene->slots.height }, index)
           ? cst_scene_slot (scene, slot)
           : NULL;
}

CstRect
cst_scene_bound_cells (const CstScene *scene, CstRect cells)
{
  const cairo_matrix_t *step = &scene->style.projection;

  return (CstRect){
    (int) (step->x0 + step->xx * cells.x + step->xy * (cells.y + cells.height)),
    (int) (step->y0 + step->yx * cells.x + step->yy * cells.y),
    (int) (step->xx * cells.width - step->xy * cells.height),
    (int) (step->yx * cells.width + step->yy * cells.height),
  };
}

void
cst_scene_show_cell (CstScene *scene, CstPoint cell, int margin)
{
  CstRect around = { cell.x - margin, cell.y - margin, 2 * margin + 1, 2 * margin + 1 };

  scene->subject = cst_rect_union (scene->subject, cst_scene_bound_cells (scene, around));
}
