/* Rules on how armies and merchants get about. */
#include <glib/gi18n-lib.h>

#include "campaign/model/tracts.h"
#include "campaign/populate/roads.h"
#include "campaign/populate/routes.h"
#include "campaign/rules/checks.h"

#define RIM_LENGTH (4 * (CST_MAP_SIDE - 1))
#define MERCHANT_REACH 3 /* how far from a town's centre a merchant looks for a road */
#define LONGEST_PATH 150 /* the steps that fit the game's path buffer */

static int
town_cell (const CstMapSurvey *survey, guint8 id)
{
  return cst_map_index (survey->tables.counties[id].town.first);
}

/* The towns that share a tract with that of county @id. */
static CstCountySet
towns_with (const CstMapSurvey *survey, const CstTracts *tracts, guint8 id)
{
  CstCountySet fellows = 0;

  for (guint8 other = 0; cst_map_survey_next (survey, survey->towns, &other);)
    if (tracts->of[town_cell (survey, other)] == tracts->of[town_cell (survey, id)])
      fellows |= 1u << other;
  return fellows;
}

/* The towns that a road could join to that of county @id. */
static CstCountySet
towns_overland (const CstMapSurvey *survey, guint8 id)
{
  guint8 land[CST_MAP_CELLS];
  CstTracts tracts;

  for (int cell = 0; cell < CST_MAP_CELLS; cell++)
    land[cell] = cst_is_county (survey->map->county[cell]);
  cst_tracts_find (&tracts, land);
  return towns_with (survey, &tracts, id);
}

void
cst_check_unreachable (gconstpointer data, CstReport *report)
{
  const CstMapSurvey *survey = data;
  CstCountySet lost = survey->towns & ~survey->reachable;
  CstCountySet overland = lost ? towns_overland (survey, survey->capital) : 0;
  const CstCountyTable *county;

  for (guint8 id = 0; (county = cst_map_survey_next (survey, lost, &id));) {
    if (cst_county_set_has (overland, id))
      cst_map_survey_report (
        survey, report, id, county->town.first,
        _ ("Forest or mountains shut this town in. No army could march between it "
           "and the others."));
    else
      cst_map_survey_report (
        survey, report, id, county->town.first,
        _ ("This town is cut off, and the game has no ships. Paint county land to "
           "join it to the others."))
        ->fixable = FALSE;
  }
}

void
cst_fix_unreachable (CstRecord *record, const CstProblem *problem)
{
  g_autofree CstMapSurvey *survey = cst_map_survey_new (record);
  CstPoint town = survey->tables.counties[problem->subject].centre;
  const CstCountyTable *county;
  guint8 nearest = survey->capital;
  CstBuilder builder;

  if (cst_county_set_has (survey->reachable, problem->subject))
    return;

  for (guint8 id = 0; (county = cst_map_survey_next (survey, survey->reachable, &id));)
    if (cst_point_distance (town, county->centre) <
        cst_point_distance (town, survey->tables.counties[nearest].centre))
      nearest = id;

  cst_builder_init_for_fix (&builder, record);
  cst_roads_link (&builder, problem->subject, nearest);
}

void
cst_check_roads (gconstpointer data, CstReport *report)
{
  const CstMapSurvey *survey = data;
  const CstCountyTable *county;
  guint8 paved[CST_MAP_CELLS];
  CstCountySet network = 0;
  CstTracts tracts;

  for (int cell = 0; cell < CST_MAP_CELLS; cell++)
    paved[cell] = (survey->map->flags[cell] & (CST_MAP_ROAD | CST_MAP_TOWN)) != 0;
  cst_tracts_find (&tracts, paved);

  for (guint8 id = 0; cst_map_survey_next (survey, survey->towns, &id);) {
    CstCountySet fellows = towns_with (survey, &tracts, id);

    if (cst_county_set_count (fellows) > cst_county_set_count (network))
      network = fellows;
  }
  if (network == survey->towns)
    return;

  /* A town that no road can reach has a graver problem, which says so. */
  network = towns_overland (survey, g_bit_nth_lsf (network, -1)) & ~network;
  for (guint8 id = 0; (county = cst_map_survey_next (survey, network, &id));)
    cst_map_survey_report (
      survey, report, id, county->town.first,
      _ ("No road joins this town to the rest. Marching there would be slow."));
}

void
cst_fix_roads (CstRecord *record, const CstProblem *problem)
{
  CstBuilder builder;

  cst_builder_init_for_fix (&builder, record);
  cst_roads_join_all (&builder);
}

static gboolean
has_road_near (const CstMap *map, CstPoint centre)
{
  for (int dy = -MERCHANT_REACH; dy <= MERCHANT_REACH; dy++) {
    for (int dx = -MERCHANT_REACH; dx <= MERCHANT_REACH; dx++) {
      CstPoint at = { centre.x + dx, centre.y + dy };

      if (cst_map_contains (at) && map->flags[cst_map_index (at)] & CST_MAP_ROAD)
        return TRUE;
    }
  }
  return FALSE;
}

