#include "exchange/file.h"

gboolean
cst_file_blame (const char *path, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);

  g_prefix_error (error, "%s: ", name);
  return FALSE;
}

gboolean
cst_starts_like_json (GBytes *bytes)
{
  static const char byte_order_mark[] = "\xEF\xBB\xBF";
  gsize size;
  const char *text = g_bytes_get_data (bytes, &size);
  gsize at = 0;

  while (at < size && (g_ascii_isspace (text[at]) ||
                       (at < strlen (byte_order_mark) && text[at] == byte_order_mark[at])))
    at++;
  return at < size && text[at] == '{';
}

gboolean
cst_file_may_be_mod (const char *path)
{
  static const char zip[] = { 'P', 'K', 3, 4 };
  const gsize enough = 256;
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFileInputStream) stream =
    cst_disk_measure (path) > 0 ? g_file_read (file, NULL, NULL) : NULL;
  g_autoptr (GBytes) start =
    stream ? g_input_stream_read_bytes (G_INPUT_STREAM (stream), enough, NULL, NULL) : NULL;

  return start && (cst_starts_like_json (start) ||
                   (g_bytes_get_size (start) >= sizeof zip &&
                    memcmp (g_bytes_get_data (start, NULL), zip, sizeof zip) == 0));
}
