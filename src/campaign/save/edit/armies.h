/* Raising, moving, garrisoning and disbanding armies. An army is known by its unit's number.
 * edit/lords.h says what every edit promises. */
#pragma once

#include "campaign/save/live.h"
#include "format/troop.h"

/* Both return the army's number, or 0. A castle that has a garrison adds the men to it. */
guint cst_live_add_army (CstRecord *live, CstPoint at, guint realm,
                         const int troops[CST_N_FOOT_AND_HORSE], GError **error);
guint cst_live_add_garrison (CstRecord *live, guint county, guint realm,
                             const int troops[CST_N_FOOT_AND_HORSE], GError **error);

/* Also takes a mob or supplies, but not a merchant: the game needs one for each route. */
gboolean cst_live_remove_army (CstRecord *live, guint army, GError **error);

/* Moves any unit. An army that is put on a castle garrisons it. */
gboolean cst_live_move_unit (CstRecord *live, guint unit, CstPoint to, GError **error);
/* Joins the garrison that is there already, and then ceases to be an army of its own. */
gboolean cst_live_garrison_army (CstRecord *record, guint army, guint county, GError **error);

/* Refuses a total that no army can have, or that the army's castle cannot hold. */
gboolean cst_live_set_troops (CstRecord *record, guint army, CstTroop troop, int count,
                              GError **error);
/* Refuses a garrison, which goes with its county. */
gboolean cst_live_set_army_lord (CstRecord *live, guint army, guint realm, GError **error);

/* Refuses a castle that is too small for the garrison, or on whose plot another unit stands. */
gboolean cst_live_set_castle (CstRecord *record, guint county, guint type, GError **error);
