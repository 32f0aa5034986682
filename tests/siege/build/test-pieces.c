/* Gates, towers, keeps, houses and stairs: placing, picking and moving them. */
#include "siege/build/furnish.h"
#include "siege/yard.h"

static void
test_first_castle (void)
{
  static const char *const slots[] = { "castle:0", "castle:1", "castle:2", "castle:4",
                                       "skirmish:7" };

  for (guint i = 0; i < G_N_ELEMENTS (slots); i++) {
    g_autoptr (CstRecord) design = new_design (
      slots[i], "wall 22,18 56,18 56,50 22,50 22,18; gate 37,50; keep 36,26; oil 34,49");

    assert_defensible (design);
    cst_problems_fix (CASTLE, design, CST_SEVERITY_WARNING, NULL);
    assert_no_problems (design, CST_SEVERITY_ERROR);
    assert_defensible (design);
  }
}

static void
test_gateways (void)
{
  g_autoptr (CstRecord) wood = new_design ("castle:0", RING "; gate 37,52");
  g_autoptr (CstRecord) stone = new_design ("castle:3", RING "; gate 37,48; drawbridge 45,50");
  g_autoptr (CstRecord) lone = new_design ("castle:3", "wall 20,10 40,10; gate 28,10");

  assert_plan (wood, 36, 48, "b....b w....w PGGGGP .____.");
  assert_plan (stone, 36, 48, "wAAAAwwwwAAAAw wAAAAwwwwAAAAw PGGGGPPPPDDDDP .____.........");
  assert_plan (lone, 27, 10, "PGGGGP w____w w....w");
}

static void
test_gates_in_curved_walls (gconstpointer slot)
{
  static const char *const castles[] = {
    "ellipse wall 30,20 48,50; gate 38,50",
    "ellipse wall 20,20 60,50; gate 46,49",
    "wall 40,18 58,34 40,52 22,34 40,18; gate 39,51",
    "wall 22,18 56,18 56,56 22,44 22,18; gate 37,50",
  };

  for (guint i = 0; i < G_N_ELEMENTS (castles); i++) {
    g_autoptr (CstRecord) design = new_design (slot, castles[i]);

    g_test_message ("%s", castles[i]);
    test_paint (CASTLE, design, "keep 36,28");
    assert_defensible (design);
    g_assert_cmpuint (test_count_problems (CASTLE, design, "ring-open"), ==, 0);
  }
}

/* Water round the walls changes neither where a gate can go nor why it cannot. */
static void
test_gates_beside_the_moat (gconstpointer slot)
{
  static const char *const rings[] = { RING, "ellipse wall 22,18 56,50",
                                       RING "; grass 36,50 40,50" };

  for (guint i = 0; i < G_N_ELEMENTS (rings); i++) {
    g_autoptr (CstRecord) dry = new_design (slot, rings[i]);
    g_autoptr (CstRecord) wet = cst_record_copy (dry);

    test_paint (CASTLE, wet, "rect moat 15,10 63,58");
    for (int click = 0; click < 120; click++) {
      g_autofree char *stroke =
        g_strdup_printf ("gate %d,%d", 18 + click % 12 * 3 + click % 2, 44 + click / 12);
      g_autoptr (CstRecord) on_land = cst_record_copy (dry);
      g_autoptr (CstRecord) in_water = cst_record_copy (wet);
      g_autoptr (GError) expected = NULL;
      g_autoptr (GError) error = NULL;

      test_try_paint (CASTLE, on_land, stroke, &expected);
      test_try_paint (CASTLE, in_water, stroke, &error);
      g_assert_cmpstr (error ? error->message : NULL, ==, expected ? expected->message : NULL);
    }
  }
}

