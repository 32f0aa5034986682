/* The game's six flood fills, which tell field from bailey and rampart from keep. */
#pragma once

#include "siege/model/cell.h"

/* Gives every cell that has none a surface, and raises the archways that join the keep. */
void cst_surfaces_classify (CstBattleCell cells[CST_CASTLE_CELLS]);
/* How many of the four cells beside the one with this index have the surface. */
guint cst_surfaces_count_beside (const CstBattleCell *cells, int cell, CstSurface surface);
