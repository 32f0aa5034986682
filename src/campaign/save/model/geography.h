/* What a save's counties know of the cells: neighbours, buildings and fields. A new game, a stroke
 * of terrain and a fix all work it out here, in the game's own order. */
#pragma once

#include "campaign/save/model/access.h"

/* The number of counties, and each one's neighbours, town, castle, villages and industries. */
void cst_live_survey_counties (CstLive *live);

/* Each county's list of fields and its length. Work done on a field follows its cell. */
void cst_live_list_fields (CstLive *live);
/* The cell of the field at @place in the list of county @id, or −1. */
int cst_live_field_cell (const CstLive *live, guint id, guint place);
/* Turns the fields after a county's twentieth into grass, as a new game does. */
void cst_live_drop_spare_fields (CstLive *live);
