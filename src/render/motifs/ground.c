/* What lies flat: grass, water, roads and fields. All of it is drawn in cells. */
#include "render/motifs/motifs.h"

#define FOAM 0xF2FAF8FFu
#define HEDGE_WIDTH 0.07
#define N_FURROWS 6
#define BAILEY_STRAW 0xD2C88AFFu
#define MOAT_WATER 0x3F84A6FFu
#define HEATH 0xBDB465FFu
#define EARTH 0xB59766FFu

static void
paint_all (cairo_t *cr, CstColour colour)
{
  cst_set_colour (cr, colour);
  cairo_paint (cr);
}

/* One turn of a shore, as if its land lay to the north. Shores cross the cell's edges squarely, at
 * @depth from the land, which is what makes those of neighbouring cells meet. */
static void
trace_shore_turn (CstPen *pen, guint ring, double depth)
{
  cairo_t *cr = pen->cr;
  gboolean north = ring & 1, corner = ring >> 1 & 1, east = ring >> 2 & 1;
  gboolean is_cove = ring >> 4 & 1 || ring >> 6 & 1;
  double sway = cst_pen_chance (pen, -0.08, 0.11), crest = cst_pen_chance (pen, 0.35, 0.65);
  double pull = (is_cove ? 0.8 : 0.3 + sway) * (1 - depth);

  if (north) {
    CST_TRACE (cr, { -1, -1 }, { 2, -1 }, { 2, depth }, { 1, depth }, { 1, 0 }, { 0, 0 },
               { 0, depth }, { -1, depth });
    cairo_move_to (cr, 1, 0);
    cairo_line_to (cr, 1, depth);
    cairo_curve_to (cr, 0.8, depth, crest + 0.2, depth + sway, crest, depth + sway);
    cairo_curve_to (cr, crest - 0.2, depth + sway, 0.2, depth, 0, depth);
    cairo_line_to (cr, 0, 0);
  }
  if (north && east) {
    cairo_move_to (cr, 1, 0);
    cairo_line_to (cr, 1 - depth, 1);
    cairo_curve_to (cr, 1 - depth, 1 - pull, pull, depth, 0, depth);
  } else if (corner && !north && !east) {
    cairo_move_to (cr, 1 - depth, -1);
    cairo_line_to (cr, 2, -1);
    cairo_line_to (cr, 2, depth);
    cairo_line_to (cr, 1, depth);
    cairo_curve_to (cr, 1 - 0.4 * depth, depth, 1 - depth, 0.4 * depth, 1 - depth, 0);
  }
}

/* Fills what lies within @depth of the neighbours in the glyph's ring. No colour clears it. */
static void
fill_shore (CstPen *pen, double depth, CstColour colour)
{
  guint ring = (pen->glyph.shape & 0xFF) * 0x101;

  pen->throws = 0;
  cairo_save (pen->cr);
  for (int side = 0; side < 4; side++) {
    trace_shore_turn (pen, ring >> 2 * side, depth);
    cst_pen_turn (pen, 1);
  }
  cairo_set_operator (pen->cr, colour ? CAIRO_OPERATOR_OVER : CAIRO_OPERATOR_CLEAR);
  cst_fill_in (pen->cr, colour);
  cairo_restore (pen->cr);
}

/* Moves to a chance place well inside the cell, and from there draws upright in scene pixels. */
static void
stand_somewhere (CstPen *pen)
{
  double x = cst_pen_chance (pen, 0.24, 0.8), y = cst_pen_chance (pen, 0.24, 0.8);
  cairo_matrix_t upright = pen->style->projection;

  upright.x0 = upright.y0 = 0;
  cairo_matrix_invert (&upright);
  cairo_translate (pen->cr, x, y);
  cairo_transform (pen->cr, &upright);
}

