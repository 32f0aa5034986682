/* What the game makes of a field's bytes. */
#include "skirmish/fields.h"
#include "skirmish/model/pictures.h"

static guint8
frame_at (const CstRecord *record, int x, int y)
{
  g_autofree CstFieldPlan *plan = cst_field_plan_new (&record->field);

  return cst_field_frame (&record->field, plan, (CstPoint){ x, y });
}

#define assert_frame(record, x, y, first, count)                                                   \
  g_assert_cmpuint ((guint) (frame_at (record, x, y) - (first)), <, count)

static void
test_forest (void)
{
  static const guint8 firsts[3][3] = { { 108, 80, 84 }, { 104, 64, 88 }, { 100, 96, 92 } };
  g_autoptr (CstRecord) record = new_field (CST_FIELD_CUSTOM);

  paint (record, "rect forest 10,10 12,12");
  for (int i = 0; i < 9; i++)
    assert_frame (record, 10 + i % 3, 10 + i / 3, firsts[i / 3][i % 3], i == 4 ? 16 : 4);

  assert_frame (record, 13, 10, 112, 1);
  assert_frame (record, 13, 11, 113, 4);
  assert_frame (record, 13, 13, 117, 1);
  assert_frame (record, 11, 13, 118, 4);
  assert_frame (record, 10, 13, 122, 1);
  assert_frame (record, 9, 9, 0, 16);

  paint (record, "forest 10,13");
  assert_frame (record, 10, 13, 159, 1);
  assert_frame (record, 11, 13, 123, 1);
  paint (record, "forest 0,0");
  assert_frame (record, 0, 0, 92, 4);
}

static void
test_lines (void)
{
  g_autoptr (CstRecord) record = new_field (CST_FIELD_CUSTOM);

  paint (record, "stakes 10,10 14,10 14,14");
  assert_frame (record, 10, 10, 240, 1);
  assert_frame (record, 12, 10, 232, 2);
  assert_frame (record, 14, 10, 236, 1);
  assert_frame (record, 14, 12, 230, 2);
  assert_frame (record, 14, 14, 238, 1);

  paint (record, "rect scrub 20,10 22,12");
  assert_frame (record, 21, 10, 31, 1);
  assert_frame (record, 22, 11, 249, 1);
  assert_frame (record, 21, 11, 251, 1);
}

static void
test_scattered (void)
{
  g_autoptr (CstRecord) record = new_field (CST_FIELD_CUSTOM);

  paint (record, "terrain=0x20 1,1");
  paint (record, "terrain=0x50 2,1");
  paint (record, "terrain=0x3F 3,1");
  paint (record, "terrain=0x5F 4,1");
  assert_frame (record, 1, 1, 32, 8);
  assert_frame (record, 2, 1, 124, 8);
  assert_frame (record, 3, 1, 0, 16);

  record->field.source = CST_FIELD_CAMPAIGN;
  assert_frame (record, 3, 1, 63, 1);
  assert_frame (record, 4, 1, 139, 1);
}

/* As in the battle that came with the game's editor. */
static void
test_bridge (void)
{
  static const guint8 rows[] = { 140, 144, 148, 148, 152, 156 }, beside[] = { 168, 160, 160, 180 };
  g_autoptr (CstRecord) record = new_field (CST_FIELD_CUSTOM);
  g_autofree CstFieldPlan *plan = NULL;

  paint (record, "rect water 0,32 79,35");
  paint (record, "rect terrain=0x10 20,31 23,35");
  paint (record, "rect terrain=0x12 20,32 23,34");
  plan = cst_field_plan_new (&record->field);
  for (CstPoint at = { .y = 31 }; at.y <= 36; at.y++) {
    for (at.x = 20; at.x <= 23; at.x++) {
      assert_frame (record, at.x, at.y, rows[at.y - 31] + at.x - 20, 1);
      g_assert_cmpint (cst_field_is_open (plan, at), ==,
                       at.y == 31 || at.y == 36 || at.x == 21 || at.x == 22);
    }
  }
  for (int y = 32; y <= 35; y++) {
    assert_frame (record, 19, y, beside[y - 32], 1);
    assert_frame (record, 24, y, beside[y - 32], 1);
  }
  assert_problems (record, "");
}

