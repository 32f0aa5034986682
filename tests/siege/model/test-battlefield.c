/* The battlefield that is derived from a design: heights, flags, surfaces and water. */
#include "siege/yard.h"

static CstBattlefield *
new_field (const CstRecord *record)
{
  CstBattlefield *field = g_new (CstBattlefield, 1);

  cst_battlefield_build (field, record);
  return field;
}

static guint
count_surface (const CstBattlefield *field, CstSurface surface)
{
  guint count = 0;

  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++)
    count += field->cells[cell].surface == surface;
  return count;
}

static void
assert_surface (const CstBattlefield *field, int x, int y, CstSurface surface)
{
  g_assert_cmpuint (cst_battlefield_cell (field, POINT (x, y))->surface, ==, surface);
}

/* The four cells that differ are the gate, which was smashed in that battle. */
static void
test_real_palisade (void)
{
  g_autoptr (CstRecord) design = NULL;
  g_autoptr (CstRecord) battle = NULL;
  g_autofree CstBattlefield *field = NULL;
  guint n_matching = 0;

  if (!test_need_game ())
    return;

  design = new_real_palisade ();
  battle = new_real_battle ();
  field = new_field (design);
  for (int i = 0; i < CST_CASTLE_CELLS; i++) {
    const CstBattleCell *ours = &field->cells[i], *theirs = &battle->battle.cells[i];

    if (ours->height == theirs->height && ours->surface == theirs->surface &&
        ours->flags == (theirs->flags & ~CST_CELL_BLOCKED))
      n_matching++;
    else
      g_assert_cmpint (field->kinds[i], ==, CST_TILE_GATE);
    g_assert_cmpint (cst_cell_is_on_ground_sheet (ours), ==, cst_cell_is_on_ground_sheet (theirs));
  }
  g_assert_cmpuint (n_matching, ==, 6396);

  test_paint (CASTLE, design, "frame=0xEF 36,48 39,48");
  cst_battlefield_build (field, design);
  g_assert_cmpuint (count_surface (field, CST_SURFACE_BAILEY), ==, 6213);
}

