#include "campaign/generate/generator.h"
#include "exchange/mods/export/export.h"
#include "exchange/mods/install.h"
#include "format/error.h"
#include "project/fixture.h"

#define FRAME offsetof (CstMap, frame)

/* An author's game with a playable map in slots 1 and 2, and a player's that is untouched. */
typedef struct {
  char *author_folder, *folder, *untouched;
  CstProject *author, *player;
  GString *heard;
} Games;

static void
generate (CstProject *project, const char *name, guint64 seed)
{
  CstDocument *document = fixture_find (project, name);
  g_autoptr (CstRecord) map = cst_document_edit (document);
  CstMapOptions options = CST_MAP_OPTIONS_DEFAULT;

  options.seed = seed;
  options.counties = 4;
  g_assert_true (cst_map_generate (map, &options, NULL));
  g_assert_true (cst_document_commit (document, map, "Generate"));
}

static void
set_up (Games *games, gconstpointer data)
{
  games->author_folder = fixture_make_game ();
  games->author = fixture_open (games->author_folder, NULL);
  generate (games->author, "map:1", 1);
  generate (games->author, "map:2", 2);
  fixture_set_byte (games->author, "castle:3", 5, 77);

  games->folder = fixture_make_game ();
  games->untouched = fixture_fingerprint (games->folder);
  games->player = fixture_open (games->folder, NULL);
  games->heard = fixture_listen (games->player);
}

static void
tear_down (Games *games, gconstpointer data)
{
  g_assert_finalize_object (games->author);
  g_assert_finalize_object (games->player);
  g_free (games->author_folder);
  g_free (games->folder);
  g_free (games->untouched);
}

static CstMod *
try_pack (CstProject *project, CstManifest manifest, const char *records, GError **error)
{
  g_autoptr (GPtrArray) documents = g_ptr_array_new ();
  g_auto (GStrv) names = g_strsplit (records, " ", -1);

  for (char **name = names; *name; name++)
    g_ptr_array_add (documents, fixture_find (project, *name));
  return cst_mod_pack (&manifest, documents, error);
}

/* By way of its file, as a player would get it. */
static CstMod *
pack (Games *games, const char *records)
{
  CstManifest manifest = { "Île <b>", "../../Ann", "1.0", "Two\nlines" };
  g_autoptr (CstMod) mod = try_pack (games->author, manifest, records, NULL);
  g_autoptr (GBytes) file = cst_mod_to_bytes (mod);

  return cst_mod_parse (file, NULL);
}

static void
install (Games *games, const CstMod *mod, int slot)
{
  g_autoptr (GError) error = NULL;

  cst_mod_install (mod, games->player, slot, FALSE, NULL, &error);
  g_assert_no_error (error);
  g_assert_true (cst_mod_is_installed (mod, games->player));
}

static void
uninstall (Games *games, const CstMod *mod)
{
  g_autoptr (GError) error = NULL;

  cst_mod_remove (mod, games->player, &error);
  g_assert_no_error (error);
  g_assert_false (cst_mod_is_installed (mod, games->player));
}

/* Read afresh from the player's files. */
static void
assert_holds (Games *games, const char *record, const char *authors)
{
  g_autoptr (CstProject) reopened = fixture_open (games->folder, NULL);

  g_assert_true (
    cst_record_equal (cst_document_get_record (fixture_find (reopened, record)),
                      cst_document_get_record (fixture_find (games->author, authors))));
}

static void
assert_fails (gboolean done, GError **error, CstError code, const char *reason)
{
  g_assert_false (done);
  g_assert_error (*error, CST_ERROR, (int) code);
  fixture_assert_mentions ((*error)->message, reason);
  g_clear_error (error);
}

static void
test_packing (Games *games, gconstpointer data)
{
  g_autoptr (CstMod) mod = pack (games, "map:1 castle:3");
  const GPtrArray *documents = cst_project_get_documents (games->author);
  CstManifest named = { "Name" };
  GError *error = NULL;
  guint n_suggested = 0;

  g_assert_cmpstr (mod->name, ==, "Île <b>");
  g_assert_cmpstr (mod->description, ==, "Two\nlines");
  g_assert_cmpstrv (mod->needs,
                    ((const char *[]){ "L2_maps.dat", "L2.eng", "stnfield.pl8", NULL }));

  fixture_set_byte (games->author, "siege:1", 0, 1);
  fixture_save (games->author);
  for (guint i = 0; i < documents->len; i++)
    n_suggested += cst_mod_suggests (documents->pdata[i]);
  g_assert_cmpuint (n_suggested, ==, 3);

  assert_fails (!!try_pack (games->author, named, "map:9", &error), &error, CST_ERROR_USAGE,
                "map:9");
  assert_fails (!!try_pack (games->author, named, "siege:1", &error), &error, CST_ERROR_USAGE,
                "siege:1");
  assert_fails (!!try_pack (games->author, (CstManifest){ " " }, "map:1", &error), &error,
                CST_ERROR_USAGE, "needs a name");
}

