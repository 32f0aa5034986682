#include <math.h>

#include "render/motifs/fabric.h"
#include "render/pin.h"
#include "render/playtest/tableau-private.h"

#define HALO 0x14181CA0u
#define EARTH 0x8A6A42FFu

CstColour
cst_trace_get_colour (CstTrace trace)
{
  static const CstColour colours[CST_N_TRACES] = { 0xFFF3B0FF, 0x7A0C1EFF, 0xC23BE0FF };

  return colours[trace];
}

/* On whole pixels, so that neighbours neither overlap nor part. */
static void
fill_cell (const CstStaging *staging, CstPoint at, CstColour colour)
{
  CstSpot from = cst_staging_locate (staging, (CstSpot){ at.x, at.y });
  CstSpot to = cst_staging_locate (staging, (CstSpot){ at.x + 1, at.y + 1 });

  cst_fill_rect (staging->cr, colour, round (from.x), round (from.y), round (to.x) - round (from.x),
                 round (to.y) - round (from.y));
}

static void
draw_trace (const CstStaging *staging, CstTrace trace)
{
  const guint16 *counts = staging->tableau->traces->counts[trace];
  CstColour colour = cst_trace_get_colour (trace);
  int most = 1;

  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++)
    most = MAX (most, counts[cell]);

  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++) {
    double share = sqrt ((double) counts[cell] / most);
    CstPoint at = cst_castle_point (cell);

    if (counts[cell] > 0 && trace == CST_TRACE_DIED) {
      CstSpot middle = cst_staging_locate (staging, cst_middle_of (at));
      double radius = staging->cell * (0.14 + 0.4 * share);

      cst_trace_oval (staging->cr, middle.x, middle.y, radius, radius);
      cst_fill_in (staging->cr, cst_colour_with_alpha (colour, 0xD8));
    } else if (counts[cell] > 0) {
      fill_cell (staging, at, cst_colour_with_alpha (colour, (guint8) (0x28 + 0xB8 * share)));
    }
  }
}

void
cst_staging_draw_traces (const CstStaging *staging)
{
  static const CstTrace order[] = { CST_TRACE_WALKED, CST_TRACE_STUCK, CST_TRACE_DIED };

  for (guint i = 0; i < G_N_ELEMENTS (order) && staging->tableau->traces; i++)
    if (staging->tableau->shown_traces >> order[i] & 1)
      draw_trace (staging, order[i]);
}

static void
draw_cracks (const CstStaging *staging, CstPoint at, int stones)
{
  CstSpot corner = cst_staging_locate (staging, (CstSpot){ at.x, at.y });
  CstStyle style = { .projection = { .xx = staging->cell, .yy = staging->cell } };

  cairo_save (staging->cr);
  cairo_translate (staging->cr, corner.x, corner.y);
  cst_glyph_draw ((CstGlyph){ CST_MOTIF_CRACKS, at.x + at.y, stones }, &style, staging->cr);
  cairo_restore (staging->cr);
}

static void
draw_drawbridge (const CstStaging *staging, CstRect bridge)
{
  CstSpot corner = cst_staging_locate (staging, (CstSpot){ bridge.x, bridge.y });
  double cell = staging->cell, width = bridge.width * cell, length = bridge.height * cell;

  if (bridge.width == 0)
    return;

  cst_fill_rect (staging->cr, CST_SHADOW_COLOUR, corner.x + 0.2 * cell, corner.y + 0.2 * cell,
                 width, length);
  cst_fill_rect (staging->cr, cst_colour_light (CST_TIMBER_COLOUR, -0.55), corner.x, corner.y,
                 width, length);
  for (int i = 0; i < 2 * bridge.height; i++)
    cst_fill_rect (staging->cr, cst_colour_light (CST_TIMBER_COLOUR, -0.05 * (i % 3)),
                   corner.x + 0.15 * cell, corner.y + i * cell / 2, width - 0.3 * cell,
                   0.44 * cell);
}

/* What is under way, and so not yet in the scene. */
void
cst_staging_draw_works (const CstStaging *staging)
{
  for (int i = 0; i < CST_CASTLE_CELLS; i++) {
    const CstBattleCell *cell = &staging->assault->field.cells[i];

    if (cell->damage > 0 && cell->surface == CST_SURFACE_MOAT) {
      CstSpot middle = cst_staging_locate (staging, cst_middle_of (cst_castle_point (i)));
      double radius = staging->cell * (0.12 + 0.42 * cell->damage / CST_MOAT_LOADS);

      cst_trace_oval (staging->cr, middle.x, middle.y, radius, radius * 0.85);
      cst_fill_in (staging->cr, EARTH);
    } else if (cell->damage > 0 && cell->surface == CST_SURFACE_RAMPART) {
      draw_cracks (staging, cst_castle_point (i), cell->damage);
    }
  }
  draw_drawbridge (staging, staging->assault->drawbridge);
}