static void
test_starts (void)
{
  static const CstPoint expected[] = { { 7, 75 },  { 2, 75 }, { 12, 75 }, { 7, 72 },
                                       { 7, 78 },  { 2, 72 }, { 2, 78 },  { 12, 72 },
                                       { 12, 78 }, { 7, 78 }, { 7, 69 },  { 1, 69 } };
  g_autoptr (CstRecord) record = new_field (CST_FIELD_CUSTOM);
  g_autofree CstFieldPlan *plan = NULL;

  paint (record, "terrain=0x0F 7,75");
  plan = cst_field_plan_new (&record->field);
  g_assert_cmpmem (plan->starts[CST_PARTY_ATTACKER], sizeof expected, expected, sizeof expected);
}

static void
test_built_in_markers (void)
{
  static const guint8 patches[][6] = { { 0x0F, 0x09, 0x47, 0, 0, 0x02 },
                                       { 0x0F },
                                       { 0x04 },
                                       { 0x07, 0, 0x08 },
                                       { 0x04, 0x42 },
                                       { 0x08, 0x07 } };
  static const CstFieldMarker expected[] = {
    { CST_PARTY_ATTACKER, CST_FIELD_START, 7, { 12, 10 } },
    { CST_PARTY_DEFENDER, CST_FIELD_MARCH, 2, { 12, 12 } },
    { CST_PARTY_DEFENDER, CST_FIELD_RALLY, 5, { 12, 14 } }
  };
  CstField field = { .source = CST_FIELD_CAMPAIGN };
  g_autofree CstFieldMarkers *markers = NULL;
  g_autofree CstFieldPlan *plan = NULL;

  for (guint row = 0; row < G_N_ELEMENTS (patches); row++)
    memcpy (&field.terrain[(10 + row) * CST_CASTLE_SIDE + 10], patches[row], sizeof patches[row]);
  markers = cst_field_markers_scan (&field);
  plan = cst_field_plan_new (&field);

  g_assert_cmpuint (markers->count, ==, G_N_ELEMENTS (expected));
  for (guint i = 0; i < markers->count; i++) {
    g_assert_cmpuint (markers->items[i].party, ==, expected[i].party);
    g_assert_cmpuint (markers->items[i].kind, ==, expected[i].kind);
    g_assert_cmpuint (markers->items[i].number, ==, expected[i].number);
    g_assert_true (cst_point_equal (markers->items[i].at, expected[i].at));
  }
  g_assert_true (cst_field_is_open (plan, (CstPoint){ 11, 10 }));
  g_assert_true (cst_field_is_open (plan, (CstPoint){ 15, 10 }));
}

static void
test_muster (void)
{
  CstMuster sample = { { { { 200, 25, 100, 75, 25, 150, 25 } },
                         { { 100, 50, 50, 50, 100, 100 } } } };
  g_autoptr (CstRecord) record = new_field (CST_FIELD_CUSTOM);
  static const int men[CST_N_HANDICAPS] = { 249, 198, 150, 99, 48 };
  CstMuster blank;

  cst_muster_raise (&sample);
  g_assert_cmpint (sample.men_per_figure, ==, 16);
  g_assert_cmpint (sample.hosts[0].figures, ==, 41);
  g_assert_cmpint (sample.hosts[1].figures, ==, 33);
  g_assert_cmpint (sample.hosts[0].groups, ==, 8);
  g_assert_cmpint (sample.hosts[1].groups, ==, 6);

  for (guint i = 0; i < CST_N_HANDICAPS; i++)
    g_assert_cmpint (
      cst_muster_at_handicap (&record->field.briefing, CST_HANDICAPS_CUSTOM, i, FALSE).hosts[0].men,
      ==, men[i]);
  blank = cst_muster_at_handicap (&record->field.briefing, CST_HANDICAPS_CUSTOM, CST_EVEN_HANDICAP,
                                  FALSE);
  g_assert_cmpint (blank.hosts[1].figures, ==, 39);
  g_assert_cmpint (blank.hosts[1].groups, ==, 6);
  g_assert_cmpint (blank.hosts[1].value, ==, 50 * (2 + 13 + 13));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/field/plan/forest", test_forest);
  g_test_add_func ("/field/plan/lines", test_lines);
  g_test_add_func ("/field/plan/scattered", test_scattered);
  g_test_add_func ("/field/plan/bridge", test_bridge);
  g_test_add_func ("/field/plan/starts", test_starts);
  g_test_add_func ("/field/plan/built-in-markers", test_built_in_markers);
  g_test_add_func ("/field/plan/muster", test_muster);
  return g_test_run ();
}
