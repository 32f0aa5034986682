/* New Scenario from This Map: the lords, their starts and the options, beside a preview. */
#pragma once

#include <adwaita.h>

#include "app/editor/editor.h"

#define CST_TYPE_SCENARIO_DIALOG (cst_scenario_dialog_get_type ())
G_DECLARE_FINAL_TYPE (CstScenarioDialog, cst_scenario_dialog, CST, SCENARIO_DIALOG, AdwWindow)

/* For the map that @editor shows, which then shows the new saved game. A map that cannot be played
 * gets a message instead. */
void cst_scenario_dialog_present (GtkWindow *parent, CstEditor *editor);
