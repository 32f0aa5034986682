/* Invents playable maps. The same options give the same bytes on every machine. */
#pragma once

#include "campaign/generate/options.h"
#include "edit/record.h"

/* Replaces the map, its names and its minimap. Options that cannot be met are refused with
 * CST_ERROR_REFUSED, and @record is then left alone. The slot plays no part, so a map with few
 * players can lack the starts that a campaign needs in it; the rules say so, and can add them. */
gboolean cst_map_generate (CstRecord *record, const CstMapOptions *options, GError **error);

/* As cst_map_generate(), but keeps the record's coast, surround, outside land and title, and so
 * ignores `land` and `symmetry`. The largest piece of land is settled; the rest becomes scenery. */
gboolean cst_map_populate (CstRecord *record, const CstMapOptions *options, GError **error);

/* Replaces the map with bare land and sea, ready to populate, from a picture as it should look in
 * the minimap: rows of straight R, G, B, A bytes, @stride bytes apart. The sea is whichever of
 * light and dark has more of the picture's edge. Refuses a picture with no land. */
gboolean cst_map_trace_coast (CstRecord *record, const guint8 *pixels, int width, int height,
                              gsize stride, GError **error);
