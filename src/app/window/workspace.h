/* Everything below the header bar once a game folder is open: records, canvas and panels. */
#pragma once

#include "app/canvas/canvas.h"
#include "app/widgets/panel.h"

#define CST_TYPE_WORKSPACE (cst_workspace_get_type ())
G_DECLARE_FINAL_TYPE (CstWorkspace, cst_workspace, CST, WORKSPACE, CstPanel)

CstCanvas *cst_workspace_get_canvas (CstWorkspace *self);
/* Shows and focuses "paint", "counties", "details" or "cell". */
void cst_workspace_show_panel (CstWorkspace *self, const char *name);
