/* Edits a map's title or a county's name. It says what is wrong with a name while it is typed, and
 * commits a good one on Enter or on losing the focus. */
#pragma once

#include <gtk/gtk.h>

#include "project/document.h"

#define CST_TITLE 0

#define CST_TYPE_NAME_ENTRY (cst_name_entry_get_type ())
G_DECLARE_FINAL_TYPE (CstNameEntry, cst_name_entry, CST, NAME_ENTRY, GtkBox)

/* Shows the name of @county in @document, a map, or with CST_TITLE its title. */
void cst_name_entry_edit (CstNameEntry *self, CstDocument *document, guint8 county);
