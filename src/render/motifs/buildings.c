/* The towns, castles, villages and industries of a map. They are little solids standing on the
 * ground, so one description serves both the isometric view and the square one. */
#include "render/motifs/motifs.h"

#define PLASTER 0xF4E9CEFFu
#define STONE 0xCFCBC0FFu
#define TIMBER 0xA87C4CFFu
#define TILES 0xC8553AFFu
#define SLATE 0x5F7590FFu
#define THATCH 0xD29F48FFu
#define OPENING 0x3A2E28FFu
#define CHARRED 0x4A423EFFu
#define BANNER 0xD83A34FFu

#define SOUTH_LIGHT (-0.05)
#define EAST_LIGHT (-0.33)
#define EAVES 0.035

/* A footprint in cells, and heights in scene pixels. */
typedef struct {
  double x, y, width, depth;
  double height, base;
} Box;

typedef struct {
  Box box;
  double roof_height;
  CstColour wall, roof;
} House;

static CstColour
under_snow (const CstPen *pen, CstColour colour)
{
  CstColour snow = pen->palette->snow_on_roofs;

  return cst_colour_mix (colour, snow, (snow & 0xFF) / 255.0);
}

static void
draw_yard (CstPen *pen, CstColour colour, double radius)
{
  double middle = cst_glyph_get_side (pen->glyph) / 2.0;
  cairo_t *cr = pen->cr;

  cairo_save (cr);
  cst_pen_lay_flat (pen);
  cairo_rectangle (cr, middle - radius / 2, middle - radius / 2, radius, radius);
  cst_stroke_in (cr, cst_colour_light (colour, -0.16), radius);
  cairo_rectangle (cr, middle - radius / 2, middle - radius / 2, radius, radius);
  cst_set_colour (cr, colour);
  cairo_fill_preserve (cr);
  cst_stroke_in (cr, colour, radius - 0.07);
  cairo_restore (cr);
}

static void
draw_walls (CstPen *pen, Box box, CstColour colour)
{
  double east = box.x + box.width, south = box.y + box.depth, top = box.base + box.height;

  if (box.base == 0) {
    double cast = MIN (box.height * 0.022, 0.2);

    CST_FACE (pen, CST_SHADOW_COLOUR, { east, box.y }, { east + cast, box.y },
              { east + cast, south }, { east, south + 0.03 }, { box.x, south + 0.03 });
  }
  CST_FACE (pen, cst_colour_light (colour, EAST_LIGHT), { box.x, south, box.base },
            { east, south, box.base }, { east, box.y, box.base }, { east, box.y, top },
            { box.x, south, top });
  CST_FACE (pen, cst_colour_light (colour, SOUTH_LIGHT), { box.x, south, box.base },
            { east, south, box.base }, { east, south, top }, { box.x, south, top });
}

static void
draw_box (CstPen *pen, Box box, CstColour colour)
{
  double east = box.x + box.width, south = box.y + box.depth, top = box.base + box.height;

  draw_walls (pen, box, colour);
  CST_FACE (pen, under_snow (pen, cst_colour_light (colour, 0.3)), { box.x, box.y, top },
            { east, box.y, top }, { east, south, top }, { box.x, south, top });
}

/* A door or window in the south wall, @along its width. */
static void
draw_opening (CstPen *pen, Box box, double along, double half_width, double low, double high)
{
  double x = box.x + box.width * along, south = box.y + box.depth;

  CST_FACE (pen, OPENING, { x - half_width, south, low }, { x + half_width, south, low },
            { x + half_width, south, high }, { x - half_width, south, high });
}

