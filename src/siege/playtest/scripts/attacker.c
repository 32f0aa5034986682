/* The computer's script for an attacking group. It counts its steps, and most wait for a number. */
#include "siege/playtest/assault/assault-private.h"

enum {
  LAST_DIGGING_APPROACH = 15,
  LAST_MOAT_APPROACH = 400,
  SIGHT = 40,
  STEP_PAST_WAITING = 100,
  CHARGE_ADVANTAGE = 150,
  CATAPULT_RESUMES = 27,
};

typedef struct {
  int first, last;
} Steps;

static gboolean
is_in (int step, Steps steps)
{
  return step >= steps.first && step <= steps.last;
}

static void
go (CstAssault *assault, CstGroup *group, CstMarkerKind kind)
{
  CstPoint to = cst_lane_point (assault, kind);

  if (assault->has_gate_plan && group->troop != CST_TROOP_RAMS)
    to = cst_point_add (cst_lane_point (assault, CST_MARKER_RAM),
                        cst_troop_is_missile (group->troop) ? (CstPoint){ 10, 10 }
                                                            : (CstPoint){ 2, 15 });
  cst_group_send (assault, group, kind == CST_MARKER_RAM ? CST_ORDER_RAM : CST_ORDER_ADVANCE, to);
}

static void
gather (CstAssault *assault, CstGroup *group, CstMarkerKind kind)
{
  CstPoint corner = cst_staging_get_corner (cst_lane_point (assault, CST_MARKER_STAGING));

  if (corner.x < 0)
    go (assault, group, kind);
  else
    cst_group_send (assault, group, CST_ORDER_GATHER, corner);
}

CstPoint
cst_attacker_get_waiting_point (const CstAssault *assault)
{
  if (assault->has_gate_plan)
    return cst_point_add (cst_lane_point (assault, CST_MARKER_RAM), (CstPoint){ 2, 12 });
  if (assault->approach > LAST_DIGGING_APPROACH && assault->approach < LAST_MOAT_APPROACH)
    return cst_point_add (cst_lane_point (assault, CST_MARKER_STAGING), (CstPoint){ 0, 5 });

  return cst_lane_point (assault, CST_MARKER_INFANTRY);
}

static void
wait_outside (CstAssault *assault, CstGroup *group)
{
  cst_group_send (assault, group, CST_ORDER_WAIT, cst_attacker_get_waiting_point (assault));
}

static void
dig (CstAssault *assault, CstGroup *group)
{
  if (assault->approach <= LAST_DIGGING_APPROACH) {
    CstPoint moat = cst_find_in_line (&assault->field, cst_group_get_centre (assault, group),
                                      CST_DIG_RADIUS, CST_DIG_SIGHT, cst_is_moat);

    if (moat.x >= 0)
      cst_group_send (assault, group, CST_ORDER_DIG, moat);
  } else if (assault->approach <= LAST_MOAT_APPROACH) {
    cst_group_send (assault, group, CST_ORDER_WAIT, cst_lane_point (assault, CST_MARKER_STAGING));
  }
}

static void
storm (CstAssault *assault, CstGroup *group)
{
  cst_group_send (assault, group, CST_ORDER_STORM,
                  cst_get_storm_point (assault, CST_PARTY_ATTACKER));
}

static void
halt (CstAssault *assault, CstGroup *group)
{
  CstFighter *fighter;

  cst_group_loosen (assault, group, CST_ORDER_HALT, cst_group_get_centre (assault, group));
  CST_FOR_MEMBERS (fighter, assault, group)
    cst_fighter_aim_for (fighter, CST_INTENT_PLACE, fighter->at);
}

static const CstFighter *
find_mark (CstAssault *assault, const CstFighter *shooter)
{
  gboolean is_afield = cst_cell_at (assault, shooter->at)->surface == CST_SURFACE_FIELD;
  const CstFighter *mark = NULL;
  int least = G_MAXINT;

  for (const CstFighter *other = assault->fighters; other < assault->fighters + assault->n_fighters;
       other++) {
    int distance = cst_point_distance_by_edges (other->at, shooter->at);

    if (distance < least && cst_fighter_is_enemy (other, shooter->party) &&
        cst_point_distance (other->at, shooter->at) <= SIGHT &&
        !(is_afield && cst_cell_at (assault, other->at)->surface == CST_SURFACE_BAILEY)) {
      mark = other;
      least = distance;
    }
  }
  return mark;
}

