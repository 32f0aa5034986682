/* The templates and the generator. With `-m slow` the sweep takes 200 seeds. */
#include "siege/build/facing.h"
#include "siege/generate/generator.h"
#include "siege/generate/templates.h"
#include "siege/model/slot.h"
#include "siege/yard.h"

#define N_SLOTS (CST_N_CASTLES + CST_N_SKIRMISHES)

static CstRecord *
new_slot (guint slot)
{
  return cst_record_new (slot < CST_N_CASTLES
                           ? (CstRecordId){ CST_KIND_CASTLE, slot }
                           : (CstRecordId){ CST_KIND_SKIRMISH, slot - CST_N_CASTLES });
}

/* No frame is blank, and each wall has the picture that its neighbours call for. */
static void
assert_right_pictures (const CstRecord *design)
{
  g_autoptr (CstRecord) faced = cst_record_copy (design);
  CstMask walls;

  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++)
    g_assert_false (
      cst_frame_is_blank (cst_record_id_material (design->id), design->castle.frame[cell]));
  cst_masonry_select (
    design, CST_TILES_WALL | CST_TILES (STAIRS) | CST_TILES (LADDER) | CST_TILES (ARCHWAY), &walls);
  cst_facing_redo (faced, &walls);
  assert_same_frames (design, faced);
}

/* With the northernmost gateway walled up, nothing leads to the flag. */
static void
assert_no_way_round (const CstRecord *design)
{
  g_autoptr (CstRecord) shut = cst_record_copy (design);
  g_autofree CstSurvey *survey = NULL;
  CstMask gateways;
  CstPoint first;

  cst_masonry_select (design, CST_TILES_OPENING, &gateways);
  for (first = cst_castle_first (&gateways); cst_mask_get (&gateways, first); first.x++)
    cst_masonry_lay (shut, first, CST_TILE_PARAPET);
  survey = cst_survey_new (shut);
  g_assert_false (cst_reach_has (&survey->assault, survey->flag));
}

static void
assert_well_built (const CstRecord *design)
{
  assert_no_problems (design, CST_SEVERITY_WARNING);
  assert_defensible (design);
  assert_no_way_round (design);
  assert_right_pictures (design);
}

static void
test_templates_suit_every_slot (void)
{
  for (guint slot = 0; slot < N_SLOTS; slot++) {
    g_autoptr (CstRecord) design = new_slot (slot);
    guint level = cst_template_suggest (design->id);

    g_test_message ("Slot %u", slot);
    g_assert_true (slot >= CST_N_CASTLES || level == slot);
    cst_template_build (design, level);
    assert_well_built (design);
  }
}

static void
test_templates_build_in (gconstpointer slot)
{
  for (guint level = 0; level < CST_N_CASTLES; level++) {
    g_autoptr (CstRecord) design = test_record (slot);
    guint named;

    g_assert_true (cst_template_parse (&named, cst_templates[level].name, NULL));
    g_assert_cmpuint (named, ==, level);
    cst_template_build (design, level);
    assert_no_problems (design, CST_SEVERITY_ERROR);
    assert_defensible (design);
  }
}

static void
test_bad_requests (void)
{
  g_autoptr (CstRecord) siege = test_record ("siege:1");
  g_autoptr (GError) error = NULL;
  guint level;

  g_assert_false (cst_template_parse (&level, "folly", &error));
  g_assert_nonnull (strstr (error->message, "palisade motte norman stone royal"));
  g_clear_error (&error);
  g_assert_false (cst_castle_generate (siege, 1, &error));
  g_assert_error (error, CST_ERROR, CST_ERROR_USAGE);
}

static void
test_sweep (void)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint seed = 0; seed < (g_test_slow () ? 200 : 2 * N_SLOTS); seed++) {
    g_autoptr (CstRecord) design = new_slot (seed % N_SLOTS);
    const CstSlot *slot = cst_slot_of (design->id);
    const guint8 *frames = design->castle.frame;

    g_test_message ("Seed %u", seed);
    g_assert_true (cst_castle_generate (design, seed, NULL));
    assert_well_built (design);
    g_assert_cmpuint (count_tiles (design, CST_TILES (DRAWBRIDGE)), ==,
                      4 * slot->lowers_drawbridge);
    g_assert_true (!slot->needs_moat || count_tiles (design, CST_TILES (MOAT)) > 0);
    g_assert_true (g_hash_table_add (
      seen, g_compute_checksum_for_data (G_CHECKSUM_SHA1, frames, CST_CASTLE_CELLS)));
  }
}

static void
test_seed_decides (void)
{
  g_autoptr (CstRecord) first = test_record ("castle:4");
  g_autoptr (CstRecord) again = new_sound_castle ("castle:4");

  g_assert_true (cst_castle_generate (first, 7, NULL));
  g_assert_true (cst_castle_generate (again, 7, NULL));
  g_assert_true (cst_record_equal (first, again));
  g_assert_true (cst_castle_generate (again, 7 + (G_GUINT64_CONSTANT (1) << 32), NULL));
  g_assert_false (cst_record_equal (first, again));
}

/* Players pass seeds to each other, so what one gives must not depend on the machine. A change
 * to the generator, the prefabs or the facings changes this sum on purpose. */
static void
test_seed_is_portable (void)
{
  g_autoptr (CstRecord) design = test_record ("castle:4");
  g_autofree char *sum = NULL;

  g_assert_true (cst_castle_generate (design, 7, NULL));
  sum = g_compute_checksum_for_data (G_CHECKSUM_SHA1, design->bytes, sizeof (CstCastle));
  g_assert_cmpstr (sum, ==, "329a87c9f1093ab0beaefb270438f5ee50b5622d");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/templates/suit-every-slot", test_templates_suit_every_slot);
  add_for_both ("/templates/build", test_templates_build_in);
  g_test_add_func ("/generator/bad-requests", test_bad_requests);
  g_test_add_func ("/generator/sweep", test_sweep);
  g_test_add_func ("/generator/seed-decides", test_seed_decides);
  g_test_add_func ("/generator/seed-is-portable", test_seed_is_portable);
  return g_test_run ();
}
