/* What would go wrong with a campaign map in the game, and how to mend it.
 *
 * An error is only what the game cannot survive; whatever it merely plays badly is a warning. Fix
 * All moves no coast or border. */
#pragma once

#include "edit/problem.h"

/* Its checks take a CstMapSurvey. */
extern const CstRule cst_map_rules[];
