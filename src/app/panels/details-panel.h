/* What there is to say and set about the record as a whole. */
#pragma once

#include "app/widgets/panel.h"

#define CST_TYPE_DETAILS_PANEL (cst_details_panel_get_type ())
G_DECLARE_FINAL_TYPE (CstDetailsPanel, cst_details_panel, CST, DETAILS_PANEL, CstPanel)
