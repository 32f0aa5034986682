/* The rule on counties that lie in several pieces. An island is taken to be meant. */
#include <glib/gi18n-lib.h>

#include "campaign/model/tracts.h"
#include "campaign/paint/pictures.h"
#include "campaign/rules/checks.h"

#define LARGEST_SPECK 2 /* cells */
#define OFFSHORE 4      /* how far out to sea a speck is still one of the coast's rocks */

/* The county's own piece is the one with its town, or else the largest. */
static int
find_home (const CstMap *map, const CstTracts *tracts, guint8 id)
{
  CstMapObject town;

  if (cst_map_find_object (map, id, CST_THING_TOWN, &town))
    return tracts->of[cst_map_index (cst_map_object_origin (&town))];

  return cst_tracts_find_largest (tracts, map->county, id);
}

static gboolean
is_far_out (const CstMap *map, const CstTracts *tracts, int tract)
{
  for (int cell = 0; cell < CST_MAP_CELLS; cell++)
    if (map->county[cell] != CST_COUNTY_SEA && tracts->of[cell] != tract &&
        cst_point_distance (cst_map_point (cell), cst_map_point (tract)) <= OFFSHORE)
      return FALSE;

  return TRUE;
}

/* What stands there would be one too many in the neighbour, and missed at home. */
static gboolean
has_building (const CstMap *map, const CstTracts *tracts, int tract)
{
  for (int cell = tract; cell < CST_MAP_CELLS; cell++)
    if (tracts->of[cell] == tract &&
        cst_thing_is_building (cst_map_thing (map, cst_map_point (cell))))
      return TRUE;

  return FALSE;
}

/* Armies march across corners, and the original maps have such land. */
static gboolean
touches_by_a_corner (const CstTracts *tracts, int tract, int home)
{
  for (int cell = tract; cell < CST_MAP_CELLS; cell++) {
    for (guint i = 0; tracts->of[cell] == tract && i < G_N_ELEMENTS (cst_around); i++) {
      CstPoint next = cst_point_add (cst_map_point (cell), cst_around[i]);

      if (cst_map_contains (next) && tracts->of[cst_map_index (next)] == home)
        return TRUE;
    }
  }
  return FALSE;
}

static void
check_piece (const CstMapSurvey *survey, CstReport *report, const CstTracts *tracts, int tract)
{
  const CstMap *map = survey->map;
  guint8 neighbour = cst_tracts_find_neighbour (tracts, map->county, tract);

  if (neighbour || (tracts->size[tract] <= LARGEST_SPECK && is_far_out (map, tracts, tract)))
    cst_map_survey_report (survey, report, map->county[tract], cst_map_point (tract),
                           _ ("This land is separate from the rest of its county. The game does "
                              "not mind, but it may be a mistake."))
      ->fixable = neighbour && !has_building (map, tracts, tract);
}

void
cst_check_county_pieces (gconstpointer data, CstReport *report)
{
  const CstMapSurvey *survey = data;
  CstTracts tracts;

  cst_tracts_find (&tracts, survey->map->county);
  for (guint8 id = 0; cst_map_survey_next (survey, survey->counties, &id);) {
    int home = -1, first = cst_map_next_of (survey->map, id, 0);

    if (tracts.size[first] < survey->tables.counties[id].land.count)
      home = find_home (survey->map, &tracts, id);
    for (int cell = first; home >= 0 && cell >= 0;
         cell = cst_map_next_of (survey->map, id, cell + 1))
      if (tracts.size[cell] > 0 && cell != home && !touches_by_a_corner (&tracts, cell, home))
        check_piece (survey, report, &tracts, cell);
  }
}

void
cst_fix_county_pieces (CstRecord *record, const CstProblem *problem)
{
  CstMap *map = &record->map;
  CstTracts tracts;
  guint8 neighbour;
  int tract;

  cst_tracts_find (&tracts, map->county);
  tract = tracts.of[cst_map_index (problem->at)];
  neighbour = cst_tracts_find_neighbour (&tracts, map->county, tract);
  if (map->county[tract] != problem->subject || !neighbour || has_building (map, &tracts, tract) ||
      tract == find_home (map, &tracts, problem->subject))
    return;

  for (int cell = tract; cell < CST_MAP_CELLS; cell++)
    if (tracts.of[cell] == tract)
      map->county[cell] = neighbour;
  for (int cell = tract; cell < CST_MAP_CELLS; cell++)
    if (tracts.of[cell] == tract)
      cst_map_mend (map, (CstRect){ cst_map_point (cell).x, cst_map_point (cell).y, 1, 1 });
}
