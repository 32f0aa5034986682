/* Woods, mountains and border fences, drawn in scene pixels. */
#include "render/motifs/motifs.h"

#include <math.h>

#define TRUNK 0x5E4430FFu
#define FENCE 0x7A5C3CFFu
#define ROCK 0xB3A894FFu
#define SNOW 0xFCFDFFFFu
#define SNOW_IN_SHADE 0xB4C4DCFFu
#define SLOPE_STEPS 5

void
cst_draw_fence (CstPen *pen)
{
  const double inset = 0.04, height = 4;

  for (int west = 0; west < 2; west++) {
    CstSpot from = cst_pen_locate (pen, west ? inset : 0, west ? 0 : inset, 0);
    CstSpot to = cst_pen_locate (pen, west ? inset : 1, west ? 1 : inset, 0);

    if (!(pen->glyph.shape & (west ? CST_SIDE_WEST : CST_SIDE_NORTH)))
      continue;
    cst_trace_line (pen->cr, from.x, from.y - 0.7 * height, to.x, to.y - 0.7 * height);
    for (int post = 0; post < 4; post++) {
      double along = (post + 0.5) / 4;
      CstSpot foot = { from.x + (to.x - from.x) * along, from.y + (to.y - from.y) * along };

      cst_trace_line (pen->cr, foot.x, foot.y, foot.x, foot.y - height);
    }
  }
  cairo_set_line_cap (pen->cr, CAIRO_LINE_CAP_BUTT);
  cst_stroke_in (pen->cr, FENCE, 0.9);
}

/* Trees are drawn ten units high, with the foot at the origin. */
static void
draw_broadleaf (CstPen *pen, CstColour leaves)
{
  cairo_t *cr = pen->cr;

  cst_fill_rect (cr, TRUNK, -0.5, -3, 1, 3);
  cst_trace_oval (cr, -1.7, -4.4, 2.4, 2.2);
  cst_trace_oval (cr, 1.7, -4.4, 2.4, 2.2);
  cst_trace_oval (cr, 0, -6.8, 3, 2.9);
  cst_fill_in (cr, cst_colour_light (leaves, -0.3));
  cst_trace_oval (cr, -1.9, -5, 2, 1.8);
  cst_trace_oval (cr, -0.3, -7, 2.6, 2.5);
  cst_fill_in (cr, leaves);
  cst_trace_oval (cr, -1, -7.7, 1.4, 1.2);
  cst_fill_in (cr, cst_colour_light (leaves, pen->palette->snow_on_roofs ? 0.8 : 0.22));
}

static void
draw_pine (CstPen *pen)
{
  CstColour snow = pen->palette->snow_on_roofs;
  cairo_t *cr = pen->cr;

  cst_fill_rect (cr, TRUNK, -0.45, -2, 0.9, 2);
  CST_TRACE (cr, { 0, -11.5 }, { 1.9, -7.4 }, { 1.1, -7.4 }, { 2.8, -4.3 }, { 1.8, -4.3 },
             { 3.6, -1.5 }, { 0, -0.9 }, { -3.6, -1.5 }, { -1.8, -4.3 }, { -2.8, -4.3 },
             { -1.1, -7.4 }, { -1.9, -7.4 });
  cst_fill_in (cr, cst_colour_light (pen->palette->pine, -0.25));
  CST_TRACE (cr, { 0, -11.5 }, { 0.2, -7.2 }, { -0.1, -1 }, { -3.6, -1.5 }, { -1.8, -4.3 },
             { -2.8, -4.3 }, { -1.1, -7.4 }, { -1.9, -7.4 });
  cst_fill_in (cr, cst_colour_light (pen->palette->pine, 0.1));
  if (snow) {
    CST_TRACE (cr, { 0, -11.6 }, { 1.4, -8.4 }, { -1.6, -8 });
    CST_TRACE (cr, { -1.1, -7.2 }, { 1.1, -7.2 }, { 1.9, -5.8 }, { -2.3, -5.2 });
    cst_fill_in (cr, snow);
  }
}

