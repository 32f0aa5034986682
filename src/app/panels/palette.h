/* The record's brushes, as pictures. */
#pragma once

#include "app/widgets/panel.h"

#define CST_TYPE_PALETTE (cst_palette_get_type ())
G_DECLARE_FINAL_TYPE (CstPalette, cst_palette, CST, PALETTE, CstPanel)
