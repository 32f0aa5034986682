/* Scenarios and .skr files, which a mod adds to the game as new files. */
#include "exchange/mods/install.h"
#include "format/error.h"
#include "project/fixture.h"

#define CELL 8 /* a byte of a field's terrain, and of a save's cells */

/* The fixture's one.sav is played on map:0. */
typedef struct {
  char *author_folder, *folder, *untouched;
  CstProject *author, *player;
  GString *heard;
} Games;

static void
set_up (Games *games, gconstpointer data)
{
  games->author_folder = fixture_make_game ();
  games->author = fixture_open (games->author_folder, NULL);
  fixture_set_name (games->author, "map:0", FIXTURE_TITLE, "Albion");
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

static GString *
pack_as_text (CstProject *project, const char *version, const char *records)
{
  g_autoptr (GPtrArray) documents = g_ptr_array_new ();
  g_auto (GStrv) names = g_strsplit (records, " ", -1);
  g_autoptr (CstMod) mod = NULL;
  g_autoptr (GBytes) file = NULL;

  for (char **name = names; *name; name++)
    g_ptr_array_add (documents, fixture_find (project, *name));
  mod = cst_mod_pack (&(CstManifest){ "1066", NULL, version }, documents, NULL);
  file = cst_mod_to_bytes (mod);
  return g_string_new_len (g_bytes_get_data (file, NULL), (gssize) g_bytes_get_size (file));
}

/* By way of its file, in which @old becomes @new unless it is NULL. */
static CstMod *
pack_changed (CstProject *project, const char *version, const char *records, const char *old,
              const char *new, GError **error)
{
  GString *text = pack_as_text (project, version, records);
  g_autoptr (GBytes) file = NULL;

  if (old)
    g_assert_cmpuint (g_string_replace (text, old, new, 0), >, 0);
  file = g_string_free_to_bytes (text);
  return cst_mod_parse (file, error);
}

static CstMod *
pack (CstProject *project, const char *version, const char *records)
{
  return pack_changed (project, version, records, NULL, NULL, NULL);
}

static void
install (Games *games, const CstMod *mod, int slot)
{
  g_autoptr (GError) error = NULL;

  cst_mod_install (mod, games->player, slot, TRUE, NULL, &error);
  g_assert_no_error (error);
}

static void
test_scenario_follows_its_map (Games *games, gconstpointer data)
{
  g_autoptr (CstMod) mod = NULL;
  g_autoptr (GBytes) authors = NULL;
  g_autoptr (GBytes) installed = NULL;
  guint n_documents = cst_project_get_documents (games->player)->len;

  fixture_set_byte (games->author, "live", CELL, 77);
  mod = pack (games->author, "1", "live");
  fixture_save (games->author);
  install (games, mod, 27);

  g_assert_cmpstr (cst_document_get_record (fixture_find (games->player, "map:27"))->map.title.text,
                   ==, "Albion");
  fixture_poke (games->author_folder, "one.sav", CST_SAVE_MAP_SLOT, 27);
  authors = test_read (games->author_folder, "one.sav");
  installed = test_read (games->folder, "one_2.sav");
  g_assert_true (g_bytes_equal (authors, installed));

  g_assert_true (cst_mod_remove (mod, games->player, NULL));
  fixture_assert_fingerprint (games->folder, games->untouched);
  g_assert_cmpuint (cst_project_get_documents (games->player)->len, ==, n_documents);
}

static void
test_played_scenario_stays (Games *games, gconstpointer data)
{
  g_autoptr (CstMod) first = pack (games->author, "1", "live");
  g_autoptr (CstMod) second = pack (games->author, "2", "live");
  g_autoptr (CstMod) third = pack (games->author, "3", "live");

  install (games, first, 24);
  install (games, second, CST_MOD_OWN_SLOTS);
  g_assert_false (fixture_has (games->folder, "one_3.sav"));
  g_assert_cmpuint (fixture_peek (games->folder, "one_2.sav", CST_SAVE_MAP_SLOT), ==, 24);

  fixture_poke (games->folder, "one_2.sav", CELL, 99);
  install (games, third, CST_MOD_OWN_SLOTS);
  fixture_poke (games->folder, "one_3.sav", CELL, 98);
  g_assert_true (cst_mod_remove (third, games->player, NULL));

  fixture_assert_mentions (games->heard->str, "“one_3.sav” was played");
  g_assert_cmpuint (fixture_peek (games->folder, "one_2.sav", CELL), ==, 99);
  g_assert_cmpuint (fixture_peek (games->folder, "one_3.sav", CELL), ==, 98);
  g_assert_false (fixture_has (games->folder, ".castellan/mods"));
}

static void
test_names_are_made_safe (Games *games, gconstpointer data)
{
  static const char *const names[][2] = {
    { "Île de Ré & co.SAV", "ilederec.sav" },
    { "LASTTURN.sav", "lasttu_2.sav" },
    { "con.sav", "con_2.sav" },
    { "..", "mod.sav" },
    { "L2_maps.dat", "l2_maps.sav" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++) {
    g_autoptr (CstMod) mod =
      pack_changed (games->author, "1", "live", "one.sav", names[i][0], NULL);
    g_autoptr (GPtrArray) steps = cst_mod_plan (mod, games->player, 24, TRUE, NULL);

    g_assert_cmpstr (((const CstModStep *) steps->pdata[1])->added_file, ==, names[i][1]);
  }
}

static void
test_bad_scenarios (Games *games, gconstpointer data)
{
  static const char *const cases[][3] = {
    { "one.sav", "../one.sav", "scenarios[0].file: Expected a file’s name" },
    { "one.sav", "\\u001b[2J", "scenarios[0].file: Expected a file’s name" },
    { "\"save\" : \"", "\"save\" : \"AAAA", "scenarios[0].save: Expected a packed saved game" },
    { "map:0", "map:1", "scenarios[0]: A scenario travels with the map" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GError) error = NULL;

    g_assert_null (pack_changed (games->author, "1", "live", cases[i][0], cases[i][1], &error));
    g_assert_error (error, CST_ERROR, CST_ERROR_FORMAT);
    fixture_assert_mentions (error->message, cases[i][2]);
  }
}

static void
test_only_what_is_new_needs_version_2 (Games *games, gconstpointer data)
{
  g_autoptr (GString) plain = pack_as_text (games->author, "7", "map:0 castle:1");
  g_autoptr (GString) with_scenario = pack_as_text (games->author, "7", "live");

  g_assert_true (g_regex_match_simple ("mod\",\\s+\"version\" : 1,", plain->str, 0, 0));
  g_assert_null (strstr (plain->str, "\"file\""));
  g_assert_true (g_regex_match_simple ("mod\",\\s+\"version\" : 2,", with_scenario->str, 0, 0));
}

static void
test_fields (Games *games, gconstpointer data)
{
  g_autoptr (GBytes) blank = cst_role_new_file (CST_ROLE_FIELDS);
  g_autoptr (CstProject) author = NULL;
  g_autoptr (CstProject) added = NULL;
  g_autoptr (CstMod) mod = NULL;
  g_autoptr (GError) error = NULL;

  test_write (games->author_folder, "Wars.skr", g_bytes_get_data (blank, NULL),
              g_bytes_get_size (blank));
  author = fixture_open (games->author_folder, "Wars.skr");
  fixture_set_byte (author, "field:3", CELL, 2);
  fixture_set_byte (author, "field:4", CELL, 2);
  fixture_set_byte (author, "field:19", CELL, 2);
  fixture_save (author);
  mod = pack (author, "1", "field:3 field:19");

  install (games, mod, CST_MOD_OWN_SLOTS);
  added = fixture_open (games->folder, "wars.skr");
  g_assert_cmpuint (fixture_get_byte (added, "field:3", CELL), ==, 2);
  g_assert_cmpuint (fixture_get_byte (added, "field:19", CELL), ==, 2);
  g_assert_cmpuint (fixture_get_byte (added, "field:4", CELL), !=, 2);
  g_assert_true (cst_mod_remove (mod, games->player, NULL));
  fixture_assert_fingerprint (games->folder, games->untouched);

  cst_mod_unref (mod);
  mod = pack_changed (author, "1", "field:19", "field:19", "field:20", NULL);
  g_assert_null (cst_mod_plan (mod, games->player, CST_MOD_OWN_SLOTS, TRUE, &error));
  fixture_assert_mentions (error->message, "no room");
}

static void
add (const char *name, void (*test) (Games *, gconstpointer))
{
  g_autofree char *path = g_strconcat ("/added/", name, NULL);

  g_test_add (path, Games, NULL, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  add ("scenario-follows-its-map", test_scenario_follows_its_map);
  add ("played-scenario-stays", test_played_scenario_stays);
  add ("names-are-made-safe", test_names_are_made_safe);
  add ("bad-scenarios", test_bad_scenarios);
  add ("only-what-is-new-needs-version-2", test_only_what_is_new_needs_version_2);
  add ("fields", test_fields);
  return g_test_run ();
}
