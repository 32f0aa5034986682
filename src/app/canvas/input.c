/* The canvas's mouse, touchpad and keyboard. */
#include "app/canvas/canvas-private.h"

#define WHEEL_PIXELS 64
#define CURSOR_MARGIN 40

static CstKeys
keys_of (GdkModifierType state)
{
  return (state & GDK_SHIFT_MASK ? CST_KEYS_SHIFT : 0) |
         (state & GDK_CONTROL_MASK ? CST_KEYS_CONTROL : 0);
}

static CstKeys
current_keys (gpointer controller)
{
  return keys_of (gtk_event_controller_get_current_event_state (controller));
}

static void
update_cursor (CstCanvas *self)
{
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), self->panning      ? "grabbing"
                                                      : self->space_held ? "grab"
                                                                         : NULL);
}

void
cst_canvas_follow_pointer (CstCanvas *self)
{
  if (self->has_pointer && !self->panning && !self->space_held)
    cst_gesture_move (self->gesture, cst_canvas_cell_at (self, self->pointer), self->keys);
}

static void
move_pointer (CstCanvas *self, double x, double y, CstKeys keys)
{
  if (self->panning)
    cst_canvas_pan (self, self->pointer.x - x, self->pointer.y - y);

  self->pointer = (CstPosition){ x, y };
  self->has_pointer = TRUE;
  self->keys = keys;
  cst_canvas_follow_pointer (self);
}

static void
on_motion (CstCanvas *self, double x, double y, GtkEventController *controller)
{
  /* GTK repeats the last motion after a relayout, which must not take over from the keyboard. */
  if (!self->has_pointer || x != self->pointer.x || y != self->pointer.y)
    move_pointer (self, x, y, current_keys (controller));
}

static void
on_leave (CstCanvas *self)
{
  self->has_pointer = FALSE;
  cst_gesture_leave (self->gesture);
}

static void
on_drag_begin (CstCanvas *self, double x, double y, GtkGestureSingle *drag)
{
  guint button = gtk_gesture_single_get_current_button (drag);

  gtk_widget_grab_focus (GTK_WIDGET (self));
  move_pointer (self, x, y, current_keys (drag));

  if (button == GDK_BUTTON_MIDDLE || self->space_held) {
    self->panning = TRUE;
    cst_gesture_leave (self->gesture);
    update_cursor (self);
  } else if (button == GDK_BUTTON_SECONDARY) {
    if (!cst_gesture_cancel (self->gesture))
      cst_gesture_pick (self->gesture);
  } else if (button == GDK_BUTTON_PRIMARY) {
    /* The view must not refit to what is being painted. */
    self->fitted = FALSE;
    cst_gesture_press (self->gesture);
  }
}

static void
on_drag_update (CstCanvas *self, double dx, double dy, GtkGestureDrag *drag)
{
  double x, y;

  gtk_gesture_drag_get_start_point (drag, &x, &y);
  move_pointer (self, x + dx, y + dy, current_keys (drag));
}

static void
on_drag_end (CstCanvas *self)
{
  cst_gesture_release (self->gesture);
  self->panning = FALSE;
  update_cursor (self);
}

/* Only a finger is cancelled, when a pinch begins. GTK also cancels a mouse click that is over
 * before the next frame, and that one must still paint. */
static void
on_drag_cancel (CstCanvas *self, GdkEventSequence *touch)
{
  if (touch && cst_gesture_is_dragging (self->gesture))
    cst_gesture_cancel (self->gesture);
}

static gboolean
on_scroll (CstCanvas *self, double dx, double dy, GtkEventControllerScroll *controller)
{
  gboolean wheel = gtk_event_controller_scroll_get_unit (controller) == GDK_SCROLL_UNIT_WHEEL;
  double pixels = wheel ? WHEEL_PIXELS : 1;
  CstKeys keys = current_keys (controller);

  if (keys & CST_KEYS_CONTROL) {
    int steps = (int) (self->scroll_steps -= dy * pixels / WHEEL_PIXELS);

    self->scroll_steps -= steps;
    if (steps != 0)
      cst_canvas_step_zoom (self, steps);
  } else if (keys & CST_KEYS_SHIFT) {
    cst_canvas_pan (self, dy * pixels, dx * pixels);
  } else {
    cst_canvas_pan (self, dx * pixels, dy * pixels);
  }

  if (!cst_gesture_is_dragging (self->gesture))
    cst_canvas_follow_pointer (self);
  return GDK_EVENT_STOP;
}

