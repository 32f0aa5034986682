/* Whether siege damage still fits the design that it lies over. A block holds every cell, damaged
 * or not, so it goes on showing the old castle when the design changes. */
#pragma once

#include "siege/damage/ruin.h"

/* The cells that differ from the design in a way that no siege brings about. Returns how many. */
guint cst_ruin_find_misfits (const CstRuin *ruin, CstMask *misfits);

/* Makes @siege follow its design where that differs from @before, and keeps the damage that still
 * fits. Only with @before can new moat be told from filled moat, or a new house from a burnt one;
 * it may be NULL. */
void cst_siege_follow_design (CstRecord *siege, const CstRecord *before);
