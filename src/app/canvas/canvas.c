#include "app/canvas/canvas-private.h"

#include <math.h>

#include "app/widgets/widgets.h"

#define REVEAL_ZOOM 0.5

G_DEFINE_FINAL_TYPE (CstCanvas, cst_canvas, CST_TYPE_VIEWER)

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
  cst_viewer_fit (&self->viewer);
}

static void
on_document_changed (CstCanvas *self)
{
  const CstCamera *left;

  if (self->shown && self->viewer.fitted)
    g_hash_table_remove (self->cameras, self->shown);
  else if (self->shown)
    g_hash_table_insert (self->cameras, self->shown,
                         g_memdup2 (&self->viewer.camera, sizeof self->viewer.camera));

  self->shown = cst_editor_get_document (self->editor);
  set_view (self, cst_editor_get_look (self->editor).view);
  left = g_hash_table_lookup (self->cameras, self->shown);
  if (!left) {
    cst_viewer_fit (&self->viewer);
    return;
  }

  self->viewer.camera = (CstCamera){ left->zoom, left->middle, self->viewer.camera.size };
  cst_viewer_moved (&self->viewer);
}

static void
on_project_changed (CstCanvas *self)
{
  g_hash_table_remove_all (self->cameras);
  cst_viewer_fit (&self->viewer);
}

static void
on_reveal (CstCanvas *self, int x, int y)
{
  self->revealed = (CstPoint){ x, y };
  self->viewer.camera.middle =
    cst_camera_to_scene (&self->viewer.camera, cst_viewer_locate (&self->viewer, self->revealed));
  self->viewer.camera.zoom = MAX (self->viewer.camera.zoom, REVEAL_ZOOM);
  cst_viewer_moved (&self->viewer);
}

static CstScene *
cst_canvas_get_scene (CstViewer *viewer)
{
  return has_scene (CST_CANVAS (viewer)) ? get_scene (CST_CANVAS (viewer)) : NULL;
}

static gboolean
cst_canvas_draw (CstViewer *viewer, GtkSnapshot *snapshot, const CstViewport *viewport)
{
  CstCanvas *self = CST_CANVAS (viewer);
  GtkWidget *widget = GTK_WIDGET (viewer);
  gboolean is_sharp =
    cst_mosaic_snapshot (self->mosaic, widget, snapshot, get_scene (self), viewport);

  cst_film_snapshot (&self->film, widget, snapshot, get_scene (self), viewport);
  cst_guides_snapshot (self->guides, snapshot, self->editor, self->gesture, viewport,
                       self->revealed);

  if (!self->has_drawn)
    g_debug ("first frame");
  self->has_drawn = TRUE;
  return is_sharp;
}

static void
cst_canvas_steered (CstViewer *viewer)
{
  CstCanvas *self = CST_CANVAS (viewer);

  if (!cst_gesture_is_dragging (self->gesture))
    cst_canvas_follow_pointer (self);
}

/* Were the view to move under a freehand stroke, the next motion would paint a line to there. */
static gboolean
cst_canvas_is_held_still (CstViewer *viewer)
{
  CstGesture *gesture = CST_CANVAS (viewer)->gesture;

  return cst_gesture_is_dragging (gesture) && !cst_gesture_needs_drag (gesture);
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
  CstViewerClass *viewer_class = &klass->parent_class;

  G_OBJECT_CLASS (klass)->finalize = cst_canvas_finalize;
  viewer_class->get_scene = cst_canvas_get_scene;
  viewer_class->draw = cst_canvas_draw;
  viewer_class->steered = cst_canvas_steered;
  viewer_class->is_held_still = cst_canvas_is_held_still;
}

static void
cst_canvas_init (CstCanvas *self)
{
  self->mosaic = cst_mosaic_new ();
  self->guides = cst_guides_new ();
  self->cameras = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  self->revealed = CST_NOWHERE;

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
    "swapped-object-signal::replaced", cst_viewer_fit, self, "swapped-object-signal::reveal",
    on_reveal, self, "swapped-object-signal::notify::project", on_project_changed, self,
    "swapped-object-signal::notify::document", on_document_changed, self, NULL);
}

void
cst_canvas_set_picture (CstCanvas *self, const CstCanvasPicture *picture)
{
  cst_film_set (&self->film, picture);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

gboolean
cst_canvas_scroll (CstCanvas *self, double dx, double dy)
{
  if (!cst_camera_scroll (&self->viewer.camera, dx, dy, cst_scene_get_size (get_scene (self))))
    return FALSE;

  cst_viewer_moved (&self->viewer);
  return TRUE;
}

CstPoint
cst_canvas_cell_at (CstCanvas *self, CstPosition position)
{
  cairo_matrix_t to_cells = *cst_scene_get_projection (get_scene (self));

  position = cst_camera_to_scene (&self->viewer.camera, position);
  cairo_matrix_invert (&to_cells);
  cairo_matrix_transform_point (&to_cells, &position.x, &position.y);
  return (CstPoint){ (int) floor (position.x), (int) floor (position.y) };
}
