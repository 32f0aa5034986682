/* Merchant routes as the user is shown them: in words, and sketched on the map. */
#pragma once

#include "campaign/model/tables.h"
#include "edit/overlay.h"

/* With a route's number after it, the id of the overlay that shows that route alone. */
#define CST_ROUTE_OVERLAY "routes:"

/* Opaque, for routes 1 to CST_MAX_ROUTES. */
CstColour cst_route_colour (guint number);
/* A new string: the stops in order, and where the merchant begins. */
char *cst_route_describe (const CstRoute *route, const CstMap *map);
/* Translated. */
const char *cst_routes_explain_order (void);

/* Draws every route, side by side. */
void cst_sketch_routes (CstSketch *sketch, const CstMap *map);
/* Draws one, with its stops numbered. */
void cst_sketch_route (CstSketch *sketch, const CstMap *map, guint number);