static void
on_pinch_begin (CstCanvas *self)
{
  self->pinch_zoom = self->camera.zoom;
}

static void
on_pinch (CstCanvas *self, double scale, GtkGesture *pinch)
{
  self->has_pointer =
    gtk_gesture_get_bounding_box_center (pinch, &self->pointer.x, &self->pointer.y);
  cst_canvas_set_zoom (self, self->pinch_zoom * scale);
}

static double
overshoot (double position, int length)
{
  return position - CLAMP (position, CURSOR_MARGIN, MAX (length - CURSOR_MARGIN, CURSOR_MARGIN));
}

/* The first key puts the cursor in the middle of the view. */
static void
step_cursor (CstCanvas *self, CstPoint step, CstKeys keys)
{
  CstSize size = self->camera.size;
  CstPosition position;
  CstPoint cell;

  if (cst_gesture_get_cell (self->gesture, &cell))
    cell = cst_point_add (cell, step);
  else
    cell = cst_canvas_cell_at (self, (CstPosition){ size.width / 2.0, size.height / 2.0 });

  position = cst_canvas_locate (self, cell);
  cst_canvas_pan (self, overshoot (position.x, size.width), overshoot (position.y, size.height));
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
  static const guint arrows[] = { GDK_KEY_Up, GDK_KEY_Right, GDK_KEY_Down, GDK_KEY_Left };

  for (guint side = 0; side < G_N_ELEMENTS (arrows); side++) {
    if (key == arrows[side]) {
      step_cursor (self, cst_sides[side], keys_of (state));
      return GDK_EVENT_STOP;
    }
  }

  if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter) {
    press_cursor (self, keys_of (state));
    return GDK_EVENT_STOP;
  }
  return GDK_EVENT_PROPAGATE;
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
    self->space_held = held && self->has_pointer && !GTK_IS_EDITABLE (focus);
    update_cursor (self);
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
  /* Ahead of a toast, which would take the key to close itself. */
  if (key == GDK_KEY_Escape)
    return cst_gesture_cancel (self->gesture);

  return hold_key (self, key, TRUE);
}

static void
on_window_key_released (CstCanvas *self, guint key)
{
  hold_key (self, key, FALSE);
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
}

void
cst_canvas_init_input (CstCanvas *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkGesture *drag = gtk_gesture_drag_new ();

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (drag), 0);
  gtk_widget_add_controller (
    widget, g_object_connect (drag, "swapped-signal::drag-begin", on_drag_begin, self,
                              "swapped-signal::drag-update", on_drag_update, self,
                              "swapped-signal::drag-end", on_drag_end, self,
                              "swapped-signal::cancel", on_drag_cancel, self, NULL));
  gtk_widget_add_controller (
    widget, g_object_connect (gtk_event_controller_motion_new (), "swapped-signal::motion",
                              on_motion, self, "swapped-signal::enter", on_motion, self,
                              "swapped-signal::leave", on_leave, self, NULL));
  gtk_widget_add_controller (
    widget,
    g_object_connect (gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES),
                      "swapped-signal::scroll", on_scroll, self, NULL));
  gtk_widget_add_controller (
    widget, g_object_connect (gtk_gesture_zoom_new (), "swapped-signal::begin", on_pinch_begin,
                              self, "swapped-signal::scale-changed", on_pinch, self, NULL));
  gtk_widget_add_controller (widget, g_object_connect (gtk_event_controller_key_new (),
                                                       "swapped-signal::key-pressed", on_cursor_key,
                                                       self, NULL));
  g_signal_connect (self, "realize", G_CALLBACK (on_realize), NULL);
}
