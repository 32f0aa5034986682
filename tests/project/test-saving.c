#include <glib/gstdio.h>

#include "exchange/restore.h"
#include "exchange/transfer.h"
#include "format/bytes.h"
#include "format/eng.h"
#include "format/error.h"
#include "project/fixture.h"
#include "store/disk.h"

#define MAP_AT(slot, offset) ((slot) *CST_MAP_RECORD_SIZE + (offset))
#define FRAME offsetof (CstMap, frame)
#define COUNTY offsetof (CstMap, county)

static GStatBuf
examine (const char *folder, const char *name)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  GStatBuf status;

  g_assert_no_errno (g_stat (path, &status));
  return status;
}

static guint
count_changed_bytes (GBytes *before, const char *folder, const char *name)
{
  g_autoptr (GBytes) after = test_read (folder, name);
  const guint8 *a = g_bytes_get_data (before, NULL), *b = g_bytes_get_data (after, NULL);
  guint count = 0;

  g_assert_cmpuint (g_bytes_get_size (before), ==, g_bytes_get_size (after));
  for (gsize i = 0; i < g_bytes_get_size (after); i++)
    count += a[i] != b[i];
  return count;
}

static void
assert_save_writes_nothing (const char *folder)
{
  g_autofree char *before = fixture_fingerprint (folder);
  g_autofree char *maps = g_build_filename (folder, "L2_maps.dat", NULL);
  g_autofree char *old_stamp = cst_disk_dup_stamp (maps);
  g_autofree char *stamp = NULL;
  g_autoptr (CstProject) project = fixture_open (folder, NULL);
  const GPtrArray *documents = cst_project_get_documents (project);
  g_autofree char *kept = NULL;

  for (guint i = 0; i < documents->len; i++)
    g_assert_nonnull (cst_document_get_original (documents->pdata[i]));
  fixture_set_byte (project, "map:0", COUNTY, 9);
  cst_document_undo (fixture_find (project, "map:0"));
  fixture_save (project);
  g_assert_true (cst_project_restore (project, NULL, &kept, NULL));

  g_assert_null (kept);
  fixture_assert_fingerprint (folder, before);
  stamp = cst_disk_dup_stamp (maps);
  g_assert_cmpstr (stamp, ==, old_stamp);
  g_assert_false (fixture_has (folder, ".castellan"));
}

static void
test_no_edit (void)
{
  g_autofree char *folder = fixture_make_game ();

  assert_save_writes_nothing (folder);
}

static void
test_no_edit_real (void)
{
  g_autofree char *folder = test_need_game () ? test_copy_game () : NULL;

  if (folder)
    assert_save_writes_nothing (folder);
}

static void
test_one_byte_in_place (void)
{
  static const struct {
    const char *path, *record, *file;
    gsize in_record, in_file;
  } cases[] = {
    { NULL, "map:2", "L2_maps.dat", FRAME + 5, 2 * 32961 + 0x2005 },
    { NULL, "castle:3", "PL8/Stnfield.pl8", 6400 + 7, 168 + 7 * 6400 + 7 },
    { NULL, "siege:16", "Castles.dat", 12799, 204799 },
    { "one.sav", "battle", "one.sav", 3, 32768 + 3 },
    { "one.sav", "live", "one.sav", offsetof (CstLive, counties[3][5]), 86344 + 3 * 768 + 5 },
    { "one.sav", "live", "one.sav", offsetof (CstLive, realms[5][0x2A]), 84232 + 5 * 352 + 0x2A },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *folder = fixture_make_game ();
    g_autofree char *fingerprint = fixture_fingerprint (folder);
    g_autoptr (GBytes) before = test_read (folder, cases[i].file);
    g_autoptr (CstProject) project = fixture_open (folder, cases[i].path);
    g_autoptr (CstProject) reopened = NULL;
    g_autofree char *path = g_build_filename (folder, cases[i].file, NULL);
    g_autofree char *old_id = cst_disk_dup_id (path);
    g_autofree char *id = NULL;

    fixture_set_byte (project, cases[i].record, cases[i].in_record, 200);
    fixture_save (project);
    g_assert_cmpuint (count_changed_bytes (before, folder, cases[i].file), ==, 1);
    g_assert_cmpuint (fixture_peek (folder, cases[i].file, cases[i].in_file), ==, 200);
    id = cst_disk_dup_id (path);
    g_assert_cmpstr (id, ==, old_id);

    reopened = fixture_open (folder, cases[i].path);
    g_assert_cmpuint (fixture_get_byte (reopened, cases[i].record, cases[i].in_record), ==, 200);
    fixture_restore (reopened, NULL);
    fixture_assert_fingerprint (folder, fingerprint);
  }
}