static gboolean
shoot (CstAssault *assault, CstGroup *group)
{
  CstFighter *fighter;

  CST_FOR_MEMBERS (fighter, assault, group) {
    const CstFighter *mark = find_mark (assault, fighter);

    if (!mark)
      return FALSE;
    if (fighter->intent != CST_INTENT_RANGE || fighter->quarry != cst_fighter_index (assault, mark))
      cst_fighter_aim_for (fighter, CST_INTENT_RANGE, mark->at);
    fighter->quarry = cst_fighter_index (assault, mark);
    cst_group_loosen (assault, group, CST_ORDER_SHOOT, mark->at);
  }
  return TRUE;
}

static void
man_wall (CstAssault *assault, CstGroup *group)
{
  CstPoint wall =
    cst_find_nearest (assault, cst_group_get_centre (assault, group), SIGHT, cst_is_rampart);

  if (wall.x >= 0)
    cst_group_send (assault, group, CST_ORDER_MAN_WALL, wall);
}

static int
count_melee_foot (const CstAssault *assault)
{
  const int *men = assault->men[CST_PARTY_ATTACKER];

  return men[CST_TROOP_PEASANTS] + men[CST_TROOP_MACES] + men[CST_TROOP_SWORDS] +
         men[CST_TROOP_PIKES];
}

static void
besiege_with_missiles (CstAssault *assault, CstGroup *group, int step)
{
  if (step == 0)
    gather (assault, group, CST_MARKER_ARCHERS);
  else if (step <= 10)
    return;
  else if (step % 15 != 0 && assault->approach < 10 && count_melee_foot (assault) == 0)
    (step % 16 < 11 ? dig : wait_outside) (assault, group);
  else if (step % 15 == 0 || !shoot (assault, group))
    go (assault, group, CST_MARKER_ARCHERS);
}

static void
assault_with_missiles (CstAssault *assault, CstGroup *group, int turn)
{
  const int idle_rounds = 4, gate_rounds = 5;

  if (count_melee_foot (assault) + assault->men[CST_PARTY_ATTACKER][CST_TROOP_KNIGHTS] == 0) {
    storm (assault, group);
  } else if (turn != 0) {
    if (!shoot (assault, group))
      man_wall (assault, group);
  } else if (++group->rounds > idle_rounds) {
    gboolean gives_up = assault->inner_gates == 0 && group->rounds > idle_rounds + gate_rounds;

    (gives_up ? man_wall : storm) (assault, group);
  }
}

/* @waits ends with a zero row. */
static void
besiege_on_foot (CstAssault *assault, CstGroup *group, int step, Steps gathers, const Steps *waits)
{
  if (step <= gathers.last) {
    if (step >= gathers.first)
      gather (assault, group, CST_MARKER_INFANTRY);
    return;
  }
  for (; waits->last; waits++) {
    if (is_in (step, *waits)) {
      wait_outside (assault, group);
      return;
    }
  }
  dig (assault, group);
  if (assault->slot->retreats_early)
    group->step = MAX (group->step, STEP_PAST_WAITING);
}

static void
besiege_with_light (CstAssault *assault, CstGroup *group, int step)
{
  static const Steps waits[] = { { 8, 17 }, { 25, 30 }, { 40, 50 }, { 60, 70 }, { 0 } };

  besiege_on_foot (assault, group, step, (Steps){ 0, 7 }, waits);
}

static void
assault_with_light (CstAssault *assault, CstGroup *group, int turn)
{
  if (assault->advantage[CST_PARTY_ATTACKER] > CHARGE_ADVANTAGE)
    cst_group_charge (assault, group);
  else if (turn == 0 && ++group->rounds > 7)
    storm (assault, group);
  else if (turn != 0 && group->rounds < 6)
    wait_outside (assault, group);
}

static void
besiege_with_heavy (CstAssault *assault, CstGroup *group, int step)
{
  static const Steps waits[] = { { 15, 24 }, { 30, 40 }, { 50, 60 }, { 70, 80 }, { 0 } };

  besiege_on_foot (assault, group, step, (Steps){ 6, 14 }, waits);
}

static void
assault_with_heavy (CstAssault *assault, CstGroup *group, int turn)
{
  if (turn % 3 == 0)
    storm (assault, group);
  else if (turn == 5)
    halt (assault, group);
}

static void
besiege_with_knights (CstAssault *assault, CstGroup *group, int step)
{
  if (step <= 30)
    (step <= 9 ? gather : go) (assault, group, CST_MARKER_STAGING);
}

static void
assault_with_knights (CstAssault *assault, CstGroup *group, int turn)
{
  if (turn == 0)
    storm (assault, group);
}

static CstPoint
locate_leader (const CstAssault *assault, const CstGroup *group)
{
  const CstFighter *leader = &assault->fighters[group->first];

  while (!cst_fighter_is_alive (leader))
    leader++;
  return leader->at;
}

