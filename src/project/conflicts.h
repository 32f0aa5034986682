/* Saving unsaved work, when something else may have changed the same records meanwhile. */
#pragma once

#include "project/project.h"

/* From the least trouble to the most. */
typedef enum {
  CST_CONFLICT_NONE,
  CST_CONFLICT_MERGES,     /* it changed on disk, but elsewhere than in the unsaved work */
  CST_CONFLICT_COLLIDES,   /* both changed the same cell or property */
  CST_CONFLICT_OTHER_GAME, /* never merged: see cst_record_can_merge() */
} CstConflict;

/* A new array of the documents with unsaved work. */
GPtrArray *cst_project_list_modified (CstProject *project);
/* Of a document's unsaved work, with the project's last reading of the folder. */
CstConflict cst_project_get_conflict (CstProject *self, CstDocument *document);

/* The ways out of CST_CONFLICT_OTHER_GAME. All documents of @document's save take what is on disk,
 * and their unsaved work is kept as earlier versions. The second first writes the whole game that
 * they were read from, with that work in it, to the new file @path. */
gboolean cst_project_give_up_game (CstProject *self, CstDocument *document, GError **error);
gboolean cst_project_save_game_as (CstProject *self, CstDocument *document, const char *path,
                                   GError **error);

/* The document of @self that stands where @document does in another project, or NULL. */
CstDocument *cst_project_find_twin (CstProject *self, CstDocument *document);
/* Gives @self just the unsaved changes of @from, which is the same game seen in another way or
 * moved. Fails, and changes nothing, when a record has no twin. */
gboolean cst_project_carry_work (CstProject *self, CstProject *from, GError **error);
