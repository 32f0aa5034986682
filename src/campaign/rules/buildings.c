/* Rules on what each county must hold. A county too small for it has its own rule, and these leave
 * it alone. */
#include <glib/gi18n-lib.h>

#include "campaign/populate/siting.h"
#include "campaign/rules/checks.h"

#define LEAST_FIELDS 6
#define USUAL_FIELDS 12
#define CELLS_PER_FIELD 6 /* keeps some open ground in a small county */
#define GUARDED_FROM 2    /* armies defend a town only when its centre is this far in */
#define GUARDED_TO 62

/* Steps *@id on to the next county that has room for its buildings. */
static const CstCountyTable *
next_county (const CstMapSurvey *survey, guint8 *id)
{
  return cst_map_survey_next (survey, survey->counties & ~survey->cramped, id);
}

static CstCountyTable
load_county (const CstRecord *record, const CstProblem *problem)
{
  CstTables tables;

  cst_tables_load (&tables, &record->map);
  return tables.counties[problem->subject];
}

static const CstTally *
block_of (const CstCountyTable *county, CstThing block)
{
  return block == CST_THING_TOWN ? &county->town : &county->castle;
}

static gboolean
is_sound_block (const CstMap *map, const CstTally *cells, CstThing block)
{
  CstMapObject object;

  if (cells->count != CST_BLOCK_CELLS || !cst_map_object_starts_at (map, cells->first, &object) ||
      object.thing != block)
    return FALSE;

  for (int part = 0; part < CST_BLOCK_CELLS; part++)
    if (map->part[cst_map_index (cst_map_object_part (&object, part))] != part)
      return FALSE;

  return TRUE;
}

static void
check_block (const CstMapSurvey *survey, CstReport *report, CstThing block, const char *missing,
             const char *broken, const char *repeated)
{
  const CstCountyTable *county;

  for (guint8 id = 0; (county = next_county (survey, &id));) {
    const CstTally *cells = block_of (county, block);

    if (cells->count == 0)
      cst_map_survey_report (survey, report, id, cst_map_survey_locate (survey, id), "%s",
                             _ (missing));
    else if (cells->count > CST_BLOCK_CELLS && cst_map_count_objects (survey->map, id, block) > 1)
      cst_map_survey_report (survey, report, id, cells->last, "%s", _ (repeated));
    else if (!is_sound_block (survey->map, cells, block))
      cst_map_survey_report (survey, report, id, cells->last, "%s", _ (broken));
  }
}

/* Takes away every part of the county's town or castle plot, and builds one with the same numbers:
 * on the same spot if @in_place and that will do. */
static void
rebuild_block (CstRecord *record, guint8 id, CstThing block, gboolean in_place)
{
  CstMap *map = &record->map;
  CstMapFlags flag = cst_thing_info (block)->flags;
  CstRoutes routes = cst_map_get_routes (map, id);
  guint8 start = cst_map_get_start (map, id);
  CstMapObject old = { .bounds = { -1, -1 } };
  gboolean found = cst_map_find_object (map, id, block, &old);
  CstBuilder builder;

  for (int cell = 0; cell < CST_MAP_CELLS; cell++) {
    if (map->county[cell] != id || !(map->flags[cell] & flag) ||
        (block == CST_THING_CASTLE && map->bank[cell] == CST_BANK_TOWN))
      continue;
    found = found || cst_map_object_at (map, cst_map_point (cell), &old);
    cst_map_strip (map, cell, flag);
  }

  cst_builder_init_for_fix (&builder, record);
  cst_siting_build (&builder, id, block, in_place ? cst_map_object_origin (&old) : CST_NOWHERE);
  cst_map_set_routes (map, id, routes, NULL);
  if (start && !cst_map_get_start (map, id) && !cst_map_find_start (map, start))
    cst_map_set_start (map, id, start, NULL);
}

static void
fix_block (CstRecord *record, const CstProblem *problem, CstThing block)
{
  CstCountyTable county = load_county (record, problem);

  if (!is_sound_block (&record->map, block_of (&county, block), block) &&
      cst_siting_have_room (&record->map, problem->subject))
    rebuild_block (record, problem->subject, block, TRUE);
}

void
cst_check_town (gconstpointer data, CstReport *report)
{
  check_block (data, report, CST_THING_TOWN,
               N_ ("There is no town, so the county could never be taken."),
               N_ ("The town is not one block of 2×2 cells. The game would build it wrongly, or "
                   "give the county no villages, industries or castle."),
               N_ ("There is a second town. The game would use only the first."));
}

