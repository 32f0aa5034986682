/* Keeps a project's unsaved work in the user's data folder, to bring it back after a crash.
 *
 * The draft is written a moment after each edit, by a thread, and goes when the work is saved or
 * undone. The timer and the notices need the default main context. */
#pragma once

#include "project/project.h"

typedef struct CstDrafts CstDrafts;

/* Holds a reference to the project, and gives it a notice if a draft cannot be written. */
CstDrafts *cst_drafts_new (CstProject *project);
/* Removes the draft: call it once the user has saved the work or chosen to lose it. */
void cst_drafts_free (CstDrafts *drafts);
/* Whether an edit has yet to reach its draft. */
gboolean cst_drafts_are_behind (CstDrafts *drafts);

/* How many of the project's records have work left behind by a program that has ended. It stays
 * on offer, at every start, until one of the next two is called. */
guint cst_drafts_count_found (CstDrafts *drafts);
/* A new array of the documents that it belongs to. */
GPtrArray *cst_drafts_list_found (CstDrafts *drafts);
/* Where that work was done, if that is no longer the way to the project's folder; or NULL. */
const char *cst_drafts_get_former_folder (CstDrafts *drafts);
/* Puts it into its documents, unsaved, as one undo step each, and merged with what has changed on
 * disk since. Returns the first, or NULL. */
CstDocument *cst_drafts_recover (CstDrafts *drafts);
void cst_drafts_discard_found (CstDrafts *drafts);

/* A new list of the paths that were open when work was left behind, for the welcome page. */
GStrv cst_drafts_list_paths (void);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CstDrafts, cst_drafts_free)
