/* What the status bar and the inspector say about a cell of a design, a siege or a battle. */
#pragma once

#include "edit/domain.h"

/* A domain's summarize and describe. */
char *cst_battlefield_summarize (const CstRecord *record, CstPoint at);
void cst_battlefield_describe (const CstRecord *record, CstPoint at, GArray *facts);
/* A domain's classify: cells are alike when they are the same kind of tile on the same surface. */
void cst_battlefield_classify (const CstRecord *record, const CstPaint *paint, guint16 *classes);
