#include "format/error.h"
#include "support.h"

#define GRID ((CstSize){ CST_MAP_SIDE, CST_MAP_SIDE })

static const CstDomain plain = { 0 };

static CstPoint
random_point (GRand *random)
{
  int x = g_rand_int_range (random, 0, CST_MAP_SIDE);

  return (CstPoint){ x, g_rand_int_range (random, 0, CST_MAP_SIDE) };
}

static CstStroke
raw_stroke (const CstPoint *points, guint n_points)
{
  return (CstStroke){ &plain, cst_paint_raw (cst_layout_of (CST_KIND_MAP)->planes, 1), points,
                      n_points };
}

static void
test_paths_are_joined_by_edges (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int round = 0; round < 600; round++) {
    CstPoint points[2];
    CstStroke stroke = raw_stroke (points, 2);
    g_autoptr (GArray) path = NULL;

    points[0] = random_point (random);
    points[1] = random_point (random);
    stroke.shape = round % CST_SHAPE_FILL;
    path = cst_stroke_trace (&stroke);

    for (guint i = 1; i < path->len; i++) {
      CstPoint step = cst_point_subtract (g_array_index (path, CstPoint, i),
                                          g_array_index (path, CstPoint, i - 1));

      g_assert_cmpint (ABS (step.x) + ABS (step.y), ==, 1);
    }
    g_assert_true (cst_point_equal (
      g_array_index (path, CstPoint, path->len - 1),
      stroke.shape == CST_SHAPE_LINE ? points[1] : g_array_index (path, CstPoint, 0)));
  }
}

static void
test_raw_paint_writes_one_plane (void)
{
  g_autoptr (CstRecord) record = test_record ("map:0");
  guint n_written = 0;

  test_paint (&plain, record, "rect marker=0x2A 2,3 5,4");
  for (gsize offset = 0; offset < cst_layout_of (record->id.kind)->total_size; offset++)
    n_written += record->bytes[offset] != 0;

  g_assert_cmpuint (n_written, ==, 8);
  g_assert_cmpuint (record->map.marker[4 * CST_MAP_SIDE + 5], ==, 0x2A);
}

static void
test_fill_stops_at_a_diagonal (void)
{
  g_autoptr (CstRecord) record = test_record ("map:0");
  CstStroke stroke = raw_stroke (&(CstPoint){ 0, 0 }, 1);
  CstMask covered;

  test_paint (&plain, record, "flags=9 2,0");
  test_paint (&plain, record, "flags=9 1,1");
  test_paint (&plain, record, "flags=9 0,2");
  stroke.shape = CST_SHAPE_FILL;
  cst_stroke_cover (&stroke, record, &covered);
  g_assert_cmpuint (cst_mask_count (&covered), ==, 3);
}

static void
test_selection_confines_every_image (void)
{
  g_autoptr (CstRecord) record = test_record ("map:0");
  CstStroke stroke = raw_stroke ((CstPoint[]){ { 0, 5 }, { 20, 5 } }, 2);
  CstMask selection, covered;

  cst_mask_init (&selection, GRID);
  cst_mask_add_rect (&selection, (CstRect){ 10, 0, 40, 10 });
  stroke.selection = &selection;
  stroke.symmetry = CST_SYMMETRY_LEFT_RIGHT;
  cst_stroke_cover_images (&stroke, record, &covered);

  /* 10..20, and of its image 43..53 only 43..49. */
  g_assert_cmpuint (cst_mask_count (&covered), ==, 11 + 7);
}

static void
test_bad_strokes_change_nothing (void)
{
  const char *commands[] = { "flags=1 64,0", "flags=1 3,3 0,-1", "flags=256 0,0", "height=1 0,0",
                             "road 0,0" };
  g_autoptr (CstRecord) record = test_record ("map:0");

  for (guint i = 0; i < G_N_ELEMENTS (commands); i++) {
    g_autoptr (GError) error = NULL;

    g_assert_false (test_try_paint (&plain, record, commands[i], &error));
    g_assert_error (error, CST_ERROR, CST_ERROR_USAGE);
    g_assert_true (cst_record_is_unused (record));
  }
}

/* On screen an isometric cell lies x − y across and x + y down. */
static void
test_symmetries_are_as_seen (void)
{
  const int last = CST_MAP_SIDE - 1;
  const CstPoint at = { 7, 20 };
  CstTurn turns[CST_MAX_IMAGES];
  CstPoint image;

  g_assert_cmpuint (cst_symmetry_turns (CST_SYMMETRY_LEFT_RIGHT, TRUE, turns), ==, 2);
  image = cst_turn_point (turns[1], CST_MAP_SIDE, at);
  g_assert_cmpint (image.x - image.y, ==, at.y - at.x);
  g_assert_cmpint (image.x + image.y, ==, at.x + at.y);

  cst_symmetry_turns (CST_SYMMETRY_TOP_BOTTOM, TRUE, turns);
  image = cst_turn_point (turns[1], CST_MAP_SIDE, at);
  g_assert_cmpint (image.x - image.y, ==, at.x - at.y);
  g_assert_cmpint (image.x + image.y, ==, 2 * last - at.x - at.y);

  cst_symmetry_turns (CST_SYMMETRY_LEFT_RIGHT, FALSE, turns);
  g_assert_true (
    cst_point_equal (cst_turn_point (turns[1], CST_MAP_SIDE, at), (CstPoint){ last - at.x, at.y }));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/stroke/paths-are-joined-by-edges", test_paths_are_joined_by_edges);
  g_test_add_func ("/stroke/raw-paint-writes-one-plane", test_raw_paint_writes_one_plane);
  g_test_add_func ("/stroke/fill-stops-at-a-diagonal", test_fill_stops_at_a_diagonal);
  g_test_add_func ("/stroke/selection-confines-every-image", test_selection_confines_every_image);
  g_test_add_func ("/stroke/bad-strokes-change-nothing", test_bad_strokes_change_nothing);
  g_test_add_func ("/stroke/symmetries-are-as-seen", test_symmetries_are_as_seen);
  return g_test_run ();
}
