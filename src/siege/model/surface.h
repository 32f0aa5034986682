/* The game's six flood fills, which tell field from bailey and rampart from keep. */
#pragma once

#include "siege/model/battlefield.h"

/* Gives every cell that has none a surface, and raises the archways that join the keep. */
void cst_surfaces_classify (CstBattlefield *field);
