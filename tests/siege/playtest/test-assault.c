/* The rules of a siege, each watched in a small one. */
#include "fort.h"
#include "siege/model/engine.h"
#include "siege/playtest/replay.h"

static const CstEvent *
fight_to (CstAssault *assault, CstEventKind kind)
{
  fight_until (assault, cst_run_find_event (&assault->run, kind));
  return cst_run_find_event (&assault->run, kind);
}

static const CstFighter *
first_of (const CstAssault *assault, CstParty party, CstTroop troop)
{
  return &assault->fighters[find_group (assault, party, troop)->first];
}

static void
test_pace (void)
{
  g_autoptr (CstRecord) fort = new_fort ("castle:0");
  g_autofree CstAssault *assault = besiege (fort, "peasants=4,towers=1", "pikes=4");
  const CstFighter *peasant = first_of (assault, CST_PARTY_ATTACKER, CST_TROOP_PEASANTS);
  CstPoint start = peasant->at;

  /* The first thought comes at 200, forming up 20 later, and the first step on the next tick. */
  fight_until (assault, cst_point_distance (peasant->at, start) == 1);
  g_assert_cmpint (assault->run.ticks, ==, 221);
  fight_until (assault, cst_point_distance (peasant->at, start) == 5);
  g_assert_cmpint (assault->run.ticks, ==, 221 + 4 * 24);
  cst_assault_advance (assault, 1000);
  assert_point (peasant->at, 24, 64);
}

static void
test_crowded_engine (void)
{
  g_autoptr (CstRecord) fort = new_fort ("castle:0");
  g_autofree CstAssault *assault = besiege (fort, "peasants=4", "pikes=4");
  CstPoint behind = cst_step (assault->fighters[0].at, 4);

  g_assert_false (cst_engine_look (&assault->field, behind, 0).is_clear);
  g_assert_true (cst_engine_look (&assault->field, behind, 4).is_clear);
}

static void
test_moat (void)
{
  g_autoptr (CstRecord) fort = new_fort ("castle:0");
  g_autofree CstAssault *assault = NULL;
  const CstFighter *digger;
  const CstBattleCell *moat;
  int loaded;

  outline (fort, MOAT, 27, 29, 52, 51);
  assault = besiege (fort, "peasants=4,towers=1", "pikes=4");
  digger = first_of (assault, CST_PARTY_ATTACKER, CST_TROOP_PEASANTS);
  g_assert_cmpint (assault->approach, ==, 0);

  fight_until (assault, digger->doing == CST_DOING_DIG);
  loaded = assault->run.ticks - 1;
  moat =
    cst_battlefield_cell (&assault->field, cst_point_add (digger->at, cst_around[digger->facing]));
  fight_until (assault, moat->damage == 3);
  g_assert_cmpint (assault->run.ticks - loaded, ==, 3 * 81);
  fight_until (assault, moat->surface == CST_SURFACE_FIELD);
  g_assert_cmpint (moat->damage, ==, 15);
  fight_to (assault, CST_EVENT_MOAT_CROSSED);
  g_assert_cmpint (assault->approach, ==, 1);
}

static void
test_tower (void)
{
  g_autoptr (CstRecord) fort = new_fort ("castle:0");
  g_autofree CstAssault *assault = besiege (fort, "swords=60,towers=1", "pikes=8");
  CstPoint wall = fight_to (assault, CST_EVENT_TOWER_DOCKED)->at;
  g_autoptr (CstRecord) damage = cst_assault_dup_damage (assault, fort);
  g_autofree CstBattlefield *field = g_new (CstBattlefield, 1);

  assert_point (wall, 33, 50);
  g_assert_cmpint (assault->approach, ==, 504);
  g_assert_cmpint (assault->breach, ==, 3);
  cst_battlefield_build (field, damage);
  g_assert_cmpint (cst_battlefield_kind (field, POINT (33, 52)), ==, CST_TILE_SIEGE_TOWER);

  fight_to (assault, CST_EVENT_BAILEY_ENTERED);
  g_assert_cmpint (assault->traces.counts[CST_TRACE_WALKED][cst_castle_index (wall)], >, 0);
  g_assert_null (cst_run_find_event (&assault->run, CST_EVENT_GATE_BROKEN));
}

