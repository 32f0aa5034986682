/* A map title or county name as the game stores it: code page 437, padded with NULs. */
#pragma once

#include <glib.h>

#define CST_NAME_SIZE 256

/* All zero means that there is no name, as when L2.eng is missing or too short. */
typedef struct {
  char text[CST_NAME_SIZE];
} CstName;

/* Returns a new UTF-8 string, empty when there is no name. */
char *cst_name_dup (const CstName *name);

/* Trims the name and makes every kind of space a plain one. Refuses a name that is empty, too long
 * or has a character that the game cannot draw. */
gboolean cst_name_set (CstName *name, const char *utf8, GError **error);

/* As cst_name_set(), but takes whatever L2.eng can hold, and "" for no name. For imports, which
 * must carry the game's own strings unchanged. */
gboolean cst_name_set_verbatim (CstName *name, const char *utf8, GError **error);