void
cst_check_town_road (gconstpointer data, CstReport *report)
{
  const CstMapSurvey *survey = data;
  const CstCountyTable *county;

  for (guint8 id = 0; (county = cst_map_survey_next (survey, survey->towns, &id));)
    if (!has_road_near (survey->map, county->centre))
      cst_map_survey_report (survey, report, id, county->town.first,
                             _ ("No road comes within three cells of the town. Merchants could not "
                                "visit it."));
}

void
cst_fix_town_road (CstRecord *record, const CstProblem *problem)
{
  CstBuilder builder;

  cst_builder_init_for_fix (&builder, record);
  cst_roads_serve (&builder, problem->subject, CST_THING_TOWN);
}

void
cst_check_no_route (gconstpointer data, CstReport *report)
{
  const CstMapSurvey *survey = data;
  const CstCountyTable *county;

  for (guint8 id = 0; (county = cst_map_survey_next (survey, survey->towns, &id));)
    if (!county->routes)
      cst_map_survey_report (
        survey, report, id, county->town.first,
        _ ("The town is on no merchant route, so the county could not trade."));
}

void
cst_check_idle_route (gconstpointer data, CstReport *report)
{
  const CstMapSurvey *survey = data;

  for (guint number = 1; number <= CST_MAX_ROUTES; number++) {
    const CstRoute *route = &survey->tables.routes[number];
    CstPoint at = survey->tables.counties[route->stops[0]].town.first;

    if (route->n_stops == 0 || route->home)
      continue;
    if (number > 1 && !route[-1].home)
      cst_report_add (report, at, number,
                      _ ("Route %u would get no merchant, because the route before it gets none."),
                      number);
    else
      cst_report_add (report, at, number,
                      _ ("Route %u would get no merchant, because others start in the towns that "
                         "the game tries for it."),
                      number);
  }
}

void
cst_fix_routes (CstRecord *record, const CstProblem *problem)
{
  cst_routes_mend (&record->map);
}

static CstPoint
rim_cell (int step)
{
  return cst_ring_cell ((CstPoint){ 1, 1 }, CST_MAP_SIDE - 2, step);
}

void
cst_check_map_edge (gconstpointer data, CstReport *report)
{
  const CstMapSurvey *survey = data;
  CstCountySet reported = 0;

  for (int step = 0; step < RIM_LENGTH; step++) {
    int cell = cst_map_index (rim_cell (step));
    guint8 id = survey->map->county[cell];

    if (survey->costs[cell] == CST_COST_BLOCKED || !cst_is_county (id) ||
        cst_county_set_has (reported, id))
      continue;
    reported |= 1u << id;
    cst_map_survey_report (
      survey, report, id, rim_cell (step),
      _ ("Armies can walk on the map’s edge here. The game’s path search could "
         "lead them off it or round to the far side."));
  }
}

/* A tree goes only where it bars no way, and planting one can make that true of the one before. */
void
cst_fix_map_edge (CstRecord *record, const CstProblem *problem)
{
  gboolean planted = TRUE;
  CstBuilder builder;

  cst_builder_init_for_fix (&builder, record);
  while (planted) {
    planted = FALSE;
    for (int step = 0; step < RIM_LENGTH; step++) {
      CstPoint at = rim_cell (step);

      if (cst_map_county (&record->map, at) == problem->subject &&
          cst_map_thing (&record->map, at) == CST_THING_GRASS &&
          !cst_builder_would_block (&builder, CST_THING_FOREST, at)) {
        cst_builder_put (&builder, CST_THING_FOREST, at);
        planted = TRUE;
      }
    }
  }
}

/* The distance to the farthest of the reachable towns. */
static int
find_farthest (const CstMapSurvey *survey, const CstWalk *walk)
{
  const CstCountyTable *county;
  int farthest = 0;

  for (guint8 id = 0; (county = cst_map_survey_next (survey, survey->reachable, &id));)
    if (cst_walk_to_town (walk, county->town.first) != CST_UNREACHED)
      farthest = MAX (farthest, cst_walk_to_town (walk, county->town.first));
  return farthest;
}

/* No march is longer than the one by way of the capital, which spares most maps any more walks. */
void
cst_check_long_march (gconstpointer data, CstReport *report)
{
  const CstMapSurvey *survey = data;
  int onward = find_farthest (survey, &survey->outward);
  const CstCountyTable *county;
  CstWalk walk;

  for (guint8 id = 0; (county = cst_map_survey_next (survey, survey->reachable, &id));) {
    if (cst_walk_to_town (&survey->homeward, county->town.first) + CST_BLOCK_CELLS + onward <
        LONGEST_PATH)
      continue;

    cst_walk_from_town (&walk, survey->costs, county->town.first, CST_GAIT_STEPS);
    if (find_farthest (survey, &walk) >= LONGEST_PATH) {
      cst_map_survey_report (
        survey, report, id, county->town.first,
        _ ("The farthest town is over 150 steps from here. Ordering that march "
           "in one go could crash the game."));
      return;
    }
  }
}