/* It tunnels through the stakes and the walk, and only the second touches the bailey. */
static void
test_catapult (void)
{
  g_autoptr (CstRecord) fort = new_fort ("castle:0");
  g_autofree CstAssault *assault = besiege (fort, "swords=60,catapults=1", "pikes=8");
  const CstFighter *catapult = first_of (assault, CST_PARTY_ATTACKER, CST_TROOP_CATAPULTS);

  assert_point (fight_to (assault, CST_EVENT_WALL_BREACHED)->at, 46, 49);
  g_assert_cmpint ((catapult->work - 100) / 180 + 1, ==, 2 * 16);
  g_assert_cmpint (assault->breach, ==, 1);
  for (int y = 49; y <= 50; y++)
    g_assert_cmpint (cst_battlefield_kind (&assault->field, POINT (46, y)), ==, CST_TILE_RUBBLE);
}

static void
test_oil (void)
{
  g_autoptr (CstRecord) fort = new_fort ("castle:0");
  g_autofree CstAssault *assault = NULL;
  const CstEvent *poured;

  outline (fort, MOAT, 26, 28, 53, 52);
  assault = besiege (fort, "peasants=96,towers=1", "peasants=8,oil=1");
  poured = fight_to (assault, CST_EVENT_OIL_POURED);

  g_assert_cmpint (cst_battlefield_cell (&assault->field, poured->at)->height, ==, CST_HEIGHT_WALL);
  g_assert_cmphex (assault->run.posts_poured, ==, 1);
  cst_assault_advance (assault, poured->tick + 20);
  g_assert_cmpint (assault->n_shots, >=, 15);
  for (int i = 0; i < assault->n_shots; i++) {
    const CstShot *fire = &assault->shots[i];

    g_assert_cmpint (cst_battlefield_cell (&assault->field, fire->at)->surface, ==,
                     CST_SURFACE_BURNING);
    g_assert_cmpint (fire->life, <=, 640 - 32 * 4);
  }
  cst_assault_advance (assault, poured->tick + 200);
  g_assert_cmpint (assault->run.losses[CST_PARTY_ATTACKER], >, 0);
}

static void
test_house (void)
{
  g_autoptr (CstRecord) fort = new_fort ("castle:0");
  g_autofree CstAssault *assault = NULL;
  const CstBattleCell *floor;

  fill (fort, HUT, 37, 44, 42, 45);
  assault = besiege (fort, "swords=32,rams=1", "pikes=32");
  fight_to (assault, CST_EVENT_HOUSE_BURNT);
  floor = cst_battlefield_cell (&assault->field, POINT (42, 44));
  g_assert_cmpint (floor->surface, ==, CST_SURFACE_BURNING);
  g_assert_cmpint (floor->height, ==, CST_HEIGHT_GROUND);
  fight_until (assault, floor->surface != CST_SURFACE_BURNING);
  g_assert_cmpint (floor->surface, ==, CST_SURFACE_BAILEY);
}

/* The hits of the first missile to strike @target. */
static int
measure_shot (const char *attackers, const char *garrison, CstParty party, CstTroop target)
{
  g_autoptr (CstRecord) fort = new_fort ("castle:0");
  g_autofree CstAssault *assault = NULL;
  const CstFighter *fighter;

  mark (fort, CST_MARKER_GARRISON, 1, 46, 49);
  mark (fort, CST_MARKER_ATTACKER, 0, 46, 56);
  assault = besiege (fort, attackers, garrison);
  fighter = first_of (assault, party, target);
  fight_until (assault, fighter->hits > 0);
  return fighter->hits;
}

