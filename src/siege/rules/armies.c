/* Rules for the armies that a skirmish castle comes with. */
#include "siege/briefing/armies.h"

#include <glib/gi18n-lib.h>

#include "siege/model/slot.h"
#include "siege/rules/checks.h"

void
cst_castle_check_army_empty (gconstpointer data, CstReport *report)
{
  const CstSurvey *survey = data;

  if (cst_briefing_has_armies (&survey->briefing))
    cst_briefing_check_empty (&survey->briefing, report);
}

void
cst_castle_fix_army_empty (CstRecord *design, const CstProblem *problem)
{
  cst_briefing_fill_army (&design->skirmish.briefing, problem->subject);
}

/* Any one of the three tables may be the one that is played. */
static gboolean
lacks_engine (const CstBriefing *briefing)
{
  for (guint table = 0; table < CST_N_TROOP_TABLES; table++) {
    CstRoster roster = cst_briefing_get_roster (briefing, table);
    const guint32 *counts = roster.counts[CST_PARTY_ATTACKER];

    if (!counts[CST_TROOP_CATAPULTS] && !counts[CST_TROOP_TOWERS] && !counts[CST_TROOP_RAMS])
      return TRUE;
  }
  return FALSE;
}

void
cst_castle_check_engine_missing (gconstpointer data, CstReport *report)
{
  const CstSurvey *survey = data;

  if (cst_briefing_has_armies (&survey->briefing) && cst_slot_of (survey->id)->needs_engine &&
      lacks_engine (&survey->briefing))
    cst_report_add (report, CST_NOWHERE, 0, "%s",
                    _ ("The attacker has no catapult, siege tower or ram, and at this castle would "
                       "lose at once"));
}

void
cst_castle_fix_engine_missing (CstRecord *design, const CstProblem *problem)
{
  CstBriefing *briefing = &design->skirmish.briefing;

  cst_briefing_set_count (
    briefing, CST_PARTY_ATTACKER, CST_TROOP_RAMS,
    MAX (cst_briefing_get_count (briefing, CST_PARTY_ATTACKER, CST_TROOP_RAMS), 1));
}

void
cst_castle_check_figures (gconstpointer data, CstReport *report)
{
  cst_briefing_check_figures (&((const CstSurvey *) data)->briefing, CST_SIEGE_TERMS, report);
}

void
cst_castle_check_groups (gconstpointer data, CstReport *report)
{
  cst_briefing_check_groups (&((const CstSurvey *) data)->briefing, CST_SIEGE_TERMS, report);
}

void
cst_castle_fix_army_size (CstRecord *design, const CstProblem *problem)
{
  cst_briefing_trim_armies (&design->skirmish.briefing, CST_SIEGE_TERMS);
}