void
cst_draw_forest (CstPen *pen)
{
  /* From back to front in either view. */
  static const CstSpot places[] = { { 0.3, 0.18 }, { 0.76, 0.38 }, { 0.24, 0.64 }, { 0.68, 0.84 } };
  CstSpot feet[G_N_ELEMENTS (places)];
  cairo_t *cr = pen->cr;

  for (guint i = 0; i < G_N_ELEMENTS (places); i++) {
    double x = places[i].x + cst_pen_chance (pen, -0.05, 0.05);

    feet[i] = cst_pen_locate (pen, x, places[i].y + cst_pen_chance (pen, -0.07, 0.07), 0);
    cst_trace_oval (cr, feet[i].x + 2, feet[i].y - 0.5, 8, 3.6);
  }
  cst_fill_in (cr, CST_SHADOW_COLOUR);

  for (guint i = 0; i < G_N_ELEMENTS (places); i++) {
    double size = cst_pen_chance (pen, 1.65, 2.15);
    int kind = (int) cst_pen_chance (pen, 0, pen->palette->snow_on_roofs ? 8 : 4.6);

    cairo_save (cr);
    cairo_translate (cr, feet[i].x, feet[i].y);
    cairo_scale (cr, size, size);
    if (kind < (int) G_N_ELEMENTS (pen->palette->leaves))
      draw_broadleaf (pen, pen->palette->leaves[kind]);
    else
      draw_pine (pen);
    cairo_restore (cr);
  }
}

/* The lines that run down from a summit, from the left skyline to the right one. */
enum {
  LEFT_SKYLINE,
  LEFT_SPUR,
  SPINE,
  RIGHT_SPUR,
  RIGHT_SKYLINE,
  N_RIDGES,
};

typedef struct {
  CstSpot ridges[N_RIDGES][SLOPE_STEPS + 1];
} Peak;

static Peak
shape_peak (CstPen *pen, CstSpot foot, CstSpot spread, double height)
{
  static const CstSpot ends[N_RIDGES] = {
    { -1, 0 }, { -0.52, 0.62 }, { 0.1, 0.95 }, { 0.6, 0.55 }, { 1, 0 }
  };
  CstSpot top = { foot.x + spread.x * cst_pen_chance (pen, -0.1, 0.1), foot.y - height };
  Peak peak;

  for (int ridge = 0; ridge < N_RIDGES; ridge++) {
    CstSpot end = { foot.x + ends[ridge].x * spread.x, foot.y + ends[ridge].y * spread.y };

    for (int step = 0; step <= SLOPE_STEPS; step++) {
      double down = (double) step / SLOPE_STEPS;
      double jag = step % SLOPE_STEPS ? cst_pen_chance (pen, 0.02, 0.075) * (step % 2 ? 1 : -1) : 0;

      peak.ridges[ridge][step] =
        (CstSpot){ top.x + (end.x - top.x) * pow (down, 1.12) + jag * spread.x * (ridge ? 1 : -1),
                   top.y + (end.y - top.y) * down };
    }
  }
  return peak;
}

static void
trace_between (cairo_t *cr, const Peak *peak, int left, int right)
{
  cairo_new_sub_path (cr);
  for (int step = 0; step <= SLOPE_STEPS; step++)
    cairo_line_to (cr, peak->ridges[left][step].x, peak->ridges[left][step].y);
  for (int ridge = left + 1; ridge < right; ridge++)
    cairo_line_to (cr, peak->ridges[ridge][SLOPE_STEPS].x, peak->ridges[ridge][SLOPE_STEPS].y);
  for (int step = SLOPE_STEPS; step > 0; step--)
    cairo_line_to (cr, peak->ridges[right][step].x, peak->ridges[right][step].y);
}

static CstSpot
point_on (const Peak *peak, int ridge, double down)
{
  int step = MIN ((int) (down * SLOPE_STEPS), SLOPE_STEPS - 1);
  CstSpot a = peak->ridges[ridge][step], b = peak->ridges[ridge][step + 1];
  double rest = down * SLOPE_STEPS - step;

  return (CstSpot){ a.x + (b.x - a.x) * rest, a.y + (b.y - a.y) * rest };
}

