/* Arrows, bolts and stones, and the slots that they share with oil and fire. */
#include "siege/model/reach.h"
#include "siege/playtest/assault/assault-private.h"

enum {
  TICKS_PER_CELL = 8,
  OIL_TICKS_PER_CELL = 2,
  OIL_LIFE = 16,
  AIM_TICKS = 10,
  ENGINE_DISTANCE = 35, /* how much farther one seems to a shooter */
  FAILING_TICKS = 29,
  SHORT_FAILING_TICKS = 13,
  SHORT_FAILING_SLOTS = 0x10,
  HIT_MEMORY = 50,
  MOST_KILLED = 4,
  LEAST_DAMAGE = 2,
  POST_RADIUS = 2,
};

/* The garrison takes the damage that the game deals to a player's figures. */
static const struct {
  int above, far_above; /* divisors for a target two or three higher, and four higher */
  int engine_bolt;      /* the same */
  int engine_arrow, engine_most;
} columns[CST_N_PARTIES] = {
  [CST_PARTY_ATTACKER] = { 3, 5, 3, 4, 10 },
  [CST_PARTY_DEFENDER] = { 2, 4, 2, 6, 20 },
};

CstShot *
cst_shot_launch (CstAssault *assault, CstShotKind kind, const CstFighter *shooter, CstPoint aim)
{
  CstPoint way = cst_point_subtract (aim, shooter->at);
  int pace = kind == CST_SHOT_OIL ? OIL_TICKS_PER_CELL : TICKS_PER_CELL;
  int ticks = MAX (cst_point_distance (aim, shooter->at), 1) * pace;
  CstShot *shot;

  if (assault->n_shots == CST_MAX_SHOTS)
    return NULL;

  shot = &assault->shots[assault->n_shots++];
  *shot = (CstShot){
    .kind = kind,
    .shooter = cst_fighter_index (assault, shooter),
    .position = { shooter->at.x * CST_SHOT_UNIT + CST_SHOT_UNIT / 2,
                  shooter->at.y * CST_SHOT_UNIT + CST_SHOT_UNIT / 2 },
    .velocity = { way.x * CST_SHOT_UNIT / ticks, way.y * CST_SHOT_UNIT / ticks },
    .at = shooter->at,
    .life = OIL_LIFE,
    .height = cst_cell_at (assault, shooter->at)->height,
  };
  if (kind != CST_SHOT_OIL) {
    shot->position = cst_point_step (shot->position, shot->velocity, pace - 1);
    shot->life = (cst_traits[shooter->troop].range - 1) * pace + 1;
  }
  return shot;
}

static int
choose_mark (const CstAssault *assault, const CstFighter *shooter)
{
  int range = cst_traits[shooter->troop].range, least = G_MAXINT, mark = CST_NO_INDEX;

  for (int i = 0; i < assault->n_fighters; i++) {
    const CstFighter *other = &assault->fighters[i];
    int distance;

    if (!cst_fighter_is_enemy (other, shooter->party) ||
        cst_point_distance (other->at, shooter->at) > range)
      continue;
    distance = cst_point_distance_by_edges (other->at, shooter->at) +
               (cst_troop_is_men (other->troop) ? 0 : ENGINE_DISTANCE);
    if (distance < least) {
      mark = i;
      least = distance;
    }
  }
  return mark;
}

static void
credit_posts (CstAssault *assault, const CstFighter *shooter)
{
  for (int i = 0; i < CST_MARKER_NUMBERS; i++) {
    CstPoint post = assault->points[CST_MARKER_OIL][i];

    if (post.x && post.y &&
        cst_point_distance (cst_point_add (post, CST_POST_OFFSET), shooter->at) <= POST_RADIUS)
      assault->run.posts_shot |= 1u << i;
  }
}

void
cst_fighter_shoot (CstAssault *assault, CstFighter *shooter)
{
  static const int twentieths[CST_N_BANDS] = { 20, 16, 15, 10 };
  const CstTraits *traits = &cst_traits[shooter->troop];
  CstPoint aim;
  CstShot *shot;

  if (++shooter->work == traits->reload - AIM_TICKS)
    shooter->aim = choose_mark (assault, shooter);
  if (shooter->work < traits->reload)
    return;
  shooter->work = 0;
  if (shooter->aim == CST_NO_INDEX)
    return;

  aim = assault->fighters[shooter->aim].at;
  shooter->facing = cst_direction (shooter->at, aim);
  assault->groups[shooter->group].shot_tick = assault->run.ticks;
  if (shooter->party == CST_PARTY_DEFENDER)
    credit_posts (assault, shooter);
  shot = cst_shot_launch (
    assault, shooter->troop == CST_TROOP_ARCHERS ? CST_SHOT_ARROW : CST_SHOT_BOLT, shooter, aim);
  if (shot)
    shot->power = traits->power *
                  twentieths[cst_traits_get_band (shooter->men, assault->muster.men_per_figure)] /
                  20;
}

