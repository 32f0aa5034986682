/* The brushes of a saved game, and the parts of cst_live_domain that go with them. */
#pragma once

#include "edit/domain.h"

extern const CstBrush cst_live_brushes[];

gboolean cst_live_paint (CstRecord *record, const CstStroke *stroke, GError **error);
void cst_live_classify (const CstRecord *record, const CstPaint *paint, guint16 *classes);
CstPaint cst_live_pick (const CstRecord *record, CstPoint at, const CstPaint *current);
