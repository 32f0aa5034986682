#include "store/disk-private.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <sys/file.h>

struct CstDiskLock {
  int descriptor;
};

gboolean
cst_disk_try_rename (const char *from, const char *to)
{
  return g_rename (from, to) == 0;
}

gboolean
cst_disk_try_unlink (const char *path)
{
  return g_unlink (path) == 0;
}

gboolean
cst_disk_write_whole (const char *path, GBytes *bytes, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);

  cst_disk_survive_size_limit ();
  if (g_file_set_contents_full (
        path, g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes),
        G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, 0666, error))
    return TRUE;

  g_prefix_error (error, _ ("Cannot write “%s”: "), name);
  return FALSE;
}

void
cst_disk_survive_size_limit (void)
{
  (void) signal (SIGXFSZ, SIG_IGN);
}

GError *
cst_disk_explain_refusal (const char *path, CstDiskUse use)
{
  return NULL;
}

gboolean
cst_disk_sync (const char *path, GError **error)
{
  int descriptor = g_open (path, O_RDONLY | O_CLOEXEC, 0);
  gboolean synced;

  if (descriptor < 0)
    return cst_disk_fail (path, error);

  /* Some file systems cannot sync a folder, and say so in one of these two ways. */
  synced =
    g_fsync (descriptor) == 0 || errno == EINVAL || errno == ENOSYS || cst_disk_fail (path, error);
  g_close (descriptor, NULL);
  return synced;
}

char *
cst_disk_resolve (const char *path)
{
  return realpath (path, NULL);
}

/* The folder is locked rather than a file in it: Flatpak's portal refuses locks on files. */
CstDiskLock *
cst_disk_lock (const char *folder, GError **error)
{
  CstDiskLock lock = { g_open (folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC | O_NOFOLLOW, 0) };

  if (lock.descriptor >= 0 && flock (lock.descriptor, LOCK_EX | LOCK_NB) == 0)
    return g_memdup2 (&lock, sizeof lock);

  cst_disk_fail (folder, error);
  if (lock.descriptor >= 0)
    g_close (lock.descriptor, NULL);
  return NULL;
}

void
cst_disk_unlock (CstDiskLock *lock)
{
  g_close (lock->descriptor, NULL);
  g_free (lock);
}

gboolean
cst_disk_create_empty (const char *path, GError **error)
{
  int descriptor = g_open (path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);

  return descriptor >= 0 ? g_close (descriptor, error) : cst_disk_fail (path, error);
}
