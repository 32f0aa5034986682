/* What differs inside a Flatpak, which sees the game's folder through the document portal. */
#pragma once

#include <glib.h>

gboolean cst_sandbox_is_active (void);
/* A new path to @folder as programs outside know it. Older portals do not tell, but the path that
 * they give works outside too. */
char *cst_sandbox_find_host_path (const char *folder);
