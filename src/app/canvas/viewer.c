#include "app/canvas/viewer.h"

static GParamSpec *zoom_property;

G_DEFINE_ABSTRACT_TYPE (CstViewer, cst_viewer, GTK_TYPE_WIDGET)

static CstViewerClass *
class_of (CstViewer *self)
{
  return G_TYPE_INSTANCE_GET_CLASS (self, CST_TYPE_VIEWER, CstViewerClass);
}

static CstScene *
get_scene (CstViewer *self)
{
  return class_of (self)->get_scene (self);
}

static gboolean
can_move (CstViewer *self)
{
  return get_scene (self) &&
         !(class_of (self)->is_held_still && class_of (self)->is_held_still (self));
}

static void
fit_camera (CstViewer *self)
{
  cst_camera_fit (&self->camera, cst_scene_get_subject (get_scene (self)),
                  cst_scene_get_size (get_scene (self)));
}

static void
announce (CstViewer *self)
{
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_object_notify_by_pspec (G_OBJECT (self), zoom_property);
}

static gboolean
on_scroll (CstViewer *self, double dx, double dy, GtkEventControllerScroll *controller)
{
  GdkModifierType state =
    gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (controller));
  gboolean wheel = gtk_event_controller_scroll_get_unit (controller) == GDK_SCROLL_UNIT_WHEEL;
  double pixels = wheel ? CST_WHEEL_PIXELS : 1;

  if (state & GDK_CONTROL_MASK) {
    int steps = (int) (self->scroll_steps -= dy * pixels / CST_WHEEL_PIXELS);

    self->scroll_steps -= steps;
    if (steps != 0)
      cst_viewer_step_zoom (self, steps);
  } else if (state & GDK_SHIFT_MASK) {
    cst_viewer_pan (self, dy * pixels, dx * pixels);
  } else {
    cst_viewer_pan (self, dx * pixels, dy * pixels);
  }
  class_of (self)->steered (self);
  return GDK_EVENT_STOP;
}

static void
on_pinch_begin (CstViewer *self)
{
  self->pinch_zoom = self->camera.zoom;
}

static void
on_pinch (CstViewer *self, double scale, GtkGesture *pinch)
{
  self->has_pointer =
    gtk_gesture_get_bounding_box_center (pinch, &self->pointer.x, &self->pointer.y);
  cst_viewer_set_zoom (self, self->pinch_zoom * scale);
  class_of (self)->steered (self);
}

static gboolean
sharpen (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  gtk_widget_queue_draw (widget);
  return G_SOURCE_REMOVE;
}

static void
cst_viewer_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  CstViewer *self = CST_VIEWER (widget);
  CstViewport viewport =
    cst_camera_get_viewport (&self->camera, gtk_widget_get_scale_factor (widget));

  if (viewport.size.width > 0 && viewport.size.height > 0 && get_scene (self) &&
      !class_of (self)->draw (self, snapshot, &viewport))
    gtk_widget_add_tick_callback (widget, sharpen, NULL, NULL);
}

static gboolean
notify_zoom (gpointer viewer)
{
  g_object_notify_by_pspec (viewer, zoom_property);
  return G_SOURCE_REMOVE;
}

static void
cst_viewer_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  CstViewer *self = CST_VIEWER (widget);

  if (width == self->camera.size.width && height == self->camera.size.height)
    return;

  self->camera.size = (CstSize){ width, height };
  if (self->fitted && get_scene (self)) {
    fit_camera (self);
    /* Whoever shows the zoom must not be resized in the middle of an allocation. */
    g_idle_add_full (G_PRIORITY_DEFAULT, notify_zoom, g_object_ref (self), g_object_unref);
  }
}

static void
cst_viewer_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_double (value, cst_viewer_get_zoom (CST_VIEWER (object)));
}

static void
cst_viewer_class_init (CstViewerClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = cst_viewer_get_property;
  widget_class->snapshot = cst_viewer_snapshot;
  widget_class->size_allocate = cst_viewer_size_allocate;

  zoom_property = g_param_spec_double ("zoom", NULL, NULL, 0, CST_MAX_ZOOM, 1,
                                       G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (object_class, 1, zoom_property);

  gtk_widget_class_set_css_name (widget_class, "canvas");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
cst_viewer_init (CstViewer *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  self->camera.zoom = 1;
  self->fitted = TRUE;

  gtk_widget_set_overflow (widget, GTK_OVERFLOW_HIDDEN);
  gtk_widget_set_focusable (widget, TRUE);
  gtk_widget_add_controller (
    widget,
    g_object_connect (gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES),
                      "swapped-signal::scroll", on_scroll, self, NULL));
  gtk_widget_add_controller (
    widget, g_object_connect (gtk_gesture_zoom_new (), "swapped-signal::begin", on_pinch_begin,
                              self, "swapped-signal::scale-changed", on_pinch, self, NULL));
}

double
cst_viewer_get_zoom (CstViewer *self)
{
  return self->camera.zoom;
}

void
cst_viewer_moved (CstViewer *self)
{
  self->fitted = FALSE;
  announce (self);
}

void
cst_viewer_set_zoom (CstViewer *self, double zoom)
{
  CstPosition middle = { self->camera.size.width / 2.0, self->camera.size.height / 2.0 };

  if (!can_move (self))
    return;

  cst_camera_zoom (&self->camera, zoom, self->has_pointer ? self->pointer : middle);
  cst_viewer_moved (self);
}

void
cst_viewer_step_zoom (CstViewer *self, int steps)
{
  cst_viewer_set_zoom (self, cst_camera_step_zoom (&self->camera, steps));
}

void
cst_viewer_fit (CstViewer *self)
{
  if (!can_move (self))
    return;

  self->fitted = TRUE;
  fit_camera (self);
  announce (self);
}

void
cst_viewer_pan (CstViewer *self, double dx, double dy)
{
  if (!can_move (self))
    return;

  cst_camera_pan (&self->camera, dx, dy, cst_scene_get_size (get_scene (self)));
  cst_viewer_moved (self);
}

CstPosition
cst_viewer_locate (CstViewer *self, CstPoint cell)
{
  CstPosition position = { cell.x + 0.5, cell.y + 0.5 };

  cairo_matrix_transform_point (cst_scene_get_projection (get_scene (self)), &position.x,
                                &position.y);
  return cst_camera_to_canvas (&self->camera, position);
}
