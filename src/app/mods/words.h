/* Words that the mod dialogs and the Mods page share. Results are new. */
#pragma once

#include "store/storage.h"

/* "Version 1.2 by Ann", or less, or nothing. */
char *cst_mod_dup_byline (const char *author, const char *version);
/* Where a record lies, for players: "Slot 24", "Campaign Castles", "Saved game". */
char *cst_mod_dup_where (CstRole role, CstRecordId id, const char *file);
