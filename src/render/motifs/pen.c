#include "render/motifs/pen.h"

#include <math.h>

#define SUNLIGHT 0xFFF8DCFFu
#define SHADE 0x16202EFFu
#define POLE 0x4A3826FFu

static const CstPalette palettes[] = {
  [CST_SEASON_SPRING] = {
    .grass = 0x94BF63FF, .flower = 0xFDFBE6FF, .sea = 0x3576A8FF, .shallows = 0x7CCAD6FF,
    .sand = 0xEEDFA8FF, .road = 0xE3CC98FF, .soil = 0x9C7348FF,
    .crops = { 0xD9BC5AFF, 0xA9CC52FF, 0xB98E58FF },
    .leaves = { 0x4C9440FF, 0x66A846FF, 0x3F8746FF }, .pine = 0x2F7050FF, .snow_line = 0.36,
  },
  [CST_SEASON_SUMMER] = {
    .grass = 0xA3BC58FF, .flower = 0xE8583CFF, .sea = 0x2C77B0FF, .shallows = 0x74D0D4FF,
    .sand = 0xF3E2A6FF, .road = 0xEAD49EFF, .soil = 0xAA7F4CFF,
    .crops = { 0xECC648FF, 0xDDB23EFF, 0xC3C450FF },
    .leaves = { 0x3C8236FF, 0x52923AFF, 0x33763AFF }, .pine = 0x296648FF, .snow_line = 0.2,
  },
  [CST_SEASON_AUTUMN] = {
    .grass = 0xB2B064FF, .flower = 0xD98432FF, .sea = 0x396C94FF, .shallows = 0x7FB6BEFF,
    .sand = 0xE4D2A0FF, .road = 0xDFC698FF, .soil = 0x8C643EFF,
    .crops = { 0xD6B468FF, 0xA67848FF, 0xC69C50FF },
    .leaves = { 0xD07A2AFF, 0xDCA634FF, 0xB4502EFF }, .pine = 0x376648FF, .snow_line = 0.42,
  },
  [CST_SEASON_WINTER] = {
    .grass = 0xE4ECF0FF, .flower = 0xFFFFFFFF, .sea = 0x3C6488FF, .shallows = 0x9CC2D4FF,
    .sand = 0xC9CDC8FF, .road = 0xBBA98EFF, .soil = 0x9A8E84FF,
    .crops = { 0xEEF2F4FF, 0xD9E0E4FF, 0xE4E2DCFF },
    .leaves = { 0xA9BCC2FF, 0xBCC8CCFF, 0x9DB2B6FF }, .pine = 0x3B6A5EFF,
    .snow_on_roofs = 0xF6FAFFC8, .snow_line = 0.68,
  },
};

const CstPalette *
cst_palette_of (CstSeason season)
{
  return &palettes[season];
}

static double
channel (CstColour colour, int shift)
{
  return (colour >> shift & 0xFF) / 255.0;
}

CstColour
cst_colour_mix (CstColour a, CstColour b, double amount)
{
  CstColour mixed = a & 0xFF;

  for (int shift = 8; shift < 32; shift += 8)
    mixed |=
      (CstColour) round (255 * (channel (a, shift) * (1 - amount) + channel (b, shift) * amount))
      << shift;
  return mixed;
}

CstColour
cst_colour_light (CstColour colour, double amount)
{
  return cst_colour_mix (colour, amount > 0 ? SUNLIGHT : SHADE, fabs (amount));
}

gboolean
cst_colour_is_dark (CstColour colour)
{
  return 0.3 * channel (colour, 24) + 0.59 * channel (colour, 16) + 0.11 * channel (colour, 8) <
         0.6;
}

void
cst_set_colour (cairo_t *cr, CstColour colour)
{
  cairo_set_source_rgba (cr, channel (colour, 24), channel (colour, 16), channel (colour, 8),
                         channel (colour, 0));
}

void
cst_fill_in (cairo_t *cr, CstColour colour)
{
  cst_set_colour (cr, colour);
  cairo_fill (cr);
}

