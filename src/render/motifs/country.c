/* What stands on a battlefield, seen from above. */
#include "render/motifs/motifs.h"

#include "render/motifs/fabric.h"
#include "skirmish/model/plan.h"

#define BOULDER 0xA9A79EFFu
#define GORSE 0xE9C93EFFu
#define BERRY 0xC8402EFFu
#define BRACKEN 0x7D7A38FFu

#define DECK_INSET 0.5 /* from the bridge's side, in cells */
#define RAIL_WIDTH 0.2

/* A round crown of leaves, lit from the upper left. */
static void
draw_crown (CstPen *pen, CstSpot at, double radius, CstColour leaves)
{
  static const CstSpot lobes[] = { { -0.42, 0.3 },  { 0.42, 0.3 }, { 0.4, -0.25 },
                                   { -0.4, -0.25 }, { 0, -0.42 },  { 0, 0.42 } };
  static const struct {
    double size, shift, light;
  } coats[] = { { 1, 0, -0.32 }, { 0.8, -0.13, 0 }, { 0.42, -0.32, 0.2 } };

  for (guint coat = 0; coat < G_N_ELEMENTS (coats); coat++) {
    double size = radius * coats[coat].size, shift = radius * coats[coat].shift;

    for (guint i = 0; i < G_N_ELEMENTS (lobes); i++)
      cst_trace_oval (pen->cr, at.x + shift + lobes[i].x * size, at.y + shift + lobes[i].y * size,
                      0.56 * size, 0.56 * size);
    cst_fill_in (pen->cr, cst_colour_light (leaves, coats[coat].light));
  }
}

static CstSpot
locate_near (CstPen *pen, double x, double y, double sway)
{
  double across = x + cst_pen_chance (pen, -sway, sway);

  return cst_pen_locate (pen, across, y + cst_pen_chance (pen, -sway, sway), 0);
}

/* Lower trees on the cell's edges and corners, in cells. Each is drawn alike by every cell that it
 * reaches into, and only where all of those are forest. */
void
cst_draw_underwood (CstPen *pen)
{
  guint ring = pen->glyph.shape * 0x101;

  for (int i = 1; i < 8; i += 2)
    if ((ring >> (i - 1) & 7) == 7)
      draw_crown (pen, (CstSpot){ cst_around[i].x > 0, cst_around[i].y > 0 }, 0.4,
                  cst_colour_light (pen->palette->leaves[2], -0.06));
  for (int i = 2; i < 8; i += 4)
    if (ring >> i & 1)
      draw_crown (pen, (CstSpot){ cst_around[i].x > 0, 0.42 }, 0.34, pen->palette->leaves[0]);
}

void
cst_draw_canopy (CstPen *pen)
{
  double radius = cst_pen_chance (pen, 13, 15.6), slack = (16 - radius) / 32;
  double x = 0.5 + cst_pen_chance (pen, -slack, slack), y = cst_pen_chance (pen, 0.1, 0.48);
  int kind = (int) cst_pen_chance (pen, 0, 3.6);

  draw_crown (pen, cst_pen_locate (pen, x, y, 0), radius,
              kind < 3 ? pen->palette->leaves[kind] : pen->palette->pine);
}

void
cst_draw_bush (CstPen *pen)
{
  CstColour leaves = pen->palette->leaves[1];
  CstSpot at = locate_near (pen, 0.48, 0.5, 0.03);

  cst_trace_oval (pen->cr, at.x + 2, at.y + 5, 13, 10);
  cst_fill_in (pen->cr, CST_SHADOW_COLOUR);
  draw_crown (pen, (CstSpot){ at.x + 6, at.y - 6 }, 9, leaves);
  draw_crown (pen, (CstSpot){ at.x - 2, at.y + 1 }, 12.5, leaves);
  for (int i = 0; i < 5; i++) {
    CstSpot berry = locate_near (pen, 0.45, 0.5, 0.2);

    cst_trace_oval (pen->cr, berry.x, berry.y, 1.1, 1.1);
  }
  cst_fill_in (pen->cr, pen->glyph.variant % 2 ? BERRY : pen->palette->flower);
}

void
cst_draw_scrub (CstPen *pen)
{
  for (int i = 0; i < 3; i++) {
    CstSpot foot =
      locate_near (pen, 0.3 + 0.2 * ((i + pen->glyph.variant) % 3), 0.3 + 0.26 * i, 0.08);

    for (int stalk = -2; stalk <= 2; stalk++)
      cst_trace_line (pen->cr, foot.x + 0.6 * stalk, foot.y, foot.x + 2.4 * stalk,
                      foot.y - 8 + stalk * stalk);
    cst_stroke_in (pen->cr, cst_colour_light (BRACKEN, cst_pen_chance (pen, -0.3, 0)), 1.4);
    if (i == pen->glyph.variant % 4) {
      for (int stalk = -1; stalk <= 1; stalk++)
        cst_trace_oval (pen->cr, foot.x + 2.8 * stalk, foot.y - 8 + stalk * stalk, 1.3, 1.3);
      cst_fill_in (pen->cr, GORSE);
    }
  }
}

