/* Files that version 1 of each of our formats wrote. They are never written again: whatever
 * changes, these must go on reading the same. */
#include <glib/gstdio.h>

#include "exchange/clip-json.h"
#include "exchange/mods/install.h"
#include "exchange/stamp.h"
#include "exchange/transfer.h"
#include "project/drafts.h"
#include "project/fixture.h"
#include "store/envelope.h"
#include "store/stored.h"
#include "json/record.h"

/* Of the map and the castle that the samples were made from. */
#define MAP_SUM "1fc294d8f1cb6b60da676bde4beb37ea653875180f1e95256527d70f19f10d51"
#define CASTLE_SUM "c20bf59644d0653312ddca823d91af5cd4aa149fe161567547e06c3c359761ca"
#define SIEGE_PLANES_SUM "abb7dab64d8d7baa9436ce7f46f04082a7043b1becc691b063b1f9ab37e0d324"

static const char *
samples (void)
{
  return g_test_get_filename (G_TEST_DIST, "samples", NULL);
}

static void
put_sample (const char *name, const char *folder, const char *target)
{
  g_autofree char *path = g_build_filename (folder, target, NULL);
  g_autofree char *parent = g_path_get_dirname (path);
  g_autoptr (GBytes) bytes = test_read (samples (), name);

  g_assert_no_errno (g_mkdir_with_parents (parent, 0700));
  test_write (folder, target, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

static void
assert_sum (const CstRecord *record, const char *expected)
{
  g_autofree char *sum = cst_record_dup_checksum (record);

  g_assert_cmpstr (sum, ==, expected);
}

static void
assert_is_the_castle (const CstRecord *record)
{
  g_assert_true (cst_record_id_equal (record->id, (CstRecordId){ CST_KIND_CASTLE, 2 }));
  g_assert_cmpuint (record->castle.marker[2 * CST_CASTLE_SIDE + 3], ==, 4);
  assert_sum (record, CASTLE_SUM);
}

static void
test_record_json (void)
{
  g_autoptr (JsonNode) root =
    cst_json_load (g_test_get_filename (G_TEST_DIST, "samples", "record-1.json", NULL), NULL);
  g_autoptr (CstRecord) siege = cst_record_from_json (&(CstJson){ root }, NULL);
  g_autofree char *sum =
    g_compute_checksum_for_data (G_CHECKSUM_SHA256, siege->bytes, sizeof siege->siege.cells);

  g_assert_cmpstr (sum, ==, SIEGE_PLANES_SUM);
  assert_is_the_castle (siege->companion);
}

static void
test_tiled (void)
{
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (CstRecord) slot = test_record ("castle:2");
  g_autoptr (CstRecord) castle = cst_import_record (
    slot, g_test_get_filename (G_TEST_DIST, "samples", "version-1.tmj", NULL), notes, NULL);

  assert_is_the_castle (castle);
  g_assert_cmpuint (notes->len, ==, 0);
}

static CstMod *
load_mod (void)
{
  return cst_mod_load (g_test_get_filename (G_TEST_DIST, "samples", "version-1.l2mod", NULL), NULL);
}

static void
test_mod (void)
{
  g_autoptr (CstMod) mod = load_mod ();
  const CstRecord *map = mod->records->pdata[0];

  g_assert_cmpstr (mod->name, ==, "Côte d'Or");
  g_assert_cmpstr (mod->description, ==, "A frozen sample.\nIt must always load.");
  g_assert_cmpstr (map->map.title.text, ==, "C\x93te d'Or");
  g_assert_cmpstr (map->map.names[2].text, ==, "Kent");
  assert_sum (map, MAP_SUM);
  assert_is_the_castle (mod->records->pdata[1]);
}

static void
assert_is_the_corner (const CstClip *clip)
{
  assert_is_the_castle (clip->record);
  g_assert_cmpuint (cst_mask_count (&clip->mask), ==, 4 * 2);
  g_assert_true (clip->mask.cells[31 * CST_CASTLE_SIDE + 33]);
}

static void
test_clip (void)
{
  g_autoptr (GBytes) file = test_read (samples (), "clip-1.json");
  g_autoptr (CstClip) clip = cst_clip_from_json (file, NULL);

  assert_is_the_corner (clip);
}

static void
test_stamps (void)
{
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *folder = cst_stamps_dup_folder ();
  g_autoptr (GPtrArray) before = NULL;
  g_autoptr (GPtrArray) after = NULL;
  const CstStamp *frozen, *kept;

  put_sample ("stamp-1.json", folder, "frozen.json");
  put_sample ("record-1.json", folder, "no stamp.json");
  before = cst_stamps_list (warnings);
  frozen = cst_stamps_find (before, "frozen.json");
  g_assert_cmpstr (frozen->name, ==, "Corner <1>");
  assert_is_the_corner (frozen->clip);
  g_assert_cmpuint (warnings->len, ==, 1);
  fixture_assert_mentions (warnings->pdata[0], "no stamp.json");

  g_assert_true (cst_stamp_keep (frozen->clip, "../Tour d'été", NULL));
  g_assert_true (cst_stamp_delete (frozen, NULL));
  after = cst_stamps_list (NULL);
  g_assert_cmpuint (after->len, ==, 1);
  kept = after->pdata[0];
  g_assert_cmpstr (kept->name, ==, "../Tour d'été");
  assert_is_the_corner (kept->clip);
}

/* The game with the sample mod in it, and what version 1 kept about that. */
static CstProject *
open_modded_game (const char *folder, const CstMod *mod)
{
  static const char *const names[] = { "mods", "keep-minimap/L2_maps.dat.map-1",
                                       "records/L2_maps.dat.map-1",
                                       "records/PL8+Stnfield.pl8.castle-2" };
  g_autoptr (CstProject) project = fixture_open (folder, NULL);

  g_assert_true (cst_mod_install (mod, project, CST_MOD_OWN_SLOTS, TRUE, NULL, NULL));
  for (guint i = 0; i < G_N_ELEMENTS (names); i++) {
    g_autofree char *name = g_build_filename ("own-1", names[i], NULL);
    g_autofree char *target = g_build_filename (".castellan", names[i], NULL);

    fixture_remove (folder, target);
    put_sample (name, folder, target);
  }
  return fixture_open (folder, NULL);
}

static void
test_own_folder (void)
{
  g_autofree char *folder = fixture_make_game ();
  g_autofree char *before = fixture_fingerprint (folder);
  g_autoptr (CstMod) mod = load_mod ();
  g_autoptr (CstProject) to_restore = open_modded_game (folder, mod);
  g_autoptr (CstProject) to_remove = NULL;

  assert_sum (cst_document_get_record (fixture_find (to_restore, "map:1")), MAP_SUM);
  fixture_restore (to_restore, NULL);
  fixture_assert_fingerprint (folder, before);

  to_remove = open_modded_game (folder, mod);
  g_assert_true (cst_mod_remove (mod, to_remove, NULL));
  fixture_assert_fingerprint (folder, before);
}

/* Of a save that wrote bytes 5, 6 and 20000 in place, and replaced, made and removed a file. */
static void
test_journal (void)
{
  static const guint8 zeros[CST_MAP_RECORD_SIZE];
  g_autofree char *folder = test_make_folder ();
  g_autofree char *before = NULL;
  g_autoptr (CstProject) project = NULL;

  test_write (folder, "L2_maps.dat", zeros, sizeof zeros);
  test_write (folder, "L2.eng", "old", 3);
  test_write (folder, "gone.pl8", "kept", 4);
  before = fixture_fingerprint (folder);

  fixture_poke (folder, "L2_maps.dat", 5, 1);
  fixture_poke (folder, "L2_maps.dat", 20000, 3);
  test_write (folder, "L2.eng", "newer", 5);
  test_write (folder, "MAP07.PL8", "made", 4);
  fixture_remove (folder, "gone.pl8");
  put_sample ("journal-1", folder, ".castellan/journal");

  project = fixture_open (folder, NULL);
  fixture_assert_fingerprint (folder, before);
  fixture_assert_mentions (cst_project_get_warnings (project)[0], "rolled back");
}

/* A draft names its game's folder, so the sample's "/game" has to be changed for the test's. */
static void
test_draft (void)
{
  g_autofree char *folder = fixture_make_game ();
  g_autofree char *desk = g_build_filename (g_get_user_data_dir (), "castellan/drafts/1", NULL);
  g_autoptr (GBytes) file = test_read (samples (), "draft-1");
  g_autoptr (GVariant) draft =
    cst_envelope_open (file, "draft", (const char *[]){ "(ayaysay)", NULL }, NULL, NULL);
  g_autoptr (GVariant) base = g_variant_get_child_value (draft, 2);
  g_autoptr (GVariant) work = g_variant_get_child_value (draft, 3);
  g_autoptr (GBytes) moved =
    cst_envelope_seal ("draft", 1, g_variant_new ("(^ay^ay@s@ay)", folder, folder, base, work));
  g_autoptr (CstProject) project = fixture_open (folder, NULL);
  g_autoptr (CstDrafts) drafts = NULL;
  g_auto (GStrv) paths = NULL;
  GString *heard = fixture_listen (project);

  put_sample ("draft-1", desk, "PL8+Stnfield.pl8.castle-2");
  paths = cst_drafts_list_paths ();
  g_assert_cmpstr (paths[0], ==, "/game");

  test_write (desk, "PL8+Stnfield.pl8.castle-2", g_bytes_get_data (moved, NULL),
              g_bytes_get_size (moved));
  drafts = cst_drafts_new (project);
  assert_is_the_castle (cst_document_get_record (cst_drafts_recover (drafts)));
  g_assert_cmpstr (heard->str, ==, "");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/samples/record", test_record_json);
  g_test_add_func ("/samples/tiled", test_tiled);
  g_test_add_func ("/samples/mod", test_mod);
  g_test_add_func ("/samples/clip", test_clip);
  g_test_add_func ("/samples/stamps", test_stamps);
  g_test_add_func ("/samples/own-folder", test_own_folder);
  g_test_add_func ("/samples/journal", test_journal);
  g_test_add_func ("/samples/draft", test_draft);
  return g_test_run ();
}
