/* The command line on the real game's files. */
#include "cli/run.h"
#include "exchange/transfer.h"
#include "format/bytes.h"
#include "project/project.h"

static void
test_dump_of_england (void)
{
  g_autoptr (Shell) shell = shell_new_with_game ();
  g_autofree char *routes = NULL;

  if (!shell)
    return;

  shell_run (shell, 0, "dump G map:0");
  routes = json_to_string (json_object_get_member (shell_get_json (shell), "layer_lists"), FALSE);
  g_assert_cmpstr (routes, ==,
                   "{\"1\":[14,4,7,8,2],\"2\":[5,12,6,3,8,2,1],\"3\":[14,11,13,5,10,9,7,3,1],"
                   "\"4\":[11,12,6,10,4,9,3,1],\"5\":[14,11,5,13,12,10,2],\"6\":[13,6,4,9,7,8]}");
}

static void
test_info_and_check (void)
{
  g_autoptr (Shell) shell = shell_new_with_game ();

  if (!shell)
    return;

  shell_run (shell, 0, "info G");
  assert_contains (shell->out, "England");
  assert_contains (shell->out, "G" G_DIR_SEPARATOR_S "PL8" G_DIR_SEPARATOR_S "Base01.256");
  assert_contains (shell->out, "G" G_DIR_SEPARATOR_S "Stnfield.pl8");

  /* Castles 1 to 4 of the test game are bare grass. */
  shell_run (shell, 1, "check G");
  g_assert_false (g_regex_match_simple ("(map:\\d+|castle:0)[ 0-9,]*: error", shell->out, 0, 0));
}

static void
test_saves (void)
{
  g_autoptr (Shell) shell = shell_new_with_game ();
  g_autoptr (CstRecord) palisade = NULL;
  g_autoptr (CstRecord) copy = NULL;
  g_autoptr (GBytes) save = NULL;
  g_autoptr (CstRecord) england = NULL;
  CstMask changed;
  int cell;

  if (!shell)
    return;

  england = shell_load (shell, "map:0");
  cell = (guint8 *) memchr (england->map.county, 3, CST_MAP_CELLS) - england->map.county;
  shell_run (shell, 0, "paint G/england.sav live owner:2 %d,%d", cell % CST_MAP_SIDE,
             cell / CST_MAP_SIDE);
  save = shell_read (shell, "G/england.sav");
  g_assert_cmpint (
    ((const guint8 *) g_bytes_get_data (save, NULL))[CST_SAVE_COUNTY (3) + CST_COUNTY_OWNER], ==,
    2);

  shell_run (shell, 0, "duplicate G/bullseye.sav battle castle:1");
  palisade = shell_load (shell, "castle:0");
  copy = shell_load (shell, "castle:1");
  cst_record_diff (palisade, copy, &changed);
  g_assert_cmpuint (cst_mask_count (&changed), <=, 4);
}

static void
test_lords (void)
{
  g_autoptr (Shell) shell = shell_new_with_game ();

  if (!shell)
    return;

  shell_run (shell, 0, "county list G/england.sav live");
  g_assert_true (g_regex_match_simple ("\n1 +Duchy of Cornwall +0 +0 +1221 +2 ", shell->out, 0, 0));
  shell_run (shell, 0, "paint G/england.sav live owner:2 39,51");
  assert_contains (shell->err, "[realm-split]");
  shell_run (shell, 0, "lords G/england.sav");
  g_assert_true (g_regex_match_simple ("\n2 +The Baron +no .* 1,4\n", shell->out, 0, 0));
  assert_contains (shell->out, "Summer 1271");
}

/* String @index of a group in L2.eng, found as the game finds it. */
static const char *
read_string (GBytes *file, guint group, guint index)
{
  const guint8 *bytes = g_bytes_get_data (file, NULL);
  const char *text = (const char *) bytes + cst_read_u32 (bytes + 8 + (gsize) 4 * group);

  while (index-- > 0)
    text += strlen (text) + 1;
  return text;
}

static gboolean
is_unchanged (Shell *shell, const char *name)
{
  g_autoptr (GBytes) now = test_read (shell->game, name);
  g_autoptr (GBytes) original = test_read_game (name);

  return g_bytes_equal (now, original);
}

static void
test_only_what_changed_is_written (void)
{
  g_autoptr (Shell) shell = shell_new_with_game ();
  g_autoptr (GBytes) names = NULL;

  if (!shell)
    return;

  shell_run (shell, 0, "paint G map:0 forest 39,51");
  g_assert_true (is_unchanged (shell, "Map01.pl8") && is_unchanged (shell, "L2.eng"));
  shell_run (shell, 0, "paint G map:0 county:2 39,51 --size 3");
  g_assert_true (!is_unchanged (shell, "Map01.pl8") && is_unchanged (shell, "L2.eng"));

  shell_run (shell, 0, "name G map:0 --county 4 Kënt");
  names = shell_read (shell, "G/L2.eng");
  g_assert_cmpstr (read_string (names, 100, 4), ==, "K\x89nt");
  shell_run (shell, 0, "name G map:0 --county 4 Kent");
  g_assert_true (is_unchanged (shell, "L2.eng"));
}