static void
bombard (CstAssault *assault, CstGroup *group)
{
  int range = cst_traits[CST_TROOP_CATAPULTS].range;
  CstPoint wall = cst_find_in_line (&assault->field, locate_leader (assault, group), range, range,
                                    cst_is_low_rampart);
  CstFighter *catapult;

  if (wall.x < 0) {
    go (assault, group, CST_MARKER_CATAPULT);
    return;
  }
  cst_group_loosen (assault, group, CST_ORDER_BOMBARD, wall);
  CST_FOR_MEMBERS (catapult, assault, group)
    cst_fighter_aim_for (catapult, CST_INTENT_BOMBARD, wall);
}

void
cst_attacker_recall_catapult (CstAssault *assault, CstGroup *group)
{
  group->step = CATAPULT_RESUMES;
  cst_group_send (assault, group, CST_ORDER_ADVANCE, cst_lane_point (assault, CST_MARKER_CATAPULT));
}

static void
command_catapults (CstAssault *assault, CstGroup *group, int step)
{
  if (is_in (step, (Steps){ 4, 12 })) {
    gather (assault, group, CST_MARKER_CATAPULT);
  } else if (is_in (step, (Steps){ 13, 20 })) {
    go (assault, group, CST_MARKER_CATAPULT);
  } else if (step > 30) {
    group->step = step;
    if (group->order != CST_ORDER_BOMBARD)
      bombard (assault, group);
  }
}

static void
command_towers (CstAssault *assault, CstGroup *group, int step)
{
  CstPoint wall;

  if (step <= 10) {
    gather (assault, group, CST_MARKER_STAGING);
    return;
  }
  if (assault->approach <= (step > 60 ? CST_LATE_TOWER_APPROACH : CST_TOWER_APPROACH))
    return;

  wall = cst_find_in_line (&assault->field, locate_leader (assault, group), CST_DOCK_RADIUS,
                           CST_DOCK_SIGHT, cst_is_low_rampart);
  if (wall.x >= 0)
    cst_group_send (assault, group, CST_ORDER_DOCK, wall);
  else
    go (assault, group, CST_MARKER_STAGING);
}

static void
command_rams (CstAssault *assault, CstGroup *group)
{
  if (assault->is_outer_gate_open ||
      (assault->approach < CST_RAM_APPROACH && !assault->slot->retreats_early))
    cst_group_send (assault, group, CST_ORDER_HOME, group->home);
  else
    go (assault, group, CST_MARKER_RAM);
}

static void
command_men (CstAssault *assault, CstGroup *group, int step)
{
  static const CstRow row_of[CST_N_FOOT_AND_HORSE] = {
    [CST_TROOP_ARCHERS] = CST_ROW_MISSILE, [CST_TROOP_CROSSBOWS] = CST_ROW_MISSILE,
    [CST_TROOP_PEASANTS] = CST_ROW_LIGHT,  [CST_TROOP_PIKES] = CST_ROW_LIGHT,
    [CST_TROOP_MACES] = CST_ROW_HEAVY,     [CST_TROOP_SWORDS] = CST_ROW_HEAVY,
    [CST_TROOP_KNIGHTS] = CST_ROW_KNIGHTS,
  };
  static const struct {
    int turns;
    void (*besiege) (CstAssault *assault, CstGroup *group, int step);
    void (*assault) (CstAssault *assault, CstGroup *group, int turn);
  } rows[CST_N_ROWS] = {
    [CST_ROW_MISSILE] = { 3, besiege_with_missiles, assault_with_missiles },
    [CST_ROW_LIGHT] = { 3, besiege_with_light, assault_with_light },
    [CST_ROW_HEAVY] = { 6, besiege_with_heavy, assault_with_heavy },
    [CST_ROW_KNIGHTS] = { 3, besiege_with_knights, assault_with_knights },
  };
  CstRow row = row_of[group->troop];

  assault->turns[row] = (assault->turns[row] + 1) % rows[row].turns;
  if (cst_assault_is_open (assault))
    rows[row].assault (assault, group, assault->turns[row]);
  else
    rows[row].besiege (assault, group, step);
}

void
cst_attacker_think (CstAssault *assault, CstGroup *group)
{
  int step = group->step++;

  if (group->troop == CST_TROOP_CATAPULTS)
    command_catapults (assault, group, step);
  else if (group->troop == CST_TROOP_TOWERS)
    command_towers (assault, group, step);
  else if (group->troop == CST_TROOP_RAMS)
    command_rams (assault, group);
  else if (group->order != CST_ORDER_CHARGE)
    command_men (assault, group, step);
}
