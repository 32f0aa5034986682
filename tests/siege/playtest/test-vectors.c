/* The figures that are known from a real saved siege, and from the published sources. */
#include "fort.h"
#include "siege/playtest/verdict.h"

#define SAVED_ATTACKERS "swords=1287,rams=2"
#define SAVED_GARRISON "oil=1,archers=50,crossbows=10,knights=8,peasants=10,swords=20,maces=8"

static void
test_generators (void)
{
  CstChance chance = CST_CHANCE_START;

  cst_chance_step (&chance);
  g_assert_cmphex (chance.states[0], ==, 0x292321EF);
  g_assert_cmphex (chance.states[1], ==, 0x5D425705);
  for (int i = 1; i < 688674; i++)
    cst_chance_step (&chance);
  g_assert_cmphex (chance.states[0], ==, 0x26C5442D);
  g_assert_cmphex (chance.states[1], ==, 0x7798E6EC);
}

static void
test_figures (void)
{
  g_autoptr (CstRecord) fort = new_fort ("castle:0");
  g_autofree CstAssault *assault = besiege (fort, SAVED_ATTACKERS, SAVED_GARRISON);

  g_assert_cmpint (assault->muster.men_per_figure, ==, 32);
  g_assert_cmpint (assault->run.figures[CST_PARTY_ATTACKER], ==, 43);
  g_assert_cmpint (assault->groups[6].party, ==, CST_PARTY_ATTACKER);
  g_assert_cmpint (assault->groups[7].party, ==, CST_PARTY_DEFENDER);
  g_assert_cmpint (assault->fighters[42].men, ==, 7);
  g_assert_cmpint (assault->run.men[CST_PARTY_DEFENDER], ==, 106);
  g_assert_cmpint (assault->run.figures[CST_PARTY_DEFENDER], ==, 11);
  g_assert_cmpint (assault->fighters[44].men, ==, 16);
}

static void
test_bands (void)
{
  static const int least_men[] = { 24, 16, 6 };
  const int *attack = cst_traits[CST_TROOP_SWORDS].attack;

  for (int band = 0; band < 3; band++) {
    g_assert_cmpint (cst_traits_get_band (least_men[band], 32), ==, band);
    g_assert_cmpint (cst_traits_get_band (least_men[band] - 1, 32), ==, band + 1);
  }
  g_assert_cmpint (attack[cst_traits_get_band (28, 32)], ==, 15);
  g_assert_cmpint (attack[cst_traits_get_band (7, 32)], ==, 10);
}

static CstAssault *
new_saved_siege (void)
{
  g_autoptr (CstRecord) palisade = new_real_palisade ();
  CstSetup setup = make_setup (SAVED_ATTACKERS, SAVED_GARRISON);

  setup.first_oil_post = 1;
  return cst_assault_new (palisade, &setup);
}

static void
test_homes (void)
{
  static const CstPoint garrison[] = { { 32, 47 }, { 41, 35 }, { 32, 33 }, { 31, 32 },
                                       { 33, 38 }, { 32, 37 }, { 36, 42 }, { 35, 41 } };
  g_autofree CstAssault *assault = NULL;

  if (!test_need_game ())
    return;

  assault = new_saved_siege ();
  assert_point (assault->groups[0].home, 38, 70);
  assert_point (assault->groups[5].home, 62, 70);
  assert_point (assault->groups[6].home, 29, 75);
  g_assert_cmpint (assault->n_groups, ==, 7 + G_N_ELEMENTS (garrison));
  for (guint i = 0; i < G_N_ELEMENTS (garrison); i++)
    assert_point (assault->groups[7 + i].home, garrison[i].x, garrison[i].y);
}

static void
test_garrison_points (void)
{
  g_autofree CstAssault *assault = NULL;
  const CstGroup *peasants, *crossbows;

  if (!test_need_game ())
    return;

  assault = new_saved_siege ();
  peasants = find_group (assault, CST_PARTY_DEFENDER, CST_TROOP_PEASANTS);
  crossbows = find_group (assault, CST_PARTY_DEFENDER, CST_TROOP_CROSSBOWS);
  fight_until (assault, peasants->order == CST_ORDER_RALLY);
  assert_point (peasants->target, 37, 38);
  fight_until (assault, crossbows->order == CST_ORDER_FALL_BACK);
  assert_point (crossbows->target, 35, 46);
}

