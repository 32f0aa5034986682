/* The stamps that suit the record, as pictures. */
#pragma once

#include "app/widgets/panel.h"

#define CST_TYPE_STAMP_LIST (cst_stamp_list_get_type ())
G_DECLARE_FINAL_TYPE (CstStampList, cst_stamp_list, CST, STAMP_LIST, CstPanel)
