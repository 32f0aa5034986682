#include "store/disk-private.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <windows.h>

/* Virus scanners and indexers open each new file for a moment, and until they let go it can be
 * neither renamed nor removed. */
#define N_TRIES 40
#define RETRY_PAUSE (25 * G_TIME_SPAN_MILLISECOND)

#define LONG_PATH "\\\\?\\"
#define LONG_NETWORK_PATH LONG_PATH "UNC\\"

struct CstDiskLock {
  HANDLE event;
};

static gunichar2 *
widen (const char *text)
{
  return g_utf8_to_utf16 (text, -1, NULL, NULL, NULL);
}

/* Hinders no other program. Returns ERROR_SUCCESS, or why not. */
static DWORD
open_existing (const char *path, DWORD access, HANDLE *handle)
{
  g_autofree gunichar2 *wide = widen (path);

  if (!wide)
    return ERROR_INVALID_NAME;

  *handle = CreateFileW (wide, access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                         OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
  return *handle == INVALID_HANDLE_VALUE ? GetLastError () : ERROR_SUCCESS;
}

static gboolean
fail_with (DWORD cause, const char *path, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);
  g_autofree char *reason = g_win32_error_message ((int) cause);

  g_set_error (error, G_IO_ERROR, g_io_error_from_win32_error ((int) cause),
               _ ("Cannot write “%s”: %s"), name, reason);
  return FALSE;
}

static gboolean
wait_to_retry (guint *n_tries)
{
  if (errno != EACCES || ++*n_tries == N_TRIES)
    return FALSE;

  g_usleep (RETRY_PAUSE);
  return TRUE;
}

/* Not g_rename(), which does not wait for the new name to reach the disk. */
static gboolean
move (const char *from, const char *to)
{
  g_autofree gunichar2 *wide_from = widen (from);
  g_autofree gunichar2 *wide_to = widen (to);

  if (MoveFileExW (wide_from, wide_to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH))
    return TRUE;

  switch (GetLastError ()) {
  case ERROR_ACCESS_DENIED:
  case ERROR_SHARING_VIOLATION:
    errno = EACCES;
    break;
  case ERROR_DISK_FULL:
    errno = ENOSPC;
    break;
  default:
    errno = EIO;
  }
  return FALSE;
}

gboolean
cst_disk_try_rename (const char *from, const char *to)
{
  for (guint n_tries = 0; !move (from, to);)
    if (!wait_to_retry (&n_tries))
      return FALSE;

  return TRUE;
}

gboolean
cst_disk_try_unlink (const char *path)
{
  for (guint n_tries = 0; g_unlink (path) != 0;)
    if (!wait_to_retry (&n_tries))
      return FALSE;

  return TRUE;
}

/* Not g_file_set_contents(), which removes the old file when it cannot rename the new one. */
gboolean
cst_disk_write_whole (const char *path, GBytes *bytes, GError **error)
{
  g_autofree char *scratch = g_strdup_printf ("%s.%08x", path, g_random_int ());
  gboolean is_written = (cst_disk_create_empty (scratch, NULL) || cst_disk_fail (path, error)) &&
                        cst_disk_write_new (scratch, bytes, error) &&
                        (cst_disk_try_rename (scratch, path) || cst_disk_fail (path, error));

  if (!is_written)
    g_unlink (scratch);
  return is_written;
}

void
cst_disk_survive_size_limit (void)
{
}

static gboolean
is_read_only (const char *path)
{
  g_autofree gunichar2 *wide = widen (path);
  DWORD attributes = GetFileAttributesW (wide);

  /* On a folder the mark means something else. INVALID_FILE_ATTRIBUTES has both bits set. */
  return (attributes & FILE_ATTRIBUTE_READONLY) && !(attributes & FILE_ATTRIBUTE_DIRECTORY);
}