void
cst_fix_town (CstRecord *record, const CstProblem *problem)
{
  fix_block (record, problem, CST_THING_TOWN);
}

void
cst_check_castle (gconstpointer data, CstReport *report)
{
  check_block (data, report, CST_THING_CASTLE,
               N_ ("There is no castle plot. The game would build the castle in the map’s corner."),
               N_ ("The castle plot is not one block of 2×2 cells. The game would build the castle "
                   "in pieces, or in the map’s corner."),
               N_ ("There is a second castle plot. The game could build the castle in pieces."));
}

void
cst_fix_castle (CstRecord *record, const CstProblem *problem)
{
  fix_block (record, problem, CST_THING_CASTLE);
}

static gboolean
is_unguarded (const CstCountyTable *county)
{
  return county->town.count > 0 && (MIN (county->centre.x, county->centre.y) < GUARDED_FROM ||
                                    MAX (county->centre.x, county->centre.y) > GUARDED_TO);
}

void
cst_check_town_edge (gconstpointer data, CstReport *report)
{
  const CstCountyTable *county;

  for (guint8 id = 0; (county = next_county (data, &id));)
    if (is_unguarded (county))
      cst_map_survey_report (
        data, report, id, county->town.first,
        _ ("The town is on the map’s edge. Armies nearby would not defend it."));
}

void
cst_fix_town_edge (CstRecord *record, const CstProblem *problem)
{
  CstCountyTable county = load_county (record, problem);

  if (is_unguarded (&county))
    rebuild_block (record, problem->subject, CST_THING_TOWN, FALSE);
}

/* Keeps the first @kept cells with @flag, as the game would. */
static void
strip_excess (CstMap *map, guint8 id, CstMapFlags flag, guint kept)
{
  guint seen = 0;

  for (int cell = 0; cell < CST_MAP_CELLS; cell++)
    if (map->county[cell] == id && map->flags[cell] & flag && ++seen > kept)
      cst_map_strip (map, cell, flag);
}

void
cst_check_villages (gconstpointer data, CstReport *report)
{
  const CstCountyTable *county;

  for (guint8 id = 0; (county = next_county (data, &id));) {
    if (county->villages.count < CST_VILLAGES_PER_COUNTY)
      cst_map_survey_report (data, report, id, cst_map_survey_locate (data, id),
                             _ ("The county has only %u of its four village plots. The game would "
                                "build the missing villages in the map’s corner."),
                             county->villages.count);
    else if (county->villages.count > CST_VILLAGES_PER_COUNTY)
      cst_map_survey_report (data, report, id, county->villages.last,
                             _ ("There are more than four village plots. The game would lose track "
                                "of the county’s fields."));
  }
}

void
cst_fix_villages (CstRecord *record, const CstProblem *problem)
{
  CstBuilder builder;

  strip_excess (&record->map, problem->subject, CST_MAP_VILLAGE, CST_VILLAGES_PER_COUNTY);
  cst_builder_init_for_fix (&builder, record);
  cst_siting_add_villages (&builder, problem->subject);
}

static gboolean
has_late_quarry (const CstCountyTable *county)
{
  const CstTally *mines = &county->industries[CST_INDUSTRY_IRON];

  return mines->count > 0 && cst_map_index (county->industries[CST_INDUSTRY_QUARRY].last) >
                               cst_map_index (mines->first);
}

void
cst_check_quarry_order (gconstpointer data, CstReport *report)
{
  const CstCountyTable *county;

  for (guint8 id = 0; (county = next_county (data, &id));)
    if (has_late_quarry (county))
      cst_map_survey_report (data, report, id, county->industries[CST_INDUSTRY_QUARRY].last,
                             _ ("The game finds the iron mine before this quarry. It would ignore "
                                "the quarry, and could build part of the castle on it."));
}

void
cst_fix_quarry_order (CstRecord *record, const CstProblem *problem)
{
  for (CstCountyTable county = load_county (record, problem); has_late_quarry (&county);
       county = load_county (record, problem)) {
    record->map.frame[cst_map_index (county.industries[CST_INDUSTRY_IRON].first)] =
      CST_FRAME_QUARRY;
    record->map.frame[cst_map_index (county.industries[CST_INDUSTRY_QUARRY].last)] = CST_FRAME_IRON;
  }
}

