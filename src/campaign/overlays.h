/* What can be shown over a campaign map. */
#pragma once

#include "edit/overlay.h"

extern const CstOverlay cst_map_overlays[];
