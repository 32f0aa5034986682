/* Markers, read back by a second scan that follows the game's and shares no code with ours. */
#include "siege/yard.h"

#define DEFENDER 0x04
#define ATTACKER 0x0F

/* The game's tables, by side, second byte and number. An empty entry is 0,0. */
typedef struct {
  CstPoint stored[2][256][CST_MARKER_NUMBERS];
  guint count;
} Tables;

static const struct {
  const char *brush;
  guint8 side, code;
} signs[CST_N_MARKER_KINDS] = {
  [CST_MARKER_OIL] = { "oil", DEFENDER, 0x41 },
  [CST_MARKER_GARRISON] = { "garrison", DEFENDER, DEFENDER },
  [CST_MARKER_PATROL] = { "patrol", DEFENDER, 0x40 },
  [CST_MARKER_RESERVE] = { "reserve", DEFENDER, 0x44 },
  [CST_MARKER_SPARE] = { "spare", DEFENDER, 0x47 },
  [CST_MARKER_ATTACKER] = { "attacker", ATTACKER, ATTACKER },
  [CST_MARKER_INFANTRY] = { "infantry", ATTACKER, 0x40 },
  [CST_MARKER_ARCHERS] = { "archers", ATTACKER, 0x41 },
  [CST_MARKER_STAGING] = { "staging", ATTACKER, 0x47 },
  [CST_MARKER_CATAPULT] = { "catapult", ATTACKER, 0x44 },
  [CST_MARKER_RAM] = { "ram", ATTACKER, 0x43 },
};

static Tables *
scan_as_the_game (const CstRecord *design)
{
  Tables *tables = g_new0 (Tables, 1);
  guint8 plane[CST_CASTLE_SIDE][CST_CASTLE_SIDE];

  memcpy (plane, design->castle.marker, sizeof plane);
  for (int y = 0; y < CST_CASTLE_SIDE; y++) {
    for (int x = 0; x < CST_CASTLE_SIDE; x++) {
      guint8 side = plane[y][x], code;
      CstPoint stored = { x + 2, y + 2 };
      int number = 0;

      if (side != DEFENDER && side != ATTACKER)
        continue;
      g_assert_true (x <= 76 && y <= 76);
      code = plane[y][x + 1];
      if (code == side) {
        number = plane[y][x + 2] - 0x40;
        stored = POINT (x + 2, y);
      } else if (code == 0x43) {
        stored = POINT (x, y - 2);
      } else {
        for (int bit = 0; bit < (side == DEFENDER ? 4 : 2); bit++)
          number = number << 1 | (plane[y + 1][x + bit] == 0x07);
      }
      plane[y][x + 1] = plane[y][x + 3] = 0;
      if (code != 0x43)
        memset (&plane[y + 1][x], 0, 4);
      tables->stored[side == ATTACKER][code][number] = stored;
      tables->count++;
    }
  }
  return tables;
}

static CstPoint
stored_point (const Tables *tables, CstMarkerKind kind, int number)
{
  return tables->stored[signs[kind].side == ATTACKER][signs[kind].code][number];
}

static void
assert_stored (const CstRecord *design, CstMarkerKind kind, int number, int x, int y)
{
  g_autofree Tables *tables = scan_as_the_game (design);

  assert_point (stored_point (tables, kind, number), x, y);
}

static void
assert_scans_agree (const CstRecord *design)
{
  g_autofree Tables *tables = scan_as_the_game (design);
  CstMarkers markers;

  cst_markers_scan (&markers, &design->castle);
  g_assert_cmpuint (markers.n_items, ==, tables->count);
  for (const CstMarker *marker = markers.items; marker < markers.items + markers.n_items; marker++)
    assert_point (stored_point (tables, marker->kind, marker->number), marker->at.x, marker->at.y);
}

