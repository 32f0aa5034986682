/* One line of the list: a heading, or a document with its picture. The document is read only once
 * the row is drawn. */
#pragma once

#include <adwaita.h>

#include "app/editor/editor.h"

#define CST_TYPE_RECORD_ROW (cst_record_row_get_type ())
G_DECLARE_FINAL_TYPE (CstRecordRow, cst_record_row, CST, RECORD_ROW, GtkBox)

GtkWidget *cst_record_row_new (CstEditor *editor);
/* @item is a CstDocument, a GtkStringObject for a heading, or NULL. */
void cst_record_row_set_item (CstRecordRow *self, gpointer item);
/* NULL for a heading. */
CstDocument *cst_record_row_get_document (CstRecordRow *self);
