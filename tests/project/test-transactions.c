/* Whatever happens to the writer, at whatever step, the folder ends up all old or all new. */
#include <glib/gstdio.h>
#include <sys/wait.h>
#include <unistd.h>

#include "exchange/restore.h"
#include "format/error.h"
#include "project/faults.h"
#include "project/fixture.h"
#include "store/journal-format.h"

#define FRAME offsetof (CstMap, frame)
#define N_WRITERS 4
/* Fewer would mean that the faults no longer reach the code that writes. */
#define MIN_STEPS 20

/* A small folder, since it is saved some hundred times. */
static char *
make_small_game (void)
{
  char *folder = fixture_make_game ();

  fixture_truncate (folder, "L2_maps.dat", 2 * CST_MAP_RECORD_SIZE);
  fixture_remove (folder, "one.sav");
  fixture_remove (folder, "Castles.dat");
  fixture_remove (folder, "Map01.pl8");
  return folder;
}

/* Several writes in place in two files, one file replaced, and several created. */
static void
edit (CstProject *project)
{
  for (gsize i = 0; i < 4; i++)
    fixture_set_byte (project, "map:1", FRAME + i % 2 * 1000 + i, 100);
  fixture_set_name (project, "map:1", FIXTURE_TITLE, "A much longer title");
  fixture_set_byte (project, "castle:0", 0, 100);
}

static gboolean
save (CstProject *project)
{
  return cst_project_save (project, CST_SAVE_DEFAULT, NULL);
}

static gboolean
restore (CstProject *project)
{
  g_autofree char *kept = NULL;

  return cst_project_restore (project, NULL, &kept, NULL);
}

typedef struct {
  char *folder;
  char *old, *new; /* fingerprints */
} Game;

static void
set_up (Game *game, gconstpointer data)
{
  g_autoptr (CstProject) project = NULL;

  game->folder = make_small_game ();
  game->old = fixture_fingerprint (game->folder);
  project = fixture_open (game->folder, NULL);
  edit (project);
  fixture_save (project);
  game->new = fixture_fingerprint (game->folder);
  fixture_restore (project, NULL);
}

static void
tear_down (Game *game, gconstpointer data)
{
  g_free (game->folder);
  g_free (game->old);
  g_free (game->new);
}

/* Opens the folder and returns whether it is the new one, after which it is the old one again. */
static gboolean
recover_and_reset (Game *game)
{
  g_autoptr (CstProject) project = fixture_open (game->folder, NULL);
  g_autofree char *now = fixture_fingerprint (game->folder);
  gboolean is_new = g_str_equal (now, game->new);

  g_assert_false (fixture_has (game->folder, ".castellan/journal"));
  g_assert_cmpint (fixture_has (game->folder, ".castellan/originals/L2.eng"), ==, is_new);
  if (is_new)
    fixture_restore (project, NULL);
  fixture_assert_fingerprint (game->folder, game->old);
  return is_new;
}

static int
wait_for (pid_t child)
{
  int status = 0;

  g_assert_cmpint (waitpid (child, &status, 0), ==, child);
  g_assert_true (WIFEXITED (status));
  return WEXITSTATUS (status);
}

/* Whether a process that does @act dies of the fault at @step, rather than finishing. */
static gboolean
dies (gboolean (*act) (CstProject *), CstProject *project, guint step)
{
  pid_t child = fork ();
  int status;

  if (child == 0) {
    faults_arm (FAULT_DEATH, step);
    _exit (!act (project));
  }
  status = wait_for (child);
  g_assert_true (status == 0 || status == FAULT_EXIT_STATUS);
  return status != 0;
}

static void
test_killed_while_saving (Game *game, gconstpointer data)
{
  g_autoptr (CstProject) project = fixture_open (game->folder, NULL);
  guint step = 0, n_torn = 0;

  edit (project);
  for (; dies (save, project, step); step++) {
    g_autofree char *now = fixture_fingerprint (game->folder);

    n_torn += !g_str_equal (now, game->old) && !g_str_equal (now, game->new);
    recover_and_reset (game);
  }
  g_assert_true (recover_and_reset (game));
  g_assert_cmpuint (step, >, MIN_STEPS);
  g_assert_cmpuint (n_torn, >, 0);
}