static void
test_siege_in_save (void)
{
  g_autofree char *folder = fixture_make_game ();
  g_autoptr (CstProject) project = fixture_open (folder, "one.sav");
  const CstRecord *siege;

  fixture_set_byte (project, "siege:2", 1, 2);
  fixture_set_byte (project, "live", offsetof (CstLive, counties[2][5]), 99);
  fixture_save (project);

  siege = cst_document_get_record (fixture_find (project, "siege:2"));
  g_assert_cmpuint (fixture_peek (folder, "one.sav", 267028 + 12800 + 1), ==, 2);
  g_assert_cmpuint (fixture_peek (folder, "Castles.dat", 12800 + 1), ==, 0);
  g_assert_cmpuint (((const guint8 *) g_bytes_get_data (siege->save, NULL))[86344 + 2 * 768 + 5],
                    ==, 99);
  for (guint i = 0; i < CST_DAMAGE_FIELDS_SIZE; i++)
    g_assert_cmpuint (fixture_peek (folder, "one.sav", 86795 + 2 * 768 + i), ==,
                      siege->siege.county_fields[i]);
}

static void
test_conflict (void)
{
  g_autofree char *folder = fixture_make_game ();
  g_autoptr (CstProject) project = fixture_open (folder, NULL);
  g_autoptr (GError) error = NULL;
  g_autofree char *theirs = NULL;

  fixture_set_byte (project, "castle:0", 0, 100);
  fixture_set_byte (project, "map:1", FRAME, 100);
  fixture_poke (folder, "L2_maps.dat", MAP_AT (1, FRAME + 1), 101);
  theirs = fixture_fingerprint (folder);

  g_assert_false (cst_project_save (project, CST_SAVE_DEFAULT, &error));
  g_assert_error (error, CST_ERROR, CST_ERROR_CONFLICT);
  fixture_assert_mentions (error->message, "map:1 of “L2_maps.dat”");
  fixture_assert_fingerprint (folder, theirs);

  g_assert_true (cst_project_save (project, CST_SAVE_OVERWRITE, NULL));
  g_assert_cmpuint (fixture_peek (folder, "L2_maps.dat", MAP_AT (1, FRAME)), ==, 100);
  fixture_restore (project, NULL);
  fixture_assert_fingerprint (folder, theirs);
}

static void
test_two_writers_on_different_records (void)
{
  g_autofree char *folder = fixture_make_game ();
  g_autofree char *before = fixture_fingerprint (folder);
  g_autoptr (CstProject) one = fixture_open (folder, NULL);
  g_autoptr (CstProject) other = fixture_open (folder, NULL);
  g_autofree char *title = NULL;

  fixture_set_name (one, "map:0", FIXTURE_TITLE, "Wessex");
  fixture_set_name (other, "map:1", 2, "Mercia");
  fixture_save (one);
  fixture_save (other);

  title = cst_document_dup_title (fixture_find (other, "map:0"));
  g_assert_cmpstr (title, ==, "Wessex");
  fixture_restore (one, NULL);
  fixture_assert_fingerprint (folder, before);
}

