/* What the window says about a saved game and its cells. Strings are new. */
#pragma once

#include "edit/domain.h"

char *cst_live_summarize (const CstRecord *record, CstPoint at);
void cst_live_describe (const CstRecord *record, CstPoint at, GArray *facts);
/* NULL unless there is something to know before editing. */
char *cst_live_explain (const CstRecord *record);
