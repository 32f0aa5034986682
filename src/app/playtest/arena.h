/* The canvas of a playtest. It shows the siege over the castle as it then stands, and can only be
 * panned, zoomed and clicked. */
#pragma once

#include "app/canvas/viewer.h"
#include "app/editor/editor.h"
#include "app/playtest/playtest.h"

#define CST_TYPE_ARENA (cst_arena_get_type ())
G_DECLARE_FINAL_TYPE (CstArena, cst_arena, CST, ARENA, CstViewer)

/* It takes its art from @editor. */
void cst_arena_attach (CstArena *self, CstPlaytest *playtest, CstEditor *editor);
/* Bit N of @shown stands for CstTrace N. They are of this siege so far, or of the whole verdict. */
void cst_arena_show_traces (CstArena *self, guint shown, gboolean of_all);
