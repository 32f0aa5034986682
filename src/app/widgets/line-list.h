/* A scrolling list of lines of text, any number of them. Emits "chosen" (guint line) on a click or
 * Enter. */
#pragma once

#include <adwaita.h>

#define CST_TYPE_LINE_LIST (cst_line_list_get_type ())
G_DECLARE_FINAL_TYPE (CstLineList, cst_line_list, CST, LINE_LIST, AdwBin)

/* Copies @lines. The @current one is ticked and those above it are dimmed, unless it is
 * GTK_INVALID_LIST_POSITION. */
void cst_line_list_show (CstLineList *self, const char *const *lines, guint current);
