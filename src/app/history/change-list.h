/* What differs from the original game, in words. Choosing a line shows its place. */
#pragma once

#include "app/widgets/panel.h"

#define CST_TYPE_CHANGE_LIST (cst_change_list_get_type ())
G_DECLARE_FINAL_TYPE (CstChangeList, cst_change_list, CST, CHANGE_LIST, CstPanel)
