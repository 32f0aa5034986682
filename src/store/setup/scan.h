/* Picks one value out of another program's settings file. Those of 1996 are in no one encoding or
 * syntax, and the game too just searches them for its key. */
#pragma once

#include <glib.h>

/* A new string: the first group of @pattern in the file @name of @folder, both in any letter case.
 * NULL when there is no such folder, file or text. */
char *cst_scan_file (const char *folder, const char *name, const char *pattern);
