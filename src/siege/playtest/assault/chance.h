/* The game's random numbers: two shift registers of 31 bits, which step together. */
#pragma once

#include <glib.h>

typedef struct {
  guint32 states[2];
} CstChance;

#define CST_CHANCE_START ((CstChance){ { 0x54657687, 0x72641663 } })
#define CST_CHANCE_STATE_MASK 0x7FFFFFFFu
#define CST_CHANCE_DRAWS 128

/* The game shifts 31 times, feeding in bit 0 XOR bit 4. That replaces every bit, the top four with
 * the help of the four new ones at the bottom. */
static inline void
cst_chance_step (CstChance *chance)
{
  for (guint i = 0; i < G_N_ELEMENTS (chance->states); i++) {
    guint32 fed = chance->states[i] ^ chance->states[i] >> 4;

    chance->states[i] = fed ^ (fed & 0xF) << 27;
  }
}

static inline int
cst_chance_draw (CstChance *chance)
{
  cst_chance_step (chance);
  return (int) (chance->states[0] % CST_CHANCE_DRAWS);
}
