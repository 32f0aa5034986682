/* The invariants of a saved game, each as the least change that makes it hold. A mend leaves a
 * sound save alone, so it is both the check and the fix. Each may count on those before it. */
#pragma once

#include "campaign/save/model/access.h"

void cst_live_mend_date (CstLive *live);
void cst_live_mend_selection (CstLive *live);
void cst_live_mend_player (CstLive *live);
void cst_live_mend_characters (CstLive *live);
void cst_live_mend_alliances (CstLive *live);
void cst_live_mend_owners (CstLive *live);
void cst_live_mend_values (CstLive *live);
void cst_live_mend_castles (CstLive *live);
void cst_live_mend_fields (CstLive *live);

void cst_live_mend_strays (CstLive *live);
void cst_live_mend_merchants (CstLive *live);
void cst_live_mend_men (CstLive *live);
void cst_live_mend_garrisons (CstLive *live);
void cst_live_mend_sieges (CstLive *live);
void cst_live_mend_places (CstLive *live);
