/* Building and removing bridges, which are four cells wide and run only from north to south. A
 * bridge's rectangle takes in the landing at each end. */
#pragma once

#include "skirmish/model/plan.h"

/* Bridges the water at @at from bank to bank, with the bridge's west side in column @west. Bridges
 * that are in the way go. When it is refused, @field is left alone. */
gboolean cst_field_bridge_water (CstField *field, CstPoint at, int west, GError **error);
/* Lays a bridge on just this rectangle. Refused at the edge of the field, and over a home. */
gboolean cst_field_bridge_lay (CstField *field, CstRect bridge, GError **error);
/* Removes the whole of each bridge that meets @cells, and leaves water where it stood in it. */
void cst_field_bridges_remove (CstField *field, const CstMask *cells);

/* Whether this is water, or a part of a bridge that stands in it. */
gboolean cst_field_is_river (const CstFieldPlan *plan, CstPoint at);
