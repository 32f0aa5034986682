/* Shared by the canvas's view, input and guides. */
#pragma once

#include "app/canvas/canvas.h"

struct _CstCanvas {
  GtkWidget parent_instance;

  CstEditor *editor;
  CstGesture *gesture;
  CstCache *cache;
  gboolean scene_is_stale;
  gboolean has_drawn;

  CstCamera camera;
  gboolean fitted;
  CstView view;
  GHashTable *cameras; /* where each document was left */
  CstDocument *shown;
  CstPoint revealed;

  CstPosition pointer;
  gboolean has_pointer;
  CstKeys keys;
  gboolean space_held;
  gboolean panning;
  double pinch_zoom;
  double scroll_steps;
};

CstPoint cst_canvas_cell_at (CstCanvas *self, CstPosition position);
void cst_canvas_pan (CstCanvas *self, double dx, double dy);
/* Tells the gesture which cell is under the pointer now. */
void cst_canvas_follow_pointer (CstCanvas *self);

void cst_canvas_init_input (CstCanvas *self);
/* Draws the selection, the brush's outline, symmetry axes and problems over the scene. */
void cst_canvas_draw_guides (CstCanvas *self, cairo_t *cr, const CstViewport *viewport);
