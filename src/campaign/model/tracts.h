/* Splits a plane into its tracts: cells of equal bytes that are joined through edges. */
#pragma once

#include "campaign/model/cell.h"

typedef struct {
  guint16 of[CST_MAP_CELLS];   /* a tract is known by its first cell in scan order */
  guint16 size[CST_MAP_CELLS]; /* of the tract that starts at this cell, or else 0 */
} CstTracts;

void cst_tracts_find (CstTracts *tracts, const guint8 plane[CST_MAP_CELLS]);

/* The largest tract of this byte, or −1. */
int cst_tracts_find_largest (const CstTracts *tracts, const guint8 plane[CST_MAP_CELLS],
                             guint8 byte);
/* In a county plane: the county that has the longest border with @tract, or 0. */
guint8 cst_tracts_find_neighbour (const CstTracts *tracts, const guint8 plane[CST_MAP_CELLS],
                                  int tract);

/* Clears every cell of a plane of zeros and ones but its largest tract of ones, and returns the
 * size of that. */
guint cst_tracts_keep_largest (guint8 plane[CST_MAP_CELLS]);
