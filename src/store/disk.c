#include "store/disk-private.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

#include "format/error.h"

/* Returns FALSE. */
static gboolean
explain (const char *path, CstDiskUse use, GError **error)
{
  GError *better = error && (g_error_matches (*error, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED) ||
                             g_error_matches (*error, G_FILE_ERROR, G_FILE_ERROR_ACCES))
                     ? cst_disk_explain_refusal (path, use)
                     : NULL;

  if (better) {
    g_error_free (*error);
    *error = better;
  }
  return FALSE;
}

gboolean
cst_disk_fail (const char *path, GError **error)
{
  int cause = errno;
  g_autofree char *name = g_filename_display_name (path);

  g_set_error (error, G_IO_ERROR, g_io_error_from_errno (cause), _ ("Cannot write “%s”: %s"), name,
               g_strerror (cause));
  return explain (path, CST_DISK_WRITING, error);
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
  if (!g_file_get_contents (path, &contents, &size, error)) {
    explain (path, CST_DISK_READING, error);
    return NULL;
  }

  return g_bytes_new_take (contents, size);
}

GFileIOStream *
cst_disk_open (const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  GFileIOStream *stream = g_file_open_readwrite (file, NULL, error);

  cst_disk_survive_size_limit ();
  if (!stream)
    explain (path, CST_DISK_WRITING, error);
  return stream;
}

gboolean
cst_disk_write_at (GFileIOStream *file, gsize offset, GBytes *bytes, GError **error)
{
  return g_seekable_seek (G_SEEKABLE (file), (goffset) offset, G_SEEK_SET, NULL, error) &&
         g_output_stream_write_all (g_io_stream_get_output_stream (G_IO_STREAM (file)),
                                    g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), NULL,
                                    NULL, error);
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
  g_autofree char *parent = g_path_get_dirname (folder);

  if (g_file_test (folder, G_FILE_TEST_IS_DIR))
    return TRUE;
  if (!g_str_equal (parent, folder) && !make_folder (parent, error))
    return FALSE;
  if (g_mkdir (folder, 0777) != 0 && errno != EEXIST)
    return cst_disk_fail (folder, error);

  return cst_disk_sync (parent, error);
}

gboolean
cst_disk_write_new (const char *path, GBytes *bytes, GError **error)
{
  cst_disk_survive_size_limit ();
  if (!g_file_set_contents_full (path, g_bytes_get_data (bytes, NULL),
                                 (gssize) g_bytes_get_size (bytes), G_FILE_SET_CONTENTS_NONE, 0666,
                                 error))
    return explain (path, CST_DISK_WRITING, error);

  return cst_disk_sync (path, error);
}

gboolean
cst_disk_replace (const char *path, GBytes *bytes, const char *scratch, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  GStatBuf status;

  g_unlink (scratch);
  if (!make_folder (folder, error) || !cst_disk_write_new (scratch, bytes, error)) {
    g_unlink (scratch);
    return FALSE;
  }

  if (g_stat (path, &status) == 0)
    g_chmod (scratch, status.st_mode & 0777);
  if (!cst_disk_try_rename (scratch, path)) {
    cst_disk_fail (path, error);
    g_unlink (scratch);
    return FALSE;
  }
  return sync_parent (path, error);
}

gboolean
cst_file_write (const char *path, GBytes *bytes, GError **error)
{
  g_autofree char *resolved = cst_disk_resolve (path);
  const char *target = resolved ? resolved : path;
  g_autofree char *name = g_filename_display_name (path);
  GStatBuf status;

  /* Renaming would replace a read-only file, or a device, without a word. */
  if (resolved && (g_stat (target, &status) != 0 || g_access (target, W_OK) != 0))
    return cst_disk_fail (path, error);
  if (resolved && !S_ISREG (status.st_mode))
    return cst_fail (error, CST_ERROR_USAGE, _ ("“%s” is not a plain file"), name);

  if (!cst_disk_write_whole (target, bytes, error))
    return FALSE;
  if (resolved)
    g_chmod (target, status.st_mode & 0777);
  return TRUE;
}

gboolean
cst_disk_remove (const char *path, GError **error)
{
  if (cst_disk_try_unlink (path))
    return sync_parent (path, error);

  return errno == ENOENT || cst_disk_fail (path, error);
}

static GFileInfo *
examine (const char *path, const char *attributes)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  return g_file_query_info (file, attributes, G_FILE_QUERY_INFO_NONE, NULL, NULL);
}

char *
cst_disk_dup_id (const char *path)
{
  g_autoptr (GFileInfo) info = examine (path, G_FILE_ATTRIBUTE_ID_FILE);

  return g_strdup (info ? g_file_info_get_attribute_string (info, G_FILE_ATTRIBUTE_ID_FILE) : "");
}

char *
cst_disk_dup_stamp (const char *path)
{
  g_autoptr (GFileInfo) info = examine (path, "standard::size,etag::value,id::file");

  if (!info)
    return g_strdup ("");

  return g_strdup_printf ("%" G_GOFFSET_FORMAT " %s %s", g_file_info_get_size (info),
                          g_file_info_get_etag (info),
                          g_file_info_get_attribute_string (info, G_FILE_ATTRIBUTE_ID_FILE));
}

gboolean
cst_disk_is_same (const char *path, const char *other)
{
  g_autofree char *id = cst_disk_dup_id (path);
  g_autofree char *other_id = cst_disk_dup_id (other);

  return *id && g_str_equal (id, other_id);
}

gboolean
cst_disk_is_shared (const char *path)
{
  g_autoptr (GFileInfo) info = examine (path, G_FILE_ATTRIBUTE_UNIX_NLINK);

  return info && g_file_info_get_attribute_uint32 (info, G_FILE_ATTRIBUTE_UNIX_NLINK) > 1;
}

gboolean
cst_disk_is_link (const char *path)
{
  g_autoptr (GFileInfo) info = examine (path, G_FILE_ATTRIBUTE_STANDARD_IS_SYMLINK);

  return info && g_file_info_get_is_symlink (info);
}

goffset
cst_disk_measure (const char *path)
{
  GStatBuf status;

  if (g_stat (path, &status) != 0 || !S_ISREG (status.st_mode) || g_access (path, R_OK) != 0)
    return -1;

  return status.st_size;
}
