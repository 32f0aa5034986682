/* The steps from a map to turn one that scenario.c takes in turn, on a game of zeros. */
#pragma once

#include "campaign/save/model/access.h"
#include "campaign/save/new/scenario.h"

/* The cells, and what the counties know of them. Fields are laid out for the @difficulty. */
void cst_scenario_lay_land (CstLive *live, const CstMap *map, const CstTables *tables,
                            int difficulty);
/* Merchants on their routes, mercenaries and prices. */
void cst_scenario_open_trade (CstLive *live, const CstTables *tables);
/* The date, the turn's phase, the view on county @home, and what the game draws by chance. */
void cst_scenario_start_clock (CstLive *live, guint home, GRand *rand);

void cst_scenario_shuffle (guint8 *items, guint count, GRand *rand);
