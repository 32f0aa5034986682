/* What the game's skirmish screen shows of a battle: three texts and two armies. A .skr file holds
 * its own; those of the built-in battles and castles are in BATTLES.ENG and the TROOPS files. */
#pragma once

#include "format/bytes.h"
#include "format/castle.h"
#include "format/name.h"
#include "format/troop.h"

typedef enum {
  CST_PARTY_ATTACKER,
  CST_PARTY_DEFENDER,
} CstParty;

#define CST_N_PARTIES (CST_PARTY_DEFENDER + 1)

typedef enum {
  CST_CAPTION_NAME, /* in the list of battles */
  CST_CAPTION_TITLE,
  CST_CAPTION_DESCRIPTION,
} CstCaption;

#define CST_N_CAPTIONS (CST_CAPTION_DESCRIPTION + 1)
#define CST_N_TROOP_TABLES 3

/* Both armies as one TROOPS file has them. */
typedef struct {
  guint32 counts[CST_N_PARTIES][CST_N_TROOPS];
  guint8 digits[CST_N_PARTIES][CST_N_TROOPS]; /* that the file spends on each count */
} CstRoster;

/* The game's three tables differ in places, and each keeps its own numbers until they are edited.
 * All zero for a table that is not there. */
typedef struct {
  guint8 exceptions[CST_N_PARTIES][CST_N_TROOPS][4]; /* its own count plus 1, or else 0 */
  guint8 digits[CST_N_PARTIES][CST_N_TROOPS];
} CstTableQuirks;

/* Numbers are little-endian. */
typedef struct {
  /* Those of a .skr file go on, past their end, with whatever else lay in their fields. */
  CstName captions[CST_N_CAPTIONS];
  guint8 counts[CST_N_PARTIES][CST_N_TROOPS][4];
  CstTableQuirks tables[CST_N_TROOP_TABLES];
} CstBriefing;

/* A castle of stnfiel2.pl8. */
typedef struct {
  CstCastle castle;
  CstBriefing briefing;
} CstSkirmish;

static inline guint32
cst_briefing_get_count (const CstBriefing *briefing, CstParty party, CstTroop troop)
{
  return cst_read_u32 (briefing->counts[party][troop]);
}

/* Sets the count for every table. */
void cst_briefing_set_count (CstBriefing *briefing, CstParty party, CstTroop troop, guint32 count);
/* The party's soldiers, without engines and oil. */
guint64 cst_briefing_count_men (const CstBriefing *briefing, CstParty party);

/* Whether any TROOPS file has been read into it. The first that is gives the counts. */
gboolean cst_briefing_has_tables (const CstBriefing *briefing);
void cst_briefing_add_roster (CstBriefing *briefing, guint table, const CstRoster *roster);
CstRoster cst_briefing_get_roster (const CstBriefing *briefing, guint table);

/* Whether anything is known of its armies. */
gboolean cst_briefing_has_armies (const CstBriefing *briefing);
/* For a built-in battle: takes the captions and the armies that @source has. */
void cst_briefing_adopt (CstBriefing *briefing, const CstBriefing *source);
