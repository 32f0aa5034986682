/* Makes a traced county plane fit to play on. */
#pragma once

#include "campaign/model/cell.h"
#include "campaign/trace/plan.h"

/* What had to be done that the user may not expect. */
typedef struct {
  CstCountySet dissolved; /* those too small to keep */
  guint n_widened;        /* counties that were given room for their buildings */
  guint n_causeways;
} CstTidying;

/* Changes nothing but the county plane, where CST_TRACE_IGNORED may stand for unknown. The numbers
 * may be left with gaps. */
CstTidying cst_trace_tidy (CstMap *map, const CstTracePlan *plan);
