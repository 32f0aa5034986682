/* The fields of a save's county record that decide whether the game uses its siege block. */
#pragma once

#include "edit/record.h"

typedef enum {
  CST_CASTLE_WHOLE,
  CST_CASTLE_BEING_BUILT,
  CST_CASTLE_DAMAGED,
} CstCastleState;

/* What a siege did to a castle, as the game counts it. */
typedef struct {
  gboolean any;
  guint moat_filled;
  guint breaches; /* cells of rubble that touch the bailey */
  guint inner_gates;
  gboolean outer_gate;
  gboolean has_moat;
} CstToll;

CstCastleState cst_siege_state (const CstRecord *siege);
/* The level, 0 to 4, that the save would besiege in the siege's county; -1 when the county has no
 * castle or the siege is not in a save. */
int cst_siege_level (const CstRecord *siege);

/* Refuses a county of a save whose castle cannot be marked as damaged. */
gboolean cst_county_takes_damage (const CstRecord *siege, GError **error);
/* Marks the county's castle as damaged, with its bill for repairs, or else as whole. */
void cst_county_record_toll (CstRecord *siege, const CstToll *toll);
