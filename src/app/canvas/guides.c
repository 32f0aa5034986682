#include "app/canvas/guides.h"

#include <math.h>

#include "app/widgets/pixels.h"

#define PROBLEM_RADIUS 7.0
#define PIN_BOUNDS ((CstRect){ -9, -24, 18, 24 }) /* about its point */

typedef struct {
  cairo_t *cr;
  cairo_matrix_t cells; /* from cells to the logical pixels of the canvas */
} Pen;

/* What a guide is drawn from. */
typedef struct {
  cairo_matrix_t cells;
  CstSize view;
  CstMask mask;
  CstTurn mirror;
  CstPoint cell;
  int side;
  gboolean is_refused;
} Sight;

typedef void (*DrawFunc) (const Pen *pen, const Sight *sight);

typedef enum {
  GUIDE_EDGE,
  GUIDE_AXES,
  GUIDE_SELECTION,
  GUIDE_REVEALED,
  GUIDE_OUTLINE,
  N_GUIDES,
} Guide;

struct CstGuides {
  Sight sights[N_GUIDES];
  GskRenderNode *nodes[N_GUIDES];
  GdkTexture *pins[CST_SEVERITY_ERROR + 1];
  int pin_scale;
};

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
draw_edge (const Pen *pen, const Sight *sight)
{
  add_segment (pen, 0, 0, sight->side, 0);
  add_segment (pen, sight->side, 0, sight->side, sight->side);
  add_segment (pen, sight->side, sight->side, 0, sight->side);
  add_segment (pen, 0, sight->side, 0, 0);
  cairo_set_source_rgba (pen->cr, 1, 1, 1, 0.35);
  cairo_set_line_width (pen->cr, 1);
  cairo_stroke (pen->cr);
}

static void
draw_axes (const Pen *pen, const Sight *sight)
{
  double side = sight->side, half = side / 2;

  if (sight->mirror == CST_TURN_FLIP_X) {
    add_segment (pen, half, 0, half, side);
  } else if (sight->mirror == CST_TURN_FLIP_Y) {
    add_segment (pen, 0, half, side, half);
  } else if (sight->mirror == CST_TURN_TRANSPOSE) {
    add_segment (pen, 0, 0, side, side);
  } else if (sight->mirror == CST_TURN_ANTITRANSPOSE) {
    add_segment (pen, side, 0, 0, side);
  } else {
    add_segment (pen, half - 2, half, half + 2, half);
    add_segment (pen, half, half - 2, half, half + 2);
  }
  cairo_set_dash (pen->cr, (const double[]){ 6, 6 }, 2, 0);
  stroke_haloed (pen, &white, 1);
}

static GdkTexture *
pin_new (CstSeverity severity, int scale)
{
  gboolean error = severity == CST_SEVERITY_ERROR;
  CstPosition at = { -PIN_BOUNDS.x, -PIN_BOUNDS.y };
  cairo_surface_t *picture = cairo_image_surface_create (
    CAIRO_FORMAT_ARGB32, PIN_BOUNDS.width * scale, PIN_BOUNDS.height * scale);
  g_autoptr (cairo_t) cr = cairo_create (picture);

  /* A pin that points at the cell, so as to hide neither it nor a name on it. */
  cairo_scale (cr, scale, scale);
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
  return cst_texture_new_take (picture);
}

static void
append_problems (CstGuides *guides, GtkSnapshot *snapshot, const Pen *pen,
                 const GPtrArray *problems, int scale)
{
  for (CstSeverity severity = 0; scale != guides->pin_scale && severity <= CST_SEVERITY_ERROR;
       severity++) {
    g_clear_object (&guides->pins[severity]);
    guides->pins[severity] = pin_new (severity, scale);
  }
  guides->pin_scale = scale;

  /* Backwards, so that errors lie on top of warnings. */
  for (guint i = problems->len; i-- > 0;) {
    const CstProblem *problem = g_ptr_array_index (problems, i);
    CstPosition at = project (pen, problem->at.x + 0.5, problem->at.y + 0.5);

    if (problem->at.x >= 0)
      gtk_snapshot_append_texture (snapshot, guides->pins[problem->rule->severity],
                                   &GRAPHENE_RECT_INIT (round (at.x) + PIN_BOUNDS.x,
                                                        round (at.y) + PIN_BOUNDS.y,
                                                        PIN_BOUNDS.width, PIN_BOUNDS.height));
  }
}

static void
draw_revealed (const Pen *pen, const Sight *sight)
{
  CstPosition at = project (pen, sight->cell.x + 0.5, sight->cell.y + 0.5);

  cairo_arc (pen->cr, at.x, at.y, 3.5 * PROBLEM_RADIUS, 0, 2 * G_PI);
  stroke_haloed (pen, &white, 3);
}

static void
draw_selection (const Pen *pen, const Sight *sight)
{
  wash_mask (pen, &sight->mask, pale_blue, 0.3f);
  outline_mask (pen, &sight->mask, &pale_blue);
}

static void
draw_outline (const Pen *pen, const Sight *sight)
{
  if (sight->is_refused)
    wash_mask (pen, &sight->mask, red, 0.55f);
  outline_mask (pen, &sight->mask, sight->is_refused ? &red : &white);
}

