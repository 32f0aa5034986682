/* Going through a castle's mask one joined region at a time. */
#pragma once

#include "siege/cell.h"

typedef struct {
  guint16 cells[CST_CASTLE_CELLS]; /* indices; the first is the one that it was grown from */
  guint size;
} CstRegion;

/* Moves the cells that are joined to @seed through edges out of @mask and into @region. */
void cst_region_take (CstRegion *region, CstMask *mask, CstPoint seed);
/* The same from the mask's first cell. FALSE when it is empty. */
gboolean cst_region_take_next (CstRegion *region, CstMask *mask);

/* The region's cell that is nearest to its centre of gravity. It must have one. */
CstPoint cst_region_middle (const CstRegion *region);
