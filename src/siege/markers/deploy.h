/* Choosing the best places for a castle's markers. */
#pragma once

#include "siege/markers/flaws.h"

/* Adds the markers that the game needs and the design lacks, leaving the others where they are:
 * starts, patrols, oil, the reserve, four lanes and the ram's target. */
void cst_markers_deploy (CstRecord *design);
void cst_markers_deploy_kind (CstRecord *design, CstMarkerKind kind);
