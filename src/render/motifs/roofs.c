/* The parts of a castle whose picture covers several cells. Each cell draws the whole picture and
 * keeps its own part, so a piece looks right however few of its frames are in place. */
#include "render/motifs/motifs.h"

#include <math.h>

#include "render/motifs/fabric.h"

#define THATCH 0xDCB25AFFu
#define SLATE 0x5F7590FFu
#define FLAG 0xD83A34FFu
#define HUT_SIDE 3
#define ROUND_TOWER_SIDE 8
#define N_MERLONS 20

static void
move_to_part (CstPen *pen)
{
  cairo_translate (pen->cr, -(pen->glyph.shape & 0xFF), -(pen->glyph.shape >> 8));
}

static void
draw_hipped_roof (CstPen *pen, CstColour colour, double width, double depth)
{
  const double near = -0.1, half = depth / 2, end = width - half;
  const double right = width - near, bottom = depth - near;
  cairo_t *cr = pen->cr;

  move_to_part (pen);
  cst_fill_rect (cr, cst_colour_light (colour, 0.3), -1, -1, width + 2, depth + 2);
  CST_TRACE (cr, { near, near }, { half, half }, { near, bottom });
  cst_fill_in (cr, cst_colour_light (colour, 0.14));
  CST_TRACE (cr, { near, bottom }, { half, half }, { end, half }, { right, bottom });
  cst_fill_in (cr, cst_colour_light (colour, -0.12));
  CST_TRACE (cr, { right, near }, { end, half }, { right, bottom });
  cst_fill_in (cr, cst_colour_light (colour, -0.3));
  for (int course = 1; course < 4; course++) {
    double inset = half * course / 4;

    cairo_rectangle (cr, inset, inset, width - 2 * inset, depth - 2 * inset);
  }
  cst_stroke_in (cr, cst_colour_with_alpha (CST_SHADOW_COLOUR, 0x28), 0.04);
  cairo_rectangle (cr, 0, 0, width, depth);
  cst_trace_line (cr, half, half, end, half);
  cst_stroke_in (cr, cst_colour_light (colour, -0.5), 0.09);
}

void
cst_draw_thatch (CstPen *pen)
{
  draw_hipped_roof (pen, THATCH, 3, 2);
}

void
cst_draw_turret (CstPen *pen)
{
  draw_hipped_roof (pen, SLATE, 2, 2);
}

static void
draw_cone (cairo_t *cr, CstColour colour, double radius)
{
  const int n_facets = 16;

  cst_trace_oval (cr, 0, 0, radius + 0.04, radius + 0.04);
  cst_fill_in (cr, cst_colour_light (colour, -0.5));
  for (int i = 0; i < n_facets; i++) {
    double angle = 2 * G_PI * i / n_facets, sweep = 2 * G_PI / n_facets;

    cairo_move_to (cr, 0, 0);
    cairo_arc (cr, 0, 0, radius, angle, angle + sweep);
    cst_fill_in (cr, cst_colour_light (colour, -0.3 * cos (angle + sweep / 2 - G_PI / 4)));
  }
  cst_trace_oval (cr, 0, 0, 0.1, 0.1);
  cst_fill_in (cr, cst_colour_light (colour, -0.5));
}

static double
radius_of (int side)
{
  return side * 0.48 - 0.03;
}

/* Leaves the origin at the middle of the top. */
static void
draw_drum (CstPen *pen, int side)
{
  int height = (side == HUT_SIDE ? 2 : 4) - pen->glyph.variant;
  double radius = radius_of (side), cast = height * CST_SHADOW_PER_HEIGHT;
  double face = height * CST_FACE_PER_HEIGHT * (side == HUT_SIDE ? 0.6 : 1);
  CstColour wall =
    side == HUT_SIDE ? 0xB5A786FF : cst_colour_light (cst_fabric_colour (pen, 2), -0.34);
  cairo_t *cr = pen->cr;

  move_to_part (pen);
  cairo_translate (cr, side / 2.0, side / 2.0);
  cst_trace_line (cr, 0, 0, cast, cast);
  cst_stroke_in (cr, CST_SHADOW_COLOUR, 2 * radius);
  for (int course = 4; course > 0; course--) {
    cst_trace_oval (cr, 0, face * course / 4, radius, radius);
    cst_fill_in (cr, cst_colour_light (wall, course % 2 ? 0 : -0.09));
  }
}

void
cst_draw_hut (CstPen *pen)
{
  draw_drum (pen, HUT_SIDE);
  draw_cone (pen->cr, THATCH, radius_of (HUT_SIDE));
}

static void
stroke_ring (cairo_t *cr, CstColour colour, double dx, double dy, double radius, double width)
{
  cst_trace_oval (cr, dx, dy, radius, radius);
  cst_stroke_in (cr, colour, width);
}

void
cst_draw_round_tower (CstPen *pen)
{
  const double radius = radius_of (ROUND_TOWER_SIDE), wall = 0.5, ring = radius - wall / 2;
  const double pitch = 2 * G_PI * ring / N_MERLONS, merlons[] = { 0.58 * pitch, 0.42 * pitch };
  CstColour colour = cst_fabric_colour (pen, 4);
  cairo_matrix_t own_cell;
  cairo_t *cr = pen->cr;

  cairo_get_matrix (cr, &own_cell);
  draw_drum (pen, ROUND_TOWER_SIDE);
  cairo_save (cr);
  cst_trace_oval (cr, 0, 0, radius, radius);
  cairo_clip (cr);
  cairo_save (cr);
  cairo_set_matrix (cr, &own_cell);
  cst_fabric_pave (pen, colour);
  cairo_restore (cr);

  stroke_ring (cr, CST_SHADOW_COLOUR, 0.14, 0.2, ring + 0.2, wall + 0.4);
  stroke_ring (cr, cst_colour_light (colour, -0.4), 0, 0.1, ring + 0.1, wall + 0.2);
  stroke_ring (cr, cst_colour_light (colour, -0.1), 0, 0, ring, wall);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_BUTT);
  cairo_set_dash (cr, merlons, G_N_ELEMENTS (merlons), 0);
  stroke_ring (cr, cst_colour_light (colour, -0.38), 0.03, 0.06, ring, wall);
  stroke_ring (cr, cst_colour_light (colour, 0.5), 0, -0.07, ring, wall);
  cairo_restore (cr);
  stroke_ring (cr, cst_colour_light (colour, -0.5), 0, 0, radius, 0.05);

  cst_trace_oval (cr, 0.25, 0.25, 1.3, 1.3);
  cst_fill_in (cr, CST_SHADOW_COLOUR);
  draw_cone (cr, SLATE, 1.3);
}

void
cst_draw_flag (CstPen *pen)
{
  CstSpot foot = cst_pen_locate (pen, 0.32, 0.7, 0);

  cst_trace_oval (pen->cr, foot.x + 2, foot.y + 1, 7, 4);
  cst_fill_in (pen->cr, CST_SHADOW_COLOUR);
  cst_trace_oval (pen->cr, foot.x, foot.y, 4.5, 3);
  cst_fill_in (pen->cr, CST_IRON_COLOUR);
  cst_pen_pennant (pen, foot, 35, FLAG);
}
