/* The canvas's mouse, touchpad and touch screen. */
#include "app/canvas/canvas-private.h"

#include <math.h>

#include "render/sketch.h"

#define SCROLL_RATE 8.0 /* pixels a second, for each that the pointer is past the edge */
#define MIN_SCROLL_REACH 20
#define MAX_SCROLL_REACH 120
#define MAX_SCROLL_SECONDS 0.05 /* in one frame, however slow */
/* On Wayland, GTK 4.8 reports a held middle button as the third. */
#define ANY_BUTTON (GDK_BUTTON1_MASK | GDK_BUTTON2_MASK | GDK_BUTTON3_MASK)

CstKeys
cst_keys_of (GdkModifierType state)
{
  return (state & GDK_SHIFT_MASK ? CST_KEYS_SHIFT : 0) |
         (state & GDK_CONTROL_MASK ? CST_KEYS_CONTROL : 0);
}

static CstKeys
current_keys (gpointer controller)
{
  return cst_keys_of (gtk_event_controller_get_current_event_state (controller));
}

void
cst_canvas_update_cursor (CstCanvas *self)
{
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), self->panning      ? "grabbing"
                                                      : self->space_held ? "grab"
                                                                         : NULL);
}

/* A drag reaches no cell that is out of sight. */
static CstPosition
pointer_in_view (CstCanvas *self)
{
  return (CstPosition){ CLAMP (self->viewer.pointer.x, 0, self->viewer.camera.size.width - 1),
                        CLAMP (self->viewer.pointer.y, 0, self->viewer.camera.size.height - 1) };
}

static gboolean
can_drag_pin (CstEditor *editor, const CstPin *pin)
{
  const CstRecord *record = cst_editor_get_record (editor);
  const CstPaint *paint = cst_editor_get_paint (editor);
  CstTool tool = cst_editor_get_tool (editor);

  return tool == CST_TOOL_MOVE ||
         (tool < CST_TOOL_ERASE && paint->brush && paint->brush->emblem &&
          paint->brush->emblem (record, paint->brush, paint->value).icon == pin->icon);
}

static gboolean
can_grab (CstEditor *editor, CstPoint cell)
{
  const CstDomain *domain = cst_editor_get_domain (editor);
  const CstRecord *record = cst_editor_get_record (editor);
  CstRect bounds;

  return domain->grab && cst_size_contains (cst_layout_of (record->id.kind)->size, cell) &&
         domain->grab (record, cell, &bounds);
}

/* From afar a pin is several cells wide, and all of it is a handle for what it marks. */
static CstPosition
find_grip (CstCanvas *self, CstPosition pointer)
{
  CstPosition at = cst_camera_to_scene (&self->viewer.camera, pointer);
  const CstPin *pin =
    cst_sketch_find_pin (cst_editor_get_scene (self->editor), self->viewer.camera.zoom, at.x, at.y);
  CstPoint cell = pin ? (CstPoint){ (int) floor (pin->x), (int) floor (pin->y) } : CST_NOWHERE;

  if (!pin || !can_drag_pin (self->editor, pin) || !can_grab (self->editor, cell) ||
      can_grab (self->editor, cst_canvas_cell_at (self, pointer)))
    return (CstPosition){ 0 };

  at = cst_viewer_locate (&self->viewer, cell);
  return (CstPosition){ at.x - pointer.x, at.y - pointer.y };
}

void
cst_canvas_follow_pointer (CstCanvas *self)
{
  CstPosition at = pointer_in_view (self);

  if (!self->pressed && (!self->viewer.has_pointer || self->panning || self->space_held))
    return;

  if (!self->pressed)
    self->grip = find_grip (self, at);
  at = (CstPosition){ at.x + self->grip.x, at.y + self->grip.y };
  cst_gesture_move (self->gesture, cst_canvas_cell_at (self, at), self->keys);
}

static double
scroll_speed (double past_edge)
{
  return past_edge == 0
           ? 0
           : copysign (SCROLL_RATE * CLAMP (fabs (past_edge), MIN_SCROLL_REACH, MAX_SCROLL_REACH),
                       past_edge);
}

static gboolean
scroll_to_pointer (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  CstCanvas *self = CST_CANVAS (widget);
  CstPosition seen = pointer_in_view (self);
  gint64 now = gdk_frame_clock_get_frame_time (clock);
  double seconds =
    CLAMP ((double) (now - self->scrolled_at) / G_USEC_PER_SEC, 0, MAX_SCROLL_SECONDS);

  if (!self->pressed || self->panning || !cst_gesture_is_dragging (self->gesture) ||
      !cst_canvas_scroll (self, seconds * scroll_speed (self->viewer.pointer.x - seen.x),
                          seconds * scroll_speed (self->viewer.pointer.y - seen.y))) {
    self->scroller = 0;
    return G_SOURCE_REMOVE;
  }

  self->scrolled_at = now;
  cst_canvas_follow_pointer (self);
  return G_SOURCE_CONTINUE;
}

