/* The armies of a skirmish castle. */
#include "siege/briefing/armies.h"
#include "siege/domain.h"
#include "siege/generate/generator.h"
#include "siege/generate/templates.h"
#include "siege/playtest/armies.h"
#include "support.h"

typedef struct {
  const char *rule;
  CstRoster roster;
} Case;

static const Case cases[] = {
  { "army-empty", { { { 100, [CST_TROOP_RAMS] = 1 } } } },
  { "engine-missing", { { { 100 }, { 50, [CST_TROOP_RAMS] = 1 } } } },
  { "figures-excess", { { { 41, 41, 41, 41, 9, 9, 1, 1 }, { 41, 41, 9, 9, 9, 5, 1 } } } },
  { "groups-excess", { { { 1, 1, 1, 1, 1, 1, 100, 1, 1, 1 }, { 50 } } } },
};

static CstRecord *
new_skirmish (const char *name, CstRoster roster)
{
  CstRecord *record = test_record (name);

  cst_template_build (record, cst_template_suggest (record->id));
  memset (roster.digits, 3, sizeof roster.digits);
  cst_briefing_add_roster (&record->skirmish.briefing, 0, &roster);
  return record;
}

static void
test_case (gconstpointer data)
{
  const Case *broken = data;
  g_autoptr (CstRecord) record = new_skirmish ("skirmish:5", broken->roster);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    g_assert_cmpuint (test_count_problems (&cst_castle_domain, record, cases[i].rule), ==,
                      &cases[i] == broken);

  cst_problems_fix (&cst_castle_domain, record, CST_SEVERITY_WARNING,
                    (const char *[]){ broken->rule, NULL });
  g_assert_cmpuint (test_count_problems (&cst_castle_domain, record, broken->rule), ==, 0);
}

static void
test_slots_that_need_engines (void)
{
  for (guint slot = 0; slot < CST_N_SKIRMISHES; slot++) {
    g_autofree char *name = g_strdup_printf ("skirmish:%u", slot);
    g_autoptr (CstRecord) record = new_skirmish (name, (CstRoster){ { { 100 }, { 50 } } });

    g_assert_cmpuint (test_count_problems (&cst_castle_domain, record, "engine-missing"), ==,
                      slot >= 5 && slot <= 13 && slot != 7);
  }
}

static void
test_generating_keeps_the_armies (void)
{
  g_autoptr (CstRecord) record = new_skirmish ("skirmish:5", (CstRoster){ { { 100 }, { 50 } } });

  g_assert_true (cst_castle_generate (record, 1, NULL));
  g_assert_cmpuint (cst_briefing_count_men (&record->skirmish.briefing, CST_PARTY_ATTACKER), ==,
                    100);
}

static void
test_playtest_takes_them (void)
{
  g_autoptr (CstRecord) record =
    new_skirmish ("skirmish:5", (CstRoster){ { { 123, [CST_TROOP_RAMS] = 2 }, { 0, 45 } } });
  CstArmies armies;

  cst_armies_init (&armies, record);
  g_assert_cmpint (armies.counts[CST_PARTY_ATTACKER][CST_TROOP_PEASANTS], ==, 123);
  g_assert_cmpint (armies.counts[CST_PARTY_ATTACKER][CST_TROOP_RAMS], ==, 2);
  g_assert_cmpint (armies.counts[CST_PARTY_DEFENDER][CST_TROOP_CROSSBOWS], ==, 45);
  g_assert_true (armies.has_own_engines);
}

static void
test_pots (void)
{
  g_autoptr (CstRecord) unknown = test_record ("skirmish:5");
  g_autoptr (CstRecord) known =
    new_skirmish ("skirmish:5", (CstRoster){ { { 100 }, { 50, [CST_TROOP_OIL] = 7 } } });

  g_assert_cmpint (cst_design_count_pots (unknown), ==, -1);
  g_assert_cmpint (cst_design_count_pots (known), ==, 7);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *path = g_strconcat ("/skirmish/rules/", cases[i].rule, NULL);

    g_test_add_data_func (path, &cases[i], test_case);
  }
  g_test_add_func ("/skirmish/slots-that-need-engines", test_slots_that_need_engines);
  g_test_add_func ("/skirmish/generating-keeps-the-armies", test_generating_keeps_the_armies);
  g_test_add_func ("/skirmish/playtest-takes-them", test_playtest_takes_them);
  g_test_add_func ("/skirmish/pots", test_pots);
  return g_test_run ();
}
