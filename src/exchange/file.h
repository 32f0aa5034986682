/* Whole files that the user named for an import or an export, whose names may say nothing of what
 * they hold. cst_disk_read() reads them and cst_file_write() writes them. */
#pragma once

#include "store/disk.h"
#include "store/lookup.h"

/* Puts the path before the message that is already in @error. Returns FALSE. */
gboolean cst_file_blame (const char *path, GError **error);

gboolean cst_starts_like_json (GBytes *bytes);
/* Whether the file starts as JSON or a zip does. */
gboolean cst_file_may_be_mod (const char *path);
