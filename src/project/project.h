/* A project is an open game folder, or one file with whatever neighbours it has: all their
 * records as documents, and the one way to write them back.
 *
 * Signals: "changed" (a document changed), "documents-changed" (the list did), and
 * "notice" (const char *text) for what the user should be told though nothing failed. Its detail is
 * "lasting", "passing" when it may be missed, or "kept" when it says where versions have gone. */
#pragma once

#include "project/document.h"

#define CST_TYPE_PROJECT (cst_project_get_type ())
G_DECLARE_FINAL_TYPE (CstProject, cst_project, CST, PROJECT, GObject)

/* What a save does about a record that has changed on disk since it was read. */
typedef enum {
  CST_SAVE_DEFAULT,   /* fails with CST_ERROR_CONFLICT, which names every such record */
  CST_SAVE_MERGE,     /* replays the unsaved changes onto it, and fails only where they collide */
  CST_SAVE_OVERWRITE, /* the same, and where they collide the unsaved work wins */
  CST_SAVE_YIELD,     /* the same, and what is on disk wins */
} CstSaveMode;

/* Rolls back an interrupted save first. @path may lie a few levels above the game's files.
 * @extra_folder, such as the CD, is searched last for art and castles, and may be NULL. */
CstProject *cst_project_open (const char *path, const char *extra_folder, GError **error);
/* The same in a thread. */
void cst_project_open_async (const char *path, const char *extra_folder, GCancellable *cancellable,
                             GAsyncReadyCallback callback, gpointer data);
CstProject *cst_project_open_finish (GAsyncResult *result, GError **error);

/* Whether another program is writing in the folder, so that a save or a refresh would have to wait
 * for some seconds and might fail; and a wait for that to end, in a thread and without limit. */
gboolean cst_project_is_busy (CstProject *self);
void cst_project_wait_async (CstProject *self, GCancellable *cancellable,
                             GAsyncReadyCallback callback, gpointer data);
gboolean cst_project_wait_finish (GAsyncResult *result, GError **error);

/* What was opened, the folder that holds the files, and a name for people. */
const char *cst_project_get_path (CstProject *self);
const char *cst_project_get_folder (CstProject *self);
const char *cst_project_get_title (CstProject *self);
/* The name within that folder of the one file that was opened, or NULL. */
const char *cst_project_get_opened_file (CstProject *self);
/* Whether one file was opened and no neighbour of it can be seen. Saving then fails with
 * G_IO_ERROR_PERMISSION_DENIED if a sandbox withholds the folder. */
gboolean cst_project_is_lone_file (CstProject *self);
/* What went wrong or was recovered while opening, such as a damaged file that was left out. */
const char *const *cst_project_get_warnings (CstProject *self);

/* A new path to the game file called @name in any letter case, or NULL when there is none. */
char *cst_project_locate (CstProject *self, const char *name);

/* The project's own array of CstDocuments: maps, castles, skirmish castles and sieges, then for
 * each save its `live`, `battle` and sieges. */
const GPtrArray *cst_project_get_documents (CstProject *self);
/* For a walk over all documents: call it before using each, and with NULL at the end. A save that
 * was read just for the walk is let go again, with its records, once the walk has left it. */
void cst_project_visit (CstProject *self, CstDocument *document);
/* The document for a RECORD argument. When a save was opened, `siege:N` is that save's. */
CstDocument *cst_project_find (CstProject *self, const char *record, GError **error);
/* The same by id; NULL when there is none. */
CstDocument *cst_project_lookup (CstProject *self, CstRecordId id);
/* Whether the document is in the file that was opened. True of all when a folder was. */
gboolean cst_project_is_opened (CstProject *self, CstDocument *document);
/* The document to show first: the first one in use, of the file that was opened if any. */
CstDocument *cst_project_get_first (CstProject *self);

/* Reads the folder again. A notice names the files that something else has changed; their documents
 * are reloaded, except for those with unsaved work. No document is ever removed. */
void cst_project_refresh (CstProject *self);

gboolean cst_project_is_modified (CstProject *self);
/* Writes every modified document in one transaction, or nothing. No mode merges into a save
 * that now holds another game; see conflicts.h. */
gboolean cst_project_save (CstProject *self, CstSaveMode mode, GError **error);
