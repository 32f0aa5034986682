/* The forms of a saved game: its lords, a county, an army, and the game itself. A click on the map
 * turns it to what was clicked, and it emits "wanted" when it should then be brought into view. */
#pragma once

#include "app/widgets/panel.h"

#define CST_TYPE_SCENARIO_PANEL (cst_scenario_panel_get_type ())
G_DECLARE_FINAL_TYPE (CstScenarioPanel, cst_scenario_panel, CST, SCENARIO_PANEL, CstPanel)
