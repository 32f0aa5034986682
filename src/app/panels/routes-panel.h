/* Lists each merchant's stops. While it is in sight, the canvas shows the chosen route alone. */
#pragma once

#include "app/widgets/panel.h"

#define CST_TYPE_ROUTES_PANEL (cst_routes_panel_get_type ())
G_DECLARE_FINAL_TYPE (CstRoutesPanel, cst_routes_panel, CST, ROUTES_PANEL, CstPanel)
