/* How the parts of the simulator call on each other. */
#pragma once

#include "siege/model/engine.h"
#include "siege/playtest/assault/assault.h"

#define CST_FORM_DELAY 20
#define CST_FORM_PERIOD 500
#define CST_NO_WAY_WAIT 100
#define CST_SEARCH_RADIUS 19 /* for a free cell or a place */
#define CST_HITS_PER_MAN 100
#define CST_HITS_PER_ENGINE_MAN 160
#define CST_N_WALL_GROUPS 3 /* the garrison's first missile groups, which take no post */
#define CST_DRY_APPROACH 500
#define CST_OPENING_SCORE 4
/* Late in the siege towers wait for an approach above the first, and rams for at least the second.
 */
#define CST_LATE_TOWER_APPROACH 6
#define CST_RAM_APPROACH 8

#define CST_FOR_MEMBERS(fighter, assault, group)                                                   \
  for ((fighter) = (assault)->fighters + (group)->first;                                           \
       (fighter) < (assault)->fighters + (group)->first + (group)->size; (fighter)++)              \
    if (cst_fighter_is_alive (fighter))

/* @at must lie on the field. */
static inline CstBattleCell *
cst_cell_at (CstAssault *assault, CstPoint at)
{
  return &assault->field.cells[cst_castle_index (at)];
}

/* NULL for an empty cell. The dead stay a while. */
static inline CstFighter *
cst_fighter_at (CstAssault *assault, CstPoint at)
{
  int figure = cst_castle_contains (at) ? cst_cell_at (assault, at)->figure : 0;

  return figure ? &assault->fighters[figure - 1] : NULL;
}

static inline int
cst_fighter_index (const CstAssault *assault, const CstFighter *fighter)
{
  return (int) (fighter - assault->fighters);
}

static inline gboolean
cst_fighter_is_enemy (const CstFighter *fighter, CstParty party)
{
  return fighter && fighter->party != party && cst_fighter_is_alive (fighter);
}

static inline CstPoint
cst_keep_on_field (CstPoint at)
{
  return (CstPoint){ CLAMP (at.x, 0, CST_CASTLE_SIDE - 1), CLAMP (at.y, 0, CST_CASTLE_SIDE - 1) };
}

static inline void
cst_trace (CstAssault *assault, const CstFighter *fighter, CstTrace trace, int amount)
{
  guint16 *count = &assault->traces.counts[trace][cst_castle_index (fighter->at)];

  if (fighter->party == CST_PARTY_ATTACKER)
    *count = MIN (*count + amount, G_MAXUINT16);
}

/* The attackers' point of that kind, in this siege's lane. */
static inline CstPoint
cst_lane_point (const CstAssault *assault, CstMarkerKind kind)
{
  return assault->points[kind][kind == CST_MARKER_RAM ? 0 : assault->lane];
}

/* assault.c */
void cst_assault_record (CstAssault *assault, CstEventKind kind, CstPoint at);
void cst_assault_end (CstAssault *assault, CstEventKind ending, CstPoint at);

/* placing.c */
void cst_place_armies (CstAssault *assault, int first_oil_post);

/* search.c */
/* Walks the cells of the field in growing squares, each in row order. Start it with a centre and a
 * limit. */
typedef struct {
  CstPoint centre;
  int limit;
  int radius;
  CstPoint at;
  bool has_begun;
} CstSquares;
gboolean cst_squares_next (CstSquares *squares);
gboolean cst_is_rampart (const CstBattleCell *cell);
/* By dx + dy; CST_NOWHERE when there is none. */
CstPoint cst_find_nearest (const CstAssault *assault, CstPoint from, int radius, CstCellTest test);

/* formation.c */
void cst_group_send (CstAssault *assault, CstGroup *group, CstOrder order, CstPoint target);
/* For orders that the figures follow one by one, in no formation. */
void cst_group_loosen (CstAssault *assault, CstGroup *group, CstOrder order, CstPoint target);
void cst_group_form_up (CstAssault *assault, CstGroup *group);
gboolean cst_group_is_in_melee (const CstAssault *assault, const CstGroup *group);

