#include "store/lock.h"

#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

#include "format/error.h"
#include "store/disk.h"
#include "store/lookup.h"

#define MARK_PREFIX "lock-"
#define RETRY_MS 10
#define HEARTBEAT (250 * G_TIME_SPAN_MILLISECOND)
/* FAT keeps times to two seconds, so a living mark can seem silent for that long. */
#define DEADLY_SILENCE (5 * G_TIME_SPAN_SECOND)

struct CstLock {
  CstDiskLock *system;
  char *mark;
  GThread *heart;
  GAsyncQueue *stop;
};

/* What a waiting program has seen of the others' marks. */
typedef struct {
  char *stamps;
  gint64 since;
} Vigil;

/* Programs that see the folder as the same one share the system's lock, and this new prefix. */
static char *
dup_mark_prefix (const char *folder)
{
  g_autofree char *id = cst_disk_dup_id (folder);
  g_autofree char *view = g_strjoin (" ", g_get_host_name (), id, NULL);
  g_autofree char *sum = g_compute_checksum_for_string (G_CHECKSUM_SHA256, view, -1);

  return g_strdup_printf (MARK_PREFIX "%.16s-", sum);
}

/* A new array of the paths of the marks that begin with @prefix, other than @own. */
static GPtrArray *
list_marks (const char *folder, const char *prefix, const char *own)
{
  g_autoptr (GPtrArray) names = cst_lookup_list (folder);
  GPtrArray *marks = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < names->len; i++) {
    g_autofree char *path = g_build_filename (folder, names->pdata[i], NULL);

    if (g_ascii_strncasecmp (names->pdata[i], prefix, strlen (prefix)) == 0 &&
        g_strcmp0 (path, own) != 0)
      g_ptr_array_add (marks, g_steal_pointer (&path));
  }
  return marks;
}

static gboolean
has_marks (const char *folder, const char *own)
{
  g_autoptr (GPtrArray) marks = list_marks (folder, MARK_PREFIX, own);

  return marks->len > 0;
}

static gboolean
remove_marks (const char *folder, const char *prefix, GError **error)
{
  g_autoptr (GPtrArray) marks = list_marks (folder, prefix, NULL);

  for (guint i = 0; i < marks->len; i++)
    if (g_remove (marks->pdata[i]) != 0 && errno != ENOENT)
      return cst_disk_fail (marks->pdata[i], error);

  return TRUE;
}

static gboolean
shows_life (Vigil *vigil, const char *folder)
{
  g_autoptr (GPtrArray) marks = list_marks (folder, MARK_PREFIX, NULL);
  g_autofree char *earlier = vigil->stamps;
  GString *stamps = g_string_new (NULL);

  for (guint i = 0; i < marks->len; i++) {
    g_autofree char *stamp = cst_disk_dup_stamp (marks->pdata[i]);

    g_string_append (stamps, stamp);
  }
  vigil->stamps = g_string_free (stamps, FALSE);
  if (g_strcmp0 (vigil->stamps, earlier) == 0)
    return FALSE;

  vigil->since = g_get_monotonic_time ();
  return earlier != NULL;
}

static gboolean
fail_busy (const char *folder, GError **error)
{
  g_autofree char *name = g_filename_display_name (folder);

  return cst_fail (error, CST_ERROR_BUSY, _ ("Another program is writing here and holds “%s”"),
                   name);
}

/* Each sleeps for a time of its own, so that two who met do not meet again. */
static gboolean
pause_for_retry (GCancellable *cancellable, GError **error)
{
  g_usleep (g_random_int_range (RETRY_MS, 2 * RETRY_MS) * G_TIME_SPAN_MILLISECOND);
  return !g_cancellable_set_error_if_cancelled (cancellable, error);
}

