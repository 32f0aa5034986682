/* Where to cut a county. A half is a mask of the county's cells on one side. */
#pragma once

#include "campaign/model/cell.h"

typedef struct {
  CstMask cells;
  guint flaw; /* grows with the border's length, and with the difference in size */
} CstHalf;

/* The lesser side of @path, two or more CstPoints that are joined by edges. Where that does not
 * part the county, it is drawn on straight at both ends. Returns FALSE when that does not either.
 */
gboolean cst_halves_cut (const CstMap *map, guint8 id, const GArray *path, CstMask *half);

/* A new array of CstHalfs, the best first. */
GArray *cst_halves_propose (const CstMap *map, guint8 id);
