/* Shows the editor's scene, and hands the pointer and the cell cursor to a gesture. */
#pragma once

#include "app/canvas/film.h"
#include "app/canvas/viewer.h"
#include "app/editor/gesture.h"

#define CST_TYPE_CANVAS (cst_canvas_get_type ())
G_DECLARE_FINAL_TYPE (CstCanvas, cst_canvas, CST, CANVAS, CstViewer)

void cst_canvas_attach (CstCanvas *self, CstEditor *editor, CstGesture *gesture);
void cst_canvas_set_picture (CstCanvas *self, const CstCanvasPicture *picture);
