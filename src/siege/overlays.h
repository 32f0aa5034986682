/* The overlays of designs, sieges and battles. Those that suit several kinds share their rows. */
#pragma once

#include "edit/overlay.h"

#define CST_DEFENDERS_COLOUR 0x2F6FDEFFu
#define CST_ATTACKERS_COLOUR 0xD8342CFFu

extern const CstOverlay cst_castle_overlays[];
extern const CstOverlay cst_siege_overlays[];
extern const CstOverlay cst_battle_overlays[];
