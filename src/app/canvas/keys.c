/* The canvas's keyboard: the cell cursor, and the keys that act while they are held. */
#include "app/canvas/canvas-private.h"

#define CURSOR_MARGIN 40

static double
overshoot (double position, int length)
{
  return position - CLAMP (position, CURSOR_MARGIN, MAX (length - CURSOR_MARGIN, CURSOR_MARGIN));
}

/* The first key puts the cursor in the middle of the view. */
static void
step_cursor (CstCanvas *self, CstPoint step, CstKeys keys)
{
  CstSize size = self->viewer.camera.size;
  CstPosition position;
  CstPoint cell;

  if (cst_gesture_get_cell (self->gesture, &cell))
    cell = cst_point_add (cell, step);
  else
    cell = cst_canvas_cell_at (self, (CstPosition){ size.width / 2.0, size.height / 2.0 });

  position = cst_viewer_locate (&self->viewer, cell);
  cst_viewer_pan (&self->viewer, overshoot (position.x, size.width),
                  overshoot (position.y, size.height));
  cst_gesture_move (self->gesture, cell, keys);
}

/* Enter is a click or, for what needs two points, the press and then the release. */
static void
press_cursor (CstCanvas *self, CstKeys keys)
{
  gboolean was_dragging = cst_gesture_is_dragging (self->gesture);

  step_cursor (self, (CstPoint){ 0 }, keys);
  if (!was_dragging)
    cst_gesture_press (self->gesture);
  if (was_dragging || !cst_gesture_needs_drag (self->gesture))
    cst_gesture_release (self->gesture);
}

static gboolean
on_cursor_key (CstCanvas *self, guint key, guint code, GdkModifierType state)
{
  static const guint arrows[][2] = { { GDK_KEY_Up, GDK_KEY_KP_Up },
                                     { GDK_KEY_Right, GDK_KEY_KP_Right },
                                     { GDK_KEY_Down, GDK_KEY_KP_Down },
                                     { GDK_KEY_Left, GDK_KEY_KP_Left } };

  for (guint side = 0; side < G_N_ELEMENTS (arrows); side++) {
    if (key == arrows[side][0] || key == arrows[side][1]) {
      step_cursor (self, cst_sides[side], cst_keys_of (state));
      return GDK_EVENT_STOP;
    }
  }

  /* Ctrl+Enter is Play, unless it ends a straight line. */
  if ((key == GDK_KEY_Return || key == GDK_KEY_KP_Enter) &&
      (cst_keys_of (state) != CST_KEYS_CONTROL || cst_gesture_is_dragging (self->gesture))) {
    press_cursor (self, cst_keys_of (state));
    return GDK_EVENT_STOP;
  }
  return GDK_EVENT_PROPAGATE;
}

/* Nobody means to replace a whole name with a space. */
static gboolean
wants_space (GtkWidget *focus)
{
  int start, end;

  return GTK_IS_EDITABLE (focus) &&
         !(gtk_editable_get_selection_bounds (GTK_EDITABLE (focus), &start, &end) &&
           end - start == g_utf8_strlen (gtk_editable_get_text (GTK_EDITABLE (focus)), -1));
}

static gboolean
hold_key (CstCanvas *self, guint key, gboolean held)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));
  CstKeys modifier = key == GDK_KEY_Shift_L || key == GDK_KEY_Shift_R       ? CST_KEYS_SHIFT
                     : key == GDK_KEY_Control_L || key == GDK_KEY_Control_R ? CST_KEYS_CONTROL
                                                                            : CST_KEYS_NONE;
  CstPoint cell;

  if (key == GDK_KEY_space) {
    self->space_held = held && self->viewer.has_pointer && !wants_space (focus);
    cst_canvas_update_cursor (self);
    return self->space_held;
  }

  if (modifier) {
    self->keys = held ? self->keys | modifier : self->keys & ~modifier;
    /* These are also part of Ctrl+Shift+Z, after which the brush must not cover the cell again. */
    if (cst_gesture_get_cell (self->gesture, &cell) &&
        cst_gesture_get_outline (self->gesture)->size.width > 0)
      cst_gesture_move (self->gesture, cell, self->keys);
  }
  return GDK_EVENT_PROPAGATE;
}

static gboolean
on_window_key_pressed (CstCanvas *self, guint key)
{
  if (key == GDK_KEY_Escape)
    return cst_gesture_cancel (self->gesture);

  return hold_key (self, key, TRUE);
}

static void
on_window_key_released (CstCanvas *self, guint key)
{
  hold_key (self, key, FALSE);
}

/* What is let go in another window is never heard of here. */
static void
on_active_changed (CstCanvas *self, GParamSpec *pspec, GtkWindow *window)
{
  if (gtk_window_is_active (window))
    return;

  self->space_held = FALSE;
  self->keys = CST_KEYS_NONE;
  cst_canvas_interrupt (self);
}

/* Space and the modifiers act where the pointer is, whichever button was clicked last. */
static void
on_realize (CstCanvas *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_object_connect (keys, "swapped-object-signal::key-pressed", on_window_key_pressed, self,
                    "swapped-object-signal::key-released", on_window_key_released, self, NULL);
  gtk_widget_add_controller (GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self))), keys);
  g_signal_connect_object (gtk_widget_get_root (GTK_WIDGET (self)), "notify::is-active",
                           G_CALLBACK (on_active_changed), self, G_CONNECT_SWAPPED);
}

void
cst_canvas_init_keys (CstCanvas *self)
{
  gtk_widget_add_controller (GTK_WIDGET (self), g_object_connect (gtk_event_controller_key_new (),
                                                                  "swapped-signal::key-pressed",
                                                                  on_cursor_key, self, NULL));
  g_signal_connect (self, "realize", G_CALLBACK (on_realize), NULL);
}
