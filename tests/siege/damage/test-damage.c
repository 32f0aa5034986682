/* Siege damage: its brushes, its fit to a design, and the county's fields in a save. */
#include "format/bytes.h"
#include "siege/damage/as-design.h"
#include "siege/damage/damage.h"
#include "siege/damage/fit.h"
#include "siege/yard.h"

#define SIEGE (&cst_siege_domain)
#define COUNTY 3

/* A sound castle whose east wall has water two cells out. */
static CstRecord *
new_siege (const char *slot)
{
  CstRecord *siege = cst_record_new ((CstRecordId){ CST_KIND_SIEGE, COUNTY });

  siege->companion = new_sound_castle (slot);
  test_paint (CASTLE, siege->companion, "rect moat 58,30 59,40");
  return siege;
}

static void
put_in_save (CstRecord *siege, guint8 type, guint8 previous_type, guint8 state)
{
  guint8 *save = g_malloc0 (CST_SAVE_SIZE);
  guint8 *county = save + CST_SAVE_COUNTY (COUNTY);

  county[0x1C0] = type;
  county[0x1C1] = previous_type;
  county[0x1C3] = state;
  county[0x1C4] = 100;
  memcpy (siege->siege.county_fields, county + CST_DAMAGE_FIELDS_START, CST_DAMAGE_FIELDS_SIZE);
  g_clear_pointer (&siege->save, g_bytes_unref);
  siege->save = g_bytes_new_take (save, CST_SAVE_SIZE);
}

static const guint8 *
county_field (const CstRecord *siege, int offset)
{
  return &siege->siege.county_fields[offset - CST_DAMAGE_FIELDS_START];
}

/* Strokes, each followed by what a document does after any edit. */
static void
damage (CstRecord *siege, const char *strokes)
{
  g_autoptr (CstRecord) before = cst_record_copy (siege);

  paint_all (SIEGE, siege, strokes);
  SIEGE->settle (siege, before);
}

static CstSiegeCell
cell_at (const CstRecord *siege, int x, int y)
{
  return siege->siege.cells[cst_castle_index (POINT (x, y))];
}

static void
assert_plays_as (const CstRecord *siege, int x, int y, CstHeight height, CstSurface surface)
{
  g_autofree CstBattlefield *field = g_new (CstBattlefield, 1);

  cst_battlefield_build (field, siege);
  g_assert_cmpuint (cst_battlefield_cell (field, POINT (x, y))->height, ==, height);
  g_assert_cmpuint (cst_battlefield_cell (field, POINT (x, y))->surface, ==, surface);
}

static gboolean
lies_open (const CstRecord *siege)
{
  g_autofree CstSurvey *survey = cst_survey_new (siege);

  return cst_reach_has (&survey->walk, survey->flag);
}

static void
assert_undamaged (const CstRecord *siege)
{
  g_autofree CstBattlefield *whole = g_new (CstBattlefield, 1);

  cst_battlefield_build (whole, siege->companion);
  for (int i = 0; i < CST_CASTLE_CELLS; i++) {
    g_assert_cmphex (siege->siege.cells[i].frame, ==, whole->cells[i].frame);
    g_assert_cmphex (siege->siege.cells[i].flags, ==, whole->cells[i].flags);
  }
}

static void
test_breach (gconstpointer slot)
{
  g_autoptr (CstRecord) siege = new_siege (slot);

  damage (siege, "rubble 5,5; rubble 36,26; burn 5,5; repair 30,50");
  g_assert_true (cst_record_is_unused (siege));
  g_assert_false (lies_open (siege));

  damage (siege, "rect rubble 29,47 31,51");
  g_assert_cmphex (cell_at (siege, 30, 50).flags, ==, 0x02);
  g_assert_cmphex (cell_at (siege, 30, 51).flags, ==, 0);
  assert_plays_as (siege, 30, 50, CST_HEIGHT_GROUND, CST_SURFACE_RUBBLE);
  assert_fact (SIEGE, siege, POINT (30, 49), "Before the siege", "Wall walk");
  g_assert_cmpstr (SIEGE->pick (siege, POINT (30, 50), NULL).brush->name, ==, "rubble");
  g_assert_true (lies_open (siege));

  damage (siege, "wall 28,50 32,50");
  assert_undamaged (siege);
}