static void
test_names_and_minimap (void)
{
  g_autofree char *folder = fixture_make_game ();
  g_autofree char *before = fixture_fingerprint (folder);
  g_autoptr (CstProject) project = fixture_open (folder, NULL);
  g_autoptr (CstProject) reopened = NULL;
  g_autoptr (GBytes) blank = test_read (folder, "Map01.pl8");

  fixture_set_name (project, "map:1", 16, "Château");
  g_assert_true (cst_project_is_modified (project));
  fixture_save (project);
  g_assert_cmpuint (count_changed_bytes (blank, folder, "Map01.pl8"), ==, 0);

  fixture_set_byte (project, "map:1", COUNTY + 70, 16);
  fixture_save (project);
  g_assert_cmpuint (count_changed_bytes (blank, folder, "Map01.pl8"), >, 0);
  g_assert_false (fixture_has (folder, "MAP01.PL8"));
  fixture_set_byte (project, "map:1", offsetof (CstMap, keep_minimap), 1);
  fixture_save (project);

  reopened = fixture_open (folder, NULL);
  g_assert_true (cst_record_equal (cst_document_get_record (fixture_find (project, "map:1")),
                                   cst_document_get_record (fixture_find (reopened, "map:1"))));
  fixture_restore (reopened, "map:1");
  fixture_assert_fingerprint (folder, before);
  g_assert_cmpuint (fixture_get_byte (reopened, "map:1", offsetof (CstMap, keep_minimap)), ==, 0);
}

/* The game reads two offsets from fixed places in the table, and 16,384 bytes from each. */
static void
assert_game_finds_minimap (const char *folder, const char *name, const CstRecord *record)
{
  g_autoptr (GBytes) file = test_read (folder, name);
  const guint8 *bytes = g_bytes_get_data (file, NULL);
  const guint8 *entries = bytes + 80 * (record->id.index % 4);

  g_assert_false (cst_bytes_are_zero (record->map.minimap.county, 16384));
  g_assert_cmpmem (bytes + cst_read_u32 (entries + 12), 16384, record->map.minimap.county, 16384);
  g_assert_cmpmem (bytes + cst_read_u32 (entries + 28), 16384, record->map.minimap.picture, 16384);
}

static void
test_minimaps_where_the_game_reads (void)
{
  static const char *const cases[][2] = {
    { "map:3", "Map01.pl8" },  { "map:24", "MAP07.PL8" }, { "map:38", "MAP10.PL8" },
    { "map:41", "MAP11.PL8" }, { "map:60", NULL },
  };
  g_autofree char *folder = fixture_make_game ();
  g_autoptr (GBytes) blank = test_read (folder, "Map01.pl8");
  g_autoptr (CstProject) project = NULL;
  g_autofree char *before = NULL;
  GString *heard;

  fixture_truncate (folder, "L2_maps.dat", 80 * CST_MAP_RECORD_SIZE);
  test_write (folder, "MAP11.PL8", g_bytes_get_data (blank, NULL), g_bytes_get_size (blank));
  before = fixture_fingerprint (folder);
  project = fixture_open (folder, NULL);
  heard = fixture_listen (project);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    fixture_set_byte (project, cases[i][0], COUNTY + 2080, 1);
    fixture_set_name (project, cases[i][0], FIXTURE_TITLE, "Title");
    fixture_save (project);
    if (cases[i][1])
      assert_game_finds_minimap (folder, cases[i][1],
                                 cst_document_get_record (fixture_find (project, cases[i][0])));
  }
  fixture_assert_mentions (heard->str, "never lists map:60");
  fixture_set_name (project, "map:65", FIXTURE_TITLE, "Empty");
  fixture_save (project);
  fixture_assert_mentions (heard->str, "never lists map:65");
  fixture_restore (project, NULL);
  fixture_assert_fingerprint (folder, before);
}