/* In the next slot, the same castle is expected to have an inner gate. */
static void
test_gate_point (void)
{
  g_autoptr (CstRecord) motte = test_record ("castle:1");
  g_autoptr (CstRecord) palisade = NULL;
  g_autofree CstAssault *assault = NULL;
  const CstGroup *swords;

  if (!test_need_game ())
    return;

  palisade = new_real_palisade ();
  motte->castle = palisade->castle;
  assault = besiege (motte, "swords=30,rams=1", "pikes=30");
  swords = find_group (assault, CST_PARTY_ATTACKER, CST_TROOP_SWORDS);
  fight_until (assault, swords->order == CST_ORDER_STORM);
  assert_point (swords->target, 37, 47);
}

static void
test_ram (void)
{
  g_autoptr (CstRecord) fort = new_fort ("castle:0");
  g_autofree CstAssault *assault = besiege (fort, "swords=100,rams=1", "peasants=20");
  int before;

  fight_until (assault, assault->outer_blows > 0);
  before = assault->run.ticks - 1;
  fight_until (assault, cst_run_find_event (&assault->run, CST_EVENT_GATE_BROKEN));
  g_assert_cmpint (assault->run.ticks - before, ==, 1001);
  g_assert_cmpint (assault->outer_blows, ==, 20020);
  g_assert_cmpint (assault->approach, ==, 504);
  g_assert_cmpint (assault->breach, ==, 4);
}

static void
test_sample_skirmish (void)
{
  CstMuster muster = { { { { 200, 25, 100, 75, 25, 150, 25 } },
                         { { 100, 50, 50, 50, 100, 100 } } } };

  cst_muster_raise (&muster);
  g_assert_cmpint (muster.men_per_figure, ==, 16);
  g_assert_cmpint (muster.hosts[CST_PARTY_ATTACKER].figures, ==, 41);
  g_assert_cmpint (muster.hosts[CST_PARTY_DEFENDER].figures, ==, 33);
  g_assert_cmpint (muster.hosts[CST_PARTY_ATTACKER].groups, ==, 8);
  g_assert_cmpint (muster.hosts[CST_PARTY_DEFENDER].groups, ==, 6);
}

static void
test_reckoning (void)
{
  CstMuster muster = { { { { 128, 0, 0, 25, 0, 25 } }, { { 122, 0, 0, 0, 0, 60 } } } };
  CstReckoning reckoning;

  cst_muster_raise (&muster);
  reckoning = cst_reckon (&muster, -1);
  g_assert_cmpint (reckoning.strengths[CST_PARTY_ATTACKER], ==, 926);
  g_assert_cmpint (reckoning.strengths[CST_PARTY_DEFENDER], ==, 1044);
  g_assert_cmpint (reckoning.winner, ==, CST_PARTY_DEFENDER);
  g_assert_cmpint (reckoning.survivors[CST_TROOP_PEASANTS], ==, 24);
  g_assert_cmpint (reckoning.survivors[CST_TROOP_ARCHERS], ==, 12);
  g_assert_cmpint (cst_reckon (&muster, 4).strengths[CST_PARTY_DEFENDER], ==, 4 * 1044);
}

static void
test_palisade_falls (void)
{
  g_autoptr (CstRecord) palisade = NULL;
  CstArmies armies;

  if (!test_need_game ())
    return;

  palisade = new_real_palisade ();
  cst_armies_init (&armies, palisade);
  for (int i = 0; i < (g_test_slow () ? CST_N_PRESETS * CST_N_PRESETS * 3 : 1); i++) {
    g_autofree CstVerdict *verdict =
      cst_verdict_new (palisade, &armies, CST_ALL_OF_THEM, CST_ALL_OF_THEM, NULL);

    for (int j = 0; j < verdict->n_trials; j++) {
      g_assert_nonnull (cst_run_find_event (&verdict->trials[j].run, CST_EVENT_ASSAULT_OPENED));
      g_assert_cmpint (verdict->trials[j].run.stall.cause, ==, CST_STALL_NONE);
    }
    cst_armies_set_preset (&armies, palisade->id, CST_PARTY_ATTACKER, i % CST_N_PRESETS);
    cst_armies_set_preset (&armies, palisade->id, CST_PARTY_DEFENDER,
                           i / CST_N_PRESETS % CST_N_PRESETS);
    armies.seed++;
  }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/vectors/generators", test_generators);
  g_test_add_func ("/vectors/figures", test_figures);
  g_test_add_func ("/vectors/bands", test_bands);
  g_test_add_func ("/vectors/homes", test_homes);
  g_test_add_func ("/vectors/garrison-points", test_garrison_points);
  g_test_add_func ("/vectors/gate-point", test_gate_point);
  g_test_add_func ("/vectors/ram", test_ram);
  g_test_add_func ("/vectors/sample-skirmish", test_sample_skirmish);
  g_test_add_func ("/vectors/reckoning", test_reckoning);
  g_test_add_func ("/vectors/palisade-falls", test_palisade_falls);
  return g_test_run ();
}
