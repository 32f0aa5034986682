/* The overlays of designs, sieges and battles. Those that suit several kinds share their rows. */
#pragma once

#include "edit/overlay.h"
#include "siege/model/sides.h"

extern const CstOverlay cst_castle_overlays[];
extern const CstOverlay cst_siege_overlays[];
extern const CstOverlay cst_battle_overlays[];
