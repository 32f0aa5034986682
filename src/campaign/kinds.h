/* The descriptors of a campaign map and of a saved game's running campaign. */
#pragma once

#include "edit/kind.h"

extern const CstKindInfo cst_map_kind;
extern const CstKindInfo cst_live_kind;
