/* A gatehouse is a gate or drawbridge with a tower on each side. It has no picture of its own, so
 * its parts can be erased one by one. */
#pragma once

#include "siege/build/pieces.h"

/* Of the whole, in cells from the west end of its gate. */
CstRect cst_gatehouse_bounds (CstRecordId design);

/* Whether @gateway is a gate or drawbridge with both of its @towers, west and east, in place. */
gboolean cst_gatehouse_find (const CstRecord *design, CstPiece gateway, CstPiece towers[2]);

/* Builds @gateway and its towers, in a wall or on open ground; or refuses and changes nothing. A
 * gate or drawbridge that stands at about that place is kept, and given the towers. */
gboolean cst_gatehouse_place (CstRecord *design, CstPiece gateway, GError **error);
