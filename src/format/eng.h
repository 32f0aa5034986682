/* L2.eng: all the game's text, as numbered groups of strings. Two groups hold the maps' names.
 *
 * Errors give the cause, for the caller to add the file's name to. Functions other than
 * cst_eng_validate() take only files that have passed it, and return new bytes. */
#pragma once

#include "format/map.h"

/* The size of the buffer that the game reads the file into. */
#define CST_ENG_MAX_SIZE 120000

gboolean cst_eng_validate (GBytes *file, GError **error);
/* A file with no text at all. */
GBytes *cst_eng_new (void);

/* Fills in the title and the names of @map, leaving empty those that the file lacks. */
void cst_eng_get_names (GBytes *file, guint slot, CstMap *map);
/* The names of the armies of @realm, as many as the file has, in UTF-8. */
GStrv cst_eng_dup_army_names (GBytes *file, guint realm);
/* The file with the names of @map, and every other string as it was. An empty name is written as
 * a placeholder that reads back as empty, and a group that is too short grows by such. Refused
 * when the file would outgrow the game's buffer. */
GBytes *cst_eng_set_names (GBytes *file, guint slot, const CstMap *map, GError **error);
/* The file without the placeholders that @original did without, where no name needs them now. */
GBytes *cst_eng_trim (GBytes *file, GBytes *original);
