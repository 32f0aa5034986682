#include "siege/battle.h"

#include "siege/inspect.h"

const CstDomain cst_battle_domain = {
  .summarize = cst_field_summarize,
  .describe = cst_field_describe,
};
