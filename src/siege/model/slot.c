#include "siege/model/slot.h"

static const CstSlot castles[CST_N_CASTLES] = {
  { 0, .oil_pots = 1, .inner_gate_broken = true },
  { 1, .oil_pots = 2, .needs_moat = true, .retreats_early = true },
  { 2, .oil_pots = 3 },
  { 3, .oil_pots = 4, .inner_gate_broken = true, .lowers_drawbridge = true, .needs_engine = true },
  { 4, .oil_pots = 6, .lowers_drawbridge = true, .needs_engine = true },
};

static const CstSlot skirmishes[CST_N_SKIRMISHES] = {
  [0] = { 0, .inner_gate_broken = true },
  [1] = { 1, .needs_moat = true, .retreats_early = true },
  [2] = { 1, .needs_moat = true, .retreats_early = true },
  [3] = { 1, .retreats_early = true, .ignores_moat = true },
  [4] = { 2, .lowers_drawbridge = true },
  [5] = { 3, .inner_gate_broken = true, .lowers_drawbridge = true, .needs_engine = true },
  [6] = { 3, .needs_engine = true },
  [7] = { 2 },
  [8] = { 3, .inner_gate_broken = true, .lowers_drawbridge = true, .needs_engine = true },
  [9] = { 4, .lowers_drawbridge = true, .needs_engine = true },
  [10] = { 3, .inner_gate_broken = true, .lowers_drawbridge = true, .needs_engine = true },
  [11] = { 4, .lowers_drawbridge = true, .needs_engine = true },
  [12] = { 4, .lowers_drawbridge = true, .needs_engine = true },
  [13] = { 4, .ignores_gates = true, .needs_engine = true },
  [14] = { 2 },
};

const CstSlot *
cst_slot_of (CstRecordId id)
{
  return id.kind == CST_KIND_SKIRMISH ? &skirmishes[id.index] : &castles[id.index];
}
