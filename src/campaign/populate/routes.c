/* A map only says which towns are on a route. Their order is the scan's, and whether a merchant
 * appears depends on the routes before it, so each plan is tried on the map itself. */
#include "campaign/populate/routes.h"

#include "campaign/model/tables.h"
#include "campaign/paint/counties.h"

#define LEAST_STOPS 3

typedef struct {
  CstTables tables;
  guint8 towns[CST_MAX_COUNTIES]; /* counties, in the scan order of their towns */
  guint n_towns;
  CstCountySet routes[CST_MAX_ROUTES];
  guint n_routes;
} Plan;

static void
read_plan (Plan *plan, const CstMap *map)
{
  *plan = (Plan){ 0 };
  cst_tables_load (&plan->tables, map);

  for (int cell = 0; cell < CST_MAP_CELLS; cell++) {
    guint8 id = map->county[cell];

    if (cst_is_county (id) && cst_map_index (plan->tables.counties[id].town.first) == cell)
      plan->towns[plan->n_towns++] = id;
  }

  for (guint number = 1; number <= CST_MAX_ROUTES; number++) {
    const CstRoute *route = &plan->tables.routes[number];

    for (guint stop = 0; stop < route->n_stops; stop++)
      plan->routes[plan->n_routes] |= 1u << route->stops[stop];
    plan->n_routes += route->n_stops > 0;
  }
}

static CstRoutes
routes_of (const Plan *plan, guint8 id)
{
  CstRoutes routes = 0;

  for (guint i = 0; i < plan->n_routes; i++)
    routes |= cst_county_set_has (plan->routes[i], id) << (i + 1);
  return routes;
}

/* From a town to the nearest of some others. */
static int
distance_to (const Plan *plan, guint8 id, CstCountySet others)
{
  const CstCountyTable *counties = plan->tables.counties;
  int nearest = G_MAXINT;

  for (guint i = 0; i < plan->n_towns; i++)
    if (cst_county_set_has (others, plan->towns[i]))
      nearest = MIN (nearest, cst_point_distance_by_edges (counties[id].centre,
                                                           counties[plan->towns[i]].centre));
  return nearest;
}

/* The next town for @route: a near one, and one that few merchants visit. 0 when all are full. */
static guint8
choose_stop (const Plan *plan, CstCountySet route)
{
  int lowest = G_MAXINT;
  guint8 best = 0;

  for (guint i = 0; i < plan->n_towns; i++) {
    guint8 id = plan->towns[i];
    int visits = cst_county_set_count (routes_of (plan, id));
    int score = (route ? distance_to (plan, id, route) : 1) * (2 + visits);

    if (!cst_county_set_has (route, id) && visits < CST_ROUTES_PER_TOWN && score < lowest) {
      lowest = score;
      best = id;
    }
  }
  return best;
}

/* As in the retail maps, a town is on two routes on average. */
static void
draft_routes (Plan *plan)
{
  guint wanted = MIN (plan->n_towns / 2 + 1, CST_MAX_ROUTES);
  guint length = MAX (2 * plan->n_towns / wanted, LEAST_STOPS);

  while (plan->n_routes < wanted) {
    CstCountySet *route = &plan->routes[plan->n_routes++];

    for (guint stop = 0; stop < length; stop++)
      *route |= 1u << choose_stop (plan, *route) & ~1u;
  }
}

static void
adopt_orphans (Plan *plan)
{
  for (guint i = 0; i < plan->n_towns; i++) {
    guint8 id = plan->towns[i];
    CstCountySet *nearest = plan->routes;

    if (routes_of (plan, id))
      continue;
    for (CstCountySet *route = plan->routes; route < plan->routes + plan->n_routes; route++)
      if (distance_to (plan, id, *route) < distance_to (plan, id, *nearest))
        nearest = route;
    *nearest |= 1u << id;
  }
}

/* Writes the plan, and returns the index of its first route that gets no merchant, or −1. */
static int
try_plan (const Plan *plan, CstMap *map)
{
  CstTables tables;

  for (guint i = 0; i < plan->n_towns; i++)
    cst_map_set_routes (map, plan->towns[i], routes_of (plan, plan->towns[i]), NULL);

  cst_tables_load (&tables, map);
  for (int i = 0; i < (int) plan->n_routes; i++)
    if (!tables.routes[i + 1].home)
      return i;

  return -1;
}

void
cst_routes_mend (CstMap *map)
{
  Plan plan;

  read_plan (&plan, map);
  if (plan.n_towns == 0)
    return;

  if (plan.n_routes == 0)
    draft_routes (&plan);
  while (plan.n_routes > 0) {
    int idle;

    adopt_orphans (&plan);
    idle = try_plan (&plan, map);
    if (idle < 0)
      return;

    plan.n_routes--;
    memmove (&plan.routes[idle], &plan.routes[idle + 1],
             (plan.n_routes - idle) * sizeof *plan.routes);
  }
}
