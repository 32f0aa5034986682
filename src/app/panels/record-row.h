/* A document in the list of records: its picture, title and unsaved mark, kept up to date. */
#pragma once

#include <gtk/gtk.h>

#include "app/editor/editor.h"

#define CST_TYPE_RECORD_ROW (cst_record_row_get_type ())
G_DECLARE_FINAL_TYPE (CstRecordRow, cst_record_row, CST, RECORD_ROW, GtkListBoxRow)

GtkWidget *cst_record_row_new (CstEditor *editor, CstDocument *document);
CstDocument *cst_record_row_get_document (CstRecordRow *self);
/* Whether it is an unused map slot. */
gboolean cst_record_row_is_empty (CstRecordRow *self);
