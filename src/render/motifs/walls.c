/* Walls, gates and stairs, seen from above and a little from the south. */
#include "render/motifs/motifs.h"

#include <math.h>

#include "render/motifs/fabric.h"

#define JOINT 0.03
#define EDGE 0.05
#define PARAPET_WIDTH 0.5
#define STAKE_RADIUS 4.2
#define STAKE_HEIGHT 15

static gboolean
is_wood (const CstPen *pen)
{
  return pen->style->material == CST_MATERIAL_WOOD;
}

static void
lay_courses (CstPen *pen, CstColour colour, int n_courses, int n_across)
{
  cairo_t *cr = pen->cr;
  double high = 1.0 / n_courses, wide = 1.0 / n_across;

  cst_fill_rect (cr, colour, -1, -1, 3, 3);
  for (int tone = 0; tone < 2; tone++) {
    int course = (int) cst_pen_chance (pen, 0, n_courses - 0.01);

    course -= course % 2;
    cst_fill_rect (cr, cst_colour_light (colour, tone ? 0.09 : -0.06),
                   wide * (int) cst_pen_chance (pen, 0, n_across - 0.01), course * high, wide,
                   high);
  }
  for (int course = 0; course < n_courses; course++) {
    cairo_rectangle (cr, -1, course * high, 3, JOINT);
    for (int i = 0; i < n_across; i++)
      cairo_rectangle (cr, (i + 0.5 * (course % 2)) * wide, course * high, JOINT, high);
  }
  cst_fill_in (cr, cst_colour_light (colour, is_wood (pen) ? -0.26 : -0.14));
}

void
cst_fabric_pave (CstPen *pen, CstColour colour)
{
  lay_courses (pen, colour, is_wood (pen) ? 4 : 2, is_wood (pen) ? 1 : 2);
}

static void
fill_sides (CstPen *pen, guint sides, double width, CstColour colour)
{
  cairo_save (pen->cr);
  for (int side = 0; side < 4; side++) {
    if (sides >> side & 1)
      cairo_rectangle (pen->cr, -1, -1, 3, 1 + width);
    cst_pen_turn (pen, 1);
  }
  cst_fill_in (pen->cr, colour);
  cairo_restore (pen->cr);
}

void
cst_draw_floor (CstPen *pen)
{
  CstColour colour = cst_fabric_colour (pen, pen->glyph.shape >> 8);
  guint drops = cst_ring_sides (pen->glyph.shape);

  cst_fabric_pave (pen, colour);
  fill_sides (pen, drops, 2.6 * EDGE, cst_colour_light (colour, 0.25));
  fill_sides (pen, drops & ~CST_SIDE_SOUTH, EDGE, cst_colour_light (colour, -0.5));
}

/* Along each side with a drop, and round each corner with one. */
static void
trace_parapet (CstPen *pen, guint ring, double dx, double dy)
{
  cairo_save (pen->cr);
  cairo_translate (pen->cr, dx, dy);
  for (int side = 0; side < 4; side++) {
    if (ring >> 2 * side & 1)
      cairo_rectangle (pen->cr, -1, -1, 3, 1 + PARAPET_WIDTH);
    else if (ring >> (2 * side + 1) & 1)
      cairo_rectangle (pen->cr, 1 - PARAPET_WIDTH, -1, 2, 1 + PARAPET_WIDTH);
    cst_pen_turn (pen, 1);
  }
  cairo_restore (pen->cr);
}

static void
draw_merlon (CstPen *pen, CstColour colour, double x, double y, double width, double depth)
{
  const double face = 0.15;
  cairo_t *cr = pen->cr;

  cst_fill_rect (cr, CST_SHADOW_COLOUR, x + width, y + 0.06, 0.12, depth - 0.06);
  cst_fill_rect (cr, cst_colour_light (colour, -0.38), x, y, width, depth);
  cst_fill_rect (cr, cst_colour_light (colour, is_wood (pen) ? 0.26 : 0.55), x, y, width,
                 depth - face);
}

