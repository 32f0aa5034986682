#include <glib/gstdio.h>

#include "format/error.h"
#include "project/files.h"
#include "project/fixture.h"
#include "project/slots.h"
#include "store/role.h"
#include "store/system.h"

static char *
open_failing (const char *folder, const char *name)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autoptr (GError) error = NULL;

  g_assert_null (cst_project_open (path, NULL, &error));
  return g_strdup (error->message);
}

static void
copy_file (const char *from, const char *name, const char *to, const char *new_name)
{
  g_autoptr (GBytes) bytes = test_read (from, name);

  test_write (to, new_name, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

static void
test_folder (void)
{
  g_autofree char *folder = fixture_make_game ();
  CstProject *project = fixture_open (folder, NULL);
  const GPtrArray *documents = cst_project_get_documents (project);
  CstDocument *siege = fixture_find (project, "siege:1");

  g_assert_cmpuint (documents->len, ==, 40 + 5 + 16 + 18);
  g_assert_null (cst_project_get_warnings (project)[0]);
  g_assert_true (cst_project_get_first (project) == documents->pdata[0]);
  g_assert_true (fixture_find (project, "castle:0") == documents->pdata[40]);
  g_assert_true (fixture_find (project, "live") == documents->pdata[61]);
  g_assert_cmpstr (cst_document_get_file_name (siege), ==, "Castles.dat");
  g_assert_cmpint (cst_project_get_edition (project), ==, CST_EDITION_DOS);
  g_assert_false (cst_project_is_lone_file (project));

  g_assert_nonnull (cst_document_get_design (siege));
  g_object_ref (siege);
  g_assert_finalize_object (project);
  g_assert_finalize_object (siege);
}

static void
test_missing_records (void)
{
  static const char *const cases[][2] = {
    { "map:40", "“L2_maps.dat” has 1318440 bytes" },
    { "skirmish:0", "“stnfiel2.pl8” is missing" },
    { "live", ".sav" },
  };
  g_autofree char *folder = fixture_make_game ();
  g_autoptr (CstProject) project = NULL;

  copy_file (folder, "one.sav", folder, "TWO.SAV");
  project = fixture_open (folder, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GError) error = NULL;

    g_assert_null (cst_project_find (project, cases[i][0], &error));
    g_assert_error (error, CST_ERROR, CST_ERROR_USAGE);
    fixture_assert_mentions (error->message, cases[i][1]);
  }
}

static void
test_lone_files (void)
{
  static const char *const cases[][2] = {
    { "L2_maps.dat", "map:0" }, { "PL8/Stnfield.pl8", "castle:0" }, { "Castles.dat", "siege:1" },
    { "one.sav", "live" },      { "skirmishes", "skirmish:0" },
  };
  g_autofree char *game = fixture_make_game ();
  g_autoptr (GBytes) skirmishes = cst_design_file_new (CST_N_SKIRMISHES);

  test_write (game, "skirmishes", g_bytes_get_data (skirmishes, NULL),
              g_bytes_get_size (skirmishes));
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    const char *name = i % 2 || CST_ON_WINDOWS ? "ma copie (é).bak" : "not UTF-8 \xE9";
    g_autofree char *folder = test_make_folder ();
    g_autofree char *before = NULL;
    g_autoptr (CstProject) project = NULL;

    copy_file (game, cases[i][0], folder, name);
    before = fixture_fingerprint (folder);
    project = fixture_open (folder, name);
    g_assert_true (cst_project_is_lone_file (project));
    g_assert_true (cst_project_get_first (project) == fixture_find (project, cases[i][1]));

    fixture_set_byte (project, cases[i][1], 1, 64);
    fixture_save (project);
    fixture_restore (project, NULL);
    fixture_assert_fingerprint (folder, before);
  }
}

static void
test_file_with_neighbours (void)
{
  static const char *const paths[] = { "L2_maps.dat", "L2.eng", "Map01.pl8", "PL8",
                                       "PL8/Stnfield.pl8" };
  g_autofree char *folder = fixture_make_game ();

  for (guint i = 0; i < G_N_ELEMENTS (paths); i++) {
    g_autoptr (CstProject) project = fixture_open (folder, paths[i]);
    g_autofree char *title = cst_document_dup_title (fixture_find (project, "map:3"));

    g_assert_cmpstr (cst_project_get_folder (project), ==, folder);
    g_assert_cmpstr (title, ==, "Text 101.3");
    g_assert_cmpuint (cst_project_get_documents (project)->len, ==, 79);
  }
}

