/* Changes several files so that a crash leaves either all of the changes or none.
 *
 * First a journal that can take the changes back reaches the disk, then the changes, and then the
 * journal goes. Whoever finds a journal rolls its changes back. */
#pragma once

#include "store/disk.h"
#include "store/lock.h"

/* Our own folder, beside the game's files. */
#define CST_OWN_FOLDER ".castellan"

/* One file's change. When the length stays, only the bytes that differ are written, in place. */
typedef struct {
  const char *path;   /* relative to the folder, with forward slashes */
  GBytes *before;     /* NULL to create the file */
  GBytes *after;      /* NULL to remove it */
  gboolean is_shared; /* it has hard links, which a new file in its place would leave behind */
} CstChange;

/* Shuts out other writers, and rolls back what one of them left unfinished. What the user should
 * know of that is added to @notes as new strings. */
CstLock *cst_journal_lock (const char *folder, GPtrArray *notes, GError **error);
/* The same for a reader: writes nothing unless there is a journal, and keeps no lock. */
gboolean cst_journal_recover (const char *folder, GPtrArray *notes, GError **error);

/* Whether those two might have to wait, and a wait without limit until they need not. */
gboolean cst_journal_is_busy (const char *folder);
gboolean cst_journal_wait (const char *folder, GCancellable *cancellable, GError **error);

/* On failure the files are as they were, or will be after the next recovery. Should another program
 * have broken in, *@lock is taken anew to clear up, and may end as NULL. */
gboolean cst_journal_commit (const char *folder, CstLock **lock, const CstChange *changes,
                             guint n_changes, GError **error);

/* A new path to @name in our own folder, or to that folder for NULL, as they are spelt on disk. */
char *cst_own_path (const char *folder, const char *name);
/* Whether @path, which is relative to the game's folder, lies in our own. */
gboolean cst_path_is_own (const char *path);
