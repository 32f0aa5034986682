/* Keeps a county's fields when something is put down on them. */
#pragma once

#include "campaign/model/cell.h"

/* Ploughs the nearest grass, within @selection unless that is NULL, for each field of @before that
 * an object now covers. Refuses when a county has none left, and may have ploughed some by then. */
gboolean cst_map_move_covered_fields (CstMap *map, const CstMap *before, const CstMask *selection,
                                      GError **error);