static void
test_missiles (void)
{
  const CstParty attacker = CST_PARTY_ATTACKER, defender = CST_PARTY_DEFENDER;

  g_assert_cmpint (measure_shot ("peasants=4", "archers=4", attacker, CST_TROOP_PEASANTS), ==, 50);
  g_assert_cmpint (measure_shot ("swords=4", "archers=4", attacker, CST_TROOP_SWORDS), ==, 15);
  g_assert_cmpint (measure_shot ("swords=4", "archers=2", attacker, CST_TROOP_SWORDS), ==, 5);
  g_assert_cmpint (measure_shot ("swords=4", "archers=1", attacker, CST_TROOP_SWORDS), ==, 2);
  /* Halved, since the wall is two higher. */
  g_assert_cmpint (measure_shot ("archers=4", "archers=4", defender, CST_TROOP_ARCHERS), ==, 25);
  g_assert_cmpint (measure_shot ("rams=1,pikes=4", "archers=4", attacker, CST_TROOP_RAMS), ==, 4);
  g_assert_cmpint (measure_shot ("rams=1,pikes=4", "crossbows=4", attacker, CST_TROOP_RAMS), ==,
                   10);
}

/* The only way to its flag is from the north, where the garrison's pikemen stand. */
static CstRecord *
new_fort_with_niche (void)
{
  CstRecord *fort = new_fort ("castle:0");

  outline (fort, STAKES, 39, 35, 41, 37);
  fill (fort, GRASS, 40, 35, 40, 35);
  return fort;
}

/* The maceman's opening blow is three men. Then he presses for 80 ticks, and a blow of 15 falls
 * every 30 on the pikemen, who are down to one man and give 6 every 12. */
static void
test_melee (void)
{
  g_autoptr (CstRecord) fort = new_fort_with_niche ();
  g_autofree CstAssault *assault = besiege (fort, "maces=4,rams=1", "pikes=4");
  const CstFighter *maces = first_of (assault, CST_PARTY_ATTACKER, CST_TROOP_MACES);
  const CstFighter *pikes = first_of (assault, CST_PARTY_DEFENDER, CST_TROOP_PIKES);
  int begun;

  fight_until (assault, maces->doing == CST_DOING_MELEE);
  begun = assault->run.ticks;
  cst_assault_advance (assault, begun + 80);
  g_assert_cmpint (pikes->men, ==, 1);
  g_assert_cmpint (pikes->hits, ==, 2 * 15);
  g_assert_cmpint (maces->hits, ==, 10);
  cst_assault_advance (assault, begun + 160);
  g_assert_cmpint (pikes->hits, ==, 2 * 15);
  g_assert_cmpint (maces->hits, ==, 10 + 6 * 6);
}

static void
assert_ending (const char *slot, const char *attackers, const char *garrison, CstEventKind ending,
               CstOutcome outcome)
{
  g_autoptr (CstRecord) design = test_record (slot);
  g_autoptr (CstRecord) fort = new_fort ("castle:0");
  g_autofree CstAssault *assault = NULL;

  design->castle = fort->castle;
  assault = besiege (design, attackers, garrison);
  g_assert_cmpint (fight_out (assault), ==, ending);
  g_assert_cmpint (assault->run.outcome, ==, outcome);
}

static void
test_endings (void)
{
  const CstOutcome taken = CST_OUTCOME_TAKEN, held = CST_OUTCOME_HELD;

  assert_ending ("castle:0", "knights=50", "pikes=9", CST_EVENT_ATTACKERS_WITHDREW, held);
  assert_ending ("castle:0", "rams=1", "oil=1", CST_EVENT_ATTACKERS_DESTROYED, held);
  assert_ending ("castle:0", "pikes=9", "oil=1", CST_EVENT_GARRISON_DESTROYED, taken);
  assert_ending ("castle:3", "swords=99", "pikes=9", CST_EVENT_ENGINES_LOST, held);
  assert_ending ("castle:0", "swords=4,rams=1", "knights=99", CST_EVENT_ATTACKERS_DESTROYED, held);
  /* Without an engine, men hack the gate down. The first archers never leave their start. */
  assert_ending ("castle:0", "swords=99", "archers=1", CST_EVENT_FLAG_TAKEN, taken);
}

