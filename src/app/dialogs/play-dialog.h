/* Starting the game from the window. No command is run that the user has not seen here, and the
 * dialog shows again whenever the folder would give another. @owner is a widget. */
#pragma once

#include "app/editor/editor.h"

/* Starts the game, after asking if need be, and says which menus lead to the editor's document. */
void cst_play (gpointer owner, CstEditor *editor);
/* Shows the command in any case, for the user to change. */
void cst_play_dialog_present (gpointer owner, CstEditor *editor);
