/* What would go wrong with a saved game: its broken invariants, and lords who cannot last. */
#pragma once

#include "edit/problem.h"

/* Their survey is a CstLiveSurvey. */
extern const CstRule cst_live_rules[];