static void
test_install_and_remove (Games *games, gconstpointer data)
{
  g_autoptr (CstMod) mod = pack (games, "map:1 castle:3 map:2");
  g_autofree char *authors = NULL;
  GError *error = NULL;

  fixture_save (games->author);
  authors = fixture_fingerprint (games->author_folder);
  g_assert_false (cst_mod_is_installed (mod, games->player));
  install (games, mod, CST_MOD_OWN_SLOTS);
  install (games, mod, CST_MOD_OWN_SLOTS);
  fixture_assert_fingerprint (games->folder, authors);

  uninstall (games, mod);
  fixture_assert_fingerprint (games->folder, games->untouched);
  g_assert_false (fixture_has (games->folder, ".castellan/mods"));
  assert_fails (cst_mod_remove (mod, games->player, &error), &error, CST_ERROR_REFUSED,
                "not installed");
}

static void
test_other_slots (Games *games, gconstpointer data)
{
  g_autoptr (CstMod) mod = pack (games, "map:2 castle:3 map:1");
  GError *error = NULL;

  assert_fails (cst_mod_install (mod, games->player, 39, FALSE, NULL, &error), &error,
                CST_ERROR_USAGE, "map:40");
  fixture_assert_fingerprint (games->folder, games->untouched);

  g_assert_cmpint (cst_mod_suggest_slot (mod, games->player), ==, 24);
  install (games, mod, 25);
  g_assert_cmpint (cst_mod_suggest_slot (mod, games->player), ==, 27);
  install (games, mod, 27);
  assert_holds (games, "map:27", "map:2");
  assert_holds (games, "map:28", "map:1");
  g_assert_true (fixture_has (games->folder, "MAP08.PL8"));

  uninstall (games, mod);
  fixture_assert_fingerprint (games->folder, games->untouched);
}

/* Three mods lie on each other in slots 24 and 25, over a map of the player's own. */
static void
test_removal_in_any_order (Games *games, gconstpointer data)
{
  static const guint orders[][3] = {
    { 0, 1, 2 }, { 0, 2, 1 }, { 1, 0, 2 }, { 1, 2, 0 }, { 2, 0, 1 }, { 2, 1, 0 },
  };
  static const char *const first_maps[] = { "map:1", "map:2", "map:1" };
  CstMod *mods[] = { pack (games, "map:1 map:2"), pack (games, "map:2 castle:3"),
                     pack (games, "map:1") };
  g_autofree char *own_work = NULL;

  generate (games->player, "map:24", 3);
  fixture_save (games->player);
  own_work = fixture_fingerprint (games->folder);

  for (guint i = 0; i < G_N_ELEMENTS (orders); i++) {
    guint installed = 0x7;

    for (guint n = 0; n < G_N_ELEMENTS (mods); n++)
      install (games, mods[n], 24);
    for (guint n = 0; n < G_N_ELEMENTS (mods); n++) {
      assert_holds (games, "map:24", first_maps[g_bit_nth_msf (installed, -1)]);
      uninstall (games, mods[orders[i][n]]);
      installed &= ~(1u << orders[i][n]);
    }
    fixture_assert_fingerprint (games->folder, own_work);
  }
  fixture_restore (games->player, NULL);
  fixture_assert_fingerprint (games->folder, games->untouched);
  for (guint n = 0; n < G_N_ELEMENTS (mods); n++)
    cst_mod_unref (mods[n]);
}

static void
test_own_work_is_left_alone (Games *games, gconstpointer data)
{
  g_autoptr (CstMod) mod = pack (games, "map:1 map:2");
  GError *error = NULL;

  fixture_set_byte (games->player, "map:2", FRAME, 100);
  assert_fails (cst_mod_install (mod, games->player, 1, FALSE, NULL, &error), &error,
                CST_ERROR_REFUSED, "unsaved work");
  fixture_assert_fingerprint (games->folder, games->untouched);
  fixture_save (games->player);
  install (games, mod, CST_MOD_OWN_SLOTS);

  fixture_set_byte (games->player, "map:1", FRAME, 101);
  fixture_set_name (games->player, "map:0", FIXTURE_TITLE, "Mine");
  assert_fails (cst_mod_remove (mod, games->player, &error), &error, CST_ERROR_REFUSED,
                "unsaved work");
  fixture_save (games->player);
  uninstall (games, mod);

  fixture_assert_mentions (games->heard->str, "(map:1) was edited after the mod was installed");
  g_assert_cmpuint (fixture_get_byte (games->player, "map:1", FRAME), ==, 101);
  g_assert_cmpuint (fixture_get_byte (games->player, "map:2", FRAME), ==, 100);
  g_assert_cmpstr (cst_document_get_record (fixture_find (games->player, "map:0"))->map.title.text,
                   ==, "Mine");
}