void
cst_draw_parapet (CstPen *pen)
{
  CstColour colour = cst_fabric_colour (pen, pen->glyph.shape >> 8);
  guint ring = pen->glyph.shape & 0xFF, drops = cst_ring_sides (ring);
  const double merlon = 0.56, gap = (1 - merlon) / 2, far = 1 - PARAPET_WIDTH;
  gboolean across = drops & (CST_SIDE_NORTH | CST_SIDE_SOUTH);
  gboolean down = drops & (CST_SIDE_EAST | CST_SIDE_WEST);
  cairo_t *cr = pen->cr;

  cst_fabric_pave (pen, colour);
  trace_parapet (pen, ring, 0.14, 0.2);
  cst_fill_in (cr, CST_SHADOW_COLOUR);
  trace_parapet (pen, ring, 0, 0.1);
  cst_fill_in (cr, cst_colour_light (colour, -0.4));
  trace_parapet (pen, ring, 0, 0);
  cst_fill_in (cr, cst_colour_light (colour, is_wood (pen) ? -0.25 : -0.17));

  if (across == down && (drops || !ring))
    draw_merlon (pen, colour, drops & CST_SIDE_WEST ? 0 : 0.22, drops & CST_SIDE_NORTH ? 0 : 0.2,
                 0.78, 0.8);
  for (int i = 0; i < 2 && across != down; i++) {
    if (drops & (i ? CST_SIDE_SOUTH : CST_SIDE_NORTH))
      draw_merlon (pen, colour, gap, i ? far - 0.1 : 0, merlon, PARAPET_WIDTH + 0.1);
    if (drops & (i ? CST_SIDE_EAST : CST_SIDE_WEST))
      draw_merlon (pen, colour, i * far, gap - 0.06, PARAPET_WIDTH, merlon + 0.12);
  }
  fill_sides (pen, drops & ~CST_SIDE_SOUTH, EDGE, cst_colour_light (colour, -0.5));
}

void
cst_draw_stairs (CstPen *pen)
{
  const int n_steps = 5;
  CstColour colour = cst_fabric_colour (pen, (pen->glyph.shape >> 8) + 1);

  cst_pen_turn (pen, pen->glyph.shape & 3);
  cst_fill_rect (pen->cr, cst_colour_light (colour, -0.5), -1, -1, 3, 3);
  for (int i = 0; i < n_steps; i++)
    cst_fill_rect (pen->cr, cst_colour_light (colour, 0.3 - 0.1 * i), 0.12, (double) i / n_steps,
                   0.76, 0.72 / n_steps);
  cst_fill_rect (pen->cr, colour, EDGE / 2, -1, 0.08, 3);
  cst_fill_rect (pen->cr, colour, 0.92 - EDGE / 2, -1, 0.08, 3);
}

static CstSpot
rim_point (int direction)
{
  CstPoint way = cst_around[direction % 8];

  return (CstSpot){ 0.5 + 0.5 * way.x, 0.5 + 0.5 * way.y };
}

/* A line of stakes that only passes through a cell goes straight, which smooths a stepped wall. */
static CstSpot
hub_of (guint links)
{
  int first = g_bit_nth_lsf (links, -1), last = g_bit_nth_msf (links, -1);
  CstSpot a = rim_point (MAX (first, 0)), b = rim_point (MAX (last, 0));

  if (first < 0 || g_bit_nth_lsf (links, first) != last)
    return (CstSpot){ 0.5, 0.5 };
  return (CstSpot){ (a.x + b.x) / 2, (a.y + b.y) / 2 };
}

/* The planks of the wall walk reach out to the stakes. */
void
cst_draw_decking (CstPen *pen)
{
  guint walk = (pen->glyph.shape & 0xFF) * 0x10101, links = pen->glyph.shape >> 8;
  guint corners = (walk << 1 | walk >> 1) >> 8 & 0xAA;
  guint reached = ((walk & 0xFF) | links | corners) * 0x101;
  CstSpot hub = hub_of (links);
  cairo_t *cr = pen->cr;

  cairo_save (cr);
  for (int i = 0; i < 8; i++) {
    CstSpot a = rim_point (i), b = rim_point (i + 1);

    if ((reached >> i & 3) == 3)
      CST_TRACE (cr, hub, a, { 3 * a.x - 1, 3 * a.y - 1 }, { 3 * b.x - 1, 3 * b.y - 1 }, b);
  }
  cairo_clip (cr);
  cst_fabric_pave (pen, cst_fabric_colour (pen, 2));
  cairo_restore (cr);

  for (int i = 0; i < 8; i++)
    if (links >> i & 1)
      cst_trace_line (cr, hub.x + 0.17, hub.y + 0.1, rim_point (i).x + 0.17, rim_point (i).y + 0.1);
  cst_stroke_in (cr, CST_SHADOW_COLOUR, 0.5);
}

