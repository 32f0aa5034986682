/* Unlimited undo for one record. A step stores only the bytes that it changed. */
#pragma once

#include "edit/record.h"

typedef struct CstHistory CstHistory;

CstHistory *cst_history_new (void);
void cst_history_free (CstHistory *history);

/* Adds a step and forgets what could be redone. Returns FALSE, and does neither, when the two
 * records are equal. */
gboolean cst_history_push (CstHistory *history, const CstRecord *before, const CstRecord *after,
                           const char *label);

/* The label of the next step each way, owned by the history, or NULL when there is none. */
const char *cst_history_peek_undo (const CstHistory *history);
const char *cst_history_peek_redo (const CstHistory *history);

/* How many steps there are, how many of them are done, and the label of one. */
guint cst_history_get_length (const CstHistory *history);
guint cst_history_get_position (const CstHistory *history);
const char *cst_history_get_label (const CstHistory *history, guint step);

/* Each changes @record by one step, or returns FALSE when there is none. */
gboolean cst_history_undo (CstHistory *history, CstRecord *record);
gboolean cst_history_redo (CstHistory *history, CstRecord *record);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CstHistory, cst_history_free)