/* A restore takes mods out too, and what they once replaced must not come back later. */
static void
test_after_a_restore (Games *games, gconstpointer data)
{
  g_autoptr (CstMod) first = pack (games, "map:1");
  g_autoptr (CstMod) second = pack (games, "map:2");

  fixture_set_byte (games->player, "map:1", FRAME, 100);
  fixture_save (games->player);
  install (games, first, 1);
  fixture_assert_mentions (games->heard->str, "among the earlier versions");
  g_string_truncate (games->heard, 0);
  install (games, second, 1);
  fixture_restore (games->player, NULL);
  g_assert_false (cst_mod_is_installed (first, games->player));
  g_assert_false (cst_mod_is_installed (second, games->player));

  install (games, second, 1);
  uninstall (games, second);
  fixture_assert_fingerprint (games->folder, games->untouched);
  g_assert_cmpstr (games->heard->str, ==, "");
}

static void
test_errors_need_force (Games *games, gconstpointer data)
{
  g_autoptr (CstMod) mod = pack (games, "castle:3 map:0");
  GError *error = NULL;

  assert_fails (cst_mod_install (mod, games->player, 24, FALSE, NULL, &error), &error,
                CST_ERROR_REFUSED, "only when forced");
  g_assert_false (fixture_has (games->folder, ".castellan"));
  g_assert_true (cst_mod_install (mod, games->player, 24, TRUE, NULL, NULL));
  g_assert_cmpuint (fixture_get_byte (games->player, "map:24", 1), ==, 2);
}

static void
test_a_harmful_minimap_is_redrawn (Games *games, gconstpointer data)
{
  g_autoptr (CstMod) mod = NULL;

  fixture_set_byte (games->author, "map:1", offsetof (CstMap, minimap.county), 200);
  mod = pack (games, "map:1");
  cst_document_undo (fixture_find (games->author, "map:1"));
  install (games, mod, CST_MOD_OWN_SLOTS);
  assert_holds (games, "map:1", "map:1");
}

static void
test_game_files (Games *games, gconstpointer data)
{
  g_autoptr (CstMod) mod = pack (games, "map:1 castle:3");
  g_autofree char *parent = test_make_folder ();
  g_autofree char *target = g_build_filename (parent, "new", "folder", NULL);
  g_autofree char *art = g_build_filename (games->folder, "PL8", NULL);
  g_auto (GStrv) names = cst_mod_export_files (mod, games->player, 24, FALSE, target, NULL);
  g_autoptr (GBytes) note = test_read (target, "README-mod.txt");
  GError *error = NULL;

  g_assert_cmpstrv (
    names, ((const char *[]){ "L2_maps.dat", "L2.eng", "MAP07.PL8", "PL8/Stnfield.pl8", NULL }));
  fixture_assert_mentions (g_bytes_get_data (note, NULL), "(DOS edition)");
  fixture_assert_mentions (g_bytes_get_data (note, NULL), "PL8/Stnfield.pl8\r\n");
  fixture_assert_fingerprint (games->folder, games->untouched);
  g_assert_false (fixture_has (games->folder, ".castellan"));
  g_assert_false (fixture_has (target, ".castellan"));

  assert_fails (!!cst_mod_export_files (mod, games->player, 24, FALSE, games->folder, &error),
                &error, CST_ERROR_USAGE, "own folder");
  assert_fails (!!cst_mod_export_files (mod, games->player, 24, FALSE, art, &error), &error,
                CST_ERROR_USAGE, "own folder");
  assert_fails (!!cst_mod_export_files (mod, games->player, 24, FALSE, "", &error), &error,
                CST_ERROR_USAGE, "need a folder");
  assert_fails (!!cst_mod_export_files (mod, games->player, 25, FALSE, target, &error), &error,
                CST_ERROR_REFUSED, "already holds");

  install (games, mod, 24);
  for (char **name = names; *name; name++) {
    g_autoptr (GBytes) exported = test_read (target, *name);
    g_autoptr (GBytes) installed = test_read (games->folder, *name);

    g_assert_true (g_bytes_equal (exported, installed));
  }
}

static void
test_game_files_from_the_author (Games *games, gconstpointer data)
{
  g_autoptr (CstMod) mod = pack (games, "map:1");
  g_autoptr (CstMod) unchanged = pack (games, "castle:0");
  g_autofree char *target = test_make_folder ();
  g_auto (GStrv) names = NULL;
  GError *error = NULL;

  fixture_save (games->author);
  names = cst_mod_export_files (mod, games->author, CST_MOD_OWN_SLOTS, FALSE, target, NULL);
  g_assert_cmpstrv (names, ((const char *[]){ "L2_maps.dat", "L2.eng", "Map01.pl8", NULL }));
  assert_fails (!!cst_mod_export_files (unchanged, games->author, 0, FALSE, target, &error), &error,
                CST_ERROR_REFUSED, "changes nothing");
}

