/* Waiting for another program to finish writing in the game's folder. */
#pragma once

#include <adwaita.h>

#include "project/project.h"

typedef void (*CstFreeFolderFunc) (gpointer owner, gpointer data);

/* Calls @proceed at once when nobody is writing. Otherwise the user waits, and may cancel, and then
 * it is never called. @owner is a widget. */
void cst_when_folder_is_free (gpointer owner, CstProject *project, CstFreeFolderFunc proceed,
                              gpointer data);
