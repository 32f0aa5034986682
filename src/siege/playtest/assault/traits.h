/* What each kind of troop can do. See docs/reference/playtest.md. */
#pragma once

#include "siege/model/muster.h"

#define CST_N_BANDS 4

typedef struct {
  int attack[CST_N_BANDS];
  int recovery;     /* ticks of being pressed between two blows that it takes */
  int opening_blow; /* hits, once in a battle */
  int bout;         /* ticks for which it presses */
  int armour;       /* against missiles */
  int pace;         /* ticks to cross a cell */
  int row;          /* figures abreast */
  int spacing;      /* cells between them */
  int weight;       /* of one man, when the commanders compare armies */

  /* Zero for those who do not shoot. */
  int range, reload, power;
} CstTraits;

extern const CstTraits cst_traits[CST_N_TROOPS];

static inline gboolean
cst_troop_is_engine (CstTroop troop)
{
  return troop >= CST_TROOP_CATAPULTS && troop <= CST_TROOP_RAMS;
}

static inline gboolean
cst_troop_is_men (CstTroop troop)
{
  return troop < CST_N_FOOT_AND_HORSE;
}

static inline gboolean
cst_troop_is_missile (CstTroop troop)
{
  return troop == CST_TROOP_ARCHERS || troop == CST_TROOP_CROSSBOWS;
}

/* From 0 for a full figure to 3 for the last few men. */
int cst_traits_get_band (int men, int men_per_figure);

/* The battle as the game decides it when nobody watches, from the armies' worth alone. */
typedef struct {
  int strengths[CST_N_PARTIES];
  CstParty winner;
  int survivors[CST_N_FOOT_AND_HORSE]; /* the winner's */
} CstReckoning;

/* @muster has been raised. @level is the castle's, or -1 for none. */
CstReckoning cst_reckon (const CstMuster *muster, int level);