static CstMod *
parse_changed (const CstMod *mod, const char *old, const char *new, GError **error)
{
  g_autoptr (GBytes) file = cst_mod_to_bytes (mod);
  GString *text = g_string_new_len (g_bytes_get_data (file, NULL), g_bytes_get_size (file));
  g_autoptr (GBytes) changed = NULL;

  g_assert_cmpuint (g_string_replace (text, old, new, 1), ==, 1);
  changed = g_string_free_to_bytes (text);
  return cst_mod_parse (changed, error);
}

static void
test_from_strangers (Games *games, gconstpointer data)
{
  static const char *const cases[][3] = {
    { "\"version\" : 1", "\"version\" : 3", "needs a newer Castellan" },
    { "castellan-mod", "castellan-clip", "Expected “castellan-mod”" },
    { "Île", "\\u001b[2J", "manifest.name: The mod’s “name” has a control character" },
    { "\"1.0\"", "[]", "manifest.version: Expected a string" },
    { "\"records\"", "\"maps\"", "records: Expected a list" },
    { "map:2", "map:1", "records[1]: A mod cannot hold map:1 twice" },
    { "map:2", "../x", "records[1].record" },
    { "{", "[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[{", "nested" },
  };
  g_autoptr (CstMod) mod = pack (games, "map:1 map:2");
  g_autoptr (CstMod) needy = parse_changed (mod, "L2.eng", "../../.bashrc", NULL);
  GError *error = NULL;

  g_assert_cmpstrv (needy->needs, mod->needs);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_fails (!!parse_changed (mod, cases[i][0], cases[i][1], &error), &error, CST_ERROR_FORMAT,
                  cases[i][2]);
}

static void
test_too_large (void)
{
  g_autofree char *folder = test_make_folder ();
  g_autofree char *path = g_build_filename (folder, "big.l2mod", NULL);
  GError *error = NULL;

  test_write (folder, "big.l2mod", "{", 1);
  fixture_truncate (folder, "big.l2mod", (32 << 20) + 1);
  assert_fails (!!cst_mod_load (path, &error), &error, CST_ERROR_FORMAT, "32 MiB");
}

/* With a byte-order mark, CRLF, tabs, and the header's keys last. */
static void
test_saved_by_another_editor (Games *games, gconstpointer data)
{
  g_autoptr (CstMod) mod = pack (games, "map:1 castle:3");
  g_autoptr (GBytes) file = cst_mod_to_bytes (mod);
  GString *text = g_string_new_len (g_bytes_get_data (file, NULL), g_bytes_get_size (file));
  g_autoptr (GBytes) saved = NULL;
  g_autoptr (CstMod) again = NULL;

  g_string_erase (text, 1, strstr (text->str, "\"manifest\"") - text->str - 1);
  g_string_replace (text, "\n}", ", \"version\": 1, \"format\": \"castellan-mod\"}", 1);
  g_assert_cmpuint (g_string_replace (text, "Two\\n", "Two\\r\\n", 1), ==, 1);
  g_string_replace (text, "\n    ", "\r\n\t", 0);
  saved = g_string_free_to_bytes (g_string_prepend (text, "\xEF\xBB\xBF"));
  again = cst_mod_parse (saved, NULL);
  g_assert_cmpstr (again->description, ==, mod->description);

  install (games, mod, CST_MOD_OWN_SLOTS);
  uninstall (games, again);
  fixture_assert_fingerprint (games->folder, games->untouched);
}

static void
add (const char *name, void (*test) (Games *, gconstpointer))
{
  g_autofree char *path = g_strconcat ("/mods/", name, NULL);

  g_test_add (path, Games, NULL, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  add ("packing", test_packing);
  add ("install-and-remove", test_install_and_remove);
  add ("other-slots", test_other_slots);
  add ("removal-in-any-order", test_removal_in_any_order);
  add ("own-work-is-left-alone", test_own_work_is_left_alone);
  add ("errors-need-force", test_errors_need_force);
  add ("a-harmful-minimap-is-redrawn", test_a_harmful_minimap_is_redrawn);
  add ("game-files", test_game_files);
  add ("game-files-from-the-author", test_game_files_from_the_author);
  add ("from-strangers", test_from_strangers);
  add ("saved-by-another-editor", test_saved_by_another_editor);
  g_test_add_func ("/mods/too-large", test_too_large);
  add ("after-a-restore", test_after_a_restore);
  return g_test_run ();
}
