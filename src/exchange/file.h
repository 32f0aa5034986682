/* Whole files that the user named for an import or an export. cst_lookup_has_suffix() tells their
 * format, and cst_disk_read() reads them. */
#pragma once

#include "store/disk.h"
#include "store/lookup.h"

gboolean cst_file_write (const char *path, GBytes *bytes, GError **error);

/* Puts the path before the message that is already in @error. Returns FALSE. */
gboolean cst_file_blame (const char *path, GError **error);
