/* What the cell under the pointer means, and its bytes. */
#pragma once

#include "app/widgets/panel.h"

#define CST_TYPE_INSPECTOR (cst_inspector_get_type ())
G_DECLARE_FINAL_TYPE (CstInspector, cst_inspector, CST, INSPECTOR, CstPanel)