static void
test_missing_neighbours (void)
{
  g_autofree char *folder = fixture_make_game ();
  g_autoptr (CstProject) project = NULL;
  GString *heard;

  fixture_remove (folder, "L2.eng");
  test_write (folder, "Map01.pl8", "short", 5);
  project = fixture_open (folder, NULL);
  heard = fixture_listen (project);

  for (guint8 county = 15; county <= 16; county++) {
    fixture_set_name (project, "map:0", county, "Kent");
    fixture_set_byte (project, "map:0", COUNTY + 2080, county);
    fixture_save (project);
    g_assert_cmpuint (fixture_peek (folder, "L2_maps.dat", COUNTY + 2080), ==, county);
  }
  fixture_assert_mentions (heard->str, "names of map:0 were skipped: “L2.eng” is missing");
  fixture_assert_mentions (heard->str, "minimap of map:0 was skipped: “Map01.pl8” has 5 bytes");
  g_assert_false (fixture_has (folder, "L2.eng"));
}

static void
test_new_slots (void)
{
  g_autofree char *folder = fixture_make_game ();
  g_autofree char *before = fixture_fingerprint (folder);
  g_autoptr (CstProject) project = fixture_open (folder, NULL);
  GString *heard = fixture_listen (project);
  g_autoptr (CstProject) reopened = NULL;

  fixture_set_byte (project, "map:25", 0, CST_MAP_SEA);
  fixture_save (project);
  g_assert_cmpint (examine (folder, "MAP07.PL8").st_size, ==, 197708);
  fixture_assert_mentions (heard->str, "slots 24 to 27");

  fixture_set_byte (project, "map:27", COUNTY + 2080, 1);
  fixture_set_name (project, "map:27", 1, "Kent");
  fixture_set_name (project, "map:25", 16, "Fife");
  fixture_save (project);

  fixture_restore (project, "map:27");
  g_assert_true (fixture_has (folder, "MAP07.PL8"));
  reopened = fixture_open (folder, NULL);
  g_assert_cmpstr (cst_document_get_record (fixture_find (reopened, "map:25"))->map.names[16].text,
                   ==, "Fife");
  fixture_restore (reopened, "map:25");
  fixture_assert_fingerprint (folder, before);
}

static void
test_names_over_the_limit (void)
{
  g_autofree char *folder = fixture_make_game ();
  g_autoptr (GByteArray) text = g_bytes_unref_to_array (test_read (folder, "L2.eng"));
  g_autofree char *filler = g_strnfill (CST_ENG_MAX_SIZE, 'x');
  g_autofree char *before = NULL;
  g_autoptr (CstProject) project = NULL;
  g_autoptr (GError) error = NULL;

  g_byte_array_append (text, (const guint8 *) filler, CST_ENG_MAX_SIZE - text->len - 1);
  test_write (folder, "L2.eng", text->data, text->len);
  project = fixture_open (folder, NULL);
  fixture_set_name (project, "map:0", FIXTURE_TITLE, "Text 101.0!");
  fixture_save (project);

  before = fixture_fingerprint (folder);
  fixture_set_byte (project, "map:0", FRAME, 100);
  fixture_set_name (project, "map:0", FIXTURE_TITLE, "Text 101.0!!");
  g_assert_false (cst_project_save (project, CST_SAVE_DEFAULT, &error));
  g_assert_error (error, CST_ERROR, CST_ERROR_REFUSED);
  fixture_assert_mentions (error->message, "L2.eng");
  fixture_assert_fingerprint (folder, before);
}

