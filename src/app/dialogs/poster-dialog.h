/* Export Picture: a title, a size and a crop, with a preview. */
#pragma once

#include <adwaita.h>

#include "app/editor/editor.h"

#define CST_TYPE_POSTER_DIALOG (cst_poster_dialog_get_type ())
G_DECLARE_FINAL_TYPE (CstPosterDialog, cst_poster_dialog, CST, POSTER_DIALOG, AdwWindow)

/* Of what @editor shows now. */
void cst_poster_dialog_present (GtkWindow *parent, CstEditor *editor);
