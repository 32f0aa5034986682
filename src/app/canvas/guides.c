/* What the canvas draws over the scene: things about the editing, not about the record. */
#include "app/canvas/canvas-private.h"

#define PROBLEM_RADIUS 7.0

typedef struct {
  cairo_t *cr;
  cairo_matrix_t cells; /* from cells to the logical pixels of the canvas */
} Pen;

static const GdkRGBA shade = { 0, 0, 0, 0.6f };
static const GdkRGBA white = { 1, 1, 1, 1 };
static const GdkRGBA pale_blue = { 0.66f, 0.9f, 1, 1 };
static const GdkRGBA red = { 0.88f, 0.11f, 0.14f, 1 };
static const GdkRGBA amber = { 0.96f, 0.68f, 0.07f, 1 };

static CstPosition
project (const Pen *pen, double x, double y)
{
  cairo_matrix_transform_point (&pen->cells, &x, &y);
  return (CstPosition){ x, y };
}

static void
add_segment (const Pen *pen, double x0, double y0, double x1, double y1)
{
  CstPosition from = project (pen, x0, y0);
  CstPosition to = project (pen, x1, y1);

  cairo_move_to (pen->cr, from.x, from.y);
  cairo_line_to (pen->cr, to.x, to.y);
}

/* A dark line under a light one shows on any ground. */
static void
stroke_haloed (const Pen *pen, const GdkRGBA *colour, double width)
{
  gdk_cairo_set_source_rgba (pen->cr, &shade);
  cairo_set_line_width (pen->cr, width + 1.5);
  cairo_stroke_preserve (pen->cr);
  gdk_cairo_set_source_rgba (pen->cr, colour);
  cairo_set_line_width (pen->cr, width);
  cairo_stroke (pen->cr);
}

static gboolean
is_lattice (const CstMask *mask)
{
  return mask->size.width != mask->size.height;
}

static void
add_edges (const Pen *pen, const CstMask *mask, CstPoint cell)
{
  static const CstPoint corners[] = { { 0, 0 }, { 1, 0 }, { 1, 1 }, { 0, 1 }, { 0, 0 } };

  for (guint side = 0; side < G_N_ELEMENTS (cst_sides); side++) {
    CstPoint next = cst_point_add (cell, cst_sides[side]);
    CstPoint from = cst_point_add (cell, corners[side]);
    CstPoint to = cst_point_add (cell, corners[side + 1]);

    if (!cst_mask_get (mask, is_lattice (mask) ? cst_cell_to_lattice (next) : next))
      add_segment (pen, from.x, from.y, to.x, to.y);
  }
}

static void
outline_mask (const Pen *pen, const CstMask *mask, const GdkRGBA *colour)
{
  for (CstPoint at = { 0 }; at.y < mask->size.height; at.y++)
    for (at.x = 0; at.x < mask->size.width; at.x++)
      if (cst_mask_get (mask, at))
        add_edges (pen, mask, is_lattice (mask) ? cst_lattice_to_cell (at) : at);

  stroke_haloed (pen, colour, 1.5);
}

static void
wash_mask (const Pen *pen, const CstMask *mask, GdkRGBA colour, float alpha)
{
  if (is_lattice (mask))
    return;

  cairo_save (pen->cr);
  cairo_transform (pen->cr, &pen->cells);
  for (CstPoint at = { 0 }; at.y < mask->size.height; at.y++) {
    for (at.x = 0; at.x < mask->size.width; at.x++) {
      int start = at.x;

      while (cst_mask_get (mask, at))
        at.x++;
      if (at.x > start)
        cairo_rectangle (pen->cr, start, at.y, at.x - start, 1);
    }
  }
  colour.alpha = alpha;
  gdk_cairo_set_source_rgba (pen->cr, &colour);
  cairo_fill (pen->cr);
  cairo_restore (pen->cr);
}

/* On open sea nothing else shows where the map ends and its surround begins. */
static void
draw_map_edge (const Pen *pen)
{
  add_segment (pen, 0, 0, CST_MAP_SIDE, 0);
  add_segment (pen, CST_MAP_SIDE, 0, CST_MAP_SIDE, CST_MAP_SIDE);
  add_segment (pen, CST_MAP_SIDE, CST_MAP_SIDE, 0, CST_MAP_SIDE);
  add_segment (pen, 0, CST_MAP_SIDE, 0, 0);
  cairo_set_source_rgba (pen->cr, 1, 1, 1, 0.35);
  cairo_set_line_width (pen->cr, 1);
  cairo_stroke (pen->cr);
}

