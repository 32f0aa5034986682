/* Rules on the counties as a whole: their numbers, shapes, starts and names. */
#include <glib/gi18n-lib.h>

#include "campaign/model/balance.h"
#include "campaign/populate/starts.h"
#include "campaign/rules/checks.h"

/* The longest in the retail game, in characters. The screen is the only limit. */
#define LONGEST_TITLE 11
#define LONGEST_COUNTY_NAME 17
#define LONGEST_OUTSIDE_NAME 18

void
cst_check_county_gap (gconstpointer data, CstReport *report)
{
  const CstMapSurvey *survey = data;
  guint8 missing = cst_county_first_free (survey->counties);

  if (missing && missing < survey->tables.n_counties)
    cst_report_add (
      report, cst_map_survey_locate (survey, g_bit_nth_lsf (survey->counties, missing)), missing,
      _ ("The county numbers skip %u. The game would count a county that nobody can "
         "take."),
      missing);
}

void
cst_fix_county_gap (CstRecord *record, const CstProblem *problem)
{
  cst_map_close_county_gaps (&record->map);
}

void
cst_check_county_count (gconstpointer data, CstReport *report)
{
  const CstMapSurvey *survey = data;

  if (cst_county_set_count (survey->counties) < CST_MIN_STARTS)
    cst_report_add (report, CST_NOWHERE, 0,
                    _ ("A game needs at least two counties, one for each lord. Paint more."));
}

void
cst_check_county_size (gconstpointer data, CstReport *report)
{
  const CstMapSurvey *survey = data;

  for (guint8 id = 1; id <= survey->tables.n_counties; id++)
    if (cst_county_set_has (survey->cramped, id))
      cst_map_survey_report (
        survey, report, id, cst_map_survey_locate (survey, id),
        _ ("This county is too small or too narrow for a town, a castle plot and "
           "four village plots. Paint it larger."));
}

static CstCountySet
linked_to (const CstTables *tables, guint8 first)
{
  CstCountySet linked = 1u << first, before = 0;

  while (linked != before) {
    before = linked;
    for (guint id = 1; id <= tables->n_counties; id++)
      if (cst_county_set_has (linked, id))
        linked |= tables->counties[id].neighbours;
  }
  return linked;
}

void
cst_check_neighbours (gconstpointer data, CstReport *report)
{
  const CstMapSurvey *survey = data;
  CstCountySet realm = 0;

  for (guint8 id = 1; id <= survey->tables.n_counties; id++)
    if (cst_county_set_has (survey->counties, id) &&
        cst_county_set_count (linked_to (&survey->tables, id)) > cst_county_set_count (realm))
      realm = linked_to (&survey->tables, id);

  for (guint8 id = 1; id <= survey->tables.n_counties; id++)
    if (cst_county_set_has (survey->counties & ~realm, id))
      cst_map_survey_report (
        survey, report, id, cst_map_survey_locate (survey, id),
        _ ("This county is cut off from the rest, so a conqueror could not keep "
           "it. Paint land to join them."));
}

/* What is wrong with the start at @cell, given those before it, or NULL. */
static const char *
find_start_fault (const CstMapSurvey *survey, int cell, guint numbers, CstCountySet seated)
{
  guint8 number = survey->map->marker[cell], id = survey->map->county[cell];

  if (number > CST_MAX_STARTS)
    return _ ("This start is numbered above 5. The game could crash.");
  if (!cst_is_county (id))
    return _ ("This start is outside every county. Its lord would have no land.");
  if (numbers >> number & 1)
    return _ ("Another start has the same number. The game would offer one lord too many.");
  if (cst_county_set_has (seated, id))
    return _ ("This county has two starts. Two lords would be given the same land.");
  if (number > survey->tables.n_starts)
    return _ ("The starts skip a number below this one. A lord would be left without a county.");

  return NULL;
}

static guint
count_usable (const CstMapSurvey *survey)
{
  return cst_county_set_count (survey->counties & ~survey->cramped);
}

void
cst_check_starts (gconstpointer data, CstReport *report)
{
  const CstMapSurvey *survey = data;
  CstCountySet seated = 0;
  guint numbers = 0;

  for (int cell = 0; cell < CST_MAP_CELLS; cell++) {
    const char *fault;

    if (!cst_map_start_at (survey->map, cell))
      continue;
    fault = find_start_fault (survey, cell, numbers, seated);
    if (fault) {
      cst_report_add (report, cst_map_point (cell), 0, "%s", fault);
      return;
    }
    numbers |= 1u << survey->map->marker[cell];
    seated |= 1u << survey->map->county[cell];
  }

  if (survey->tables.n_starts < CST_MIN_STARTS &&
      cst_county_set_count (survey->counties) >= CST_MIN_STARTS)
    cst_report_add (report, CST_NOWHERE, 0,
                    _ ("The map has fewer than two starts. No game could begin on it."))
      ->fixable = count_usable (survey) >= CST_MIN_STARTS;
}

void
cst_check_campaign_starts (gconstpointer data, CstReport *report)
{
  const CstMapSurvey *survey = data;
  guint needed = cst_starts_for_campaign (survey->record->id.index);

  if (needed > CST_MIN_STARTS && survey->tables.n_starts < needed)
    cst_report_add (report, CST_NOWHERE, 0,
                    _ ("The campaign plays this slot with %u lords, each in a county with a start. "
                       "With fewer starts, a lord would have no land."),
                    needed)
      ->fixable = count_usable (survey) >= needed;
}

/* A map whose author has not chosen its starts gets as many as it can hold. */
void
cst_fix_starts (CstRecord *record, const CstProblem *problem)
{
  guint needed = MAX (cst_starts_for_campaign (record->id.index), CST_MIN_STARTS);
  CstBuilder builder;
  CstTables tables;

  cst_tables_load (&tables, &record->map);
  for (guint8 id = 1; id <= tables.n_counties; id++)
    if (tables.counties[id].land.count > 0)
      cst_fix_castle (record, &(CstProblem){ .subject = id });

  cst_builder_init_for_fix (&builder, record);
  cst_starts_mend (&builder, tables.n_starts < CST_MIN_STARTS ? CST_MAX_STARTS : needed);
}

static gboolean
is_longer (const CstName *name, gsize longest)
{
  return memchr (name->text, '\0', longest + 1) == NULL;
}

void
cst_check_long_name (gconstpointer data, CstReport *report)
{
  const CstMapSurvey *survey = data;

  if (is_longer (&survey->map->title, LONGEST_TITLE))
    cst_report_add (
      report, CST_NOWHERE, 0,
      _ ("The title is longer than any of the game’s own, and may not fit its list."));
  if (is_longer (&survey->map->names[0], LONGEST_OUTSIDE_NAME))
    cst_report_add (report, CST_NOWHERE, 0,
                    _ ("The name of the outside land is longer than any of the game’s own, and may "
                       "not fit its panel."));

  for (guint8 id = 1; id <= survey->tables.n_counties; id++)
    if (cst_county_set_has (survey->counties, id) &&
        is_longer (&survey->map->names[id], LONGEST_COUNTY_NAME))
      cst_map_survey_report (
        survey, report, id, cst_map_survey_locate (survey, id),
        _ ("This name is longer than any of the game’s own, and may not fit its "
           "panel."));
}
