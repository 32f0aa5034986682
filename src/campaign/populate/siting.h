/* Where a county's buildings and fields look at home. */
#pragma once

#include "campaign/populate/builder.h"

/* Whether the county's land, once cleared, holds a town, a castle plot and four village plots. */
gboolean cst_siting_have_room (const CstMap *map, guint8 county);

/* Builds one more @thing, a building, on the county's best site, or at @wish when that will do.
 * @wish may be CST_NOWHERE. A lesser building gives way where there is no other room. */
gboolean cst_siting_build (const CstBuilder *builder, guint8 county, CstThing thing, CstPoint wish);

/* These add to what the county has, as far as there is room. */
void cst_siting_add_villages (const CstBuilder *builder, guint8 county);
void cst_siting_add_fields (const CstBuilder *builder, guint8 county, guint wanted);
/* A lumber mill comes with a few trees when it finds none. */
void cst_siting_add_industry (const CstBuilder *builder, guint8 county, CstThing industry);
/* Gives a county with no industry the mix of the retail maps: most have wood, and stone or iron. */
void cst_siting_add_industries (const CstBuilder *builder, guint8 county);
/* Gives a county with no place for its smithy one: by felling a tree, by ploughing beside bare
 * grass or, when a field can be spared, by clearing that. */
void cst_siting_clear_for_smithy (const CstBuilder *builder, guint8 county, gboolean spare_field);
