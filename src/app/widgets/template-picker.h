/* A choice, in pictures, of bare grass or one of the five templates. */
#pragma once

#include <gtk/gtk.h>

#include "app/editor/editor.h"

#define CST_TYPE_TEMPLATE_PICKER (cst_template_picker_get_type ())
G_DECLARE_FINAL_TYPE (CstTemplatePicker, cst_template_picker, CST, TEMPLATE_PICKER, GtkGrid)

GtkWidget *cst_template_picker_new (CstEditor *editor);
/* Builds the templates in this design's material. Call it before the next. */
void cst_template_picker_set_slot (CstTemplatePicker *self, CstDocument *slot);
/* The picker's. */
const CstRecord *cst_template_picker_get_record (CstTemplatePicker *self);
