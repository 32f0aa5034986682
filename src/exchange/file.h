/* Whole files that the user named for an import or an export. cst_lookup_has_suffix() tells their
 * format, cst_disk_read() reads them and cst_file_write() writes them. */
#pragma once

#include "store/disk.h"
#include "store/lookup.h"

/* Puts the path before the message that is already in @error. Returns FALSE. */
gboolean cst_file_blame (const char *path, GError **error);
