/* Whole files that the user named for an import or an export. cst_disk_read() reads them. */
#pragma once

#include "store/disk.h"

gboolean cst_file_write (const char *path, GBytes *bytes, GError **error);

/* In any letter case. @extension includes the dot. */
gboolean cst_file_has_extension (const char *path, const char *extension);
/* Puts the path before the message that is already in @error. Returns FALSE. */
gboolean cst_file_blame (const char *path, GError **error);
