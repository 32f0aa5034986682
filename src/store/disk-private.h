/* What disk.c shares with its half for each system, disk-posix.c and disk-windows.c. */
#pragma once

#include "store/disk.h"

typedef enum {
  CST_DISK_READING,
  CST_DISK_WRITING
} CstDiskUse;

/* From disk.c. @path must be new or empty. */
gboolean cst_disk_write_new (const char *path, GBytes *bytes, GError **error);

/* From the system's half. These two set errno. */
gboolean cst_disk_try_rename (const char *from, const char *to);
gboolean cst_disk_try_unlink (const char *path);
/* Replaces or makes @path in one step. */
gboolean cst_disk_write_whole (const char *path, GBytes *bytes, GError **error);
/* Past a limit on the size of files, a write should fail like any other, not end the program. */
void cst_disk_survive_size_limit (void);
/* A new error on why @path was refused and what to do, or NULL when the system's own will do. */
GError *cst_disk_explain_refusal (const char *path, CstDiskUse use);
