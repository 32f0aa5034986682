/* The start of a siege, the order of things within a tick, and the endings. */
#include "siege/playtest/assault/assault-private.h"

enum {
  THINK_PERIOD = 200,
  QUICK_THINK_PERIOD = 100, /* of the garrison's foot */
  ADVANTAGE_PERIOD = 101,
  GATE_PLAN_PER_TOWER = 20,
  GATE_PLAN_PER_CATAPULT = 10,
};

void
cst_assault_record (CstAssault *assault, CstEventKind kind, CstPoint at)
{
  CstRun *run = &assault->run;
  int room = kind >= CST_EVENT_FLAG_TAKEN ? CST_MAX_EVENTS : CST_MAX_EVENTS - 1;

  assault->eventful_tick = run->ticks;
  if (!cst_assault_is_over (assault) && run->n_events < room)
    run->events[run->n_events++] = (CstEvent){ run->ticks, kind, at };
}

void
cst_assault_end (CstAssault *assault, CstEventKind ending, CstPoint at)
{
  if (cst_assault_is_over (assault))
    return;

  cst_assault_record (assault, ending, at);
  if (ending == CST_EVENT_STALLED)
    assault->run.outcome = CST_OUTCOME_STALLED;
  else if (ending == CST_EVENT_FLAG_TAKEN || ending == CST_EVENT_GARRISON_DESTROYED)
    assault->run.outcome = CST_OUTCOME_TAKEN;
  else
    assault->run.outcome = CST_OUTCOME_HELD;
}

static void
weigh_armies (CstAssault *assault)
{
  gint64 weights[CST_N_PARTIES] = { 0 };
  int luck = (cst_chance_draw (&assault->chance) & 31) - 10;

  for (CstParty party = 0; party < CST_N_PARTIES; party++)
    for (CstTroop troop = 0; troop < CST_N_TROOPS; troop++)
      weights[party] += (gint64) assault->men[party][troop] * cst_traits[troop].weight;
  for (CstParty party = 0; party < CST_N_PARTIES; party++)
    assault->advantage[party] =
      (int) (100 * weights[party] / MAX (weights[!party], 1)) - 100 + luck;
}

static void
choose_gate_plan (CstAssault *assault)
{
  const int *counts = assault->muster.hosts[CST_PARTY_ATTACKER].counts;
  int odds = (counts[CST_TROOP_RAMS] ? CST_CHANCE_DRAWS : 0) -
             GATE_PLAN_PER_TOWER * counts[CST_TROOP_TOWERS] -
             GATE_PLAN_PER_CATAPULT * counts[CST_TROOP_CATAPULTS];

  assault->has_gate_plan = cst_chance_draw (&assault->chance) < odds;
}

/* Seed 0 in the first lane is the game's own start. A state of zero would never change. */
static void
seed_chance (CstAssault *assault, const CstSetup *setup)
{
  const guint64 golden = G_GUINT64_CONSTANT (0x9E3779B97F4A7C15);
  guint64 mixed = (setup->seed * golden + (guint64) setup->lane) * golden;

  assault->chance = CST_CHANCE_START;
  assault->chance.states[0] ^= (guint32) (mixed >> 33);
  if (assault->chance.states[0] == 0)
    assault->chance = CST_CHANCE_START;
}

static CstRecord *
new_siege_over (const CstRecord *design)
{
  CstRecord *siege = cst_record_new ((CstRecordId){ CST_KIND_SIEGE, 1 });

  cst_record_assign (&siege->companion, design);
  return siege;
}

static CstPoint
find_or_corner (const CstBattlefield *field, guint8 flags)
{
  CstPoint found = cst_battlefield_find (field, flags);

  return found.x < 0 ? (CstPoint){ 0 } : found;
}

static void
read_castle (CstAssault *assault, const CstRecord *design)
{
  g_autoptr (CstRecord) siege = new_siege_over (design);
  g_autofree CstRuin *ruin = cst_ruin_new (siege);
  g_autofree CstMarkers *markers = g_new (CstMarkers, 1);

  assault->ruin = *ruin;
  assault->field = ruin->whole;
  cst_routes_survey (assault);
  assault->flag = find_or_corner (&assault->field, CST_CELL_VICTORY);
  assault->first_gate = find_or_corner (&assault->field, CST_CELL_GATE);

  cst_markers_scan (markers, &design->castle);
  for (guint i = 0; i < markers->n_items; i++)
    assault->points[markers->items[i].kind][markers->items[i].number] = markers->items[i].at;

  assault->slot = cst_slot_of (design->id);
  assault->inner_gates = assault->slot->inner_gate_broken;
  assault->approach = CST_DRY_APPROACH;
  if (!assault->slot->ignores_moat &&
      memchr (design->castle.frame, CST_FRAME_MOAT, sizeof design->castle.frame))
    assault->approach = 0;
}

CstAssault *
cst_assault_new (const CstRecord *design, const CstSetup *setup)
{
  CstAssault *assault;

  g_return_val_if_fail (cst_record_id_is_design (design->id), NULL);
  g_return_val_if_fail (setup->lane >= 0 && setup->lane < CST_N_LANES, NULL);

  assault = g_new0 (CstAssault, 1);
  assault->lane = setup->lane;
  assault->last_miss = assault->run.stall.at = CST_NOWHERE;
  read_castle (assault, design);

  assault->muster.is_siege = TRUE;
  for (CstParty party = 0; party < CST_N_PARTIES; party++)
    memcpy (assault->muster.hosts[party].counts, setup->counts[party], sizeof setup->counts[party]);
  cst_muster_raise (&assault->muster);
  cst_place_armies (assault, setup->first_oil_post);

  seed_chance (assault, setup);
  choose_gate_plan (assault);
  weigh_armies (assault);
  return assault;
}