static void
test_each_brush (void)
{
  for (CstMarkerKind kind = 0; kind < CST_N_MARKER_KINDS; kind++) {
    g_autoptr (CstRecord) design = new_design ("castle:2", "");

    test_paint (CASTLE, design, "%s 30,40", signs[kind].brush);
    assert_stored (design, kind, 0, 30, 40);
    g_assert_cmpstr (CASTLE->pick (design, POINT (30, 40), NULL).brush->name, ==,
                     signs[kind].brush);
    test_paint (CASTLE, design, "erase 30,40");
    for (int cell = 0; cell < CST_CASTLE_CELLS; cell++)
      g_assert_cmpuint (design->castle.marker[cell], ==, 0);
  }
}

/* The points crowd a corner of the field, so that many meet each other or the edge. */
static void
test_random_markers_read_back (void)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (42);
  guint n_refused = 0, n_placed = 0;

  for (int round = 0; round < 4; round++) {
    g_autoptr (CstRecord) design = new_design ("castle:2", "");
    g_autofree Tables *expected = g_new0 (Tables, 1);

    for (int i = 0; i < 250; i++) {
      CstMarker marker = { g_rand_int_range (dice, 0, CST_N_MARKER_KINDS) };
      g_autofree Tables *found = NULL;

      marker.number = g_rand_int_range (dice, 0, cst_marker_type (marker.kind)->n_numbers);
      marker.at.x = g_rand_int_range (dice, 0, 30) + round % 2 * 50;
      marker.at.y = g_rand_int_range (dice, 0, 30) + round / 2 * 50;
      if (cst_marker_place (&design->castle, marker, NULL)) {
        expected
          ->stored[signs[marker.kind].side == ATTACKER][signs[marker.kind].code][marker.number] =
          marker.at;
        n_placed++;
      } else {
        n_refused++;
      }
      found = scan_as_the_game (design);
      g_assert_cmpmem (found->stored, sizeof found->stored, expected->stored,
                       sizeof expected->stored);
    }
    assert_scans_agree (design);
  }
  g_assert_cmpuint (MIN (n_placed, n_refused), >, 200);
}

static void
test_numbering (void)
{
  g_autoptr (CstRecord) design =
    new_design ("castle:2", "oil 10,10 20,10 30,10; garrison 10,30 20,30 30,30 40,30");

  test_paint (CASTLE, design, "erase 10,10");
  assert_stored (design, CST_MARKER_OIL, 0, 20, 10);
  assert_stored (design, CST_MARKER_OIL, 1, 30, 10);
  assert_stored (design, CST_MARKER_OIL, 2, 0, 0);

  /* The game uses four of the garrison's twelve starts, and a fifth moves the nearest. */
  assert_stored (design, CST_MARKER_GARRISON, 4, 30, 30);
  test_paint (CASTLE, design, "garrison 41,31");
  assert_stored (design, CST_MARKER_GARRISON, 8, 41, 31);

  test_paint (CASTLE, design, "oil 10,20 20,20 30,20 40,20 50,20 60,20 70,20");
  assert_refused (CASTLE, design, "oil 10,50", CST_ERROR_REFUSED);
  assert_scans_agree (design);
}

static void
test_moving (void)
{
  g_autoptr (CstRecord) design = new_design ("castle:2", "oil 10,10 20,10");

  g_assert_true (CASTLE->move (design, POINT (20, 10), POINT (1, 1), NULL));
  assert_stored (design, CST_MARKER_OIL, 1, 21, 11);
  g_assert_false (CASTLE->move (design, POINT (21, 11), POINT (-8, 0), NULL));
  g_assert_false (CASTLE->move (design, POINT (21, 11), POINT (0, -10), NULL));
  assert_refused (CASTLE, design, "patrol 12,11", CST_ERROR_REFUSED);
  assert_refused (CASTLE, design, "attacker 40,77", CST_ERROR_REFUSED);
  assert_refused (CASTLE, design, "ram 40,64", CST_ERROR_REFUSED);
  assert_scans_agree (design);
}

