#include "siege/playtest/armies.h"

#include <glib/gi18n-lib.h>

#include "format/error.h"
#include "siege/briefing/armies.h"

#define LARGEST_ARMY 1500
#define FIRST_LEVEL_FOR_LATE_RAM 3

const char *const cst_besieger_names[] = { "knight", "baron", "countess", "bishop", NULL };
const char *const cst_besieger_labels[] = { N_ ("The Knight"), N_ ("The Baron"),
                                            N_ ("The Countess"), N_ ("The Bishop"), NULL };

const char *const cst_preset_labels[CST_N_PARTIES][CST_N_PRESETS] = {
  [CST_PARTY_ATTACKER] = { N_ ("Small army"), N_ ("Usual army"), N_ ("Great host") },
  [CST_PARTY_DEFENDER] = { N_ ("Free archers only"), N_ ("Full garrison"),
                           N_ ("Full garrison of veterans") },
};

static const struct {
  int catapults, towers, rams, late_rams;
} engines[CST_N_BESIEGERS] = {
  [CST_BESIEGER_KNIGHT] = { .towers = 4 },
  [CST_BESIEGER_BARON] = { .towers = 2, .rams = 1 },
  [CST_BESIEGER_COUNTESS] = { .catapults = 3, .towers = 2, .late_rams = 1 },
  [CST_BESIEGER_BISHOP] = { .catapults = 3, .towers = 2, .late_rams = 1 },
};

static const struct {
  int limit, free_archers;
} garrisons[CST_N_CASTLES] = {
  { 150, 50 }, { 200, 150 }, { 200, 150 }, { 400, 200 }, { 600, 300 }
};

/* Percentages by type: peasants, crossbows, maces, swords, pikes, archers, knights. */
typedef int Mix[CST_N_FOOT_AND_HORSE];

static void
share_out (int *counts, int men, const Mix mix)
{
  int left = men;

  for (CstTroop troop = 0; troop < CST_N_FOOT_AND_HORSE; troop++) {
    counts[troop] = men * mix[troop] / 100;
    left -= counts[troop];
  }
  counts[CST_TROOP_SWORDS] += left;
}

void
cst_armies_set_preset (CstArmies *armies, CstRecordId design, CstParty party, CstPreset preset)
{
  static const Mix host = { 15, 5, 20, 25, 10, 15, 10 };
  static const Mix household[CST_N_PRESETS] = {
    [CST_PRESET_USUAL] = { 20, 10, 20, 30, 20 },
    [CST_PRESET_LARGE] = { 0, 30, 0, 30, 10, 0, 30 },
  };
  static const int halves_of_limit[CST_N_PRESETS] = { 3, 6, 10 };
  static const int most[CST_N_PRESETS] = { LARGEST_ARMY, LARGEST_ARMY, 2 * LARGEST_ARMY };
  int level = cst_slot_of (design)->level;
  int limit = garrisons[level].limit, archers = garrisons[level].free_archers;
  int *counts = armies->counts[party];

  if (party == CST_PARTY_ATTACKER) {
    share_out (counts, MIN (limit * halves_of_limit[preset] / 2, most[preset]), host);
  } else {
    share_out (counts, preset == CST_PRESET_SMALL ? 0 : limit - archers, household[preset]);
    counts[CST_TROOP_ARCHERS] = archers;
  }
}

gboolean
cst_armies_equal (const CstArmies *a, const CstArmies *b)
{
  return memcmp (a->counts, b->counts, sizeof a->counts) == 0 && a->seed == b->seed &&
         a->has_own_engines == b->has_own_engines && a->is_late_in_year == b->is_late_in_year;
}

gboolean
cst_party_may_have (CstParty party, CstTroop troop)
{
  return cst_troop_is_men (troop) || cst_troop_is_engine (troop) == (party == CST_PARTY_ATTACKER);
}

