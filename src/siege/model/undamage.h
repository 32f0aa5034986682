/* Working back from a fought-over battlefield, or a siege block, to the design under it. */
#pragma once

#include "siege/model/cell.h"

/* The material whose table explains more of the cells. A save's own word for it can be stale. */
CstMaterial cst_battle_material (const CstBattle *battle);
CstMaterial cst_siege_material (const CstSiege *siege);

/* FALSE for a battle in the open field, and when none was fought. */
gboolean cst_battle_has_castle (const CstBattle *battle);

/* These fill CST_CASTLE_CELLS @frames. Gates and drawbridges come back whole, and a breach gets the
 * wall that is beside it. Filled moat and burnt houses leave no trace, and are grass. */
void cst_undamage_battle (guint8 *frames, const CstBattle *battle, CstMaterial material);
void cst_undamage_siege (guint8 *frames, const CstSiege *siege, CstMaterial material);
