#include "campaign/fixtures.h"
#include "campaign/save/edit/lords.h"
#include "campaign/save/new/file.h"
#include "format/bytes.h"
#include "project/project.h"

#define OWN(record, ...) test_paint (&cst_live_domain, record, __VA_ARGS__)

#define UNIT(n) (99400 + 420 * (n))

#define assert_column(table, field, ...)                                                           \
  for (guint i = 0; i < G_N_ELEMENTS (((guint8[]){ __VA_ARGS__ })); i++)                           \
  g_assert_cmpint ((table)[i][field], ==, ((guint8[]){ __VA_ARGS__ })[i])

/* Takes @save. */
static CstRecord *
load (GBytes *save)
{
  g_autoptr (GBytes) taken = save;

  return cst_live_from_file (taken);
}

/* Five counties in a row, county N on cell N,1 with 100 × N people. Realm 1 is red, and holds
 * county 1 with an army on it; realm 2 is blue and holds county 5, with a garrison. */
static CstRecord *
make_campaign (void)
{
  guint8 *save = g_malloc0 (CST_SAVE_SIZE);
  CstLiveCell *cells = (CstLiveCell *) save;
  CstRecord *record;

  for (int id = 1; id <= 5; id++) {
    cells[CELL (id, 1)].county = id;
    cst_write_u32 (save + CST_SAVE_COUNTY (id) + 0x24, 100 * id);
  }
  for (int realm = 1; realm <= 2; realm++) {
    int home = realm == 1 ? 1 : 5;

    save[CST_SAVE_REALM (realm) + 0x04] = 1;
    save[CST_SAVE_REALM (realm) + 0x0A] = home;
    save[CST_SAVE_COUNTY (home) + CST_COUNTY_OWNER] = realm;
    memcpy (save + UNIT (realm) + 0x08, (guint8[]){ CST_UNIT_ARMY, 0, home, 1 }, 4);
    save[UNIT (realm)] = realm;
  }
  cells[CELL (5, 1)].flags = CST_MAP_SITE;
  save[CST_SAVE_COUNTY (5) + 0x1C0] = 1;
  save[CST_SAVE_COUNTY (5) + 0x1BC] = 2;
  save[UNIT (2) + 0x198] = 5;

  record = load (g_bytes_new_take (save, CST_SAVE_SIZE));
  cst_problems_fix (&cst_live_domain, record, CST_SEVERITY_WARNING, NULL);
  return record;
}

static void
test_owner_keeps_colours_and_counts (void)
{
  g_autoptr (CstRecord) record = make_campaign ();
  const CstLive *live = &record->live;

  OWN (record, "owner:2 4,1 3,1");
  g_assert_cmpint (live->counties[3][CST_COUNTY_COLOUR], ==, 5);
  g_assert_cmpint (live->realms[2][CST_REALM_COUNTIES_HELD], ==, 3);

  OWN (record, "owner:1 3,1");
  OWN (record, "owner:0 4,1");
  assert_column (live->counties, CST_COUNTY_OWNER, 0, 1, 0, 1, 0, 2);
  assert_column (live->counties, CST_COUNTY_COLOUR, 0, 1, 0, 1, 0, 5);
  assert_column (live->realms, CST_REALM_COUNTIES_HELD, 0, 2, 1);
  assert_column (live->realms, CST_REALM_MOST_HELD, 0, 2, 3);
  g_assert_cmpint (cst_live_domain.pick (record, AT (5, 1), NULL).value, ==, 2);
}

static void
test_refusals (void)
{
  g_autoptr (CstRecord) record = make_campaign ();

  assert_refused (record, "owner:3 2,1", "out of the game");
  assert_refused (record, "owner:1 2,1 5,1", "garrison");
  assert_refused (record, "owner:0 5,1", "garrison");
  assert_refused (record, "owner:1 30,30", "no county");
  OWN (record, "owner:2 5,1");
}

static void
test_warnings (void)
{
  g_autoptr (CstRecord) record = make_campaign ();
  g_autoptr (GPtrArray) none = cst_problems_find (&cst_live_domain, record);
  g_autoptr (GPtrArray) split = NULL;

  g_assert_cmpuint (none->len, ==, 0);

  /* County 4 has more people than 1 and 2 together, so it is they that are lost. */
  OWN (record, "owner:1 2,1 4,1");
  split = cst_problems_find (&cst_live_domain, record);
  g_assert_cmpuint (split->len, ==, 2);
  g_assert_true (cst_point_equal (((CstProblem *) split->pdata[1])->at, AT (2, 1)));

  OWN (record, "owner:1 3,1");
  g_assert_cmpuint (test_count_problems (&cst_live_domain, record, "realm-split"), ==, 0);
  OWN (record, "owner:2 1,1 2,1 3,1 4,1");
  g_assert_cmpuint (test_count_problems (&cst_live_domain, record, "realm-landless"), ==, 1);
}

