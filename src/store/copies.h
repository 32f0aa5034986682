/* Whole copies of the game's files from before our first change to each, and of the files that we
 * created. They tell when a file is as it was, and are the last resort when all else is lost. */
#pragma once

#include "store/stage.h"

/* The copy, which need not exist: of @file before our first change, or as we first created it. */
CstStaged *cst_copies_find (CstStage *stage, const CstStaged *file, gboolean is_created);
/* A new array of the paths, within the folder, of the files that have a copy of either sort. */
GPtrArray *cst_copies_list (CstStage *stage);

/* Call after the last write. Keeps a copy of each file that is changed for the first time, and
 * clears up after each that is as it was: our copy goes, as does a file that we created. Links that
 * carry a change elsewhere, and while @is_restoring a copy that is missing, are told in @notes. */
void cst_copies_settle (CstStage *stage, gboolean is_restoring, GPtrArray *notes);

/* For a file that should be as it was: a new sentence on why it is not, or NULL. */
char *cst_copies_describe_difference (CstStage *stage, const CstStaged *file);
