/* The two armies of a skirmish, one at a time, over what they come to at each handicap. It shows
 * for any record that has such properties, and is hidden for the rest. */
#pragma once

#include <gtk/gtk.h>

#include "project/document.h"

#define CST_TYPE_ARMY_FORM (cst_army_form_get_type ())
G_DECLARE_FINAL_TYPE (CstArmyForm, cst_army_form, CST, ARMY_FORM, GtkBox)

/* Call it again whenever the record changes. */
void cst_army_form_show (CstArmyForm *self, CstDocument *document);
