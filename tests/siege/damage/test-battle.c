/* A save's last battlefield: its figures, and the design that is copied out of it. */
#include "format/bytes.h"
#include "siege/damage/as-design.h"
#include "siege/damage/battle.h"
#include "siege/damage/damage.h"
#include "siege/damage/figures.h"
#include "siege/yard.h"

#define BATTLE (&cst_battle_domain)

static void
test_real_figures (void)
{
  g_autoptr (CstRecord) battle = NULL;
  g_autoptr (CstSketch) sketch = NULL;
  CstFigure figures[CST_MAX_FIGURES];
  guint n_attackers = 0;

  if (!test_need_game ())
    return;

  battle = new_real_battle ();
  g_assert_cmpint (cst_battlefield_material_of (battle), ==, CST_MATERIAL_WOOD);
  g_assert_cmpuint (cst_figures_read (battle, figures), ==, 46);
  for (guint i = 0; i < 46; i++) {
    n_attackers += figures[i].attacker;
    g_assert_cmpuint (battle->battle.cells[cst_castle_index (figures[i].at)].figure, ==,
                      figures[i].slot);
  }
  g_assert_cmpuint (n_attackers, ==, 43);

  sketch = cst_sketch_new (BATTLE, battle, NULL, NULL);
  g_assert_cmpuint (sketch->pins->len, ==, 46);
  assert_fact (BATTLE, battle, POINT (40, 70), "Figure", "Battering ram (2)");
  assert_fact (BATTLE, battle, POINT (40, 35), "Figure", "Archers (45)");
  assert_fact (BATTLE, battle, POINT (40, 35), "Side", "Defenders");
  assert_fact (BATTLE, battle, POINT (40, 35), "Men", "6");
  assert_fact (BATTLE, battle, POINT (37, 48), "Tile", "Smashed gate");
}

static void
test_real_design (void)
{
  g_autoptr (CstRecord) battle = NULL;
  g_autoptr (CstRecord) palisade = NULL;
  g_autoptr (CstRecord) design = NULL;

  if (!test_need_game ())
    return;

  battle = new_real_battle ();
  palisade = new_real_palisade ();
  design = cst_damage_as_design (battle, NULL);
  g_assert_true (cst_record_id_equal (design->id, palisade->id));
  assert_same_frames (design, palisade);
  g_assert_cmpmem (design->castle.marker, CST_CASTLE_CELLS, palisade->castle.marker,
                   CST_CASTLE_CELLS);
}

static CstRecord *
new_battle_at (const CstRecord *design, const char *damage)
{
  g_autoptr (CstRecord) siege = test_record ("siege:1");
  g_autofree CstBattlefield *field = g_new (CstBattlefield, 1);
  CstRecord *battle = test_record ("battle");

  siege->companion = cst_record_ref (design);
  paint_all (&cst_siege_domain, siege, damage);
  cst_battlefield_build (field, siege);
  memcpy (battle->battle.cells, field->cells, sizeof field->cells);
  return battle;
}

static void
test_damage_is_undone (gconstpointer slot)
{
  g_autoptr (CstRecord) design = new_sound_castle (slot);
  g_autoptr (CstRecord) battle =
    new_battle_at (design, "open-gate 37,50; rect rubble 29,47 31,51; siege-tower 19,40");
  g_autoptr (CstRecord) regained = cst_damage_as_design (battle, NULL);

  g_assert_cmpint (cst_masonry_is_stone (regained), ==, cst_masonry_is_stone (design));
  assert_fact (BATTLE, battle, POINT (20, 41), "Tile", "Siege tower");
  assert_defensible (regained);
  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++)
    g_assert_cmpint (letter_at (regained, cst_castle_point (cell)), ==,
                     letter_at (design, cst_castle_point (cell)));
}

static void
test_no_castle (void)
{
  g_autoptr (CstRecord) battle = test_record ("battle");
  g_autoptr (GError) error = NULL;

  test_paint (BATTLE, battle, "flags=0x10 5,5");
  g_assert_null (cst_damage_as_design (battle, &error));
  g_assert_error (error, CST_ERROR, CST_ERROR_REFUSED);
}

static void
test_figure_of_any_bytes (void)
{
  g_autoptr (CstRecord) design = new_sound_castle ("castle:0");
  g_autoptr (CstRecord) battle = new_battle_at (design, "open-gate 37,50");
  g_autoptr (CstRecord) regained = NULL;
  g_autoptr (CstSketch) sketch = NULL;
  guint8 *save = g_malloc (CST_SAVE_SIZE);
  guint8 *last = save + 163080 + CST_MAX_FIGURES * CST_FIGURE_SIZE;
  g_autofree char *bytes = NULL;

  memset (save, 0xFF, CST_SAVE_SIZE);
  cst_write_u16 (last + 0x20, 5);
  cst_write_u16 (last + 0x22, 6);
  last[0x31] = 2;
  battle->save = g_bytes_new_take (save, CST_SAVE_SIZE);

  sketch = cst_sketch_new (BATTLE, battle, NULL, NULL);
  g_assert_cmpuint (sketch->pins->len, ==, 1);
  assert_fact (BATTLE, battle, POINT (5, 6), "Figure", "Unknown (80)");
  assert_fact (BATTLE, battle, POINT (5, 6), "Facing", "Unknown");
  assert_fact (BATTLE, battle, POINT (5, 6), "State", "Dying (2)");
  bytes = dup_fact (BATTLE, battle, POINT (5, 6), "Figure’s bytes");
  g_assert_nonnull (strstr (bytes, "\n020  05 00 06 00 FF"));
  g_assert_true (g_str_has_suffix (bytes, "\n1A8  FF FF FF FF FF FF FF FF"));

  regained = cst_damage_as_design (battle, NULL);
  assert_same_frames (regained, design);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/battle/real-figures", test_real_figures);
  g_test_add_func ("/battle/real-design", test_real_design);
  add_for_both ("/battle/damage-is-undone", test_damage_is_undone);
  g_test_add_func ("/battle/no-castle", test_no_castle);
  g_test_add_func ("/battle/figure-of-any-bytes", test_figure_of_any_bytes);
  return g_test_run ();
}
