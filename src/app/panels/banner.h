/* A line above the canvas, when the record needs explaining, with what can be done about it. */
#pragma once

#include "app/widgets/panel.h"

#define CST_TYPE_BANNER (cst_banner_get_type ())
G_DECLARE_FINAL_TYPE (CstBanner, cst_banner, CST, BANNER, CstPanel)