static int
compare_depth (gconstpointer a, gconstpointer b)
{
  double difference = ((const CstSpot *) a)->y - ((const CstSpot *) b)->y;

  return (difference > 0) - (difference < 0);
}

static void
draw_stake (CstPen *pen, CstSpot foot)
{
  const double r = STAKE_RADIUS;
  double top = -STAKE_HEIGHT + cst_pen_chance (pen, -1, 2);
  cairo_t *cr = pen->cr;

  cairo_save (cr);
  cairo_translate (cr, CLAMP (foot.x, r, 2 * cst_pen_half_cell (pen).x - r), foot.y);
  CST_TRACE (cr, { -r, 2 }, { 0, 3.5 }, { r, 2 }, { r, top }, { 0, top - 7 }, { -r, top });
  cst_fill_in (cr, cst_colour_light (CST_DOOR_COLOUR, -0.42));
  CST_TRACE (cr, { 0.7 - r, 1.5 }, { 0.8, 2.5 }, { 0.8, top }, { 0.7 - r, top });
  cst_fill_in (cr, cst_colour_light (CST_DOOR_COLOUR, 0.1));
  CST_TRACE (cr, { 0.6 - r, top }, { 0, top + 1.6 }, { r - 0.6, top }, { 0, top - 6 });
  cst_fill_in (cr, CST_TIMBER_COLOUR);
  CST_TRACE (cr, { 0.6 - r, top }, { 0.5, top + 1.5 }, { 0, top - 6 });
  cst_fill_in (cr, cst_colour_light (CST_TIMBER_COLOUR, 0.6));
  cairo_restore (cr);
}

void
cst_draw_stakes (CstPen *pen)
{
  g_autoptr (GArray) feet = g_array_new (FALSE, FALSE, sizeof (CstSpot));
  CstSpot hub = hub_of (pen->glyph.shape);

  for (int i = 0; i < 8; i++) {
    CstSpot way = { rim_point (i).x - hub.x, rim_point (i).y - hub.y };
    int n_stakes = pen->glyph.shape >> i & 1 ? (int) ceil (hypot (way.x, way.y) * 3.9) : 0;

    for (int stake = 0; stake < n_stakes; stake++) {
      double along = (stake + 0.5) / n_stakes;
      CstSpot foot = cst_pen_locate (pen, hub.x + way.x * along, hub.y + way.y * along, 0);

      g_array_append_val (feet, foot);
    }
  }
  g_array_sort (feet, compare_depth);
  for (guint i = 0; i < feet->len; i++)
    draw_stake (pen, g_array_index (feet, CstSpot, i));
}

static void
draw_boards (cairo_t *cr, CstColour colour, double top, double height)
{
  cst_fill_rect (cr, colour, -1, top, 3, height);
  for (int i = 0; i < 4; i++)
    cairo_rectangle (cr, i / 4.0, top, JOINT, height);
  cst_fill_in (cr, cst_colour_light (colour, -0.4));
}

static void
draw_strap (cairo_t *cr, double y)
{
  cst_fill_rect (cr, CST_IRON_COLOUR, -1, y, 3, 0.1);
  for (int i = 0; i < 4; i++)
    cst_trace_oval (cr, (i + 0.55) / 4, y + 0.05, 0.028, 0.028);
  cst_fill_in (cr, cst_colour_light (CST_IRON_COLOUR, 0.6));
}