static void
draw_boulder (CstPen *pen, CstSpot at, double size)
{
  double lean = cst_pen_chance (pen, -0.2, 0.2);
  cairo_t *cr = pen->cr;

  cairo_save (cr);
  cairo_translate (cr, at.x, at.y);
  cairo_scale (cr, size, size);
  cst_trace_oval (cr, 0.2, 0.45, 1.05, 0.55);
  cst_fill_in (cr, CST_SHADOW_COLOUR);
  CST_TRACE (cr, { -1, 0.3 }, { -0.75, -0.5 }, { lean, -0.95 }, { 0.7, -0.55 }, { 1, 0.35 },
             { 0.4, 0.75 }, { -0.5, 0.72 });
  cst_fill_in (cr, cst_colour_light (BOULDER, -0.34));
  CST_TRACE (cr, { -1, 0.3 }, { -0.75, -0.5 }, { 0.1 + lean, 0.05 }, { -0.1, 0.73 },
             { -0.5, 0.72 });
  cst_fill_in (cr, BOULDER);
  CST_TRACE (cr, { -0.75, -0.5 }, { lean, -0.95 }, { 0.7, -0.55 }, { 0.1 + lean, 0.05 });
  cst_fill_in (cr, cst_colour_light (BOULDER, 0.36));
  cairo_restore (cr);
}

void
cst_draw_rocks (CstPen *pen)
{
  double side = pen->glyph.variant % 2 ? 1 : -1;
  CstSpot large = locate_near (pen, 0.46 + 0.02 * side, 0.44, 0.02);

  draw_boulder (pen, large, cst_pen_chance (pen, 11.5, 13.5));
  draw_boulder (pen, locate_near (pen, 0.48 - 0.22 * side, 0.76, 0.02), 6.5);
}

/* From here on in cells, as if the whole width of one row were drawn at once. */
static void
draw_railing (cairo_t *cr, double x, CstDeck deck)
{
  double top = deck == CST_DECK_NORTH_END ? 0.14 : -1,
         bottom = deck == CST_DECK_SOUTH_END ? 0.86 : 2;
  double post = deck == CST_DECK_NORTH_END ? 0.22 : deck == CST_DECK_SOUTH_END ? 0.78 : 0.5;

  cst_fill_rect (cr, CST_SHADOW_COLOUR, x + RAIL_WIDTH, top, 0.12, bottom - top);
  cst_fill_rect (cr, CST_DOOR_COLOUR, x, top, RAIL_WIDTH, bottom - top);
  cst_fill_rect (cr, cst_colour_light (CST_DOOR_COLOUR, -0.35), x - 0.08, post - 0.18, 0.36, 0.36);
  cst_fill_rect (cr, cst_colour_light (CST_TIMBER_COLOUR, 0.2), x - 0.04, post - 0.14, 0.24, 0.24);
}

void
cst_draw_bridge (CstPen *pen)
{
  const double width = CST_BRIDGE_WIDTH - 2 * DECK_INSET;
  CstDeck deck = pen->glyph.shape >> 8;
  double top = deck == CST_DECK_NORTH_LANDING ? 0.25 : -1;
  double bottom = deck == CST_DECK_SOUTH_LANDING ? 0.75 : 2;
  cairo_t *cr = pen->cr;

  cairo_translate (cr, -(pen->glyph.shape & 0xFF), 0);
  cst_fill_rect (cr, CST_SHADOW_COLOUR, DECK_INSET, top,
                 width + (cst_deck_has_railings (deck) ? 0.3 : 0.08), bottom - top + 0.06);
  cairo_rectangle (cr, DECK_INSET, top, width, bottom - top);
  cairo_clip (cr);
  for (int board = -1; board <= 4; board++) {
    cst_fill_rect (cr, cst_colour_light (CST_TIMBER_COLOUR, board & 1 ? 0.14 : 0.04), 0,
                   board / 4.0, CST_BRIDGE_WIDTH, 0.3);
    cst_fill_rect (cr, cst_colour_light (CST_TIMBER_COLOUR, -0.35), 0, board / 4.0,
                   CST_BRIDGE_WIDTH, 0.035);
  }

  if (cst_deck_has_railings (deck)) {
    draw_railing (cr, DECK_INSET + 0.1, deck);
    draw_railing (cr, DECK_INSET + width - 0.1 - RAIL_WIDTH, deck);
  }
}
