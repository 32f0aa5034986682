/* The whole files that make a mod out of the original game. */
#pragma once

#include "exchange/mods/plan.h"

typedef struct {
  char *path; /* within the game's folder */
  GBytes *bytes;
  gsize original_size;        /* 0 for a file that the original game lacks */
  const CstModStep *added_by; /* borrowed; NULL for one of the game's own files */
} CstChangedFile;

/* A new array of CstChangedFiles, for the CstModSteps in @steps. None holds any other work that was
 * saved in the project. Refused when there would be none. */
GPtrArray *cst_changed_files_list (CstProject *project, const GPtrArray *steps, GError **error);