static void
test_dragging_by_the_archer (void)
{
  g_autoptr (CstRecord) design = new_design ("castle:2", "oil 10,10; patrol 20,10");
  CstRect bounds;

  g_assert_true (CASTLE->grab (design, POINT (9, 8), &bounds));
  g_assert_true (CASTLE->move (design, POINT (9, 8), POINT (3, 20), NULL));
  assert_stored (design, CST_MARKER_OIL, 0, 13, 30);
  g_assert_false (CASTLE->grab (design, POINT (19, 8), &bounds));
}

/* Whichever cell of a wall or gate is clicked, though there are no stairs yet. */
static void
test_oil_is_aimed (gconstpointer slot)
{
  static const CstPoint clicks[] = { { 30, 48 }, { 30, 49 }, { 30, 50 }, { 38, 50 }, { 39, 48 },
                                     { 30, 18 }, { 30, 19 }, { 30, 20 }, { 22, 30 }, { 23, 30 },
                                     { 24, 30 }, { 54, 30 }, { 55, 30 }, { 56, 30 } };
  g_autoptr (CstRecord) ring = new_design (slot, RING "; gate 37,50; keep 36,28");

  for (guint i = 0; i < G_N_ELEMENTS (clicks); i++) {
    g_autoptr (CstRecord) design = cst_record_copy (ring);
    CstPoint at = cst_marker_aim_oil (design, clicks[i]);

    g_test_message ("%d,%d goes to %d,%d", clicks[i].x, clicks[i].y, at.x, at.y);
    g_assert_cmpint (cst_point_distance (at, clicks[i]), <=, 3);
    test_paint (CASTLE, design, "oil %d,%d", at.x, at.y);
    test_paint (CASTLE, design, "stairs 25,40");
    g_assert_cmpuint (test_count_problems (CASTLE, design, "oil-unusable"), ==, 0);
  }
  assert_point (cst_marker_aim_oil (ring, POINT (46, 40)), 46, 40);
}

static void
test_deployed (void)
{
  for (guint level = 0; level < CST_N_CASTLES; level++) {
    g_autoptr (CstRecord) design = test_template (level);
    g_autoptr (CstRecord) again = cst_record_copy (design);
    g_autofree Tables *tables = scan_as_the_game (design);

    assert_scans_agree (design);
    for (int number = 0; number < 12; number++)
      g_assert_cmpint (stored_point (tables, CST_MARKER_ATTACKER, number).y, >=, 60);
    for (CstMarkerKind kind = CST_MARKER_INFANTRY; kind <= CST_MARKER_CATAPULT; kind++)
      for (int lane = 0; lane < CST_N_LANES; lane++)
        g_assert_cmpint (stored_point (tables, kind, lane).x, >, 0);
    cst_markers_deploy (again);
    g_assert_true (cst_record_equal (again, design));
  }
}

static void
test_real_palisade (void)
{
  g_autoptr (CstRecord) design = NULL;

  if (!test_need_game ())
    return;

  design = new_real_palisade ();
  assert_scans_agree (design);
  assert_stored (design, CST_MARKER_GARRISON, 0, 32, 33);
  assert_stored (design, CST_MARKER_GARRISON, 8, 33, 38);
  assert_stored (design, CST_MARKER_ATTACKER, 0, 37, 70);
  assert_stored (design, CST_MARKER_ATTACKER, 11, 60, 75);
  assert_stored (design, CST_MARKER_RAM, 0, 36, 47);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/markers/each-brush", test_each_brush);
  g_test_add_func ("/markers/random-markers-read-back", test_random_markers_read_back);
  g_test_add_func ("/markers/numbering", test_numbering);
  g_test_add_func ("/markers/moving", test_moving);
  g_test_add_func ("/markers/dragging-by-the-archer", test_dragging_by_the_archer);
  add_for_both ("/markers/oil-is-aimed", test_oil_is_aimed);
  g_test_add_func ("/markers/deployed", test_deployed);
  g_test_add_func ("/markers/real-palisade", test_real_palisade);
  return g_test_run ();
}
