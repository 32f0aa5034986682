/* Makes a map's starts fair, as cst_balance_measure() has it. */
#pragma once

#include "edit/record.h"

/* Changes as little as it can: first roads, then which counties are starts, then their fields and
 * industries. No border moves, and there are as many starts as before. A fair map is left alone,
 * and so is one that cannot be made fair, which is refused. */
gboolean cst_map_even_starts (CstRecord *record, GError **error);
