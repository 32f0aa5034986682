/* A cell of a campaign map in words, as CstDomain describes it. Off the map is the surround. */
#pragma once

#include "edit/domain.h"

char *cst_map_summarize (const CstRecord *record, CstPoint at);
void cst_map_describe (const CstRecord *record, CstPoint at, GArray *facts);
