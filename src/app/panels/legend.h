/* What the colours of a plane view and of the overlays mean. */
#pragma once

#include "app/widgets/panel.h"

#define CST_TYPE_LEGEND (cst_legend_get_type ())
G_DECLARE_FINAL_TYPE (CstLegend, cst_legend, CST, LEGEND, CstPanel)
