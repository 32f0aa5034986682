/* The brushes that put one thing at each point of a stroke, or are refused. */
#pragma once

#include "edit/stroke.h"

/* The brush's detail is the CstThing. */
gboolean cst_map_paint_object (CstRecord *record, const CstStroke *stroke, GError **error);
/* Each acts on the county under the point; number 0 clears. */
gboolean cst_map_paint_start (CstRecord *record, const CstStroke *stroke, GError **error);
gboolean cst_map_paint_route (CstRecord *record, const CstStroke *stroke, GError **error);
