#include "render/marks.h"

#include <math.h>

#include "render/pen.h"
#include "render/picture.h"

#define LINE_HALO 0x14181CA0u
#define ARROW_LENGTH 4.5 /* in line widths */

/* In pixels. There are only a few sizes, so that pins outlast most changes of zoom. */
static int
pin_radius (const CstComposer *composer)
{
  double zoom = composer->zoom / composer->scale_factor;

  return composer->scale_factor * (zoom < 0.22 ? 7 : zoom < 0.6 ? 9 : zoom < 1.4 ? 12 : 17);
}

static double
line_width (const CstComposer *composer)
{
  return pin_radius (composer) / 4.0;
}

CstRect
cst_marks_bound_line (const CstComposer *composer, const CstLine *line)
{
  CstRect ends = cst_rect_between (cst_composer_locate (composer, line->x0, line->y0),
                                   cst_composer_locate (composer, line->x1, line->y1));
  int margin = (int) ceil (line_width (composer) * (ARROW_LENGTH + 1));

  return (CstRect){ ends.x - margin, ends.y - margin, ends.width + 2 * margin,
                    ends.height + 2 * margin };
}

static CstRaster
place_pin (const CstComposer *composer, const CstPin *pin)
{
  CstRaster picture = *cst_atlas_get_pin (composer->atlas, pin, pin_radius (composer));
  CstPoint at = cst_composer_locate (composer, pin->x, pin->y);

  picture.area.x += at.x;
  picture.area.y += at.y;
  return picture;
}

CstRect
cst_marks_bound_pin (const CstComposer *composer, const CstPin *pin)
{
  return place_pin (composer, pin).area;
}

/* Judged without the pin's picture, which is slow to make. No letter is two radii wide. */
static gboolean
may_touch (const CstComposer *composer, const CstPin *pin, CstRect area)
{
  CstPoint at = cst_composer_locate (composer, pin->x, pin->y);
  int down = 2 * pin_radius (composer);
  int across = down * (1 + (pin->text ? (int) strlen (pin->text) : 0));

  return cst_rect_intersect ((CstRect){ at.x - across, at.y - down, 2 * across, 2 * down }, area,
                             NULL);
}

/* The head sits past the middle, where the pins at the line's ends do not hide it. */
static void
trace_arrowhead (cairo_t *cr, CstPoint from, CstPoint to, double width)
{
  double length = width * ARROW_LENGTH;

  cairo_save (cr);
  cairo_translate (cr, from.x + 0.6 * (to.x - from.x), from.y + 0.6 * (to.y - from.y));
  cairo_rotate (cr, atan2 (to.y - from.y, to.x - from.x));
  cairo_move_to (cr, -length / 2, -length / 2.5);
  cairo_line_to (cr, length / 3, 0);
  cairo_line_to (cr, -length / 2, length / 2.5);
  cairo_restore (cr);
}

static void
draw_line (const CstComposer *composer, cairo_t *cr, const CstLine *line, gboolean halo)
{
  CstPoint from = cst_composer_locate (composer, line->x0, line->y0);
  CstPoint to = cst_composer_locate (composer, line->x1, line->y1);
  double width = line_width (composer);
  double dashes[] = { 2 * width, 3 * width };

  cairo_set_dash (cr, dashes, line->style == CST_LINE_DASHED ? G_N_ELEMENTS (dashes) : 0, 0);
  cairo_move_to (cr, from.x, from.y);
  cairo_line_to (cr, to.x, to.y);
  if (line->style == CST_LINE_ARROW)
    trace_arrowhead (cr, from, to, width);
  cst_stroke_in (cr, halo ? LINE_HALO : line->colour, halo ? 1.8 * width : width);
}

/* All the halos go first, so that joined lines read as one. */
static void
draw_lines (const CstComposer *composer, const CstRaster *raster, const GArray *lines)
{
  g_autoptr (cairo_t) cr = cst_raster_begin (raster);

  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  for (int pass = 0; pass < 2; pass++) {
    for (guint i = 0; i < lines->len; i++) {
      const CstLine *line = &g_array_index (lines, CstLine, i);

      if (cst_rect_intersect (cst_marks_bound_line (composer, line), raster->area, NULL))
        draw_line (composer, cr, line, pass == 0);
    }
  }
}

void
cst_marks_draw (const CstComposer *composer, const CstRaster *raster)
{
  const CstSketch *sketch = composer->scene->sketch;

  if (sketch->lines->len > 0)
    draw_lines (composer, raster, sketch->lines);

  for (guint i = 0; i < sketch->pins->len; i++) {
    const CstPin *pin = &g_array_index (sketch->pins, CstPin, i);

    if (may_touch (composer, pin, raster->area)) {
      CstRaster picture = place_pin (composer, pin);

      cst_raster_blend (raster, NULL, &picture, 0);
    }
  }
}
