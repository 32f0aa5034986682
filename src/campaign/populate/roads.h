/* Lays roads that wind, keep to open ground and share what is already there. A road cuts through
 * woods or a mountain where it must, but never removes a building. */
#pragma once

#include "campaign/populate/builder.h"

/* Between the towns of two counties, if land joins them. */
void cst_roads_link (const CstBuilder *builder, guint8 county, guint8 other);
/* The same by the shortest way that it can find, even where they are joined already. */
void cst_roads_cut_across (const CstBuilder *builder, guint8 county, guint8 other);
/* From a county's town or castle plot to the nearest road, or else just past its gate. */
void cst_roads_serve (const CstBuilder *builder, guint8 county, CstThing block);
/* Joins all the towns that can be joined. What is new also gets short cuts between neighbours and
 * lanes to its castle plots. */
void cst_roads_join_all (const CstBuilder *builder);
