/* Works out what a PATH means: which folder, and which files in it hold the records. */
#pragma once

#include "store/place.h"

/* One file, in one role. */
typedef struct {
  const char *file; /* an interned name for cst_stage_find() */
  CstRole role;
} CstSource;

/* A new path to the folder that holds the files. When @path is a file, *@name is set to a new name
 * for cst_stage_find(). */
char *cst_catalog_find_folder (const char *path, char **name, GError **error);

/* A new array of the CstSources that are there, sound or not, in the order of their documents.
 * @opened, unless its file is NULL, stands in for the game's own file of its role. */
GArray *cst_catalog_list (CstStage *stage, const char *folder, CstSource opened);