static void
test_gatehouse (gconstpointer slot)
{
  g_autoptr (CstRecord) design = new_design (slot, RING);
  gboolean stone = cst_masonry_is_stone (design);
  g_autoptr (CstRecord) in_parts = new_design (
    slot, stone ? RING "; gate 37,50; tower 32,48 41,48" : RING "; gate 37,50; tower 34,50 41,50");
  g_autoptr (CstRecord) over_gate = new_design (slot, RING "; gate 37,50");
  g_autoptr (CstRecord) moved = cst_record_copy (design);
  g_autoptr (CstRecord) alone = new_design (slot, "gatehouse 30,30");
  int west = stone ? 32 : 34;

  test_paint (CASTLE, design, "gatehouse %d,49", west);
  assert_same_frames (design, in_parts);
  test_paint (CASTLE, over_gate, "gatehouse %d,48", west + 2);
  assert_same_frames (over_gate, in_parts);
  assert_plan (alone, 30, stone ? 32 : 30, stone ? "BtttBGGGGBtttB" : "BtBGGGGBtB");

  test_paint (CASTLE, moved, "gatehouse %d,49", west + 6);
  g_assert_true (CASTLE->move (moved, POINT (44, 50), POINT (-6, 0), NULL));
  assert_same_frames (moved, in_parts);

  assert_refused (CASTLE, design, "gatehouse 30,17", CST_ERROR_REFUSED);
  assert_refused (CASTLE, design, "gatehouse 74,60", CST_ERROR_REFUSED);
}