/* The ridge runs the longer way. */
static void
draw_house (CstPen *pen, const House *house)
{
  Box box = house->box;
  double x0 = box.x - EAVES, x1 = box.x + box.width + EAVES, xm = (x0 + x1) / 2;
  double y0 = box.y - EAVES, y1 = box.y + box.depth + EAVES, ym = (y0 + y1) / 2;
  double low = box.height, high = low + house->roof_height;
  CstColour roof = under_snow (pen, house->roof);

  draw_walls (pen, box, house->wall);
  draw_opening (pen, box, 0.32, 0.035, 0, 0.62 * low);
  draw_opening (pen, box, 0.72, 0.028, 0.36 * low, 0.66 * low);
  if (box.width >= box.depth) {
    CST_FACE (pen, cst_colour_light (roof, -0.25), { x0, y0, low }, { x1, y0, low },
              { x1, ym, high }, { x0, ym, high });
    CST_FACE (pen, cst_colour_light (house->wall, EAST_LIGHT), { x1 - EAVES, box.y, low - 0.5 },
              { x1 - EAVES, ym, high }, { x1 - EAVES, y1 - EAVES, low - 0.5 });
    CST_FACE (pen, cst_colour_light (roof, 0.06), { x0, y1, low }, { x1, y1, low },
              { x1, ym, high }, { x0, ym, high });
  } else {
    CST_FACE (pen, cst_colour_light (roof, 0.2), { x0, y0, low }, { x0, y1, low }, { xm, y1, high },
              { xm, y0, high });
    CST_FACE (pen, cst_colour_light (house->wall, SOUTH_LIGHT), { box.x, y1 - EAVES, low - 0.5 },
              { xm, y1 - EAVES, high }, { x1 - EAVES, y1 - EAVES, low - 0.5 });
    CST_FACE (pen, cst_colour_light (roof, -0.2), { x1, y0, low }, { x1, y1, low },
              { xm, y1, high }, { xm, y0, high });
  }
}

static void
draw_spire (CstPen *pen, const House *tower)
{
  Box box = tower->box;
  double x0 = box.x - EAVES, x1 = box.x + box.width + EAVES;
  double y0 = box.y - EAVES, y1 = box.y + box.depth + EAVES, low = box.height;
  CstVertex tip = { (x0 + x1) / 2, (y0 + y1) / 2, low + tower->roof_height };
  CstColour roof = under_snow (pen, tower->roof);

  draw_walls (pen, box, tower->wall);
  draw_opening (pen, box, 0.5, 0.035, 0.62 * low, 0.84 * low);
  CST_FACE (pen, cst_colour_light (roof, -0.3), { x0, y0, low }, { x0, y1, low }, { x1, y1, low },
            { x1, y0, low }, tip);
  CST_FACE (pen, cst_colour_light (roof, 0.12), { x0, y1, low }, { x1, y1, low }, tip);
}

/* A building with a roof taller than a house's has a spire. They come from back to front. */
static void
draw_houses (CstPen *pen, const House *houses, gsize n_houses)
{
  for (gsize i = 0; i < n_houses; i++)
    (houses[i].roof_height > 10 ? draw_spire : draw_house) (pen, &houses[i]);
}

void
cst_draw_town (CstPen *pen)
{
  static const House houses[] = {
    { { 0.2, 0.2, 0.3, 0.42, 8 }, 6, PLASTER, TILES },
    { { 0.66, 0.24, 0.28, 0.28, 24 }, 17, STONE, SLATE },
    { { 0.94, 0.23, 0.52, 0.3, 11 }, 7, STONE, SLATE },
    { { 1.56, 0.36, 0.26, 0.38, 7 }, 6, PLASTER, THATCH },
    { { 0.16, 0.82, 0.42, 0.28, 9 }, 6, PLASTER, TILES },
    { { 0.84, 0.82, 0.32, 0.42, 10 }, 7, PLASTER, TILES },
    { { 1.4, 0.96, 0.42, 0.27, 7 }, 6, PLASTER, TILES },
    { { 0.22, 1.34, 0.27, 0.4, 7 }, 6, PLASTER, THATCH },
    { { 0.68, 1.54, 0.42, 0.27, 7 }, 6, PLASTER, TILES },
    { { 1.38, 1.46, 0.28, 0.32, 7 }, 5, PLASTER, TILES },
  };

  draw_yard (pen, pen->palette->road, 0.98);
  draw_houses (pen, houses, G_N_ELEMENTS (houses));
}

