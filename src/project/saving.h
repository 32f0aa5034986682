/* One write to a project's folder: the only way in which records reach the disk.
 *
 * It holds the folder's lock and a fresh reading of its files. Records are put into that reading,
 * and then all are committed, or the saving is dropped and nothing has happened. Whatever a record
 * replaces, on disk or unsaved, is first given to keeper.h. */
#pragma once

#include "project/keeper.h"
#include "project/project-private.h"

typedef struct CstSaving CstSaving;

CstSaving *cst_saving_begin (CstProject *project, GError **error);
/* A saving that is never committed: it takes no lock and leaves the folder alone. */
CstSaving *cst_saving_rehearse (CstProject *project, GError **error);
void cst_saving_free (CstSaving *saving);

/* The saving's own: the files as they will be, and strings that become notices on commit. */
CstStage *cst_saving_get_stage (CstSaving *saving);
GPtrArray *cst_saving_get_notes (CstSaving *saving);

/* Why the records that are put from now on replace others; at first, CST_CAUSE_SAVE. @detail, such
 * as a mod's name, may be NULL. Unless it is a save, a merge or a restore, a notice says where
 * the replaced are kept. */
void cst_saving_set_cause (CstSaving *saving, CstCause cause, const char *detail);
/* A new path to that folder, or NULL when nothing is kept there. */
char *cst_saving_dup_kept_folder (CstSaving *saving);
/* Keeps unsaved work that is in no document. @game is as for cst_keeper_keep(). */
void cst_saving_keep (CstSaving *saving, CstDocument *document, const CstRecord *record,
                      const char *game);

/* New records: what the document's place holds so far, and what it holds on disk. */
CstRecord *cst_saving_read (CstSaving *saving, CstDocument *document, GError **error);
CstRecord *cst_saving_read_disk (CstSaving *saving, CstDocument *document, GError **error);
/* Where the records of a save overlap, each writes only the bytes that it changes. */
gboolean cst_saving_put (CstSaving *saving, CstDocument *document, const CstRecord *record,
                         GError **error);
/* The same where the disk holds a mod's work, not the user's: it is kept without a notice. */
gboolean cst_saving_put_over_mod (CstSaving *saving, CstDocument *document, const CstRecord *record,
                                  GError **error);
/* Each document that was put then holds its record, by an undo step called @label if it did not. */
gboolean cst_saving_commit (CstSaving *saving, const char *label, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CstSaving, cst_saving_free)
