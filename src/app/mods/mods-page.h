/* The page that shows each installed mod, and what has become of its maps and castles. */
#pragma once

#include "app/widgets/panel.h"

#define CST_TYPE_MODS_PAGE (cst_mods_page_get_type ())
G_DECLARE_FINAL_TYPE (CstModsPage, cst_mods_page, CST, MODS_PAGE, CstPanel)