static void
draw_turret (CstPen *pen, Box box, CstColour colour)
{
  double merlon = box.width * 0.3, top = box.base + box.height;

  draw_box (pen, box, colour);
  for (int i = 0; i < 4; i++)
    draw_box (pen,
              (Box){ box.x + (i & 1) * (box.width - merlon),
                     box.y + (i >> 1) * (box.depth - merlon), merlon, merlon, 2.2, top },
              colour);
}

/* An empty plot shows the footings of the castle that may be built there. */
void
cst_draw_castle (CstPen *pen)
{
  static const struct {
    CstColour colour;
    double wall, corner, keep;
  } levels[] = {
    { STONE, 2.2, 6, 0 }, { TIMBER, 6, 9, 0 },  { TIMBER, 6, 9, 18 },
    { STONE, 6, 9, 24 },  { STONE, 9, 15, 22 }, { STONE, 11, 20, 31 },
  };
  const double near = 0.3, far = 1.56, thick = 0.14, tower = 0.34, out = (tower - thick) / 2;
  const double length = far - near - tower + thick, start = near - out + tower;
  guint level = MIN (pen->glyph.shape, G_N_ELEMENTS (levels) - 1);
  CstColour colour = levels[level].colour;
  double wall = levels[level].wall, corner = levels[level].corner, keep = levels[level].keep;
  Box front = { start, far, length - thick, thick, wall };

  draw_yard (pen, cst_colour_mix (pen->palette->road, pen->palette->grass, 0.45), 0.95);
  draw_turret (pen, (Box){ near - out, near - out, tower, tower, corner }, colour);
  draw_box (pen, (Box){ start, near, length - thick, thick, wall }, colour);
  draw_box (pen, (Box){ near, start, thick, length - thick, wall }, colour);
  draw_turret (pen, (Box){ far - out, near - out, tower, tower, corner }, colour);
  if (keep > 0)
    draw_turret (pen, (Box){ 0.72, 0.72, 0.56, 0.56, keep }, colour);
  cst_pen_pennant (pen, cst_pen_locate (pen, 1, 1, keep), keep > 0 ? 15 : 24, BANNER);
  draw_turret (pen, (Box){ near - out, far - out, tower, tower, corner }, colour);
  draw_box (pen, (Box){ far, start, thick, length - thick, wall }, colour);
  draw_box (pen, front, colour);
  if (level > 0)
    draw_opening (pen, front, 0.5, 0.12, 0, 0.75 * wall);
  draw_turret (pen, (Box){ far - out, far - out, tower, tower, corner }, colour);
}

/* The game shows an empty plot as grass, so over its art one is only pegged out. */
void
cst_draw_plot (CstPen *pen)
{
  const double inset = 0.14, dashes[] = { 3, 3.5 };
  int side = cst_glyph_get_side (pen->glyph);
  cairo_t *cr = pen->cr;

  cairo_save (cr);
  cst_pen_lay_flat (pen);
  cairo_rectangle (cr, inset, inset, side - 2 * inset, side - 2 * inset);
  cairo_restore (cr);
  cst_set_colour (cr, CST_SHADOW_COLOUR);
  cairo_fill_preserve (cr);
  cairo_set_dash (cr, dashes, G_N_ELEMENTS (dashes), 0);
  cst_stroke_in (cr, PLASTER, 1.4);
  cairo_set_dash (cr, NULL, 0, 0);
  if (side > 1)
    cst_pen_pennant (pen, cst_pen_locate (pen, 1, 1, 0), 24, BANNER);
}

void
cst_draw_village (CstPen *pen)
{
  static const House houses[] = {
    { { 0.56, 0.12, 0.26, 0.36, 5.5 }, 5.5, PLASTER, THATCH },
    { { 0.12, 0.58, 0.38, 0.26, 5.5 }, 5.5, PLASTER, THATCH },
  };

  draw_yard (pen, cst_colour_mix (pen->palette->road, pen->palette->grass, 0.45), 0.44);
  draw_houses (pen, houses, G_N_ELEMENTS (houses));
}

