/* Export Game Files, which both mod dialogs offer. @owner is the dialog. */
#pragma once

#include "app/dialogs/dialogs.h"
#include "exchange/mods/mod.h"

/* Says which edition the files will suit and what to back up, then asks for a folder. */
void cst_game_files_ask (gpointer owner, CstProject *project, CstPathFunc chosen);
/* Writes them and tells the user how that went. */
void cst_game_files_write (gpointer owner, const CstMod *mod, CstProject *project, int slot,
                           gboolean force, const char *folder);
