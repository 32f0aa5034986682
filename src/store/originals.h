/* What it takes to put the game back as it was.
 *
 * For each record that we changed, we keep its original and what we last wrote. While the record
 * still holds what we wrote, the original stands; once something else has rewritten it, that
 * version is the original. */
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

/* What is kept for one record, laid over what it now holds. */
typedef struct {
  CstRecord *original, *written;
  char *game; /* the id of the save's game, or empty */
} CstEntry;

/* A new entry, or NULL when there is none or it cannot be read. */
CstEntry *cst_entry_read (CstPlace place, CstStage *stage, const CstRecord *now);
void cst_entry_free (CstEntry *entry);
/* Whether the record is still what we last wrote, and in the same game. */
gboolean cst_entry_stands (const CstEntry *entry, const CstRecord *now);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CstEntry, cst_entry_free)
