/* What would go wrong in the game. A row leads to its cell, and most have a fix. */
#pragma once

#include "app/widgets/panel.h"

#define CST_TYPE_PROBLEMS_PANEL (cst_problems_panel_get_type ())
G_DECLARE_FINAL_TYPE (CstProblemsPanel, cst_problems_panel, CST, PROBLEMS_PANEL, CstPanel)
