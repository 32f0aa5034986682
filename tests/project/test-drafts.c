#include <glib/gstdio.h>

#include "project/conflicts.h"
#include "project/drafts.h"
#include "project/fixture.h"
#include "store/lookup.h"
#include "store/system.h"

#define FRAME offsetof (CstMap, frame)
#define CRASH "--crash"

static const char *program;

static guint
count_desks (void)
{
  g_autofree char *root = g_build_filename (g_get_user_data_dir (), "castellan", "drafts", NULL);
  g_autoptr (GPtrArray) desks = cst_lookup_list (root);

  return desks->len;
}

/* Another process edits two or three records, waits for their drafts, and dies. */
static void
work_and_die (const char *folder, gboolean edits_save)
{
  CstProject *project = fixture_open (folder, NULL);
  CstDrafts *drafts = cst_drafts_new (project);

  fixture_set_byte (project, "castle:1", 0, 100);
  fixture_set_name (project, "map:2", FIXTURE_TITLE, "Unsaved");
  fixture_set_byte (project, "map:2", FRAME, 100);
  if (edits_save)
    fixture_set_byte (project, "live", 3, 100);
  while (cst_drafts_are_behind (drafts))
    g_main_context_iteration (NULL, TRUE);
  _Exit (EXIT_SUCCESS);
}

static void
work_and_crash (const char *folder, gboolean edits_save)
{
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_NONE);
  g_autoptr (GSubprocess) child = NULL;

  g_subprocess_launcher_setenv (launcher, "XDG_DATA_HOME", g_get_user_data_dir (), TRUE);
  child = g_subprocess_launcher_spawn (launcher, NULL, program, CRASH, folder,
                                       edits_save ? "save" : NULL, NULL);
  g_assert_true (g_subprocess_wait_check (child, NULL, NULL));
}

static guint
count_on_offer (const char *folder)
{
  g_autoptr (CstProject) project = fixture_open (folder, NULL);
  g_autoptr (CstDrafts) drafts = cst_drafts_new (project);

  return cst_drafts_count_found (drafts);
}

static void
test_work_comes_back (void)
{
  g_autofree char *folder = fixture_make_game ();
  g_autofree char *other_folder = fixture_make_game ();
  g_autofree char *before = fixture_fingerprint (folder);
  g_autoptr (CstProject) project = fixture_open (folder, NULL);
  g_autoptr (CstDrafts) drafts = NULL;
  g_auto (GStrv) paths = NULL;
  CstDocument *map = fixture_find (project, "map:2");

  work_and_crash (folder, FALSE);
  fixture_assert_fingerprint (folder, before);
  paths = cst_drafts_list_paths ();
  g_assert_cmpstrv (paths, ((const char *[]){ folder, NULL }));
  g_assert_cmpuint (count_on_offer (other_folder), ==, 0);
  g_assert_cmpuint (count_on_offer (folder), ==, 2);

  drafts = cst_drafts_new (project);
  g_assert_cmpuint (count_on_offer (folder), ==, 0);
  g_assert_true (cst_drafts_recover (drafts) == map);
  g_assert_cmpstr (cst_document_get_record (map)->map.title.text, ==, "Unsaved");
  g_assert_cmpuint (fixture_get_byte (project, "map:2", FRAME), ==, 100);
  g_assert_cmpuint (fixture_get_byte (project, "castle:1", 0), ==, 100);
  cst_document_undo (map);
  g_assert_false (cst_document_is_modified (map));

  g_clear_pointer (&drafts, cst_drafts_free);
  g_assert_cmpuint (count_desks (), ==, 0);
}

static void
test_discarded (void)
{
  g_autofree char *folder = fixture_make_game ();
  g_autoptr (CstProject) project = fixture_open (folder, NULL);
  g_autoptr (CstDrafts) drafts = NULL;

  work_and_crash (folder, FALSE);
  drafts = cst_drafts_new (project);
  cst_drafts_discard_found (drafts);
  g_assert_false (cst_project_is_modified (project));
  g_assert_cmpuint (count_desks (), ==, 0);
}

static void
test_changed_on_disk_since (void)
{
  g_autofree char *folder = fixture_make_game ();
  g_autoptr (CstProject) project = NULL;
  g_autoptr (CstDrafts) drafts = NULL;
  GString *heard;

  work_and_crash (folder, FALSE);
  project = fixture_open (folder, NULL);
  heard = fixture_listen (project);
  fixture_set_byte (project, "castle:1", 0, 100);
  fixture_set_byte (project, "map:2", FRAME, 101);
  fixture_save (project);

  drafts = cst_drafts_new (project);
  g_assert_cmpuint (cst_drafts_count_found (drafts), ==, 1);
  cst_drafts_recover (drafts);
  fixture_assert_mentions (heard->str, "“Text 101.2” has changed on disk");
}

