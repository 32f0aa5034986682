#include "app/playtest/arena.h"

#include <math.h>

#include "app/widgets/pixels.h"

#define REVEAL_CELLS 16 /* that are shown on each side of a place */
#define STEP_PIXELS 64  /* of the wheel, or an arrow key */
#define CLICK_PIXELS 5  /* a drag of less is a click */

struct _CstArena {
  GtkWidget parent_instance;

  CstPlaytest *playtest;
  CstEditor *editor;
  CstCache *cache;
  CstCast *cast;
  CstScene *scene; /* NULL when it must be made again */
  int revision;    /* of the damage in it */
  guint shown_traces;
  gboolean shows_all_traces;

  CstCamera camera;
  gboolean fitted;
  CstPosition pointer, dragged;
  gboolean has_pointer, has_panned;
  double pinch_zoom, scroll_steps;
};

G_DEFINE_FINAL_TYPE (CstArena, cst_arena, GTK_TYPE_WIDGET)

static void
forget_scene (CstArena *self)
{
  g_clear_pointer (&self->scene, cst_scene_unref);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static CstScene *
get_scene (CstArena *self)
{
  CstTableau tableau = cst_playtest_get_tableau (self->playtest);

  if (!self->scene || tableau.assault->revision != self->revision) {
    CstLook look = cst_editor_get_look (self->editor);

    g_clear_pointer (&self->scene, cst_scene_unref);
    self->scene = cst_tableau_dup_scene (&tableau, cst_playtest_get_design (self->playtest), &look);
    self->revision = tableau.assault->revision;
    cst_cache_set_scene (self->cache, self->scene);
  }
  return self->scene;
}

static void
leave_fit (CstArena *self)
{
  self->fitted = FALSE;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
pan (CstArena *self, double dx, double dy)
{
  cst_camera_pan (&self->camera, dx, dy, cst_scene_get_size (get_scene (self)));
  leave_fit (self);
}

void
cst_arena_set_zoom (CstArena *self, double zoom)
{
  CstPosition middle = { self->camera.size.width / 2.0, self->camera.size.height / 2.0 };

  cst_camera_zoom (&self->camera, zoom, self->has_pointer ? self->pointer : middle);
  leave_fit (self);
}

void
cst_arena_step_zoom (CstArena *self, int steps)
{
  cst_arena_set_zoom (self, cst_camera_step_zoom (&self->camera, steps));
}

void
cst_arena_fit (CstArena *self)
{
  CstScene *scene = get_scene (self);

  self->fitted = TRUE;
  cst_camera_fit (&self->camera, cst_scene_get_subject (scene), cst_scene_get_size (scene));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static CstPosition
locate_in_scene (CstPoint cell)
{
  return (CstPosition){ (cell.x + 0.5) * CST_CASTLE_TILE_SIDE,
                        (cell.y + 0.5) * CST_CASTLE_TILE_SIDE };
}

CstPosition
cst_arena_locate (CstArena *self, CstPoint cell)
{
  return cst_camera_to_canvas (&self->camera, locate_in_scene (cell));
}

static void
on_reveal (CstArena *self, int x, int y)
{
  CstPosition middle = locate_in_scene ((CstPoint){ x, y });
  int reach = REVEAL_CELLS * CST_CASTLE_TILE_SIDE;

  cst_camera_fit (&self->camera,
                  (CstRect){ (int) middle.x - reach, (int) middle.y - reach, 2 * reach, 2 * reach },
                  cst_scene_get_size (get_scene (self)));
  leave_fit (self);
}

static void
on_motion (CstArena *self, double x, double y)
{
  self->pointer = (CstPosition){ x, y };
  self->has_pointer = TRUE;
}

static void
on_leave (CstArena *self)
{
  self->has_pointer = FALSE;
}

static void
on_drag_begin (CstArena *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
  self->dragged = (CstPosition){ 0 };
  self->has_panned = FALSE;
}

static void
on_drag_update (CstArena *self, double dx, double dy)
{
  self->has_panned |= hypot (dx, dy) >= CLICK_PIXELS;
  if (!self->has_panned)
    return;

  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), "grabbing");
  pan (self, self->dragged.x - dx, self->dragged.y - dy);
  self->dragged = (CstPosition){ dx, dy };
}

static void
on_drag_end (CstArena *self, double dx, double dy, GtkGestureDrag *drag)
{
  CstTableau tableau = cst_playtest_get_tableau (self->playtest);
  CstPosition at;

  gtk_widget_set_cursor (GTK_WIDGET (self), NULL);
  if (self->has_panned || !gtk_gesture_drag_get_start_point (drag, &at.x, &at.y))
    return;

  at = cst_camera_to_scene (&self->camera, at);
  cst_playtest_choose_group (self->playtest, cst_tableau_pick (&tableau, at.x, at.y));
}

static gboolean
on_scroll (CstArena *self, double dx, double dy, GtkEventControllerScroll *controller)
{
  GdkModifierType state =
    gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (controller));
  double pixels =
    gtk_event_controller_scroll_get_unit (controller) == GDK_SCROLL_UNIT_WHEEL ? STEP_PIXELS : 1;

  if (state & GDK_CONTROL_MASK) {
    int steps = (int) (self->scroll_steps -= dy * pixels / STEP_PIXELS);

    self->scroll_steps -= steps;
    if (steps != 0)
      cst_arena_step_zoom (self, steps);
  } else {
    pan (self, pixels * (state & GDK_SHIFT_MASK ? dy : dx),
         pixels * (state & GDK_SHIFT_MASK ? dx : dy));
  }
  return GDK_EVENT_STOP;
}

