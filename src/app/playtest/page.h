/* What the window shows in place of the workspace during a playtest. It only ever reads the editor.
 */
#pragma once

#include <adwaita.h>

#include "app/playtest/arena.h"

#define CST_TYPE_PLAYTEST_PAGE (cst_playtest_page_get_type ())
G_DECLARE_FINAL_TYPE (CstPlaytestPage, cst_playtest_page, CST, PLAYTEST_PAGE, AdwBin)

CstPlaytestPage *cst_playtest_page_new (CstEditor *editor);

/* Besieges the editor's record, which is a castle's design, as it is now. */
void cst_playtest_page_start (CstPlaytestPage *self);
void cst_playtest_page_stop (CstPlaytestPage *self);

/* The page owns these. The actions are those of the prefix "playtest". */
CstPlaytest *cst_playtest_page_get_playtest (CstPlaytestPage *self);
CstArena *cst_playtest_page_get_arena (CstPlaytestPage *self);
GActionGroup *cst_playtest_page_get_actions (CstPlaytestPage *self);
