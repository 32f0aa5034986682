#include "app/canvas/canvas-private.h"

#include <math.h>

#include "app/widgets/widgets.h"

#define REVEAL_ZOOM 0.5

static GParamSpec *zoom_property;

G_DEFINE_FINAL_TYPE (CstCanvas, cst_canvas, GTK_TYPE_WIDGET)

static CstScene *
get_scene (CstCanvas *self)
{
  return cst_editor_get_scene (self->editor);
}

static gboolean
has_scene (CstCanvas *self)
{
  return self->editor && cst_editor_get_document (self->editor);
}

static void
fit_camera (CstCanvas *self)
{
  cst_camera_fit (&self->camera, cst_scene_get_subject (get_scene (self)),
                  cst_scene_get_size (get_scene (self)));
}

static void
camera_moved (CstCanvas *self)
{
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_object_notify_by_pspec (G_OBJECT (self), zoom_property);
}

static void
on_record_changed (CstCanvas *self)
{
  self->revealed = CST_NOWHERE;
}

static void
set_view (CstCanvas *self, CstView view)
{
  self->view = view;
  cst_widget_set_style (GTK_WIDGET (self), "at-sea", cst_editor_is_isometric (self->editor));
}

/* A camera means nothing in another view, since each view has its own coordinates. */
static void
on_look_changed (CstCanvas *self)
{
  CstView view = has_scene (self) ? cst_editor_get_look (self->editor).view : self->view;

  if (view == self->view)
    return;

  set_view (self, view);
  g_hash_table_remove_all (self->cameras);
  cst_canvas_fit (self);
}

static void
on_document_changed (CstCanvas *self)
{
  const CstCamera *left;

  if (self->shown && self->fitted)
    g_hash_table_remove (self->cameras, self->shown);
  else if (self->shown)
    g_hash_table_insert (self->cameras, self->shown,
                         g_memdup2 (&self->camera, sizeof self->camera));

  self->shown = cst_editor_get_document (self->editor);
  set_view (self, cst_editor_get_look (self->editor).view);
  left = g_hash_table_lookup (self->cameras, self->shown);
  if (!left) {
    cst_canvas_fit (self);
    return;
  }

  self->camera = (CstCamera){ left->zoom, left->middle, self->camera.size };
  self->fitted = FALSE;
  camera_moved (self);
}

static void
on_project_changed (CstCanvas *self)
{
  g_hash_table_remove_all (self->cameras);
  cst_canvas_fit (self);
}

static void
on_reveal (CstCanvas *self, int x, int y)
{
  self->revealed = (CstPoint){ x, y };
  self->camera.middle =
    cst_camera_to_scene (&self->camera, cst_canvas_locate (self, self->revealed));
  self->camera.zoom = MAX (self->camera.zoom, REVEAL_ZOOM);
  self->fitted = FALSE;
  camera_moved (self);
}

static gboolean
sharpen (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  gtk_widget_queue_draw (widget);
  return G_SOURCE_REMOVE;
}

static void
cst_canvas_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  CstCanvas *self = CST_CANVAS (widget);
  CstViewport viewport =
    cst_camera_get_viewport (&self->camera, gtk_widget_get_scale_factor (widget));

  if (!has_scene (self) || viewport.size.width <= 0 || viewport.size.height <= 0)
    return;

  if (!cst_mosaic_snapshot (self->mosaic, widget, snapshot, get_scene (self), &viewport))
    gtk_widget_add_tick_callback (widget, sharpen, NULL, NULL);
  cst_film_snapshot (&self->film, widget, snapshot, get_scene (self), &viewport);
  cst_guides_snapshot (self->guides, snapshot, self->editor, self->gesture, &viewport,
                       self->revealed);

  if (!self->has_drawn)
    g_debug ("first frame");
  self->has_drawn = TRUE;
}

static gboolean
notify_zoom (gpointer canvas)
{
  g_object_notify_by_pspec (canvas, zoom_property);
  return G_SOURCE_REMOVE;
}

static void
cst_canvas_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  CstCanvas *self = CST_CANVAS (widget);

  if (width == self->camera.size.width && height == self->camera.size.height)
    return;

  self->camera.size = (CstSize){ width, height };
  if (self->fitted && has_scene (self)) {
    fit_camera (self);
    /* Whoever shows the zoom must not be resized in the middle of an allocation. */
    g_idle_add_full (G_PRIORITY_DEFAULT, notify_zoom, g_object_ref (self), g_object_unref);
  }
}

static void
cst_canvas_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_double (value, cst_canvas_get_zoom (CST_CANVAS (object)));
}