static void
test_other_letter_case (void)
{
  static const char *const names[][2] = {
    { "L2_maps.dat", "l2_MAPS.DAT" },
    { "L2.eng", "l2.ENG" },
    { "Map01.pl8", "map01.pl8" },
    { "PL8/Stnfield.pl8", "PL8/STNFIELD.PL8" },
    { "PL8", "Pl8" },
  };
  g_autofree char *folder = fixture_make_game ();
  g_autofree char *before = NULL, *after = NULL;
  g_auto (GStrv) old_lines = NULL, new_lines = NULL;
  g_autoptr (CstProject) project = NULL;
  guint n_changed = 0;

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    fixture_rename (folder, names[i][0], names[i][1]);
  before = fixture_fingerprint (folder);
  project = fixture_open (folder, NULL);
  fixture_set_byte (project, "map:0", offsetof (CstMap, county[2080]), 16);
  fixture_set_name (project, "map:0", 1, "Kent");
  fixture_set_byte (project, "castle:0", 0, 9);
  fixture_save (project);

  after = fixture_fingerprint (folder);
  old_lines = g_strsplit (before, "\n", -1);
  new_lines = g_strsplit (after, "\n", -1);
  g_assert_cmpuint (g_strv_length (old_lines), ==, g_strv_length (new_lines));
  for (guint i = 0; old_lines[i]; i++)
    n_changed += !g_str_equal (old_lines[i], new_lines[i]);
  g_assert_cmpuint (n_changed, ==, 4);
}

static void
test_folder_above (void)
{
  g_autofree char *top = test_make_folder ();
  g_autofree char *message = open_failing (top, NULL);
  g_autoptr (CstProject) project = NULL;
  const char *languages[] = { "English", "French" };

  fixture_assert_mentions (message, "none of the game’s files");
  for (guint i = 0; i < G_N_ELEMENTS (languages); i++) {
    g_autofree char *game = fixture_make_game ();
    g_autofree char *parent = g_build_filename (top, "common", "Lords", languages[i], NULL);
    g_autofree char *folder = g_build_filename (parent, "Lords", NULL);

    g_assert_no_errno (g_mkdir_with_parents (parent, 0700));
    g_assert_no_errno (g_rename (game, folder));
    if (i == 0) {
      project = fixture_open (top, NULL);
      g_assert_cmpstr (cst_project_get_folder (project), ==, folder);
    }
  }
  g_free (message);
  message = open_failing (top, NULL);
  fixture_assert_mentions (message, "French");
}

static void
test_damaged_files (void)
{
  static const struct {
    const char *name, *expected;
    guint n_records;
  } cases[] = {
    { "L2_maps.dat", "32961", 40 },  { "PL8/Stnfield.pl8", "64168", 5 },
    { "Castles.dat", "204800", 16 }, { "one.sav", "471828", 18 },
    { "L2.eng", "text", 0 },         { "Map01.pl8", "minimaps", 0 },
  };

  for (guint i = 0; i < 2 * G_N_ELEMENTS (cases); i++) {
    g_autofree char *folder = fixture_make_game ();
    g_autoptr (GBytes) whole = test_read (folder, cases[i / 2].name);
    gsize size = i % 2 ? 1000 : 0;
    g_autofree char *named = g_strdup_printf ("“%s” has %zu bytes", cases[i / 2].name, size);
    g_autofree char *message = NULL;
    g_autoptr (CstProject) project = NULL;

    test_write (folder, cases[i / 2].name, g_bytes_get_data (whole, NULL), size);
    message = open_failing (folder, cases[i / 2].name);
    fixture_assert_mentions (message, named);
    fixture_assert_mentions (message, cases[i / 2].expected);

    project = fixture_open (folder, NULL);
    g_assert_cmpstr (cst_project_get_warnings (project)[0], ==, message);
    g_assert_cmpuint (cst_project_get_documents (project)->len, ==, 79 - cases[i / 2].n_records);
  }
}

