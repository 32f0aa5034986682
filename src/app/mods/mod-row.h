/* One record of a mod in a dialog's list: a tick, a picture, a title, and lines about it. */
#pragma once

#include <adwaita.h>

#include "app/editor/editor.h"

#define CST_TYPE_MOD_ROW (cst_mod_row_get_type ())
G_DECLARE_FINAL_TYPE (CstModRow, cst_mod_row, CST, MOD_ROW, GtkListBoxRow)

/* How tall a dialog with such a list should be over @parent. */
int cst_mod_list_height (GtkWindow *parent);

/* A floating row. Its "ticked" property can be watched. */
GtkWidget *cst_mod_row_new (const char *title, gboolean is_ticked);
gboolean cst_mod_row_is_ticked (CstModRow *self);
void cst_mod_row_set_ticked (CstModRow *self, gboolean is_ticked);
void cst_mod_row_hide_tick (CstModRow *self);

void cst_mod_row_show_picture (CstModRow *self, const CstRecord *record, CstEditor *editor);
/* @effect may be NULL, and is shown as a warning if it @is_clash. So may the CstProblems. */
void cst_mod_row_describe (CstModRow *self, const char *effect, gboolean is_clash,
                           const GPtrArray *problems);