static void
test_new_slot (void)
{
  g_autoptr (Shell) shell = shell_new_with_game ();
  g_autoptr (CstRecord) map = NULL;
  g_autoptr (GBytes) names = NULL;
  g_autoptr (GBytes) minimaps = NULL;
  const guint8 *bytes;

  if (!shell)
    return;

  shell_run (shell, 0, "generate G map:38 --seed 1");
  assert_contains (shell->err, "36 to 39");
  map = shell_load (shell, "map:38");

  /* The game reads the third slot's rasters from the offsets at 172 and 188. */
  minimaps = shell_read (shell, "G/MAP10.PL8");
  bytes = g_bytes_get_data (minimaps, NULL);
  g_assert_nonnull (memchr (map->map.minimap.county, 12, CST_MINIMAP_PIXELS));
  g_assert_cmpmem (bytes + cst_read_u32 (bytes + 172), CST_MINIMAP_PIXELS, map->map.minimap.county,
                   CST_MINIMAP_PIXELS);
  g_assert_cmpmem (bytes + cst_read_u32 (bytes + 188), CST_MINIMAP_PIXELS, map->map.minimap.picture,
                   CST_MINIMAP_PIXELS);

  names = shell_read (shell, "G/L2.eng");
  g_assert_cmpstr (read_string (names, 100, 20 * 38 + 12), ==, map->map.names[12].text);
  g_assert_cmpstr (read_string (names, 101, 38), ==, map->map.title.text);
  g_assert_cmpstr (read_string (names, 101, 0), ==, "England");

  shell_run (shell, 0, "restore G");
  g_assert_true (is_unchanged (shell, "L2.eng") && is_unchanged (shell, "L2_maps.dat"));
  shell_run (shell, 0, "info G");
  g_assert_null (strstr (shell->out, "MAP10"));
}

/* Scrambles the planes between export and import, so that every byte must come from the file. */
static void
round_trip (CstDocument *document, const char *path)
{
  const CstRecord *record = cst_document_get_record (document);
  g_autoptr (CstRecord) scrambled = cst_record_copy (record);
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (CstRecord) imported = NULL;
  g_autoptr (GError) error = NULL;

  memset (scrambled->bytes, 0x5A, cst_layout_of (record->id.kind)->planes_size);
  if (cst_export_record (record, &(CstLook){ 0 }, path, &error))
    imported = cst_import_record (scrambled, path, notes, &error);

  g_assert_no_error (error);
  g_assert_cmpuint (notes->len, ==, 0);
  g_assert_true (cst_record_equal (imported, record));
  g_assert_false (cst_document_commit (document, imported, "import"));
}

static void
test_every_record_survives (gconstpointer name)
{
  g_autoptr (Shell) shell = shell_new_with_game ();
  g_autoptr (CstProject) project = shell ? cst_project_open (shell->game, NULL, NULL) : NULL;
  g_autofree char *path = shell ? g_build_filename (shell->folder, name, NULL) : NULL;
  const GPtrArray *documents;

  if (!shell)
    return;

  documents = cst_project_get_documents (project);
  g_assert_cmpuint (documents->len, ==, 40 + CST_N_CASTLES + CST_N_SIEGES + 2 * (2 + CST_N_SIEGES));
  for (guint i = 0; i < documents->len; i++)
    round_trip (g_ptr_array_index (documents, i), path);
}

static void
test_england_survives_tiled (void)
{
  g_autoptr (Shell) shell = shell_new_with_game ();
  g_autoptr (CstRecord) england = NULL;
  g_autoptr (CstRecord) copy = NULL;

  if (!shell)
    return;

  shell_run (shell, 0, "export G map:0 -o england.tmj");
  shell_run (shell, 0, "import G map:1 england.tmj");
  england = shell_load (shell, "map:0");
  copy = shell_load (shell, "map:1");
  g_assert_true (cst_record_equal (england, copy));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/game/dump-of-england", test_dump_of_england);
  g_test_add_func ("/game/info-and-check", test_info_and_check);
  g_test_add_func ("/game/saves", test_saves);
  g_test_add_func ("/game/lords", test_lords);
  g_test_add_func ("/game/only-what-changed-is-written", test_only_what_changed_is_written);
  g_test_add_func ("/game/new-slot", test_new_slot);
  g_test_add_data_func ("/game/every-record-survives/bin", "a.bin", test_every_record_survives);
  g_test_add_data_func ("/game/every-record-survives/json", "a.json", test_every_record_survives);
  g_test_add_func ("/game/england-survives-tiled", test_england_survives_tiled);
  return g_test_run ();
}
