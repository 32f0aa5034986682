/* Any bytes as a castle must end their siege within CST_MAX_TICKS, and leave it in order. */
#include "fuzz.h"

#include "render/playtest/tableau.h"
#include "siege/playtest/summary.h"

#define TICKS_BETWEEN_CHECKS 2500
#define WINDOW_SIDE 64

static void
check_fighters (const CstAssault *assault)
{
  int men[CST_N_PARTIES] = { 0 };

  for (int i = 0; i < assault->n_fighters; i++) {
    const CstFighter *fighter = &assault->fighters[i];

    g_assert_true (cst_castle_contains (fighter->at));
    g_assert_cmpint (fighter->men > 0, ==, cst_fighter_is_alive (fighter));
    if (fighter->doing != CST_DOING_GONE)
      g_assert_cmpint (cst_battlefield_cell (&assault->field, fighter->at)->figure, ==, i + 1);
    men[fighter->party] += cst_troop_is_men (fighter->troop) ? fighter->men : 0;
  }
  for (CstParty party = 0; party < CST_N_PARTIES; party++)
    g_assert_cmpint (men[party], ==, cst_run_count_men (&assault->run, party));
}

static void
show (const CstAssault *assault, guint dice)
{
  g_autoptr (cairo_surface_t) window =
    cairo_image_surface_create (CAIRO_FORMAT_ARGB32, WINDOW_SIDE, WINDOW_SIDE);
  g_autoptr (cairo_t) cr = cairo_create (window);
  g_autoptr (CstCast) cast = cst_cast_new ();
  int group = assault->n_groups > 0 ? (int) (dice % assault->n_groups) : CST_NO_INDEX;

  cst_tableau_draw (&(CstTableau){ assault, 0, group, &assault->traces, dice }, cast, cr,
                    &(CstViewport){ 0.1, .size = { WINDOW_SIDE, WINDOW_SIDE } });
  if (group != CST_NO_INDEX)
    g_free (cst_group_describe (assault, &assault->groups[group]));
}

/* The input is a castle's two planes. Its hash chooses the slot, the armies, the lord and the lane.
 */
void
fuzz_playtest (GBytes *input)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (g_bytes_hash (input));
  CstKind kind = g_rand_boolean (dice) ? CST_KIND_CASTLE : CST_KIND_SKIRMISH;
  g_autoptr (CstRecord) design =
    cst_record_new ((CstRecordId){ kind, g_rand_int (dice) % (cst_kinds[kind]->last + 1) });
  g_autofree CstAssault *assault = NULL;
  CstArmies armies;
  CstSetup setup;

  if (g_bytes_get_size (input) < sizeof design->castle)
    return;

  memcpy (&design->castle, g_bytes_get_data (input, NULL), sizeof design->castle);
  cst_armies_init (&armies, design);
  for (CstParty party = 0; party < CST_N_PARTIES; party++)
    cst_armies_set_preset (&armies, design->id, party, g_rand_int_range (dice, 0, CST_N_PRESETS));
  setup =
    cst_armies_get_setup (&armies, design->id, g_rand_int_range (dice, 0, CST_N_BESIEGERS), 0);
  setup.lane = g_rand_int_range (dice, 0, CST_N_LANES);

  assault = cst_assault_new (design, &setup);
  show (assault, 0); /* while every type of troop still stands idle */
  while (!cst_assault_is_over (assault)) {
    g_assert_cmpint (assault->run.ticks, <, CST_MAX_TICKS);
    cst_assault_advance (assault, assault->run.ticks + TICKS_BETWEEN_CHECKS);
    check_fighters (assault);
  }
  g_assert_cmpint (assault->run.outcome == CST_OUTCOME_STALLED, ==,
                   assault->run.stall.cause != CST_STALL_NONE);
  for (int i = 0; i < assault->run.n_events; i++)
    g_assert_true (cst_castle_contains (assault->run.events[i].at));
  show (assault, g_rand_int (dice));
}
