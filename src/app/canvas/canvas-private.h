/* Shared by the canvas's view and input. */
#pragma once

#include "app/canvas/canvas.h"
#include "app/canvas/guides.h"
#include "app/canvas/mosaic.h"

struct _CstCanvas {
  CstViewer viewer;

  CstEditor *editor;
  CstGesture *gesture;
  CstMosaic *mosaic;
  CstFilm film;
  CstGuides *guides;
  gboolean has_drawn;

  CstView view;
  GHashTable *cameras; /* where each document was left */
  CstDocument *shown;
  CstPoint revealed;

  CstPosition grip; /* from the pointer to the cell of the pin that it is on */
  CstKeys keys;
  gboolean space_held;
  gboolean pressed; /* by the mouse or a finger, and not to pan */
  gboolean panning;
  guint scroller;
  gint64 scrolled_at;
};

CstPoint cst_canvas_cell_at (CstCanvas *self, CstPosition position);
/* Pans also under a freehand stroke, but not past the scene. Returns whether the view moved. */
gboolean cst_canvas_scroll (CstCanvas *self, double dx, double dy);
/* Tells the gesture which cell is under the pointer now. */
void cst_canvas_follow_pointer (CstCanvas *self);
/* Ends a drag whose release will not be heard of. */
void cst_canvas_interrupt (CstCanvas *self);
void cst_canvas_update_cursor (CstCanvas *self);
CstKeys cst_keys_of (GdkModifierType state);

void cst_canvas_init_pointer (CstCanvas *self);
void cst_canvas_init_keys (CstCanvas *self);
