/* A form made from a record's table of properties. Each change is one undo step, and a value that
 * is refused says why under its row. */
#pragma once

#include <gtk/gtk.h>

#include "project/document.h"

#define CST_TYPE_PROPERTY_FORM (cst_property_form_get_type ())
G_DECLARE_FINAL_TYPE (CstPropertyForm, cst_property_form, CST, PROPERTY_FORM, GtkBox)

/* Shows the properties of @document that belong to @subject, such as "county.4" or "attacker", or
 * with "" those that belong to none. Call it again whenever the record changes: the rows stay, and
 * so does the focus. */
void cst_property_form_show (CstPropertyForm *self, CstDocument *document, const char *subject);
