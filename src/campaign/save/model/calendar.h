/* The date of a saved game, which it keeps with the year and season before and after. */
#pragma once

#include "campaign/save/model/access.h"

#define CST_MAX_YEAR 9999

/* @season runs from 1 for spring to 4 for winter. The turn's number stays: it is a divisor. */
void cst_live_set_date (CstLive *live, gint32 year, gint32 season);
