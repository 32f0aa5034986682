/* Turns presses and moves, in cells, into previews and edits with the editor's tool. The mouse and
 * the keyboard's cell cursor both drive it. Cells may lie off the grid.
 *
 * Signals: "changed" (the cell, outline or refusal); "needs-design" (text) when siege damage
 * refused a stroke that the design would take; "refused" for any stroke, whose handler returns TRUE
 * if it has told the user; and "released" after every click or drag. */
#pragma once

#include "app/editor/editor.h"

typedef enum {
  CST_KEYS_NONE = 0,
  CST_KEYS_SHIFT = 1 << 0,   /* draws on from the last stroke, or adds to the selection */
  CST_KEYS_CONTROL = 1 << 1, /* keeps a line straight, or takes from the selection */
} CstKeys;

#define CST_TYPE_GESTURE (cst_gesture_get_type ())
G_DECLARE_FINAL_TYPE (CstGesture, cst_gesture, CST, GESTURE, GObject)

CstGesture *cst_gesture_new (CstEditor *editor);
CstEditor *cst_gesture_get_editor (CstGesture *self);

void cst_gesture_move (CstGesture *self, CstPoint cell, CstKeys keys);
void cst_gesture_leave (CstGesture *self);
void cst_gesture_press (CstGesture *self);
void cst_gesture_release (CstGesture *self);
/* Takes the paint from the cell. */
void cst_gesture_pick (CstGesture *self);
/* Drops a drag or a floating clip. Returns FALSE when there was neither. */
gboolean cst_gesture_cancel (CstGesture *self);

/* Takes @clip, which follows the pointer until a click lays it down. */
void cst_gesture_float (CstGesture *self, CstClip *clip, CstPasteFlags flags);
/* Returns FALSE when no clip is floating. */
gboolean cst_gesture_turn_floating (CstGesture *self, CstTurn turn);

/* Returns whether the pointer is on the canvas. When it is not, @cell is the last one clicked. */
gboolean cst_gesture_get_cell (CstGesture *self, CstPoint *cell);
gboolean cst_gesture_is_dragging (CstGesture *self);
/* Whether a press starts something that needs a second point. */
gboolean cst_gesture_needs_drag (CstGesture *self);
/* The cells that a click would act on; a mask of the lattice for a paint that lies on it. */
const CstMask *cst_gesture_get_outline (CstGesture *self);
/* Why a click would be refused, or NULL. */
const char *cst_gesture_get_refusal (CstGesture *self);

/* Shows the design of the current siege, and makes the stroke of the last "needs-design" there. */
void cst_gesture_redo_in_design (CstGesture *self);
