/* Wine's prefixes: each is a Windows of its own, whose drives are links. Results are new. */
#pragma once

#include <glib.h>

/* The prefix whose drive C holds @folder, or NULL. */
char *cst_wine_find_prefix (const char *folder);

/* Where a Windows path such as "C:\Windows" leads for a program in @folder, in any letter case.
 * NULL when it leads nowhere, as it does on other systems for a folder outside any prefix. */
char *cst_wine_follow (const char *folder, const char *windows_path);
