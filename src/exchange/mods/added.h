/* Some records lie in files that players name themselves, such as saved games. A mod never writes
 * into one of those: it adds a file of its own. */
#pragma once

#include "store/place.h"

gboolean cst_role_is_added (CstRole role);

/* A new name that no file in @folder has, nor any of the strings in @taken. It is made of the plain
 * letters and digits of @wanted, and is one that DOS, Windows and the game all leave alone.
 * @folder may be NULL. */
char *cst_added_choose_name (CstRole role, const char *wanted, const char *folder,
                             GPtrArray *taken);
