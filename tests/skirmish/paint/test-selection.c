#include "format/error.h"
#include "skirmish/fields.h"

static CstClip *
clip_of (const CstRecord *record, CstRect area)
{
  CstMask mask = { CST_CASTLE_SIZE };

  cst_mask_add_rect (&mask, area);
  return cst_clip_new (record, &mask);
}

static const CstRect whole = { 0, 0, 80, 80 };

static void
test_flip (gconstpointer source)
{
  g_autoptr (CstRecord) record = new_river (GPOINTER_TO_INT (source));
  g_autoptr (CstClip) clip = NULL;

  paint (record, "rect rocks 3,3 6,5");
  clip = clip_of (record, whole);
  g_assert_true (cst_field_domain.turn (clip, CST_TURN_HALF, NULL));
  g_assert_cmphex (byte_at (clip->record, 56, 37), ==, 0x10);
  g_assert_cmphex (byte_at (clip->record, 76, 76), ==, byte_at (record, 3, 3));
  assert_home (clip->record, CST_PARTY_ATTACKER, 39, 19);
  assert_problems (clip->record, "");

  g_assert_true (cst_field_domain.turn (clip, CST_TURN_HALF, NULL));
  assert_problems (clip->record, "");
  if (!source)
    g_assert_true (cst_record_equal (clip->record, record));
}

static void
test_quarter_turn (void)
{
  g_autoptr (CstRecord) record = new_river (CST_FIELD_CUSTOM);
  g_autoptr (CstClip) with_bridge = clip_of (record, whole);
  g_autoptr (CstClip) without = clip_of (record, (CstRect){ 40, 30, 20, 20 });
  g_autoptr (GError) error = NULL;

  g_assert_false (cst_field_domain.turn (with_bridge, CST_TURN_RIGHT, &error));
  g_assert_error (error, CST_ERROR, CST_ERROR_REFUSED);
  g_assert_true (cst_field_domain.turn (without, CST_TURN_RIGHT, NULL));
  g_assert_cmphex (byte_at (without->record, 39, 55), ==, 0x09);
}

static void
test_cut_and_paste (gconstpointer source)
{
  g_autoptr (CstRecord) record = new_river (GPOINTER_TO_INT (source));
  g_autoptr (CstRecord) before = cst_record_copy (record);
  g_autoptr (CstClip) clip = clip_of (record, (CstRect){ 10, 39, 50, 35 });

  cst_field_domain.cut (record, &clip->mask);
  g_assert_cmphex (byte_at (record, 21, 40), ==, 0x00);
  g_assert_cmphex (byte_at (record, 21, 38), ==, 0x09);
  assert_problems (record, "marker-missing");

  g_assert_true (cst_field_domain.paste (record, clip, (CstPoint){ 0 }, 0, NULL));
  g_assert_true (cst_record_equal (record, before));
}

static void
test_move (gconstpointer source)
{
  g_autoptr (CstRecord) record = new_river (GPOINTER_TO_INT (source));

  g_assert_true (cst_field_domain.move (record, (CstPoint){ 40, 63 }, (CstPoint){ 3, 5 }, NULL));
  assert_home (record, CST_PARTY_ATTACKER, 43, 65);
  g_assert_true (cst_field_domain.move (record, (CstPoint){ 21, 39 }, (CstPoint){ 30, 1 }, NULL));
  g_assert_cmphex (byte_at (record, 21, 39), ==, 0x09);
  g_assert_cmphex (byte_at (record, 50, 37), ==, 0x10);
  assert_problems (record, "");
  g_assert_false (cst_field_domain.move (record, (CstPoint){ 51, 39 }, (CstPoint){ 0, 10 }, NULL));
}

static void
test_between_files (void)
{
  g_autoptr (CstRecord) custom = new_river (CST_FIELD_CUSTOM);
  g_autoptr (CstRecord) built_in = new_field (CST_FIELD_CAMPAIGN);
  g_autoptr (CstRecord) back = new_field (CST_FIELD_CUSTOM);

  paint (custom, "rect bushes 3,3 9,9");
  paint (custom, "defender 50,12");
  g_assert_true (cst_field_domain.adopt (built_in, custom, NULL));
  g_assert_cmphex (byte_at (built_in, 21, 41), ==, 0x14);
  assert_home (built_in, CST_PARTY_DEFENDER, 50, 12);
  assert_problems (built_in, "");

  g_assert_true (cst_field_domain.adopt (back, built_in, NULL));
  g_assert_true (cst_record_equal (back, custom));
}

static void
test_other_kind (void)
{
  g_autoptr (CstRecord) record = new_field (CST_FIELD_CUSTOM);
  g_autoptr (CstRecord) castle = test_template (0);
  g_autoptr (CstClip) from_castle = clip_of (castle, whole);
  g_autoptr (CstClip) from_field = clip_of (record, whole);
  const CstDomain *castles = cst_domain_of (CST_KIND_CASTLE);

  g_assert_false (cst_field_domain.paste (record, from_castle, (CstPoint){ 0 }, 0, NULL));
  g_assert_false (cst_field_domain.adopt (record, castle, NULL));
  g_assert_false (castles->paste (castle, from_field, (CstPoint){ 0 }, 0, NULL));
  g_assert_false (castles->adopt (castle, record, NULL));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  add_for_both ("/field/selection/flip", test_flip);
  g_test_add_func ("/field/selection/quarter-turn", test_quarter_turn);
  add_for_both ("/field/selection/cut-and-paste", test_cut_and_paste);
  add_for_both ("/field/selection/move", test_move);
  g_test_add_func ("/field/selection/between-files", test_between_files);
  g_test_add_func ("/field/selection/other-kind", test_other_kind);
  return g_test_run ();
}
