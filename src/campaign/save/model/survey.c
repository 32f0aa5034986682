#include "campaign/save/model/survey.h"

gpointer
cst_live_survey_new (const CstRecord *record)
{
  CstLiveSurvey *survey = g_new (CstLiveSurvey, 1);

  survey->record = record;
  cst_live_to_map (record, &survey->map);
  cst_map_list_counties (&survey->map, survey->counties);
  for (guint realm = 0; realm <= CST_MAX_REALMS; realm++)
    survey->realms[realm] = cst_live_get_realm (record, realm);
  return survey;
}
