/* A map's counties. Choosing one paints with it, and opens its name, start and routes. */
#pragma once

#include "app/widgets/panel.h"

#define CST_TYPE_COUNTIES_PANEL (cst_counties_panel_get_type ())
G_DECLARE_FINAL_TYPE (CstCountiesPanel, cst_counties_panel, CST, COUNTIES_PANEL, CstPanel)
