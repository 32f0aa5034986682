#include "siege/model/slot.h"

static const CstSlot castles[CST_N_CASTLES] = {
  { .oil_pots = 1, .inner_gate_broken = true },
  { .oil_pots = 2, .needs_moat = true },
  { .oil_pots = 3 },
  { .oil_pots = 4, .inner_gate_broken = true, .lowers_drawbridge = true },
  { .oil_pots = 6, .lowers_drawbridge = true },
};

/* Slot 3 falls back early too, but a moat makes no difference there. */
static const CstSlot skirmishes[CST_N_SKIRMISHES] = {
  [0] = { .inner_gate_broken = true },
  [1] = { .needs_moat = true },
  [2] = { .needs_moat = true },
  [4] = { .lowers_drawbridge = true },
  [5] = { .inner_gate_broken = true, .lowers_drawbridge = true },
  [8] = { .inner_gate_broken = true, .lowers_drawbridge = true },
  [9] = { .lowers_drawbridge = true },
  [10] = { .inner_gate_broken = true, .lowers_drawbridge = true },
  [11] = { .lowers_drawbridge = true },
  [12] = { .lowers_drawbridge = true },
  [13] = { .ignores_gates = true },
};

const CstSlot *
cst_slot_of (CstRecordId id)
{
  return id.kind == CST_KIND_SKIRMISH ? &skirmishes[id.index] : &castles[id.index];
}
