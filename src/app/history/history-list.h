/* The document's undo steps. Choosing one goes back, or forward, to just after it. */
#pragma once

#include "app/widgets/panel.h"

#define CST_TYPE_HISTORY_LIST (cst_history_list_get_type ())
G_DECLARE_FINAL_TYPE (CstHistoryList, cst_history_list, CST, HISTORY_LIST, CstPanel)