static void
draw_meadow (CstPen *pen, CstColour grass)
{
  cairo_t *cr = pen->cr;
  int variant = pen->glyph.variant;

  paint_all (cr, grass);
  for (int i = 0; variant % 4 != 0 && i < 3; i++) {
    double size = cst_pen_chance (pen, 0.12, 0.26);
    double x = cst_pen_chance (pen, size, 1 - size), y = cst_pen_chance (pen, size, 1 - size);

    cst_trace_oval (cr, x, y, size, size);
  }
  cst_fill_in (cr, cst_colour_light (grass, variant % 2 ? 0.045 : -0.025));

  for (int i = 0; i < variant % 3; i++) {
    cairo_save (cr);
    stand_somewhere (pen);
    CST_TRACE (cr, { -1.6, 0 }, { -2.6, -2.6 }, { -0.6, -1 }, { 0, -3.6 }, { 0.7, -1 },
               { 2.6, -2.4 }, { 1.6, 0 });
    cairo_restore (cr);
  }
  cst_fill_in (cr, cst_colour_light (grass, -0.13));

  for (int i = 0; variant == 3 && i < 3; i++) {
    cairo_save (cr);
    stand_somewhere (pen);
    cst_trace_oval (cr, 0, 0, 0.9, 0.8);
    cairo_restore (cr);
  }
  cst_fill_in (cr, pen->palette->flower);
}

void
cst_draw_grass (CstPen *pen)
{
  draw_meadow (pen, pen->palette->grass);
}

void
cst_draw_turf (CstPen *pen)
{
  draw_meadow (pen, cst_colour_mix (cst_colour_light (pen->palette->grass, -0.06), BAILEY_STRAW,
                                    pen->glyph.shape ? 0.42 : 0));
}

static void
draw_wave (CstPen *pen, CstColour colour)
{
  cairo_t *cr = pen->cr;

  cairo_save (cr);
  stand_somewhere (pen);
  cairo_move_to (cr, -7, 0);
  cairo_curve_to (cr, -4, 1.4, -2, 0.6, 0, -1.4);
  cairo_curve_to (cr, 2, 0.6, 4, 1.4, 7, 0);
  cst_stroke_in (cr, colour, 1);
  cairo_restore (cr);
}

static CstColour
water_colour (const CstPen *pen, double shallowness)
{
  return cst_colour_mix (pen->palette->sea, pen->palette->shallows, shallowness);
}

void
cst_draw_sea (CstPen *pen)
{
  paint_all (pen->cr, pen->palette->sea);
  if (pen->glyph.shape) {
    fill_shore (pen, 0.86, water_colour (pen, 0.08));
    fill_shore (pen, 0.32, water_colour (pen, 0.2));
  } else if (pen->glyph.variant) {
    draw_wave (pen, water_colour (pen, 0.3));
  }
}

void
cst_draw_coast (CstPen *pen)
{
  paint_all (pen->cr, water_colour (pen, 0.2));
  fill_shore (pen, 0.87, water_colour (pen, 0.48));
  fill_shore (pen, 0.56, water_colour (pen, 0.9));
  fill_shore (pen, 0.3, FOAM);
  fill_shore (pen, 0.26, pen->palette->sand);
  fill_shore (pen, 0.135, cst_colour_light (pen->palette->grass, -0.14));
  fill_shore (pen, 0.11, 0);
}

void
cst_draw_moat (CstPen *pen)
{
  paint_all (pen->cr, MOAT_WATER);
  if (pen->glyph.variant == 1)
    draw_wave (pen, cst_colour_light (MOAT_WATER, 0.22));
  fill_shore (pen, 0.46, cst_colour_mix (MOAT_WATER, pen->palette->shallows, 0.35));
  fill_shore (pen, 0.29, cst_colour_light (MOAT_WATER, -0.25));
  fill_shore (pen, 0.24, cst_colour_light (EARTH, 0.3));
  fill_shore (pen, 0.11, 0);
}

void
cst_draw_earth (CstPen *pen)
{
  paint_all (pen->cr, EARTH);
  for (int i = 0; i < 4; i++) {
    double x = cst_pen_chance (pen, 0.1, 0.9), y = cst_pen_chance (pen, 0.1, 0.9);

    cst_trace_oval (pen->cr, x, y, 0.05, 0.03);
  }
  cst_fill_in (pen->cr, cst_colour_light (EARTH, -0.14));
  fill_shore (pen, 0.3, cst_colour_mix (EARTH, pen->palette->grass, 0.45));
  fill_shore (pen, 0.14, 0);
}

