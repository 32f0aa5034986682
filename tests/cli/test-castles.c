/* Building and besieging a castle from the command line. */
#include "cli/run.h"
#include "siege/damage/county.h"
#include "siege/model/survey.h"

static void
test_build (gconstpointer slot)
{
  static const char *const strokes[] = {
    "wall 22,18 56,18 56,50 22,50 22,18",
    "gate 37,50",
    "keep 36,26",
    "oil 34,49",
  };
  g_autoptr (Shell) shell = shell_new_with_sample ();
  g_autoptr (CstRecord) castle = NULL;
  g_autofree CstSurvey *survey = NULL;
  const char *record = slot;

  shell_run (shell, 0, "new G %s", record);
  shell_run (shell, 1, "check G %s", record);
  assert_contains (shell->out, "flag");
  for (guint i = 0; i < G_N_ELEMENTS (strokes); i++)
    shell_run (shell, 0, "paint G %s %s", record, strokes[i]);
  shell_run (shell, 0, "fix G %s --all", record);
  shell_run (shell, 0, "check G %s", record);

  castle = shell_load (shell, record);
  survey = cst_survey_new (castle);
  g_assert_true (survey->walled);
  g_assert_false (cst_reach_has (&survey->walk, (CstPoint){ 28, 40 }));
  g_assert_true (cst_reach_has (&survey->assault, survey->flag));
  g_assert_nonnull (cst_markers_at (&survey->markers, (CstPoint){ 34, 50 }));
}

static void
test_flip (void)
{
  g_autoptr (Shell) shell = shell_new_with_sample ();
  g_autoptr (CstRecord) plain = NULL;
  g_autoptr (CstRecord) flipped = NULL;

  shell_run (shell, 0, "new G castle:2");
  shell_run (shell, 0, "new G castle:3");
  shell_run (shell, 0, "paint G castle:2 wall 20,50 40,50");
  shell_run (shell, 0, "paint G castle:3 wall 20,50 40,50 --flip");
  plain = shell_load (shell, "castle:2");
  flipped = shell_load (shell, "castle:3");

  g_assert_cmpint (plain->castle.frame[cst_castle_index ((CstPoint){ 30, 49 })], !=,
                   flipped->castle.frame[cst_castle_index ((CstPoint){ 30, 49 })]);
}

static void
test_templates_and_generator (void)
{
  g_autoptr (Shell) shell = shell_new_with_sample ();
  g_autoptr (CstRecord) sample = shell_load (shell, "castle:0");
  g_autoptr (CstRecord) invented = NULL;
  g_autoptr (CstRecord) renewed = NULL;

  shell_run (shell, 0, "generate G castle:0 --seed 5");
  shell_run (shell, 0, "check G castle:0");
  invented = shell_load (shell, "castle:0");
  shell_run (shell, 0, "new G castle:0 --template palisade");
  renewed = shell_load (shell, "castle:0");

  g_assert_false (cst_record_equal (invented, sample));
  g_assert_true (cst_record_equal (renewed, sample));
}

static void
test_siege (void)
{
  g_autoptr (Shell) shell = shell_new_with_sample ();
  g_autoptr (CstRecord) design = shell_load (shell, "castle:3");
  g_autofree CstSurvey *survey = cst_survey_new (design);
  g_autoptr (CstRecord) siege = NULL;
  g_autoptr (CstRecord) copy = NULL;

  shell_run (shell, 0, "paint G siege:9 wall 3,3 9,3 --design castle:3");
  assert_contains (shell->err, "castle:3");
  shell_run (shell, 1, "paint G siege:9 gate 3,3 --design castle:3");
  assert_contains (shell->err, "castle:3");
  shell_run (shell, 0, "paint G siege:9 open-gate %d,%d --design castle:3", survey->gate.x,
             survey->gate.y);
  siege = shell_load (shell, "siege:9");
  g_assert_false (cst_record_is_unused (siege));
  g_assert_true (cst_record_id_equal (siege->companion->id, design->id));

  shell_run (shell, 0, "duplicate G siege:9 castle:4");
  copy = shell_load (shell, "castle:4");
  g_assert_cmpmem (copy->castle.frame, CST_CASTLE_CELLS, design->castle.frame, CST_CASTLE_CELLS);

  shell_run (shell, 0, "export G siege:9 --as castle:2 -o design.json");
  shell_run (shell, 0, "import G castle:2 design.json");
  g_clear_pointer (&copy, cst_record_unref);
  copy = shell_load (shell, "castle:2");
  g_assert_cmpmem (copy->castle.frame, CST_CASTLE_CELLS, design->castle.frame, CST_CASTLE_CELLS);
}

