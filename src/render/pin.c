#include "render/pin.h"

#include <math.h>

#include "render/motifs/pen.h"

#define LIGHT_INK 0xFFFFFFFFu
#define DARK_INK 0x1C2228FFu
#define ICON_RADIUS 11.0
#define HALO_WIDTH 0.17 /* of the radius */
#define HALO_COPIES 12

/* Paths that lie within ICON_RADIUS of the origin. */
typedef struct {
  const char *filled;
  const char *stroked;
} Icon;

static const Icon icons[] = {
  [CST_PIN_START] = { "M0 -8 L2.2 -2.8 L7.8 -2.3 L3.5 1.4 L4.8 6.8 L0 3.9 L-4.8 6.8 L-3.5 1.4 "
                      "L-7.8 -2.3 L-2.2 -2.8 Z" },
  [CST_PIN_SMITHY] = { "M-8 -4 L7 -4 L7 -1 L3 0 L2 3 L5 5.5 L-4 5.5 L-1 3 L-2 0 C-5 0 -7 -2 -8 -4 "
                       "Z" },
  [CST_PIN_ARMY] = { NULL, "M-5.5 -5.5 L5 5 M5.5 -5.5 L-5 5 M1 5 L5 1 M-1 5 L-5 1" },
  [CST_PIN_MERCHANT] = { "M-6.5 1 L-6.5 -3 C-6.5 -7 6.5 -7 6.5 -3 L6.5 1 Z O-3.5 4.4 2.2 O3.5 4.4 "
                         "2.2" },
  [CST_PIN_OIL] = { "M-6 0 L6 0 C7.5 9 -7.5 9 -6 0 Z M0 -8.5 C4.5 -4 2.5 -2.4 0 -2.4 C-2.5 -2.4 "
                    "-3.5 -4.5 0 -8.5 Z",
                    "M-6.6 0 L6.6 0" },
  [CST_PIN_BANNER] = { "M-4 -6.5 L7 -6 L4 -2.6 L7 1 L-4 1 Z", "M-4 -6.5 L-4 7" },
  [CST_PIN_SHIELD] = { "M0 -7 L6 -5 C6 2 4 5 0 7.8 C-4 5 -6 2 -6 -5 Z" },
  [CST_PIN_HORSE] = { "M-4 7 C-4 3 0 2 -0.5 -1 L-5 1.4 L-7 -1 L-2 -6 L-1 -8 L1 -6 C6 -5 6.5 2 5.5 "
                      "7 Z" },
  [CST_PIN_SWORD] = { "M6.4 -6.4 L5.8 -3 L-1 3.4 L-3.4 1 L3 -5.8 Z",
                      "M-5 -0.4 L0.4 5 M-2 2 L-5.4 5.4" },
  [CST_PIN_BOW] = { NULL, "M-2.5 -7 C5 -4 5 4 -2.5 7 M-6.5 0 L7.4 0 M5.2 -2 L7.4 0 L5.2 2" },
  [CST_PIN_CROSSBOW] = { NULL, "M0 -7.5 L0 7.5 M-7 -1 C-3 -6 3 -6 7 -1 M-7 -1 L0 2 L7 -1" },
  [CST_PIN_MACE] = { "O2.6 -2.6 3.5", "M-5.5 5.5 L6 -6 M2.6 -7.2 L2.6 2 M-2 -2.6 L7.2 -2.6" },
  [CST_PIN_PIKE] = { "M6.8 -6.8 L5 -0.6 L0.6 -5 Z", "M-6 6 L3 -3" },
  [CST_PIN_PITCHFORK] = { NULL, "M0 -7.5 L0 7.8 M-4 -6.5 C-4 -1 -3 0 0 0 C3 0 4 -1 4 -6.5" },
  [CST_PIN_CATAPULT] = { "O-4.6 -4.8 2.4 O-4 5.2 2 O4 5.2 2",
                         "M-6.5 3 L6.5 3 M3.5 3 L-4 -4 M3.5 3 L3.5 -3" },
  [CST_PIN_SIEGE_TOWER] = { "M-4.6 4 L-3.4 -3 L-4.4 -7 L-2 -7 L-2 -5 L-1 -5 L-1 -7 L1 -7 L1 -5 L2 "
                            "-5 L2 -7 "
                            "L4.4 -7 L3.4 -3 L4.6 4 Z O-3 6.2 1.7 O3 6.2 1.7" },
  [CST_PIN_RAM] = { "M-6 -1.6 L-3 -6 L3 -6 L6 -1.6 Z O6 1.2 2.3 O-3.5 5.4 1.9 O2.5 5.4 1.9",
                    "M-7.5 1.2 L6 1.2" },
};

