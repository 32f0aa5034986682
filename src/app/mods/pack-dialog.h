/* Export Mod: a manifest to fill in, and the maps and castles to choose from. */
#pragma once

#include <adwaita.h>

#include "app/editor/editor.h"

#define CST_TYPE_PACK_DIALOG (cst_pack_dialog_get_type ())
G_DECLARE_FINAL_TYPE (CstPackDialog, cst_pack_dialog, CST, PACK_DIALOG, AdwWindow)

void cst_pack_dialog_present (GtkWindow *parent, CstEditor *editor);
