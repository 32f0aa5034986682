#include "render/sketch.h"

#include <math.h>

#include "render/motifs/pen.h"
#include "render/pin.h"

#define LINE_HALO 0x14181CA0u
#define DASH_SHARE 0.4
#define ARROW_PLACE 0.68
#define ARROW_ANGLE 0.55
#define FAR_ZOOM 0.35

/* In line widths. */
#define HALO_WIDTH 1.8
#define DASH_PERIOD 5
#define ARROW_LENGTH 4

typedef struct {
  CstColour colour;
  double width;
  double period; /* of a dash and a gap, or 0 */
} Ink;

/* In pixels. There are only a few sizes, so that pins outlast most changes of zoom. */
static int
pin_radius (const CstComposer *composer)
{
  double zoom = composer->zoom / composer->scale_factor;

  if (composer->pin_radius > 0)
    return composer->pin_radius;
  return composer->scale_factor * (zoom < 0.22 ? 7 : zoom < 0.6 ? 9 : zoom < 1.4 ? 12 : 17);
}

/* From afar a badge would hide the tower that it stands on, while a name must still be read. */
static int
radius_of (const CstComposer *composer, const CstPin *pin)
{
  gboolean is_far = composer->pin_radius == 0 && composer->zoom / composer->scale_factor < FAR_ZOOM;

  return pin_radius (composer) -
         (is_far && pin->icon != CST_PIN_LABEL ? 2 * composer->scale_factor : 0);
}

static double
line_width (const CstComposer *composer)
{
  return pin_radius (composer) / 4.0;
}

CstRect
cst_sketch_bound_line (const CstComposer *composer, const CstLine *line)
{
  CstRect ends = cst_rect_between (cst_composer_locate (composer, line->x0, line->y0),
                                   cst_composer_locate (composer, line->x1, line->y1));
  int margin = (int) ceil (line_width (composer) * (ARROW_LENGTH + HALO_WIDTH));

  return (CstRect){ ends.x - margin, ends.y - margin, ends.width + 2 * margin,
                    ends.height + 2 * margin };
}

static CstRaster
place_pin (const CstComposer *composer, const CstPin *pin)
{
  CstRaster picture = *cst_atlas_get_pin (composer->atlas, pin, radius_of (composer, pin));
  CstPoint at = cst_composer_locate (composer, pin->x, pin->y);

  picture.area.x += at.x;
  picture.area.y += at.y;
  return picture;
}

CstRect
cst_sketch_bound_pin (const CstComposer *composer, const CstPin *pin)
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

const CstPin *
cst_sketch_find_pin (const CstScene *scene, double zoom, double x, double y)
{
  const CstComposer composer = { scene, .zoom = zoom, .scale_factor = 1 };
  const CstRect pixel = { (int) floor (x * zoom), (int) floor (y * zoom), 1, 1 };
  const GArray *pins = scene->sketch->pins;

  for (guint i = pins->len; i > 0; i--) {
    const CstPin *pin = &g_array_index (pins, CstPin, i - 1);
    CstPoint at = cst_composer_locate (&composer, pin->x, pin->y);
    CstRect from_pin = { pixel.x - at.x, pixel.y - at.y, 1, 1 };

    if (pin->icon != CST_PIN_LABEL && may_touch (&composer, pin, pixel) &&
        cst_rect_intersect (cst_pin_measure (pin, radius_of (&composer, pin)), from_pin, NULL))
      return pin;
  }
  return NULL;
}

/* How far a point lies from a line of this length, given how far along it and beside it that is. */
static double
distance_from (double along, double beside, double length, double period)
{
  double past = along < 0 ? along : MAX (along - length, 0);

  if (period > 0) {
    double phase = fmod (CLAMP (along, 0, length), period);

    past = fabs (past) + MAX (MIN (phase - DASH_SHARE * period, period - phase), 0);
  }
  return sqrt (past * past + beside * beside);
}

