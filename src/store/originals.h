/* What it takes to put the game back as it was.
 *
 * For each record that we changed, we keep its original and what we last wrote. While the record
 * still holds what we wrote, the original stands; once something else has rewritten it, that
 * version is the original. Each file is also copied whole before its first change. */
#pragma once

#include "store/place.h"

/* Whether anything is kept for the record. Quicker than reading it. */
gboolean cst_originals_has (CstPlace place, CstStage *stage);
/* Fails when what is kept is damaged, or from a newer version. */
gboolean cst_originals_check (CstPlace place, CstStage *stage, GError **error);
/* A new reference to the original of the record that now reads as @now. */
CstRecord *cst_originals_read (CstPlace place, CstStage *stage, const CstRecord *now);
/* As cst_place_write(), and keeps the original. */
gboolean cst_originals_write (CstPlace place, CstStage *stage, const CstRecord *record,
                              GPtrArray *notes, GError **error);

/* Call after the last write. Keeps a copy of each file that is changed for the first time, and
 * clears up after each that is as it was: our copy goes, as does a file that we created. */
void cst_originals_settle (CstStage *stage);