void
cst_draw_forest_floor (CstPen *pen)
{
  paint_all (pen->cr, cst_colour_light (pen->palette->pine, -0.3));
  fill_shore (pen, 0.36, cst_colour_light (pen->palette->grass, -0.3));
  fill_shore (pen, 0.11, 0);
}

void
cst_draw_heath (CstPen *pen)
{
  paint_all (pen->cr, HEATH);
  fill_shore (pen, 0.34, cst_colour_mix (HEATH, pen->palette->grass, 0.5));
  fill_shore (pen, 0.12, 0);
}

/* Every way out is joined to every other, which rounds bends and flares junctions. */
static void
trace_road (CstPen *pen, double sway)
{
  guint sides = pen->glyph.shape;

  for (int from = 0; from < 4; from++) {
    CstPoint in = cst_sides[from];

    if (sides == 1u << from)
      cst_trace_line (pen->cr, 0.5 + in.x, 0.5 + in.y, 0.5, 0.5);
    for (int to = from + 1; sides >> from & 1 && to < 4; to++) {
      CstPoint out = cst_sides[to];
      CstSpot aside = { sway * (in.y - out.y), sway * (in.x - out.x) };

      if (!(sides >> to & 1))
        continue;
      cst_trace_line (pen->cr, 0.5 + in.x, 0.5 + in.y, 0.5 + 0.5 * in.x, 0.5 + 0.5 * in.y);
      cairo_curve_to (pen->cr, 0.5 + 0.2 * in.x + aside.x, 0.5 + 0.2 * in.y + aside.y,
                      0.5 + 0.2 * out.x + aside.x, 0.5 + 0.2 * out.y + aside.y, 0.5 + 0.5 * out.x,
                      0.5 + 0.5 * out.y);
      cairo_line_to (pen->cr, 0.5 + out.x, 0.5 + out.y);
    }
  }
}

void
cst_draw_road (CstPen *pen)
{
  double sway = pen->glyph.variant ? 0.025 : -0.025;

  trace_road (pen, sway);
  cst_stroke_in (pen->cr, cst_colour_mix (pen->palette->soil, pen->palette->road, 0.2), 0.3);
  trace_road (pen, sway);
  cst_stroke_in (pen->cr, pen->palette->road, 0.22);
}

void
cst_draw_field (CstPen *pen)
{
  const CstPalette *palette = pen->palette;
  const double edge = 0.045, inside = edge + HEDGE_WIDTH * 0.7, size = 1 - 2 * inside;
  CstColour crop = palette->crops[pen->glyph.variant % G_N_ELEMENTS (palette->crops)];
  cairo_t *cr = pen->cr;

  if (pen->glyph.shape == CST_CROP_BARREN)
    crop = cst_colour_light (palette->soil, 0.15);
  else if (pen->glyph.shape == CST_CROP_PASTURE)
    crop = cst_colour_light (palette->grass, 0.16);

  cst_pen_turn (pen, pen->glyph.variant % 2);
  cst_fill_rect (cr, cst_colour_mix (palette->pine, palette->soil, 0.45), edge, edge, 1 - 2 * edge,
                 1 - 2 * edge);
  cst_fill_rect (cr, crop, inside, inside, size, size);
  if (pen->glyph.shape == CST_CROP_PASTURE) {
    for (int i = 0; i < 3; i++)
      cst_trace_oval (cr, 0.28 + 0.22 * i, cst_pen_chance (pen, 0.25, 0.75), 0.07, 0.045);
    cst_fill_in (cr, cst_colour_light (palette->soil, -0.3));
    return;
  }

  for (int i = 0; i < N_FURROWS; i++)
    cairo_rectangle (cr, inside, inside + size * (i + 0.3) / N_FURROWS, size,
                     size * 0.4 / N_FURROWS);
  cst_fill_in (cr, cst_colour_light (cst_colour_mix (crop, palette->soil, 0.42), -0.04));
}
