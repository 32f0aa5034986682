#include "format/error.h"
#include "skirmish/fields.h"

static void
assert_refused (CstRecord *record, const char *command, const char *cause)
{
  g_autoptr (CstRecord) before = cst_record_copy (record);
  g_autoptr (GError) error = NULL;

  g_assert_false (test_try_paint (&cst_field_domain, record, command, &error));
  g_assert_error (error, CST_ERROR, CST_ERROR_REFUSED);
  g_assert_nonnull (strstr (error->message, cause));
  g_assert_true (cst_record_equal (before, record));
}

static void
test_bytes (void)
{
  static const struct {
    const char *brush;
    guint8 byte;
  } cases[] = { { "forest", 0x02 }, { "water", 0x09 },   { "scrub", 0x0A }, { "stakes", 0x15 },
                { "rocks", 0x20 },  { "bushes", 0x50 },  { "grass", 0x00 }, { "attacker", 0x0F },
                { "erase", 0x00 },  { "defender", 0x04 } };
  g_autoptr (CstRecord) record = new_field (CST_FIELD_CUSTOM);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    paint (record, "%s 5,6", cases[i].brush);
    g_assert_cmphex (byte_at (record, 5, 6), ==, cases[i].byte);
  }
}

static void
test_bridge (gconstpointer source)
{
  const guint8 south = source ? 0x14 : 0x10;
  const guint8 column[] = { 0x00, 0x10, 0x12, 0x12, 0x12, south, 0x00 };
  g_autoptr (CstRecord) record = new_river (GPOINTER_TO_INT (source));
  g_autoptr (CstRecord) river = new_field (GPOINTER_TO_INT (source));
  CstMask changed;

  for (int i = 0; i < 4 * 7; i++)
    g_assert_cmphex (byte_at (record, 20 + i % 4, 36 + i / 4), ==, column[i / 4]);
  paint (river, RIVER);
  cst_record_diff (river, record, &changed);
  g_assert_cmpuint (cst_mask_count (&changed), ==, 4 * 5);
  assert_problems (record, "");

  paint (record, "rect forest 0,30 30,50");
  g_assert_cmphex (byte_at (record, 21, 39), ==, 0x12);
  g_assert_cmphex (byte_at (record, 21, 42), ==, 0x00);

  g_clear_pointer (&record, cst_record_unref);
  record = new_river (GPOINTER_TO_INT (source));
  paint (record, "erase 23,42");
  g_assert_true (cst_record_equal (record, river));
}

static void
test_bridge_refusals (void)
{
  g_autoptr (CstRecord) record = new_field (CST_FIELD_CUSTOM);

  assert_refused (record, "bridge 10,10 10,30", "across water");
  paint (record, "rect water 10,0 13,79");
  assert_refused (record, "bridge 5,40 20,40", "north to south");
  assert_refused (record, "bridge 11,40", "a bank at each end");
  paint (record, "rect water 30,21 50,23");
  assert_refused (record, "bridge 40,22", "An army starts");
}

/* However a river winds and however the hand shakes, one drag joins the banks. */
static void
test_any_river (gconstpointer source)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (7);

  for (int round = 0; round < 60; round++) {
    g_autoptr (CstRecord) record = new_field (GPOINTER_TO_INT (source));
    int x = g_rand_int_range (rand, 0, 77), width = g_rand_int_range (rand, 1, 6);
    int west = g_rand_int_range (rand, 32, 44), east = g_rand_int_range (rand, 32, 44);

    for (int i = 0; i < width; i++)
      paint (record, "water 0,%d 30,38 79,%d", west + i, east + i);
    paint (record, "bridge %d,29 %d,51", x, x + g_rand_int_range (rand, 0, 3));
    g_assert_cmpuint (test_count_problems (&cst_field_domain, record, "way-missing"), ==, 0);
    assert_problems (record, "");
  }
}

static void
test_armies (gconstpointer source)
{
  g_autoptr (CstRecord) record = new_river (GPOINTER_TO_INT (source));

  paint (record, "attacker 22,70");
  paint (record, "defender 77,2");
  assert_home (record, CST_PARTY_ATTACKER, 22, 70);
  assert_problems (record, "");
  assert_refused (record, "attacker 50,39", "open ground");
  assert_refused (record, "attacker 0,60", "edge");

  paint (record, "rect scrub 0,43 79,79");
  assert_home (record, CST_PARTY_ATTACKER, 22, 70);
  assert_problems (record, "");
  paint (record, "erase 22,70");
  assert_problems (record, "marker-missing");
}

static void
test_markers_step_aside (void)
{
  g_autoptr (CstRecord) record = new_field (CST_FIELD_CAMPAIGN);

  paint (record, "rect water 20,64 60,70");
  for (int x = 20; x <= 60; x++)
    g_assert_cmphex (byte_at (record, x, 66), ==, 0x09);
  assert_problems (record, "");
}

static void
paint_with_symmetry (CstRecord *record, const char *brush, CstPoint at, CstSymmetry symmetry)
{
  CstStroke stroke = {
    &cst_field_domain, { cst_brush_find (&cst_field_domain, brush) }, &at, 1, .symmetry = symmetry
  };

  g_assert_true (cst_stroke_apply (&stroke, record, NULL));
}

static void
test_symmetry (gconstpointer source)
{
  g_autoptr (CstRecord) record = new_field (GPOINTER_TO_INT (source));

  paint (record, RIVER);
  paint_with_symmetry (record, "bridge", (CstPoint){ 11, 39 }, CST_SYMMETRY_LEFT_RIGHT);
  for (int i = 0; i < 80 * 10; i++)
    g_assert_cmphex (byte_at (record, i % 80, 35 + i / 80), ==,
                     byte_at (record, 79 - i % 80, 35 + i / 80));
  g_assert_cmphex (byte_at (record, 69, 39), ==, 0x12);

  paint_with_symmetry (record, "attacker", (CstPoint){ 30, 66 }, CST_SYMMETRY_TWO_FOLD);
  assert_home (record, CST_PARTY_DEFENDER, 49, 13);
  assert_problems (record, "");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/field/brushes/bytes", test_bytes);
  add_for_both ("/field/brushes/bridge", test_bridge);
  g_test_add_func ("/field/brushes/bridge-refusals", test_bridge_refusals);
  add_for_both ("/field/brushes/any-river", test_any_river);
  add_for_both ("/field/brushes/armies", test_armies);
  g_test_add_func ("/field/brushes/markers-step-aside", test_markers_step_aside);
  add_for_both ("/field/brushes/symmetry", test_symmetry);
  return g_test_run ();
}
