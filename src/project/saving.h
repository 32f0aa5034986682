/* One write to a project's folder: the only way in which records reach the disk.
 *
 * It holds the folder's lock and a fresh reading of its files. Records are put into that reading,
 * and then all are committed, or the saving is dropped and nothing has happened. */
#pragma once

#include "project/project-private.h"

typedef struct CstSaving CstSaving;

CstSaving *cst_saving_begin (CstProject *project, GError **error);
/* A saving that is never committed: it takes no lock and leaves the folder alone. */
CstSaving *cst_saving_rehearse (CstProject *project, GError **error);
void cst_saving_free (CstSaving *saving);

/* The saving's own: the files as they will be, and strings that become notices on commit. */
CstStage *cst_saving_get_stage (CstSaving *saving);
GPtrArray *cst_saving_get_notes (CstSaving *saving);

/* A new record: what the document's place holds so far. */
CstRecord *cst_saving_read (CstSaving *saving, CstDocument *document, GError **error);
gboolean cst_saving_put (CstSaving *saving, CstDocument *document, const CstRecord *record,
                         GError **error);
/* Each document that was put then holds its record, by an undo step called @label if it did not. */
gboolean cst_saving_commit (CstSaving *saving, const char *label, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CstSaving, cst_saving_free)
