/* Carries tiles that were laid in Tiled over to a map. */
#pragma once

#include "edit/record.h"

/* Adds @what to @notes, with how many of Tiled's @places it concerns and the first, if any. */
void cst_tiled_note (GPtrArray *notes, const char *what, const CstMask *places);

/* Changes the map @record by the brushes that bring it closest to @painted, in which tiles were
 * laid with no regard for fences, coasts, counties or whole objects. */
void cst_tiled_repaint (CstRecord *record, const CstRecord *painted, GPtrArray *notes);