static void
test_refusals (void)
{
  static const struct {
    const char *slot, *stroke, *reason;
  } cases[] = {
    { "castle:3", "gate 30,18", "must face south" },
    { "castle:3", "gate 22,30", "east to west" },
    { "castle:3", "gate 30,60", "east to west" },
    { "castle:3", "gate 23,50", "blocked" },
    { "castle:3", "gate 39,50", "gateway is in the way" },
    { "castle:0", "house 37,47", "gateway is in the way" },
    { "castle:0", "drawbridge 45,50", "stone castle" },
    { "castle:0", "round-tower 5,5", "stone castle" },
    { "castle:3", "house 2,30", "edge" },
    { "castle:3", "tower 77,77", "edge" },
    { "castle:3", "house 30,49", "wall is in the way" },
    { "castle:3", "house 10,10", "moat" },
    { "castle:3", "tower 35,25", "building is in the way" },
    { "castle:3", "keep 20,30", "wall is in the way" },
    { "castle:0", "keep 30,51", "no room for the stairs" },
    { "castle:3", "stairs 30,51", "wall walk" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (CstRecord) design =
      new_design (cases[i].slot, RING "; gate 37,50; keep 36,26; moat 10,10");
    g_autoptr (GError) error = NULL;

    g_test_message ("%s", cases[i].stroke);
    assert_refused (CASTLE, design, cases[i].stroke, CST_ERROR_REFUSED);
    test_try_paint (CASTLE, design, cases[i].stroke, &error);
    g_assert_nonnull (strstr (error->message, cases[i].reason));
  }
}

/* Wherever a tower stands on a wall, the garrison can climb it and attackers cannot. */
static void
assert_towers_are_held (const char *slot, const char *brush)
{
  static const CstPoint spots[] = { { 22, 18 }, { 40, 18 }, { 56, 18 }, { 56, 35 },
                                    { 56, 50 }, { 47, 50 }, { 22, 50 }, { 22, 35 } };

  for (int nudge = 0; nudge < 9; nudge++) {
    g_autoptr (CstRecord) design = new_design (slot, RING "; gate 33,50; keep 36,28");
    CstSize size = cst_brush_footprint (cst_brush_find (CASTLE, brush), design->id);
    g_autofree CstSurvey *survey = NULL;

    for (guint i = 0; i < G_N_ELEMENTS (spots); i++)
      test_paint (CASTLE, design, "%s %d,%d", brush, spots[i].x - size.width / 2 + nudge % 3 - 1,
                  spots[i].y - size.height / 2 + nudge / 3 - 1);
    cst_furnish_stairs (design);
    assert_defensible (design);

    survey = cst_survey_new (design);
    for (int cell = 0; cell < CST_CASTLE_CELLS; cell++)
      if (survey->field.kinds[cell] == CST_TILE_TOWER &&
          !cst_reach_has (&survey->garrison, cst_castle_point (cell)))
        g_error ("Nudge %d leaves the floor at %d,%d with no way up", nudge, cell % CST_CASTLE_SIDE,
                 cell / CST_CASTLE_SIDE);
  }
}

static void
test_towers_get_doors (void)
{
  assert_towers_are_held ("castle:0", "tower");
  assert_towers_are_held ("castle:3", "tower");
  assert_towers_are_held ("castle:3", "round-tower");
}

/* Every place from which the tower overlaps the north-west or the south-east corner. */
static void
assert_corners_hold (const char *slot, const char *brush)
{
  g_autoptr (CstRecord) ring = new_design (slot, RING "; gate 33,50; keep 36,28; stairs 30,21");
  int side = cst_brush_footprint (cst_brush_find (CASTLE, brush), ring->id).width;
  int span = side + CST_WALL_THICKNESS;

  for (int i = 0; i < span * span; i++) {
    g_autoptr (CstRecord) design = cst_record_copy (ring);

    g_test_message ("%s %s %d", slot, brush, i);
    test_paint (CASTLE, design, "%s %d,%d %d,%d", brush, 23 - side + i % span, 19 - side + i / span,
                56 - i % span, 50 - i / span);
    assert_defensible (design);
    g_assert_cmpuint (test_count_problems (CASTLE, design, "ring-open"), ==, 0);
    cst_problems_fix (CASTLE, design, CST_SEVERITY_WARNING,
                      (const char *[]){ "stairs-missing", NULL });
    /* From the three outermost places, a round tower misses the wall. */
    if (!g_str_equal (brush, "round-tower") || i % span + i / span >= 2)
      g_assert_cmpuint (test_count_problems (CASTLE, design, "stairs-missing"), ==, 0);
  }
}

static void
test_towers_never_open_the_ring (void)
{
  assert_corners_hold ("castle:0", "tower");
  assert_corners_hold ("castle:3", "tower");
  assert_corners_hold ("castle:3", "round-tower");
}

static void
test_tower_against_the_face (gconstpointer slot)
{
  g_autoptr (CstRecord) ring = new_design (slot, RING);
  g_autoptr (CstRecord) design = cst_record_copy (ring);

  test_paint (CASTLE, design, "tower 30,51");
  assert_plan (design, 30, 50, cst_masonry_is_stone (design) ? "PPwPP BBLBB" : "PwP BLB");
  test_paint (CASTLE, design, "erase 30,52");
  assert_same_frames (design, ring);
}

static void
test_doors_follow_walls (void)
{
  g_autoptr (CstRecord) alone = new_design ("castle:3", "tower 38,48");
  g_autoptr (CstRecord) design = new_design ("castle:3", "tower 38,48; wall 30,50 50,50");

  assert_plan (design, 37, 48, "wBBBBBw wLtttLw PBtttBP");
  paint_all (CASTLE, design, "erase 30,50 37,50; erase 43,50 50,50");
  assert_same_frames (design, alone);
}

static void
test_erasing_a_piece_closes_the_wall (void)
{
  static const char *const edits[] = {
    RING "; round-tower 19,15; erase 22,18",
    RING "; tower 54,30; erase 56,32",
    RING "; gate 37,50; erase 38,50",
  };
  g_autoptr (CstRecord) ring = new_design ("castle:3", RING);

  for (guint i = 0; i < G_N_ELEMENTS (edits); i++) {
    g_autoptr (CstRecord) design = new_design ("castle:3", edits[i]);

    assert_same_frames (design, ring);
  }
}

static void
test_stairs_turn (void)
{
  g_autoptr (CstRecord) design =
    new_design ("castle:3", RING "; stairs 30,21 30,47 25,30 54,30; tower 35,30; stairs 40,32");
  const guint8 *frames = design->castle.frame;

  g_assert_cmphex (frames[cst_castle_index (POINT (30, 21))], ==, 0xB0);
  g_assert_cmphex (frames[cst_castle_index (POINT (30, 47))], ==, 0xB1);
  g_assert_cmphex (frames[cst_castle_index (POINT (25, 30))], ==, 0xB2);
  g_assert_cmphex (frames[cst_castle_index (POINT (53, 30))], ==, 0xB3);
  assert_plan (design, 35, 32, "BtttLws.");
}

static void
test_one_flag (gconstpointer slot)
{
  g_autoptr (CstRecord) once = new_design (slot, "keep 50,30");
  g_autoptr (CstRecord) design = new_design (slot, "flag 10,10; keep 30,30; keep 50,30");

  assert_same_frames (design, once);
  test_paint (CASTLE, design, "flag 20,20");
  g_assert_cmpuint (count_tiles (design, CST_TILES (FLAG)), ==, 1);
  assert_plan (design, 20, 20, "F");
}

static void
test_mirror (gconstpointer slot)
{
  g_autoptr (CstRecord) design = new_design (slot, "rect wall 20,18 59,50");
  CstStroke mirrored = { .symmetry = CST_SYMMETRY_LEFT_RIGHT };
  CstMarkers markers;

  g_assert_true (try_stroke (design, mirrored, "gate", POINT (26, 50), POINT (26, 50)));
  g_assert_true (try_stroke (design, mirrored, "gate", POINT (37, 50), POINT (37, 50)));
  g_assert_true (try_stroke (design, mirrored, "keep", POINT (26, 26), POINT (26, 26)));
  g_assert_true (try_stroke (design, mirrored, "oil", POINT (33, 49), POINT (33, 49)));
  assert_plan (design, 49, 50, "PGGGGP .____.");
  g_assert_cmpuint (count_tiles (design, CST_TILES (GATE)), ==, 12);
  g_assert_cmpuint (count_tiles (design, CST_TILES (FLAG)), ==, 1);
  cst_markers_scan (&markers, &design->castle);
  g_assert_cmpuint (markers.n_items, ==, 1);
}

static void
test_selection_confines (void)
{
  g_autoptr (CstRecord) design = new_design ("castle:3", "");
  CstMask selection = mask_of ((CstRect){ 10, 10, 6, 6 });
  CstStroke stroke = { .selection = &selection };

  g_assert_false (try_stroke (design, stroke, "tower", POINT (12, 10), POINT (12, 10)));
  g_assert_true (try_stroke (design, stroke, "tower", POINT (11, 10), POINT (11, 10)));
}

static void
test_move (gconstpointer slot)
{
  static const struct {
    const char *brush;
    CstPoint from, to;
  } moves[] = {
    { "gate", { 37, 50 }, { 39, 50 } },  { "tower", { 21, 30 }, { 21, 40 } },
    { "tower", { 54, 48 }, { 30, 17 } }, { "keep", { 30, 26 }, { 32, 27 } },
    { "house", { 40, 40 }, { 41, 40 } },
  };

  for (guint i = 0; i < G_N_ELEMENTS (moves); i++) {
    g_autoptr (CstRecord) design = new_design (slot, RING);
    g_autoptr (CstRecord) expected = cst_record_copy (design);
    CstPoint handle = { moves[i].from.x + 1, moves[i].from.y };
    CstRect bounds;

    g_test_message ("%s %u", moves[i].brush, i);
    test_paint (CASTLE, design, "%s %d,%d", moves[i].brush, moves[i].from.x, moves[i].from.y);
    test_paint (CASTLE, expected, "%s %d,%d", moves[i].brush, moves[i].to.x, moves[i].to.y);
    g_assert_cmpstr (CASTLE->pick (design, handle, NULL).brush->name, ==, moves[i].brush);
    g_assert_true (CASTLE->grab (design, handle, &bounds));
    assert_point (POINT (bounds.x, bounds.y), moves[i].from.x, moves[i].from.y);
    g_assert_true (
      CASTLE->move (design, handle, cst_point_subtract (moves[i].to, moves[i].from), NULL));
    assert_same_frames (design, expected);
  }
}

static void
test_flag_rides_its_tower (void)
{
  g_autoptr (CstRecord) design = new_design ("castle:3", "tower 30,30; flag 32,32");

  g_assert_true (CASTLE->move (design, POINT (30, 30), POINT (10, 0), NULL));
  assert_plan (design, 40, 32, "BtFtB");
  g_assert_false (CASTLE->move (design, POINT (30, 30), POINT (1, 0), NULL));
}

static void
test_retail_pieces_are_found (void)
{
  g_autoptr (CstRecord) real = NULL;
  g_autoptr (GArray) pieces = NULL;
  static const CstPiece expected[] = {
    { CST_PIECE_KEEP, { 36, 38 } },  { CST_PIECE_HOUSE, { 42, 40 } },
    { CST_PIECE_TOWER, { 33, 48 } }, { CST_PIECE_GATE, { 36, 48 } },
    { CST_PIECE_TOWER, { 40, 48 } },
  };

  if (!test_need_game ())
    return;

  real = new_real_palisade ();
  pieces = cst_pieces_find (real, NULL);
  g_assert_cmpmem (pieces->data, pieces->len * sizeof (CstPiece), expected, sizeof expected);
}

static void
test_prefab_format (void)
{
  static const char *const broken[] = {
    "[Prefab]\nVersion=2\nStandsOn=ground\nArea=1;1;9;9\n",
    "[Prefab]\nVersion=1\nStandsOn=ground\nArea=1;1;9\n",
    "[Prefab]\nVersion=1\nStandsOn=air\nArea=1;1;9;9\n",
    "[Prefab]\nVersion=1\nStandsOn=ground\nArea=1;1;9;9\n[Wood]\nRow1=100\n",
    "[Prefab]\nVersion=1\nStandsOn=ground\nArea=1;1;9;9\n[Wood]\nRow1=1 1 1 1 1 1 1 1 1 1 1 1 1\n",
  };
  g_autoptr (GBytes) frozen = test_read (g_test_get_dir (G_TEST_DIST), "siege/version-1.prefab");
  CstPrefab prefab;

  g_assert_true (cst_prefab_parse (&prefab, frozen, CST_MATERIAL_STONE, NULL));
  g_assert_cmpuint (prefab.n_body, ==, 49);
  g_assert_cmpint (prefab.size.height, ==, 7);
  g_assert_cmpint (prefab.area.width, ==, 76);
  g_assert_true (prefab.flight);

  for (guint i = 0; i < G_N_ELEMENTS (broken); i++) {
    g_autoptr (GBytes) text = g_bytes_new_static (broken[i], strlen (broken[i]));
    g_autoptr (GError) error = NULL;

    g_assert_false (cst_prefab_parse (&prefab, text, CST_MATERIAL_WOOD, &error));
    g_assert_error (error, CST_ERROR, CST_ERROR_FORMAT);
  }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/pieces/first-castle", test_first_castle);
  g_test_add_func ("/pieces/gateways", test_gateways);
  add_for_both ("/pieces/gates-in-curved-walls", test_gates_in_curved_walls);
  add_for_both ("/pieces/gates-beside-the-moat", test_gates_beside_the_moat);
  add_for_both ("/pieces/gatehouse", test_gatehouse);
  g_test_add_func ("/pieces/refusals", test_refusals);
  g_test_add_func ("/pieces/towers-get-doors", test_towers_get_doors);
  g_test_add_func ("/pieces/towers-never-open-the-ring", test_towers_never_open_the_ring);
  add_for_both ("/pieces/tower-against-the-face", test_tower_against_the_face);
  g_test_add_func ("/pieces/doors-follow-walls", test_doors_follow_walls);
  g_test_add_func ("/pieces/erasing-a-piece-closes-the-wall", test_erasing_a_piece_closes_the_wall);
  g_test_add_func ("/pieces/stairs-turn", test_stairs_turn);
  add_for_both ("/pieces/one-flag", test_one_flag);
  add_for_both ("/pieces/mirror", test_mirror);
  g_test_add_func ("/pieces/selection", test_selection_confines);
  add_for_both ("/pieces/move", test_move);
  g_test_add_func ("/pieces/flag-rides-its-tower", test_flag_rides_its_tower);
  g_test_add_func ("/pieces/retail", test_retail_pieces_are_found);
  g_test_add_func ("/pieces/prefab-format", test_prefab_format);
  return g_test_run ();
}