static void
take_briefing (CstArmies *armies, const CstBriefing *briefing)
{
  for (CstParty party = 0; party < CST_N_PARTIES; party++)
    for (CstTroop troop = 0; troop < CST_N_TROOPS; troop++)
      if (cst_party_may_have (party, troop))
        armies->counts[party][troop] =
          (int) MIN (cst_briefing_get_count (briefing, party, troop),
                     cst_troop_is_men (troop) ? CST_MOST_MEN : CST_MOST_ENGINES);
  armies->has_own_engines = TRUE;
}

void
cst_armies_init (CstArmies *armies, const CstRecord *design)
{
  CstRecordId like = { CST_KIND_CASTLE, cst_slot_of (design->id)->level };
  const CstBriefing *briefing = cst_design_get_briefing (design);

  *armies = (CstArmies){ 0 };
  if (briefing && cst_briefing_count_men (briefing, CST_PARTY_ATTACKER) > 0 &&
      cst_briefing_count_men (briefing, CST_PARTY_DEFENDER) > 0) {
    take_briefing (armies, briefing);
    return;
  }

  for (CstParty party = 0; party < CST_N_PARTIES; party++)
    cst_armies_set_preset (armies, design->id, party, CST_PRESET_USUAL);
  armies->counts[CST_PARTY_DEFENDER][CST_TROOP_OIL] = cst_slot_of (like)->oil_pots;
}

static void
replace_counts (int *counts, const int *given, CstTroop first, CstTroop last)
{
  gboolean has_any = FALSE;

  for (CstTroop troop = first; troop <= last; troop++)
    has_any |= given[troop] >= 0;
  for (CstTroop troop = first; troop <= last && has_any; troop++)
    counts[troop] = MAX (given[troop], 0);
}

gboolean
cst_armies_parse (CstArmies *armies, CstParty party, const char *text, GError **error)
{
  int given[CST_N_TROOPS];

  for (CstTroop troop = 0; troop < CST_N_TROOPS; troop++)
    given[troop] = -1;
  if (!cst_troops_parse (text, CST_N_TROOPS, CST_MOST_MEN, given, error))
    return FALSE;

  for (CstTroop troop = CST_N_FOOT_AND_HORSE; troop < CST_N_TROOPS; troop++) {
    if (given[troop] > 0 && !cst_party_may_have (party, troop))
      return cst_fail (error, CST_ERROR_USAGE,
                       party == CST_PARTY_ATTACKER ? _ ("Attackers have no %s")
                                                   : _ ("A garrison has no %s"),
                       cst_troop_names[troop]);
    if (given[troop] > CST_MOST_ENGINES)
      return cst_fail (error, CST_ERROR_REFUSED, _ ("%s must be from %d to %d"),
                       cst_troop_names[troop], 0, CST_MOST_ENGINES);
    if (given[troop] >= 0 && party == CST_PARTY_ATTACKER && cst_troop_is_engine (troop))
      armies->has_own_engines = TRUE;
  }

  replace_counts (armies->counts[party], given, CST_TROOP_PEASANTS, CST_TROOP_KNIGHTS);
  replace_counts (armies->counts[party], given, CST_TROOP_CATAPULTS, CST_TROOP_RAMS);
  replace_counts (armies->counts[party], given, CST_TROOP_OIL, CST_TROOP_OIL);
  return TRUE;
}

CstSetup
cst_armies_get_setup (const CstArmies *armies, CstRecordId design, CstBesieger lord, int lane)
{
  CstSetup setup = { .lane = lane, .seed = armies->seed };
  int *counts = setup.counts[CST_PARTY_ATTACKER];

  memcpy (setup.counts, armies->counts, sizeof setup.counts);
  if (armies->has_own_engines)
    return setup;

  counts[CST_TROOP_CATAPULTS] = engines[lord].catapults;
  counts[CST_TROOP_TOWERS] = engines[lord].towers;
  counts[CST_TROOP_RAMS] = engines[lord].rams;
  if (armies->is_late_in_year && cst_slot_of (design)->level >= FIRST_LEVEL_FOR_LATE_RAM)
    counts[CST_TROOP_RAMS] += engines[lord].late_rams;
  return setup;
}