static void
test_killed_while_restoring (Game *game, gconstpointer data)
{
  g_autoptr (CstProject) project = fixture_open (game->folder, NULL);
  guint step = 0;

  edit (project);
  fixture_save (project);
  for (; dies (restore, project, step); step++) {
    g_autoptr (CstProject) next = fixture_open (game->folder, NULL);

    if (!cst_document_can_restore (fixture_find (next, "map:1")))
      break;
    fixture_assert_fingerprint (game->folder, game->new);
  }
  g_assert_false (recover_and_reset (game));
  g_assert_cmpuint (step, >, MIN_STEPS);
}

/* Leaves the maps written, and the rest of the game's files not. */
static void
tear (const char *folder)
{
  g_autoptr (CstProject) project = fixture_open (folder, NULL);

  edit (project);
  for (guint step = 0; fixture_peek (folder, "L2_maps.dat", CST_MAP_RECORD_SIZE + FRAME) != 100;
       step++)
    g_assert_true (dies (save, project, step));
  g_assert_true (fixture_has (folder, ".castellan/journal"));
}

static gboolean
refresh (CstProject *project)
{
  cst_project_refresh (project);
  return TRUE;
}

/* Each recovery gets one step further with what the last one left. */
static void
test_killed_while_recovering (Game *game, gconstpointer data)
{
  g_autoptr (CstProject) project = fixture_open (game->folder, NULL);
  guint step = 0;

  tear (game->folder);
  while (dies (refresh, project, step))
    step++;
  g_assert_cmpuint (step, >, 1);
  g_assert_false (fixture_has (game->folder, ".castellan/journal"));
  g_assert_false (recover_and_reset (game));
}

static void
test_failing_disk (Game *game, gconstpointer data)
{
  Fault fault = GPOINTER_TO_INT (data);
  gboolean has_struck = TRUE;
  guint step = 0;

  for (; has_struck; step++) {
    g_autoptr (CstProject) project = fixture_open (game->folder, NULL);
    g_autoptr (GError) error = NULL;
    gboolean is_saved;

    edit (project);
    faults_arm (fault, step);
    is_saved = cst_project_save (project, CST_SAVE_DEFAULT, &error);
    has_struck = faults_disarm ();

    g_assert_cmpint (cst_project_is_modified (project), ==, !is_saved);
    if (!is_saved) {
      fixture_assert_mentions (error->message, game->folder);
      fixture_assert_mentions (error->message,
                               g_strerror (fault == FAULT_DISK_FULL ? ENOSPC : EIO));
    }
    /* Unless the disk has gone for good, the files are whole even before the next open. */
    if (!is_saved && fault != FAULT_FOR_GOOD)
      fixture_assert_fingerprint (game->folder, game->old);
    g_assert_cmpint (recover_and_reset (game), ==, is_saved);
  }
  g_assert_cmpuint (step, >, fault == FAULT_DISK_FULL ? 5 : MIN_STEPS);
}

/* As the first release does from beyond Flatpak's portal: it rolls back the save that is under way.
 */
static void
roll_back_from_beyond (gpointer folder, gpointer unused)
{
  g_autoptr (GBytes) file = NULL;
  g_autoptr (GVariant) log = NULL;

  if (!fixture_has (folder, ".castellan/journal"))
    return;

  file = test_read (folder, ".castellan/journal");
  log = cst_journal_format_parse (file, NULL);
  for (gsize i = 0; i < g_variant_n_children (log); i++) {
    g_autoptr (GVariant) entry = g_variant_get_child_value (log, i);
    const char *name = cst_journal_entry_get_path (entry);
    g_autoptr (GBytes) now = fixture_has (folder, name) ? test_read (folder, name) : NULL;
    g_autoptr (GBytes) before = NULL;

    if (cst_journal_entry_revert (entry, now, &before) && now != before && before)
      test_write (folder, name, g_bytes_get_data (before, NULL), g_bytes_get_size (before));
    else if (now && !before)
      fixture_remove (folder, name);
  }
  fixture_remove (folder, ".castellan/journal");
}

static void
test_broken_in_on (Game *game, gconstpointer data)
{
  gboolean has_struck = TRUE;
  guint n_failed = 0;

  faults_set_intruder (roll_back_from_beyond, game->folder);
  for (guint step = 0; has_struck; step++) {
    g_autoptr (CstProject) project = fixture_open (game->folder, NULL);
    gboolean is_saved;

    edit (project);
    faults_arm (FAULT_INTRUDER, step);
    is_saved = save (project);
    has_struck = faults_disarm ();
    n_failed += !is_saved;
    g_assert_cmpint (recover_and_reset (game), ==, is_saved);
  }
  g_assert_cmpuint (n_failed, >, MIN_STEPS);
}

