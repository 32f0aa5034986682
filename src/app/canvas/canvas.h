/* Shows the editor's scene, and hands the pointer and the cell cursor to a gesture. It is always
 * the size of its viewport. Its "zoom" property can be watched. */
#pragma once

#include <gtk/gtk.h>

#include "app/canvas/camera.h"
#include "app/canvas/film.h"
#include "app/editor/gesture.h"

#define CST_TYPE_CANVAS (cst_canvas_get_type ())
G_DECLARE_FINAL_TYPE (CstCanvas, cst_canvas, CST, CANVAS, GtkWidget)

void cst_canvas_attach (CstCanvas *self, CstEditor *editor, CstGesture *gesture);
void cst_canvas_set_picture (CstCanvas *self, const CstCanvasPicture *picture);

double cst_canvas_get_zoom (CstCanvas *self);
/* These zoom at the pointer when it is over the canvas, and otherwise at the middle. */
void cst_canvas_set_zoom (CstCanvas *self, double zoom);
void cst_canvas_step_zoom (CstCanvas *self, int steps);
/* Fits the scene, and keeps it fitted as the canvas is resized until the user moves the view. */
void cst_canvas_fit (CstCanvas *self);

/* The middle of a cell, in the canvas's coordinates. */
CstPosition cst_canvas_locate (CstCanvas *self, CstPoint cell);
