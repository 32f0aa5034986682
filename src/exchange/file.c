#include "exchange/file.h"

#include <glib/gi18n-lib.h>

#include "format/error.h"

gboolean
cst_file_check_size (guint64 size, guint max_mib, GError **error)
{
  return size <= (guint64) max_mib << 20 ||
         cst_fail (error, CST_ERROR_FORMAT, _ ("The file is larger than %u MiB"), max_mib);
}

gboolean
cst_file_blame (const char *path, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);

  g_prefix_error (error, "%s: ", name);
  return FALSE;
}

GBytes *
cst_file_read (const char *path, guint max_mib, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFileInfo) info =
    g_file_query_info (file, G_FILE_ATTRIBUTE_STANDARD_TYPE "," G_FILE_ATTRIBUTE_STANDARD_SIZE,
                       G_FILE_QUERY_INFO_NONE, NULL, error);

  if (!info)
    return NULL;

  if (g_file_info_get_file_type (info) != G_FILE_TYPE_REGULAR)
    cst_fail (error, CST_ERROR_FORMAT, _ ("This is not a regular file"));
  else if (cst_file_check_size (g_file_info_get_size (info), max_mib, error))
    return g_file_load_bytes (file, NULL, NULL, error);

  cst_file_blame (path, error);
  return NULL;
}

gboolean
cst_file_write (const char *path, GBytes *bytes, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  return g_file_replace_contents (file, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes),
                                  NULL, FALSE, G_FILE_CREATE_NONE, NULL, NULL, error);
}

gboolean
cst_file_has_extension (const char *path, const char *extension)
{
  const char *dot = strrchr (path, '.');

  return dot && g_ascii_strcasecmp (dot, extension) == 0;
}
