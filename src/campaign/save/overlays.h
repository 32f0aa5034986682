/* What can be shown over a saved game: who holds what, and every army with its strength. */
#pragma once

#include "edit/overlay.h"

extern const CstOverlay cst_live_overlays[];
