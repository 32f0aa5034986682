/* The brushes of a campaign map, and the parts of cst_map_domain that go with them. */
#pragma once

#include "campaign/model/cell.h"
#include "edit/domain.h"

extern const CstBrush cst_map_brushes[];

gboolean cst_map_paint (CstRecord *record, const CstStroke *stroke, GError **error);
void cst_map_classify (const CstRecord *record, const CstPaint *paint, guint16 *classes);
/* Off the map, it picks the surround. */
CstPaint cst_map_pick (const CstRecord *record, CstPoint at, const CstPaint *current);
