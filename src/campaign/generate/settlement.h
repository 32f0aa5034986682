/* From bare counties to a playable map: the stage that generating and populating share. */
#pragma once

#include "campaign/generate/landscape.h"
#include "edit/record.h"

/* No campaign uses it, so a landscape is judged alike wherever it is to go. */
#define CST_TRIAL_SLOT ((CstRecordId){ CST_KIND_MAP, CST_FIRST_FREE_SLOT })

#define CST_FLAW_UNUSABLE G_MAXUINT

/* Builds on the counties of @record, which holds the landscape's map, and returns its flaw: at most
 * CST_FAIR_SPREAD for a fair map with no problems. It gives up as soon as that is sure to be @limit
 * or more. What stands on the land already stays, wherever the game leaves a choice. */
guint cst_landscape_settle (CstLandscape *landscape, CstRecord *record, guint limit);

/* Copies @made into @record, with new names and a new minimap. */
void cst_landscape_finish (CstLandscape *landscape, CstRecord *record, const CstRecord *made);