/* cairo shades a line differently wherever it has to cut it, which would show between patches. */
static void
draw_segment (const CstRaster *raster, CstSpot from, CstSpot way, const Ink *ink)
{
  double length = hypot (way.x, way.y), reach = ink->width / 2 + 0.5;
  CstSpot unit = { way.x / length, way.y / length };
  int top = MAX ((int) (from.y + MIN (way.y, 0) - reach) - 1, raster->area.y);
  int bottom =
    MIN ((int) (from.y + MAX (way.y, 0) + reach) + 1, raster->area.y + raster->area.height);

  for (int y = top; y < bottom; y++) {
    double dy = y + 0.5 - from.y;
    double enters = way.y != 0 ? CLAMP ((dy - reach) / way.y, 0, 1) * way.x : 0;
    double leaves = way.y != 0 ? CLAMP ((dy + reach) / way.y, 0, 1) * way.x : way.x;
    int left = MAX ((int) (from.x + MIN (enters, leaves) - reach) - 1, raster->area.x);
    int right =
      MIN ((int) (from.x + MAX (enters, leaves) + reach) + 1, raster->area.x + raster->area.width);

    for (int x = left; x < right; x++) {
      double dx = x + 0.5 - from.x;
      double cover = reach - distance_from (dx * unit.x + dy * unit.y, dy * unit.x - dx * unit.y,
                                            length, ink->period);

      if (cover > 0)
        cst_raster_plot (
          raster, (CstPoint){ x, y },
          cst_colour_with_alpha (ink->colour, (guint8) ((ink->colour & 0xFF) * MIN (cover, 1))));
    }
  }
}

/* An arrow's head sits past the middle, where the pins at the line's ends do not hide it. */
static void
draw_line (const CstComposer *composer, const CstRaster *raster, const CstLine *line, gboolean halo)
{
  CstPoint from = cst_composer_locate (composer, line->x0, line->y0);
  CstPoint way = cst_point_subtract (cst_composer_locate (composer, line->x1, line->y1), from);
  CstSpot tip = { from.x + ARROW_PLACE * way.x, from.y + ARROW_PLACE * way.y };
  double width = line_width (composer), barb = ARROW_LENGTH * width;
  Ink ink = { halo ? LINE_HALO : line->colour, halo ? HALO_WIDTH * width : width,
              line->style == CST_LINE_DASHED ? DASH_PERIOD * width : 0 };

  if (way.x == 0 && way.y == 0)
    return;

  draw_segment (raster, (CstSpot){ from.x, from.y }, (CstSpot){ way.x, way.y }, &ink);
  for (int side = -1; line->style == CST_LINE_ARROW && side <= 1; side += 2) {
    double angle = atan2 (-way.y, -way.x) + side * ARROW_ANGLE;

    draw_segment (raster, tip, (CstSpot){ barb * cos (angle), barb * sin (angle) }, &ink);
  }
}

/* All the halos go first, so that joined lines read as one. */
static void
draw_lines (const CstComposer *composer, const CstRaster *raster, const GArray *lines)
{
  for (int pass = 0; pass < 2; pass++) {
    for (guint i = 0; i < lines->len; i++) {
      const CstLine *line = &g_array_index (lines, CstLine, i);

      if (cst_rect_intersect (cst_sketch_bound_line (composer, line), raster->area, NULL))
        draw_line (composer, raster, line, pass == 0);
    }
  }
}

static void
draw_pins (const CstComposer *composer, const CstRaster *raster, const GArray *pins,
           gboolean labels)
{
  for (guint i = 0; i < pins->len; i++) {
    const CstPin *pin = &g_array_index (pins, CstPin, i);

    if ((pin->icon == CST_PIN_LABEL) == labels && may_touch (composer, pin, raster->area)) {
      CstRaster picture = place_pin (composer, pin);

      cst_raster_blend (raster, NULL, &picture, 0);
    }
  }
}

void
cst_sketch_draw (const CstComposer *composer, const CstRaster *raster)
{
  const CstSketch *sketch = composer->scene->sketch;

  draw_lines (composer, raster, sketch->lines);
  draw_pins (composer, raster, sketch->pins, FALSE);
  draw_pins (composer, raster, sketch->pins, TRUE);
}