static void
stroke_haloed (const CstStaging *staging, CstColour colour)
{
  cairo_set_line_cap (staging->cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (staging->cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width (staging->cr, 3.2 * staging->line);
  cst_set_colour (staging->cr, HALO);
  cairo_stroke_preserve (staging->cr);
  cst_stroke_in (staging->cr, colour, 1.6 * staging->line);
}

static void
add_spot (const CstStaging *staging, CstSpot at)
{
  at = cst_staging_locate (staging, at);
  cairo_line_to (staging->cr, at.x, at.y);
}

/* The route that it has found is solid, and where it merely heads straight is dashed. */
static void
draw_route (const CstStaging *staging, const CstFighter *fighter)
{
  CstPoint at = fighter->at;
  const double dashes[] = { 2 * staging->line, 5 * staging->line };

  add_spot (staging, cst_tableau_place_fighter (staging->tableau, fighter));
  for (int i = fighter->route_left; i >= 0; i--) {
    add_spot (staging, cst_middle_of (at));
    if (i > 0)
      at = cst_point_add (at, cst_around[fighter->route[i - 1]]);
  }
  stroke_haloed (staging, CST_CHOSEN_COLOUR);

  add_spot (staging, cst_middle_of (at));
  if (fighter->intent != CST_INTENT_BOMBARD) {
    CstPoint way = cst_point_subtract (fighter->place, at);
    int diagonal = MIN (ABS (way.x), ABS (way.y));

    add_spot (staging, cst_middle_of (cst_point_step (
                         at, (CstPoint){ CLAMP (way.x, -1, 1), CLAMP (way.y, -1, 1) }, diagonal)));
  }
  add_spot (staging, cst_middle_of (fighter->place));
  cairo_set_dash (staging->cr, dashes, G_N_ELEMENTS (dashes), 0);
  stroke_haloed (staging, CST_CHOSEN_COLOUR);
  cairo_set_dash (staging->cr, NULL, 0, 0);
}

static void
draw_pin (const CstStaging *staging, CstPoint at, const CstPin *pin)
{
  CstSpot spot = cst_staging_locate (staging, cst_middle_of (at));

  cairo_save (staging->cr);
  cairo_translate (staging->cr, round (spot.x), round (spot.y));
  cst_pin_draw (pin, 10 * MAX (staging->viewport->scale_factor, 1), staging->cr);
  cairo_restore (staging->cr);
}

void
cst_staging_draw_orders (const CstStaging *staging)
{
  const CstAssault *assault = staging->assault;
  const CstGroup *group;

  if (staging->tableau->group == CST_NO_INDEX)
    return;

  group = &assault->groups[staging->tableau->group];
  for (const CstFighter *fighter = assault->fighters + group->first;
       fighter < assault->fighters + group->first + group->size; fighter++) {
    CstSpot at =
      cst_staging_locate (staging, cst_tableau_place_fighter (staging->tableau, fighter));
    double radius = cst_troop_is_engine (fighter->troop)
                      ? 1.7 * staging->cell
                      : 17 * cst_cast_get_soldier_scale (staging->cast);

    if (!cst_fighter_is_alive (fighter))
      continue;
    draw_route (staging, fighter);
    cst_trace_oval (staging->cr, at.x, at.y + 0.25 * staging->cell, radius,
                    radius * (cst_troop_is_engine (fighter->troop) ? 0.9 : 0.55));
    stroke_haloed (staging, CST_CHOSEN_COLOUR);
  }
  if (group->alive > 0 && group->order != CST_ORDER_NONE && group->order != CST_ORDER_CHARGE)
    draw_pin (staging, group->target,
              &(CstPin){ .icon = CST_PIN_BANNER, .colour = cst_party_get_colour (group->party) });
}

void
cst_staging_draw_stall (const CstStaging *staging)
{
  CstStall stall = staging->assault->run.stall;
  CstColour colour = cst_trace_get_colour (CST_TRACE_STUCK);
  CstSpot at = cst_staging_locate (staging, cst_middle_of (stall.at));

  if (stall.cause == CST_STALL_NONE)
    return;

  cst_trace_oval (staging->cr, at.x, at.y, 3 * staging->cell, 3 * staging->cell);
  stroke_haloed (staging, cst_colour_light (colour, 0.4));
  draw_pin (staging, (CstPoint){ stall.at.x, stall.at.y + (stall.at.y > 3 ? -3 : 3) },
            &(CstPin){ .icon = CST_PIN_BADGE, .colour = colour, .text = (char *) "!" });
}
