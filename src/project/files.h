/* Which of the game's files a project has found, where, and which edition they come from. */
#pragma once

#include "project/project.h"
#include "store/role.h"

typedef struct {
  char *name;       /* as spelt on disk, in UTF-8 */
  char *path;       /* the whole path */
  const char *role; /* for scripts: see cst_role_get_id() */
  guint64 size;
  gboolean is_extra; /* on the CD, or in the folder that stands for it */
  char *problem;     /* why it cannot be used, or NULL */
} CstGameFile;

typedef enum {
  CST_EDITION_UNKNOWN,
  CST_EDITION_DOS,     /* 40 map slots */
  CST_EDITION_WINDOWS, /* 80 */
} CstEdition;

/* A new array of CstGameFiles: those with records, names and minimaps, then the tile sheets and
 * palettes that maps and castles are drawn with. */
GPtrArray *cst_project_list_files (CstProject *project);
/* A new array of the names of those that the game has by a fixed name, and that were not found. */
GPtrArray *cst_project_list_missing (CstProject *project);

/* Makes a blank file in the folder, for a role whose files users make. @name is what the user
 * typed, with or without its ending. Returns the file's first document, which is the project's. */
CstDocument *cst_project_add_file (CstProject *project, CstRole role, const char *name,
                                   GError **error);

CstEdition cst_project_get_edition (CstProject *project);
/* For scripts: "dos", "windows" or "unknown". */
const char *cst_edition_get_id (CstEdition edition);
/* Translated. */
const char *cst_edition_get_label (CstEdition edition);