static void
test_frames (void)
{
  static const struct {
    CstMaterial material;
    guint8 frame, height, flags, surface;
  } cases[] = {
    { CST_MATERIAL_WOOD, 0x00, 1, 0x08, 6 },  { CST_MATERIAL_STONE, 0x00, 4, 0x08, 6 },
    { CST_MATERIAL_WOOD, 0x05, 2, 0x10, 0 },  { CST_MATERIAL_STONE, 0x05, 4, 0x10, 0 },
    { CST_MATERIAL_WOOD, 0x0D, 2, 0x10, 7 },  { CST_MATERIAL_STONE, 0x30, 2, 0x10, 7 },
    { CST_MATERIAL_WOOD, 0x76, 1, 0x24, 8 },  { CST_MATERIAL_STONE, 0xAC, 1, 0x24, 8 },
    { CST_MATERIAL_WOOD, 0xEE, 0, 0x10, 2 },  { CST_MATERIAL_STONE, 0xA4, 0, 0x40, 11 },
    { CST_MATERIAL_WOOD, 0x54, 3, 0x00, 0 },  { CST_MATERIAL_STONE, 0xE2, 0, 0x04, 14 },
    { CST_MATERIAL_STONE, 0x10, 3, 0x04, 0 }, { CST_MATERIAL_STONE, 0xDC, 1, 0x04, 0 },
    { CST_MATERIAL_STONE, 0xE0, 2, 0x04, 0 }, { CST_MATERIAL_STONE, 0xEF, 0, 0x00, 0 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    CstTile tile = cst_tile_of (cases[i].material, cases[i].frame);

    g_assert_cmpuint (tile.height, ==, cases[i].height);
    g_assert_cmphex (tile.flags, ==, cases[i].flags);
    g_assert_cmpuint (tile.surface, ==, cases[i].surface);
  }
}

static void
test_surfaces (gconstpointer slot)
{
  g_autoptr (CstRecord) design = new_design (
    slot, RING "; gate 37,50; keep 36,26; house 27,24; moat 19,15 59,15 59,54 19,54 19,15");
  g_autofree CstBattlefield *field = new_field (design);

  assert_surface (field, 5, 5, CST_SURFACE_FIELD);
  assert_surface (field, 19, 30, CST_SURFACE_MOAT);
  assert_surface (field, 21, 30, CST_SURFACE_BANK);
  assert_surface (field, 22, 30, CST_SURFACE_RAMPART);
  assert_surface (field, 30, 40, CST_SURFACE_BAILEY);
  assert_surface (field, 36, 27, CST_SURFACE_KEEP);
  assert_surface (field, 27, 24, CST_SURFACE_HOUSE);
  assert_surface (field, 37, 50, CST_SURFACE_GATE);
  g_assert_cmpuint (count_surface (field, CST_SURFACE_NONE), ==, 0);
}

static void
test_bailey_needs_a_seed (void)
{
  g_autoptr (CstRecord) design = new_design ("castle:2", RING "; keep 36,26");
  g_autofree CstBattlefield *field = new_field (design);

  g_assert_cmpuint (count_surface (field, CST_SURFACE_BAILEY), ==, 0);
  g_assert_cmpuint (count_surface (field, CST_SURFACE_RAMPART), ==, 0);

  /* An archway that joins the keep is a part of it, and no seed. */
  test_paint (CASTLE, design, "frame=0xE2 35,28");
  cst_battlefield_build (field, design);
  g_assert_cmpuint (cst_battlefield_cell (field, POINT (35, 28))->height, ==, CST_HEIGHT_TOWER);
  g_assert_cmpuint (count_surface (field, CST_SURFACE_BAILEY), ==, 0);

  test_paint (CASTLE, design, "frame=0xE2 30,40");
  cst_battlefield_build (field, design);
  assert_surface (field, 50, 22, CST_SURFACE_BAILEY);
  assert_surface (field, 56, 22, CST_SURFACE_RAMPART);
}

static void
test_moat_pictures (void)
{
  static const struct {
    CstPoint at;
    guint8 first, last;
  } cases[] = {
    { { 12, 12 }, 160, 167 }, { { 12, 10 }, 168, 171 }, { { 14, 12 }, 174, 177 },
    { { 10, 10 }, 190, 191 }, { { 30, 30 }, 196, 196 }, { { 41, 30 }, 197, 197 },
    { { 40, 30 }, 194, 194 }, { { 0, 0 }, 160, 167 }, /* the water runs on off the field */
  };
  g_autoptr (CstRecord) design = new_design (
    "castle:2", "rect moat 10,10 14,14; moat 30,30; moat 40,30 44,30; rect moat 0,0 1,1");
  g_autofree CstBattlefield *field = new_field (design);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_assert_cmpuint (cst_battlefield_cell (field, cases[i].at)->frame, >=, cases[i].first);
    g_assert_cmpuint (cst_battlefield_cell (field, cases[i].at)->frame, <=, cases[i].last);
  }
}

static void
test_inspector (void)
{
  g_autoptr (CstRecord) design = new_design ("castle:3", RING "; gate 37,50; oil 34,49");
  g_autofree char *summary = CASTLE->summarize (design, POINT (34, 49));

  g_assert_cmpstr (summary, ==, "Wall walk · Rampart · Oil cauldron 1");
  assert_fact (CASTLE, design, POINT (34, 49), "Height", "2");
  assert_fact (CASTLE, design, POINT (34, 49), "Oil pots", "4");
  assert_fact (CASTLE, design, POINT (33, 47), "Archers’ post of", "Oil cauldron 1");
  assert_fact (CASTLE, design, POINT (35, 48), "Footprint of", "Oil cauldron 1");
  assert_fact (CASTLE, design, POINT (37, 50), "Open to", "Defenders only");
  assert_fact (CASTLE, design, POINT (36, 50), "Open to", "Nobody");
  assert_fact (CASTLE, design, POINT (80, 50), "Height", NULL);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/field/real-palisade", test_real_palisade);
  g_test_add_func ("/field/frames", test_frames);
  add_for_both ("/field/surfaces", test_surfaces);
  g_test_add_func ("/field/bailey-needs-a-seed", test_bailey_needs_a_seed);
  g_test_add_func ("/field/moat-pictures", test_moat_pictures);
  g_test_add_func ("/field/inspector", test_inspector);
  return g_test_run ();
}
