/* What the game's skirmish screen shows of a battle: three texts and two armies. A .skr file holds
 * its own; those of the built-in battles and castles are in BATTLES.ENG and the TROOPS files. */
#pragma once

#include "format/bytes.h"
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

/* Both armies as one file has them. */
typedef struct {
  guint8 counts[CST_N_PARTIES][CST_N_TROOPS][4]; /* little-endian */
  guint8 digits[CST_N_PARTIES][CST_N_TROOPS];    /* that a TROOPS file spends on each count */
} CstRoster;

typedef struct {
  /* Those of a .skr file go on, past their end, with whatever else lay in their fields. */
  CstName captions[CST_N_CAPTIONS];
  /* The first is the one that is shown, and a .skr file's only one. The game's three tables differ
   * in places, and each must keep its own numbers until they are edited. */
  CstRoster rosters[CST_N_TROOP_TABLES];
} CstBriefing;

static inline guint32
cst_briefing_get_count (const CstBriefing *briefing, CstParty party, CstTroop troop)
{
  return cst_read_u32 (briefing->rosters[0].counts[party][troop]);
}

/* Sets the count in the first roster, and in each other that was read from a file. */
void cst_briefing_set_count (CstBriefing *briefing, CstParty party, CstTroop troop, guint32 count);
/* The party's soldiers, without engines and oil. */
guint64 cst_briefing_count_men (const CstBriefing *briefing, CstParty party);