static void
test_gate (gconstpointer slot)
{
  g_autoptr (CstRecord) siege = new_siege (slot);
  const guint8 *frames = siege->companion->castle.frame;

  damage (siege, "open-gate 38,50");
  for (int x = 37; x <= 40; x++) {
    g_assert_cmphex (cell_at (siege, x, 50).flags, ==, 0x04);
    g_assert_cmphex (cell_at (siege, x, 51).frame, ==,
                     frames[cst_castle_index (POINT (x, 51))] + 16);
  }
  g_assert_true (lies_open (siege));

  damage (siege, "gate 37,50");
  assert_undamaged (siege);
}

static void
test_drawbridge (void)
{
  g_autoptr (CstRecord) siege = new_siege ("castle:3");

  test_paint (CASTLE, siege->companion, "drawbridge 45,50");
  damage (siege, "open-gate 46,50");
  g_assert_cmphex (cell_at (siege, 45, 50).frame, ==, 0xA4 + 40);
  g_assert_cmphex (cell_at (siege, 48, 50).flags, ==, 0);
  g_assert_true (lies_open (siege));
}

static void
test_moat_and_house (gconstpointer slot)
{
  g_autoptr (CstRecord) siege = new_siege (slot);

  damage (siege, "fill-moat 57,35 59,35; burn 27,24");
  g_assert_cmpuint (cell_at (siege, 58, 35).frame, <, 16);
  assert_plays_as (siege, 58, 35, CST_HEIGHT_GROUND, CST_SURFACE_FIELD);
  assert_plays_as (siege, 58, 36, CST_HEIGHT_GROUND, CST_SURFACE_MOAT);
  assert_plays_as (siege, 29, 25, CST_HEIGHT_GROUND, CST_SURFACE_BAILEY);

  damage (siege, "repair 58,35 59,35; repair 28,25");
  assert_undamaged (siege);
}

