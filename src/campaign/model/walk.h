/* What it costs to cross a map, and the cheapest ways over any such costs. */
#pragma once

#include "edit/grid.h"

/* The game's movement points for entering a cell. */
typedef enum {
  CST_COST_BLOCKED = 0,
  CST_COST_ROAD = 1,
  CST_COST_OPEN = 3,
  CST_COST_FIELD = 6, /* with crops or cattle; a bare one is open ground */
  CST_COST_BUILDING = 100,
} CstCost;

#define CST_UNREACHED G_MAXINT32

typedef enum {
  CST_GAIT_MARCH,      /* as an army goes: eight ways, but only four off a road */
  CST_GAIT_STEPS,      /* the same, counting each cell as 1 */
  CST_GAIT_STEPS_BACK, /* the steps towards the sources rather than from them */
  CST_GAIT_EDGES,      /* four ways, as a road is laid */
} CstGait;

typedef struct {
  gint32 distance[CST_MAP_CELLS]; /* CST_UNREACHED where no way leads */
  gint16 previous[CST_MAP_CELLS]; /* of a reached cell; −1 at a source */
} CstWalk;

/* The CstCost of every cell at the start of a game. */
void cst_walk_costs (const CstMap *map, guint8 costs[CST_MAP_CELLS]);

/* Spreads from the cells that are not 0 in @sources. @costs may be any, where 0 blocks. A source
 * above 1 sets out that much later. */
void cst_walk_spread (CstWalk *walk, const guint8 costs[CST_MAP_CELLS],
                      const guint8 sources[CST_MAP_CELLS], CstGait gait);
/* The same from the 2×2 town whose north-west cell is @town. */
void cst_walk_from_town (CstWalk *walk, const guint8 costs[CST_MAP_CELLS], CstPoint town,
                         CstGait gait);
/* The distance to the gates of that town, or CST_UNREACHED. */
int cst_walk_to_town (const CstWalk *walk, CstPoint town);

/* Gives each cell of @plane that is @unknown the byte of the nearest that is not, going only
 * through the cells of @within unless that is NULL. */
void cst_walk_flood (guint8 plane[CST_MAP_CELLS], guint8 unknown, const guint8 *within);