static void
draw_axes (const Pen *pen, const CstStroke *stroke, double side)
{
  CstTurn turns[CST_MAX_IMAGES];
  double half = side / 2;

  if (cst_symmetry_turns (stroke->symmetry, stroke->isometric, turns) == 1)
    return;

  if (turns[1] == CST_TURN_FLIP_X) {
    add_segment (pen, half, 0, half, side);
  } else if (turns[1] == CST_TURN_FLIP_Y) {
    add_segment (pen, 0, half, side, half);
  } else if (turns[1] == CST_TURN_TRANSPOSE) {
    add_segment (pen, 0, 0, side, side);
  } else if (turns[1] == CST_TURN_ANTITRANSPOSE) {
    add_segment (pen, side, 0, 0, side);
  } else {
    add_segment (pen, half - 2, half, half + 2, half);
    add_segment (pen, half, half - 2, half, half + 2);
  }
  cairo_set_dash (pen->cr, (const double[]){ 6, 6 }, 2, 0);
  stroke_haloed (pen, &white, 1);
  cairo_set_dash (pen->cr, NULL, 0, 0);
}

static void
draw_problem (const Pen *pen, const CstProblem *problem)
{
  gboolean error = problem->rule->severity == CST_SEVERITY_ERROR;
  CstPosition at = project (pen, problem->at.x + 0.5, problem->at.y + 0.5);
  cairo_t *cr = pen->cr;

  /* A pin that points at the cell, so as to hide neither it nor a name on it. */
  cairo_new_path (cr);
  cairo_move_to (cr, at.x, at.y - 2);
  at.y -= 2 * PROBLEM_RADIUS + 1;
  cairo_arc (cr, at.x, at.y, PROBLEM_RADIUS, 0.8 * G_PI, 2.2 * G_PI);
  cairo_close_path (cr);
  gdk_cairo_set_source_rgba (cr, error ? &red : &amber);
  cairo_fill_preserve (cr);
  gdk_cairo_set_source_rgba (cr, &white);
  cairo_set_line_width (cr, 1.5);
  cairo_stroke (cr);

  cairo_rectangle (cr, at.x - 1, at.y - 4, 2, 5);
  cairo_rectangle (cr, at.x - 1, at.y + 2, 2, 2);
  gdk_cairo_set_source_rgba (cr, error ? &white : &shade);
  cairo_fill (cr);
}

static void
draw_problems (const Pen *pen, const GPtrArray *problems)
{
  /* Backwards, so that errors lie on top of warnings. */
  for (guint i = problems->len; i-- > 0;) {
    const CstProblem *problem = g_ptr_array_index (problems, i);

    if (problem->at.x >= 0)
      draw_problem (pen, problem);
  }
}

static void
draw_revealed (const Pen *pen, CstPoint cell)
{
  CstPosition at = project (pen, cell.x + 0.5, cell.y + 0.5);

  cairo_new_path (pen->cr);
  cairo_arc (pen->cr, at.x, at.y, 3.5 * PROBLEM_RADIUS, 0, 2 * G_PI);
  stroke_haloed (pen, &white, 3);
}

void
cst_canvas_draw_guides (CstCanvas *self, cairo_t *cr, const CstViewport *viewport)
{
  const CstMask *selection = cst_editor_get_selection (self->editor);
  const CstMask *outline = cst_gesture_get_outline (self->gesture);
  gboolean refused = cst_gesture_get_refusal (self->gesture) != NULL;
  CstStroke stroke = cst_editor_make_stroke (self->editor);
  double scale = viewport->scale_factor;
  cairo_matrix_t view = {
    self->camera.zoom,          0, 0, self->camera.zoom, -viewport->origin.x / scale,
    -viewport->origin.y / scale
  };
  Pen pen = { cr };

  cairo_matrix_multiply (&pen.cells, cst_scene_get_projection (cst_editor_get_scene (self->editor)),
                         &view);
  cairo_scale (cr, scale, scale);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);

  if (cst_editor_shows (self->editor, CST_KIND_MAP) && cst_editor_is_isometric (self->editor) &&
      cst_gesture_get_cell (self->gesture, &(CstPoint){ 0 }))
    draw_map_edge (&pen);
  draw_axes (&pen, &stroke,
             cst_layout_of (cst_editor_get_record (self->editor)->id.kind)->size.width);
  if (selection) {
    wash_mask (&pen, selection, pale_blue, 0.3f);
    outline_mask (&pen, selection, &pale_blue);
  }
  if (g_settings_get_boolean (cst_editor_get_settings (self->editor), "show-problems"))
    draw_problems (&pen, cst_editor_get_problems (self->editor));
  if (self->revealed.x >= 0)
    draw_revealed (&pen, self->revealed);
  if (refused)
    wash_mask (&pen, outline, red, 0.55f);
  outline_mask (&pen, outline, refused ? &red : &white);
}
