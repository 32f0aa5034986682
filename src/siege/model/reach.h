/* Who can get where on a field, and what siege engines can do there. A step changes height by at
 * most one, and the outermost ring of cells is closed. Whether the game lets men cut corners is not
 * known, so attackers are taken to do so and defenders not: a design must hold up either way. */
#pragma once

#include "siege/model/battlefield.h"

#define CST_OUT_OF_REACH G_MAXUINT16
#define CST_CATAPULT_RANGE 20
#define CST_MAX_ROUTE 150 /* steps; the game throws away a route of this many */

/* What gives way, besides open ground. */
typedef enum {
  CST_PASS_GATES = 1 << 0,
  CST_PASS_DRAWBRIDGES = 1 << 1,
  CST_PASS_MOAT = 1 << 2,
  CST_PASS_CORNERS = 1 << 3, /* diagonal steps, even between two obstacles */
  CST_PASS_ALL = CST_PASS_GATES | CST_PASS_DRAWBRIDGES | CST_PASS_MOAT | CST_PASS_CORNERS,
} CstPass;

typedef struct {
  guint16 steps[CST_CASTLE_CELLS]; /* from the nearest start, or CST_OUT_OF_REACH */
} CstReach;

void cst_reach_spread (CstReach *reach, const CstBattlefield *field, const CstMask *starts,
                       CstPass pass);

static inline gboolean
cst_reach_has (const CstReach *reach, CstPoint at)
{
  return cst_castle_contains (at) && reach->steps[cst_castle_index (at)] != CST_OUT_OF_REACH;
}

/* A new array of the CstPoints of a shortest way, from @goal back to a start. Empty if none. */
GArray *cst_reach_trace (const CstReach *reach, const CstBattlefield *field, CstPoint goal);

gboolean cst_catapult_can_harm (const CstBattleCell *cell);
/* Whether a siege tower with this middle, facing cst_sides[@side], stands on the flat and meets a
 * wall. The ground may still be moat. */
gboolean cst_tower_can_dock (const CstBattlefield *field, CstPoint middle, int side);

/* The cells that the first drawbridge covers once lowered, which may run off the grid. All zero
 * when there is no drawbridge. */
CstRect cst_drawbridge_fall (const CstBattlefield *field);
