/* The briefing of one of the game's built-in battles, read from and written to BATTLES.ENG and the
 * three TROOPS files. Any of them may be missing. */
#pragma once

#include "format/briefing.h"
#include "store/storage.h"

/* @briefing starts as zeros, and what is not there stays so. */
void cst_listing_read (CstStage *stage, guint battle, CstBriefing *briefing);
/* What had to be skipped is added to @notes as new strings. */
gboolean cst_listing_write (CstStage *stage, guint battle, const CstBriefing *briefing,
                            GPtrArray *notes, GError **error);
/* Says which of those files a briefing had to do without. Translated; NULL when it is whole. */
const char *cst_listing_explain_gaps (const CstBriefing *briefing);
