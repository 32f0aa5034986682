/* Every kind of record. Each descriptor lives in the kind's own folder. */
#include "campaign/kinds.h"
#include "siege/kinds.h"
#include "skirmish/kinds.h"

const CstKindInfo *const cst_kinds[CST_N_KINDS] = {
  [CST_KIND_MAP] = &cst_map_kind,           [CST_KIND_CASTLE] = &cst_castle_kind,
  [CST_KIND_SKIRMISH] = &cst_skirmish_kind, [CST_KIND_SIEGE] = &cst_siege_kind,
  [CST_KIND_LIVE] = &cst_live_kind,         [CST_KIND_BATTLE] = &cst_battle_kind,
  [CST_KIND_FIELD] = &cst_field_kind,
};
