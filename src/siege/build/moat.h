/* Water, and a moat that the computer can assault. It scores only by filling water that touches the
 * wall, and stops digging long before its engines could cross, so such a moat touches the wall and
 * leaves the front of the castle dry. */
#pragma once

#include "siege/build/masonry.h"

/* Floods the bare ground among @cells, all but the rim of a round tower. */
void cst_moat_flood (CstRecord *design, const CstMask *cells);
/* Leaves grass in the place of the water among @cells. */
void cst_moat_drain (CstRecord *design, const CstMask *cells);

/* The ground before a castle that engines need. @gate is the west end of its outer gateway. */
CstRect cst_moat_get_landing (CstPoint gate);
/* Digs @width cells of moat against the walls that face @outside. */
void cst_moat_dig (CstRecord *design, const CstMask *outside, CstPoint gate, int width);
