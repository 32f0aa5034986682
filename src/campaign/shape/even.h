/* Makes a map's starts fair, as cst_balance_measure() has it. */
#pragma once

#include "edit/record.h"

/* Changes as little as it can: first roads, then where the starts' towns stand, and only then which
 * counties are starts. Their fields and industries are levelled too. No border moves, and there are
 * as many starts as before. A fair map is left alone, and so is one that cannot be made fair, which
 * is refused. */
gboolean cst_map_even_starts (CstRecord *record, GError **error);