CstRecord *
cst_assault_dup_damage (const CstAssault *assault, const CstRecord *design)
{
  CstRecord *siege = new_siege_over (design);

  siege->siege = assault->ruin.block;
  return siege;
}

static void
act (CstAssault *assault, CstFighter *fighter)
{
  if (fighter->doing == CST_DOING_DIE && --fighter->delay == 0)
    cst_fighter_remove (assault, fighter);
  if (cst_fighter_is_alive (fighter) && cst_cell_at (assault, fighter->at)->missile)
    cst_fighter_burn (assault, fighter);
  if (!cst_fighter_is_alive (fighter))
    return;

  fighter->chasers -= fighter->chasers > 0;
  fighter->delay -= fighter->delay > 0;
  if (fighter->doing == CST_DOING_MELEE)
    cst_melee_fight (assault, fighter);
  else if (fighter->delay == 0 && cst_troop_is_engine (fighter->troop))
    cst_engine_drive (assault, fighter);
  else if (fighter->delay == 0)
    cst_fighter_march (assault, fighter);

  if (cst_troop_is_missile (fighter->troop) &&
      (fighter->doing == CST_DOING_NOTHING || fighter->doing == CST_DOING_WAIT))
    cst_fighter_shoot (assault, fighter);
}

/* A group in melee puts its thinking off until it is free. */
static void
think (CstAssault *assault, CstGroup *group)
{
  gboolean is_garrison = group->party == CST_PARTY_DEFENDER;
  gboolean is_light = group->troop == CST_TROOP_PEASANTS || group->troop == CST_TROOP_PIKES;
  gboolean is_heavy = group->troop == CST_TROOP_MACES || group->troop == CST_TROOP_SWORDS;
  int period = is_garrison && (is_light || is_heavy) ? QUICK_THINK_PERIOD : THINK_PERIOD;

  if (assault->run.ticks < group->thought_tick + period ||
      (!(is_garrison && is_light) && cst_group_is_in_melee (assault, group)))
    return;

  group->thought_tick = assault->run.ticks;
  if (is_garrison)
    cst_garrison_think (assault, group);
  else
    cst_attacker_think (assault, group);
}

static void
command (CstAssault *assault)
{
  int tick = assault->run.ticks;

  if (tick % ADVANTAGE_PERIOD == 0)
    weigh_armies (assault);
  if (assault->men[CST_PARTY_ATTACKER][CST_TROOP_RAMS] == 0)
    assault->has_gate_plan = FALSE;

  for (CstGroup *group = assault->groups; group < assault->groups + assault->n_groups; group++) {
    if (group->alive > 0 && tick >= group->thought_tick + QUICK_THINK_PERIOD)
      think (assault, group);
    if (group->form_tick == tick && group->alive > 0)
      cst_group_form_up (assault, group);
  }
}

static void
test_for_end (CstAssault *assault)
{
  const int *men = assault->men[CST_PARTY_ATTACKER];
  int attackers = cst_run_count_men (&assault->run, CST_PARTY_ATTACKER);
  gboolean has_engine = men[CST_TROOP_CATAPULTS] || men[CST_TROOP_TOWERS] || men[CST_TROOP_RAMS];

  if (attackers > 0 && attackers == men[CST_TROOP_KNIGHTS] && assault->breach == 0)
    cst_assault_end (assault, CST_EVENT_ATTACKERS_WITHDREW, assault->flag);
  else if (attackers == 0)
    cst_assault_end (assault, CST_EVENT_ATTACKERS_DESTROYED, assault->flag);
  else if (cst_run_count_men (&assault->run, CST_PARTY_DEFENDER) == 0)
    cst_assault_end (assault, CST_EVENT_GARRISON_DESTROYED, assault->flag);
  else if (!has_engine && assault->breach == 0 && assault->slot->needs_engine)
    cst_assault_end (assault, CST_EVENT_ENGINES_LOST, assault->flag);
  else if (!has_engine && assault->breach == 0)
    assault->approach = assault->breach = CST_OPENING_SCORE;
}

static void
test_for_stall (CstAssault *assault)
{
  CstRun *run = &assault->run;

  if (cst_assault_is_over (assault) ||
      (run->ticks < CST_MAX_TICKS && run->ticks < assault->eventful_tick + CST_STALL_TICKS))
    return;

  run->stall = cst_assault_explain_stall (assault);
  cst_assault_end (assault, CST_EVENT_STALLED, run->stall.at);
}

void
cst_assault_advance (CstAssault *assault, int tick)
{
  while (assault->run.ticks < tick && !cst_assault_is_over (assault)) {
    gboolean was_open = cst_assault_is_open (assault);

    assault->run.ticks++;
    cst_chance_step (&assault->chance);
    for (int i = 0; i < assault->n_fighters; i++)
      act (assault, &assault->fighters[i]);
    cst_shots_fly (assault);
    command (assault);
    test_for_end (assault);

    if (!was_open && cst_assault_is_open (assault))
      cst_assault_record (assault, CST_EVENT_ASSAULT_OPENED,
                          cst_get_storm_point (assault, CST_PARTY_ATTACKER));
    test_for_stall (assault);
  }
}
