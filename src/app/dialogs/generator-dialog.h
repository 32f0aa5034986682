/* Options on one side and a live preview on the other, for inventing a record. */
#pragma once

#include <adwaita.h>

#include "app/editor/editor.h"

#define CST_TYPE_GENERATOR_DIALOG (cst_generator_dialog_get_type ())
G_DECLARE_FINAL_TYPE (CstGeneratorDialog, cst_generator_dialog, CST, GENERATOR_DIALOG, AdwWindow)

/* Works on the editor's document, a map or of a kind with a generator. With @keeps_coast it
 * populates the map. A map gets @title, or an invented one when that is NULL. */
void cst_generator_dialog_present (GtkWindow *parent, CstEditor *editor, gboolean keeps_coast,
                                   const CstName *title);
