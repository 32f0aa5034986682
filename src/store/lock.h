/* Keeps two programs from writing in one folder at once.
 *
 * The system's own lock is instant and ends with its holder, but does not reach through Flatpak's
 * portal or to another machine. So a holder also leaves a mark in the folder, and touches it
 * several times a second. A mark that has fallen silent is taken for a dead program's, and removed.
 */
#pragma once

#include <gio/gio.h>

typedef struct CstLock CstLock;

#define CST_LOCK_FOR_EVER G_MAXINT64

/* Makes @folder if need be, but not its parent. Fails with CST_ERROR_BUSY when a living program
 * still holds it after @patience. */
CstLock *cst_lock_take (const char *folder, GTimeSpan patience, GCancellable *cancellable,
                        GError **error);
/* The system's lock alone, without waiting, for a folder that is reached in only one way. */
CstLock *cst_lock_try (const char *folder, GError **error);
void cst_lock_release (CstLock *lock);

/* FALSE once another program has taken this one for dead, as it may after a long stall. */
gboolean cst_lock_is_held (const CstLock *lock);
/* Whether cst_lock_take() would have to wait. */
gboolean cst_lock_is_taken (const char *folder);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CstLock, cst_lock_release)
