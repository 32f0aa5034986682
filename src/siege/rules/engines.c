/* Markers from which the computer's engines or diggers would get nowhere. Its foot never attack
 * before an engine has opened a way, so one that is stuck holds up the siege for as long as it
 * lasts. */
#include "siege/build/building.h"
#include "siege/build/moat.h"
#include "siege/rules/checks.h"

#define FLAWS_OF_WAY (CST_FLAWS (RAM_STUCK) | CST_FLAWS (NO_DOCK) | CST_FLAWS (NO_HAUL))

static void
drain_landing (CstRecord *design, const CstSurvey *survey)
{
  CstMask landing = { CST_CASTLE_SIZE };

  cst_mask_add_rect (&landing, cst_moat_get_landing (cst_castle_find_front (survey)));
  cst_mask_combine (&landing, &survey->ring.outside, CST_COMBINE_INTERSECT);
  cst_moat_drain (design, &landing);
}

/* Takes down whatever stands on the landing apart from the castle. */
static void
clear_landing (CstRecord *design, const CstSurvey *survey)
{
  CstPoint front = cst_castle_find_front (survey);
  CstMask castle = survey->ring.outside, landing = { CST_CASTLE_SIZE };

  cst_mask_invert (&castle);
  cst_mask_add_rect (&landing, cst_moat_get_landing (front));
  cst_mask_combine (&landing, &castle, CST_COMBINE_INTERSECT);
  cst_mask_keep_joined (&castle, survey->flag);
  cst_mask_combine (&landing, &castle, CST_COMBINE_SUBTRACT);
  cst_build_clear (design, &landing);
}

static void (*const works[]) (CstRecord *, const CstSurvey *) = { drain_landing, clear_landing };

/* Moves the marker after the first @n_works of those; or changes nothing. */
static gboolean
make_way (CstRecord *design, const CstSurvey *before, const CstMarker *marker, guint n_works)
{
  g_autoptr (CstRecord) trial = cst_record_copy (design);
  g_autofree CstSurvey *survey = NULL;

  for (guint i = 0; i < n_works; i++)
    works[i](trial, before);
  survey = cst_survey_new (trial);
  if (survey->has_moat != before->has_moat || !cst_marker_mend (&trial->castle, survey, marker))
    return FALSE;

  design->castle = trial->castle;
  return TRUE;
}

/* A search that fails is slow, so this begins with the likeliest. */
static gboolean
can_make_way (const CstSurvey *survey, const CstMarker *marker)
{
  g_autoptr (CstRecord) trial = cst_survey_dup_design (survey);

  return make_way (trial, survey, marker, G_N_ELEMENTS (works)) ||
         cst_marker_can_be_mended (survey, marker);
}

void
cst_castle_check_engines (gconstpointer data, CstReport *report)
{
  cst_castle_report_flaws (data, report, FLAWS_OF_WAY, can_make_way);
}

void
cst_castle_check_catapults (gconstpointer data, CstReport *report)
{
  cst_castle_report_flaws (data, report, CST_FLAWS (NO_BREACH), can_make_way);
}

void
cst_castle_check_diggers (gconstpointer data, CstReport *report)
{
  cst_castle_report_flaws (data, report, CST_FLAWS (NO_MOAT), cst_marker_can_be_mended);
}

void
cst_castle_fix_way (CstRecord *design, const CstProblem *problem)
{
  g_autofree CstSurvey *survey = cst_survey_new (design);
  const CstMarker *marker = cst_castle_find_subject (survey, problem);

  for (guint n_works = 0; marker && n_works <= G_N_ELEMENTS (works); n_works++)
    if (make_way (design, survey, marker, n_works))
      break;
}
