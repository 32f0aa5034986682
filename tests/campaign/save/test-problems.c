/* Each invariant, once broken, is a problem whose fix makes the save sound again. */
#include "campaign/save/games.h"

#define GAME(word) (offsetof (CstLive, game) + (word) -CST_SAVE_GAME)
#define IN(member) offsetof (CstLive, member)

/* The garrison of county 2 is unit 10, and the player's army in the open is unit 11. */
static const struct {
  const char *rule;
  int invariant;
  gsize offset;
  guint8 value;
} faults[] = {
  { "save-date", 1, GAME (CST_GAME_NEXT_SEASON), 3 },
  { "save-selection", 1, GAME (CST_GAME_WEATHER_COUNTY), 9 },
  { "lord-player", 2, IN (realms[2][CST_REALM_HUMAN]), 1 },
  { "lord-character", 2, IN (realms[3][CST_REALM_COLOUR]), 1 },
  { "realm-landless", 2, IN (counties[3][CST_COUNTY_OWNER]), 0 },
  { "army-stray", 2, IN (units[11][CST_UNIT_OWNER]), 5 },
  { "lord-alliance", 3, IN (realms[2][CST_REALM_ALLY]), 3 },
  { "county-owner", 4, IN (counties[6][CST_COUNTY_BUILDS_CASTLE]), 1 },
  { "county-figures", 4, IN (counties[6][CST_COUNTY_TAX]), 51 },
  { "county-castle", 5, IN (counties[6][CST_COUNTY_CASTLE_TYPE]), 2 },
  { "county-castle", 5, IN (counties[1][CST_COUNTY_WORKS]), 1 },
  { "army-garrison", 6, IN (counties[2][CST_COUNTY_GARRISON]), 0 },
  { "army-garrison", 6, IN (units[10][CST_UNIT_OWNER]), 1 },
  { "army-siege", 6, IN (units[11][CST_UNIT_BESIEGES]), 2 },
  { "army-place", 7, IN (units[11][CST_UNIT_XY]), 200 },
  { "army-place", 7, IN (units[11][CST_UNIT_NEXT]), 11 },
  { "army-place", 7, IN (cells[70].unit), 10 },
  { "army-men", 8, IN (units[11][CST_UNIT_TROOPS (0)]), 9 },
  { "army-men", 8, IN (bands[2][CST_BAND_HIRER]), 11 },
  { "save-geography", 9, IN (counties[4][CST_COUNTY_N_NEIGHBOURS]), 0 },
  { "save-geography", 9, IN (counties[4][CST_COUNTY_VILLAGE (2) + 1]), 0 },
  { "county-fields", 10, IN (counties[4][CST_COUNTY_CURSORS]), 25 },
  { "save-merchants", 10, GAME (CST_GAME_N_MERCHANTS), 0 },
  { "stale-lords", 11, GAME (CST_GAME_DIFFICULTY), 3 },
  { "stale-farms", 12, IN (counties[4][CST_COUNTY_CATTLE + 1]), 9 },
  { "stale-people", 13, IN (counties[4][CST_COUNTY_POPULATION]), 3 },
  { "stale-troops", 14, IN (counties[4][CST_COUNTY_HOSTILE_MEN + 1]), 9 },
};

static CstRecord *
make_armed_game (void)
{
  CstRecord *live = make_game ();
  guint army = 0;

  while (army < 10)
    army = raise_near (live, 2, 2, 100);
  g_assert_true (cst_live_garrison_army (live, army, 2, NULL));
  g_assert_cmpuint (raise_near (live, 1, 1, 100), ==, 11);
  return live;
}

static void
test_each_is_found_and_fixed (void)
{
  g_autoptr (CstRecord) sound = make_armed_game ();

  assert_invariants (sound);
  for (guint i = 0; i < G_N_ELEMENTS (faults); i++) {
    g_autoptr (CstRecord) live = cst_record_copy (sound);

    g_test_message ("%u: %s", i, faults[i].rule);
    live->bytes[faults[i].offset] = faults[i].value;
    g_assert_cmpint (find_broken_invariant (live), ==, faults[i].invariant);
    g_assert_cmpuint (test_count_problems (&cst_live_domain, live, faults[i].rule), ==, 1);
    cst_problems_fix (&cst_live_domain, live, CST_SEVERITY_WARNING, NULL);
    assert_invariants (live);
  }
}

static void
test_every_fix_has_a_fault (void)
{
  for (const CstRule *rule = cst_live_domain.rules; rule->id; rule++) {
    gboolean found = !rule->fix;

    for (guint i = 0; i < G_N_ELEMENTS (faults); i++)
      found |= g_str_equal (faults[i].rule, rule->id);
    g_assert_true (found);
  }
}

static void
test_real_saves_have_none (void)
{
  static const char *const names[] = { "england.sav", "bullseye.sav" };

  for (guint i = 0; i < G_N_ELEMENTS (names) && test_need_game (); i++) {
    g_autoptr (CstRecord) live = read_save (names[i]);

    assert_invariants (live);
  }
}

/* However the tables are spoilt, Fix All leaves nothing that it could still fix. */
static void
test_fix_all_settles (void)
{
  g_autoptr (CstRecord) sound = make_armed_game ();
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);

  for (int round = 0; round < 20; round++) {
    g_autoptr (CstRecord) live = cst_record_copy (sound);
    g_autoptr (GPtrArray) left = NULL;

    for (int i = 0; i < 100 << (round % 6); i++)
      live->bytes[g_rand_int_range (rand, IN (players), IN (units[20]))] =
        g_rand_int (rand) >> (24 + round % 7);
    cst_problems_fix (&cst_live_domain, live, CST_SEVERITY_WARNING, NULL);
    left = cst_problems_find (&cst_live_domain, live);
    for (guint i = 0; i < left->len; i++)
      if (((CstProblem *) left->pdata[i])->fixable)
        g_error ("Round %d left %s", round, ((CstProblem *) left->pdata[i])->rule->id);
  }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/save-problems/each-is-found-and-fixed", test_each_is_found_and_fixed);
  g_test_add_func ("/save-problems/every-fix-has-a-fault", test_every_fix_has_a_fault);
  g_test_add_func ("/save-problems/real-saves-have-none", test_real_saves_have_none);
  g_test_add_func ("/save-problems/fix-all-settles", test_fix_all_settles);
  return g_test_run ();
}
