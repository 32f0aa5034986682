/* The name of a new saved game, which is judged as it is typed. */
#pragma once

#include <adwaita.h>

#include "project/project.h"

#define CST_TYPE_SAVE_NAME (cst_save_name_get_type ())
G_DECLARE_FINAL_TYPE (CstSaveName, cst_save_name, CST, SAVE_NAME, GtkBox)

/* Offers a free name that is made from @wish. Emits "changed" then, and with every letter. */
void cst_save_name_suggest (CstSaveName *self, CstProject *project, const char *wish);
gboolean cst_save_name_is_good (CstSaveName *self);
/* Writes @file into the project's folder under that name. Returns its `live`, which is the
 * project's; or NULL. */
CstDocument *cst_save_name_write (CstSaveName *self, GBytes *file, GError **error);