static void
test_overlays (void)
{
  g_autoptr (CstRecord) record = make_campaign ();
  g_autoptr (CstSketch) sketch = cst_sketch_new (&cst_live_domain, record, NULL, NULL);
  CstColour blue = cst_live_get_realm (record, 2).colour;

  g_assert_cmphex (cst_colour_with_alpha (sketch->border[CELL (5, 1)], 0xFF), ==, blue);
  g_assert_cmphex (sketch->tint[CELL (5, 1)], !=, 0);
  g_assert_cmphex (sketch->tint[CELL (1, 1)], !=, sketch->tint[CELL (5, 1)]);
  g_assert_cmphex (sketch->tint[CELL (2, 1)], ==, 0);
  g_assert_cmphex (sketch->border[CELL (2, 1)], !=, sketch->border[CELL (3, 1)]);
  g_assert_cmpuint (sketch->pins->len, ==, 5 + 1 + 1); /* names, the castle and the army */
  g_assert_cmpuint (sketch->legend->len, ==, 2);
}

static void
test_england (void)
{
  g_autoptr (CstRecord) record = NULL;
  g_autofree CstMap *map = g_new (CstMap, 1);
  g_autofree char *date = NULL;
  CstMapObject castle;

  if (!test_need_game ())
    return;

  record = load (test_read_game ("england.sav"));
  date = cst_live_dup_date (record);
  g_assert_cmpstr (date, ==, "Summer 1271");
  g_assert_cmphex (cst_live_get_realm (record, 1).counties, ==, 1 << 8 | 1 << 9 | 1 << 13);
  g_assert_cmphex (cst_live_get_realm (record, 2).counties, ==, 1 << 4);
  g_assert_true (cst_live_get_realm (record, 1).human);
  g_assert_false (cst_live_get_realm (record, 3).in_game);

  cst_live_to_map (record, map);
  g_assert_true (cst_map_find_object (map, 4, CST_THING_CASTLE, &castle));
  assert_fact (&cst_live_domain, record, cst_map_object_origin (&castle), "Holds", "Castle");
  assert_fact (&cst_live_domain, record, cst_map_object_origin (&castle), "Garrison", "The Baron");
  assert_fact (&cst_live_domain, record, cst_map_object_origin (&castle), "Castle", "Norman Keep");
}

static void
test_gift_changes_only_the_named_bytes (void)
{
  g_autoptr (CstProject) project = NULL;
  g_autoptr (CstRecord) record = NULL;
  g_autoptr (GBytes) saved = NULL;
  g_autofree guint8 *expected = NULL;
  g_autofree char *folder = NULL;
  g_autofree char *path = NULL;
  CstDocument *document;
  gsize size;

  if (!test_need_game ())
    return;

  folder = test_copy_game ();
  path = g_build_filename (folder, "england.sav", NULL);
  project = cst_project_open (path, NULL, NULL);
  document = cst_project_find (project, "live", NULL);
  record = cst_document_edit (document);
  g_assert_cmpuint (record->companion->id.index, ==, 0);
  assert_fact (&cst_live_domain, record, AT (54, 34), "County", "Hampshire (3)");

  OWN (record, "owner:2 54,34");
  g_assert_true (cst_document_commit (document, record, "Owner"));
  g_assert_true (cst_project_save (project, CST_SAVE_DEFAULT, NULL));

  expected = g_bytes_unref_to_data (test_read_game ("england.sav"), &size);
  expected[86344 + 3 * 768 + 0x05] = 2;
  expected[86344 + 3 * 768 + 0x07] = 1;
  expected[84232 + 2 * 352 + 0x29] = 2;
  expected[84232 + 2 * 352 + 0x2A] = 2;
  saved = test_read (folder, "england.sav");
  g_assert_cmpmem (g_bytes_get_data (saved, NULL), g_bytes_get_size (saved), expected, size);
}

static void
test_random_bytes (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);

  for (int round = 0; round < 8; round++) {
    guint8 *save = g_malloc (CST_SAVE_SIZE);
    g_autoptr (CstRecord) record = NULL;

    /* Small bytes make more of it look like counties, realms and units. */
    for (int i = 0; i < CST_SAVE_SIZE; i++)
      save[i] = g_rand_int (rand) >> (24 + round);
    record = load (g_bytes_new_take (save, CST_SAVE_SIZE));
    cst_live_set_word (&record->live, CST_GAME_IN_BATTLE, 0);
    cst_live_set_word (&record->live, CST_GAME_N_COUNTIES, 3 * round);
    if (round == 4)
      g_clear_pointer (&record->save, g_bytes_unref);

    for (int x = -1; x <= CST_MAP_SIDE; x++) {
      g_autofree char *summary = cst_live_domain.summarize (record, AT (x, x));

      g_assert_true (g_utf8_validate (summary, -1, NULL));
      g_array_unref (cst_domain_describe (&cst_live_domain, record, AT (x, x)));
      cst_live_set_owner (record, x, (x + 1) % (CST_MAX_REALMS + 1), CST_GARRISON_DISBAND, NULL);
    }
    g_ptr_array_unref (cst_problems_find (&cst_live_domain, record));
    cst_sketch_free (cst_sketch_new (&cst_live_domain, record, NULL, NULL));
    cst_problems_fix (&cst_live_domain, record, CST_SEVERITY_WARNING, NULL);
  }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/live/owner-keeps-colours-and-counts", test_owner_keeps_colours_and_counts);
  g_test_add_func ("/live/refusals", test_refusals);
  g_test_add_func ("/live/warnings", test_warnings);
  g_test_add_func ("/live/overlays", test_overlays);
  g_test_add_func ("/live/england", test_england);
  g_test_add_func ("/live/gift-changes-only-the-named-bytes",
                   test_gift_changes_only_the_named_bytes);
  g_test_add_func ("/live/random-bytes", test_random_bytes);
  return g_test_run ();
}
