/* The few things that are done to a disk. Each write is on the disk when it returns, and each
 * error names the file. G_IO_ERROR_BUSY means that another program holds it open. What differs
 * between systems is in disk-posix.c and disk-windows.c. */
#pragma once

#include <gio/gio.h>

#define CST_MAX_FILE_SIZE (64 << 20)

/* Refuses what is not a plain file, or is over @limit bytes, without reading it. */
GBytes *cst_disk_read (const char *path, gsize limit, GError **error);

/* The way to write a whole file that the user named. Whatever happens, it ends up whole, and either
 * old or new. A symbolic link is followed, and the file keeps its permissions. */
gboolean cst_file_write (const char *path, GBytes *bytes, GError **error);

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

/* New strings, which are empty when there is no such file. The id is the same under every name of
 * one file. The stamp changes whenever the file does. */
char *cst_disk_dup_id (const char *path);
char *cst_disk_dup_stamp (const char *path);
/* Whether both exist, and are one file or folder. */
gboolean cst_disk_is_same (const char *path, const char *other);
/* Whether the file has another name, by a hard link. */
gboolean cst_disk_is_shared (const char *path);
/* Whether @path is a symbolic link, which g_file_test() cannot tell on Windows. */
gboolean cst_disk_is_link (const char *path);
/* The size of a plain file that may be read, or -1. */
goffset cst_disk_measure (const char *path);

/* For lock.c. The system's lock on @folder, which ends with its holder. When another holds it, the
 * error is G_IO_ERROR_WOULD_BLOCK. */
typedef struct CstDiskLock CstDiskLock;
CstDiskLock *cst_disk_lock (const char *folder, GError **error);
void cst_disk_unlock (CstDiskLock *lock);
gboolean cst_disk_create_empty (const char *path, GError **error);
/* Reports errno as the reason why @path cannot be written. Returns FALSE. */
gboolean cst_disk_fail (const char *path, GError **error);
