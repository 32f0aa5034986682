#include "app/trace/placer.h"

#include <math.h>

#include "app/widgets/template.h"
#include "app/widgets/widgets.h"

#define BACKDROP_WIDTH 800
#define OPACITY_WHILE_DRAGGED 0.75
#define CLICK_WITHIN 4 /* pixels */

/* What is in view, in the screen's lengths. */
#define VIEW_WIDTH (2.0 * CST_MAP_SIDE)
#define VIEW_HEIGHT (1.0 * CST_MAP_SIDE)

struct _CstPlacer {
  GtkBox parent_instance;

  CstSource *source;
  CstBackdrop backdrop;
  CstPlacement placement;
  double base_width; /* at the middle of the slider */
  CstPlacement grabbed;
  gboolean is_dragged;
  gboolean is_setting;

  GtkDrawingArea *view;
  GtkAdjustment *size; /* in powers of two */
  GtkAdjustment *turn;
  GtkAdjustment *opacity;
};

enum {
  MOVED,
  TURNED,
  FIT,
  PICKED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (CstPlacer, cst_placer, GTK_TYPE_BOX)

CstBackdrop
cst_backdrop_draw (const CstRecord *record, int scale_factor)
{
  static const char *const overlays[] = { "tint", "borders", NULL };
  g_autoptr (CstScene) scene = cst_scene_new (record, &(CstLook){ .overlays = overlays });
  CstSize whole = cst_scene_get_size (scene), size = { BACKDROP_WIDTH * scale_factor };
  CstBackdrop backdrop = { .to_cells = *cst_scene_get_projection (scene) };

  size.height = size.width * whole.height / whole.width;
  backdrop.surface =
    cst_picture_crop (scene, (CstRect){ 0, 0, whole.width, whole.height }, size, TRUE);
  cairo_matrix_invert (&backdrop.to_cells);
  cairo_matrix_scale (&backdrop.to_cells, (double) whole.width / size.width,
                      (double) whole.height / size.height);
  return backdrop;
}

/* Pixels to one of the screen's lengths. */
static double
get_zoom (CstPlacer *self)
{
  return MAX (MIN (gtk_widget_get_width (GTK_WIDGET (self->view)) / VIEW_WIDTH,
                   gtk_widget_get_height (GTK_WIDGET (self->view)) / VIEW_HEIGHT),
              1);
}

static cairo_matrix_t
cells_to_view (CstPlacer *self)
{
  cairo_matrix_t matrix = { get_zoom (self),
                            0,
                            0,
                            get_zoom (self),
                            gtk_widget_get_width (GTK_WIDGET (self->view)) / 2.0,
                            gtk_widget_get_height (GTK_WIDGET (self->view)) / 2.0 };

  cairo_matrix_multiply (&matrix, &cst_cells_to_screen, &matrix);
  return matrix;
}

static void
lay (cairo_t *cr, cairo_surface_t *surface, const cairo_matrix_t *to_cells, double opacity)
{
  cairo_save (cr);
  cairo_transform (cr, to_cells);
  cairo_set_source_surface (cr, surface, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_BILINEAR);
  cairo_paint_with_alpha (cr, opacity);
  cairo_restore (cr);
}

static void
draw (GtkDrawingArea *view, cairo_t *cr, int width, int height, gpointer placer)
{
  CstPlacer *self = placer;
  cairo_matrix_t to_view = cells_to_view (self);
  cairo_matrix_t picture =
    cst_placement_to_cells (&self->placement, cst_source_get_size (self->source));
  double opacity = gtk_adjustment_get_value (self->opacity), zoom = get_zoom (self);

  cairo_rectangle (cr, (width - VIEW_WIDTH * zoom) / 2, (height - VIEW_HEIGHT * zoom) / 2,
                   VIEW_WIDTH * zoom, VIEW_HEIGHT * zoom);
  cairo_clip (cr);
  cairo_set_source_rgb (cr, 0.21, 0.46, 0.66);
  cairo_paint (cr);

  cairo_save (cr);
  cairo_transform (cr, &to_view);
  if (self->backdrop.surface)
    lay (cr, self->backdrop.surface, &self->backdrop.to_cells, 1);
  lay (cr, self->source->surface, &picture,
       self->is_dragged ? MAX (opacity, OPACITY_WHILE_DRAGGED) : opacity);
  cairo_rectangle (cr, 0, 0, CST_MAP_SIDE, CST_MAP_SIDE);
  cairo_restore (cr);

  cairo_set_source_rgba (cr, 0, 0, 0, 0.5);
  cairo_set_line_width (cr, 2.5);
  cairo_stroke_preserve (cr);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);
}

static void
redraw (CstPlacer *self)
{
  gtk_widget_queue_draw (GTK_WIDGET (self->view));
}

static void
move_to (CstPlacer *self, double x, double y)
{
  double reach = VIEW_WIDTH / 2 + self->placement.width;

  self->placement.x = CLAMP (x, -reach, reach);
  self->placement.y = CLAMP (y, -reach, reach);
  redraw (self);
  g_signal_emit (self, signals[MOVED], 0);
}

static void
on_drag_begin (CstPlacer *self)
{
  self->grabbed = self->placement;
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
}

