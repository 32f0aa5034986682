/* A saved game as a file of its own: its bytes, and what it may be called. */
#pragma once

#include "edit/record.h"

/* A new copy of the record's `save`, with the record written into it. */
GBytes *cst_live_to_file (const CstRecord *live);
/* A new `live` record for the CST_SAVE_SIZE bytes of @file. */
CstRecord *cst_live_from_file (GBytes *file);

guint cst_live_get_slot (const CstRecord *live);
/* For a game whose map has moved to another slot. */
void cst_live_set_slot (CstRecord *live, guint slot);

/* Whether the game writes over a file of this name every turn. */
gboolean cst_save_name_is_rotated (const char *name);
/* Refuses such a name, and one that the game would not list. */
gboolean cst_save_check_name (const char *name, GError **error);
/* Also refuses a name that is a path, or that a file in @folder has in any letter case. */
gboolean cst_save_check_new (const char *folder, const char *name, GError **error);
/* A new name from what was typed: trimmed, and ending in .sav. */
char *cst_save_complete_name (const char *typed);
/* A new name, such as "england2.sav", that is made from @wish and that nothing in @folder has in
 * any letter case. It is never a rotated one, and DOS can hold it. */
char *cst_save_suggest_name (const char *folder, const char *wish);

/* Writes a saved game under a name that passes cst_save_check_name(). A file of that name, in any
 * letter case, is refused unless it @may_replace. */
gboolean cst_save_write (const char *path, GBytes *file, gboolean may_replace, GError **error);
