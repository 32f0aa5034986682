/* The map's terrain brushes, in a running campaign. */
#pragma once

#include "edit/stroke.h"

/* Applies the stroke with the map's brush of the same name. A stroke skips buildings, empty village
 * plots, the cells on which units stand, a county's last field and what would be its twenty-first.
 * A mountain that would cover one of these is refused. */
gboolean cst_live_paint_terrain (CstRecord *record, const CstStroke *stroke, GError **error);
