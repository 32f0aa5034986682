/* The game's own steps for putting a unit on the map and taking it off. They check nothing and
 * rebuild no cache; edit/armies.h does both. */
#pragma once

#include "campaign/save/model/access.h"

/* What a computer lord means to do with an army. */
enum {
  CST_MISSION_ATTACK = 2,
  CST_MISSION_GARRISON = 5,
};

/* Whether a unit could have walked to @at, and whether one may be put there. */
gboolean cst_live_is_passable (const CstLive *live, CstPoint at);
gboolean cst_live_is_vacant (const CstLive *live, CstPoint at);
/* The vacant cell that is nearest to @at, or CST_NOWHERE. */
CstPoint cst_live_find_vacancy (const CstLive *live, CstPoint at);

/* The unit that stands at @at or holds the castle there, or 0. */
guint cst_live_unit_at (const CstLive *live, CstPoint at);

/* Writes where the unit is, at rest and without orders, but does not tell the cell. */
void cst_live_set_unit_point (CstLive *live, guint unit, CstPoint at);
/* Puts a lifted unit on a vacant cell, or into the empty castle of county @id. */
void cst_live_place_unit (CstLive *live, guint unit, CstPoint at);
void cst_live_quarter_unit (CstLive *live, guint unit, guint id);
/* Takes it off its cell, out of its castle and out of any siege. */
void cst_live_lift_unit (CstLive *live, guint unit);
void cst_live_end_siege (CstLive *live, guint unit);
void cst_live_delete_unit (CstLive *live, guint unit);

/* Writes the unit's owner, with the copies of that realm's colour and human byte. */
void cst_live_set_unit_owner (CstLive *live, guint unit, guint realm);
/* The sum of its troops and mercenaries. */
gint32 cst_live_sum_men (const CstLive *live, guint unit);
/* How many men a castle of @type holds. */
gint32 cst_castle_capacity (guint type);
