/* The parts of a map that lie outside L2_maps.dat: its names, its minimap, and the choice to keep
 * that minimap. Any of their files may be missing. */
#pragma once

#include "store/place.h"

void cst_map_parts_read (CstPlace place, CstStage *stage, CstRecord *record);
gboolean cst_map_parts_write (CstPlace place, CstStage *stage, const CstRecord *record,
                              GPtrArray *notes, GError **error);

/* The slot's MAPnn.PL8, which need not exist; NULL for a slot that the game never lists. */
CstStaged *cst_map_parts_find_minimaps (CstStage *stage, guint slot);