static void
move_pointer (CstCanvas *self, double x, double y, CstKeys keys)
{
  if (self->panning)
    cst_viewer_pan (&self->viewer, self->viewer.pointer.x - x, self->viewer.pointer.y - y);

  self->viewer.pointer = (CstPosition){ x, y };
  self->viewer.has_pointer = TRUE;
  self->keys = keys;
  cst_canvas_follow_pointer (self);

  if (self->pressed && !self->scroller && !gtk_widget_contains (GTK_WIDGET (self), x, y))
    self->scroller =
      gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_to_pointer, NULL, NULL);
}

static void
set_panning (CstCanvas *self, gboolean panning)
{
  self->panning = panning;
  if (panning)
    cst_gesture_leave (self->gesture);
  cst_canvas_update_cursor (self);
}

/* Half a shape is not what was meant, while a freehand stroke is good as far as it went. */
void
cst_canvas_interrupt (CstCanvas *self)
{
  if (self->pressed && cst_gesture_needs_drag (self->gesture))
    cst_gesture_cancel (self->gesture);
  else if (self->pressed)
    cst_gesture_release (self->gesture);
  self->pressed = FALSE;
  set_panning (self, FALSE);
}

static void
on_motion (CstCanvas *self, double x, double y, GtkEventController *controller)
{
  GdkEvent *event = gtk_event_controller_get_current_event (controller);

  /* With two buttons down, GTK gives the second release to whatever is under the pointer. */
  if (event && gdk_event_get_event_type (event) == GDK_MOTION_NOTIFY &&
      !(gdk_event_get_modifier_state (event) & ANY_BUTTON))
    cst_canvas_interrupt (self);

  /* GTK repeats the last motion after a relayout, which must not take over from the keyboard. */
  if (!self->viewer.has_pointer || x != self->viewer.pointer.x || y != self->viewer.pointer.y)
    move_pointer (self, x, y, current_keys (controller));
}

static void
on_leave (CstCanvas *self)
{
  self->viewer.has_pointer = FALSE;
  cst_gesture_leave (self->gesture);
}

/* The other buttons are kept from the drag, which would end on hearing of them. */
static gboolean
on_other_button (CstCanvas *self, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type (event);
  gboolean press = type == GDK_BUTTON_PRESS;
  guint button = press || type == GDK_BUTTON_RELEASE ? gdk_button_event_get_button (event) : 0;

  if (button <= GDK_BUTTON_PRIMARY)
    return GDK_EVENT_PROPAGATE;

  gtk_widget_grab_focus (GTK_WIDGET (self));
  cst_canvas_follow_pointer (self);
  if (button == GDK_BUTTON_MIDDLE)
    set_panning (self, press);
  else if (button == GDK_BUTTON_SECONDARY && press && !cst_gesture_cancel (self->gesture) &&
           !self->panning)
    cst_gesture_pick (self->gesture);
  return GDK_EVENT_STOP;
}

static void
on_drag_begin (CstCanvas *self, double x, double y, GtkGestureSingle *drag)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
  move_pointer (self, x, y, current_keys (drag));

  if (self->space_held) {
    set_panning (self, TRUE);
  } else if (!self->panning) {
    /* The view must not refit to what is being painted. */
    self->viewer.fitted = FALSE;
    self->pressed = TRUE;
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
  if (self->pressed)
    cst_gesture_release (self->gesture);
  self->pressed = FALSE;
  set_panning (self, FALSE);
}

static gboolean
is_button_down (CstCanvas *self)
{
  GdkSeat *seat = gdk_display_get_default_seat (gtk_widget_get_display (GTK_WIDGET (self)));
  GtkNative *native = gtk_widget_get_native (GTK_WIDGET (self));
  GdkSurface *surface = native ? gtk_native_get_surface (native) : NULL;
  GdkModifierType state = 0;

  if (surface)
    gdk_surface_get_device_position (surface, gdk_seat_get_pointer (seat), NULL, NULL, &state);
  return (state & GDK_BUTTON1_MASK) != 0;
}

/* A finger is cancelled when a pinch begins, and the mouse when a dialog opens. GTK also cancels a
 * mouse click that is over before the next frame, and that one must still paint. */
static void
on_drag_cancel (CstCanvas *self, GdkEventSequence *touch)
{
  if (touch && cst_gesture_is_dragging (self->gesture))
    cst_gesture_cancel (self->gesture);
  else if (!touch && is_button_down (self))
    cst_canvas_interrupt (self);
}

void
cst_canvas_init_pointer (CstCanvas *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkEventController *buttons = gtk_event_controller_legacy_new ();

  gtk_event_controller_set_propagation_phase (buttons, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (buttons, "event", G_CALLBACK (on_other_button), self);
  gtk_widget_add_controller (widget, buttons);
  gtk_widget_add_controller (
    widget, g_object_connect (drag, "swapped-signal::drag-begin", on_drag_begin, self,
                              "swapped-signal::drag-update", on_drag_update, self,
                              "swapped-signal::drag-end", on_drag_end, self,
                              "swapped-signal::cancel", on_drag_cancel, self, NULL));
  gtk_widget_add_controller (
    widget, g_object_connect (gtk_event_controller_motion_new (), "swapped-signal::motion",
                              on_motion, self, "swapped-signal::enter", on_motion, self,
                              "swapped-signal::leave", on_leave, self, NULL));
}
