/* Turning a fought battle, or a siege block, back into a design that can be kept and edited. */
#pragma once

#include "edit/record.h"

/* A new design with the undamaged castle of a siege or a battle, in the first campaign slot of its
 * material unless @source names a better one. A battle's markers come from its save and a siege's
 * from its companion; without those there are none. NULL when @source holds no castle. */
CstRecord *cst_damage_as_design (const CstRecord *source, GError **error);
