/* The brushes that cover cells. None is ever refused: each skips what it cannot paint. They leave
 * the pictures for cst_map_paint() to mend. */
#pragma once

#include "edit/stroke.h"

gboolean cst_map_paint_county (CstRecord *record, const CstStroke *stroke, GError **error);
/* The brush's detail is the CstThing. */
gboolean cst_map_paint_terrain (CstRecord *record, const CstStroke *stroke, GError **error);
gboolean cst_map_paint_erase (CstRecord *record, const CstStroke *stroke, GError **error);
/* The brush's detail is the CstSurround. */
gboolean cst_map_paint_surround (CstRecord *record, const CstStroke *stroke, GError **error);