static void
on_pinch_begin (CstArena *self)
{
  self->pinch_zoom = self->camera.zoom;
}

static void
on_pinch (CstArena *self, double scale, GtkGesture *pinch)
{
  self->has_panned = TRUE;
  self->has_pointer =
    gtk_gesture_get_bounding_box_center (pinch, &self->pointer.x, &self->pointer.y);
  cst_arena_set_zoom (self, self->pinch_zoom * scale);
}

static gboolean
on_key_pressed (CstArena *self, guint key, guint code, GdkModifierType state)
{
  static const guint arrows[] = { GDK_KEY_Up, GDK_KEY_Right, GDK_KEY_Down, GDK_KEY_Left };

  for (guint side = 0; side < G_N_ELEMENTS (arrows); side++) {
    if (key == arrows[side] && !(state & GDK_CONTROL_MASK)) {
      pan (self, cst_sides[side].x * STEP_PIXELS, cst_sides[side].y * STEP_PIXELS);
      return GDK_EVENT_STOP;
    }
  }
  return GDK_EVENT_PROPAGATE;
}

static gboolean
sharpen (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  gtk_widget_queue_draw (widget);
  return G_SOURCE_REMOVE;
}

static void
cst_arena_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  CstArena *self = CST_ARENA (widget);
  CstViewport viewport =
    cst_camera_get_viewport (&self->camera, gtk_widget_get_scale_factor (widget));
  const CstVerdict *verdict = cst_playtest_get_verdict (self->playtest);
  CstTableau tableau = cst_playtest_get_tableau (self->playtest);
  g_autoptr (GskRenderNode) frame = NULL;
  cairo_surface_t *surface;
  cairo_t *cr;

  if (viewport.size.width <= 0 || viewport.size.height <= 0)
    return;

  get_scene (self);
  tableau.traces = verdict && self->shows_all_traces ? &verdict->traces : &tableau.assault->traces;
  tableau.shown_traces = self->shown_traces;

  surface =
    cairo_image_surface_create (CAIRO_FORMAT_ARGB32, viewport.size.width, viewport.size.height);
  if (!cst_cache_draw (self->cache, surface, &viewport))
    gtk_widget_add_tick_callback (widget, sharpen, NULL, NULL);
  cr = cairo_create (surface);
  cst_tableau_draw (&tableau, self->cast, cr, &viewport);
  cairo_destroy (cr);

  frame = cst_node_new_take (surface, widget);
  gtk_snapshot_append_node (snapshot, frame);
}

static void
cst_arena_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  CstArena *self = CST_ARENA (widget);

  if (width == self->camera.size.width && height == self->camera.size.height)
    return;

  self->camera.size = (CstSize){ width, height };
  if (self->fitted)
    cst_arena_fit (self);
}

static void
cst_arena_finalize (GObject *object)
{
  CstArena *self = CST_ARENA (object);

  g_clear_object (&self->playtest);
  g_clear_object (&self->editor);
  g_clear_pointer (&self->scene, cst_scene_unref);
  cst_cache_free (self->cache);
  cst_cast_free (self->cast);

  G_OBJECT_CLASS (cst_arena_parent_class)->finalize (object);
}

static void
cst_arena_class_init (CstArenaClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = cst_arena_finalize;
  widget_class->snapshot = cst_arena_snapshot;
  widget_class->size_allocate = cst_arena_size_allocate;
  gtk_widget_class_set_css_name (widget_class, "canvas");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
cst_arena_init (CstArena *self)
{
  gpointer controllers[] = {
    g_object_connect (g_object_new (GTK_TYPE_GESTURE_DRAG, "button", 0, NULL),
                      "swapped-signal::drag-begin", on_drag_begin, self,
                      "swapped-signal::drag-update", on_drag_update, self,
                      "swapped-signal::drag-end", on_drag_end, self, NULL),
    g_object_connect (gtk_event_controller_motion_new (), "swapped-signal::motion", on_motion, self,
                      "swapped-signal::leave", on_leave, self, NULL),
    g_object_connect (gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES),
                      "swapped-signal::scroll", on_scroll, self, NULL),
    g_object_connect (gtk_gesture_zoom_new (), "swapped-signal::begin", on_pinch_begin, self,
                      "swapped-signal::scale-changed", on_pinch, self, NULL),
    g_object_connect (gtk_event_controller_key_new (), "swapped-signal::key-pressed",
                      on_key_pressed, self, NULL),
  };

  self->cache = cst_cache_new ();
  self->cast = cst_cast_new ();
  self->camera.zoom = 1;
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  for (guint i = 0; i < G_N_ELEMENTS (controllers); i++)
    gtk_widget_add_controller (GTK_WIDGET (self), controllers[i]);
}

void
cst_arena_attach (CstArena *self, CstPlaytest *playtest, CstEditor *editor)
{
  self->editor = g_object_connect (g_object_ref (editor), "swapped-object-signal::look-changed",
                                   forget_scene, self, NULL);
  self->playtest =
    g_object_connect (g_object_ref (playtest), "swapped-object-signal::siege-changed", forget_scene,
                      self, "swapped-object-signal::moved", gtk_widget_queue_draw, self,
                      "swapped-object-signal::verdict-changed", gtk_widget_queue_draw, self,
                      "swapped-object-signal::reveal", on_reveal, self, NULL);
}

void
cst_arena_show_traces (CstArena *self, guint shown, gboolean of_all)
{
  self->shown_traces = shown;
  self->shows_all_traces = of_all;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
