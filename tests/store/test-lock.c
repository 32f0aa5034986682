/* A program beyond Flatpak's portal shows only by its mark, so here a mark stands for one. */
#include <glib/gstdio.h>

#include "format/error.h"
#include "project/fixture.h"
#include "store/journal.h"
#include "store/lookup.h"

#define FOREIGN_MARK "lock-elsewhere-1"

static gboolean is_living;

static gpointer
keep_alive (gpointer folder)
{
  for (guint beat = 0; g_atomic_int_get (&is_living); beat++) {
    g_autofree char *path = g_build_filename (folder, FOREIGN_MARK, NULL);
    g_autoptr (GFile) mark = g_file_new_for_path (path);

    g_file_set_attribute_uint64 (mark, G_FILE_ATTRIBUTE_TIME_MODIFIED, beat, 0, NULL, NULL);
    g_usleep (G_TIME_SPAN_MILLISECOND);
  }
  return NULL;
}

static guint
count_files (const char *folder)
{
  g_autoptr (GPtrArray) names = cst_lookup_list (folder);

  return names->len;
}

static void
test_holder_beyond_the_portal (void)
{
  g_autofree char *folder = test_make_folder ();
  g_autoptr (GError) error = NULL;
  g_autoptr (CstLock) lock = NULL;
  GThread *holder;

  test_write (folder, FOREIGN_MARK, "", 0);
  g_atomic_int_set (&is_living, TRUE);
  holder = g_thread_new ("holder", keep_alive, folder);
  g_assert_true (cst_lock_is_taken (folder));
  g_assert_null (cst_lock_take (folder, 0, NULL, &error));
  g_assert_error (error, CST_ERROR, CST_ERROR_BUSY);

  g_atomic_int_set (&is_living, FALSE);
  g_thread_join (holder);
  lock = cst_lock_take (folder, 0, NULL, NULL);
  g_assert_true (cst_lock_is_held (lock));
  g_assert_false (fixture_has (folder, FOREIGN_MARK));

  g_clear_pointer (&lock, cst_lock_release);
  g_assert_cmpuint (count_files (folder), ==, 0);
  g_assert_false (cst_lock_is_taken (folder));
}

static void
test_waiting_is_cancelled (void)
{
  g_autofree char *folder = test_make_folder ();
  g_autoptr (CstLock) lock = cst_lock_take (folder, 0, NULL, NULL);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  g_cancellable_cancel (cancellable);
  g_assert_null (cst_lock_take (folder, CST_LOCK_FOR_EVER, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void
test_taken_for_dead (void)
{
  g_autofree char *folder = test_make_folder ();
  g_autofree char *own = cst_own_path (folder, NULL);
  g_autoptr (CstLock) lock = cst_journal_lock (folder, NULL, NULL);
  g_autoptr (GPtrArray) marks = cst_lookup_list (own);
  g_autoptr (GBytes) contents = g_bytes_new_static ("new", 3);
  g_autoptr (GError) error = NULL;

  fixture_remove (own, marks->pdata[0]);
  g_assert_false (
    cst_journal_commit (folder, &lock, &(CstChange){ "L2.eng", NULL, contents }, 1, &error));
  fixture_assert_mentions (error->message, "nothing was saved");
  g_assert_false (fixture_has (folder, "L2.eng"));
}

static void
test_makes_no_parent (void)
{
  g_autofree char *folder = test_make_folder ();
  g_autofree char *gone = g_build_filename (folder, "gone", NULL);

  g_assert_null (cst_journal_lock (gone, NULL, NULL));
  g_assert_cmpuint (count_files (folder), ==, 0);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/lock/holder-beyond-the-portal", test_holder_beyond_the_portal);
  g_test_add_func ("/lock/waiting-is-cancelled", test_waiting_is_cancelled);
  g_test_add_func ("/lock/taken-for-dead", test_taken_for_dead);
  g_test_add_func ("/lock/makes-no-parent", test_makes_no_parent);
  return g_test_run ();
}
