/* The menus of views and overlays, which differ for each kind of record. */
#pragma once

#include "app/widgets/panel.h"

#define CST_TYPE_VIEW_MENUS (cst_view_menus_get_type ())
G_DECLARE_FINAL_TYPE (CstViewMenus, cst_view_menus, CST, VIEW_MENUS, CstPanel)
