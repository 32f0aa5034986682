/* The name, start, routes and figures of the editor's county. */
#pragma once

#include "app/widgets/panel.h"
#include "campaign/paint/counties.h"

#define CST_TYPE_COUNTY_FORM (cst_county_form_get_type ())
G_DECLARE_FINAL_TYPE (CstCountyForm, cst_county_form, CST, COUNTY_FORM, CstPanel)

/* Puts the cursor in the name, with all of it selected. */
void cst_county_form_focus_name (CstCountyForm *self);
