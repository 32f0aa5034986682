/* The game's troop types, in the order in which its files count them. */
#pragma once

#include <glib.h>

typedef enum {
  CST_TROOP_PEASANTS,
  CST_TROOP_CROSSBOWS,
  CST_TROOP_MACES,
  CST_TROOP_SWORDS,
  CST_TROOP_PIKES,
  CST_TROOP_ARCHERS,
  CST_TROOP_KNIGHTS,
  CST_TROOP_CATAPULTS,
  CST_TROOP_TOWERS,
  CST_TROOP_RAMS,
  CST_TROOP_OIL,
} CstTroop;

#define CST_N_FOOT_AND_HORSE CST_TROOP_CATAPULTS /* the types that are men, not engines */
#define CST_N_TROOPS (CST_TROOP_OIL + 1)

/* By type, ending with NULL: the words of the command line, and N_() labels. */
extern const char *const cst_troop_names[CST_N_TROOPS + 1];
extern const char *const cst_troop_labels[CST_N_TROOPS + 1];

/* Reads "archers=100,rams=2" into @counts, and leaves the other types alone. Only the first
 * @n_types are allowed. A count outside 0..@most is refused; anything else is bad usage. */
gboolean cst_troops_parse (const char *text, guint n_types, int most, int *counts, GError **error);
