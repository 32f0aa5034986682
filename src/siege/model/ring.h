/* Whether the walls close, and where they do not. */
#pragma once

#include "siege/model/reach.h"

#define CST_MAX_GAPS 12

typedef struct {
  CstPoint at;      /* its middle */
  CstPoint ends[2]; /* the masonry on either side */
} CstGap;

typedef struct {
  CstMask outside; /* the low ground and water around the castle, as if its gaps were closed */
  CstGap gaps[CST_MAX_GAPS];
  guint n_gaps;
} CstRing;

/* Whether the game's bailey fill stops at the cell for being a wall, gate or drawbridge. */
gboolean cst_cell_is_barrier (const CstBattleCell *cell);
/* Whether the bailey fill starts at or beside this cell. */
gboolean cst_battlefield_seeds_bailey (const CstBattlefield *field, int cell);

/* Finds the outside as it is, and no gaps. */
void cst_ring_init (CstRing *ring, const CstBattlefield *field);
/* Looks for gaps while the outside touches a bailey seed or holds @foot, which may be off the
 * grid. */
void cst_ring_find_gaps (CstRing *ring, const CstBattlefield *field, CstPoint foot);

/* The cells from one end of a gap to the other. */
void cst_gap_cover (const CstGap *gap, CstMask *cells);
