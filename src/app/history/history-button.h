/* The header bar's way back: the history, and the changes to the original game. */
#pragma once

#include <adwaita.h>

#define CST_TYPE_HISTORY_BUTTON (cst_history_button_get_type ())
G_DECLARE_FINAL_TYPE (CstHistoryButton, cst_history_button, CST, HISTORY_BUTTON, AdwBin)

/* @page is "history" or "changes". */
void cst_history_button_show (CstHistoryButton *self, const char *page);
