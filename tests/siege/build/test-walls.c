/* Walls, the ground brushes and the eraser. */
#include "siege/yard.h"

static void
test_courses (void)
{
  g_autoptr (CstRecord) wood = new_design ("castle:0", RING);
  g_autoptr (CstRecord) stone = new_design ("castle:2", RING);

  assert_plan (wood, 21, 17, "...... .PPPPP .Pwwww .Pwbbb .Pwb..");
  assert_plan (stone, 21, 17, "...... .PPPPP .Pwwww .Pwwww .Pww..");
  assert_plan (wood, 52, 47, "..bwP. bbbwP. wwwwP. PPPPP. ......");
}

static void
test_pictures (void)
{
  g_autoptr (CstRecord) wood = new_design ("castle:0", RING);
  g_autoptr (CstRecord) stone = new_design ("castle:2", RING);
  const struct {
    const CstRecord *design;
    CstPoint at;
    const char *frames;
  } cases[] = {
    { wood, { 30, 18 }, "\x05\x06\x07\x08" },
    { wood, { 30, 19 }, "\x15\x16\x17\x18" },
    { wood, { 30, 50 }, "\xD5\xD6\xD7\xD8" },
    { wood, { 30, 49 }, "\xC5\xC6\xC7\xC8" },
    { wood, { 22, 30 }, "\x60\x70\x80" },
    { wood, { 24, 30 }, "\x62\x72\x82" },
    { wood, { 56, 30 }, "\x6D\x7D\x8D" },
    { wood, { 57, 30 }, "\x6E\x7E\x8E" },
    { wood, { 21, 30 }, "\xEF" },
    { stone, { 22, 18 }, "\x0D" },
    { stone, { 30, 18 }, "\x52\x53" },
    { stone, { 22, 30 }, "\x70\x80" },
    { stone, { 56, 30 }, "\x84\x94" },
    { stone, { 30, 51 }, "\xED" },
    { stone, { 30, 17 }, "\xEF" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    g_assert_nonnull (memchr (cases[i].frames,
                              cases[i].design->castle.frame[cst_castle_index (cases[i].at)],
                              strlen (cases[i].frames)));
}

static void
test_ring_however_drawn (gconstpointer slot)
{
  static const char *const ways[] = {
    "wall 22,18 56,18 56,50 22,50 22,18",
    "wall 22,30 22,50 56,50 56,18 22,18 22,30",
    "wall 22,50 56,50; wall 56,18 56,50; wall 56,18 22,18; wall 22,18 22,50",
    "wall 22,18 56,18; wall 22,50 56,50; wall 22,19 22,49; wall 56,49 56,19",
    "wall 30,50 22,50 22,18 56,18 56,50 40,50; wall 30,50 40,50",
    (RING ";" RING),
  };
  g_autoptr (CstRecord) ring = new_design (slot, RING);

  for (guint i = 0; i < G_N_ELEMENTS (ways); i++) {
    g_autoptr (CstRecord) drawn = new_design (slot, ways[i]);

    g_test_message ("%s", ways[i]);
    assert_same_frames (drawn, ring);
  }
}

/* In each, the first side is drawn with nothing to show that it looks the wrong way. */
static void
test_ring_turns_when_closed (gconstpointer slot)
{
  static const char *const ways[] = {
    "wall 8,34 34,34; wall 34,34 34,60; wall 34,60 8,60; wall 8,60 8,34",
    "wall 34,34 34,60; wall 8,34 8,60; wall 8,34 34,34; wall 8,60 34,60",
    "wall 8,34 34,34; wall 8,34 34,34 34,60 8,60 8,34",
  };
  g_autoptr (CstRecord) ring = new_design (slot, "wall 8,34 34,34 34,60 8,60 8,34");

  for (guint i = 0; i < G_N_ELEMENTS (ways); i++) {
    g_autoptr (CstRecord) drawn = new_design (slot, ways[i]);

    g_test_message ("%s", ways[i]);
    assert_same_frames (drawn, ring);
  }
}

static void
test_gate_closes_ring (gconstpointer slot)
{
  g_autoptr (CstRecord) design =
    new_design (slot, "wall 8,34 34,34; wall 34,34 34,60 23,60; wall 18,60 8,60 8,34; gate 19,60");

  assert_plan (design, 20, 33, ". P w");
  assert_plan (design, 18, 59, "w....w PGGGGP .____.");
}

static void
test_fix_closes_ring (gconstpointer slot)
{
  g_autoptr (CstRecord) design =
    new_design (slot, "wall 8,34 34,34; wall 34,34 34,60 8,60 8,38; keep 18,42; gate 19,60");

  assert_plan (design, 20, 33, "w P .");
  cst_problems_fix (CASTLE, design, CST_SEVERITY_WARNING, (const char *[]){ "ring-open", NULL });
  assert_plan (design, 20, 33, ". P w");
}

static void
test_outwork_turns_nothing (void)
{
  g_autoptr (CstRecord) design =
    new_design ("castle:2", "wall 22,18 22,50 56,50 56,18; wall 32,50 32,60 46,60 46,50");

  assert_plan (design, 39, 47, ". w w P .");
}

static void
test_inner_corner (void)
{
  g_autoptr (CstRecord) whole =
    new_design ("castle:2", "wall 20,20 40,20 40,30 60,30 60,50 20,50 20,20");
  g_autoptr (CstRecord) parts =
    new_design ("castle:2", "wall 60,30 60,50 20,50 20,20 40,20 40,30; wall 40,30 60,30");

  assert_plan (whole, 37, 29, ".wwP.. .wwPPP .wwwww .wwwww ......");
  assert_same_frames (parts, whole);
}

static void
test_open_runs (void)
{
  g_autoptr (CstRecord) design =
    new_design ("castle:2", "keep 36,36; wall 30,30 50,30; wall 30,55 50,55; wall 60,45 60,35");

  assert_plan (design, 40, 29, ". P w w .");
  assert_plan (design, 40, 52, ". w w P .");
  assert_plan (design, 57, 40, ".wwP.");

  try_stroke (design, (CstStroke){ .flipped = TRUE }, "wall", POINT (10, 35), POINT (10, 45));
  assert_plan (design, 7, 40, ".wwP...");
  try_stroke (design, (CstStroke){ .flipped = TRUE }, "wall", POINT (60, 35), POINT (60, 45));
  assert_plan (design, 57, 40, "...Pww.");
}

/* A skyline above and below a spine, so that the outline never crosses itself. */
static char *
roll_ring (GRand *dice)
{
  g_autoptr (GString) south = g_string_new (NULL);
  GString *ring = g_string_new ("wall 8,40");
  int x = 8;

  while (x < 60) {
    int next = x + g_rand_int_range (dice, 1, 12);
    int top = g_rand_int_range (dice, 4, 32);
    int bottom = g_rand_int_range (dice, 48, 76);
    g_autofree char *step = g_strdup_printf (" %d,%d %d,%d", next, bottom, x, bottom);

    g_string_append_printf (ring, " %d,%d %d,%d", x, top, next, top);
    g_string_prepend (south, step);
    x = next;
  }
  g_string_append_printf (ring, "%s 8,40", south->str);
  return g_string_free (ring, FALSE);
}

static void
assert_sealed (CstRecord *design)
{
  g_autofree CstBattlefield *field = g_new (CstBattlefield, 1);
  g_autofree CstReach *reach = g_new (CstReach, 1);
  CstMask corner = mask_of ((CstRect){ 1, 1, 1, 1 });

  test_paint (CASTLE, design, "house 38,39");
  cst_battlefield_build (field, design);
  cst_reach_spread (reach, field, &corner, CST_PASS_CORNERS);
  g_assert_cmpint (cst_battlefield_cell (field, POINT (37, 40))->surface, ==, CST_SURFACE_BAILEY);
  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++)
    if (cst_reach_has (reach, cst_castle_point (cell)))
      g_assert_cmpint (field->cells[cell].surface, ==, CST_SURFACE_FIELD);
  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++)
    g_assert_false (cst_frame_is_blank (field->material, design->castle.frame[cell]));
}

