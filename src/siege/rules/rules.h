/* What would go wrong with a castle's design in the game. See docs/reference/castle-problems.md. */
#pragma once

#include "edit/problem.h"

/* For a domain whose survey is cst_castle_survey(). */
extern const CstRule cst_castle_rules[];
