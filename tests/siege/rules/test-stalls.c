/* Each cause of a stall, in a castle with just that flaw: the playtest stalls for that reason, the
 * rule fires, and after its fix the same siege comes to an end. */
#include "siege/playtest/verdict.h"
#include "siege/playtest/words.h"
#include "siege/yard.h"

#define ONE_RING RING "; gate 37,50; house 27,24; stairs 25,35; keep 36,26"
#define TWO_RINGS                                                                                  \
  "rect wall 14,8 64,56; gate 37,56; rect wall 28,18 50,40; stairs 17,30 31,22; keep 36,26"
#define WIDE_RING "rect wall 8,6 71,56; gate 37,56; keep 36,26; stairs 30,9"

typedef struct {
  const char *name, *rule;
  const char *slot, *castle;
  const char *flaw; /* strokes; NULL when the castle has it as it is built */
  const char *engines;
  int lane;
  CstStallCause cause;
} Case;

/* clang-format off */
static const Case cases[] = {
  { "causeway", "moat-idle", "castle:0", ONE_RING,
    "rect moat 17,13 61,14; rect moat 17,13 18,55; rect moat 60,13 61,55; "
    "rect moat 17,54 35,55; rect moat 42,54 61,55",
    "towers=2", 1, CST_STALL_MOAT_NO_SCORE },
  { "pond", "pond", "castle:3", ONE_RING, "rect moat 26,58 28,60",
    "towers=2", 0, CST_STALL_MOAT_NO_SCORE },
  { "far-moat", "moat-far", "castle:3", ONE_RING, "rect moat 19,15 59,30",
    "towers=2", 0, CST_STALL_MOAT_OUT_OF_REACH },
  { "trapped-ram", "engine-blocked", "castle:3", ONE_RING, "frame=0x0D 28,66 28,56 50,56 50,66",
    "rams=1", 0, CST_STALL_ENGINE_STUCK },
  { "towers-at-a-moat", "engine-blocked", "castle:3", ONE_RING "; tower 20,16 54,16 20,48 54,48",
    "rect moat 20,16 58,52; rect moat 17,45 27,55; rect moat 51,45 61,55", "towers=2", 1,
    CST_STALL_ENGINE_STUCK },
  { "tower-in-the-line", "catapult-blocked", "castle:3", ONE_RING,
    "tower 24,48 29,48; catapult 31,62", "catapults=2", 0, CST_STALL_CATAPULT_NO_BREACH },
  { "no-inner-gate", "inner-gate", "castle:2", ONE_RING, NULL,
    "rams=1", 0, CST_STALL_INNER_GATE },
  { "postern-comes-first", "inner-gate", "castle:2", TWO_RINGS "; gate 37,40",
    "rect frame=0xEF 30,8 33,10; frame=0xAC 30,8; frame=0xAD 31,8; frame=0xAE 32,8; "
    "frame=0xAF 33,8", "catapults=2", 1, CST_STALL_INNER_GATE },
  { "forecourt-without-a-house", "gate-unbreakable", "castle:0", TWO_RINGS "; gate 37,40", NULL,
    "rams=1", 0, CST_STALL_GATE_UNBREAKABLE },
  { "inner-drawbridge", "gate-unbreakable", "castle:3", 
    TWO_RINGS "; drawbridge 37,40; garrison 33,24 40,23 45,36 33,36", NULL,
    "rams=1", 0, CST_STALL_NO_WAY_IN },
  { "maze", "route-long", "castle:3", WIDE_RING,
    "frame=0x0D 9,51 64,51; frame=0x0D 15,46 70,46; frame=0x0D 9,42 64,42; frame=0x0D 15,38 70,38",
    "rams=1", 0, CST_STALL_ROUTE_TOO_LONG },
  { "alley", "passage-narrow", "castle:3", WIDE_RING "; house 40,14",
    "rect frame=0x0D 9,36 70,49; frame=0xEF 39,36 39,49", "rams=1,archers=60", 0, CST_STALL_PASSAGE_PLUGGED },
};
/* clang-format on */

/* The garrison neither shoots nor comes out, so no engine is lost and nothing else ends it. */
static CstRun
besiege (const CstRecord *design, const Case *test)
{
  g_autofree char *attackers = g_strconcat ("swords=150,", test->engines, NULL);
  g_autofree CstVerdict *verdict = NULL;
  CstArmies armies;

  cst_armies_init (&armies, design);
  g_assert_true (cst_armies_parse (&armies, CST_PARTY_ATTACKER, attackers, NULL));
  g_assert_true (cst_armies_parse (&armies, CST_PARTY_DEFENDER, "pikes=100,oil=0", NULL));
  verdict = cst_verdict_new (design, &armies, CST_BESIEGER_KNIGHT, test->lane, NULL);
  g_test_message ("%s, %s at %d,%d", cst_outcome_terms[verdict->trials[0].run.outcome].name,
                  cst_stall_terms[verdict->trials[0].run.stall.cause].name,
                  verdict->trials[0].run.stall.at.x, verdict->trials[0].run.stall.at.y);
  return verdict->trials[0].run;
}

static void
test_stall (gconstpointer data)
{
  const Case *test = data;
  g_autoptr (CstRecord) design = new_design (test->slot, test->castle);

  if (cst_masonry_is_stone (design))
    test_paint (CASTLE, design, "stairs 35,29 43,29");
  cst_markers_deploy (design);
  if (test->flaw) {
    g_assert_cmpuint (test_count_problems (CASTLE, design, test->rule), ==, 0);
    g_assert_cmpint (besiege (design, test).outcome, ==, CST_OUTCOME_TAKEN);
    paint_all (CASTLE, design, test->flaw);
  }
  g_assert_cmpint (besiege (design, test).stall.cause, ==, test->cause);
  g_assert_cmpuint (test_count_problems (CASTLE, design, test->rule), >, 0);
  g_assert_cmpint (cst_rule_find (CASTLE, test->rule)->severity, ==, CST_SEVERITY_WARNING);

  cst_problems_fix (CASTLE, design, CST_SEVERITY_WARNING, (const char *[]){ test->rule, NULL });
  g_assert_cmpuint (test_count_problems (CASTLE, design, test->rule), ==, 0);
  g_assert_cmpint (besiege (design, test).outcome, !=, CST_OUTCOME_STALLED);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *path = g_strconcat ("/stalls/", cases[i].name, NULL);

    g_test_add_data_func (path, &cases[i], test_stall);
  }
  return g_test_run ();
}
