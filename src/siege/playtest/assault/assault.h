/* A siege, fought tick by tick by the game's published rules with the computer on both sides.
 *
 * It is all whole numbers, so the same castle and setup give the same battle everywhere. The state
 * is one plain value of about 250 kB with no pointer to anything that can change: a copy of it goes
 * on from there. Outside the simulator it is only read. See docs/reference/playtest.md. */
#pragma once

#include "siege/damage/ruin.h"
#include "siege/markers/markers.h"
#include "siege/model/slot.h"
#include "siege/playtest/assault/chance.h"
#include "siege/playtest/assault/pieces.h"
#include "siege/playtest/assault/run.h"

#define CST_MAX_BREACHES 20
#define CST_OPEN_APPROACH 2

typedef struct {
  int counts[CST_N_PARTIES][CST_N_TROOPS]; /* each from 0 to G_MAXUINT16 */
  int lane;
  guint64 seed;
  int first_oil_post; /* the game goes on from where the siege before left off */
} CstSetup;

/* The marks that attackers leave on the field. */
typedef enum {
  CST_TRACE_WALKED,
  CST_TRACE_DIED,
  CST_TRACE_STUCK,
} CstTrace;

#define CST_N_TRACES (CST_TRACE_STUCK + 1)

typedef struct {
  guint16 counts[CST_N_TRACES][CST_CASTLE_CELLS];
} CstTraces;

/* The attackers' groups of one row share a count of turns. */
typedef enum {
  CST_ROW_MISSILE,
  CST_ROW_LIGHT,
  CST_ROW_HEAVY,
  CST_ROW_KNIGHTS,
  CST_N_ROWS,
} CstRow;

typedef struct {
  CstRun run; /* so far */

  const CstSlot *slot;
  int lane;
  CstMuster muster;
  CstPoint points[CST_N_MARKER_KINDS][CST_MARKER_NUMBERS]; /* 0,0 where there is no marker */
  CstPoint flag, first_gate;                               /* the same */
  CstChance chance;

  CstFighter fighters[CST_MAX_FIGURES];
  int n_fighters;
  CstGroup groups[CST_MAX_FIGURES];
  int n_groups;
  CstShot shots[CST_MAX_SHOTS];
  int n_shots;
  int men[CST_N_PARTIES][CST_N_TROOPS]; /* alive */

  /* What the commanders go by. */
  int approach, breach;
  int advantage[CST_N_PARTIES];
  bool has_gate_plan;
  bool is_outer_gate_open;
  CstRect drawbridge; /* once it is lowered */
  int inner_gates;
  int outer_blows, inner_blows;
  CstPoint breaches[CST_MAX_BREACHES];
  int n_breaches, n_held_breaches;
  int turns[CST_N_ROWS];
  int next_archers_post, next_patrol_post;

  /* What a stall is told by. */
  int eventful_tick;
  int moat_filled;
  CstPoint last_miss; /* of a catapult */

  /* The ruin is the damage as the game would store it. The field is in play: its cells have the
   * figure's number from 1, blows taken, fire in `missile`, and the engines' flag. */
  CstRuin ruin;
  CstBattlefield field;
  int revision; /* of the ruin */
  guint8 footing[CST_CASTLE_CELLS];
  guint8 tolls[CST_CASTLE_CELLS];
  CstTraces traces;
} CstAssault;

/* Raises and places both armies. @design is a castle or a skirmish castle, of any bytes. Free the
 * result with g_free(). */
CstAssault *cst_assault_new (const CstRecord *design, const CstSetup *setup);
/* Goes on until @tick, or the end if that comes first. */
void cst_assault_advance (CstAssault *assault, int tick);

static inline gboolean
cst_assault_is_over (const CstAssault *assault)
{
  return assault->run.outcome != CST_OUTCOME_UNDECIDED;
}

/* Until it is, the attackers' foot only wait and dig. */
static inline gboolean
cst_assault_is_open (const CstAssault *assault)
{
  return assault->approach > CST_OPEN_APPROACH && assault->breach > 0;
}

/* A new siege record, of the damage done so far to @design. */
CstRecord *cst_assault_dup_damage (const CstAssault *assault, const CstRecord *design);
/* The middle of the box around its living figures. */
CstPoint cst_group_get_centre (const CstAssault *assault, const CstGroup *group);