static cairo_text_extents_t
choose_font (cairo_t *cr, const char *text, double size)
{
  cairo_font_options_t *options = cairo_font_options_create ();
  cairo_text_extents_t extents;

  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
  cairo_set_font_options (cr, options);
  cairo_font_options_destroy (options);
  cairo_select_font_face (cr, "sans-serif", CAIRO_FONT_SLANT_NORMAL, CAIRO_FONT_WEIGHT_BOLD);
  cairo_set_font_size (cr, size);
  cairo_text_extents (cr, text, &extents);
  return extents;
}

void
cst_show_text (cairo_t *cr, const char *text, double size, CstColour colour)
{
  const double cap_height = 0.72;
  cairo_text_extents_t extents = choose_font (cr, text, size);

  cairo_move_to (cr, -extents.x_bearing - extents.width / 2, cap_height * size / 2);
  cst_set_colour (cr, colour);
  cairo_show_text (cr, text);
  cairo_new_path (cr);
}

static double
text_size (const CstPin *pin, int radius)
{
  return radius * (pin->icon == CST_PIN_LABEL ? 1.35 : 1.2);
}

static double
text_width (const CstPin *pin, int radius)
{
  g_autoptr (cairo_surface_t) surface = cairo_image_surface_create (CAIRO_FORMAT_A8, 1, 1);
  g_autoptr (cairo_t) cr = cairo_create (surface);

  return pin->text ? choose_font (cr, pin->text, text_size (pin, radius)).width : 0;
}

static gboolean
has_icon (const CstPin *pin)
{
  return pin->icon != CST_PIN_LABEL && pin->icon != CST_PIN_BADGE;
}

/* The disc is drawn out into a pill to hold its text: this is from the middle of one end to that
 * of the other. An icon stays on the pin's point, and text alone is centred on it. */
static CstRect
measure_pill (const CstPin *pin, int radius)
{
  double width = text_width (pin, radius);
  int length = (int) ceil (has_icon (pin) ? width + (width > 0 ? 0.3 * radius : 0)
                                          : MAX (width - 1.2 * radius, 0));

  return (CstRect){ has_icon (pin) ? 0 : -length / 2, 0, length, 0 };
}

CstRect
cst_pin_measure (const CstPin *pin, int radius)
{
  CstRect pill = measure_pill (pin, radius);
  int margin = radius + radius / 4 + 2;

  return (CstRect){ pill.x - margin, -margin, pill.width + 2 * margin, 2 * margin };
}

/* The halo is the text again, moved all round, which is several times quicker than stroking it. */
static void
draw_label (const CstPin *pin, int radius, cairo_t *cr)
{
  CstColour ink = pin->colour ? pin->colour | 0xFF : LIGHT_INK;
  double reach = MAX (radius * HALO_WIDTH, 1);
  cairo_pattern_t *letters;

  cairo_push_group_with_content (cr, CAIRO_CONTENT_ALPHA);
  cst_show_text (cr, pin->text ? pin->text : "", text_size (pin, radius), LIGHT_INK);
  letters = cairo_pop_group (cr);

  cst_set_colour (cr,
                  cst_colour_with_alpha (cst_colour_is_dark (ink) ? LIGHT_INK : DARK_INK, 0xA0));
  for (int i = 0; i < HALO_COPIES; i++) {
    double angle = 2 * G_PI * i / HALO_COPIES;

    cairo_save (cr);
    cairo_translate (cr, round (reach * cos (angle)), round (reach * sin (angle)));
    cairo_mask (cr, letters);
    cairo_restore (cr);
  }
  cst_set_colour (cr, ink);
  cairo_mask (cr, letters);
  cairo_pattern_destroy (letters);
}

void
cst_pin_draw (const CstPin *pin, int radius, cairo_t *cr)
{
  CstColour colour = pin->colour | 0xFF, ink = cst_colour_is_dark (colour) ? LIGHT_INK : DARK_INK;
  CstRect pill = measure_pill (pin, radius);
  const struct {
    CstColour colour;
    double width;
  } rings[] = { { 0x1C222890, 2.26 }, { LIGHT_INK, 2.04 }, { colour, 1.8 } };

  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  if (pin->icon == CST_PIN_LABEL) {
    draw_label (pin, radius, cr);
    return;
  }

  for (guint i = 0; i < G_N_ELEMENTS (rings); i++) {
    cst_trace_line (cr, pill.x, 0, pill.x + pill.width, 0);
    cst_stroke_in (cr, rings[i].colour, rings[i].width * radius);
  }
  if (pin->text) {
    cairo_save (cr);
    cairo_translate (cr, has_icon (pin) ? (pill.width + 1.2 * radius) / 2 : 0, 0);
    cst_show_text (cr, pin->text, text_size (pin, radius), ink);
    cairo_restore (cr);
  }
  cairo_scale (cr, radius / ICON_RADIUS, radius / ICON_RADIUS);
  cst_trace_path (cr, icons[pin->icon].filled);
  cst_fill_in (cr, ink);
  cst_trace_path (cr, icons[pin->icon].stroked);
  cst_stroke_in (cr, ink, 1.7);
}