static void
cst_canvas_finalize (GObject *object)
{
  CstCanvas *self = CST_CANVAS (object);

  g_clear_object (&self->gesture);
  g_clear_object (&self->editor);
  cst_mosaic_free (self->mosaic);
  cst_film_clear (&self->film);
  cst_guides_free (self->guides);
  g_hash_table_unref (self->cameras);

  G_OBJECT_CLASS (cst_canvas_parent_class)->finalize (object);
}

static void
cst_canvas_class_init (CstCanvasClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = cst_canvas_get_property;
  object_class->finalize = cst_canvas_finalize;
  widget_class->snapshot = cst_canvas_snapshot;
  widget_class->size_allocate = cst_canvas_size_allocate;

  zoom_property = g_param_spec_double ("zoom", NULL, NULL, 0, CST_MAX_ZOOM, 1,
                                       G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (object_class, 1, zoom_property);

  gtk_widget_class_set_css_name (widget_class, "canvas");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
cst_canvas_init (CstCanvas *self)
{
  self->mosaic = cst_mosaic_new ();
  self->guides = cst_guides_new ();
  self->cameras = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  self->camera.zoom = 1;
  self->fitted = TRUE;
  self->revealed = CST_NOWHERE;

  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  cst_canvas_init_pointer (self);
  cst_canvas_init_keys (self);
}

void
cst_canvas_attach (CstCanvas *self, CstEditor *editor, CstGesture *gesture)
{
  self->gesture = g_object_connect (g_object_ref (gesture), "swapped-object-signal::changed",
                                    gtk_widget_queue_draw, self, NULL);
  self->editor = g_object_connect (
    g_object_ref (editor), "swapped-object-signal::scene-changed", gtk_widget_queue_draw, self,
    "swapped-object-signal::record-changed", on_record_changed, self,
    "swapped-object-signal::look-changed", on_look_changed, self,
    "swapped-object-signal::problems-changed", gtk_widget_queue_draw, self,
    "swapped-object-signal::selection-changed", gtk_widget_queue_draw, self,
    "swapped-object-signal::replaced", cst_canvas_fit, self, "swapped-object-signal::reveal",
    on_reveal, self, "swapped-object-signal::notify::project", on_project_changed, self,
    "swapped-object-signal::notify::document", on_document_changed, self, NULL);
}

void
cst_canvas_set_picture (CstCanvas *self, const CstCanvasPicture *picture)
{
  cst_film_set (&self->film, picture);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

double
cst_canvas_get_zoom (CstCanvas *self)
{
  return self->camera.zoom;
}

/* Were the view to move under a freehand stroke, the next motion would paint a line to there. */
static gboolean
is_held_still (CstCanvas *self)
{
  return cst_gesture_is_dragging (self->gesture) && !cst_gesture_needs_drag (self->gesture);
}

void
cst_canvas_set_zoom (CstCanvas *self, double zoom)
{
  CstPosition middle = { self->camera.size.width / 2.0, self->camera.size.height / 2.0 };

  if (is_held_still (self))
    return;

  cst_camera_zoom (&self->camera, zoom, self->has_pointer ? self->pointer : middle);
  self->fitted = FALSE;
  camera_moved (self);
}

void
cst_canvas_step_zoom (CstCanvas *self, int steps)
{
  cst_canvas_set_zoom (self, cst_camera_step_zoom (&self->camera, steps));
}

void
cst_canvas_fit (CstCanvas *self)
{
  if (is_held_still (self))
    return;

  self->fitted = TRUE;
  fit_camera (self);
  camera_moved (self);
}

void
cst_canvas_pan (CstCanvas *self, double dx, double dy)
{
  if (is_held_still (self))
    return;

  cst_camera_pan (&self->camera, dx, dy, cst_scene_get_size (get_scene (self)));
  self->fitted = FALSE;
  camera_moved (self);
}

gboolean
cst_canvas_scroll (CstCanvas *self, double dx, double dy)
{
  if (!cst_camera_scroll (&self->camera, dx, dy, cst_scene_get_size (get_scene (self))))
    return FALSE;

  camera_moved (self);
  return TRUE;
}

CstPosition
cst_canvas_locate (CstCanvas *self, CstPoint cell)
{
  CstPosition position = { cell.x + 0.5, cell.y + 0.5 };

  cairo_matrix_transform_point (cst_scene_get_projection (get_scene (self)), &position.x,
                                &position.y);
  return cst_camera_to_canvas (&self->camera, position);
}

CstPoint
cst_canvas_cell_at (CstCanvas *self, CstPosition position)
{
  cairo_matrix_t to_cells = *cst_scene_get_projection (get_scene (self));

  position = cst_camera_to_scene (&self->camera, position);
  cairo_matrix_invert (&to_cells);
  cairo_matrix_transform_point (&to_cells, &position.x, &position.y);
  return (CstPoint){ (int) floor (position.x), (int) floor (position.y) };
}
