/* One cell of water anywhere makes the computer's attackers wait until they have filled some that
 * touches the castle. */
#include <glib/gi18n-lib.h>

#include "siege/build/moat.h"
#include "siege/model/slot.h"
#include "siege/rules/checks.h"

#define MOAT_WIDTH 3
/* Less water than this cannot be meant to surround a castle. */
#define LEAST_MOAT 80

void
cst_castle_check_moat (gconstpointer data, CstReport *report)
{
  const CstSurvey *survey = data;

  if (cst_slot_of (survey->id)->needs_moat && cst_survey_has_flag (survey) && !survey->has_moat)
    cst_report_add (report, CST_NOWHERE, 0,
                    _ ("The game expects this kind of castle to have a moat; without one the "
                       "garrison leaves the walls at once"))
      ->fixable = survey->walled;
}

CstPoint
cst_castle_find_front (const CstSurvey *survey)
{
  CstRect bounds = survey->bounds;

  return survey->gate.x >= 0
           ? survey->gate
           : (CstPoint){ bounds.x + bounds.width / 2 - 2, bounds.y + bounds.height - 1 };
}

/* Takes the place of any water that there is outside the walls. */
void
cst_castle_fix_moat (CstRecord *design, const CstProblem *problem)
{
  g_autofree CstSurvey *survey = cst_survey_new (design);
  CstMask clearings;

  cst_moat_drain (design, &survey->ring.outside);
  cst_moat_dig (design, &survey->ring.outside, cst_castle_find_front (survey), MOAT_WIDTH);
  cst_castle_select_clearings (&clearings);
  cst_moat_drain (design, &clearings);
}

static gboolean
is_meant_as_moat (const CstSurvey *survey, CstMask *water)
{
  CstMask outer = survey->ring.outside;

  cst_battlefield_select (&survey->field, CST_TILES (MOAT), water);
  cst_mask_combine (&outer, water, CST_COMBINE_INTERSECT);
  return cst_slot_of (survey->id)->needs_moat || cst_mask_count (&outer) >= LEAST_MOAT;
}

/* Until some courtyard is a bailey there is no rampart for any water to touch. */
static gboolean
would_score (const CstSurvey *survey)
{
  g_autoptr (CstRecord) trial = cst_survey_dup_design (survey);
  g_autofree CstSurvey *after = NULL;

  cst_castle_fix_moat (trial, NULL);
  after = cst_survey_new (trial);
  return !cst_survey_has_idle_moat (after);
}

void
cst_castle_check_idle_moat (gconstpointer data, CstReport *report)
{
  const CstSurvey *survey = data;
  CstMask water;

  if (cst_survey_has_idle_moat (survey) && is_meant_as_moat (survey, &water))
    cst_report_add (report, cst_castle_first (&water), 0,
                    _ ("This moat neither touches the wall nor closes round it, so filling it "
                       "gets the computer’s attackers nowhere"))
      ->fixable = would_score (survey);
}

void
cst_castle_check_pond (gconstpointer data, CstReport *report)
{
  const CstSurvey *survey = data;
  CstMask water;

  if (cst_survey_has_idle_moat (survey) && !is_meant_as_moat (survey, &water))
    cst_report_add (report, cst_castle_first (&water), 0,
                    _ ("The computer’s attackers take this water for a moat, and wait for ever "
                       "for it to be crossed"));
}

void
cst_castle_fix_pond (CstRecord *design, const CstProblem *problem)
{
  CstMask water;

  cst_masonry_select (design, CST_TILES (MOAT), &water);
  cst_moat_drain (design, &water);
}
