/* Makes a playable map of land that the user drew. The same options give the same bytes on every
 * machine. Of them, `land` and `symmetry` are ignored. Where no fair starts are found, the best are
 * kept; after a refusal, @record is as it was. */
#pragma once

#include "campaign/generate/options.h"
#include "edit/record.h"

/* Keeps the coast, surround, outside land and title, and invents the rest. The largest piece of
 * land is settled; the rest becomes scenery. */
gboolean cst_map_populate (CstRecord *record, const CstMapOptions *options, GError **error);

/* Keeps the borders, the names and all that stands on the land too, and adds what is missing. It
 * ignores `counties`. Without `players` it keeps the starts if there are two or more, and otherwise
 * seats as many lords as it can seat fairly. */
gboolean cst_map_populate_counties (CstRecord *record, const CstMapOptions *options,
                                    GError **error);