static void
on_drag_update (CstPlacer *self, double dx, double dy)
{
  self->is_dragged = self->is_dragged || hypot (dx, dy) > CLICK_WITHIN;
  if (self->is_dragged)
    move_to (self, self->grabbed.x + dx / get_zoom (self), self->grabbed.y + dy / get_zoom (self));
}

static void
pick (CstPlacer *self, double x, double y)
{
  CstSize size = cst_source_get_size (self->source);
  cairo_matrix_t matrix = cst_placement_to_cells (&self->placement, size);
  cairo_matrix_t to_view = cells_to_view (self);

  cairo_matrix_multiply (&matrix, &matrix, &to_view);
  cairo_matrix_invert (&matrix);
  cairo_matrix_transform_point (&matrix, &x, &y);
  g_signal_emit (self, signals[PICKED], 0, CLAMP (x / size.width, 0, 1),
                 CLAMP (y / size.height, 0, 1));
}

static void
on_drag_end (CstPlacer *self, double dx, double dy, GtkGestureDrag *drag)
{
  double x, y;

  if (!self->is_dragged && gtk_gesture_drag_get_start_point (drag, &x, &y))
    pick (self, x, y);
  self->is_dragged = FALSE;
  redraw (self);
}

static gboolean
on_scroll (CstPlacer *self, double dx, double dy)
{
  gtk_adjustment_set_value (self->size, gtk_adjustment_get_value (self->size) -
                                          dy * gtk_adjustment_get_step_increment (self->size));
  return GDK_EVENT_STOP;
}

static gboolean
on_key_pressed (CstPlacer *self, guint key)
{
  int dx = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
  int dy = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);

  if (dx || dy)
    move_to (self, self->placement.x + dx, self->placement.y + dy);
  return dx || dy;
}

static void
on_size_changed (CstPlacer *self)
{
  if (self->is_setting)
    return;

  cst_placement_zoom (&self->placement, self->base_width *
                                          exp2 (gtk_adjustment_get_value (self->size)) /
                                          self->placement.width);
  move_to (self, self->placement.x, self->placement.y);
}

static void
on_turn_changed (CstPlacer *self)
{
  if (self->is_setting)
    return;

  cst_placement_set_turn (&self->placement, gtk_adjustment_get_value (self->turn));
  redraw (self);
  g_signal_emit (self, signals[TURNED], 0);
}

static void
on_fit (CstPlacer *self)
{
  g_signal_emit (self, signals[FIT], 0);
}

static gboolean
cst_placer_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (CST_PLACER (widget)->view));
}

static void
cst_placer_finalize (GObject *object)
{
  CstPlacer *self = CST_PLACER (object);

  g_clear_pointer (&self->source, cst_source_unref);
  g_clear_pointer (&self->backdrop.surface, cairo_surface_destroy);

  G_OBJECT_CLASS (cst_placer_parent_class)->finalize (object);
}

static guint
new_signal (const char *name, guint n_parameters)
{
  return g_signal_new (name, CST_TYPE_PLACER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                       n_parameters, G_TYPE_DOUBLE, G_TYPE_DOUBLE);
}

static void
cst_placer_class_init (CstPlacerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = cst_placer_finalize;
  widget_class->grab_focus = cst_placer_grab_focus;
  signals[MOVED] = new_signal ("moved", 0);
  signals[TURNED] = new_signal ("turned", 0);
  signals[FIT] = new_signal ("fit", 0);
  signals[PICKED] = new_signal ("picked", 2);

  cst_widget_class_set_template (widget_class, CST_UI ("placer"));
  gtk_widget_class_bind_template_child (widget_class, CstPlacer, view);
  gtk_widget_class_bind_template_child (widget_class, CstPlacer, size);
  gtk_widget_class_bind_template_child (widget_class, CstPlacer, turn);
  gtk_widget_class_bind_template_child (widget_class, CstPlacer, opacity);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_begin);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_update);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_end);
  gtk_widget_class_bind_template_callback (widget_class, on_scroll);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
  gtk_widget_class_bind_template_callback (widget_class, on_size_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_turn_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_fit);
  gtk_widget_class_bind_template_callback (widget_class, redraw);
}

static void
cst_placer_init (CstPlacer *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self->view), "move");
}

void
cst_placer_set_source (CstPlacer *self, CstSource *source)
{
  g_return_if_fail (!self->source);

  self->source = cst_source_ref (source);
  gtk_drawing_area_set_draw_func (self->view, draw, self, NULL);
}

void
cst_placer_set_backdrop (CstPlacer *self, const CstBackdrop *backdrop)
{
  cairo_surface_reference (backdrop->surface);
  g_clear_pointer (&self->backdrop.surface, cairo_surface_destroy);
  self->backdrop = *backdrop;
  redraw (self);
}

CstPlacement
cst_placer_get_placement (CstPlacer *self)
{
  return self->placement;
}

void
cst_placer_set_placement (CstPlacer *self, const CstPlacement *placement)
{
  self->placement = *placement;
  self->base_width = placement->width;

  self->is_setting = TRUE;
  gtk_adjustment_set_value (self->size, 0);
  gtk_adjustment_set_value (self->turn, placement->turn);
  self->is_setting = FALSE;
  redraw (self);
}

GtkAdjustment *
cst_placer_get_opacity (CstPlacer *self)
{
  return self->opacity;
}
