#include "campaign/rules/survey.h"

#include <glib/gi18n-lib.h>

#include "campaign/populate/siting.h"

/* Roads make some steps one-way, so it takes a walk in each direction to tell. */
static CstCountySet
walk_from (CstMapSurvey *survey, guint8 capital)
{
  CstPoint home = survey->tables.counties[capital].town.first;
  CstCountySet reached = 0;

  survey->capital = capital;
  cst_walk_from_town (&survey->outward, survey->costs, home, CST_GAIT_STEPS);
  cst_walk_from_town (&survey->homeward, survey->costs, home, CST_GAIT_STEPS_BACK);

  for (guint id = 1; id <= survey->tables.n_counties; id++) {
    CstPoint town = survey->tables.counties[id].town.first;

    if (cst_county_set_has (survey->towns, id) &&
        cst_walk_to_town (&survey->outward, town) != CST_UNREACHED &&
        cst_walk_to_town (&survey->homeward, town) != CST_UNREACHED)
      reached |= 1u << id;
  }
  return reached;
}

static void
find_reachable (CstMapSurvey *survey)
{
  CstCountySet left = survey->towns;
  guint8 best = 0;

  while (cst_county_set_count (left) > cst_county_set_count (survey->reachable)) {
    CstCountySet group = walk_from (survey, g_bit_nth_lsf (left, -1));

    if (cst_county_set_count (group) > cst_county_set_count (survey->reachable)) {
      survey->reachable = group;
      best = survey->capital;
    }
    left &= ~group;
  }

  if (best && best != survey->capital)
    walk_from (survey, best);
}

static gboolean
is_fully_built (const CstCountyTable *county)
{
  return county->town.count == CST_BLOCK_CELLS && county->castle.count == CST_BLOCK_CELLS &&
         county->villages.count == CST_VILLAGES_PER_COUNTY;
}

gpointer
cst_map_survey_new (const CstRecord *record)
{
  CstMapSurvey *survey = g_new0 (CstMapSurvey, 1);

  survey->record = record;
  survey->map = &record->map;
  cst_tables_load (&survey->tables, survey->map);
  cst_walk_costs (survey->map, survey->costs);

  for (guint id = 1; id <= survey->tables.n_counties; id++) {
    const CstCountyTable *county = &survey->tables.counties[id];

    if (county->land.count == 0)
      continue;
    survey->counties |= 1u << id;
    if (county->town.count > 0)
      survey->towns |= 1u << id;
    if (!is_fully_built (county) && !cst_siting_have_room (survey->map, id))
      survey->cramped |= 1u << id;
  }

  find_reachable (survey);
  return survey;
}

CstProblem *
cst_map_survey_report (const CstMapSurvey *survey, CstReport *report, guint8 county, CstPoint at,
                       const char *format, ...)
{
  g_autofree char *name = cst_map_dup_county_name (survey->map, county);
  g_autofree char *message = NULL;
  va_list args;

  va_start (args, format);
  message = g_strdup_vprintf (format, args);
  va_end (args);

  /* Translators: a county's name, then what is wrong there. */
  return cst_report_add (report, at, county, C_ ("problem", "%s: %s"), name, message);
}

CstPoint
cst_map_survey_locate (const CstMapSurvey *survey, guint8 county)
{
  const CstTally *town = &survey->tables.counties[county].town;

  return town->count > 0 ? town->first : cst_map_heart (survey->map, county);
}

const CstCountyTable *
cst_map_survey_next (const CstMapSurvey *survey, CstCountySet set, guint8 *id)
{
  while (++*id <= survey->tables.n_counties)
    if (cst_county_set_has (set, *id))
      return &survey->tables.counties[*id];

  return NULL;
}
