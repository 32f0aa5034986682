/* Cutting, pasting and turning parts of castles, and carrying them between wood and stone. */
#include "siege/yard.h"

#define WHOLE_FIELD ((CstRect){ 0, 0, CST_CASTLE_SIDE, CST_CASTLE_SIDE })

static CstClip *
new_clip (const CstRecord *design, CstRect rect)
{
  CstMask mask = mask_of (rect);

  return cst_clip_new (design, &mask);
}

static void
paste (CstRecord *design, const CstClip *clip, int east, int south)
{
  g_autoptr (GError) error = NULL;

  CASTLE->paste (design, clip, POINT (east, south), CST_PASTE_DEFAULT, &error);
  g_assert_no_error (error);
}

static guint
count_markers (const CstRecord *design)
{
  CstMarkers markers;

  cst_markers_scan (&markers, &design->castle);
  return markers.n_items;
}

static void
test_cut_and_paste_back (gconstpointer slot)
{
  g_autoptr (CstRecord) design = new_sound_castle (slot);
  g_autoptr (CstRecord) before = cst_record_copy (design);
  g_autoptr (CstClip) clip = new_clip (design, (CstRect){ 10, 10, 30, 45 });

  CASTLE->cut (design, &clip->mask);
  assert_plan (design, 36, 50, ".....PP ......."); /* the gate goes whole */
  g_assert_cmpuint (count_markers (design), <, count_markers (before));
  paste (design, clip, 0, 0);
  assert_same_frames (design, before);
}

static void
test_nothing_is_doubled (gconstpointer slot)
{
  g_autoptr (CstRecord) design = new_design (slot, "keep 10,10; oil 12,20");
  g_autoptr (CstClip) clip = new_clip (design, (CstRect){ 8, 8, 14, 14 });
  CstMarkers markers;

  paste (design, clip, 30, 5);
  g_assert_cmpuint (count_tiles (design, CST_TILES (FLAG)), ==, 1);
  cst_markers_scan (&markers, &design->castle);
  g_assert_cmpuint (markers.n_items, ==, 1);
  assert_point (markers.items[0].at, 42, 25);
}

static void
test_no_half_pieces (void)
{
  g_autoptr (CstRecord) design = new_design ("castle:2", "tower 10,10; house 40,40");
  g_autoptr (CstClip) corner = new_clip (design, (CstRect){ 0, 0, 12, 12 });
  g_autoptr (CstClip) most = new_clip (design, (CstRect){ 10, 10, 3, 3 });

  /* The clip holds a corner of the tower, which stays behind, and grass, which takes the house. */
  paste (design, corner, 29, 29);
  g_assert_cmpuint (count_tiles (design, CST_TILES (HOUSE)), ==, 6);
  paste (design, corner, 31, 31);
  g_assert_cmpuint (count_tiles (design, CST_TILES (HOUSE)), ==, 0);
  paste (design, most, 67, 0);
  g_assert_cmpuint (count_tiles (design, CST_TILES_TOWER), ==, 25);
  paste (design, most, 20, 0);
  g_assert_cmpuint (count_tiles (design, CST_TILES_TOWER), ==, 50);
}

static void
test_flip_is_built_right (gconstpointer slot)
{
  g_autoptr (CstRecord) design = new_design (slot, RING "; gate 30,50; house 27,24");
  g_autoptr (CstRecord) mirror =
    new_design (slot, "rect wall 23,18 57,50; gate 46,50; house 50,24");
  g_autoptr (CstClip) clip = new_clip (design, WHOLE_FIELD);

  g_assert_true (CASTLE->turn (clip, CST_TURN_FLIP_X, NULL));
  assert_same_frames (clip->record, mirror);
}

static void
test_every_turn (void)
{
  for (guint level = 0; level < CST_N_CASTLES; level++) {
    g_autoptr (CstRecord) design = test_template (level);

    for (CstTurn turn = CST_TURN_FLIP_X; turn <= CST_TURN_ANTITRANSPOSE; turn++) {
      g_autoptr (CstClip) clip = new_clip (design, WHOLE_FIELD);
      g_autoptr (GError) error = NULL;
      const CstTiles counted[] = { CST_TILES_OPENING, CST_TILES (HOUSE) };

      g_test_message ("Level %u, turn %d", level, turn);
      CASTLE->turn (clip, turn, &error);
      g_assert_no_error (error);
      assert_defensible (clip->record);
      for (guint i = 0; i < G_N_ELEMENTS (counted); i++)
        g_assert_cmpuint (count_tiles (clip->record, counted[i]), ==,
                          count_tiles (design, counted[i]));
      if (turn == CST_TURN_FLIP_X)
        g_assert_cmpuint (count_markers (clip->record), ==, count_markers (design));
    }
  }
}

static void
test_gate_with_nowhere_to_face (void)
{
  g_autoptr (CstRecord) design = new_design ("castle:2", "wall 30,50 50,50; gate 37,50");
  g_autoptr (CstClip) clip = new_clip (design, WHOLE_FIELD);
  g_autoptr (GError) error = NULL;

  g_assert_false (CASTLE->turn (clip, CST_TURN_RIGHT, &error));
  g_assert_error (error, CST_ERROR, CST_ERROR_REFUSED);
}