static void
test_copy_from_cd (void)
{
  g_autofree char *folder = fixture_make_game ();
  g_autofree char *cd = fixture_make_game ();
  g_autofree char *cd_before = fixture_fingerprint (cd);
  g_autofree char *before = NULL;
  g_autoptr (CstProject) project = NULL;
  g_autoptr (CstProject) without_cd = NULL;

  fixture_remove (folder, "PL8/Stnfield.pl8");
  fixture_remove (folder, "Map01.pl8");
  before = fixture_fingerprint (folder);
  project = cst_project_open (folder, cd, NULL);
  fixture_set_byte (project, "castle:1", 9, 77);
  fixture_set_byte (project, "map:0", COUNTY, 16);
  fixture_save (project);
  fixture_set_byte (project, "castle:2", 9, 78);
  fixture_save (project);
  g_assert_cmpuint (fixture_peek (folder, "Stnfield.pl8", 168 + 12800 + 9), ==, 77);
  g_assert_true (fixture_has (folder, "Map01.pl8"));

  fixture_restore (project, NULL);
  fixture_assert_fingerprint (folder, before);
  cst_document_undo (fixture_find (project, "castle:1"));
  fixture_save (project);
  g_assert_cmpuint (fixture_peek (folder, "Stnfield.pl8", 168 + 12800 + 9), ==, 77);

  without_cd = fixture_open (folder, NULL);
  fixture_restore (without_cd, NULL);
  fixture_assert_fingerprint (folder, before);
  fixture_assert_fingerprint (cd, cd_before);
}

static void
test_rewritten_becomes_original (void)
{
  g_autofree char *folder = fixture_make_game ();
  g_autoptr (CstProject) project = fixture_open (folder, NULL);
  CstDocument *map = fixture_find (project, "map:0");

  fixture_set_byte (project, "map:0", FRAME, 100);
  fixture_set_name (project, "map:0", FIXTURE_TITLE, "Ours");
  fixture_set_byte (project, "map:1", FRAME, 100);
  fixture_save (project);
  g_assert_true (cst_document_can_restore (map));
  g_assert_cmpuint (cst_document_get_original (map)->map.frame[0], !=, 100);

  fixture_poke (folder, "L2_maps.dat", FRAME + 1, 101);
  fixture_restore (project, NULL);
  g_assert_cmpuint (fixture_peek (folder, "L2_maps.dat", FRAME), ==, 100);
  g_assert_cmpuint (fixture_peek (folder, "L2_maps.dat", FRAME + 1), ==, 101);
  g_assert_cmpuint (fixture_peek (folder, "L2_maps.dat", MAP_AT (1, FRAME)), !=, 100);
  g_assert_cmpstr (cst_document_get_record (map)->map.title.text, ==, "Text 101.0");
  g_assert_false (cst_document_can_restore (map));
}

static void
test_damaged_original (void)
{
  g_autofree char *folder = fixture_make_game ();
  g_autoptr (CstProject) project = fixture_open (folder, NULL);
  g_autoptr (GError) error = NULL;
  g_autofree char *kept = NULL;

  fixture_set_byte (project, "map:0", FRAME, 100);
  fixture_save (project);
  fixture_poke (folder, ".castellan/records/L2_maps.dat.map-0", 500, 0xFF);

  g_assert_false (cst_project_restore (project, NULL, &kept, &error));
  fixture_assert_mentions (error->message, "L2_maps.dat.map-0” cannot be read");
  fixture_set_byte (project, "map:0", FRAME, 101);
  g_assert_false (cst_project_save (project, CST_SAVE_DEFAULT, NULL));

  fixture_remove (folder, ".castellan/records/L2_maps.dat.map-0");
  fixture_save (project);
  g_assert_cmpuint (fixture_peek (folder, ".castellan/originals/L2_maps.dat", FRAME), <, 100);
}

static void
test_what_restore_replaced_can_be_imported (void)
{
  g_autofree char *folder = fixture_make_game ();
  g_autoptr (CstProject) project = fixture_open (folder, NULL);
  CstDocument *map = fixture_find (project, "map:2");
  g_autoptr (CstRecord) work = NULL;
  g_autoptr (CstRecord) imported = NULL;
  g_autofree char *kept = NULL;
  g_autofree char *path = NULL;

  fixture_set_byte (project, "map:2", COUNTY + 2080, 16);
  fixture_set_name (project, "map:2", 16, "Kent");
  fixture_save (project);
  work = cst_document_edit (map);
  g_assert_true (cst_project_restore (project, map, &kept, NULL));

  path = g_build_filename (kept, "L2_maps.dat.map-2.json", NULL);
  imported = cst_import_record (cst_document_get_record (map), path, NULL, NULL);
  g_assert_true (cst_record_equal (imported, work));
}

