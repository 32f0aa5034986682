/* Shows what a mod holds and what it would replace, and installs or removes it. */
#pragma once

#include <adwaita.h>

#include "app/editor/editor.h"
#include "exchange/mods/mod.h"

#define CST_TYPE_MOD_DIALOG (cst_mod_dialog_get_type ())
G_DECLARE_FINAL_TYPE (CstModDialog, cst_mod_dialog, CST, MOD_DIALOG, AdwWindow)

/* Takes @mod. The editor must have a project. */
void cst_mod_dialog_present (GtkWindow *parent, CstEditor *editor, CstMod *mod);
