/* The field that the game builds from the bytes: markers read, bridges laid, and the way blocked.
 */
#pragma once

#include "skirmish/model/markers.h"
#include "skirmish/model/terrain.h"

#define CST_BRIDGE_WIDTH 4
#define CST_MAX_BRIDGES (CST_CASTLE_CELLS / (CST_BRIDGE_WIDTH * 4))

/* The rows that a bridge is made of, from north to south. All but the landings have railings. */
typedef enum {
  CST_DECK_NONE,
  CST_DECK_NORTH_LANDING,
  CST_DECK_NORTH_END,
  CST_DECK_SPAN,
  CST_DECK_SOUTH_END,
  CST_DECK_SOUTH_LANDING,
} CstDeck;

typedef struct {
  guint8 ground; /* CstGround; a bridge's last row may have any under it */
  guint8 deck;   /* CstDeck */
  guint8 column; /* of the bridge */
  guint8 is_blocked;
} CstFieldCell;

typedef struct {
  CstFieldCell cells[CST_CASTLE_CELLS];
  CstPoint homes[CST_N_PARTIES];
  CstPoint starts[CST_N_PARTIES][CST_MAX_GROUPS];

  CstRect bridges[CST_MAX_BRIDGES]; /* the whole ones, with both landings */
  guint n_bridges;
  CstMask ragged; /* the cells of all other pieces of bridge */
} CstFieldPlan;

/* A new plan, freed with g_free(). */
CstFieldPlan *cst_field_plan_new (const CstField *field);

/* @at must lie on the field. */
static inline const CstFieldCell *
cst_field_cell (const CstFieldPlan *plan, CstPoint at)
{
  return &plan->cells[cst_castle_index (at)];
}

/* What is seen there. */
static inline CstGround
cst_field_cell_look (const CstFieldCell *cell)
{
  return cell->deck ? CST_GROUND_BRIDGE : cell->ground;
}

static inline gboolean
cst_deck_has_railings (CstDeck deck)
{
  return deck > CST_DECK_NORTH_LANDING && deck < CST_DECK_SOUTH_LANDING;
}

static inline gboolean
cst_field_is_open (const CstFieldPlan *plan, CstPoint at)
{
  return cst_field_is_inside (at) && !cst_field_cell (plan, at)->is_blocked;
}

/* The whole bridge that covers @at, or NULL. */
const CstRect *cst_field_find_bridge (const CstFieldPlan *plan, CstPoint at);

#define CST_FIELD_UNREACHED G_MAXUINT16

/* The steps from @from to each of CST_CASTLE_CELLS, in eight directions as men walk. */
void cst_field_walk (const CstFieldPlan *plan, CstPoint from, guint16 *steps);
