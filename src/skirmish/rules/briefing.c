/* Rules for a field battle's texts and armies. */
#include "skirmish/model/briefing.h"

#include <glib/gi18n-lib.h>

#include "format/skr.h"
#include "skirmish/rules/checks.h"

static const CstField *
field_of (gconstpointer survey)
{
  return &((const CstFieldSurvey *) survey)->field;
}

void
cst_field_check_captions (gconstpointer survey, CstReport *report)
{
  static const char *const messages[CST_N_CAPTIONS] = {
    N_ ("The name has no end, so the game would run it into the title"),
    N_ ("The title has no end, so the game would run it into the description"),
    N_ ("The description has no end, so the game would run it into the next battle’s name"),
  };
  const CstField *field = field_of (survey);

  for (CstCaption i = 0; field->source == CST_FIELD_CUSTOM && i < CST_N_CAPTIONS; i++)
    if (!memchr (field->briefing.captions[i].text, '\0', cst_skr_caption_sizes[i]))
      cst_report_add (report, CST_NOWHERE, (int) i, "%s", _ (messages[i]));
}

void
cst_field_fix_caption (CstRecord *record, const CstProblem *problem)
{
  CstCaption caption = problem->subject;

  record->field.briefing.captions[caption].text[cst_skr_caption_sizes[caption] - 1] = '\0';
}

void
cst_field_check_empty (gconstpointer survey, CstReport *report)
{
  if (cst_field_has_armies (field_of (survey)))
    cst_briefing_check_empty (&field_of (survey)->briefing, report);
}

void
cst_field_fix_empty (CstRecord *record, const CstProblem *problem)
{
  cst_briefing_fill_army (&record->field.briefing, problem->subject);
}

/* The game itself caps the engines of its own battles. */
static gboolean
overflows (const CstField *field, CstParty party, CstTroop troop)
{
  return (troop < CST_N_FOOT_AND_HORSE || field->source == CST_FIELD_CUSTOM) &&
         cst_briefing_get_count (&field->briefing, party, troop) >
           cst_handicaps_get_limit (cst_field_get_terms (field).scale, troop);
}

void
cst_field_check_overflow (gconstpointer survey, CstReport *report)
{
  const CstField *field = field_of (survey);

  for (CstParty party = 0; party < CST_N_PARTIES; party++)
    for (CstTroop troop = 0; troop < CST_N_TROOPS; troop++)
      if (overflows (field, party, troop))
        cst_report_add (report, CST_NOWHERE, (int) (party * CST_N_TROOPS + troop),
                        /* Translators: “Attacker”, “Archers” and two numbers. */
                        _ ("%s, %s: %u is more than the %u that the game can count at every "
                           "handicap"),
                        cst_party_get_label (party), _ (cst_troop_labels[troop]),
                        cst_briefing_get_count (&field->briefing, party, troop),
                        cst_handicaps_get_limit (cst_field_get_terms (field).scale, troop));
}

void
cst_field_fix_overflow (CstRecord *record, const CstProblem *problem)
{
  cst_briefing_set_count (&record->field.briefing, problem->subject / CST_N_TROOPS,
                          problem->subject % CST_N_TROOPS, CST_MAX_SKIRMISH_MEN);
}

static gboolean
has_engines (const CstBriefing *briefing, CstParty party)
{
  for (CstTroop troop = CST_N_FOOT_AND_HORSE; troop < CST_N_TROOPS; troop++)
    if (cst_briefing_get_count (briefing, party, troop) > 0)
      return TRUE;

  return FALSE;
}

void
cst_field_check_engines (gconstpointer survey, CstReport *report)
{
  for (CstParty party = 0; party < CST_N_PARTIES; party++)
    if (has_engines (&field_of (survey)->briefing, party))
      cst_report_add (
        report, CST_NOWHERE, (int) party, "%s",
        party == CST_PARTY_ATTACKER
          ? _ ("The attacker has engines or oil, which the computer does not use in a field battle")
          : _ ("The defender has engines or oil, which the computer does not use in a field "
               "battle"));
}

void
cst_field_fix_engines (CstRecord *record, const CstProblem *problem)
{
  for (CstTroop troop = CST_N_FOOT_AND_HORSE; troop < CST_N_TROOPS; troop++)
    cst_briefing_set_count (&record->field.briefing, problem->subject, troop, 0);
}

void
cst_field_check_figures (gconstpointer survey, CstReport *report)
{
  const CstField *field = field_of (survey);

  cst_briefing_check_figures (&field->briefing, cst_field_get_terms (field), report);
}

void
cst_field_check_groups (gconstpointer survey, CstReport *report)
{
  const CstField *field = field_of (survey);

  cst_briefing_check_groups (&field->briefing, cst_field_get_terms (field), report);
}

void
cst_field_fix_size (CstRecord *record, const CstProblem *problem)
{
  cst_briefing_trim_armies (&record->field.briefing, cst_field_get_terms (&record->field));
}