/* L2.eng cannot then be replaced by a rename, and is torn like any other file. */
static void
test_killed_with_a_hard_link (Game *game, gconstpointer data)
{
  g_autofree char *elsewhere = test_make_folder ();
  g_autofree char *path = g_build_filename (game->folder, "L2.eng", NULL);
  g_autofree char *other = g_build_filename (elsewhere, "L2.eng", NULL);

  g_assert_no_errno (link (path, other));
  test_killed_while_saving (game, data);
  g_assert_true (cst_disk_is_same (path, other));
}

static void
set_mode (const char *folder, const char *name, int mode)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);

  g_assert_no_errno (g_chmod (path, mode));
}

static void
test_read_only (Game *game, gconstpointer data)
{
  static const char *const names[] = { "L2_maps.dat", "L2.eng", "PL8/Stnfield.pl8", "." };
  g_autoptr (CstProject) project = fixture_open (game->folder, NULL);

  edit (project);
  faults_obey_permissions (TRUE);
  for (guint i = 0; i < G_N_ELEMENTS (names); i++) {
    g_autoptr (GError) error = NULL;

    set_mode (game->folder, names[i], 0500);
    g_assert_false (cst_project_save (project, CST_SAVE_DEFAULT, &error));
    set_mode (game->folder, names[i], 0700);

    g_assert_error (error, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED);
    fixture_assert_mentions (error->message, names[i]);
    g_assert_true (cst_project_is_modified (project));
    fixture_assert_fingerprint (game->folder, game->old);
  }
  fixture_save (project);
  faults_obey_permissions (FALSE);
  fixture_assert_fingerprint (game->folder, game->new);
}

/* A sandbox that was given one file lets it be written, but nothing beside it. */
static void
test_lone_file_in_a_sandbox (void)
{
  g_autofree char *folder = make_small_game ();
  g_autoptr (CstProject) project = NULL;
  g_autoptr (GError) error = NULL;

  fixture_remove (folder, "L2.eng");
  fixture_remove (folder, "PL8/Stnfield.pl8");
  project = fixture_open (folder, "L2_maps.dat");
  fixture_set_byte (project, "map:0", FRAME, 100);

  set_mode (folder, ".", 0500);
  faults_obey_permissions (TRUE);
  g_assert_false (cst_project_save (project, CST_SAVE_DEFAULT, &error));
  faults_obey_permissions (FALSE);
  set_mode (folder, ".", 0700);
  fixture_assert_mentions (error->message, "open the folder instead");
}

static void
test_rewritten_before_recovery (Game *game, gconstpointer data)
{
  g_autoptr (CstProject) project = NULL;
  g_autofree char *warnings = NULL;

  tear (game->folder);
  fixture_poke (game->folder, "L2_maps.dat", 0, 77);
  project = fixture_open (game->folder, NULL);

  warnings = g_strjoinv ("\n", (char **) cst_project_get_warnings (project));
  fixture_assert_mentions (warnings, "“L2_maps.dat” was changed after the interrupted save");
  g_assert_cmpuint (fixture_peek (game->folder, "L2_maps.dat", 0), ==, 77);
}

static void
test_damaged_journal (Game *game, gconstpointer data)
{
  g_autoptr (CstProject) project = NULL;
  g_autofree char *torn = NULL;

  tear (game->folder);
  torn = fixture_fingerprint (game->folder);
  fixture_truncate (game->folder, ".castellan/journal", 200);
  project = fixture_open (game->folder, NULL);

  fixture_assert_mentions (cst_project_get_warnings (project)[0], "journal.unusable");
  fixture_assert_fingerprint (game->folder, torn);
  g_assert_true (fixture_has (game->folder, ".castellan/journal.unusable"));
}

