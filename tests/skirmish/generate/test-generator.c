#include "skirmish/fields.h"
#include "skirmish/generate/generator.h"

#define N_SYMMETRIES 3

static CstRecord *
generate (CstFieldSource source, CstWish wish)
{
  CstRecord *record = test_record ("field:0");

  record->field.source = source;
  g_assert_true (cst_field_generator.generate (record, &wish, NULL));
  return record;
}

static void
assert_fair (const CstRecord *record, CstTurn turn)
{
  g_autofree CstFieldPlan *plan = cst_field_plan_new (&record->field);

  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++) {
    CstPoint image = cst_turn_point (turn, CST_CASTLE_SIDE, cst_castle_point (cell));

    g_assert_cmpint (cst_field_cell_look (&plan->cells[cell]), ==,
                     cst_field_cell_look (cst_field_cell (plan, image)));
  }
  g_assert_true (
    cst_point_equal (plan->homes[0], cst_turn_point (turn, CST_CASTLE_SIDE, plan->homes[1])));
}

static void
test_sweep (gconstpointer source)
{
  for (guint64 seed = 0; seed < (g_test_slow () ? 1800 : 27); seed++) {
    int country = (int) (seed % CST_N_COUNTRIES),
        symmetry = (int) (seed / CST_N_COUNTRIES % N_SYMMETRIES);
    g_autoptr (CstRecord) record =
      generate (GPOINTER_TO_INT (source), (CstWish){ seed, { country, symmetry } });
    g_autofree CstFieldPlan *plan = cst_field_plan_new (&record->field);

    assert_problems (record, "");
    g_assert_cmpint (plan->n_bridges > 0, ==, country == CST_COUNTRY_RIVER);
    if (symmetry > 0)
      assert_fair (record, symmetry == 1 ? CST_TURN_FLIP_Y : CST_TURN_HALF);
  }
}

static void
test_seeds (void)
{
  g_autoptr (CstRecord) first = generate (CST_FIELD_CUSTOM, (CstWish){ 5 });
  g_autoptr (CstRecord) other = generate (CST_FIELD_CUSTOM, (CstWish){ 6, { CST_COUNTRY_PASS } });

  g_assert_false (cst_record_equal (first, other));
  g_assert_true (cst_field_generator.generate (other, &(CstWish){ 5 }, NULL));
  g_assert_true (cst_record_equal (first, other));
}

static void
test_keeps_what_the_user_wrote (void)
{
  g_autoptr (CstRecord) record = new_field (CST_FIELD_CUSTOM);
  CstBriefing *briefing = &record->field.briefing;

  briefing->captions[CST_CAPTION_NAME] = (CstName){ "Towton" };
  cst_briefing_set_count (briefing, CST_PARTY_ATTACKER, CST_TROOP_PEASANTS, 40);
  g_assert_true (cst_field_generator.generate (record, &(CstWish){ 1 }, NULL));
  g_assert_cmpstr (briefing->captions[CST_CAPTION_NAME].text, ==, "Towton");
  g_assert_cmpstr (briefing->captions[CST_CAPTION_TITLE].text, ==, "River Crossing");
  g_assert_cmpuint (cst_briefing_get_count (briefing, CST_PARTY_ATTACKER, CST_TROOP_PEASANTS), ==,
                    40);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  add_for_both ("/field/generator/sweep", test_sweep);
  g_test_add_func ("/field/generator/seeds", test_seeds);
  g_test_add_func ("/field/generator/keeps-what-the-user-wrote", test_keeps_what_the_user_wrote);
  return g_test_run ();
}