static void
test_merged_with_changes_since (void)
{
  g_autofree char *folder = fixture_make_game ();
  g_autoptr (CstProject) project = NULL;
  g_autoptr (CstDrafts) drafts = NULL;

  work_and_crash (folder, TRUE);
  fixture_poke (folder, "L2_maps.dat", 2 * CST_MAP_RECORD_SIZE + FRAME + 9, 101);
  fixture_poke (folder, "one.sav", 803, 102);
  project = fixture_open (folder, NULL);
  drafts = cst_drafts_new (project);
  cst_drafts_recover (drafts);
  fixture_save (project);

  g_assert_cmpuint (fixture_get_byte (project, "map:2", FRAME), ==, 100);
  g_assert_cmpuint (fixture_get_byte (project, "map:2", FRAME + 9), ==, 101);
  g_assert_cmpuint (fixture_peek (folder, "one.sav", 3), ==, 100);
  g_assert_cmpuint (fixture_peek (folder, "one.sav", 803), ==, 102);
}

static void
test_another_game_since (void)
{
  g_autofree char *folder = fixture_make_game ();
  g_autofree char *copy = g_build_filename (folder, "mine.sav", NULL);
  g_autoptr (CstProject) project = NULL;
  g_autoptr (CstDrafts) drafts = NULL;

  work_and_crash (folder, TRUE);
  fixture_poke (folder, "one.sav", CST_SAVE_MAP_SLOT, 3);
  project = fixture_open (folder, NULL);
  drafts = cst_drafts_new (project);
  cst_drafts_recover (drafts);
  g_assert_false (cst_project_save (project, CST_SAVE_OVERWRITE, NULL));

  g_assert_true (cst_project_save_game_as (project, fixture_find (project, "live"), copy, NULL));
  g_assert_cmpuint (fixture_peek (folder, "one.sav", 3), !=, 100);
  g_assert_cmpuint (fixture_peek (folder, "mine.sav", 3), ==, 100);
  g_assert_cmpuint (fixture_peek (folder, "mine.sav", CST_SAVE_MAP_SLOT), ==, 0);
}

static void
test_folder_by_another_path (void)
{
  g_autofree char *folder = fixture_make_game ();
  g_autofree char *moved = g_strconcat (folder, " moved", NULL);
  g_autofree char *link = g_strconcat (folder, " link", NULL);
  g_autofree char *elsewhere = fixture_make_game ();

  if (!test_need_posix ("symbolic links"))
    return;

  test_make_symbolic_link (folder, link);
  work_and_crash (link, FALSE);
  g_assert_cmpuint (count_on_offer (folder), ==, 2);
  g_assert_cmpuint (count_on_offer (elsewhere), ==, 0);

  g_assert_no_errno (g_rename (folder, moved));
  fixture_poke (moved, "L2_maps.dat", 2 * CST_MAP_RECORD_SIZE, 101);
  g_assert_cmpuint (count_on_offer (moved), ==, 2);
  g_assert_cmpuint (count_on_offer (elsewhere), ==, 2);
}

static void
test_no_place_for_drafts (void)
{
  g_autofree char *folder = fixture_make_game ();
  g_autoptr (CstProject) project = fixture_open (folder, NULL);
  g_autoptr (CstDrafts) drafts = cst_drafts_new (project);
  GString *heard = fixture_listen (project);

  g_assert_no_errno (g_mkdir_with_parents (g_get_user_data_dir (), 0700));
  test_write (g_get_user_data_dir (), "castellan", "", 0);
  fixture_set_byte (project, "map:2", FRAME, 101);
  while (heard->len == 0)
    g_main_context_iteration (NULL, TRUE);
  fixture_assert_mentions (heard->str, "would not survive a crash");
}

int
main (int argc, char **argv)
{
  g_auto (GStrv) words = cst_system_start (argv);

  program = words[0];
  if (g_strcmp0 (words[1], CRASH) == 0)
    work_and_die (words[2], words[3] != NULL);

  test_init (&argc, &argv);
  g_test_add_func ("/drafts/work-comes-back", test_work_comes_back);
  g_test_add_func ("/drafts/discarded", test_discarded);
  g_test_add_func ("/drafts/changed-on-disk-since", test_changed_on_disk_since);
  g_test_add_func ("/drafts/no-place-for-drafts", test_no_place_for_drafts);
  g_test_add_func ("/drafts/merged-with-changes-since", test_merged_with_changes_since);
  g_test_add_func ("/drafts/another-game-since", test_another_game_since);
  g_test_add_func ("/drafts/folder-by-another-path", test_folder_by_another_path);
  return g_test_run ();
}