static void
test_restore_only_what_was_opened (void)
{
  g_autofree char *folder = fixture_make_game ();
  g_autoptr (CstProject) project = fixture_open (folder, "one.sav");

  fixture_set_byte (project, "map:0", FRAME, 100);
  fixture_set_byte (project, "battle", 0, 100);
  fixture_save (project);
  fixture_restore (project, NULL);
  g_assert_cmpuint (fixture_peek (folder, "L2_maps.dat", FRAME), ==, 100);
  g_assert_cmpuint (fixture_peek (folder, "one.sav", CST_SAVE_BATTLE_CELLS), !=, 100);

  cst_document_undo (fixture_find (project, "battle"));
  g_assert_cmpuint (fixture_get_byte (project, "battle", 0), ==, 100);
}

/* Whatever is saved, in whatever order, restoring one record at a time ends where it began. */
static void
test_random_sessions (void)
{
  static const char *const maps[] = { "map:0", "map:3", "map:5", "map:24", "map:26", "map:39" };
  g_autoptr (GRand) random = g_rand_new_with_seed (7);
  g_autofree char *folder = fixture_make_game ();
  g_autofree char *before = fixture_fingerprint (folder);
  g_autoptr (CstProject) project = fixture_open (folder, NULL);

  for (guint8 step = 0; step < 40; step++) {
    const char *map = maps[g_rand_int_range (random, 0, G_N_ELEMENTS (maps))];
    g_autofree char *name = g_strnfill (step + 1, 'a');
    int action = g_rand_int_range (random, 0, 4);

    if (action == 0)
      fixture_set_name (project, map, g_rand_int_range (random, FIXTURE_TITLE, 17), name);
    else if (action < 3)
      fixture_set_byte (project, map, COUNTY + 2000 + step, 16);
    else if (cst_document_can_restore (fixture_find (project, map)))
      fixture_restore (project, map);
    fixture_save (project);
  }
  for (guint i = 0; i < G_N_ELEMENTS (maps); i++)
    if (cst_document_can_restore (fixture_find (project, maps[i])))
      fixture_restore (project, maps[i]);

  fixture_assert_fingerprint (folder, before);
  g_assert_false (fixture_has (folder, ".castellan/originals/L2_maps.dat"));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/saving/no-edit", test_no_edit);
  g_test_add_func ("/saving/no-edit-real", test_no_edit_real);
  g_test_add_func ("/saving/one-byte-in-place", test_one_byte_in_place);
  g_test_add_func ("/saving/siege-in-save", test_siege_in_save);
  g_test_add_func ("/saving/conflict", test_conflict);
  g_test_add_func ("/saving/two-writers", test_two_writers_on_different_records);
  g_test_add_func ("/saving/names-and-minimap", test_names_and_minimap);
  g_test_add_func ("/saving/missing-neighbours", test_missing_neighbours);
  g_test_add_func ("/saving/minimaps-where-the-game-reads", test_minimaps_where_the_game_reads);
  g_test_add_func ("/saving/new-slots", test_new_slots);
  g_test_add_func ("/saving/names-over-the-limit", test_names_over_the_limit);
  g_test_add_func ("/saving/copy-from-cd", test_copy_from_cd);
  g_test_add_func ("/saving/rewritten-becomes-original", test_rewritten_becomes_original);
  g_test_add_func ("/saving/damaged-original", test_damaged_original);
  g_test_add_func ("/saving/what-restore-replaced", test_what_restore_replaced_can_be_imported);
  g_test_add_func ("/saving/restore-only-what-was-opened", test_restore_only_what_was_opened);
  g_test_add_func ("/saving/random-sessions", test_random_sessions);
  return g_test_run ();
}
