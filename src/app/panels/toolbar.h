/* The tools, the brush size and the symmetry. */
#pragma once

#include "app/widgets/panel.h"

#define CST_TYPE_TOOLBAR (cst_toolbar_get_type ())
G_DECLARE_FINAL_TYPE (CstToolbar, cst_toolbar, CST, TOOLBAR, CstPanel)
