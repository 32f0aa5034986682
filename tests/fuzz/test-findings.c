/* What the fuzzers have found, each cut down to its cause, and a run of every target on a sound
 * input so that none of them rots. The targets make assertions of their own. */
#include "campaign/domain.h"
#include "campaign/rules/survey.h"
#include "format/battle-texts.h"
#include "fuzz/fuzz.h"
#include "project/fixture.h"
#include "store/role.h"

/* County 2's town is one cell on the shore of a strait, so a walk from it gets across and a walk to
 * it does not. The survey kept that walk's counties, but another town's distances. */
static void
test_one_way_town (void)
{
  g_autoptr (CstRecord) map = test_record ("map:0");
  g_autofree CstMapSurvey *survey = NULL;

  cst_map_domain.clear (map);
  test_paint (&cst_map_domain, map, "rect county:1 22,8 30,12");
  test_paint (&cst_map_domain, map, "rect county:2 10,8 20,12");
  test_paint (&cst_map_domain, map, "rect county:3 10,13 20,17");
  test_paint (&cst_map_domain, map, "town 25,9");
  test_paint (&cst_map_domain, map, "town 12,14");
  test_paint (&cst_map_domain, map, "flags=64 20,10");
  for (int island = 4; island <= 7; island++) {
    test_paint (&cst_map_domain, map, "rect county:%d %d,30 %d,31", island, 5 * island,
                5 * island + 1);
    test_paint (&cst_map_domain, map, "town %d,30", 5 * island);
  }

  survey = cst_map_domain.survey (map);
  g_assert_cmphex (survey->reachable, ==, 1 << 1 | 1 << 2 | 1 << 3);
  g_assert_cmpint (cst_walk_to_town (&survey->homeward, (CstPoint){ 12, 14 }), !=, CST_UNREACHED);
  fuzz_use (map);
}

static GBytes *
read_sample (const char *name)
{
  return test_read (g_test_get_filename (G_TEST_DIST, "samples", NULL), name);
}

static void
test_sound_inputs (void)
{
  g_autofree char *game = fixture_make_game ();
  g_autofree char *folder = test_make_folder ();
  struct {
    void (*target) (GBytes *input);
    GBytes *input;
  } runs[] = {
    { fuzz_map, test_read (game, "L2_maps.dat") },
    { fuzz_castle, cst_design_file_new (CST_N_CASTLES) },
    { fuzz_save, test_read (game, "one.sav") },
    { fuzz_pl8, cst_minimap_file_new () },
    { fuzz_eng, fixture_make_text () },
    { fuzz_skr, cst_role_new_file (CST_ROLE_FIELDS) },
    { fuzz_fields, cst_design_file_new (CST_N_SKIRMISH_FIELDS / 2) },
    { fuzz_battles, cst_battle_list_new () },
    { fuzz_troops, cst_troop_table_new () },
    { fuzz_record, read_sample ("record-1.json") },
    { fuzz_mod, read_sample ("version-1.l2mod") },
    { fuzz_tiled, read_sample ("version-1.tmj") },
    { fuzz_journal, read_sample ("journal-1") },
    { fuzz_ledger, read_sample ("every-kind-1/mods") },
    { fuzz_picture, read_sample ("grey-8.png") },
  };

  g_setenv ("FUZZ_FOLDER", folder, TRUE);
  for (guint i = 0; i < G_N_ELEMENTS (runs); i++) {
    runs[i].target (runs[i].input);
    g_bytes_unref (runs[i].input);
  }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/findings/one-way-town", test_one_way_town);
  g_test_add_func ("/findings/sound-inputs", test_sound_inputs);
  return g_test_run ();
}
