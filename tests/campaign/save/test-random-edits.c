/* Any run of edits keeps every invariant, and undoes to the bytes that it began with. */
#include "campaign/save/games.h"
#include "edit/history.h"

#define QUICK_EDITS 400
#define SLOW_EDITS 10000
#define EDITS_PER_RULE_CHECK 50

static CstPoint
pick_point (const CstLive *live, GRand *rand)
{
  guint unit = g_rand_int_range (rand, 1, 30), county = g_rand_int_range (rand, 1, 30);
  CstPoint jitter = { g_rand_int_range (rand, -1, 2), g_rand_int_range (rand, -1, 2) };
  CstPoint at = { g_rand_int_range (rand, 0, CST_MAP_SIDE),
                  g_rand_int_range (rand, 0, CST_MAP_SIDE) };

  if (cst_live_has_county (live, county))
    at = cst_point_add (cst_live_castle_point (live, county), jitter);
  else if (cst_live_has_unit (live, unit) && g_rand_boolean (rand))
    at = cst_point_add (cst_live_unit_point (live, unit), jitter);
  return (CstPoint){ CLAMP (at.x, 0, CST_MAP_SIDE - 1), CLAMP (at.y, 0, CST_MAP_SIDE - 1) };
}

static gboolean
set_any (CstRecord *live, GRand *rand)
{
  g_autoptr (GArray) refs = cst_properties_list (live);
  CstPropertyRef ref = g_array_index (refs, CstPropertyRef, g_rand_int_range (rand, 0, refs->len));
  gint64 most = MIN (MAX (ref.row->most, 1), g_rand_boolean (rand) ? 200 : 2500);
  g_autofree char *text = g_strdup_printf ("%d", g_rand_int_range (rand, 0, (gint32) most + 1));

  return cst_property_set_text (live, ref, text, NULL);
}

static gboolean
paint_any (CstRecord *live, GRand *rand)
{
  CstPoint points[2] = { pick_point (&live->live, rand) };
  CstStroke stroke = { &cst_live_domain, { 0 }, points, 1, .size = g_rand_int_range (rand, 1, 4) };
  int n_brushes = 0;

  while (cst_live_domain.brushes[n_brushes].name)
    n_brushes++;
  stroke.paint.brush = &cst_live_domain.brushes[g_rand_int_range (rand, 0, n_brushes)];
  while (stroke.paint.brush->values && !(stroke.paint.brush->values >> stroke.paint.value & 1 &&
                                         g_rand_int_range (rand, 0, 9) == 0))
    stroke.paint.value = g_rand_int_range (rand, 0, CST_MAX_COUNTIES + 1);
  if (stroke.paint.brush->style != CST_BRUSH_OBJECT)
    points[stroke.n_points++] = (CstPoint){ MIN (points[0].x + 3, CST_MAP_SIDE - 1), points[0].y };
  return cst_stroke_apply (&stroke, live, NULL);
}

static gboolean
edit_any (CstRecord *live, GRand *rand)
{
  guint unit = g_rand_int_range (rand, 0, 30), realm = g_rand_int_range (rand, 0, 7);
  int troops[CST_N_FOOT_AND_HORSE] = { 0 };

  troops[unit % CST_N_FOOT_AND_HORSE] = g_rand_int_range (rand, 0, 200);
  switch (g_rand_int_range (rand, 0, 16)) {
  case 0:
  case 1:
    return cst_live_add_army (live, pick_point (&live->live, rand), realm, troops, NULL) != 0;
  case 2:
    return cst_live_remove_army (live, unit, NULL);
  case 3:
  case 4:
    return cst_live_move_unit (live, unit, pick_point (&live->live, rand), NULL);
  case 5:
    return cst_live_garrison_army (live, unit, g_rand_int_range (rand, 0, 18), NULL);
  case 6:
    return unit < 8 && cst_live_remove_lord (live, realm, NULL);
  case 7:
  case 8:
  case 9:
  case 10:
    return paint_any (live, rand);
  default:
    return set_any (live, rand);
  }
}

static void
assert_edits_undo (const CstRecord *original, guint32 seed)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  g_autoptr (CstRecord) live = cst_record_copy (original);
  g_autoptr (GBytes) file = NULL;
  CstHistory *history = cst_history_new ();
  guint n_done = 0;

  while (n_done < (g_test_slow () ? SLOW_EDITS : QUICK_EDITS)) {
    g_autoptr (CstRecord) edited = cst_record_copy (live);

    if (!edit_any (edited, rand) || !cst_history_push (history, live, edited, "Edit"))
      continue;

    cst_record_assign (&live, edited);
    if (find_broken_invariant (live))
      g_error ("Edit %u broke invariant %d", n_done, find_broken_invariant (live));
    if (++n_done % EDITS_PER_RULE_CHECK == 0)
      assert_invariants (live);
  }

  while (cst_history_undo (history, live))
    n_done--;
  file = cst_live_to_file (live);
  g_assert_cmpuint (n_done, ==, 0);
  g_assert_true (g_bytes_equal (file, original->save));
  cst_history_free (history);
}

static void
test_own_game (void)
{
  g_autoptr (CstRecord) live = make_game ();

  assert_edits_undo (live, 1);
}

static void
test_real_save (gconstpointer name)
{
  g_autoptr (CstRecord) live = test_need_game () ? read_save (name) : NULL;

  if (live)
    assert_edits_undo (live, g_str_hash (name));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/save-random-edits/own-game", test_own_game);
  g_test_add_data_func ("/save-random-edits/england", "england.sav", test_real_save);
  g_test_add_data_func ("/save-random-edits/bullseye", "bullseye.sav", test_real_save);
  return g_test_run ();
}
