/* Puts records back as the game shipped them. What they replace is kept, as by every saving. */
#pragma once

#include "project/project.h"

/* Puts back the original of @document, or of all that were opened when it is NULL. *@kept_folder
 * is set to a new path to what was replaced, or to NULL when there was nothing to restore.
 *
 * An original that is damaged fails the call, after the others have been put back. Whatever else is
 * still not as it was comes as the project's notices. */
gboolean cst_project_restore (CstProject *self, CstDocument *document, char **kept_folder,
                              GError **error);
