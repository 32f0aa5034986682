/* A form made from a record's table of properties. Each change is one undo step, and a value that
 * is refused says why under its row, unless a handler of "refused" (const char *property,
 * gint64 value) has something better to offer and returns TRUE. */
#pragma once

#include <gtk/gtk.h>

#include "edit/property.h"
#include "project/document.h"

#define CST_TYPE_PROPERTY_FORM (cst_property_form_get_type ())
G_DECLARE_FINAL_TYPE (CstPropertyForm, cst_property_form, CST, PROPERTY_FORM, GtkBox)

/* Shows the properties of @document that belong to @subject, such as "county.4" or "attacker", or
 * with "" those that belong to none. Call it again whenever the record changes: the rows stay, and
 * so does the focus. */
void cst_property_form_show (CstPropertyForm *self, CstDocument *document, const char *subject);

/* Names the values of one @property, such as "army.N.name", from its least up. Takes @labels, which
 * may be NULL. Call it before cst_property_form_show(). */
void cst_property_form_set_labels (CstPropertyForm *self, const char *property, GStrv labels);

/* Leaves out the rows for which @filter gives FALSE. */
typedef gboolean CstPropertyFilter (const CstRecord *record, CstPropertyRef ref);
void cst_property_form_set_filter (CstPropertyForm *self, CstPropertyFilter *filter);