static void
test_sally (void)
{
  g_autoptr (CstRecord) castle = test_template (3);
  g_autofree CstAssault *assault = besiege (castle, "peasants=20,towers=1", "knights=200");

  fight_to (assault, CST_EVENT_DRAWBRIDGE_LOWERED);
  g_assert_true (cst_assault_is_open (assault));
  g_assert_cmpint (cst_battlefield_find (&assault->field, CST_CELL_DRAWBRIDGE).x, ==, -1);
  g_assert_cmpint (fight_out (assault), ==, CST_EVENT_ATTACKERS_DESTROYED);
}

static void
test_most_figures (void)
{
  g_autoptr (CstRecord) fort = new_fort ("castle:0");
  g_autofree CstAssault *assault = besiege (fort, "peasants=61,maces=61,swords=61,pikes=61",
                                            "archers=13,knights=13,swords=13,"
                                            "maces=13,pikes=5");

  g_assert_cmpint (assault->n_fighters, ==, 80);
  g_assert_cmpint (assault->run.men[CST_PARTY_DEFENDER], ==, 4 * 13);
}

/* These numbers are not known to be the game's. They show that every machine gives the same. */
static void
test_repeats (void)
{
  g_autoptr (CstRecord) fort = new_fort ("castle:0");
  g_autofree CstAssault *assault = NULL;
  CstArmies armies;
  CstSetup setup;

  cst_armies_init (&armies, fort);
  setup = cst_armies_get_setup (&armies, fort->id, CST_BESIEGER_BARON, 0);
  assault = cst_assault_new (fort, &setup);
  fight_out (assault);
  g_assert_cmpint (assault->run.ticks, ==, 4163);
  g_assert_cmpint (assault->run.losses[CST_PARTY_ATTACKER], ==, 67);
}

static void
test_replay (void)
{
  g_autoptr (CstRecord) fort = new_fort ("castle:0");
  g_autoptr (GRand) chance = g_rand_new_with_seed (7);
  CstSetup setup = make_setup ("swords=60,archers=40,catapults=1", "archers=30,pikes=30,oil=1");
  g_autoptr (CstReplay) replay = cst_replay_new (fort, &setup, NULL);
  int ticks = cst_replay_get_run (replay)->ticks;

  for (int i = 0; i < 6; i++) {
    int tick = g_rand_int_range (chance, 0, ticks);
    const CstAssault *sought = cst_replay_seek (replay, tick);
    g_autofree CstAssault *fought = cst_assault_new (fort, &setup);

    cst_assault_advance (fought, tick);
    g_assert_cmpint (sought->run.ticks, ==, tick);
    g_assert_cmpmem (&sought->traces, sizeof sought->traces, &fought->traces,
                     sizeof fought->traces);
    g_assert_cmpmem (sought->men, sizeof sought->men, fought->men, sizeof fought->men);
  }
  g_assert_true (cst_assault_is_over (cst_replay_seek (replay, G_MAXINT)));
  g_assert_cmpint (cst_replay_seek (replay, -1)->run.ticks, ==, 0);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/assault/pace", test_pace);
  g_test_add_func ("/assault/crowded-engine", test_crowded_engine);
  g_test_add_func ("/assault/moat", test_moat);
  g_test_add_func ("/assault/tower", test_tower);
  g_test_add_func ("/assault/catapult", test_catapult);
  g_test_add_func ("/assault/oil", test_oil);
  g_test_add_func ("/assault/house", test_house);
  g_test_add_func ("/assault/missiles", test_missiles);
  g_test_add_func ("/assault/melee", test_melee);
  g_test_add_func ("/assault/endings", test_endings);
  g_test_add_func ("/assault/sally", test_sally);
  g_test_add_func ("/assault/most-figures", test_most_figures);
  g_test_add_func ("/assault/repeats", test_repeats);
  g_test_add_func ("/assault/replay", test_replay);
  return g_test_run ();
}
