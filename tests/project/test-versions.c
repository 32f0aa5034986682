/* Nothing of the user's is dropped without a copy. */
#include <glib/gstdio.h>

#include "exchange/mods/install.h"
#include "exchange/restore.h"
#include "exchange/transfer.h"
#include "project/kept.h"

/* A byte of map:0 that is 0 at first, and where it lies in its file too. */
#define MARK offsetof (CstMap, part)

typedef struct {
  char *folder;
  CstProject *project;
  GString *heard;
} Game;

static void
set_up (Game *game, gconstpointer data)
{
  game->folder = fixture_make_game ();
  fixture_poke (game->folder, "L2_maps.dat", MARK, 0);
  game->project = fixture_open (game->folder, NULL);
  game->heard = fixture_listen (game->project);
}

static void
tear_down (Game *game, gconstpointer data)
{
  g_assert_finalize_object (game->project);
  g_free (game->folder);
}

static void
save_mark (Game *game, guint8 mark)
{
  fixture_set_byte (game->project, "map:0", MARK, mark);
  fixture_save (game->project);
}

static void
test_brought_back_as_a_step (Game *game, gconstpointer data)
{
  CstDocument *map = fixture_find (game->project, "map:0");
  g_autoptr (CstRecord) first = NULL;
  g_autoptr (GPtrArray) versions = NULL;

  fixture_set_name (game->project, "map:0", 2, "Côte");
  save_mark (game, 1);
  first = cst_document_edit (map);
  fixture_set_name (game->project, "map:0", 2, "Coast");
  save_mark (game, 2);
  assert_versions (game->project, "map:0", MARK, "save=1 original=0");
  assert_versions (game->project, "map:1", MARK, "");
  g_assert_cmpstr (game->heard->str, ==, "");

  versions = list_versions (game->project, map);
  g_assert_true (cst_version_bring_back (versions->pdata[0], map, NULL));
  g_assert_true (cst_record_equal (cst_document_get_record (map), first));
  cst_document_undo (map);
  g_assert_false (cst_document_is_modified (map));
}

static void
test_restore_keeps_unsaved_work (Game *game, gconstpointer data)
{
  save_mark (game, 1);
  fixture_set_byte (game->project, "map:0", MARK, 2);
  fixture_restore (game->project, NULL);
  assert_versions (game->project, "map:0", MARK, "unsaved=2 restore=1");
}

static void
test_under_a_mod (Game *game, gconstpointer data)
{
  g_autoptr (GPtrArray) documents = g_ptr_array_new ();
  g_autoptr (GPtrArray) versions = NULL;
  g_autoptr (CstRecord) imported = NULL;
  g_autoptr (CstMod) mod = NULL;
  g_autofree char *folder = NULL;
  const CstVersion *mine;

  fixture_set_byte (game->project, "map:0", MARK, 9);
  g_ptr_array_add (documents, fixture_find (game->project, "map:0"));
  mod = cst_mod_pack (&(CstManifest){ "Nine", "", "1", "" }, documents, NULL);
  save_mark (game, 1);
  g_assert_true (cst_mod_install (mod, game->project, CST_MOD_OWN_SLOTS, TRUE, NULL, NULL));
  fixture_restore (game->project, "map:0");
  assert_versions (game->project, "map:0", MARK, "restore=9 mod-install=1");

  versions = list_versions (game->project, documents->pdata[0]);
  mine = versions->pdata[1];
  folder = g_path_get_dirname (mine->path);
  imported = cst_import_record (mine->record, mine->path, NULL, NULL);
  g_assert_cmpstr (mine->detail, ==, "Nine");
  g_assert_cmpuint (imported->bytes[MARK], ==, 1);
  fixture_assert_mentions (game->heard->str, folder);
}

static void
test_rewritten_from_outside (Game *game, gconstpointer data)
{
  save_mark (game, 1);
  fixture_poke (game->folder, "L2_maps.dat", MARK, 2);
  cst_project_refresh (game->project);
  assert_versions (game->project, "map:0", MARK, "rewritten=1 former-original=0");

  save_mark (game, 3);
  assert_versions (game->project, "map:0", MARK, "rewritten=1 former-original=0 original=2");
}

