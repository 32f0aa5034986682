#include "store/disk.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <sys/file.h>

#include "format/error.h"

#define LOCK_RETRY (10 * G_TIME_SPAN_MILLISECOND)

struct CstLock {
  int descriptor;
};

static gboolean
fail_to_write (const char *path, GError **error)
{
  int cause = errno;
  g_autofree char *name = g_filename_display_name (path);

  g_set_error (error, G_IO_ERROR, g_io_error_from_errno (cause), _ ("Cannot write “%s”: %s"), name,
               g_strerror (cause));
  return FALSE;
}

GBytes *
cst_disk_read (const char *path, gsize limit, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);
  GStatBuf status;
  char *contents;
  gsize size;

  /* A file that cannot be examined cannot be read either, and that gives the better message. */
  if (g_stat (path, &status) == 0) {
    if (!S_ISREG (status.st_mode)) {
      cst_fail (error, CST_ERROR_FORMAT, _ ("“%s” is not a plain file"), name);
      return NULL;
    }
    if ((guint64) status.st_size > limit) {
      cst_fail (error, CST_ERROR_FORMAT,
                _ ("“%s” has %llu bytes, which is over the limit of %zu MiB"), name,
                (unsigned long long) status.st_size, limit >> 20);
      return NULL;
    }
  }
  if (!g_file_get_contents (path, &contents, &size, error))
    return NULL;

  return g_bytes_new_take (contents, size);
}

GFileIOStream *
cst_disk_open (const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  return g_file_open_readwrite (file, NULL, error);
}

gboolean
cst_disk_write_at (GFileIOStream *file, gsize offset, GBytes *bytes, GError **error)
{
  return g_seekable_seek (G_SEEKABLE (file), (goffset) offset, G_SEEK_SET, NULL, error) &&
         g_output_stream_write_all (g_io_stream_get_output_stream (G_IO_STREAM (file)),
                                    g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), NULL,
                                    NULL, error);
}

gboolean
cst_disk_sync (const char *path, GError **error)
{
  int descriptor = g_open (path, O_RDONLY | O_CLOEXEC, 0);
  gboolean synced;

  if (descriptor < 0)
    return fail_to_write (path, error);

  /* Some file systems cannot sync a folder, and say so in one of these two ways. */
  synced =
    g_fsync (descriptor) == 0 || errno == EINVAL || errno == ENOSYS || fail_to_write (path, error);
  g_close (descriptor, NULL);
  return synced;
}

static gboolean
sync_parent (const char *path, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);

  return cst_disk_sync (folder, error);
}

static gboolean
make_folder (const char *folder, GError **error)
{
  if (g_file_test (folder, G_FILE_TEST_IS_DIR))
    return TRUE;
  if (g_mkdir_with_parents (folder, 0777) != 0)
    return fail_to_write (folder, error);

  return sync_parent (folder, error);
}

static gboolean
write_new (const char *path, GBytes *bytes, GError **error)
{
  return g_file_set_contents_full (path, g_bytes_get_data (bytes, NULL),
                                   (gssize) g_bytes_get_size (bytes), G_FILE_SET_CONTENTS_NONE,
                                   0666, error) &&
         cst_disk_sync (path, error);
}

gboolean
cst_disk_replace (const char *path, GBytes *bytes, const char *scratch, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  GStatBuf status;

  g_unlink (scratch);
  if (!make_folder (folder, error) || !write_new (scratch, bytes, error)) {
    g_unlink (scratch);
    return FALSE;
  }

  if (g_stat (path, &status) == 0)
    g_chmod (scratch, status.st_mode & 0777);
  if (g_rename (scratch, path) != 0) {
    fail_to_write (path, error);
    g_unlink (scratch);
    return FALSE;
  }
  return sync_parent (path, error);
}

gboolean
cst_disk_remove (const char *path, GError **error)
{
  if (g_unlink (path) == 0)
    return sync_parent (path, error);

  return errno == ENOENT || fail_to_write (path, error);
}

char *
cst_disk_resolve (const char *path)
{
  return realpath (path, NULL);
}

static gboolean
wait_for_lock (int descriptor, const char *path, GTimeSpan patience, GError **error)
{
  gint64 deadline = g_get_monotonic_time () + patience;
  g_autofree char *name = g_filename_display_name (path);

  while (flock (descriptor, LOCK_EX | LOCK_NB) != 0) {
    if (errno != EWOULDBLOCK && errno != EINTR)
      return fail_to_write (path, error);
    if (g_get_monotonic_time () >= deadline)
      return cst_fail (error, CST_ERROR_BUSY, _ ("Another program is writing here and holds “%s”"),
                       name);
    g_usleep (LOCK_RETRY);
  }
  return TRUE;
}

CstLock *
cst_lock_take (const char *folder, GTimeSpan patience, GError **error)
{
  CstLock lock;

  if (!make_folder (folder, error))
    return NULL;

  lock.descriptor = g_open (folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC | O_NOFOLLOW, 0);
  if (lock.descriptor < 0) {
    fail_to_write (folder, error);
    return NULL;
  }
  if (!wait_for_lock (lock.descriptor, folder, patience, error)) {
    g_close (lock.descriptor, NULL);
    return NULL;
  }
  return g_memdup2 (&lock, sizeof lock);
}

void
cst_lock_release (CstLock *lock)
{
  g_close (lock->descriptor, NULL);
  g_free (lock);
}
