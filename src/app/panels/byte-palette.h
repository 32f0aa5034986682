/* For the expert: paint any byte of any plane, and a castle's 256 frames. */
#pragma once

#include "app/widgets/panel.h"

#define CST_TYPE_BYTE_PALETTE (cst_byte_palette_get_type ())
G_DECLARE_FINAL_TYPE (CstBytePalette, cst_byte_palette, CST, BYTE_PALETTE, CstPanel)