/* A new node no larger than its ink within @view, or NULL when there is none. */
static GskRenderNode *
node_new (DrawFunc draw, const Sight *sight)
{
  g_autoptr (cairo_surface_t) sketch = cairo_recording_surface_create (
    CAIRO_CONTENT_COLOR_ALPHA, &(cairo_rectangle_t){ 0, 0, sight->view.width, sight->view.height });
  g_autoptr (cairo_t) trial = cairo_create (sketch);
  g_autoptr (cairo_t) cr = NULL;
  double x, y, width, height;
  GskRenderNode *node;

  cairo_set_line_cap (trial, CAIRO_LINE_CAP_ROUND);
  draw (&(Pen){ trial, sight->cells }, sight);
  cairo_recording_surface_ink_extents (sketch, &x, &y, &width, &height);
  if (width <= 0 || height <= 0)
    return NULL;

  node = gsk_cairo_node_new (&GRAPHENE_RECT_INIT (x, y, width, height));
  cr = gsk_cairo_node_get_draw_context (node);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  draw (&(Pen){ cr, sight->cells }, sight);
  return node;
}

static gboolean
sights_equal (const Sight *a, const Sight *b)
{
  const cairo_matrix_t *p = &a->cells, *q = &b->cells;

  return p->xx == q->xx && p->xy == q->xy && p->x0 == q->x0 && p->y0 == q->y0 &&
         a->mirror == b->mirror && a->side == b->side && a->is_refused == b->is_refused &&
         cst_point_equal (a->cell, b->cell) && a->view.width == b->view.width &&
         a->view.height == b->view.height && a->mask.size.width == b->mask.size.width &&
         memcmp (a->mask.cells, b->mask.cells, (gsize) a->mask.size.width * a->mask.size.height) ==
           0;
}

static void
append (CstGuides *guides, GtkSnapshot *snapshot, Guide guide, const Sight *sight)
{
  static const DrawFunc draws[N_GUIDES] = { draw_edge, draw_axes, draw_selection, draw_revealed,
                                            draw_outline };

  if (!sights_equal (sight, &guides->sights[guide])) {
    g_clear_pointer (&guides->nodes[guide], gsk_render_node_unref);
    guides->nodes[guide] = node_new (draws[guide], sight);
    guides->sights[guide] = *sight;
  }
  if (guides->nodes[guide])
    gtk_snapshot_append_node (snapshot, guides->nodes[guide]);
}

CstGuides *
cst_guides_new (void)
{
  return g_new0 (CstGuides, 1);
}

void
cst_guides_free (CstGuides *guides)
{
  for (Guide guide = 0; guide < N_GUIDES; guide++)
    g_clear_pointer (&guides->nodes[guide], gsk_render_node_unref);
  for (guint i = 0; i < G_N_ELEMENTS (guides->pins); i++)
    g_clear_object (&guides->pins[i]);
  g_free (guides);
}

void
cst_guides_snapshot (CstGuides *guides, GtkSnapshot *snapshot, CstEditor *editor,
                     CstGesture *gesture, const CstViewport *viewport, CstPoint revealed)
{
  const CstRecord *record = cst_editor_get_record (editor);
  const CstMask *selection = cst_editor_get_selection (editor);
  CstStroke stroke = cst_editor_make_stroke (editor);
  int scale = viewport->scale_factor, side = cst_layout_of (record->id.kind)->size.width;
  CstSize view = { viewport->size.width / scale, viewport->size.height / scale };
  double zoom = viewport->zoom / scale;
  cairo_matrix_t cells = {
    zoom, 0, 0, zoom, -(double) viewport->origin.x / scale, -(double) viewport->origin.y / scale
  };
  CstTurn turns[CST_MAX_IMAGES];

  cairo_matrix_multiply (&cells, cst_scene_get_projection (cst_editor_get_scene (editor)), &cells);
  if (cst_layout_find_plane (cst_layout_of (record->id.kind), "visible") && stroke.isometric &&
      cst_gesture_get_cell (gesture, &(CstPoint){ 0 }))
    append (guides, snapshot, GUIDE_EDGE, &(Sight){ cells, view, .side = side });
  if (cst_symmetry_turns (stroke.symmetry, stroke.isometric, turns) > 1)
    append (guides, snapshot, GUIDE_AXES,
            &(Sight){ cells, view, .mirror = turns[1], .side = side });
  if (selection)
    append (guides, snapshot, GUIDE_SELECTION, &(Sight){ cells, view, *selection });
  if (g_settings_get_boolean (cst_editor_get_settings (editor), "show-problems"))
    append_problems (guides, snapshot, &(Pen){ NULL, cells }, cst_editor_get_problems (editor),
                     scale);
  if (revealed.x >= 0)
    append (guides, snapshot, GUIDE_REVEALED, &(Sight){ cells, view, .cell = revealed });
  append (guides, snapshot, GUIDE_OUTLINE,
          &(Sight){ cells, view, *cst_gesture_get_outline (gesture),
                    .is_refused = cst_gesture_get_refusal (gesture) != NULL });
}