static void
test_wrong_files (void)
{
  static const char *const cases[][2] = {
    { "notes.txt", "“notes.txt” has 5 bytes" },
    { "huge", "limit of 64 MiB" },
    { "absent", "no file or folder" },
    { "PL8/Stnfield.pl8", "10 frames of 80×80" },
  };
  g_autofree char *folder = fixture_make_game ();

  test_write (folder, "notes.txt", "hello", 5);
  test_write (folder, "huge", "", 0);
  fixture_truncate (folder, "huge", (gsize) 2037 * CST_MAP_RECORD_SIZE);
  /* The second frame now overlaps the first. */
  fixture_poke (folder, "PL8/Stnfield.pl8", 29, 0x10);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *message = open_failing (folder, cases[i][0]);

    fixture_assert_mentions (message, cases[i][1]);
  }
}

static void
test_pipe (void)
{
  g_autofree char *folder = fixture_make_game ();
  g_autofree char *path = g_build_filename (folder, "pipe", NULL);
  g_autofree char *message = NULL;

  if (!test_need_posix ("named pipes"))
    return;

  test_make_pipe (path);
  message = open_failing (folder, "pipe");
  fixture_assert_mentions (message, "not a plain file");
}

static void
test_search_order (void)
{
  g_autofree char *folder = test_make_folder ();
  g_autofree char *cd = fixture_make_game ();
  g_autofree char *art = g_build_filename (folder, "pl8", NULL);
  const char *places[] = { cd, art, folder };

  copy_file (cd, "L2_maps.dat", folder, "L2_maps.dat");
  g_assert_no_errno (g_mkdir (art, 0700));
  for (guint i = 0; i < G_N_ELEMENTS (places); i++) {
    g_autofree char *expected = g_build_filename (places[i], "BASE01.256", NULL);
    g_autoptr (CstProject) project = NULL;
    g_autoptr (GPtrArray) files = NULL;
    const CstGameFile *palette;

    test_write (places[i], "BASE01.256", "palette", 7);
    project = cst_project_open (folder, cd, NULL);
    files = cst_project_list_files (project);
    /* The maps, the CD's castles and minimaps, and the palette; never the CD's other files. */
    g_assert_cmpuint (files->len, ==, 4);
    palette = files->pdata[3];
    g_assert_cmpstr (palette->path, ==, expected);
    g_assert_cmpuint (palette->size, ==, 7);
    g_assert_cmpint (palette->is_extra, ==, i == 0);
  }
}

static void
test_slots (void)
{
  static const struct {
    guint slot;
    const char *expected;
  } notes[] = {
    { 0, "needs 5 starts" },  { 17, "needs 2 starts" }, { 8, "MAP03.PL8" },
    { 30, "slots 28 to 31" }, { 60, "never lists" },
  };
  g_autofree char *folder = fixture_make_game ();
  g_autoptr (CstProject) project = NULL;
  g_autoptr (GArray) slots = NULL;

  copy_file (folder, "Map01.pl8", folder, "Map02.pl8");
  project = fixture_open (folder, NULL);
  fixture_set_byte (project, "map:24", 0, CST_MAP_SEA);
  slots = cst_project_list_free_slots (project);
  g_assert_cmpuint (slots->len, ==, 15 + 4);
  g_assert_cmpuint (g_array_index (slots, guint, 0), ==, 25);
  g_assert_cmpuint (g_array_index (slots, guint, 15), ==, 4);

  for (guint i = 0; i < G_N_ELEMENTS (notes); i++) {
    g_autofree char *note = cst_project_describe_slot (project, notes[i].slot);

    fixture_assert_mentions (note, notes[i].expected);
  }
}

static void
test_history_per_record (void)
{
  g_autofree char *folder = fixture_make_game ();
  g_autoptr (CstProject) project = fixture_open (folder, NULL);
  CstDocument *map = fixture_find (project, "map:0");
  g_autoptr (CstRecord) unchanged = cst_document_edit (map);

  g_assert_false (cst_document_commit (map, unchanged, "Nothing"));
  g_assert_null (cst_document_get_undo_label (map));
  fixture_set_byte (project, "map:0", offsetof (CstMap, marker), 99);
  fixture_set_name (project, "map:0", 2, "Kent");
  fixture_set_byte (project, "map:1", 0, 99);
  fixture_save (project);

  cst_document_undo (map);
  g_assert_true (cst_document_is_modified (map));
  g_assert_cmpstr (cst_document_get_record (map)->map.names[2].text, ==, "Text 100.2");
  g_assert_cmpuint (cst_document_get_record (map)->map.marker[0], ==, 99);
  cst_document_redo (map);
  g_assert_false (cst_document_is_modified (map));
  cst_document_undo (map);
  cst_document_undo (map);
  g_assert_true (cst_record_equal (cst_document_get_record (map), unchanged));
  g_assert_cmpuint (fixture_get_byte (project, "map:1", 0), ==, 99);
}