/* A folder from a stranger may come with a journal that claims to have made any file. */
static void
test_a_journal_stays_in_its_folder (void)
{
  g_autofree char *folder = make_small_game ();
  g_autofree char *outside = test_make_folder ();
  g_autofree char *name = g_path_get_basename (outside);
  g_autofree char *climbing = g_build_filename ("..", name, "letter", NULL);
  g_autofree char *link = g_build_filename (folder, "link", NULL);
  g_autofree char *own = g_build_filename (folder, CST_OWN_FOLDER, NULL);
  g_autoptr (GBytes) letter = g_bytes_new_static ("Dear", 4);
  const char *paths[] = { climbing, "link/letter" };

  test_write (outside, "letter", "Dear", 4);
  g_assert_no_errno (symlink (outside, link));
  g_assert_no_errno (g_mkdir (own, 0700));
  for (guint i = 0; i < G_N_ELEMENTS (paths); i++) {
    g_autoptr (GBytes) journal =
      cst_journal_format_write (&(CstChange){ paths[i], NULL, letter }, 1);

    test_write (own, "journal", g_bytes_get_data (journal, NULL), g_bytes_get_size (journal));
    g_object_unref (fixture_open (folder, NULL));
    g_assert_false (fixture_has (own, "journal"));
    g_assert_true (fixture_has (outside, "letter"));
  }
  fixture_remove (folder, "link");
}

static void
test_a_writer_shuts_out_others (Game *game, gconstpointer data)
{
  g_autoptr (CstProject) project = fixture_open (game->folder, NULL);
  g_autoptr (CstLock) lock = cst_journal_lock (game->folder, NULL, NULL);
  g_autoptr (GError) error = NULL;

  edit (project);
  g_assert_false (cst_project_save (project, CST_SAVE_DEFAULT, &error));
  g_assert_error (error, CST_ERROR, CST_ERROR_BUSY);
  fixture_assert_fingerprint (game->folder, game->old);

  g_clear_pointer (&lock, cst_lock_release);
  fixture_save (project);
}

/* All rewrite L2.eng, each from what it read before any of them began. */
static void
test_writers_at_once (void)
{
  g_autofree char *folder = fixture_make_game ();
  g_autofree char *before = fixture_fingerprint (folder);
  g_autoptr (CstProject) project = fixture_open (folder, NULL);
  static const char *const maps[N_WRITERS] = { "map:0", "map:1", "map:2", "map:3" };
  pid_t children[N_WRITERS];

  for (guint i = 0; i < N_WRITERS; i++) {
    g_autoptr (GError) error = NULL;

    if ((children[i] = fork ()) != 0)
      continue;
    fixture_set_name (project, maps[i], FIXTURE_TITLE, maps[i]);
    while (!cst_project_save (project, CST_SAVE_DEFAULT, &error) && error->code == CST_ERROR_BUSY)
      g_clear_error (&error);
    _exit (error != NULL);
  }
  for (guint i = 0; i < N_WRITERS; i++)
    g_assert_cmpint (wait_for (children[i]), ==, 0);

  cst_project_refresh (project);
  for (guint i = 0; i < N_WRITERS; i++)
    g_assert_cmpstr (cst_document_get_record (fixture_find (project, maps[i]))->map.title.text, ==,
                     maps[i]);
  fixture_restore (project, NULL);
  fixture_assert_fingerprint (folder, before);
}

static void
add (const char *name, Fault fault, void (*test) (Game *, gconstpointer))
{
  g_autofree char *path = g_strconcat ("/transactions/", name, NULL);

  g_test_add (path, Game, GINT_TO_POINTER (fault), set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  add ("killed-while-saving", FAULT_DEATH, test_killed_while_saving);
  add ("killed-while-restoring", FAULT_DEATH, test_killed_while_restoring);
  add ("killed-while-recovering", FAULT_DEATH, test_killed_while_recovering);
  add ("one-call-fails", FAULT_ONCE, test_failing_disk);
  add ("disk-goes", FAULT_FOR_GOOD, test_failing_disk);
  add ("disk-full", FAULT_DISK_FULL, test_failing_disk);
  add ("broken-in-on", FAULT_INTRUDER, test_broken_in_on);
  add ("killed-with-a-hard-link", FAULT_DEATH, test_killed_with_a_hard_link);
  add ("read-only", 0, test_read_only);
  add ("rewritten-before-recovery", FAULT_DEATH, test_rewritten_before_recovery);
  add ("damaged-journal", FAULT_DEATH, test_damaged_journal);
  add ("a-writer-shuts-out-others", 0, test_a_writer_shuts_out_others);
  g_test_add_func ("/transactions/writers-at-once", test_writers_at_once);
  g_test_add_func ("/transactions/lone-file-in-a-sandbox", test_lone_file_in_a_sandbox);
  g_test_add_func ("/transactions/a-journal-stays-in-its-folder",
                   test_a_journal_stays_in_its_folder);
  return g_test_run ();
}