/* march.c */
void cst_fighter_aim_for (CstFighter *fighter, CstIntent intent, CstPoint place);
void cst_fighter_move (CstAssault *assault, CstFighter *fighter, int direction);
void cst_fighter_march (CstAssault *assault, CstFighter *fighter);

/* route.c */
typedef enum {
  CST_ROUTE_FOUND,
  CST_ROUTE_TOO_LONG,
  CST_ROUTE_UNREACHED, /* the figure may still have a route to somewhere near */
} CstRouteResult;
/* Works out the footing and the tolls again from the field. */
void cst_routes_survey (CstAssault *assault);
void cst_routes_survey_cell (CstAssault *assault, int cell);
CstRouteResult cst_route_seek (const CstAssault *assault, CstFighter *fighter,
                               gboolean heeds_friends);

/* engines.c */
/* Sets or clears the flag under the engine. */
void cst_engine_mark (CstAssault *assault, const CstFighter *engine, gboolean is_there);
void cst_engine_drive (CstAssault *assault, CstFighter *engine);

/* melee.c */
void cst_melee_start (CstAssault *assault, CstFighter *mover, CstFighter *other);
void cst_melee_fight (CstAssault *assault, CstFighter *fighter);
/* Picks its quarry, and says whether there is any. */
gboolean cst_fighter_chase (CstAssault *assault, CstFighter *fighter);
void cst_fighter_lose (CstAssault *assault, CstFighter *fighter, int men);
/* Takes it off the field, dead or used up. */
void cst_fighter_remove (CstAssault *assault, CstFighter *fighter);

/* missiles.c */
/* NULL when all the slots are in use. */
CstShot *cst_shot_launch (CstAssault *assault, CstShotKind kind, const CstFighter *shooter,
                          CstPoint aim);
void cst_fighter_shoot (CstAssault *assault, CstFighter *shooter);
void cst_catapult_bombard (CstAssault *assault, CstFighter *catapult);
void cst_shots_fly (CstAssault *assault);

/* fire.c */
void cst_oil_pour (CstAssault *assault, CstFighter *pot, CstPoint towards);
void cst_oil_spread (CstAssault *assault, const CstShot *oil);
void cst_house_ignite (CstAssault *assault, CstPoint at);
void cst_fire_go_out (CstAssault *assault, CstPoint at);
void cst_fighter_burn (CstAssault *assault, CstFighter *fighter);
/* 0 for four men to a figure, 1 for eight, and so on. */
int cst_assault_get_size_class (const CstAssault *assault);

/* works.c */
/* Brings the field up to date with the ruin. */
void cst_works_settle (CstAssault *assault);
/* What the cell is when it is not burning. */
CstSurface cst_works_get_surface (const CstAssault *assault, int cell);
void cst_works_dig (CstAssault *assault, CstFighter *digger, CstPoint moat);
/* Whether a gate can still fall to one who stands there. */
gboolean cst_works_can_break_gate (const CstAssault *assault, CstPoint from);
void cst_works_hack (CstAssault *assault, CstFighter *fighter, CstPoint gate);
void cst_works_strike_wall (CstAssault *assault, CstPoint at);
gboolean cst_works_dock (CstAssault *assault, CstFighter *tower);
void cst_works_lower_drawbridge (CstAssault *assault);

/* The scripts. The first two take one step of a group's. */
void cst_attacker_think (CstAssault *assault, CstGroup *group);
void cst_garrison_think (CstAssault *assault, CstGroup *group);
/* Where the foot wait. It may lie off the field. */
CstPoint cst_attacker_get_waiting_point (const CstAssault *assault);
/* Sends a catapult whose stone did no harm back to its point. */
void cst_attacker_recall_catapult (CstAssault *assault, CstGroup *group);
void cst_group_charge (CstAssault *assault, CstGroup *group);
/* Where a party's order to storm leads, and the rampart to which the garrison falls back. */
CstPoint cst_get_storm_point (const CstAssault *assault, CstParty party);
CstPoint cst_get_flag_point (const CstAssault *assault, CstParty party);
CstPoint cst_get_keep_wall (const CstAssault *assault);

/* stall.c */
CstStall cst_assault_explain_stall (const CstAssault *assault);