static void
test_siege_towers (gconstpointer slot)
{
  static const struct {
    CstPoint corner, wall, top;
    guint8 frame, deck;
  } docks[] = {
    { { 28, 51 }, { 29, 50 }, { 29, 51 }, 64, 1 },
    { { 19, 40 }, { 22, 41 }, { 21, 41 }, 67, 2 },
    { { 45, 15 }, { 46, 18 }, { 46, 17 }, 88, 1 },
    { { 57, 44 }, { 56, 45 }, { 57, 45 }, 91, 2 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (docks); i++) {
    g_autoptr (CstRecord) siege = new_siege (slot);
    CstPoint corner = docks[i].corner, wall = docks[i].wall;

    test_paint (SIEGE, siege, "siege-tower %d,%d", corner.x, corner.y);
    g_assert_cmpuint (cell_at (siege, corner.x, corner.y).frame, ==, docks[i].frame);
    g_assert_cmphex (cell_at (siege, corner.x, corner.y).flags, ==, 0x11);
    for (int part = 0; part < 9; part++) {
      CstPoint at = { corner.x + part % 3, corner.y + part / 3 };

      g_assert_cmphex (cell_at (siege, at.x, at.y).flags, ==,
                       (i % 2 ? part / 3 : part % 3) == 1 ? 0x01 : 0x11);
    }
    g_assert_cmpuint (cell_at (siege, wall.x, wall.y).frame, ==, docks[i].deck);
    g_assert_cmphex (cell_at (siege, wall.x, wall.y).flags, ==, 0);
    assert_plays_as (siege, docks[i].top.x, docks[i].top.y, CST_HEIGHT_WALL, CST_SURFACE_FIELD);
    g_assert_true (lies_open (siege));
    g_assert_cmpuint (test_count_problems (SIEGE, siege, "damage-misfit"), ==, 0);

    test_paint (SIEGE, siege, "repair %d,%d", corner.x + 1, corner.y + 1);
    assert_undamaged (siege);
  }
}

static void
test_refusals (void)
{
  g_autoptr (CstRecord) siege = new_siege ("castle:3");
  g_autoptr (CstRecord) lone = test_record ("siege:1");

  assert_refused (SIEGE, siege, "wall 5,5 15,5", CST_ERROR_NEEDS_DESIGN);
  assert_refused (SIEGE, siege, "gate 28,50", CST_ERROR_NEEDS_DESIGN);
  assert_refused (SIEGE, siege, "oil 34,49", CST_ERROR_NEEDS_DESIGN);
  assert_refused (SIEGE, lone, "rubble 30,50", CST_ERROR_NEEDS_DESIGN);
  assert_refused (SIEGE, siege, "siege-tower 57,33", CST_ERROR_REFUSED);
  assert_refused (SIEGE, siege, "siege-tower 5,5", CST_ERROR_REFUSED);
  assert_refused (SIEGE, siege, "siege-tower 78,78", CST_ERROR_REFUSED);
  assert_refused (SIEGE, siege, "siege-tower 33,27", CST_ERROR_REFUSED);
}

static void
test_rules (void)
{
  g_autoptr (CstRecord) siege = new_siege ("castle:3");

  damage (siege, "rubble 30,50; frame=0x52 5,5; flags=0 39,29");
  g_assert_cmpuint (test_count_problems (SIEGE, siege, "damage-misfit"), ==, 1);
  g_assert_cmpuint (test_count_problems (SIEGE, siege, "damage-flag-missing"), ==, 1);
  cst_problems_fix (SIEGE, siege, CST_SEVERITY_WARNING, NULL);
  g_assert_cmphex (cell_at (siege, 30, 50).flags, ==, 0x02);
  damage (siege, "repair 30,50");
  assert_undamaged (siege);
}

/* The same damage done to the new design, as far as it can be, is what should be left. */
static void
test_damage_follows_the_design (gconstpointer slot)
{
  static const char *const edits[] = { "wall 5,10 60,10", "rect moat 10,5 70,8", "house 46,36",
                                       "erase 38,50",     "erase 56,40 56,48",   "tower 21,40" };
  static const char blows[] = "rubble 30,50; open-gate 38,50; siege-tower 57,44";

  for (guint i = 0; i < G_N_ELEMENTS (edits); i++) {
    g_autoptr (CstRecord) siege = new_siege (slot);
    g_autoptr (CstRecord) before = cst_record_ref (siege->companion);
    g_autoptr (CstRecord) design = cst_record_copy (before);
    g_autoptr (CstRecord) expected = NULL;
    g_auto (GStrv) strokes = g_strsplit (blows, "; ", -1);
    CstBattlefield found, wanted;

    g_test_message ("%s", edits[i]);
    paint_all (&cst_castle_domain, design, edits[i]);
    damage (siege, blows);
    cst_record_assign (&siege->companion, design);
    expected = cst_record_copy (siege);
    SIEGE->clear (expected);
    for (char **stroke = strokes; *stroke; stroke++)
      test_try_paint (SIEGE, expected, *stroke, NULL);

    cst_siege_follow_design (siege, before);
    g_assert_cmpuint (test_count_problems (SIEGE, siege, "damage-misfit"), ==, 0);
    cst_battlefield_build (&found, siege);
    cst_battlefield_build (&wanted, expected);
    g_assert_cmpmem (found.kinds, sizeof found.kinds, wanted.kinds, sizeof wanted.kinds);
  }
}

/* A block alone is enough to pick its design out, and to draw that design again. */
static void
test_design_is_found_again (void)
{
  CstRecord *designs[CST_N_CASTLES];

  for (guint level = 0; level < CST_N_CASTLES; level++)
    designs[level] = test_template (level);

  for (guint level = 0; level < CST_N_CASTLES; level++) {
    g_autoptr (CstRecord) siege = test_record ("siege:1");
    g_autoptr (CstRecord) regained = NULL;

    siege->companion = cst_record_ref (designs[level]);
    damage (siege, "rect open-gate 0,0 79,79");
    g_clear_pointer (&siege->companion, cst_record_unref);
    g_assert_cmpint (
      cst_siege_choose_design (siege, (const CstRecord *const *) designs, CST_N_CASTLES), ==,
      (int) level);

    regained = cst_damage_as_design (siege, NULL);
    g_assert_cmpint (cst_masonry_is_stone (regained), ==, cst_masonry_is_stone (designs[level]));
    assert_same_frames (regained, designs[level]);
  }
  for (guint level = 0; level < CST_N_CASTLES; level++)
    cst_record_unref (designs[level]);
}

static void
test_county_fields (gconstpointer slot)
{
  g_autoptr (CstRecord) siege = new_siege (slot);
  guint8 level = siege->companion->id.index;
  gboolean stone = cst_masonry_is_stone (siege->companion);
  g_autoptr (CstRecord) before = NULL;

  put_in_save (siege, level + 1, 0, CST_CASTLE_WHOLE);
  before = cst_record_copy (siege);
  damage (siege, "rect rubble 29,47 30,51; fill-moat 58,35 58,37; open-gate 38,50");

  g_assert_cmpuint (*county_field (siege, 0x1C3), ==, 2);
  g_assert_cmpuint (*county_field (siege, 0x1C4), ==, 0);
  g_assert_cmpuint (cst_read_u32 (county_field (siege, 0x1CC)), ==, 2 * 15 + 3 * 5);
  g_assert_cmpuint (cst_read_u32 (county_field (siege, 0x1D0)), ==, stone ? 2 * 15 : 0);
  g_assert_cmpuint (cst_read_u32 (county_field (siege, 0x1D4)), ==, stone ? 0 : 2 * 10);
  g_assert_cmpmem (county_field (siege, 0x1D8), 12, county_field (siege, 0x1CC), 12);
  g_assert_cmpuint (cst_read_u16 (county_field (siege, 0x1E4)), ==, 3);
  g_assert_cmpuint (cst_read_u16 (county_field (siege, 0x1E6)), ==, 2);
  g_assert_cmpuint (cst_read_u32 (county_field (siege, 0x1E8)), ==, 4);
  g_assert_cmpuint (cst_read_u32 (county_field (siege, 0x1EC)), ==, 4);
  g_assert_cmpuint (*county_field (siege, 0x1F0), ==, 1);
  g_assert_cmpuint (*county_field (siege, 0x1F1), ==, 1);
  g_assert_cmpuint (*county_field (siege, 0x1F9), ==, level);

  damage (siege, "rect repair 0,0 79,79");
  g_assert_cmpmem (siege->siege.county_fields, CST_DAMAGE_FIELDS_SIZE, before->siege.county_fields,
                   CST_DAMAGE_FIELDS_SIZE);
}

static void
test_inner_gate_of_a_dry_castle (void)
{
  g_autoptr (CstRecord) siege = cst_record_new ((CstRecordId){ CST_KIND_SIEGE, COUNTY });

  siege->companion = test_template (2);
  put_in_save (siege, 3, 0, CST_CASTLE_WHOLE);
  damage (siege, "rect open-gate 0,0 79,40");
  g_assert_cmpuint (cst_read_u32 (county_field (siege, 0x1CC)), >, 0);
  g_assert_cmpuint (cst_read_u32 (county_field (siege, 0x1EC)), ==, 500);
  g_assert_cmpuint (*county_field (siege, 0x1F0), ==, 1);
  g_assert_cmpuint (*county_field (siege, 0x1F1), ==, 0);
}

static void
test_zero_block_is_never_used (void)
{
  g_autoptr (CstRecord) siege = new_siege ("castle:0");

  put_in_save (siege, 1, 0, CST_CASTLE_WHOLE);
  damage (siege, "frame=5 5,5");
  g_assert_cmpint (cst_siege_state (siege), ==, CST_CASTLE_WHOLE);

  SIEGE->clear (siege);
  put_in_save (siege, 1, 0, CST_CASTLE_DAMAGED);
  damage (siege, "rubble 30,50");
  g_assert_cmpint (cst_siege_state (siege), ==, CST_CASTLE_DAMAGED);
  SIEGE->clear (siege);
  SIEGE->settle (siege, NULL);
  g_assert_cmpint (cst_siege_state (siege), ==, CST_CASTLE_WHOLE);
  g_assert_cmpuint (*county_field (siege, 0x1C4), ==, 100);
  g_assert_cmpuint (cst_read_u32 (county_field (siege, 0x1CC)), ==, 0);
}

static void
test_level (void)
{
  g_autoptr (CstRecord) siege = new_siege ("castle:3");

  g_assert_cmpint (cst_siege_level (siege), ==, -1);
  put_in_save (siege, 4, 2, CST_CASTLE_WHOLE);
  g_assert_cmpint (cst_siege_level (siege), ==, 3);
  put_in_save (siege, 4, 2, CST_CASTLE_BEING_BUILT);
  g_assert_cmpint (cst_siege_level (siege), ==, 1);
  assert_refused (SIEGE, siege, "rubble 30,50", CST_ERROR_REFUSED);
  put_in_save (siege, 200, 0, CST_CASTLE_WHOLE);
  g_assert_cmpint (cst_siege_level (siege), ==, -1);
  put_in_save (siege, 0, 0, CST_CASTLE_WHOLE);
  assert_refused (SIEGE, siege, "rubble 30,50", CST_ERROR_REFUSED);
}

/* The game's block for the palisade differs from ours only in the variants of its grass. */
static void
test_real_block (void)
{
  g_autoptr (CstRecord) real = test_record ("siege:3");
  g_autoptr (CstRecord) ours = test_record ("siege:3");

  if (!test_need_game ())
    return;

  read_into (real, "Castles.dat", 2 * sizeof real->siege.cells);
  real->companion = new_real_palisade ();
  ours->companion = new_real_palisade ();
  damage (ours, "open-gate 37,48");
  for (int i = 0; i < CST_CASTLE_CELLS; i++) {
    g_assert_cmphex (ours->siege.cells[i].flags, ==, real->siege.cells[i].flags & ~0x80);
    if (ours->companion->castle.frame[i] != CST_FRAME_GRASS)
      g_assert_cmphex (ours->siege.cells[i].frame, ==, real->siege.cells[i].frame);
  }
  g_assert_cmpuint (test_count_problems (SIEGE, real, "damage-misfit"), ==, 0);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  add_for_both ("/damage/breach", test_breach);
  add_for_both ("/damage/gate", test_gate);
  g_test_add_func ("/damage/drawbridge", test_drawbridge);
  add_for_both ("/damage/moat-and-house", test_moat_and_house);
  add_for_both ("/damage/siege-towers", test_siege_towers);
  g_test_add_func ("/damage/refusals", test_refusals);
  g_test_add_func ("/damage/rules", test_rules);
  add_for_both ("/damage/follows-the-design", test_damage_follows_the_design);
  g_test_add_func ("/damage/design-is-found-again", test_design_is_found_again);
  add_for_both ("/damage/county-fields", test_county_fields);
  g_test_add_func ("/damage/inner-gate", test_inner_gate_of_a_dry_castle);
  g_test_add_func ("/damage/zero-block", test_zero_block_is_never_used);
  g_test_add_func ("/damage/level", test_level);
  g_test_add_func ("/damage/real-block", test_real_block);
  return g_test_run ();
}
