/* What the overlays say about a castle, read through their legends. */
#include "siege/damage/battle.h"
#include "siege/damage/damage.h"
#include "siege/yard.h"

static CstSketch *
new_sketch (const CstRecord *design, const char *id)
{
  return cst_sketch_new (CASTLE, design, NULL, (const char *[]){ id, NULL });
}

/* Empty when the cell is left as it is. */
static const char *
meaning_at (const CstSketch *sketch, CstPoint at)
{
  for (guint i = 0; i < sketch->legend->len; i++)
    if (g_array_index (sketch->legend, CstKey, i).colour == sketch->wash[cst_castle_index (at)])
      return g_array_index (sketch->legend, CstKey, i).text;

  g_assert_cmphex (sketch->wash[cst_castle_index (at)], ==, 0);
  return "";
}

static void
test_washes (void)
{
  static const struct {
    const char *overlay;
    CstPoint at;
    const char *meaning;
  } cases[] = {
    { "height", { 22, 30 }, "Height 2*" },
    { "height", { 36, 26 }, "Height 4*" },
    { "height", { 5, 5 }, "" },
    { "passability", { 22, 30 }, "Impassable" },
    { "passability", { 37, 50 }, "Defenders only" },
    { "passability", { 23, 30 }, "" },
    { "surfaces", { 30, 40 }, "Bailey" },
    { "attackers-reach", { 5, 5 }, "*at once" },
    { "attackers-reach", { 30, 40 }, "*once gates fall*" },
    { "defenders-reach", { 23, 30 }, "Defenders can*" },
    { "defenders-reach", { 48, 32 }, "*no way up" },
    { "docks", { 22, 30 }, "*can dock here" },
    { "docks", { 20, 30 }, "*tower stands" },
    { "docks", { 23, 30 }, "" },
    { "catapults", { 22, 30 }, "*bring this down" },
    { "catapults", { 24, 30 }, "*a breach" },
    { "catapults", { 36, 26 }, "" },
    { "catapults", { 30, 70 }, "*in range" },
    { "catapults", { 30, 71 }, "" },
    { "oil", { 23, 30 }, "*poured from here" },
    { "oil", { 17, 30 }, "*in range*" },
    { "oil", { 16, 30 }, "" },
    { "drawbridge", { 48, 56 }, "*drawbridge falls" },
    { "drawbridge", { 48, 57 }, "" },
    { "footprints", { 8, 8 }, "*a marker" },
  };
  g_autoptr (CstRecord) design = new_sound_castle ("castle:3");

  paint_all (CASTLE, design, "tower 46,30; drawbridge 45,50; spare 10,10");
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (CstSketch) sketch = new_sketch (design, cases[i].overlay);
    const char *meaning = meaning_at (sketch, cases[i].at);

    if (!g_pattern_match_simple (cases[i].meaning, meaning))
      g_error ("“%s” says “%s” at %d,%d", cases[i].overlay, meaning, cases[i].at.x, cases[i].at.y);
  }
}

static void
test_way (void)
{
  g_autoptr (CstRecord) design =
    new_design ("castle:3", RING "; gate 37,50; keep 36,26; attacker 39,70");
  g_autoptr (CstRecord) shut = new_design ("castle:3", RING "; keep 36,26");
  g_autoptr (CstSketch) way = new_sketch (design, "way");
  g_autoptr (CstSketch) none = new_sketch (shut, "way");

  g_assert_cmpuint (way->lines->len, ==, 70 - 29);
  g_assert_cmpstr (g_array_index (way->legend, CstKey, 0).text, ==,
                   "Shortest way to the flag: 41 steps");
  g_assert_cmpuint (none->lines->len, ==, 0);
}

static void
test_oil_shows_its_archers_and_pots (void)
{
  g_autoptr (CstRecord) design = new_design ("castle:4", "oil 34,49");
  g_autoptr (CstSketch) sketch = new_sketch (design, "markers");
  const CstPin *pins = (const CstPin *) sketch->pins->data;

  g_assert_cmpuint (sketch->pins->len, ==, 2);
  g_assert_cmpint (pins[0].icon, ==, CST_PIN_BOW);
  assert_point (POINT ((int) pins[0].x, (int) pins[0].y), 33, 47);
  g_assert_cmpint (pins[1].icon, ==, CST_PIN_OIL);
  assert_point (POINT ((int) pins[1].x, (int) pins[1].y), 34, 49);
  g_assert_cmpstr (g_array_index (sketch->legend, CstKey, 0).text, ==,
                   "Oil: this castle gets 6 pots");
}

static void
assert_legends_explain (const CstDomain *domain, const CstRecord *record)
{
  for (const CstOverlay *overlay = domain->overlays; overlay->id; overlay++) {
    g_autoptr (CstSketch) sketch =
      cst_sketch_new (domain, record, NULL, (const char *[]){ overlay->id, NULL });

    for (int cell = 0; cell < CST_CASTLE_CELLS; cell++)
      meaning_at (sketch, cst_castle_point (cell));
  }
}

static void
test_any_bytes (void)
{
  static const struct {
    const char *record;
    const CstDomain *domain;
  } kinds[] = {
    { "castle:0", CASTLE },
    { "skirmish:9", CASTLE },
    { "siege:1", &cst_siege_domain },
    { "battle", &cst_battle_domain },
  };
  g_autoptr (GRand) dice = g_rand_new_with_seed (5);

  for (guint round = 0; round < (g_test_slow () ? 200 : 2 * G_N_ELEMENTS (kinds)); round++) {
    const CstDomain *domain = kinds[round % G_N_ELEMENTS (kinds)].domain;
    g_autoptr (CstRecord) record = test_record (kinds[round % G_N_ELEMENTS (kinds)].record);
    g_autoptr (CstRecord) design = test_record ("castle:2");
    gsize size = cst_layout_of (record->id.kind)->planes_size;

    for (gsize i = round / G_N_ELEMENTS (kinds) % 2 ? size : 300; i > 0; i--)
      record->bytes[g_rand_int_range (dice, 0, (int) size)] = (guint8) g_rand_int (dice);
    assert_legends_explain (domain, record);
    CASTLE->adopt (design, record, NULL);
    cst_problems_fix (domain, record, CST_SEVERITY_ERROR, NULL);
  }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/overlays/washes", test_washes);
  g_test_add_func ("/overlays/way", test_way);
  g_test_add_func ("/overlays/oil", test_oil_shows_its_archers_and_pots);
  g_test_add_func ("/overlays/any-bytes", test_any_bytes);
  return g_test_run ();
}