/* The doors are shown face on, under their lintel, and carry on into the cell below. */
void
cst_draw_gate (CstPen *pen)
{
  CstColour colour = cst_fabric_colour (pen, 3);
  cairo_t *cr = pen->cr;

  draw_boards (cr, CST_DOOR_COLOUR, 0, 2);
  draw_strap (cr, 0.72);
  cst_fill_rect (cr, CST_SHADOW_COLOUR, -1, 0, 3, 0.6);
  cst_fill_rect (cr, cst_colour_light (colour, -0.3), -1, 0, 3, 0.48);
  cst_fill_rect (cr, cst_colour_light (colour, 0.25), -1, -1, 3, 1.32);
  fill_sides (pen, ~pen->glyph.shape & (CST_SIDE_EAST | CST_SIDE_WEST), 0.2,
              cst_colour_light (colour, 0.1));
  fill_sides (pen, CST_SIDE_NORTH, EDGE, cst_colour_light (colour, -0.5));
}

void
cst_draw_drawbridge (CstPen *pen)
{
  cairo_t *cr = pen->cr;

  cst_fill_rect (cr, CST_IRON_COLOUR, -1, -1, 3, 3);
  draw_boards (cr, cst_colour_light (CST_TIMBER_COLOUR, 0.35), 0.26, 0.2);
  draw_boards (cr, CST_DOOR_COLOUR, 0.46, 1);
  draw_strap (cr, 0.72);
  for (int link = 0; link < 3; link++) {
    if (!(pen->glyph.shape & CST_SIDE_WEST))
      cst_trace_oval (cr, 0.25, 0.06 + 0.14 * link, 0.05, 0.08);
    if (!(pen->glyph.shape & CST_SIDE_EAST))
      cst_trace_oval (cr, 0.75, 0.06 + 0.14 * link, 0.05, 0.08);
  }
  cst_stroke_in (cr, cst_colour_light (CST_IRON_COLOUR, 0.65), 0.04);
}

void
cst_draw_planks (CstPen *pen)
{
  CstColour colour = cst_colour_light (CST_TIMBER_COLOUR, 0.16 * (pen->glyph.shape >> 8) - 0.1);

  draw_boards (pen->cr, colour, -1, 3);
  fill_sides (pen, ~pen->glyph.shape, 0.14, cst_colour_light (CST_DOOR_COLOUR, -0.2));
}

static void
draw_face (CstPen *pen, CstFace face, double height)
{
  CstColour colour = cst_colour_light (cst_fabric_colour (pen, 2), -0.34);
  cairo_t *cr = pen->cr;

  cairo_rectangle (cr, -1, -1, 3, 1 + height);
  cairo_clip (cr);
  if (face == CST_FACE_DOORS) {
    draw_boards (cr, CST_DOOR_COLOUR, -1, 3);
    draw_strap (cr, 0.1);
  } else if (face == CST_FACE_PLASTER) {
    draw_boards (cr, 0xCDBF9EFF, -1, 3);
    cst_fill_rect (cr, CST_SHADOW_COLOUR, -1, -1, 3, 1.12);
  } else if (face == CST_FACE_ARCH) {
    cst_fill_rect (cr, CST_IRON_COLOUR, -1, -1, 3, 3);
    cst_fill_rect (cr, colour, -1, -1, 3, 1.1);
  } else if (is_wood (pen)) {
    draw_boards (cr, colour, -1, 3);
  } else {
    lay_courses (pen, colour, 5, 2);
  }
  cst_fill_rect (cr, CST_SHADOW_COLOUR, -1, height - EDGE, 3, 1);
}

void
cst_draw_shadow (CstPen *pen)
{
  guint drops = pen->glyph.shape;
  double north = (drops & 0xF) * CST_SHADOW_PER_HEIGHT;
  double corner = (drops >> 4 & 0xF) * CST_SHADOW_PER_HEIGHT;
  double west = (drops >> 8) * CST_SHADOW_PER_HEIGHT;
  cairo_t *cr = pen->cr;

  if (north > 0)
    CST_TRACE (cr, { -1, -1 }, { 2, -1 }, { 2, north }, { north, north });
  if (corner > 0)
    CST_TRACE (cr, { -1, -1 }, { corner, -1 }, { corner, corner }, { -1, corner });
  if (west > 0)
    CST_TRACE (cr, { -1, -1 }, { west, west }, { west, 2 }, { -1, 2 });
  cst_fill_in (cr, CST_SHADOW_COLOUR);
  if (pen->glyph.variant != CST_FACE_NONE)
    draw_face (pen, pen->glyph.variant, (drops & 0xF) * CST_FACE_PER_HEIGHT);
}
