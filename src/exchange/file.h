/* Whole files that the user named for an import or an export. Errors start with the path. */
#pragma once

#include <gio/gio.h>

/* Refuses at once what is not a regular file, or is larger than @max_mib. */
GBytes *cst_file_read (const char *path, guint max_mib, GError **error);
gboolean cst_file_write (const char *path, GBytes *bytes, GError **error);

gboolean cst_file_check_size (guint64 size, guint max_mib, GError **error);
/* In any letter case. @extension includes the dot. */
gboolean cst_file_has_extension (const char *path, const char *extension);
/* Puts the path before the message that is already in @error. Returns FALSE. */
gboolean cst_file_blame (const char *path, GError **error);
