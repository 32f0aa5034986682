#include "campaign/save/rules/prospects.h"

#include <glib/gi18n-lib.h>

#include "campaign/save/edit/lords.h"
#include "campaign/save/model/caches.h"
#include "campaign/save/model/survey.h"

/* Those of @held that are joined to its lowest county through one another. */
static CstCountySet
first_group (const CstLiveSurvey *survey, CstCountySet held)
{
  CstCountySet group = 1u << g_bit_nth_lsf (held, -1);

  for (guint pass = 1; pass < CST_MAX_COUNTIES; pass++)
    for (guint county = 1; county <= CST_MAX_COUNTIES; county++)
      if (cst_county_set_has (group, county))
        group |= survey->counties[county].neighbours & held;
  return group;
}

/* Each season the game leaves a realm only its most populous group of counties. */
static CstCountySet
kept_group (const CstLiveSurvey *survey, CstCountySet held)
{
  CstCountySet kept = 0;
  gint64 most = G_MININT64;

  while (held) {
    CstCountySet group = first_group (survey, held);
    gint64 people = 0;

    for (guint8 county = 1; county <= CST_MAX_COUNTIES; county++)
      if (cst_county_set_has (group, county))
        people += cst_live_get_county (survey->record, county).population;
    if (people > most) {
      most = people;
      kept = group;
    }
    held &= ~group;
  }
  return kept;
}

void
cst_live_check_split (gconstpointer data, CstReport *report)
{
  const CstLiveSurvey *survey = data;

  for (guint realm = 1; realm <= CST_MAX_REALMS; realm++) {
    CstCountySet held = survey->realms[realm].counties;
    CstCountySet lost = held & ~kept_group (survey, held);

    for (guint8 county = 1; county <= CST_MAX_COUNTIES; county++) {
      g_autofree char *name = NULL;
      g_autofree char *lord = NULL;

      if (!cst_county_set_has (lost, county))
        continue;
      name = cst_live_dup_county_name (survey->record, county);
      lord = cst_live_dup_realm_name (survey->record, realm);
      cst_report_add (
        report, survey->counties[county].middle, county,
        /* Translators: a county, then a lord. */
        _ ("%s is cut off from the lord’s other counties, so %s will lose it next season"), name,
        lord);
    }
  }
}

void
cst_live_check_landless (gconstpointer data, CstReport *report)
{
  const CstLiveSurvey *survey = data;

  for (guint number = 1; number <= CST_MAX_REALMS; number++) {
    const CstRealm *realm = &survey->realms[number];
    g_autofree char *lord = cst_live_dup_realm_name (survey->record, number);
    CstProblem *problem;

    if (!realm->in_game || realm->n_counties > 0)
      continue;
    problem = cst_report_add (
      report, CST_NOWHERE, number,
      realm->n_armies ? _ ("%s has no county, and will be out of the game with the last army")
                      : _ ("%s has neither county nor army, and will be out of the game"),
      lord);
    problem->fixable =
      realm->n_armies == 0 && !realm->human && cst_live_check_editable (survey->record, NULL);
  }
}

void
cst_live_fix_landless (CstRecord *record, const CstProblem *problem)
{
  cst_live_finish_edit (record, problem->subject, NULL);
}

void
cst_live_check_rivals (gconstpointer data, CstReport *report)
{
  const CstLiveSurvey *survey = data;

  if (cst_live_count_rivals (&survey->record->live) == 0)
    cst_report_add (report, CST_NOWHERE, 0,
                    _ ("The player has no opponent left, so the game is over; add a lord"));
}
