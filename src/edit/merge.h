/* Replays one person's changes onto another's version of a record. */
#pragma once

#include "edit/record.h"

typedef enum {
  CST_MERGE_KEEP_MINE,
  CST_MERGE_KEEP_THEIRS,
} CstMergeChoice;

/* A new, settled copy of @theirs with what changed from @base to @mine. A cell, with all its
 * planes, and the value of a property each go whole. Where both changed one in different ways
 * @choice decides, and *@n_collisions counts those. Where one has put another map or castle in the
 * record's place, the whole is one collision. */
CstRecord *cst_record_merge (const CstRecord *base, const CstRecord *mine, const CstRecord *theirs,
                             CstMergeChoice choice, guint *n_collisions);
/* FALSE for a saved game that is now another, is in a battle, or has gone on in a way that the
 * changes do not fit: one side has raised or lost what the other changed, or the two together make
 * an error. */
gboolean cst_record_can_merge (const CstRecord *base, const CstRecord *mine,
                               const CstRecord *theirs);

/* Writes into @record just the bytes in which @after differs from @before, and settles nothing. */
void cst_record_replay (CstRecord *record, const CstRecord *before, const CstRecord *after);
