/* The descriptors of the two kinds of design, of siege damage and of a saved battlefield. */
#pragma once

#include "edit/kind.h"

extern const CstKindInfo cst_castle_kind;
extern const CstKindInfo cst_skirmish_kind;
extern const CstKindInfo cst_siege_kind;
extern const CstKindInfo cst_battle_kind;
