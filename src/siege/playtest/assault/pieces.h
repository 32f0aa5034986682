/* What moves in a simulated siege: figures, their groups, and what they shoot or set alight. */
#pragma once

#include <stdbool.h>

#include "siege/model/reach.h"
#include "siege/playtest/assault/traits.h"

#define CST_MAX_SHOTS 100
#define CST_DYING_TICKS 80
#define CST_FIRST_STONE_TICKS 100
#define CST_MOAT_LOADS 15
#define CST_NO_INDEX (-1)

/* What a figure was last seen to do. */
typedef enum {
  CST_DOING_NOTHING,
  CST_DOING_WALK,
  CST_DOING_WAIT, /* it is blocked */
  CST_DOING_MELEE,
  CST_DOING_DIG,
  CST_DOING_HACK,
  CST_DOING_BOMBARD,
  CST_DOING_DIE,
  CST_DOING_GONE, /* dead, docked or poured out */
} CstDoing;

/* What it is after. */
typedef enum {
  CST_INTENT_PLACE,
  CST_INTENT_CHASE,
  CST_INTENT_RANGE, /* to be near enough to shoot at its quarry */
  CST_INTENT_DIG,
  CST_INTENT_BOMBARD,
} CstIntent;

typedef struct {
  CstTroop troop;
  CstParty party;
  int group;
  int men, men_at_start;
  int hits; /* towards the next man's death */

  CstDoing doing;
  CstIntent intent;
  CstPoint at;    /* it takes a cell at once, and then spends the time of getting there */
  CstPoint from;  /* the cell before */
  CstPoint place; /* where it is going, or what a catapult aims at */
  int facing;     /* in cst_around */
  int delay;      /* ticks left of a step, a wait or dying */
  int work;       /* ticks spent on a load of earth, or on the next shot */
  int aim;        /* the figure at which it will shoot */
  int quarry;     /* the figure that it follows or fights */
  int chasers;    /* fades, and turns other chasers to other figures */

  int guard, bout;
  bool has_struck; /* its opening blow */

  int hand; /* an engine's: 1 or -1 while it is turning aside */
  int seek_delay, failures;
  int route_left;
  guint8 route[CST_MAX_ROUTE]; /* directions, the next one last */
} CstFighter;

typedef enum {
  CST_ORDER_NONE,
  CST_ORDER_GATHER,
  CST_ORDER_ADVANCE,
  CST_ORDER_WAIT,
  CST_ORDER_DIG,
  CST_ORDER_SHOOT,
  CST_ORDER_STORM,
  CST_ORDER_HALT,
  CST_ORDER_CHARGE,
  CST_ORDER_BOMBARD,
  CST_ORDER_DOCK,
  CST_ORDER_RAM,
  CST_ORDER_HOME,
  CST_ORDER_MAN_WALL,
  CST_ORDER_POST,
  CST_ORDER_RALLY,
  CST_ORDER_FALL_BACK,
  CST_ORDER_HOLD_BREACH,
  CST_ORDER_COUNTER,
  CST_ORDER_POUR,
} CstOrder;

#define CST_N_ORDERS (CST_ORDER_POUR + 1)

typedef struct {
  CstTroop troop;
  CstParty party;
  int first, size; /* its figures follow one another */
  int alive;
  int rank; /* among the garrison's groups of missile troops, from 0; a pot's post */
  CstPoint home;

  CstOrder order;
  CstPoint target;
  int form_tick; /* when it next does; 0 for never */
  int disengage_until;

  int step;   /* of its script */
  int rounds; /* how often its turn to storm has come */
  int breach; /* the one that it holds, or CST_NO_INDEX */
  int thought_tick, shot_tick;
  int hit_until, hit_by; /* the figure whose missile struck it last */
} CstGroup;

typedef enum {
  CST_SHOT_ARROW,
  CST_SHOT_BOLT,
  CST_SHOT_STONE,
  CST_SHOT_OIL,
  CST_SHOT_FIRE,
} CstShotKind;

/* Shots lie between cells, in this many parts of one. */
#define CST_SHOT_UNIT 65536

typedef struct {
  CstShotKind kind;
  int shooter;
  CstPoint position, velocity;
  CstPoint at;
  int age, life;
  int power;
  int height; /* the shooter's */
  bool is_failing;
} CstShot;

static inline gboolean
cst_fighter_is_alive (const CstFighter *fighter)
{
  return fighter->doing < CST_DOING_DIE;
}
