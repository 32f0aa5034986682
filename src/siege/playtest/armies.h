/* Who fights in a playtest: the lords with their engines, and armies that suit a castle's slot. */
#pragma once

#include "siege/playtest/assault/assault.h"

#define CST_MOST_MEN 9999 /* of one kind */
#define CST_MOST_ENGINES 9

typedef enum {
  CST_BESIEGER_KNIGHT,
  CST_BESIEGER_BARON,
  CST_BESIEGER_COUNTESS,
  CST_BESIEGER_BISHOP,
} CstBesieger;

#define CST_N_BESIEGERS (CST_BESIEGER_BISHOP + 1)

/* Both end with NULL: the words of the command line, and N_() labels. */
extern const char *const cst_besieger_names[CST_N_BESIEGERS + 1];
extern const char *const cst_besieger_labels[CST_N_BESIEGERS + 1];

typedef struct {
  int counts[CST_N_PARTIES][CST_N_TROOPS];
  gboolean has_own_engines; /* otherwise each lord brings his own, whatever the counts say */
  gboolean is_late_in_year; /* in autumn and winter, two of the lords add a ram */
  guint64 seed;
} CstArmies;

typedef enum {
  CST_PRESET_SMALL,
  CST_PRESET_USUAL,
  CST_PRESET_LARGE,
} CstPreset;

#define CST_N_PRESETS (CST_PRESET_LARGE + 1)

/* By party, N_(). */
extern const char *const cst_preset_labels[CST_N_PARTIES][CST_N_PRESETS];

/* The armies that a skirmish castle names; otherwise the usual ones for the design's slot. */
void cst_armies_init (CstArmies *armies, const CstRecord *design);
/* Sets a party's men, and leaves its engines and oil. */
void cst_armies_set_preset (CstArmies *armies, CstRecordId design, CstParty party,
                            CstPreset preset);
/* Reads "archers=100,rams=2". Any men in it replace all the party's men, and any engines all its
 * engines. */
gboolean cst_armies_parse (CstArmies *armies, CstParty party, const char *text, GError **error);

gboolean cst_armies_equal (const CstArmies *a, const CstArmies *b);

/* Whether the party can have such troops at all. */
gboolean cst_party_may_have (CstParty party, CstTroop troop);
CstSetup cst_armies_get_setup (const CstArmies *armies, CstRecordId design, CstBesieger lord,
                               int lane);
