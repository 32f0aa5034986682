/* The canvas of a playtest. It shows the siege over the castle as it then stands, and can only be
 * panned, zoomed and clicked. */
#pragma once

#include <gtk/gtk.h>

#include "app/canvas/camera.h"
#include "app/editor/editor.h"
#include "app/playtest/playtest.h"

#define CST_TYPE_ARENA (cst_arena_get_type ())
G_DECLARE_FINAL_TYPE (CstArena, cst_arena, CST, ARENA, GtkWidget)

/* It takes its art from @editor. */
void cst_arena_attach (CstArena *self, CstPlaytest *playtest, CstEditor *editor);
/* Bit N of @shown stands for CstTrace N. They are of this siege so far, or of the whole verdict. */
void cst_arena_show_traces (CstArena *self, guint shown, gboolean of_all);

/* As for the editor's canvas. */
void cst_arena_set_zoom (CstArena *self, double zoom);
void cst_arena_step_zoom (CstArena *self, int steps);
void cst_arena_fit (CstArena *self);
CstPosition cst_arena_locate (CstArena *self, CstPoint cell);
