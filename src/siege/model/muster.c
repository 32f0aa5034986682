#include "siege/model/muster.h"

enum {
  FIGURES_AIMED_AT = 76,
  FEWEST_PER_FIGURE = 4,
  MOST_PER_FIGURE = 1024,
  SMALL_ARMY_FIGURES = 8,
  MOST_PER_SMALL_FIGURE = 64,
  GARRISON_MISSILE_GROUP = 3,

  MOST_LISTED = 28247, /* 116 % of it still fit a signed 16 bits */
};

static const struct {
  int group, value;
} troops[CST_N_TROOPS] = {
  [CST_TROOP_PEASANTS] = { 12, 2 }, [CST_TROOP_CROSSBOWS] = { 8, 16 },
  [CST_TROOP_MACES] = { 8, 8 },     [CST_TROOP_SWORDS] = { 8, 13 },
  [CST_TROOP_PIKES] = { 10, 9 },    [CST_TROOP_ARCHERS] = { 12, 13 },
  [CST_TROOP_KNIGHTS] = { 6, 22 },  [CST_TROOP_CATAPULTS] = { 2 },
  [CST_TROOP_TOWERS] = { 2 },       [CST_TROOP_RAMS] = { 2 },
  [CST_TROOP_OIL] = { 1 },
};

static gboolean
is_garrison (const CstMuster *muster, CstParty party)
{
  return muster->is_siege && party == CST_PARTY_DEFENDER;
}

static int
divide_up (int a, int b)
{
  return (a + b - 1) / b;
}

int
cst_muster_count_figures (const CstMuster *muster, CstParty party, CstTroop troop)
{
  const CstHost *host = &muster->hosts[party];

  if (troop < CST_N_FOOT_AND_HORSE)
    return divide_up (host->counts[troop], host->men_per_figure);

  return is_garrison (muster, party) && troop != CST_TROOP_OIL ? 0 : host->counts[troop];
}

int
cst_muster_get_group_size (const CstMuster *muster, CstParty party, CstTroop troop)
{
  gboolean shoots = troop == CST_TROOP_ARCHERS || troop == CST_TROOP_CROSSBOWS;

  return is_garrison (muster, party) && shoots ? GARRISON_MISSILE_GROUP : troops[troop].group;
}

static int
choose_men_per_figure (int men, int engines)
{
  int weight = FEWEST_PER_FIGURE, each = FEWEST_PER_FIGURE;

  while (weight < MOST_PER_FIGURE && men / FIGURES_AIMED_AT > weight)
    weight *= 2;
  while (each < MOST_PER_FIGURE && men + engines * weight > FIGURES_AIMED_AT * each)
    each *= 2;
  return each;
}

static void
cut_into_groups (CstMuster *muster, CstParty party)
{
  CstHost *host = &muster->hosts[party];
  int each = muster->men_per_figure;

  host->men_per_figure = host->men / each <= SMALL_ARMY_FIGURES
                           ? CLAMP (each / 2, FEWEST_PER_FIGURE, MOST_PER_SMALL_FIGURE)
                           : each;
  host->figures = host->groups = 0;
  for (CstTroop troop = 0; troop < CST_N_TROOPS; troop++) {
    int figures = cst_muster_count_figures (muster, party, troop);

    host->figures += figures;
    host->groups += divide_up (figures, cst_muster_get_group_size (muster, party, troop));
  }
}

void
cst_muster_raise (CstMuster *muster)
{
  int men = 0, engines = 0;

  for (CstParty party = 0; party < CST_N_PARTIES; party++) {
    CstHost *host = &muster->hosts[party];

    host->men = host->value = 0;
    for (CstTroop troop = 0; troop < CST_N_FOOT_AND_HORSE; troop++) {
      host->men += host->counts[troop];
      host->value += host->counts[troop] * troops[troop].value;
    }
    for (CstTroop troop = CST_N_FOOT_AND_HORSE; troop < CST_N_TROOPS; troop++)
      engines += cst_muster_count_figures (muster, party, troop);
    men += host->men;
  }

  muster->men_per_figure = choose_men_per_figure (men, engines);
  for (CstParty party = 0; party < CST_N_PARTIES; party++)
    cut_into_groups (muster, party);
}

guint32
cst_handicaps_get_limit (CstHandicaps scale, CstTroop troop)
{
  if (scale == CST_HANDICAPS_CUSTOM)
    return CST_MAX_SKIRMISH_MEN;

  return troop < CST_N_FOOT_AND_HORSE ? MOST_LISTED : CST_MAX_SKIRMISH_ENGINES;
}

static int
apply_handicap (int count, CstHandicaps scale, guint handicap, CstTroop troop)
{
  static const int thirds[CST_N_HANDICAPS] = { 5, 4, 3, 2, 1 };
  static const int percent_more[CST_N_HANDICAPS] = { 16, 8, 0, -8, -16 };

  if (scale == CST_HANDICAPS_CUSTOM)
    return count * thirds[handicap] / 3;

  return troop < CST_N_FOOT_AND_HORSE ? count + count * percent_more[handicap] / 100 : count;
}

CstMuster
cst_muster_at_handicap (const CstBriefing *briefing, CstHandicaps scale, guint handicap,
                        gboolean is_siege)
{
  CstMuster muster = { .is_siege = is_siege };

  for (CstParty party = 0; party < CST_N_PARTIES; party++) {
    for (CstTroop troop = 0; troop < CST_N_TROOPS; troop++) {
      guint32 count = MIN (cst_briefing_get_count (briefing, party, troop),
                           cst_handicaps_get_limit (scale, troop));

      muster.hosts[party].counts[troop] = apply_handicap ((int) count, scale, handicap, troop);
    }
  }
  cst_muster_raise (&muster);
  return muster;
}
