/* What the first release kept about a record of every kind: originals, drafts and a mod's layer.
 * They were written in the fixture's game, with the edits below, and are never written again. */
#include <glib/gstdio.h>

#include "exchange/mods/install.h"
#include "project/drafts.h"
#include "project/fixture.h"
#include "store/lookup.h"
#include "store/role.h"

#define N_RECORDS 7

/* Besides these, map:2 got a title, a name and a minimap. */
static const struct {
  const char *file;
  gsize offset;
  guint8 value;
} edits[] = {
  { "L2_maps.dat", 2 * CST_MAP_RECORD_SIZE + 0x2005, 200 },
  { "L2_maps.dat", 3 * CST_MAP_RECORD_SIZE - 1, 201 },
  { "PL8/Stnfield.pl8", 168 + 6 * 6400 + 7, 202 },
  { "PL8/Stnfield.pl8", 168 + 7 * 6400 + 8, 4 },
  { "stnfiel2.pl8", 488 + 8 * 6400 + 9, 203 },
  { "stnfiel2.pl8", 488 + 9 * 6400 + 10, 5 },
  { "Castles.dat", 4 * 12800 + 11, 204 },
  { "one.sav", 12, 205 },
  { "one.sav", 86344 + 3 * 768 + 0x05, 206 },
  { "one.sav", 86344 + 16 * 768 + 0x07, 207 },
  { "one.sav", 84232 + 1 * 352 + 0x29, 208 },
  { "one.sav", 84232 + 5 * 352 + 0x2A, 209 },
  { "one.sav", 32768 + 13, 210 },
  { "one.sav", 267028 + 12800 + 14, 211 },
  { "one.sav", 86344 + 2 * 768 + 0x1C3 + 15, 212 },
};

static const char *
sample (const char *name)
{
  return g_test_get_filename (G_TEST_DIST, "samples", "every-kind-1", name, NULL);
}

static void
copy_file (const char *from, const char *to, const char *name)
{
  g_autoptr (GBytes) bytes = test_read (from, name);

  g_assert_no_errno (g_mkdir_with_parents (to, 0700));
  test_write (to, name, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

static void
copy_samples (const char *subfolder, const char *to)
{
  g_autoptr (GPtrArray) names = cst_lookup_list (sample (subfolder));

  g_assert_cmpuint (names->len, ==, N_RECORDS);
  for (guint i = 0; i < names->len; i++)
    copy_file (sample (subfolder), to, names->pdata[i]);
}

static char *
make_game (void)
{
  char *folder = fixture_make_game ();
  g_autoptr (GBytes) castles = cst_design_file_new (CST_N_SKIRMISHES);

  test_write (folder, "stnfiel2.pl8", g_bytes_get_data (castles, NULL), g_bytes_get_size (castles));
  return folder;
}

static void
edit_map_parts (const char *folder)
{
  g_autoptr (CstProject) project = fixture_open (folder, NULL);

  fixture_set_name (project, "map:2", FIXTURE_TITLE, "Text 101.X");
  fixture_set_name (project, "map:2", 16, "Text 100.XX");
  fixture_set_byte (project, "map:2", offsetof (CstMap, keep_minimap), 1);
  fixture_set_byte (project, "map:2", offsetof (CstMap, minimap.county[5]), 6);
  fixture_set_byte (project, "map:2", offsetof (CstMap, minimap.picture[16383]), 7);
  fixture_save (project);
}

static void
edit_game (const char *folder)
{
  edit_map_parts (folder);
  for (guint i = 0; i < G_N_ELEMENTS (edits); i++)
    fixture_poke (folder, edits[i].file, edits[i].offset, edits[i].value);
}

static void
test_originals (void)
{
  g_autofree char *folder = make_game ();
  g_autofree char *records = g_build_filename (folder, ".castellan", "records", NULL);
  g_autofree char *before = fixture_fingerprint (folder);
  g_autoptr (CstProject) project = NULL;

  edit_game (folder);
  copy_samples ("records", records);
  project = fixture_open (folder, NULL);
  fixture_restore (project, NULL);
  fixture_assert_fingerprint (folder, before);
}

/* Their folder is no longer there, so they are offered where they fit. */
static void
test_drafts (void)
{
  g_autofree char *folder = make_game ();
  g_autofree char *edited = make_game ();
  g_autofree char *desk = g_build_filename (g_get_user_data_dir (), "castellan/drafts/1", NULL);
  g_autofree char *expected = NULL;
  g_autoptr (CstProject) project = fixture_open (folder, NULL);
  g_autoptr (CstDrafts) drafts = NULL;

  edit_game (edited);
  expected = fixture_fingerprint (edited);
  copy_samples ("drafts", desk);
  drafts = cst_drafts_new (project);
  g_assert_cmpuint (cst_drafts_count_found (drafts), ==, N_RECORDS);

  cst_drafts_recover (drafts);
  fixture_save (project);
  fixture_assert_fingerprint (folder, expected);
}

static void
test_mod_layer (void)
{
  g_autofree char *folder = make_game ();
  g_autofree char *own = g_build_filename (folder, ".castellan", NULL);
  g_autofree char *before = fixture_fingerprint (folder);
  g_autoptr (CstMod) mod = cst_mod_load (sample ("skirmish.l2mod"), NULL);
  g_autoptr (CstProject) project = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (edits); i++)
    if (g_str_equal (edits[i].file, "stnfiel2.pl8"))
      fixture_poke (folder, edits[i].file, edits[i].offset, edits[i].value);
  copy_file (sample (NULL), own, "mods");

  project = fixture_open (folder, NULL);
  g_assert_true (cst_mod_remove (mod, project, NULL));
  fixture_assert_fingerprint (folder, before);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/every-kind/originals", test_originals);
  g_test_add_func ("/every-kind/mod-layer", test_mod_layer);
  g_test_add_func ("/every-kind/drafts", test_drafts);
  return g_test_run ();
}
