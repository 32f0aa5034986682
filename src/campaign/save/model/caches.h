/* The figures that follow from others. The game works them out again within a season, but shows
 * and uses the stale ones until then. On a save that the game wrote, none of these changes a byte.
 */
#pragma once

#include "campaign/save/model/access.h"

/* Counties held and most held, the number of rivals, and wages. */
void cst_live_count_realms (CstLive *live);
/* The field lists and their census, cattle on the pastures, crowding, and industries at work. */
void cst_live_count_farms (CstLive *live);
/* The health band, the copies of grain and cattle, and workers. */
void cst_live_count_people (CstLive *live);
/* The friendly and hostile men in each county. */
void cst_live_count_troops (CstLive *live);

/* All four: the last step of every edit. */
void cst_live_refresh (CstLive *live);

guint cst_live_count_counties (const CstLive *live, guint realm);
guint cst_live_count_armies (const CstLive *live, guint realm);
guint cst_live_count_rivals (const CstLive *live);
