/* The computer's script for a defending group. The first rule that applies wins. */
#include "siege/playtest/assault/assault-private.h"

enum {
  SALLY_ADVANTAGE = 260,
  SIGHT = 40,
  WALL_RADIUS = 20,
  KEEP_WALL_RADIUS = 5,
  BREACH_RADIUS = 5,
  IDLE_TICKS = 120,
  N_ARCHERS_POSTS = 9,
  N_PATROL_POSTS = 4,
  OIL_CROWD = 3,
  OIL_RADIUS = 6,
  KEEP_OIL_CROWD = 2,
  KEEP_OIL_RADIUS = 4,
};

static int
count_inside (CstAssault *assault)
{
  int inside = 0;

  for (const CstFighter *other = assault->fighters; other < assault->fighters + assault->n_fighters;
       other++)
    inside += cst_fighter_is_enemy (other, CST_PARTY_DEFENDER) &&
              cst_cell_at (assault, other->at)->surface == CST_SURFACE_BAILEY;
  return inside;
}

static gboolean
is_alarmed (const CstAssault *assault)
{
  return assault->slot->retreats_early && assault->approach > 0;
}

static gboolean
is_hit (const CstAssault *assault, const CstGroup *group)
{
  return assault->run.ticks < group->hit_until;
}

static void
rally (CstAssault *assault, CstGroup *group)
{
  cst_group_send (assault, group, CST_ORDER_RALLY,
                  cst_get_flag_point (assault, CST_PARTY_DEFENDER));
}

static void
post (CstAssault *assault, CstGroup *group, CstMarkerKind kind, int number)
{
  CstPoint at = { 0 };

  for (int i = 0; i < CST_MARKER_NUMBERS && !(at.x && at.y); i++)
    at = assault->points[kind][(number + i) % CST_MARKER_NUMBERS];
  cst_group_send (assault, group, CST_ORDER_POST, cst_point_add (at, CST_POST_OFFSET));
}

CstPoint
cst_get_keep_wall (const CstAssault *assault)
{
  CstPoint south =
    cst_point_add (cst_get_flag_point (assault, CST_PARTY_DEFENDER), (CstPoint){ 0, 4 });

  return cst_find_nearest (assault, south, KEEP_WALL_RADIUS, cst_is_rampart);
}

static void
fall_back (CstAssault *assault, CstGroup *group)
{
  CstPoint wall = cst_get_keep_wall (assault);

  if (wall.x >= 0)
    cst_group_send (assault, group, CST_ORDER_FALL_BACK, wall);
}

/* To the rampart nearest the most pressing enemy. Missile troops seem @missile_halves / 2 as far as
 * they are. */
static void
man_wall (CstAssault *assault, CstGroup *group, int missile_halves)
{
  CstPoint centre = cst_group_get_centre (assault, group), enemy = CST_NOWHERE, wall;
  int least = G_MAXINT;

  for (const CstFighter *other = assault->fighters; other < assault->fighters + assault->n_fighters;
       other++) {
    int distance = cst_point_distance_by_edges (other->at, centre);

    if (other->intent == CST_INTENT_DIG)
      distance /= 4;
    else if (cst_troop_is_missile (other->troop))
      distance = distance * missile_halves / 2;
    if (distance < least && cst_fighter_is_enemy (other, group->party) &&
        cst_point_distance (other->at, centre) <= SIGHT) {
      enemy = other->at;
      least = distance;
    }
  }

  wall = enemy.x < 0 ? enemy : cst_find_nearest (assault, enemy, WALL_RADIUS, cst_is_rampart);
  if (wall.x >= 0)
    cst_group_send (assault, group, CST_ORDER_MAN_WALL, wall);
}

/* A garrison that is far the stronger comes out. */
static gboolean
sally (CstAssault *assault, CstGroup *group)
{
  if (assault->advantage[CST_PARTY_DEFENDER] <= SALLY_ADVANTAGE)
    return FALSE;

  cst_works_lower_drawbridge (assault);
  if (!cst_troop_is_missile (group->troop))
    cst_group_charge (assault, group);
  return TRUE;
}

static void
command_wall_missiles (CstAssault *assault, CstGroup *group)
{
  if ((assault->slot->retreats_early && assault->approach > 3) || count_inside (assault) >= 3)
    fall_back (assault, group);
  else
    man_wall (assault, group, 1);
}

static void
command_post_missiles (CstAssault *assault, CstGroup *group, int step)
{
  if (is_alarmed (assault)) {
    rally (assault, group);
  } else if (count_inside (assault) >= 3) {
    cst_group_send (assault, group, CST_ORDER_RALLY,
                    cst_get_storm_point (assault, CST_PARTY_DEFENDER));
  } else if (step % 2 == 0 && assault->run.ticks - group->shot_tick >= IDLE_TICKS) {
    post (assault, group, CST_MARKER_OIL, assault->next_archers_post);
    assault->next_archers_post = (assault->next_archers_post + 1) % N_ARCHERS_POSTS;
  }
}

