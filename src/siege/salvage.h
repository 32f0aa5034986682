/* Turning a fought battle, or a siege block, back into a design that can be kept and edited. */
#pragma once

#include "edit/record.h"

/* Fills @design with the undamaged castle of a siege or a battle, and says which material its
 * frames are in. A battle's markers come from its save, a siege's from its companion; without
 * those there are none. Refused when @source holds no castle. */
gboolean cst_design_from_record (CstCastle *design, const CstRecord *source, CstMaterial *material,
                                 GError **error);

/* The same as a new record, in the first campaign slot of that material unless @source names a
 * better one. NULL when refused. */
CstRecord *cst_design_salvage (const CstRecord *source, GError **error);
