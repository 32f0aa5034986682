/* The few things that are done to a disk. Each write is on the disk when it returns, and each
 * error names the file. What a port to another system must replace is all here. */
#pragma once

#include <gio/gio.h>

#define CST_MAX_FILE_SIZE (64 << 20)

/* Refuses what is not a plain file, or is over @limit bytes, without reading it. */
GBytes *cst_disk_read (const char *path, gsize limit, GError **error);

/* Opens a file that exists for writing in place, which changes nothing yet. */
GFileIOStream *cst_disk_open (const char *path, GError **error);
gboolean cst_disk_write_at (GFileIOStream *file, gsize offset, GBytes *bytes, GError **error);
gboolean cst_disk_sync (const char *path, GError **error);

/* Writes @bytes to @scratch and renames that to @path, whose folder is made if need be. */
gboolean cst_disk_replace (const char *path, GBytes *bytes, const char *scratch, GError **error);
/* Succeeds when there is no such file. */
gboolean cst_disk_remove (const char *path, GError **error);
/* A new path with every link followed, or NULL when there is no such file. */
char *cst_disk_resolve (const char *path);

/* The system lets go of a lock when its holder dies. */
typedef struct CstLock CstLock;

/* Locks a folder, which is made if need be: Flatpak's portal refuses locks on files. Fails with
 * CST_ERROR_BUSY once @patience has run out. */
CstLock *cst_lock_take (const char *folder, GTimeSpan patience, GError **error);
void cst_lock_release (CstLock *lock);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CstLock, cst_lock_release)