void
cst_draw_ruin (CstPen *pen)
{
  draw_yard (pen, cst_colour_mix (pen->palette->soil, CHARRED, 0.4), 0.44);
  draw_box (pen, (Box){ 0.2, 0.2, 0.45, 0.08, 6 }, CHARRED);
  draw_box (pen, (Box){ 0.2, 0.28, 0.08, 0.36, 4 }, CHARRED);
  draw_box (pen, (Box){ 0.6, 0.58, 0.18, 0.1, 3 }, CHARRED);
}

void
cst_draw_quarry (CstPen *pen)
{
  static const Box blocks[] = {
    { 0.1, 0.1, 0.7, 0.2, 12 },   { 0.1, 0.3, 0.22, 0.46, 9 },    { 0.32, 0.3, 0.36, 0.16, 6 },
    { 0.72, 0.5, 0.16, 0.14, 4 }, { 0.46, 0.68, 0.2, 0.14, 3.5 },
  };

  draw_yard (pen, cst_colour_light (STONE, -0.22), 0.48);
  for (guint i = 0; i < G_N_ELEMENTS (blocks); i++)
    draw_box (pen, blocks[i], STONE);
}

void
cst_draw_lumber_mill (CstPen *pen)
{
  static const CstVertex logs[] = {
    { 0.4, 0.86, 2 }, { 0.54, 0.86, 2 }, { 0.68, 0.86, 2 }, { 0.47, 0.86, 5.4 }, { 0.61, 0.86, 5.4 }
  };

  draw_yard (pen, pen->palette->road, 0.48);
  draw_house (pen, &(House){ { 0.12, 0.1, 0.56, 0.28, 7 }, 6, TIMBER, 0x7A5638FF });
  for (guint i = 0; i < G_N_ELEMENTS (logs); i++) {
    CstSpot end = cst_pen_locate (pen, logs[i].x, logs[i].y, logs[i].z);
    CstSpot back = cst_pen_locate (pen, logs[i].x, logs[i].y - 0.32, logs[i].z);

    cst_trace_line (pen->cr, back.x, back.y, end.x, end.y);
    cst_stroke_in (pen->cr, cst_colour_light (TIMBER, i % 2 ? -0.42 : -0.28), 4.4);
    cst_trace_oval (pen->cr, end.x, end.y, 1.7, 1.7);
    cst_fill_in (pen->cr, cst_colour_light (TIMBER, 0.6));
  }
}

void
cst_draw_iron_mine (CstPen *pen)
{
  const CstColour ore = 0x8E6E62FF;
  const Box portal = { 0.3, 0.5, 0.34, 0.16, 9 };

  draw_yard (pen, cst_colour_light (ore, 0.25), 0.48);
  CST_FACE (pen, cst_colour_light (ore, -0.36), { 0.06, 0.62 }, { 0.9, 0.64 }, { 0.9, 0.1 },
            { 0.66, 0.22, 12 }, { 0.42, 0.3, 18 });
  CST_FACE (pen, under_snow (pen, ore), { 0.06, 0.62 }, { 0.78, 0.64 }, { 0.6, 0.44, 11 },
            { 0.42, 0.3, 18 }, { 0.2, 0.42, 11 });
  draw_box (pen, portal, TIMBER);
  draw_opening (pen, portal, 0.5, 0.11, 0, 7);
  draw_box (pen, (Box){ 0.68, 0.74, 0.18, 0.13, 3.5 }, SLATE);
}

void
cst_draw_smithy (CstPen *pen)
{
  draw_yard (pen, pen->palette->road, 0.46);
  draw_house (pen, &(House){ { 0.16, 0.24, 0.46, 0.34, 7 }, 6, STONE, SLATE });
  draw_box (pen, (Box){ 0.62, 0.34, 0.13, 0.15, 18 }, TILES);
  draw_box (pen, (Box){ 0.5, 0.72, 0.16, 0.08, 3 }, CHARRED);
}