static void
test_materials_convert (void)
{
  for (guint level = 0; level < CST_N_CASTLES; level++) {
    g_autoptr (CstRecord) source = test_template (level);
    gboolean stone = cst_masonry_is_stone (source);
    g_autoptr (CstRecord) like = test_record (stone ? "skirmish:9" : "skirmish:1");
    g_autoptr (CstRecord) other = test_record (both_materials[!stone]);
    g_autoptr (CstRecord) pasted = new_design (both_materials[!stone], "");
    g_autoptr (CstClip) clip = new_clip (source, WHOLE_FIELD);

    g_test_message ("Level %u", level);
    g_assert_true (CASTLE->adopt (like, source, NULL));
    g_assert_true (cst_record_equal (source, like));

    g_assert_true (CASTLE->adopt (other, source, NULL));
    assert_defensible (other);
    assert_no_problems (other, CST_SEVERITY_ERROR);
    paste (pasted, clip, 0, 0);
    assert_same_frames (pasted, other);
  }
}

static void
test_conversion_refusals (void)
{
  g_autoptr (CstRecord) turret = new_design ("castle:2", "frame=0x10 30,31");
  g_autoptr (CstRecord) cramped = new_design ("castle:0", "rect wall 30,30 40,40; keep 34,34");
  g_autoptr (CstRecord) map = test_record ("map:0");
  const CstRecord *sources[] = { turret, cramped, map };

  for (guint i = 0; i < G_N_ELEMENTS (sources); i++) {
    g_autoptr (CstRecord) design = test_record (both_materials[i > 0]);
    g_autoptr (GError) error = NULL;

    g_assert_false (CASTLE->adopt (design, sources[i], &error));
    g_assert_error (error, CST_ERROR, CST_ERROR_REFUSED);
  }
}

static void
test_retail_castle (void)
{
  g_autoptr (CstRecord) real = NULL;
  g_autoptr (CstRecord) battle = NULL;
  g_autoptr (CstRecord) stone = test_record ("castle:3");
  g_autoptr (CstRecord) moved = new_design ("castle:0", "");
  g_autoptr (CstClip) clip = NULL;

  if (!test_need_game ())
    return;

  real = new_real_palisade ();
  clip = new_clip (real, (CstRect){ 24, 27, 29, 27 });
  paste (moved, clip, 0, 0);
  assert_same_frames (moved, real);

  battle = new_real_battle ();
  g_assert_true (CASTLE->adopt (stone, battle, NULL));
  assert_defensible (stone);
  assert_no_problems (stone, CST_SEVERITY_ERROR);
}

static CstPoint
roll_point (GRand *dice)
{
  return cst_castle_point (g_rand_int_range (dice, 0, CST_CASTLE_CELLS));
}

/* Whatever the bytes, a refusal changes nothing and no edit raises a second flag. */
static void
edit_at_random (CstRecord *design, GRand *dice)
{
  for (const CstBrush *brush = CASTLE->brushes; brush->name; brush++) {
    g_autoptr (CstRecord) before = cst_record_copy (design);
    CstStroke stroke = { .shape = g_rand_int_range (dice, 0, CST_SHAPE_FILL + 1) };
    CstPoint from = roll_point (dice);
    CstPoint to = brush->style == CST_BRUSH_OBJECT ? from : roll_point (dice);

    stroke.symmetry = g_rand_int_range (dice, 0, CST_SYMMETRY_FOUR_FOLD + 1);
    stroke.flipped = g_rand_boolean (dice);
    if (!try_stroke (design, stroke, brush->name, from, to))
      g_assert_true (cst_record_equal (design, before));
    g_assert_nonnull (CASTLE->pick (design, from, NULL).brush);
    CASTLE->move (design, from, cst_point_subtract (roll_point (dice), from), NULL);
    g_assert_cmpuint (count_tiles (design, CST_TILES (FLAG)), <=,
                      MAX (count_tiles (before, CST_TILES (FLAG)), 1));
  }
}

static void
test_random_bytes (void)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (80);

  for (int round = 0; round < (g_test_slow () ? 600 : 20); round++) {
    g_autoptr (CstRecord) design = test_template (round % CST_N_CASTLES);
    g_autoptr (CstRecord) other = new_design (both_materials[g_rand_boolean (dice)], "");
    g_autoptr (CstClip) clip = NULL;
    CstPoint corner = roll_point (dice);

    for (int i = g_rand_boolean (dice) ? 20 : 20000; i > 0; i--)
      design->bytes[g_rand_int_range (dice, 0, sizeof (CstCastle))] = (guint8) g_rand_int (dice);

    clip = new_clip (design, cst_rect_between (corner, roll_point (dice)));
    CASTLE->turn (clip, round % (CST_TURN_ANTITRANSPOSE + 1), NULL);
    CASTLE->paste (other, clip, cst_point_subtract (roll_point (dice), corner), 0, NULL);
    CASTLE->adopt (other, design, NULL);
    edit_at_random (design, dice);
    CASTLE->cut (design, &clip->mask);
  }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  add_for_both ("/selection/cut-and-paste-back", test_cut_and_paste_back);
  add_for_both ("/selection/nothing-is-doubled", test_nothing_is_doubled);
  g_test_add_func ("/selection/no-half-pieces", test_no_half_pieces);
  add_for_both ("/selection/flip", test_flip_is_built_right);
  g_test_add_func ("/selection/every-turn", test_every_turn);
  g_test_add_func ("/selection/gate-with-nowhere-to-face", test_gate_with_nowhere_to_face);
  g_test_add_func ("/selection/materials", test_materials_convert);
  g_test_add_func ("/selection/conversion-refusals", test_conversion_refusals);
  g_test_add_func ("/selection/retail", test_retail_castle);
  g_test_add_func ("/selection/random-bytes", test_random_bytes);
  return g_test_run ();
}
