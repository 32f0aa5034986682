#include "campaign/domain.h"

#include "campaign/cell.h"

static void
clear (CstRecord *record)
{
  cst_map_clear (&record->map);
}

const CstDomain cst_map_domain = {
  .clear = clear,
};

const CstDomain cst_live_domain = { 0 };
