/* The rows that a briefing adds to a kind's table of properties. */
#pragma once

#include <glib/gi18n-lib.h>

#include "edit/property.h"
#include "siege/briefing/armies.h"

/* What a kind's getter for the totals returns. */
gint64 cst_briefing_get_total (const CstBriefing *briefing, CstTerms terms, CstPropertyRef ref);

/* For the row of a count. FALSE for engines or oil that this army has none of, and no use for. */
gboolean cst_briefing_count_matters (const CstRecord *record, CstPropertyRef ref);

/* For the rows below. */
enum {
  CST_TOTAL_COST,
  CST_TOTAL_FIGURES,
};

char *cst_briefing_dup_handicap (const CstRecord *record, guint number);
char *cst_briefing_dup_attacker (const CstRecord *record, guint index);
char *cst_briefing_dup_defender (const CstRecord *record, guint index);
gboolean cst_briefing_set_property (CstRecord *record, CstPropertyRef ref, gint64 count,
                                    GError **error);

/* clang-format off */
#define CST_CAPTION_PROPERTY(Type, name, label, caption, has) \
  { name, label, CST_PROPERTY_TEXT, 1, CST_NAME_SIZE - 1, .key = (name), \
    CST_MEMBER (Type, briefing.captions[caption]), .exists = (has) }

#define CST_COUNT_PROPERTY(Type, party, PARTY, troop, TROOP, label, has) \
  { #party "." #troop, label, CST_PROPERTY_NUMBER, 0, \
    CST_TROOP_##TROOP < CST_N_FOOT_AND_HORSE ? CST_MAX_SKIRMISH_MEN : CST_MAX_SKIRMISH_ENGINES, \
    .key = #party "." #troop, CST_MEMBER (Type, briefing.counts[PARTY][CST_TROOP_##TROOP]), \
    .exists = (has), .dup_subject = cst_briefing_dup_##party, .set = cst_briefing_set_property, \
    .detail = (PARTY) * CST_N_TROOPS + CST_TROOP_##TROOP }

#define CST_ARMY_PROPERTIES(Type, party, PARTY, has) \
  CST_COUNT_PROPERTY (Type, party, PARTY, peasants, PEASANTS, N_("Peasants"), has), \
  CST_COUNT_PROPERTY (Type, party, PARTY, crossbows, CROSSBOWS, N_("Crossbowmen"), has), \
  CST_COUNT_PROPERTY (Type, party, PARTY, maces, MACES, N_("Macemen"), has), \
  CST_COUNT_PROPERTY (Type, party, PARTY, swords, SWORDS, N_("Swordsmen"), has), \
  CST_COUNT_PROPERTY (Type, party, PARTY, pikes, PIKES, N_("Pikemen"), has), \
  CST_COUNT_PROPERTY (Type, party, PARTY, archers, ARCHERS, N_("Archers"), has), \
  CST_COUNT_PROPERTY (Type, party, PARTY, knights, KNIGHTS, N_("Knights"), has), \
  CST_COUNT_PROPERTY (Type, party, PARTY, catapults, CATAPULTS, N_("Catapults"), has), \
  CST_COUNT_PROPERTY (Type, party, PARTY, towers, TOWERS, N_("Siege towers"), has), \
  CST_COUNT_PROPERTY (Type, party, PARTY, rams, RAMS, N_("Battering rams"), has), \
  CST_COUNT_PROPERTY (Type, party, PARTY, oil, OIL, N_("Pots of oil"), has)

#define CST_TOTAL_PROPERTY(name, label, PARTY, total, has, getter) \
  { "handicap.N." name, label, CST_PROPERTY_NUMBER, .first = 1, .count = CST_N_HANDICAPS, \
    .is_read_only = TRUE, .exists = (has), .dup_subject = cst_briefing_dup_handicap, \
    .get = (getter), .detail = (total) * CST_N_PARTIES + CST_PARTY_##PARTY }

/* @Type is the record's struct, with a member called `briefing`. */
#define CST_BRIEFING_PROPERTIES(Type, has_captions, has_armies, get_total) \
  CST_CAPTION_PROPERTY (Type, "name", N_("Name"), CST_CAPTION_NAME, has_captions), \
  CST_CAPTION_PROPERTY (Type, "title", N_("Title"), CST_CAPTION_TITLE, has_captions), \
  CST_CAPTION_PROPERTY (Type, "description", N_("Description"), CST_CAPTION_DESCRIPTION, has_captions), \
  CST_ARMY_PROPERTIES (Type, attacker, CST_PARTY_ATTACKER, has_armies), \
  CST_ARMY_PROPERTIES (Type, defender, CST_PARTY_DEFENDER, has_armies), \
  CST_TOTAL_PROPERTY ("attacker-cost", N_("Attacker’s cost"), ATTACKER, CST_TOTAL_COST, has_armies, get_total), \
  CST_TOTAL_PROPERTY ("attacker-figures", N_("Attacker’s figures"), ATTACKER, CST_TOTAL_FIGURES, has_armies, get_total), \
  CST_TOTAL_PROPERTY ("defender-cost", N_("Defender’s cost"), DEFENDER, CST_TOTAL_COST, has_armies, get_total), \
  CST_TOTAL_PROPERTY ("defender-figures", N_("Defender’s figures"), DEFENDER, CST_TOTAL_FIGURES, has_armies, get_total), \
  { CST_BYTES ("troop_tables", Type, briefing.tables, CST_N_TROOP_TABLES) }
/* clang-format on */
