/* Clears up after a change to a map, and leaves the map's other problems to its author. */
#pragma once

#include "campaign/model/cell.h"
#include "edit/record.h"

/* Runs the fixes of the problems that @before did not have, and of all that concern the counties in
 * @whole. Returns whether no error among them is left. */
gboolean cst_map_mend_new_problems (CstRecord *record, const CstRecord *before, CstCountySet whole);
