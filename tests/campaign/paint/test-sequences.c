/* Seeded runs of every edit that a map can take. */
#include "campaign/fixtures.h"

#define N_STEPS 80

static CstPoint
random_point (GRand *rand)
{
  return cst_map_point (g_rand_int_range (rand, 0, CST_MAP_CELLS));
}

static CstMask
random_mask (GRand *rand)
{
  CstPoint corner = random_point (rand);

  return make_mask (cst_rect_between (corner, random_point (rand)));
}

static void
random_stroke (CstRecord *record, GRand *rand)
{
  CstMask selection = random_mask (rand);
  CstStroke stroke = { .domain = &cst_map_domain };
  CstPoint points[2];
  int n_brushes = 0;

  while (cst_map_domain.brushes[n_brushes].name)
    n_brushes++;
  stroke.paint.brush = &cst_map_domain.brushes[g_rand_int_range (rand, 0, n_brushes)];
  while (stroke.paint.brush->values && !(stroke.paint.brush->values >> stroke.paint.value & 1))
    stroke.paint.value = g_rand_int_range (rand, 0, 64);
  if (stroke.paint.brush->values & 1)
    stroke.paint.value = g_rand_int_range (rand, 0, CST_MAX_STARTS + 1);

  points[0] = random_point (rand);
  points[1] = random_point (rand);
  stroke.points = points;
  stroke.n_points = stroke.paint.brush->style == CST_BRUSH_OBJECT ? 1 : 2;
  stroke.shape = g_rand_int_range (rand, 0, CST_SHAPE_FILL + 1);
  stroke.size = g_rand_int_range (rand, 1, 6);
  stroke.symmetry =
    g_rand_boolean (rand) ? 0 : g_rand_int_range (rand, 0, CST_SYMMETRY_FOUR_FOLD + 1);
  stroke.isometric = g_rand_boolean (rand);
  stroke.county = g_rand_int_range (rand, 0, 4);
  stroke.selection = g_rand_int_range (rand, 0, 5) ? NULL : &selection;

  /* Only placing is ever refused. */
  if (!cst_stroke_apply (&stroke, record, NULL))
    g_assert_cmpint (stroke.paint.brush->style, ==, CST_BRUSH_OBJECT);
}

static void
random_paste (CstRecord *record, GRand *rand)
{
  CstMask mask = random_mask (rand);
  g_autoptr (CstClip) clip = cst_clip_new (record, &mask);
  g_autoptr (CstRecord) pasted = cst_record_copy (record);
  CstPoint offset = cst_point_subtract (random_point (rand), AT (32, 32));

  if (g_rand_boolean (rand))
    cst_map_domain.cut (pasted, &mask);
  g_assert_true (cst_map_domain.turn (clip, g_rand_int_range (rand, 0, 8), NULL));
  if (!cst_map_domain.paste (pasted, clip, offset, g_rand_boolean (rand), NULL))
    return;

  for (guint8 id = 1; id <= CST_MAX_COUNTIES; id++)
    g_assert_cmpuint (cst_map_count_objects (&pasted->map, id, CST_THING_TOWN), <=,
                      MAX (cst_map_count_objects (&record->map, id, CST_THING_TOWN), 1));
  record->map = pasted->map;
}

/* Objects are small targets, so a run is worth more when the land is crowded with them. */
static void
crowd (CstMap *map, GRand *rand)
{
  for (int i = 0; i < 40; i++) {
    CstThing thing = g_rand_int_range (rand, CST_THING_MOUNTAIN, CST_THING_IRON + 1);
    CstPoint at = random_point (rand);

    cst_map_place (map, thing, at, NULL);
    cst_map_move (map, random_point (rand), cst_around[i % 8], NULL);
  }
}

static void
random_edit (CstRecord *record, GRand *rand)
{
  guint8 id = g_rand_int_range (rand, 0, 6);
  guint8 other = g_rand_int_range (rand, 0, 6);

  switch (g_rand_int_range (rand, 0, 20)) {
  case 0:
    cst_map_merge_county (&record->map, id, other, NULL);
    break;
  case 1:
    if (!cst_map_renumber_county (&record->map, id, other, NULL))
      cst_map_delete_county (&record->map, id, NULL);
    break;
  case 2 ... 5:
    random_paste (record, rand);
    break;
  case 6 ... 8:
    crowd (&record->map, rand);
    cst_map_set_start (&record->map, id, other, NULL);
    break;
  default:
    random_stroke (record, rand);
  }
}

static CstRecord *
run_edits (const CstRecord *start, guint32 seed)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  CstRecord *record = cst_record_copy (start);

  for (int step = 0; step < N_STEPS; step++) {
    random_edit (record, rand);
    assert_sound (record);
  }
  return record;
}

static CstRecord *
make_continent (void)
{
  CstRecord *record = test_record ("map:24");

  for (int id = 1; id <= 6; id++)
    PAINT (record, "rect county:%d %d,2 63,63", id, id * 9 - 9);
  return record;
}

static void
test_nothing_is_ever_wrong_or_half (void)
{
  g_autoptr (CstRecord) start = make_continent ();

  for (guint32 seed = 0; seed < (g_test_thorough () ? 1000 : 25); seed++)
    cst_record_unref (run_edits (start, seed));
}

static void
test_england (void)
{
  g_autoptr (CstRecord) england = NULL;

  if (!test_need_game ())
    return;

  england = read_retail_map (0);
  for (guint32 seed = 0; seed < 5; seed++)
    cst_record_unref (run_edits (england, seed));
}

static void
test_same_edits_give_same_bytes (void)
{
  g_autoptr (CstRecord) start = make_continent ();
  g_autoptr (CstRecord) first = run_edits (start, 7);
  g_autoptr (CstRecord) second = run_edits (start, 7);

  g_assert_false (cst_record_equal (first, start));
  g_assert_true (cst_record_equal (first, second));
}

static void
test_random_bytes (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int round = 0; round < 12; round++) {
    g_autoptr (CstRecord) record = test_record ("map:0");
    g_autoptr (CstRecord) before = cst_record_copy (record);
    CstCounty counties[CST_MAX_COUNTIES + 1];

    for (gsize i = 0; i < cst_layout_of (record->id.kind)->total_size; i++)
      record->bytes[i] = g_rand_int (rand);
    for (int cell = 0; round % 2 && cell < CST_MAP_CELLS; cell++) {
      record->map.flags[cell] &= ~CST_MAP_SEA;
      record->map.bank[cell] &= CST_BANK_TOWN;
      record->map.county[cell] %= round;
    }

    for (int step = 0; step < 30; step++) {
      CstPoint at = cst_point_subtract (random_point (rand), AT (2, 2));

      random_edit (record, rand);
      g_free (cst_map_domain.summarize (record, at));
      g_array_unref (cst_domain_describe (&cst_map_domain, record, at));
      g_assert_nonnull (cst_map_domain.pick (record, at, NULL).brush);
    }
    cst_map_list_counties (&record->map, counties);
    cst_map_domain.settle (record, before);

    cst_map_mend (&record->map, CST_WHOLE_MAP);
    for (int cell = 0; cell < CST_MAP_CELLS; cell++)
      g_assert_true (cst_map_picture_is_right (&record->map, cst_map_point (cell)));
  }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/sequences/nothing-is-ever-wrong-or-half", test_nothing_is_ever_wrong_or_half);
  g_test_add_func ("/sequences/england", test_england);
  g_test_add_func ("/sequences/same-edits-give-same-bytes", test_same_edits_give_same_bytes);
  g_test_add_func ("/sequences/random-bytes", test_random_bytes);
  return g_test_run ();
}
