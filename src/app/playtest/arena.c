#include "app/playtest/arena.h"

#include <math.h>

#include "app/widgets/pixels.h"

#define REVEAL_CELLS 16 /* that are shown on each side of a place */
#define CLICK_PIXELS 5  /* a drag of less is a click */

struct _CstArena {
  CstViewer viewer;

  CstPlaytest *playtest;
  CstEditor *editor;
  CstCache *cache;
  CstCast *cast;
  CstScene *scene; /* NULL when it must be made again */
  int revision;    /* of the damage in it */
  guint shown_traces;
  gboolean shows_all_traces;

  CstPosition dragged;
  gboolean has_panned;
};

G_DEFINE_FINAL_TYPE (CstArena, cst_arena, CST_TYPE_VIEWER)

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
on_reveal (CstArena *self, int x, int y)
{
  CstPosition middle = { (x + 0.5) * CST_CASTLE_TILE_SIDE, (y + 0.5) * CST_CASTLE_TILE_SIDE };
  int reach = REVEAL_CELLS * CST_CASTLE_TILE_SIDE;

  cst_camera_fit (&self->viewer.camera,
                  (CstRect){ (int) middle.x - reach, (int) middle.y - reach, 2 * reach, 2 * reach },
                  cst_scene_get_size (get_scene (self)));
  cst_viewer_moved (&self->viewer);
}

static void
on_motion (CstArena *self, double x, double y)
{
  self->viewer.pointer = (CstPosition){ x, y };
  self->viewer.has_pointer = TRUE;
}

static void
on_leave (CstArena *self)
{
  self->viewer.has_pointer = FALSE;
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
  cst_viewer_pan (&self->viewer, self->dragged.x - dx, self->dragged.y - dy);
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

  at = cst_camera_to_scene (&self->viewer.camera, at);
  cst_playtest_choose_group (self->playtest, cst_tableau_pick (&tableau, at.x, at.y));
}

static gboolean
on_key_pressed (CstArena *self, guint key, guint code, GdkModifierType state)
{
  static const guint arrows[] = { GDK_KEY_Up, GDK_KEY_Right, GDK_KEY_Down, GDK_KEY_Left };

  for (guint side = 0; side < G_N_ELEMENTS (arrows); side++) {
    if (key == arrows[side] && !(state & GDK_CONTROL_MASK)) {
      cst_viewer_pan (&self->viewer, cst_sides[side].x * CST_WHEEL_PIXELS,
                      cst_sides[side].y * CST_WHEEL_PIXELS);
      return GDK_EVENT_STOP;
    }
  }
  return GDK_EVENT_PROPAGATE;
}

static CstScene *
cst_arena_get_scene (CstViewer *viewer)
{
  return CST_ARENA (viewer)->playtest ? get_scene (CST_ARENA (viewer)) : NULL;
}

/* A pinch is no click. */
static void
cst_arena_steered (CstViewer *viewer)
{
  CST_ARENA (viewer)->has_panned = TRUE;
}

static gboolean
cst_arena_draw (CstViewer *viewer, GtkSnapshot *snapshot, const CstViewport *viewport)
{
  CstArena *self = CST_ARENA (viewer);
  const CstVerdict *verdict = cst_playtest_get_verdict (self->playtest);
  CstTableau tableau = cst_playtest_get_tableau (self->playtest);
  g_autoptr (GskRenderNode) frame = NULL;
  cairo_surface_t *surface;
  gboolean is_sharp;
  cairo_t *cr;

  tableau.traces = verdict && self->shows_all_traces ? &verdict->traces : &tableau.assault->traces;
  tableau.shown_traces = self->shown_traces;

  surface =
    cairo_image_surface_create (CAIRO_FORMAT_ARGB32, viewport->size.width, viewport->size.height);
  is_sharp = cst_cache_draw (self->cache, surface, viewport);
  cr = cairo_create (surface);
  cst_tableau_draw (&tableau, self->cast, cr, viewport);
  cairo_destroy (cr);

  frame = cst_node_new_take (surface, GTK_WIDGET (self));
  gtk_snapshot_append_node (snapshot, frame);
  return is_sharp;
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
  CstViewerClass *viewer_class = &klass->parent_class;

  G_OBJECT_CLASS (klass)->finalize = cst_arena_finalize;
  viewer_class->get_scene = cst_arena_get_scene;
  viewer_class->draw = cst_arena_draw;
  viewer_class->steered = cst_arena_steered;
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
    g_object_connect (gtk_event_controller_key_new (), "swapped-signal::key-pressed",
                      on_key_pressed, self, NULL),
  };

  self->cache = cst_cache_new ();
  self->cast = cst_cast_new ();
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