static void
test_damage_follows_design (void)
{
  g_autoptr (Shell) shell = shell_new_with_sample ();
  g_autoptr (CstRecord) siege = shell_load (shell, "siege:1");
  guint level = siege->companion->id.index;

  shell_run (shell, 0, "paint G castle:%u wall 3,3 9,3", (level + 1) % CST_N_CASTLES);
  g_assert_null (strstr (shell->err, "siege:1"));

  /* So different that the damage would now be taken for that of no design. */
  shell_run (shell, 0, "generate G castle:%u --seed 3", level);
  assert_contains (shell->err, "siege:1: This siege damage no longer fits");
  shell_run (shell, 0, "fix G siege:1 --all --design castle:%u", level);
  shell_run (shell, 0, "check G siege:1");
  g_assert_null (strstr (shell->out, "damage-misfit"));
}

/* County 1 of this save has the palisade. */
static void
test_siege_in_a_save (void)
{
  g_autoptr (Shell) shell = shell_new_with_game ();
  g_autoptr (GBytes) before = NULL, damaged = NULL, repaired = NULL;
  const guint8 *old, *new;
  const gsize fields = CST_SAVE_COUNTY (1) + CST_DAMAGE_FIELDS_START;

  if (!shell)
    return;

  before = shell_read (shell, "G/bullseye.sav");
  shell_run (shell, 0, "paint G/bullseye.sav siege:1 rubble 25,38 29,38");
  damaged = shell_read (shell, "G/bullseye.sav");
  old = g_bytes_get_data (before, NULL);
  new = g_bytes_get_data (damaged, NULL);
  g_assert_cmpuint (new[fields], ==, CST_CASTLE_DAMAGED);
  g_assert_cmphex (new[CST_SAVE_SIEGE_BLOCKS + 2 * (38 * 80 + 26) + 1], ==, CST_CELL_RUBBLE);
  for (gsize i = 0; i < CST_SAVE_SIZE; i++)
    g_assert_true (old[i] == new[i] || i - fields < CST_DAMAGE_FIELDS_SIZE ||
                   i - CST_SAVE_SIEGE_BLOCKS < 2 * CST_CASTLE_CELLS);

  shell_run (shell, 0, "paint G/bullseye.sav siege:1 wall 26,38");
  repaired = shell_read (shell, "G/bullseye.sav");
  new = g_bytes_get_data (repaired, NULL);
  g_assert_cmpuint (new[fields], ==, CST_CASTLE_WHOLE);

  shell_run (shell, 1, "paint G/bullseye.sav siege:12 rubble 26,38");
  assert_contains (shell->err, "no castle");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_data_func ("/castles/build/wood", "castle:0", test_build);
  g_test_add_data_func ("/castles/build/stone", "castle:2", test_build);
  g_test_add_func ("/castles/flip", test_flip);
  g_test_add_func ("/castles/templates-and-generator", test_templates_and_generator);
  g_test_add_func ("/castles/siege", test_siege);
  g_test_add_func ("/castles/damage-follows-design", test_damage_follows_design);
  g_test_add_func ("/castles/siege-in-a-save", test_siege_in_a_save);
  return g_test_run ();
}
