/* Bringing lords in, taking them out, and who holds which county.
 *
 * Like every edit in this folder, each keeps the save's invariants and rebuilds its caches, or else
 * fails, perhaps with the record half changed. A save in mid-battle is refused. */
#pragma once

#include "campaign/save/live.h"

/* What becomes of a garrison when its county goes to somebody else. */
typedef enum {
  CST_GARRISON_REFUSE,
  CST_GARRISON_HAND_OVER, /* refused for a neutral county, which can have none */
  CST_GARRISON_DISBAND,
} CstGarrisonFate;

/* Fail with a message that names the lord or the county when there is no such one in the game. */
gboolean cst_live_check_lord (const CstRecord *live, guint realm, GError **error);
gboolean cst_live_check_county (const CstRecord *live, guint county, GError **error);

/* @realm is 0 for neutral. */
gboolean cst_live_set_owner (CstRecord *live, guint county, guint realm, CstGarrisonFate fate,
                             GError **error);

/* Seats a computer lord in @county. Returns its realm, or 0. */
guint cst_live_add_lord (CstRecord *live, guint county, GError **error);
/* Refuses the player, and the player's last rival. */
gboolean cst_live_remove_lord (CstRecord *live, guint realm, GError **error);

/* Ends an edit that took something from @loser, which may be any number. As in the game, a lord
 * who is left with neither county nor army is out; if that is the player, the edit is refused. */
gboolean cst_live_finish_edit (CstRecord *live, guint loser, GError **error);

/* An alliance is mutual, ends both lords' other alliances, and makes peace. 0 ends it. */
gboolean cst_live_make_alliance (CstRecord *live, guint realm, guint ally, GError **error);
/* A feud is one lord's, ends an alliance with its object, and replaces the last. 0 ends it. */
gboolean cst_live_make_feud (CstRecord *live, guint realm, guint foe, GError **error);