/* From the summit down to a ragged line, across the faces from @left to the right skyline. */
static void
trace_cap (cairo_t *cr, const Peak *peak, int left, double down)
{
  int n_steps = (int) (down * SLOPE_STEPS);

  cairo_new_sub_path (cr);
  for (int step = 0; step <= n_steps; step++)
    cairo_line_to (cr, peak->ridges[left][step].x, peak->ridges[left][step].y);
  for (int ridge = left; ridge < N_RIDGES; ridge++) {
    CstSpot low = point_on (peak, ridge, down);
    CstSpot a = point_on (peak, ridge, 0.66 * down);
    CstSpot b = point_on (peak, MIN (ridge + 1, RIGHT_SKYLINE), 0.66 * down);

    cairo_line_to (cr, low.x, low.y);
    if (ridge < RIGHT_SKYLINE)
      cairo_line_to (cr, (a.x + b.x) / 2, (a.y + b.y) / 2);
  }
  for (int step = n_steps; step > 0; step--)
    cairo_line_to (cr, peak->ridges[RIGHT_SKYLINE][step].x, peak->ridges[RIGHT_SKYLINE][step].y);
}

static void
draw_peak (CstPen *pen, CstSpot foot, CstSpot spread, double height, double snow)
{
  static const double lights[N_RIDGES - 1] = { 0.24, 0.02, -0.42, -0.28 };
  Peak peak = shape_peak (pen, foot, spread, height);
  CstColour turf = cst_colour_mix (ROCK, cst_colour_light (pen->palette->grass, -0.1), 0.8);
  cairo_t *cr = pen->cr;

  for (int face = 0; face < N_RIDGES - 1; face++) {
    CstColour colours[] = { cst_colour_light (ROCK, lights[face]),
                            cst_colour_light (turf, 0.7 * lights[face]) };
    cairo_pattern_t *slope =
      cairo_pattern_create_linear (0, foot.y - height * 0.4, 0, foot.y + spread.y * 0.8);

    for (int stop = 0; stop < 2; stop++)
      cairo_pattern_add_color_stop_rgb (slope, stop, (colours[stop] >> 24) / 255.0,
                                        (colours[stop] >> 16 & 0xFF) / 255.0,
                                        (colours[stop] >> 8 & 0xFF) / 255.0);
    trace_between (cr, &peak, face, RIGHT_SKYLINE);
    cairo_set_source (cr, slope);
    cairo_fill (cr);
    cairo_pattern_destroy (slope);
  }
  if (snow > 0.12) {
    trace_cap (cr, &peak, LEFT_SKYLINE, snow);
    cst_fill_in (cr, SNOW);
    trace_cap (cr, &peak, SPINE, snow);
    cst_fill_in (cr, SNOW_IN_SHADE);
  }
}

void
cst_draw_mountain (CstPen *pen)
{
  /* Where each stands and how large it is, in parts of the whole; from back to front. */
  static const struct {
    double x, y, size;
  } peaks[] = {
    { 0.42, -0.1, 0.5 }, { -0.06, 0, 0.74 }, { -0.5, 0.12, 0.4 }, { 0.26, 0.36, 0.36 }
  };
  int side = cst_glyph_get_side (pen->glyph);
  CstSpot half = cst_pen_half_cell (pen);
  CstSpot middle = cst_pen_locate (pen, side / 2.0, side * (pen->style->isometric ? 0.5 : 0.62), 0);
  CstSpot reach = { half.x * side * (pen->style->isometric ? 1 : 1.08), MIN (half.y, 15) * side };
  double mirror = pen->glyph.variant % 2 ? -1 : 1;

  cst_trace_oval (pen->cr, middle.x + 0.1 * reach.x, middle.y + 0.06 * reach.y, 0.68 * reach.x,
                  0.62 * reach.y);
  cst_fill_in (pen->cr, cst_colour_with_alpha (CST_SHADOW_COLOUR, 0x30));
  for (guint i = 0; i < G_N_ELEMENTS (peaks); i++) {
    CstSpot foot = { middle.x + mirror * peaks[i].x * reach.x, middle.y + peaks[i].y * reach.y };
    double size = peaks[i].size;
    double height = size * (14 + 28 * side) * cst_pen_chance (pen, 0.9, 1.12);

    draw_peak (pen, foot, (CstSpot){ size * reach.x, size * reach.y * 0.86 }, height,
               pen->palette->snow_line + (height - 62) / 130);
  }
}
