#include "project/domains.h"

#include "campaign/domain.h"
#include "siege/damage/battle.h"
#include "siege/damage/damage.h"
#include "siege/domain.h"

const CstDomain *
cst_domain_of (CstKind kind)
{
  static const CstDomain *const domains[CST_N_KINDS] = {
    [CST_KIND_MAP] = &cst_map_domain,         [CST_KIND_CASTLE] = &cst_castle_domain,
    [CST_KIND_SKIRMISH] = &cst_castle_domain, [CST_KIND_SIEGE] = &cst_siege_domain,
    [CST_KIND_LIVE] = &cst_live_domain,       [CST_KIND_BATTLE] = &cst_battle_domain,
  };

  return domains[kind];
}
