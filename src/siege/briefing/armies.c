#include "siege/briefing/armies.h"

#include <glib/gi18n-lib.h>

#include "siege/model/slot.h"

#define SMALL_ARMY 50
#define LEAST_PERCENT_KEPT 50

const CstBriefing *
cst_design_get_briefing (const CstRecord *design)
{
  return design->id.kind == CST_KIND_SKIRMISH &&
             cst_briefing_has_armies (&design->skirmish.briefing)
           ? &design->skirmish.briefing
           : NULL;
}

int
cst_design_count_pots (const CstRecord *design)
{
  const CstBriefing *briefing = cst_design_get_briefing (design);

  if (briefing)
    return (int) MIN (cst_briefing_get_count (briefing, CST_PARTY_DEFENDER, CST_TROOP_OIL),
                      CST_MAX_SKIRMISH_ENGINES);

  return design->id.kind == CST_KIND_SKIRMISH ? -1 : cst_slot_of (design->id)->oil_pots;
}

const char *
cst_party_get_label (CstParty party)
{
  return party == CST_PARTY_ATTACKER ? _ ("Attacker") : _ ("Defender");
}

const char *
cst_handicap_get_label (guint handicap)
{
  static const char *const labels[CST_N_HANDICAPS] = {
    /* Translators: the game’s five handicaps, by how many men they give. */
    N_ ("Most men"), N_ ("More men"), N_ ("As set"), N_ ("Fewer men"), N_ ("Fewest men"),
  };

  return _ (labels[handicap]);
}

void
cst_briefing_check_empty (const CstBriefing *briefing, CstReport *report)
{
  for (CstParty party = 0; party < CST_N_PARTIES; party++)
    if (cst_briefing_count_men (briefing, party) == 0)
      cst_report_add (report, CST_NOWHERE, (int) party, "%s",
                      party == CST_PARTY_ATTACKER
                        ? _ ("The attacker has no men, and would lose at once")
                        : _ ("The defender has no men, and would lose at once"));
}

/* The worst of all handicaps. A garrison's groups do not take numbered starts. */
typedef struct {
  int figures;
  int groups[CST_N_PARTIES];
} Peak;

static Peak
find_peak (const CstBriefing *briefing, CstTerms terms)
{
  Peak peak = { 0 };

  for (guint handicap = 0; handicap < CST_N_HANDICAPS; handicap++) {
    CstMuster muster = cst_muster_at_handicap (briefing, terms.scale, handicap, terms.is_siege);

    peak.figures = MAX (peak.figures, muster.hosts[0].figures + muster.hosts[1].figures);
    for (CstParty party = 0; party < CST_N_PARTIES; party++)
      if (!terms.is_siege || party == CST_PARTY_ATTACKER)
        peak.groups[party] = MAX (peak.groups[party], muster.hosts[party].groups);
  }
  return peak;
}

static gboolean
can_trim (CstBriefing briefing, CstTerms terms)
{
  return cst_briefing_trim_armies (&briefing, terms);
}

void
cst_briefing_check_figures (const CstBriefing *briefing, CstTerms terms, CstReport *report)
{
  Peak peak = find_peak (briefing, terms);

  if (peak.figures > CST_MAX_FIGURES)
    cst_report_add (report, CST_NOWHERE, 0,
                    _ ("At one handicap the armies make %d figures. The game has room for %d, so "
                       "the defender would lose the rest"),
                    peak.figures, CST_MAX_FIGURES)
      ->fixable = can_trim (*briefing, terms);
}

void
cst_briefing_check_groups (const CstBriefing *briefing, CstTerms terms, CstReport *report)
{
  Peak peak = find_peak (briefing, terms);

  for (CstParty party = 0; party < CST_N_PARTIES; party++)
    if (peak.groups[party] > CST_MAX_GROUPS)
      cst_report_add (report, CST_NOWHERE, (int) party,
                      party == CST_PARTY_ATTACKER
                        ? _ ("At one handicap the attacker has %d groups for %d starts, so some "
                             "would begin in the wrong place")
                        : _ ("At one handicap the defender has %d groups for %d starts, so some "
                             "would begin in the wrong place"),
                      peak.groups[party], CST_MAX_GROUPS)
        ->fixable = can_trim (*briefing, terms);
}

void
cst_briefing_fill_army (CstBriefing *briefing, CstParty party)
{
  cst_briefing_set_count (briefing, party, CST_TROOP_PEASANTS, SMALL_ARMY);
  cst_briefing_set_count (briefing, party, CST_TROOP_SWORDS, SMALL_ARMY);
  cst_briefing_set_count (briefing, party, CST_TROOP_ARCHERS, SMALL_ARMY);
}

static CstBriefing
shrink (CstBriefing briefing, guint percent)
{
  for (CstParty party = 0; party < CST_N_PARTIES; party++) {
    for (CstTroop troop = 0; troop < CST_N_FOOT_AND_HORSE; troop++) {
      guint64 count = cst_briefing_get_count (&briefing, party, troop);
      guint64 fewer = (count * percent + 99) / 100;

      if (fewer < count)
        cst_briefing_set_count (&briefing, party, troop, (guint32) fewer);
    }
  }
  return briefing;
}

gboolean
cst_briefing_trim_armies (CstBriefing *briefing, CstTerms terms)
{
  for (guint percent = 100; percent >= LEAST_PERCENT_KEPT; percent--) {
    CstBriefing smaller = shrink (*briefing, percent);
    Peak peak = find_peak (&smaller, terms);

    if (peak.figures <= CST_MAX_FIGURES && MAX (peak.groups[0], peak.groups[1]) <= CST_MAX_GROUPS) {
      *briefing = smaller;
      return TRUE;
    }
  }
  return FALSE;
}
