/* Earlier Versions: shows what has been kept of the record on show, and brings one back. */
#pragma once

#include <adwaita.h>

#include "app/editor/editor.h"

#define CST_TYPE_VERSIONS_DIALOG (cst_versions_dialog_get_type ())
G_DECLARE_FINAL_TYPE (CstVersionsDialog, cst_versions_dialog, CST, VERSIONS_DIALOG, AdwWindow)

/* It shows once the versions have been read, in a thread. */
void cst_versions_dialog_present (GtkWindow *parent, CstEditor *editor);
