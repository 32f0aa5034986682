/* Invents playable maps. The same options give the same bytes on every machine. */
#pragma once

#include "campaign/generate/options.h"
#include "edit/record.h"

/* Replaces the map, its names and its minimap. Options that cannot be met are refused with
 * CST_ERROR_REFUSED, and @record is then left alone. The slot plays no part, so a map with few
 * players can lack the starts that a campaign needs in it; the rules say so, and can add them. */
gboolean cst_map_generate (CstRecord *record, const CstMapOptions *options, GError **error);
