/* What the game's program fixes for each castle slot, whatever design is put in it. */
#pragma once

#include <stdbool.h>

#include "edit/record.h"

typedef struct {
  guint8 oil_pots;        /* 0 in a skirmish, where the troop list decides */
  bool inner_gate_broken; /* attackers head for the flag, not for the northernmost gate */
  bool ignores_gates;     /* they do so here too, though the count of broken gates starts at 0 */
  bool needs_moat;        /* without one, the garrison falls back to the flag at once */
  bool lowers_drawbridge;
} CstSlot;

/* @id is a design's. */
const CstSlot *cst_slot_of (CstRecordId id);
