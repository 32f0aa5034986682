/* Merchant routes that the game will really use. */
#pragma once

#include "format/map.h"

/* Puts every town on a route and gives every route a merchant, changing as little as it can. A map
 * with no routes gets a full set, each through one district. */
void cst_routes_mend (CstMap *map);
