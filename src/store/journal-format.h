/* The contents of a journal: for each file, how to tell our half-done change from somebody else's
 * work, and how to take it back. No I/O. */
#pragma once

#include "store/journal.h"

/* A stretch of a file. */
typedef struct {
  gsize offset, size;
} CstRun;

/* Whether the file keeps its length, and so is written in place. */
gboolean cst_change_is_in_place (const CstChange *change);
/* For such a change, a new array of the CstRuns that differ. */
GArray *cst_change_find_runs (const CstChange *change);
/* Whether the file changes its length, but is written in place all the same, for its links. */
gboolean cst_change_is_rewrite (const CstChange *change);
/* Whether a file that holds @now, or is missing for NULL, has every byte that the change wrote. */
gboolean cst_change_stands (const CstChange *change, GBytes *now);

GBytes *cst_journal_format_write (const CstChange *changes, guint n_changes);
/* A new array of entries. A path that would lead out of the folder is an error. */
GVariant *cst_journal_format_parse (GBytes *file, GError **error);

/* Borrowed from the entry. */
const char *cst_journal_entry_get_path (GVariant *entry);
gboolean cst_journal_entry_is_rewrite (GVariant *entry);
/* From what the file holds now, works out new bytes for what it held before. Either is NULL when
 * there is no file. FALSE when something else has rewritten the file since. */
gboolean cst_journal_entry_revert (GVariant *entry, GBytes *now, GBytes **before);