static void
test_rings_never_leak (gconstpointer slot)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (4);

  for (int i = 0; i < 40; i++) {
    g_autofree char *outline = roll_ring (dice);
    g_autofree char *oval =
      g_strdup_printf ("ellipse wall %d,%d %d,%d", 30 - i / 2, 31 - i / 3, 50 + i / 2, 50 + i / 4);
    g_autoptr (CstRecord) angular = new_design (slot, outline);
    g_autoptr (CstRecord) round = new_design (slot, oval);

    assert_sealed (angular);
    assert_sealed (round);
  }
}

static void
test_fill_walls_a_region (void)
{
  g_autoptr (CstRecord) design = new_design ("castle:2", "rect moat 20,20 40,40; fill wall 30,30");

  assert_plan (design, 19, 30, ".Pww~");
}

static void
test_erase (gconstpointer slot)
{
  g_autoptr (CstRecord) ring = new_design (slot, RING);
  g_autoptr (CstRecord) design = new_design (slot, RING "; stairs 31,47; erase 30,49 32,49");
  g_autoptr (CstRecord) bare = new_design (slot, "");

  assert_plan (design, 29, 47,
               cst_masonry_is_stone (design) ? "..... w...w w...w P...P ....."
                                             : "..... b...b w...w P...P .....");
  if (cst_masonry_is_stone (design))
    g_assert_cmphex (design->castle.frame[cst_castle_index (POINT (29, 50))], ==, 0x0D);

  test_paint (CASTLE, design, "wall 30,50 32,50");
  assert_same_frames (design, ring);
  test_paint (CASTLE, design, "erase 22,18 56,18 56,50 22,50 22,18");
  assert_same_frames (design, bare);
}

