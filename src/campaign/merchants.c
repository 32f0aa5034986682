#include "campaign/merchants.h"

#include <glib/gi18n-lib.h>

#include "campaign/paint/counties.h"

/* How far apart routes between the same towns are drawn, in cells. */
#define ROUTE_SPACING 0.22

/* From Okabe and Ito's palette for colour-blind readers. */
static const CstColour route_colours[CST_MAX_ROUTES + 1] = {
  0, 0xD55E00FFu, 0x56B4E9FFu, 0xF0E442FFu, 0xCC79A7FFu, 0x0072B2FFu, 0xFFFFFFFFu,
};

CstColour
cst_route_colour (guint number)
{
  return route_colours[number];
}

char *
cst_route_describe (const CstRoute *route, const CstMap *map)
{
  g_autoptr (GString) stops = g_string_new (NULL);
  g_autofree char *home = cst_map_dup_county_name (map, route->home);

  for (guint stop = 0; stop < route->n_stops; stop++) {
    g_autofree char *name = cst_map_dup_county_name (map, route->stops[stop]);

    g_string_append_printf (stops, "%s%s", stop > 0 ? " → " : "", name);
  }

  if (!route->home)
    /* Translators: %s is a list of counties. */
    return g_strdup_printf (_ ("%s. The game gives this route no merchant."), stops->str);

  /* Translators: a list of counties, then one of them. */
  return g_strdup_printf (_ ("%s. The merchant begins in %s."), stops->str, home);
}

const char *
cst_routes_explain_order (void)
{
  return _ (
    "You choose a route’s towns, but the game fixes their order by where they lie: from the "
    "map’s upper right edge to its lower left, and then round again.");
}

static void
pin_stop (CstSketch *sketch, CstPoint town, CstPinIcon icon, CstColour colour, guint number)
{
  g_autofree char *text = g_strdup_printf ("%u", number);

  cst_sketch_add_pin (sketch, town.x, town.y, icon, colour, text);
}

static void
draw_legs (CstSketch *sketch, const CstTables *tables, guint number, double shift)
{
  const CstRoute *route = &tables->routes[number];
  CstColour colour = route_colours[number];
  g_autofree char *key = route->home ? g_strdup_printf (_ ("Route %u"), number)
                                     : g_strdup_printf (_ ("Route %u (no merchant)"), number);

  for (guint stop = 0; route->n_stops > 1 && stop < route->n_stops; stop++) {
    CstPoint from = tables->counties[route->stops[stop]].centre;
    CstPoint to = tables->counties[route->stops[(stop + 1) % route->n_stops]].centre;
    gboolean steep = ABS (to.y - from.y) > ABS (to.x - from.x);
    double dx = steep ? shift : 0, dy = steep ? 0 : shift;
    gboolean onward = route->home && stop + 1 < route->n_stops;
    CstLine line = {
      from.x + dx, from.y + dy, to.x + dx, to.y + dy, onward ? CST_LINE_ARROW : CST_LINE_DASHED,
      colour
    };

    g_array_append_val (sketch->lines, line);
  }
  if (route->n_stops > 0)
    cst_sketch_add_key (sketch, colour, key);
}

void
cst_sketch_routes (CstSketch *sketch, const CstMap *map)
{
  CstTables tables;

  cst_tables_load (&tables, map);
  for (guint number = 1; number <= CST_MAX_ROUTES; number++) {
    guint8 home = tables.routes[number].home;

    draw_legs (sketch, &tables, number, ROUTE_SPACING * (number - (CST_MAX_ROUTES + 1) / 2.0));
    if (home)
      pin_stop (sketch, tables.counties[home].centre, CST_PIN_MERCHANT, route_colours[number],
                number);
  }
}

void
cst_sketch_route (CstSketch *sketch, const CstMap *map, guint number)
{
  CstTables tables;
  const CstRoute *route = &tables.routes[number];

  cst_tables_load (&tables, map);
  draw_legs (sketch, &tables, number, 0);
  for (guint stop = 0; stop < route->n_stops; stop++)
    pin_stop (sketch, tables.counties[route->stops[stop]].centre,
              route->stops[stop] == route->home ? CST_PIN_MERCHANT : CST_PIN_BADGE,
              route_colours[number], stop + 1);
}
