/* Lays the map's reference picture over the canvas, and floats there with the controls for it. It
 * is hidden while the map has none. */
#pragma once

#include "app/widgets/panel.h"

#define CST_TYPE_REFERENCE_BAR (cst_reference_bar_get_type ())
G_DECLARE_FINAL_TYPE (CstReferenceBar, cst_reference_bar, CST, REFERENCE_BAR, CstPanel)
