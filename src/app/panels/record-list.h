/* The records of one "section": maps, castles, sieges or saves. */
#pragma once

#include "app/widgets/panel.h"

#define CST_TYPE_RECORD_LIST (cst_record_list_get_type ())
G_DECLARE_FINAL_TYPE (CstRecordList, cst_record_list, CST, RECORD_LIST, CstPanel)