void
cst_stroke_in (cairo_t *cr, CstColour colour, double width)
{
  cst_set_colour (cr, colour);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

void
cst_fill_rect (cairo_t *cr, CstColour colour, double x, double y, double width, double height)
{
  cairo_rectangle (cr, x, y, width, height);
  cst_fill_in (cr, colour);
}

void
cst_trace_oval (cairo_t *cr, double x, double y, double across, double down)
{
  const double bulge = 0.5523; /* makes a Bézier curve a quarter circle */
  double dx = across * bulge, dy = down * bulge;

  cairo_move_to (cr, x + across, y);
  cairo_curve_to (cr, x + across, y + dy, x + dx, y + down, x, y + down);
  cairo_curve_to (cr, x - dx, y + down, x - across, y + dy, x - across, y);
  cairo_curve_to (cr, x - across, y - dy, x - dx, y - down, x, y - down);
  cairo_curve_to (cr, x + dx, y - down, x + across, y - dy, x + across, y);
  cairo_close_path (cr);
}

void
cst_trace_line (cairo_t *cr, double x0, double y0, double x1, double y1)
{
  cairo_move_to (cr, x0, y0);
  cairo_line_to (cr, x1, y1);
}

void
cst_trace_path (cairo_t *cr, const char *path)
{
  while (path && *path) {
    char command = *path++;
    double n[6] = { 0 };
    char *end;

    for (guint i = 0; i < G_N_ELEMENTS (n); i++, path = end)
      n[i] = g_ascii_strtod (path, &end);

    if (command == 'M')
      cairo_move_to (cr, n[0], n[1]);
    else if (command == 'L')
      cairo_line_to (cr, n[0], n[1]);
    else if (command == 'C')
      cairo_curve_to (cr, n[0], n[1], n[2], n[3], n[4], n[5]);
    else if (command == 'O')
      cst_trace_oval (cr, n[0], n[1], n[2], n[2]);
    else if (command == 'Z')
      cairo_close_path (cr);
  }
}

void
cst_trace_spots (cairo_t *cr, const CstSpot *spots, gsize n_spots)
{
  cairo_new_sub_path (cr);
  for (gsize i = 0; i < n_spots; i++)
    cairo_line_to (cr, spots[i].x, spots[i].y);
  cairo_close_path (cr);
}

double
cst_pen_chance (CstPen *pen, double low, double high)
{
  guint32 hash = cst_point_hash ((CstPoint){ pen->glyph.variant, ++pen->throws }, 1);

  return low + (high - low) * hash / G_MAXUINT32;
}

void
cst_pen_lay_flat (CstPen *pen)
{
  cairo_matrix_t step = pen->style->projection;

  step.x0 = step.y0 = 0;
  cairo_transform (pen->cr, &step);
}

void
cst_pen_turn (CstPen *pen, int side)
{
  for (int i = 0; i < side; i++)
    cairo_transform (pen->cr, &(cairo_matrix_t){ 0, 1, -1, 0, 1, 0 });
}

CstSpot
cst_pen_locate (const CstPen *pen, double x, double y, double z)
{
  cairo_matrix_transform_distance (&pen->style->projection, &x, &y);
  return (CstSpot){ x, y - z };
}

CstSpot
cst_pen_half_cell (const CstPen *pen)
{
  const cairo_matrix_t *step = &pen->style->projection;

  return (CstSpot){ (step->xx - step->xy) / 2, (step->yx + step->yy) / 2 };
}

void
cst_pen_fill_vertices (CstPen *pen, CstColour colour, const CstVertex *vertices, gsize n)
{
  for (gsize i = 0; i < n; i++) {
    CstSpot spot = cst_pen_locate (pen, vertices[i].x, vertices[i].y, vertices[i].z);

    cairo_line_to (pen->cr, spot.x, spot.y);
  }
  cst_fill_in (pen->cr, colour);
}

void
cst_pen_pennant (CstPen *pen, CstSpot foot, double height, CstColour colour)
{
  cairo_t *cr = pen->cr;

  cairo_save (cr);
  cairo_translate (cr, foot.x, foot.y - height);
  cairo_scale (cr, height / 10, height / 10);
  cairo_move_to (cr, 0, 0.3);
  cairo_curve_to (cr, 2, -0.5, 3.5, 1.3, 6, 0.5);
  cairo_line_to (cr, 4.7, 2.4);
  cairo_line_to (cr, 6, 4.1);
  cairo_curve_to (cr, 3.5, 4.9, 2, 3.1, 0, 3.9);
  cst_fill_in (cr, colour);
  cst_trace_line (cr, 0, 0, 0, 10);
  cst_stroke_in (cr, POLE, 0.6);
  cairo_restore (cr);
}
