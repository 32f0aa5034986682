/* The coast for `populate --coast`: a picture in two tones, in the proportions of the minimap. */
#pragma once

#include "edit/record.h"

/* Replaces the map with bare land and sea, ready to populate, from rows of straight R, G, B, A
 * bytes,
 * @stride bytes apart. The sea is whichever of light and dark has more of the picture's edge.
 * Refuses a picture with no land. */
gboolean cst_map_trace_coast (CstRecord *record, const guint8 *pixels, int width, int height,
                              gsize stride, GError **error);
