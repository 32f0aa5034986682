/* What the game's program fixes for each castle slot, whatever design is put in it. */
#pragma once

#include <stdbool.h>

#include "edit/record.h"

typedef struct {
  guint8 level;           /* for a skirmish, that of the campaign's castle which is most like it */
  guint8 oil_pots;        /* 0 in a skirmish, where the troop list decides */
  bool inner_gate_broken; /* attackers head for the flag, not for the northernmost gate */
  bool ignores_gates;     /* they do so here too, though the count of broken gates starts at 0 */
  bool needs_moat;        /* without one, the garrison falls back to the flag at once */
  bool lowers_drawbridge;
  bool retreats_early; /* the garrison falls back as soon as any moat at the wall is filled */
  bool ignores_moat;   /* attackers act as though there were none */
  bool needs_engine;   /* attackers give up when their last engine is lost before a breach */
} CstSlot;

/* @id is a design's. */
const CstSlot *cst_slot_of (CstRecordId id);

/* Until an inner gate falls, attackers are sent this far from the first gate in row order. */
#define CST_STORM_OFFSET ((CstPoint){ 1, -1 })

static inline gboolean
cst_slot_wants_inner_gate (const CstSlot *slot)
{
  return !slot->inner_gate_broken && !slot->ignores_gates;
}
