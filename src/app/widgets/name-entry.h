/* Edits a property that is text. It says what is wrong with a name while it is typed, and
 * commits a good one on Enter or on losing the focus. */
#pragma once

#include <gtk/gtk.h>

#include "project/document.h"

#define CST_TYPE_NAME_ENTRY (cst_name_entry_get_type ())
G_DECLARE_FINAL_TYPE (CstNameEntry, cst_name_entry, CST, NAME_ENTRY, GtkBox)

/* Shows the property of @document that is called @name, such as "county.3.name". */
void cst_name_entry_edit (CstNameEntry *self, CstDocument *document, const char *name);