static gboolean
is_bailey (const CstBattleCell *cell)
{
  return cell->surface == CST_SURFACE_BAILEY;
}

static void
patrol (CstAssault *assault, CstGroup *group, int step)
{
  CstPoint breach = group->breach == CST_NO_INDEX ? CST_NOWHERE : assault->breaches[group->breach];

  if (breach.x >= 0 && is_hit (assault, group)) {
    CstPoint cover = cst_find_nearest (assault, breach, BREACH_RADIUS, is_bailey);

    if (cover.x >= 0)
      cst_group_send (assault, group, CST_ORDER_HOLD_BREACH, cover);
  } else if (step % 15 == 0 && breach.x >= 0) {
    cst_group_send (assault, group, CST_ORDER_HOLD_BREACH, breach);
  } else if (step % 15 == 0) {
    post (assault, group, CST_MARKER_PATROL, assault->next_patrol_post);
    assault->next_patrol_post = (assault->next_patrol_post + 1) % N_PATROL_POSTS;
  }
}

static void
command_heavy (CstAssault *assault, CstGroup *group, int step)
{
  const CstFighter *shooter = &assault->fighters[group->hit_by];
  int inside = count_inside (assault);

  if (group->breach == CST_NO_INDEX && assault->n_held_breaches < assault->n_breaches)
    group->breach = assault->n_held_breaches++;

  if (is_hit (assault, group) && cst_cell_at (assault, shooter->at)->surface >= CST_SURFACE_RAMPART)
    cst_group_send (assault, group, CST_ORDER_COUNTER,
                    cst_group_get_centre (assault, &assault->groups[shooter->group]));
  else if (is_alarmed (assault) || inside >= 6)
    rally (assault, group);
  else if (inside >= 4)
    post (assault, group, CST_MARKER_RESERVE, 0);
  else
    patrol (assault, group, step);
}

static void
command_knights (CstAssault *assault, CstGroup *group, int step)
{
  if (is_alarmed (assault) || count_inside (assault) >= 1)
    rally (assault, group);
  else if (step % 20 == 0)
    post (assault, group, CST_MARKER_RESERVE, 0);
}

/* The first of at least @crowd enemies within @radius, or CST_NOWHERE. */
static CstPoint
find_crowd (const CstAssault *assault, CstPoint at, int crowd, int radius)
{
  CstPoint first = CST_NOWHERE;

  for (int i = assault->n_fighters - 1; i >= 0; i--) {
    const CstFighter *other = &assault->fighters[i];

    if (cst_fighter_is_enemy (other, CST_PARTY_DEFENDER) &&
        cst_point_distance (other->at, at) <= radius) {
      first = other->at;
      crowd--;
    }
  }
  return crowd <= 0 ? first : CST_NOWHERE;
}

static void
command_oil (CstAssault *assault, CstGroup *group, int step)
{
  CstPoint at = assault->fighters[group->first].at;
  gboolean is_on_keep = cst_cell_at (assault, at)->surface == CST_SURFACE_KEEP;
  CstPoint crowd = is_on_keep ? find_crowd (assault, at, KEEP_OIL_CROWD, KEEP_OIL_RADIUS)
                              : find_crowd (assault, at, OIL_CROWD, OIL_RADIUS);

  if (crowd.x >= 0 && cst_cell_at (assault, at)->height >= CST_HEIGHT_WALL)
    cst_group_send (assault, group, CST_ORDER_POUR, crowd);
  else if (is_alarmed (assault) || count_inside (assault) >= 2 ||
           (!is_on_keep && is_hit (assault, group) && step % 3 == 0))
    fall_back (assault, group);
  else if (!is_on_keep)
    man_wall (assault, group, 4);
}

void
cst_garrison_think (CstAssault *assault, CstGroup *group)
{
  gboolean shoots = cst_troop_is_missile (group->troop);
  int step = group->step++;

  if (shoots && group->rank == 0)
    return;

  if (shoots && group->rank < CST_N_WALL_GROUPS)
    command_wall_missiles (assault, group);
  else if (group->troop == CST_TROOP_OIL)
    command_oil (assault, group, step);
  else if (sally (assault, group))
    return;
  else if (shoots)
    command_post_missiles (assault, group, step);
  else if (group->troop == CST_TROOP_KNIGHTS)
    command_knights (assault, group, step);
  else if (group->troop == CST_TROOP_MACES || group->troop == CST_TROOP_SWORDS)
    command_heavy (assault, group, step);
  else
    rally (assault, group);
}
