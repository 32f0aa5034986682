/* Game folders as users have them: with copies, links and other spellings, moved, or tidied up. */
#include <glib/gstdio.h>

#include "exchange/restore.h"
#include "project/conflicts.h"
#include "project/kept.h"
#include "project/project-private.h"
#include "store/lookup.h"

#define FRAME offsetof (CstMap, frame)
#define COUNTY offsetof (CstMap, county)

static void
copy_file (const char *folder, const char *from, const char *to)
{
  g_autoptr (GBytes) bytes = test_read (folder, from);

  test_write (folder, to, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

static void
test_copy_beside_the_game (void)
{
  g_autofree char *folder = fixture_make_game ();
  g_autofree char *before = fixture_fingerprint (folder);
  g_autoptr (CstProject) project = NULL;
  g_autofree char *kept = NULL;
  GString *heard;

  copy_file (folder, "L2_maps.dat", "backup.dat");
  project = fixture_open (folder, "backup.dat");
  heard = fixture_listen (project);
  fixture_set_name (project, "map:0", FIXTURE_TITLE, "Other");
  fixture_set_byte (project, "map:0", COUNTY + 2080, 16);
  fixture_set_byte (project, "map:24", COUNTY + 2080, 1);
  fixture_save (project);

  g_assert_cmpuint (fixture_peek (folder, "backup.dat", COUNTY + 2080), ==, 16);
  fixture_assert_mentions (heard->str, "“backup.dat” is a copy");

  g_object_unref (project);
  project = fixture_open (folder, NULL);
  heard = fixture_listen (project);
  g_assert_true (cst_project_restore (project, NULL, &kept, NULL));
  fixture_assert_mentions (heard->str, "“backup.dat” is not one of the game’s files");

  g_string_truncate (heard, 0);
  fixture_remove (folder, "backup.dat");
  g_assert_true (cst_project_restore (project, NULL, &kept, NULL));
  g_assert_cmpstr (heard->str, ==, "");
  fixture_assert_fingerprint (folder, before);
}

static void
test_network_games (void)
{
  g_autofree char *folder = fixture_make_game ();
  g_autoptr (CstProject) project = NULL;
  CstDocument *host;
  g_autoptr (CstRecord) edited = NULL;
  GString *heard;

  copy_file (folder, "one.sav", "host.sva");
  copy_file (folder, "one.sav", "GUEST.SVB");
  project = fixture_open (folder, NULL);
  heard = fixture_listen (project);
  g_assert_nonnull (cst_project_lookup_key (project, "GUEST.SVB.live"));

  host = cst_project_lookup_key (project, "host.sva.battle");
  edited = cst_document_edit (host);
  edited->bytes[0] ^= 1;
  cst_document_commit (host, edited, "Edit");
  fixture_save (project);
  fixture_assert_mentions (heard->str, "“host.sva” is a network game");
}

/* As a tool for DOS games does it, to our own folder too. */
static void
rename_all (const char *folder, char *(*respell) (const char *, gssize))
{
  g_autoptr (GPtrArray) names = cst_lookup_list (folder);

  for (guint i = 0; i < names->len; i++) {
    g_autofree char *path = g_build_filename (folder, names->pdata[i], NULL);
    g_autofree char *name = respell (names->pdata[i], -1);

    rename_all (path, respell);
    fixture_rename (folder, names->pdata[i], name);
  }
}

static void
test_letter_case (void)
{
  g_autofree char *folder = fixture_make_game ();
  g_autofree char *expected = fixture_make_game ();
  g_autoptr (CstProject) project = fixture_open (folder, NULL);
  guint n_documents = cst_project_get_documents (project)->len;
  g_autofree char *before = NULL;

  fixture_set_byte (project, "map:24", COUNTY + 2080, 1);
  fixture_set_byte (project, "castle:0", 0, 1);
  fixture_set_byte (project, "battle", 0, 100);
  fixture_save (project);
  rename_all (folder, g_ascii_strup);
  fixture_set_byte (project, "castle:0", 0, 2);
  fixture_save (project);
  g_assert_false (fixture_has (folder, ".castellan"));

  rename_all (folder, g_ascii_strdown);
  fixture_restore (project, NULL);
  g_assert_cmpuint (cst_project_get_documents (project)->len, ==, n_documents);
  assert_versions (project, "castle:0", 0, "restore=2 save=1");
  rename_all (expected, g_ascii_strdown);
  before = fixture_fingerprint (expected);
  fixture_assert_fingerprint (folder, before);
}

static void
test_twins_by_case (void)
{
  g_autofree char *folder = fixture_make_game ();
  g_autoptr (CstProject) lower = NULL;
  g_autoptr (CstProject) upper = NULL;
  g_autofree char *before = NULL;

  if (!test_need_posix ("names that differ only in case"))
    return;

  copy_file (folder, "one.sav", "ONE.sav");
  before = fixture_fingerprint (folder);
  lower = fixture_open (folder, "one.sav");
  upper = fixture_open (folder, "ONE.sav");
  fixture_set_byte (lower, "battle", 0, 100);
  fixture_save (lower);
  fixture_set_byte (upper, "battle", 1, 100);
  fixture_save (upper);

  fixture_restore (lower, NULL);
  fixture_restore (upper, NULL);
  fixture_assert_fingerprint (folder, before);
}

static void
test_link (gconstpointer is_hard)
{
  g_autofree char *folder = fixture_make_game ();
  g_autofree char *other = fixture_make_game ();
  g_autofree char *before = fixture_fingerprint (other);
  g_autofree char *path = g_build_filename (folder, "L2.eng", NULL);
  g_autofree char *target = g_build_filename (other, "L2.eng", NULL);
  g_autoptr (CstProject) project = NULL;
  GString *heard;

  if (!is_hard && !test_need_posix ("symbolic links"))
    return;

  fixture_remove (folder, "L2.eng");
  (is_hard ? test_make_hard_link : test_make_symbolic_link) (target, path);
  project = fixture_open (folder, NULL);
  heard = fixture_listen (project);
  fixture_set_name (project, "map:0", FIXTURE_TITLE, "Text 101.X");
  fixture_save (project);
  fixture_assert_mentions (heard->str, "another folder");

  g_string_truncate (heard, 0);
  fixture_set_name (project, "map:0", FIXTURE_TITLE, "A longer name than before");
  fixture_save (project);
  g_assert_true (cst_disk_is_same (path, target));
  fixture_restore (project, NULL);
  g_assert_true (cst_disk_is_same (path, target));
  fixture_assert_fingerprint (other, before);
  g_assert_cmpstr (heard->str, ==, "");
}

static void
test_moved_while_open (void)
{
  g_autofree char *folder = fixture_make_game ();
  g_autofree char *moved = g_strconcat (folder, " moved", NULL);
  g_autoptr (CstProject) project = fixture_open (folder, NULL);
  g_autoptr (CstProject) found = NULL;
  g_autoptr (GError) error = NULL;

  fixture_set_byte (project, "map:0", FRAME, 100);
  g_assert_no_errno (g_rename (folder, moved));
  g_assert_false (cst_project_save (project, CST_SAVE_MERGE, &error));
  fixture_assert_mentions (error->message, "moved or removed");

  g_assert_no_errno (g_mkdir (folder, 0700));
  g_assert_false (cst_project_save (project, CST_SAVE_MERGE, NULL));
  g_assert_no_errno (g_rmdir (folder));

  found = fixture_open (moved, NULL);
  g_assert_true (cst_project_carry_work (found, project, NULL));
  fixture_save (found);
  g_assert_cmpuint (fixture_peek (moved, "L2_maps.dat", FRAME), ==, 100);
}

/* Each of the game's files is then as it was, or is named. */
static void
assert_restored_or_told (const char *folder, const char *pristine)
{
  g_autoptr (CstProject) project = fixture_open (folder, NULL);
  g_autoptr (GPtrArray) names = cst_lookup_list (folder);
  GString *heard = fixture_listen (project);
  g_autoptr (GError) error = NULL;
  g_autofree char *kept = NULL;

  cst_project_restore (project, NULL, &kept, &error);
  for (guint i = 0; i < names->len; i++) {
    const char *name = names->pdata[i];
    g_autoptr (GBytes) now = cst_lookup_is_game_name (name) && fixture_has (folder, name)
                               ? test_read (folder, name)
                               : NULL;
    g_autoptr (GBytes) then =
      now && fixture_has (pristine, name) ? test_read (pristine, name) : NULL;

    if (!cst_contents_equal (now, then))
      fixture_assert_mentions (heard->str, name);
  }
}

static void
test_own_files_lost (void)
{
  static const char *const names[] = {
    "records/L2_maps.dat.map-0", "records/L2_maps.dat.map-24", "originals/L2_maps.dat",
    "originals/L2.eng",          "originals/Map01.pl8",        "created/MAP07.PL8",
  };
  g_autofree char *pristine = fixture_make_game ();

  for (guint i = 0; i < 2 * G_N_ELEMENTS (names); i++) {
    g_autofree char *folder = fixture_make_game ();
    g_autofree char *own = g_build_filename (folder, ".castellan", NULL);
    g_autoptr (CstProject) project = fixture_open (folder, NULL);

    fixture_set_byte (project, "map:0", COUNTY + 2080, 16);
    fixture_set_name (project, "map:0", FIXTURE_TITLE, "Ours");
    fixture_set_byte (project, "map:24", COUNTY + 2080, 1);
    fixture_save (project);
    if (i % 2)
      fixture_remove (own, names[i / 2]);
    else
      fixture_truncate (own, names[i / 2], 100);
    assert_restored_or_told (folder, pristine);
  }
}

static guint
count_read_saves (CstProject *project)
{
  const GPtrArray *files = cst_stage_get_files (cst_project_get_stage (project));
  guint count = 0;

  for (guint i = 0; i < files->len; i++) {
    const CstStaged *file = files->pdata[i];

    count += file->bytes && cst_lookup_is_save_name (file->path);
  }
  return count;
}

static void
test_saves_are_read_when_wanted (void)
{
  g_autofree char *folder = fixture_make_game ();
  g_autoptr (CstProject) project = NULL;
  const GPtrArray *documents;
  g_autofree char *kept = NULL;

  copy_file (folder, "one.sav", "two.sav");
  copy_file (folder, "one.sav", "three.sav");
  project = fixture_open (folder, NULL);
  documents = cst_project_get_documents (project);
  g_assert_true (cst_project_restore (project, NULL, &kept, NULL));
  g_assert_cmpuint (count_read_saves (project), ==, 0);

  for (guint i = 0; i < documents->len; i++) {
    cst_project_visit (project, documents->pdata[i]);
    g_assert_nonnull (cst_document_get_record (documents->pdata[i]));
    g_assert_cmpuint (count_read_saves (project), <=, 1);
  }
  cst_project_visit (project, NULL);

  /* One that has gone by then shows as blank. */
  fixture_remove (folder, "two.sav");
  g_assert_true (cst_record_is_unused (
    cst_document_get_record (cst_project_lookup_key (project, "two.sav.live"))));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/folders/copy-beside-the-game", test_copy_beside_the_game);
  g_test_add_func ("/folders/network-games", test_network_games);
  g_test_add_func ("/folders/letter-case", test_letter_case);
  g_test_add_func ("/folders/twins-by-case", test_twins_by_case);
  g_test_add_data_func ("/folders/symbolic-link", NULL, test_link);
  g_test_add_data_func ("/folders/hard-link", "hard", test_link);
  g_test_add_func ("/folders/moved-while-open", test_moved_while_open);
  g_test_add_func ("/folders/own-files-lost", test_own_files_lost);
  g_test_add_func ("/folders/saves-are-read-when-wanted", test_saves_are_read_when_wanted);
  return g_test_run ();
}