/* The C library reports all three causes as "Permission denied". */
GError *
cst_disk_explain_refusal (const char *path, CstDiskUse use)
{
  g_autofree char *name = g_filename_display_name (path);
  HANDLE file;
  DWORD cause =
    open_existing (path, use == CST_DISK_WRITING ? GENERIC_WRITE | DELETE : GENERIC_READ, &file);

  if (cause == ERROR_SUCCESS)
    CloseHandle (file);

  if (cause == ERROR_SHARING_VIOLATION)
    return g_error_new (G_IO_ERROR, G_IO_ERROR_BUSY,
                        _ ("“%s” is open in another program. Close the game, or whatever else "
                           "is using the file, and try again"),
                        name);
  if (use == CST_DISK_READING)
    return NULL;
  if (is_read_only (path))
    return g_error_new (G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED,
                        /* Translators: Read-only and Properties are as in Windows Explorer. */
                        _ ("“%s” is read-only. Clear Read-only in its Properties, and try "
                           "again"),
                        name);

  return g_error_new (G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED,
                      /* Translators: Modify, Security and Properties are as in Windows Explorer. */
                      _ ("Windows does not let you write “%s”. Allow yourself to modify the "
                         "folder, under Security in its Properties, or use a folder of your "
                         "own outside Program Files"),
                      name);
}

/* A folder cannot be synced, so cst_disk_try_rename() writes through instead. */
gboolean
cst_disk_sync (const char *path, GError **error)
{
  HANDLE file;
  DWORD cause;

  if (g_file_test (path, G_FILE_TEST_IS_DIR))
    return TRUE;

  cause = open_existing (path, GENERIC_WRITE, &file);
  if (cause != ERROR_SUCCESS)
    return fail_with (cause, path, error);

  cause = FlushFileBuffers (file) ? ERROR_SUCCESS : GetLastError ();
  CloseHandle (file);
  return cause == ERROR_SUCCESS || fail_with (cause, path, error);
}

static char *
dup_final_path (HANDLE file)
{
  DWORD size = GetFinalPathNameByHandleW (file, NULL, 0, VOLUME_NAME_DOS);
  g_autofree gunichar2 *wide = g_new0 (gunichar2, size + 1);
  g_autofree char *path = NULL;

  if (size == 0 || !GetFinalPathNameByHandleW (file, wide, size + 1, VOLUME_NAME_DOS))
    return NULL;

  path = g_utf16_to_utf8 (wide, -1, NULL, NULL, NULL);
  if (path && g_str_has_prefix (path, LONG_NETWORK_PATH))
    return g_strconcat ("\\\\", path + strlen (LONG_NETWORK_PATH), NULL);
  if (path && g_str_has_prefix (path, LONG_PATH))
    return g_strdup (path + strlen (LONG_PATH));
  return g_steal_pointer (&path);
}

char *
cst_disk_resolve (const char *path)
{
  HANDLE file;
  char *resolved;

  if (open_existing (path, 0, &file) != ERROR_SUCCESS)
    return NULL;

  resolved = dup_final_path (file);
  CloseHandle (file);
  /* The drivers of some RAM disks and mounted CD images cannot say. */
  return resolved ? resolved : g_canonicalize_filename (path, NULL);
}

/* The lock is a named event, which lasts as long as its holder. Unlike a file it leaves the folder
 * free to be listed, moved and removed. Ids are used again, so the folder's name counts too. */
CstDiskLock *
cst_disk_lock (const char *folder, GError **error)
{
  g_autofree char *id = cst_disk_dup_id (folder);
  g_autofree char *base = g_path_get_basename (folder);
  g_autofree char *lower = g_ascii_strdown (base, -1);
  g_autofree char *name = g_strdup_printf ("Global\\Castellan %s %s", id, lower);
  g_autofree gunichar2 *wide = widen (name);
  CstDiskLock lock;
  DWORD cause;

  if (!*id) {
    fail_with (ERROR_PATH_NOT_FOUND, folder, error);
    return NULL;
  }

  lock.event = CreateEventW (NULL, TRUE, FALSE, wide);
  cause = GetLastError ();
  if (lock.event && cause != ERROR_ALREADY_EXISTS)
    return g_memdup2 (&lock, sizeof lock);

  if (lock.event)
    CloseHandle (lock.event);
  /* Another user's event may not even be opened. */
  if (lock.event || cause == ERROR_ACCESS_DENIED)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_WOULD_BLOCK, g_strerror (EAGAIN));
  else
    fail_with (cause, folder, error);
  return NULL;
}

void
cst_disk_unlock (CstDiskLock *lock)
{
  CloseHandle (lock->event);
  g_free (lock);
}

gboolean
cst_disk_create_empty (const char *path, GError **error)
{
  int descriptor = g_open (path, O_WRONLY | O_CREAT | O_EXCL | O_NOINHERIT, 0666);

  return descriptor >= 0 ? g_close (descriptor, error) : cst_disk_fail (path, error);
}