void
cst_check_industry_repeat (gconstpointer data, CstReport *report)
{
  const CstCountyTable *county;

  for (guint8 id = 0; (county = next_county (data, &id));)
    for (CstIndustry industry = 0; industry < CST_N_INDUSTRIES; industry++)
      if (county->industries[industry].count > 1)
        cst_map_survey_report (data, report, id, county->industries[industry].first,
                               _ ("There is another industry of this kind. Only one would work."));
}

/* The game registers the last of each kind. */
void
cst_fix_industry_repeat (CstRecord *record, const CstProblem *problem)
{
  CstCountyTable county = load_county (record, problem);
  CstIndustry industry = cst_tables_industry_at (&record->map, cst_map_index (problem->at));

  if (industry == CST_N_INDUSTRIES)
    return;

  for (int cell = 0; cell < cst_map_index (county.industries[industry].last); cell++)
    if (record->map.county[cell] == problem->subject &&
        cst_tables_industry_at (&record->map, cell) == industry)
      cst_map_strip (&record->map, cell, CST_MAP_SITE);
}

void
cst_check_no_industry (gconstpointer data, CstReport *report)
{
  const CstMapSurvey *survey = data;
  const CstCountyTable *county;

  for (guint8 id = 0; (county = next_county (survey, &id));)
    for (CstIndustry industry = 0; industry < CST_N_INDUSTRIES; industry++)
      if (county->industries[industry].count > 0)
        return;

  if (survey->towns & ~survey->cramped)
    cst_report_add (report, CST_NOWHERE, 0,
                    _ ("No county has an industry. Lords would have to buy all their wood, stone "
                       "and iron."));
}

void
cst_fix_no_industry (CstRecord *record, const CstProblem *problem)
{
  CstBuilder builder;

  cst_builder_init_for_fix (&builder, record);
  for (guint8 id = 1; id <= CST_MAX_COUNTIES; id++)
    if (cst_map_count_objects (&record->map, id, CST_THING_TOWN) > 0)
      cst_siting_add_industries (&builder, id);
}

void
cst_check_many_fields (gconstpointer data, CstReport *report)
{
  const CstCountyTable *county;

  for (guint8 id = 0; (county = next_county (data, &id));)
    if (county->fields.count > CST_MAX_FIELDS)
      cst_map_survey_report (data, report, id, county->fields.last,
                             _ ("There are more than 20 fields. The game would turn the rest into "
                                "grass."));
}

void
cst_fix_many_fields (CstRecord *record, const CstProblem *problem)
{
  strip_excess (&record->map, problem->subject, CST_MAP_FIELD, CST_MAX_FIELDS);
}

void
cst_check_few_fields (gconstpointer data, CstReport *report)
{
  const CstCountyTable *county;

  for (guint8 id = 0; (county = next_county (data, &id));)
    if (county->fields.count < LEAST_FIELDS)
      cst_map_survey_report (data, report, id, cst_map_survey_locate (data, id),
                             _ ("There are fewer than six fields. The county could hardly feed "
                                "itself."));
}

void
cst_fix_few_fields (CstRecord *record, const CstProblem *problem)
{
  guint room = load_county (record, problem).land.count / CELLS_PER_FIELD;
  CstBuilder builder;

  cst_builder_init_for_fix (&builder, record);
  cst_siting_add_fields (&builder, problem->subject, CLAMP (room, LEAST_FIELDS, USUAL_FIELDS));
}

static gboolean
lacks_smithy (const CstCountyTable *county)
{
  return county->town.count > 0 && !cst_map_contains (county->smithy);
}

void
cst_check_smithy (gconstpointer data, CstReport *report)
{
  const CstCountyTable *county;

  for (guint8 id = 0; (county = next_county (data, &id));)
    if (lacks_smithy (county))
      cst_map_survey_report (
        data, report, id, county->town.first,
        _ ("No field has bare grass beside it for the smithy. The county could "
           "not make weapons."));
}

void
cst_fix_smithy (CstRecord *record, const CstProblem *problem)
{
  CstCountyTable county = load_county (record, problem);
  CstBuilder builder;

  if (county.fields.count == 0)
    cst_fix_few_fields (record, problem);

  cst_builder_init_for_fix (&builder, record);
  county = load_county (record, problem);
  if (lacks_smithy (&county))
    cst_siting_clear_for_smithy (&builder, problem->subject, county.fields.count > LEAST_FIELDS);
}
