/* The brushes that leave a natural scattering along a stroke. They take only grass and forest
 * inside a county, so roads, fields and buildings stay, and they are never refused. */
#pragma once

#include "edit/stroke.h"

/* An unbroken chain of mountains along the line, with foothills as wide as the brush. */
gboolean cst_map_paint_range (CstRecord *record, const CstStroke *stroke, GError **error);
/* Copses and clearings. */
gboolean cst_map_paint_woods (CstRecord *record, const CstStroke *stroke, GError **error);
