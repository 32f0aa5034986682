/* The computer can assault our castles. With `-m slow` that is tried with more seeds and armies,
 * and on 200 generated castles. */
#include "siege/generate/generator.h"
#include "siege/playtest/verdict.h"
#include "siege/playtest/words.h"
#include "siege/yard.h"

#define N_SLOTS (CST_N_CASTLES + CST_N_SKIRMISHES)
#define N_RUNS (CST_N_BESIEGERS * CST_N_LANES)
#define MOST_STALLED_PERCENT 5

/* Of every lord on every lane. */
static int
count_stalls (const CstRecord *design, guint64 seed)
{
  g_autofree CstVerdict *verdict = NULL;
  CstArmies armies;

  cst_armies_init (&armies, design);
  armies.seed = seed;
  armies.is_late_in_year = seed % 2;
  verdict = cst_verdict_new (design, &armies, CST_ALL_OF_THEM, CST_ALL_OF_THEM, NULL);
  g_assert_cmpint (verdict->n_trials, ==, N_RUNS);
  for (const CstTrial *trial = verdict->trials; trial < verdict->trials + N_RUNS; trial++)
    if (trial->run.outcome == CST_OUTCOME_STALLED)
      g_test_message ("The %s on lane %d: %s at %d,%d", cst_besieger_names[trial->lord],
                      trial->lane, cst_stall_terms[trial->run.stall.cause].name,
                      trial->run.stall.at.x, trial->run.stall.at.y);
  return verdict->outcomes[CST_OUTCOME_STALLED];
}

static void
test_template_never_stalls (gconstpointer level)
{
  g_autoptr (CstRecord) design = test_template (GPOINTER_TO_UINT (level));

  for (guint64 seed = 0; seed < (g_test_slow () ? 10 : 1); seed++)
    g_assert_cmpint (count_stalls (design, seed), ==, 0);
}

static void
test_real_palisade (void)
{
  g_autoptr (CstRecord) design = NULL;

  if (!test_need_game ())
    return;

  design = new_real_palisade ();
  for (guint64 seed = 0; seed < (g_test_slow () ? 10 : 2); seed++)
    g_assert_cmpint (count_stalls (design, seed), ==, 0);
}

static void
test_generated_castles (void)
{
  int n_castles = g_test_slow () ? 200 : CST_N_CASTLES, n_stalled = 0;

  for (int seed = 0; seed < n_castles; seed++) {
    guint slot = (guint) seed % N_SLOTS;
    g_autoptr (CstRecord) design = cst_record_new (
      slot < CST_N_CASTLES ? (CstRecordId){ CST_KIND_CASTLE, slot }
                           : (CstRecordId){ CST_KIND_SKIRMISH, slot - CST_N_CASTLES });

    g_test_message ("Seed %d", seed);
    g_assert_true (cst_castle_generate (design, (guint64) seed, NULL));
    n_stalled += count_stalls (design, 0);
  }
  g_test_message ("%d of %d sieges stalled", n_stalled, n_castles * N_RUNS);
  g_assert_cmpint (100 * n_stalled, <=, MOST_STALLED_PERCENT * n_castles * N_RUNS);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  for (guint level = 0; level < CST_N_CASTLES; level++) {
    g_autofree char *path = g_strconcat ("/assaults/template/", cst_templates[level].name, NULL);

    g_test_add_data_func (path, GUINT_TO_POINTER (level), test_template_never_stalls);
  }
  g_test_add_func ("/assaults/real-palisade", test_real_palisade);
  g_test_add_func ("/assaults/generated", test_generated_castles);
  return g_test_run ();
}