static void
test_undo_takes_back_exactly_one_edit (void)
{
  static const char *const edits[][2] = {
    { "map:9", "rect county:1 10,10 30,30" },
    { "map:9", "town 12,12" },
    { "map:9", "castle 20,20" },
    { "map:9", "start:1 20,20" },
    { "map:9", "route:2 12,12" },
    { "castle:0", "marker=4 30,30" },
  };
  g_autofree char *folder = fixture_make_game ();
  g_autoptr (CstProject) project = fixture_open (folder, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (edits); i++) {
    CstDocument *document = fixture_find (project, edits[i][0]);
    g_autoptr (CstRecord) before = cst_document_edit (document);
    g_autoptr (CstRecord) edited = cst_document_edit (document);
    g_autoptr (CstRecord) after = NULL;

    test_paint (cst_document_get_domain (document), edited, "%s", edits[i][1]);
    g_assert_true (cst_document_commit (document, edited, edits[i][1]));
    after = cst_document_edit (document);
    g_assert_false (cst_document_commit (document, after, "No change"));
    g_assert_cmpstr (cst_document_get_undo_label (document), ==, edits[i][1]);

    cst_document_undo (document);
    g_assert_true (cst_record_equal (cst_document_get_record (document), before));
    cst_document_redo (document);
    g_assert_true (cst_record_equal (cst_document_get_record (document), after));
  }
}

static void
test_companions (void)
{
  g_autofree char *folder = fixture_make_game ();
  g_autoptr (CstProject) project = fixture_open (folder, NULL);
  CstDocument *siege = fixture_find (project, "siege:3");
  CstDocument *live = fixture_find (project, "live");

  cst_document_set_design (siege, fixture_find (project, "castle:4"));
  g_assert_cmpuint (cst_document_get_record (live)->companion->id.index, ==, 0);
  fixture_set_byte (project, "castle:4", 5, 42);
  fixture_set_name (project, "map:0", 1, "Kent");

  g_assert_cmpuint (cst_document_get_record (siege)->companion->castle.frame[5], ==, 42);
  g_assert_cmpstr (cst_document_get_record (live)->companion->map.names[1].text, ==, "Kent");
  g_assert_false (cst_document_is_modified (siege));
}

static void
test_real_game (void)
{
  g_autofree char *folder = test_need_game () ? test_copy_game () : NULL;
  g_autoptr (CstProject) project = folder ? fixture_open (folder, "england.sav") : NULL;
  const CstRecord *live;

  if (!project)
    return;

  live = cst_document_get_record (cst_project_get_first (project));
  g_assert_null (cst_project_get_warnings (project)[0]);
  g_assert_cmpstr (live->companion->map.title.text, ==, "England");
  g_assert_cmpstr (live->companion->map.names[0].text, ==, "Here Be Dragons!");
  g_assert_cmpuint (live->live.counties[8][CST_COUNTY_OWNER], ==, 1);
  g_assert_cmpuint (live->live.counties[4][CST_COUNTY_OWNER], ==, 2);
  g_assert_cmpuint (live->live.realms[1][CST_REALM_COUNTIES_HELD], ==, 3);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/opening/folder", test_folder);
  g_test_add_func ("/opening/missing-records", test_missing_records);
  g_test_add_func ("/opening/lone-files", test_lone_files);
  g_test_add_func ("/opening/file-with-neighbours", test_file_with_neighbours);
  g_test_add_func ("/opening/other-letter-case", test_other_letter_case);
  g_test_add_func ("/opening/folder-above", test_folder_above);
  g_test_add_func ("/opening/damaged-files", test_damaged_files);
  g_test_add_func ("/opening/wrong-files", test_wrong_files);
  g_test_add_func ("/opening/search-order", test_search_order);
  g_test_add_func ("/opening/slots", test_slots);
  g_test_add_func ("/opening/history-per-record", test_history_per_record);
  g_test_add_func ("/opening/undo-one-edit", test_undo_takes_back_exactly_one_edit);
  g_test_add_func ("/opening/companions", test_companions);
  g_test_add_func ("/opening/real-game", test_real_game);
  g_test_add_func ("/opening/pipe", test_pipe);
  return g_test_run ();
}