/* Whoever makes a mark and then sees no other has the folder. */
static gboolean
leave_mark (const char *folder, const char *mark, gint64 deadline, GCancellable *cancellable,
            GError **error)
{
  Vigil vigil = { NULL };
  gboolean is_well = TRUE, is_alone = FALSE;

  while (is_well && !is_alone) {
    if (!has_marks (folder, NULL)) {
      is_well = cst_disk_create_empty (mark, error);
      is_alone = !has_marks (folder, mark);
      if (!is_alone)
        g_remove (mark);
    } else if (shows_life (&vigil, folder) && g_get_monotonic_time () >= deadline) {
      is_well = fail_busy (folder, error);
    } else if (g_get_monotonic_time () - vigil.since >= DEADLY_SILENCE) {
      is_well = remove_marks (folder, MARK_PREFIX, error);
    }
    is_well = is_well && (is_alone || pause_for_retry (cancellable, error));
  }
  g_free (vigil.stamps);
  return is_well;
}

static gpointer
beat (gpointer data)
{
  const CstLock *lock = data;

  while (!g_async_queue_timeout_pop (lock->stop, HEARTBEAT))
    g_utime (lock->mark, NULL);
  return NULL;
}

CstLock *
cst_lock_try (const char *folder, GError **error)
{
  g_autoptr (GError) cause = NULL;
  CstLock lock = { .system = cst_disk_lock (folder, &cause) };

  if (lock.system)
    return g_memdup2 (&lock, sizeof lock);

  if (g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_WOULD_BLOCK))
    fail_busy (folder, error);
  else
    g_propagate_error (error, g_steal_pointer (&cause));
  return NULL;
}

static CstLock *
wait_for_system (const char *folder, gint64 deadline, GCancellable *cancellable, GError **error)
{
  do {
    g_autoptr (GError) cause = NULL;
    CstLock *lock = cst_lock_try (folder, &cause);

    if (lock)
      return lock;
    if (!g_error_matches (cause, CST_ERROR, CST_ERROR_BUSY) ||
        g_get_monotonic_time () >= deadline) {
      g_propagate_error (error, g_steal_pointer (&cause));
      return NULL;
    }
  } while (pause_for_retry (cancellable, error));
  return NULL;
}

CstLock *
cst_lock_take (const char *folder, GTimeSpan patience, GCancellable *cancellable, GError **error)
{
  gint64 deadline = patience == CST_LOCK_FOR_EVER ? patience : g_get_monotonic_time () + patience;
  g_autoptr (CstLock) lock = NULL;
  g_autofree char *prefix = NULL;
  g_autofree char *mark = NULL;

  if (!g_file_test (folder, G_FILE_TEST_IS_DIR) && g_mkdir (folder, 0777) != 0 && errno != EEXIST) {
    cst_disk_fail (folder, error);
    return NULL;
  }
  lock = wait_for_system (folder, deadline, cancellable, error);
  if (!lock)
    return NULL;

  /* Those who share the system's lock with us, and left a mark, can only be dead. */
  prefix = dup_mark_prefix (folder);
  mark = g_strdup_printf ("%s" G_DIR_SEPARATOR_S "%s%08x", folder, prefix, g_random_int ());
  if (!remove_marks (folder, prefix, error) ||
      !leave_mark (folder, mark, deadline, cancellable, error))
    return NULL;

  lock->mark = g_steal_pointer (&mark);
  lock->stop = g_async_queue_new ();
  lock->heart = g_thread_new ("lock", beat, lock);
  return g_steal_pointer (&lock);
}

void
cst_lock_release (CstLock *lock)
{
  if (lock->mark) {
    g_async_queue_push (lock->stop, lock);
    g_thread_join (lock->heart);
    g_async_queue_unref (lock->stop);
    g_remove (lock->mark);
    g_free (lock->mark);
  }
  cst_disk_unlock (lock->system);
  g_free (lock);
}

gboolean
cst_lock_is_held (const CstLock *lock)
{
  return !lock->mark || g_file_test (lock->mark, G_FILE_TEST_EXISTS);
}

gboolean
cst_lock_is_taken (const char *folder)
{
  g_autoptr (GError) cause = NULL;
  g_autoptr (CstLock) lock = cst_lock_try (folder, &cause);

  return g_error_matches (cause, CST_ERROR, CST_ERROR_BUSY) || has_marks (folder, NULL);
}
