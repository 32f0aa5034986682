/* Puts records back as the game shipped them, and first exports what they replace. */
#pragma once

#include "project/project.h"

/* Puts back the original of @document, or of all that were opened when it is NULL. *@kept_folder
 * is set to a new path to what was replaced, or to NULL when there was nothing to restore. */
gboolean cst_project_restore (CstProject *self, CstDocument *document, char **kept_folder,
                              GError **error);
