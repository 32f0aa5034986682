/* Changes several files so that a crash leaves either all of the changes or none.
 *
 * First a journal that can take the changes back reaches the disk, then the changes, and then the
 * journal goes. Whoever finds a journal rolls its changes back. */
#pragma once

#include "store/disk.h"

/* Our own folder, beside the game's files. */
#define CST_OWN_FOLDER ".castellan"

/* One file's change. When the length stays, only the bytes that differ are written, in place. */
typedef struct {
  const char *path; /* relative to the folder, with forward slashes */
  GBytes *before;   /* NULL to create the file */
  GBytes *after;    /* NULL to remove it */
} CstChange;

/* Shuts out other writers, and rolls back what one of them left unfinished. What the user should
 * know of that is added to @notes as new strings. */
CstLock *cst_journal_lock (const char *folder, GPtrArray *notes, GError **error);
/* The same for a reader: writes nothing unless there is a journal, and keeps no lock. */
gboolean cst_journal_recover (const char *folder, GPtrArray *notes, GError **error);

/* Needs the lock. On failure the files are as they were, or will be after the next recovery. */
gboolean cst_journal_commit (const char *folder, const CstChange *changes, guint n_changes,
                             GError **error);
