/* The saved games of a project as whole files. */
#pragma once

#include "project/project.h"

/* The bytes that saving would leave in the file of @document, which must be in a save. */
GBytes *cst_project_dup_save (CstProject *self, CstDocument *document);

/* Writes @file into the folder as a new saved game. Returns its `live`, which is the project's. */
CstDocument *cst_project_add_save (CstProject *self, const char *name, GBytes *file,
                                   GError **error);
