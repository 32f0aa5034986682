/* What a siege leaves behind, and the mark of a frame that the game has no picture for. */
#include "render/motifs/motifs.h"

#include "render/motifs/fabric.h"

#define HITS_PER_CRACK 4
#define HAZARD 0xE0309CB0u

/* Moves to a chance place in the cell, at a chance angle. Ends with cairo_restore(). */
static void
scatter (CstPen *pen, double margin)
{
  double x = cst_pen_chance (pen, margin, 1 - margin), y = cst_pen_chance (pen, margin, 1 - margin);

  cairo_save (pen->cr);
  cairo_translate (pen->cr, x, y);
  cairo_rotate (pen->cr, cst_pen_chance (pen, -1.2, 1.2));
}

static void
scatter_pieces (CstPen *pen, int n_pieces, CstColour colour, double length, double width)
{
  for (int i = 0; i < n_pieces; i++) {
    double size = cst_pen_chance (pen, 0.6, 1), x = -size * length / 2, y = -size * width / 2;

    scatter (pen, -x + 0.04);
    cst_fill_rect (pen->cr, cst_colour_light (colour, -0.55), x + 0.03, y + 0.05, -2 * x, -2 * y);
    cst_fill_rect (pen->cr, cst_colour_light (colour, cst_pen_chance (pen, -0.15, 0.35)), x, y,
                   -2 * x, -2 * y);
    cairo_restore (pen->cr);
  }
}

void
cst_draw_wreck (CstPen *pen)
{
  scatter_pieces (pen, 5, CST_TIMBER_COLOUR, 0.62, 0.13);
}

void
cst_draw_rubble (CstPen *pen)
{
  cst_draw_earth (pen);
  if (pen->style->material == CST_MATERIAL_WOOD)
    cst_draw_wreck (pen);
  else
    scatter_pieces (pen, 9, CST_STONE_COLOUR, 0.3, 0.22);
}

void
cst_draw_cracks (CstPen *pen)
{
  cst_pen_lay_flat (pen);
  for (int i = 0; i <= pen->glyph.shape / HITS_PER_CRACK; i++) {
    scatter (pen, 0.3);
    cairo_move_to (pen->cr, -0.26, 0);
    cairo_line_to (pen->cr, -0.1, -0.07);
    cairo_line_to (pen->cr, 0.04, 0.06);
    cairo_line_to (pen->cr, 0.26, -0.04);
    cairo_restore (pen->cr);
  }
  cst_stroke_in (pen->cr, CST_IRON_COLOUR, 0.05);
}

void
cst_draw_fire (CstPen *pen)
{
  static const CstColour flames[] = { 0xD8431EFF, 0xF59322FF, 0xFFE27AFF };
  CstSpot foot = cst_pen_locate (pen, 0.5, 0.86, 0);
  double lean = cst_pen_chance (pen, -5, 5);
  cairo_t *cr = pen->cr;

  cst_trace_oval (cr, foot.x, foot.y - 8, 15, 12);
  cst_fill_in (cr, 0x20140C90);
  cairo_translate (cr, foot.x, foot.y);
  for (guint i = 0; i < G_N_ELEMENTS (flames); i++) {
    cairo_move_to (cr, 0, 0);
    cairo_curve_to (cr, -15, 0, -13, -13, -9, -22);
    cairo_line_to (cr, -5, -15);
    cairo_curve_to (cr, -5, -23, lean - 1, -26, lean, -34);
    cairo_curve_to (cr, lean + 4, -27, 6, -22, 5, -14);
    cairo_line_to (cr, 10, -19);
    cairo_curve_to (cr, 13, -11, 14, 0, 0, 0);
    cst_fill_in (cr, flames[i]);
    cairo_scale (cr, 0.66, 0.66);
  }
}

void
cst_draw_blank (CstPen *pen)
{
  for (int i = -2; i <= 2; i++)
    cst_trace_line (pen->cr, i / 2.0 - 0.5, 1.5, i / 2.0 + 1.5, -0.5);
  cst_stroke_in (pen->cr, HAZARD, 0.08);
}