/* No number of saves pushes out what a restore replaced. */
static void
test_bounded_in_number (Game *game, gconstpointer data)
{
  g_autoptr (GPtrArray) versions = NULL;
  const CstVersion *oldest_save, *restored;

  for (guint8 mark = 1; mark <= CST_MAX_VERSIONS + 5; mark++) {
    fixture_set_byte (game->project, "castle:0", 0, mark);
    fixture_save (game->project);
    if (mark == 1)
      fixture_restore (game->project, NULL);
  }

  versions = list_versions (game->project, fixture_find (game->project, "castle:0"));
  g_assert_cmpuint (versions->len, ==, CST_MAX_VERSIONS + 2);
  oldest_save = versions->pdata[CST_MAX_VERSIONS - 1];
  restored = versions->pdata[CST_MAX_VERSIONS];
  g_assert_cmpuint (oldest_save->record->bytes[0], ==, 5);
  g_assert_cmpuint (restored->record->bytes[0], ==, 1);
}

static void
put_large_version (Game *game, const char *moment, gsize size)
{
  g_autofree char *folder = g_build_filename (game->folder, ".castellan", moment, NULL);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  test_write (folder, "L2_maps.dat.map-3.json", "", 0);
  fixture_truncate (folder, "L2_maps.dat.map-3.json", size);
}

static void
test_bounded_in_size (Game *game, gconstpointer data)
{
  put_large_version (game, "replaced/2001-01-01-120000", CST_MAX_VERSIONS_SIZE / 3);
  put_large_version (game, "saved/2002-01-01-120000", CST_MAX_VERSIONS_SIZE / 2);
  put_large_version (game, "saved/2003-01-01-120000", CST_MAX_VERSIONS_SIZE / 2);
  put_large_version (game, "saved/my own folder", CST_MAX_VERSIONS_SIZE / 2);
  save_mark (game, 1);
  save_mark (game, 2);

  g_assert_true (fixture_has (game->folder, ".castellan/replaced/2001-01-01-120000"));
  g_assert_false (fixture_has (game->folder, ".castellan/saved/2002-01-01-120000"));
  g_assert_true (fixture_has (game->folder, ".castellan/saved/2003-01-01-120000"));
  g_assert_true (fixture_has (game->folder, ".castellan/saved/my own folder"));
}

/* The first release's restores left plain exports. */
static void
test_from_the_first_release (Game *game, gconstpointer data)
{
  g_autofree char *folder =
    g_build_filename (game->folder, ".castellan/replaced/2026-03-01-201500", NULL);
  g_autoptr (GBytes) export =
    test_read (g_test_get_filename (G_TEST_DIST, "samples", NULL), "record-1.json");
  g_autoptr (CstVersionQuery) query =
    cst_version_query_new (game->project, fixture_find (game->project, "siege:1"));
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) versions = NULL;
  const CstVersion *version;

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  test_write (folder, "Castles.dat.siege-1.json", g_bytes_get_data (export, NULL),
              g_bytes_get_size (export));
  test_write (folder, "Castles.dat.siege-1.unsaved.json", "[", 1);
  versions = cst_versions_list (query, notes);

  g_assert_cmpuint (versions->len, ==, 1);
  version = versions->pdata[0];
  g_assert_cmpint (version->cause, ==, CST_CAUSE_RESTORE);
  g_assert_cmpint (g_date_time_get_hour (version->time), ==, 20);
  g_assert_false (cst_record_is_unused (version->record));
  fixture_assert_mentions (notes->pdata[0], "siege-1.unsaved.json");
}

static void
add (const char *name, void (*test) (Game *, gconstpointer))
{
  g_autofree char *path = g_strconcat ("/versions/", name, NULL);

  g_test_add (path, Game, NULL, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  add ("brought-back-as-a-step", test_brought_back_as_a_step);
  add ("restore-keeps-unsaved-work", test_restore_keeps_unsaved_work);
  add ("under-a-mod", test_under_a_mod);
  add ("rewritten-from-outside", test_rewritten_from_outside);
  add ("bounded-in-number", test_bounded_in_number);
  add ("bounded-in-size", test_bounded_in_size);
  add ("from-the-first-release", test_from_the_first_release);
  return g_test_run ();
}