static void
test_erase_lifts_a_marker_first (void)
{
  g_autoptr (CstRecord) ring = new_design ("castle:2", RING);
  g_autoptr (CstRecord) design = new_design ("castle:2", RING "; oil 34,49; erase 34,49");

  g_assert_true (cst_record_equal (design, ring));
}

static void
test_grass_takes_just_its_cells (void)
{
  g_autoptr (CstRecord) design = new_design ("castle:2", RING "; house 30,30; grass 30,49 30,31");

  assert_plan (design, 29, 48, "w.w w.w PPP");
  g_assert_cmpuint (count_tiles (design, CST_TILES (HOUSE)), ==, 0);
}

static void
test_moat (void)
{
  g_autoptr (CstRecord) design = new_design ("castle:2", RING "; rect moat 20,16 58,52");

  assert_plan (design, 19, 30, ".~~Pww..");
  test_paint (CASTLE, design, "moat 26,30");
  assert_plan (design, 19, 30, ".~~Pww.~.");
}

static void
test_wall_spares_pieces (gconstpointer slot)
{
  g_autoptr (CstRecord) design = new_design (slot, RING "; gate 37,50; tower 21,30; stairs 30,21");
  g_autoptr (CstRecord) before = cst_record_copy (design);

  test_paint (CASTLE, design, RING);
  assert_same_frames (design, before);
}

static void
test_mirror_and_selection (void)
{
  g_autoptr (CstRecord) design = new_design ("castle:2", "");
  CstMask selection = mask_of ((CstRect){ 0, 0, 80, 31 });
  CstStroke stroke = { .symmetry = CST_SYMMETRY_LEFT_RIGHT, .selection = &selection };

  g_assert_true (try_stroke (design, stroke, "wall", POINT (20, 20), POINT (20, 40)));
  assert_plan (design, 19, 30, ".Pww. .....");
  assert_plan (design, 56, 30, ".wwP. .....");
}

static void
test_retail_castle_is_spared (void)
{
  g_autoptr (CstRecord) real = NULL;
  g_autoptr (CstRecord) design = NULL;
  CstMask changed;

  if (!test_need_game ())
    return;

  real = new_real_palisade ();
  design = cst_record_copy (real);
  paint_all (CASTLE, design, "wall 26,36 26,42; wall 33,29 42,29");
  assert_same_frames (design, real);

  paint_all (CASTLE, design, "erase 26,38; wall 26,37 26,39");
  cst_record_diff (design, real, &changed);
  cst_mask_combine (&changed, (CstMask[]){ mask_of ((CstRect){ 25, 37, 5, 3 }) },
                    CST_COMBINE_SUBTRACT);
  g_assert_cmpuint (cst_mask_count (&changed), ==, 0);
  assert_no_problems (design, CST_SEVERITY_ERROR);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/walls/courses", test_courses);
  g_test_add_func ("/walls/pictures", test_pictures);
  add_for_both ("/walls/ring-however-drawn", test_ring_however_drawn);
  add_for_both ("/walls/closed", test_ring_turns_when_closed);
  add_for_both ("/walls/closed-by-gate", test_gate_closes_ring);
  add_for_both ("/walls/closed-by-fix", test_fix_closes_ring);
  g_test_add_func ("/walls/outwork", test_outwork_turns_nothing);
  g_test_add_func ("/walls/inner-corner", test_inner_corner);
  g_test_add_func ("/walls/open-runs", test_open_runs);
  add_for_both ("/walls/rings-never-leak", test_rings_never_leak);
  g_test_add_func ("/walls/fill", test_fill_walls_a_region);
  add_for_both ("/walls/erase", test_erase);
  g_test_add_func ("/walls/erase-marker", test_erase_lifts_a_marker_first);
  g_test_add_func ("/walls/grass", test_grass_takes_just_its_cells);
  g_test_add_func ("/walls/moat", test_moat);
  add_for_both ("/walls/spares-pieces", test_wall_spares_pieces);
  g_test_add_func ("/walls/mirror-and-selection", test_mirror_and_selection);
  g_test_add_func ("/walls/retail", test_retail_castle_is_spared);
  return g_test_run ();
}
