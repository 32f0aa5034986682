/* A ruin is a siege block beside the undamaged castle, which together say what can be knocked down
 * and what can be put back. Its edits write the bytes that the game writes for the same damage. */
#pragma once

#include "siege/damage/county.h"
#include "siege/model/battlefield.h"

typedef struct {
  CstBattlefield whole;
  CstBattlefield field; /* with the damage that there was when the ruin was made */
  CstSiege block;       /* a zero block begins as a copy of the undamaged castle */
} CstRuin;

/* Free it with g_free(). */
CstRuin *cst_ruin_new (const CstRecord *siege);

/* Whether the block differs from the undamaged castle there, other than in a picture's variant. */
gboolean cst_ruin_is_damaged (const CstRuin *ruin, int cell);
void cst_ruin_count (const CstRuin *ruin, CstToll *toll);

/* These skip the cells where they do not apply, and take gates, houses and towers whole. */
void cst_ruin_breach (CstRuin *ruin, const CstMask *cells);
void cst_ruin_fill_moat (CstRuin *ruin, const CstMask *cells);
void cst_ruin_open_gates (CstRuin *ruin, const CstMask *cells);
void cst_ruin_burn (CstRuin *ruin, const CstMask *cells);
void cst_ruin_repair (CstRuin *ruin, const CstMask *cells);

/* Docks a siege tower with its north-west cell at @corner, facing the wall beside it. */
gboolean cst_ruin_dock (CstRuin *ruin, CstPoint corner, GError **error);
