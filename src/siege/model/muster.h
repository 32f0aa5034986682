/* How the game cuts two armies into figures and groups at the start of a battle. */
#pragma once

#include "format/briefing.h"

#define CST_MAX_FIGURES 80 /* of both armies together; the rest are lost */
#define CST_MAX_GROUPS 12  /* of one army: there are no more starts */

typedef struct {
  int counts[CST_N_TROOPS];

  /* Filled in by cst_muster_raise(). */
  int men;
  int value; /* what the men cost on the skirmish screen */
  int men_per_figure;
  int figures, groups;
} CstHost;

typedef struct {
  CstHost hosts[CST_N_PARTIES];
  gboolean is_siege; /* a garrison has smaller groups of archers, and no engines */

  int men_per_figure; /* filled in: before it is halved for a small army */
} CstMuster;

/* Counts must lie from 0 to G_MAXUINT16. */
void cst_muster_raise (CstMuster *muster);

/* Once it is raised: a type's figures, and the most of them in one group. */
int cst_muster_count_figures (const CstMuster *muster, CstParty party, CstTroop troop);
int cst_muster_get_group_size (const CstMuster *muster, CstParty party, CstTroop troop);

typedef enum {
  CST_HANDICAPS_CUSTOM, /* of a .skr file: from five thirds of each count down to one third */
  CST_HANDICAPS_LISTED, /* of a TROOPS file: from 16 % more to 16 % fewer */
} CstHandicaps;

#define CST_MAX_SKIRMISH_MEN 19660 /* of one type: five thirds of it still fit a signed 16 bits */
#define CST_MAX_SKIRMISH_ENGINES 9
#define CST_N_HANDICAPS 5
#define CST_EVEN_HANDICAP 2

/* Raises the briefing's armies as the game would at a handicap, where 0 has the most men. */
CstMuster cst_muster_at_handicap (const CstBriefing *briefing, CstHandicaps scale, guint handicap,
                                  gboolean is_siege);
/* The greatest count that the game can use at every handicap. */
guint32 cst_handicaps_get_limit (CstHandicaps scale, CstTroop troop);