void
cst_catapult_bombard (CstAssault *assault, CstFighter *catapult)
{
  catapult->doing = CST_DOING_BOMBARD;
  catapult->facing = cst_direction (catapult->at, catapult->place);
  if (++catapult->work % cst_traits[CST_TROOP_CATAPULTS].reload == CST_FIRST_STONE_TICKS)
    cst_shot_launch (assault, CST_SHOT_STONE, catapult, catapult->place);
}

static int
measure_damage (CstAssault *assault, const CstShot *shot, const CstFighter *target)
{
  int above = cst_cell_at (assault, target->at)->height - shot->height;
  CstParty party = target->party;
  int damage = shot->power;

  if (above >= 2)
    damage /= above >= 4 ? columns[party].far_above : columns[party].above;
  damage -= cst_traits[target->troop].armour;

  if (!cst_troop_is_men (target->troop)) {
    if (shot->kind == CST_SHOT_BOLT)
      damage /= columns[party].engine_bolt;
    else if (damage <= 0)
      damage = columns[party].engine_arrow;
    damage = MIN (damage, 10 * cst_assault_get_size_class (assault) + columns[party].engine_most);
  }
  return MAX (damage, LEAST_DAMAGE);
}

static void
hit (CstAssault *assault, const CstShot *shot, CstFighter *target)
{
  int per_man = cst_troop_is_men (target->troop) ? CST_HITS_PER_MAN : CST_HITS_PER_ENGINE_MAN;
  CstGroup *group = &assault->groups[target->group];

  group->hit_until = assault->run.ticks + HIT_MEMORY;
  group->hit_by = shot->shooter;
  target->hits += measure_damage (assault, shot, target);
  if (target->hits >= per_man) {
    cst_fighter_lose (assault, target, MIN (target->hits / per_man, MOST_KILLED));
    target->hits = 0;
    /* An army that only stands and is shot at has stalled, however long it takes to die. */
    if (cst_troop_is_engine (target->troop) ||
        (target->party == CST_PARTY_DEFENDER && cst_assault_is_open (assault)))
      assault->eventful_tick = assault->run.ticks;
  }
}

/* These two say whether it flies on from the cell that it has just entered. */
static gboolean
pass_arrow (CstAssault *assault, CstShot *shot)
{
  const CstBattleCell *cell = cst_cell_at (assault, shot->at);
  CstFighter *there = cst_fighter_at (assault, shot->at);

  if (cst_fighter_is_enemy (there, assault->fighters[shot->shooter].party)) {
    hit (assault, shot, there);
    return FALSE;
  }
  if (cell->surface == CST_SURFACE_HOUSE)
    cst_house_ignite (assault, shot->at);

  if (!(cell->flags & CST_CELL_BLOCKED) && cell->height < shot->height + 2)
    return !shot->is_failing || cell->height != shot->height;

  if (!shot->is_failing)
    shot->life =
      MIN (shot->life, shot->age + ((shot->shooter + 1) & SHORT_FAILING_SLOTS ? SHORT_FAILING_TICKS
                                                                              : FAILING_TICKS));
  shot->is_failing = true;
  return TRUE;
}

static void
miss (CstAssault *assault, const CstShot *stone)
{
  const CstFighter *catapult = &assault->fighters[stone->shooter];

  assault->last_miss = stone->at;
  if (catapult->intent == CST_INTENT_BOMBARD)
    cst_attacker_recall_catapult (assault, &assault->groups[catapult->group]);
}

static gboolean
pass_stone (CstAssault *assault, const CstShot *stone)
{
  const CstBattleCell *cell = cst_cell_at (assault, stone->at);

  if (cell->height == CST_HEIGHT_TOWER)
    miss (assault, stone);
  else if (cst_catapult_can_harm (cell))
    cst_works_strike_wall (assault, stone->at);
  else
    return TRUE;

  return FALSE;
}

static gboolean
fly (CstAssault *assault, CstShot *shot)
{
  CstPoint at;

  shot->position = cst_point_add (shot->position, shot->velocity);
  at = (CstPoint){ shot->position.x / CST_SHOT_UNIT, shot->position.y / CST_SHOT_UNIT };
  if (++shot->age > shot->life || !cst_is_in_play (at)) {
    if (shot->kind == CST_SHOT_STONE)
      miss (assault, shot);
    if (shot->kind == CST_SHOT_FIRE)
      cst_fire_go_out (assault, shot->at);
    return FALSE;
  }
  if (shot->kind != CST_SHOT_OIL && cst_point_equal (at, shot->at))
    return TRUE;

  shot->at = at;
  if (shot->kind == CST_SHOT_OIL) {
    cst_oil_spread (assault, shot);
    return TRUE;
  }
  return shot->kind == CST_SHOT_STONE ? pass_stone (assault, shot) : pass_arrow (assault, shot);
}

void
cst_shots_fly (CstAssault *assault)
{
  for (int i = 0; i < assault->n_shots;) {
    if (fly (assault, &assault->shots[i]))
      i++;
    else
      assault->shots[i] = assault->shots[--assault->n_shots];
  }
}
