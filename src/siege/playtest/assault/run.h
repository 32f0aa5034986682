/* What happened in one simulated siege. A plain value. */
#pragma once

#include "edit/grid.h"
#include "siege/model/muster.h"

#define CST_TICK_MS 12
/* No siege is followed for longer, nor for this long after the last thing that happened. */
#define CST_MAX_TICKS 150000
#define CST_STALL_TICKS 10000
#define CST_MAX_EVENTS 128

typedef enum {
  CST_OUTCOME_UNDECIDED,
  CST_OUTCOME_TAKEN,
  CST_OUTCOME_HELD,
  CST_OUTCOME_STALLED,
} CstOutcome;

#define CST_N_OUTCOMES (CST_OUTCOME_STALLED + 1)

typedef enum {
  CST_EVENT_MOAT_BEGUN,
  CST_EVENT_MOAT_CROSSED,
  CST_EVENT_TOWER_DOCKED,
  CST_EVENT_WALL_BREACHED,
  CST_EVENT_GATE_BROKEN,
  CST_EVENT_INNER_GATE_BROKEN,
  CST_EVENT_DRAWBRIDGE_LOWERED,
  CST_EVENT_ASSAULT_OPENED,
  CST_EVENT_BAILEY_ENTERED,
  CST_EVENT_OIL_POURED,
  CST_EVENT_HOUSE_BURNT,
  CST_EVENT_ENGINE_DESTROYED,

  /* One of these is the last. */
  CST_EVENT_FLAG_TAKEN,
  CST_EVENT_GARRISON_DESTROYED,
  CST_EVENT_ATTACKERS_DESTROYED,
  CST_EVENT_ATTACKERS_WITHDREW,
  CST_EVENT_ENGINES_LOST,
  CST_EVENT_STALLED,
} CstEventKind;

#define CST_N_EVENT_KINDS (CST_EVENT_STALLED + 1)

typedef struct {
  int tick;
  CstEventKind kind;
  CstPoint at;
} CstEvent;

typedef enum {
  CST_STALL_NONE,
  CST_STALL_MOAT_NO_SCORE,
  CST_STALL_MOAT_OUT_OF_REACH,
  CST_STALL_MOAT_UNDUG,
  CST_STALL_ENGINE_STUCK,
  CST_STALL_ENGINE_NO_TARGET,
  CST_STALL_CATAPULT_NO_BREACH,
  CST_STALL_INNER_GATE,
  CST_STALL_GATE_UNBREAKABLE,
  CST_STALL_ROUTE_TOO_LONG,
  CST_STALL_PASSAGE_PLUGGED,
  CST_STALL_NO_WAY_IN,
  CST_STALL_NO_ORDERS,
  CST_STALL_TIME_LIMIT,
} CstStallCause;

#define CST_N_STALL_CAUSES (CST_STALL_TIME_LIMIT + 1)

typedef struct {
  CstStallCause cause;
  CstPoint at;
} CstStall;

typedef struct {
  CstOutcome outcome;
  int ticks;
  CstStall stall;

  int figures[CST_N_PARTIES]; /* at the start */
  int men[CST_N_PARTIES];     /* the same, without engines and oil */
  int losses[CST_N_PARTIES];

  /* Bit N stands for the oil cauldron and archers' post of number N. */
  guint16 posts_with_oil, posts_poured, posts_shot;

  int n_events;
  CstEvent events[CST_MAX_EVENTS];
} CstRun;

/* Those who are left. */
static inline int
cst_run_count_men (const CstRun *run, CstParty party)
{
  return run->men[party] - run->losses[party];
}

/* The first event of that kind, or NULL. */
static inline const CstEvent *
cst_run_find_event (const CstRun *run, CstEventKind kind)
{
  for (int i = 0; i < run->n_events; i++)
    if (run->events[i].kind == kind)
      return &run->events[i];

  return NULL;
}
