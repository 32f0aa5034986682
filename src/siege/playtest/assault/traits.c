#include "siege/playtest/assault/traits.h"

#include "siege/model/reach.h"

#define BASE_STRENGTH 20

/* clang-format off */
const CstTraits cst_traits[CST_N_TROOPS] = {
  /*                          attack            rec blow bout arm pace row gap wt  range */
  [CST_TROOP_PEASANTS]  = { {  5,  4,  3, 2 },   6,   0,  40,  0,  24,  6,  1, 1 },
  [CST_TROOP_CROSSBOWS] = { {  5,  4,  3, 2 },   8,   0,  40, 12,  24,  6,  1, 2,  8, 101, 200 },
  [CST_TROOP_MACES]     = { { 15, 12, 10, 6 },  12, 300,  80, 12,  16,  4,  1, 3 },
  [CST_TROOP_SWORDS]    = { { 15, 12, 10, 6 },  12, 100,  80, 35,  32,  4,  1, 3 },
  [CST_TROOP_PIKES]     = { { 10,  8,  6, 5 },  30,   0,  80, 35,  40,  5,  1, 2 },
  [CST_TROOP_ARCHERS]   = { {  5,  4,  3, 2 },   6,   0,  40,  0,  24,  6,  1, 2, 15,  51,  50 },
  [CST_TROOP_KNIGHTS]   = { { 20, 15, 11, 6 },  16, 200, 120, 25,   8,  6,  1, 4 },
  [CST_TROOP_CATAPULTS] = { { 0 },              20,   0,   0, 33,  48,  2,  3, 1,
                            CST_CATAPULT_RANGE, 180, 1 },
  [CST_TROOP_TOWERS]    = { { 0 },              15,   0,   0, 35,  48,  2,  3, 1 },
  [CST_TROOP_RAMS]      = { { 0 },              30,   0,   0, 50,  48,  2,  3, 1 },
  [CST_TROOP_OIL]       = { { 0 },               8,   0,   0, 25,  48,  1,  2, 1 },
};
/* clang-format on */

int
cst_traits_get_band (int men, int men_per_figure)
{
  if (men >= men_per_figure * 3 / 4)
    return 0;
  if (men >= men_per_figure / 2)
    return 1;

  return men >= (men_per_figure * 3 + 15) / 16 ? 2 : 3;
}

static int
percent_kept (int stronger, int weaker)
{
  static const struct {
    int odds_below, kept;
  } shares[] = { { 110, 10 }, { 130, 20 }, { 160, 30 }, { 180, 40 }, { 220, 50 },
                 { 270, 65 }, { 360, 80 }, { 500, 90 }, { 700, 95 }, { 900, 98 } };
  gint64 odds = (gint64) stronger * 100 / weaker;

  for (guint i = 0; i < G_N_ELEMENTS (shares); i++)
    if (odds < shares[i].odds_below)
      return shares[i].kept;

  return 100;
}

CstReckoning
cst_reckon (const CstMuster *muster, int level)
{
  static const int bonuses[CST_N_CASTLES] = { 160, 200, 250, 320, 400 };
  int attack = muster->hosts[CST_PARTY_ATTACKER].value + BASE_STRENGTH;
  int defence = muster->hosts[CST_PARTY_DEFENDER].value + BASE_STRENGTH;
  CstReckoning reckoning;
  int kept;

  if (level >= 0)
    defence = (int) ((gint64) defence * bonuses[level] / 100);
  reckoning = (CstReckoning){ { attack, defence },
                              attack >= defence ? CST_PARTY_ATTACKER : CST_PARTY_DEFENDER };

  kept = percent_kept (MAX (attack, defence), MIN (attack, defence));
  for (CstTroop troop = 0; troop < CST_N_FOOT_AND_HORSE; troop++)
    reckoning.survivors[troop] = muster->hosts[reckoning.winner].counts[troop] * kept / 100;
  return reckoning;
}
