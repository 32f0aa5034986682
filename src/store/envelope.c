#include "store/envelope.h"

#include <glib/gi18n-lib.h>

#include "format/error.h"

#define MAX_LINE 128

static GVariant *
swap_if_big_endian (GVariant *value)
{
  return G_BYTE_ORDER == G_BIG_ENDIAN ? g_variant_byteswap (value) : g_variant_ref (value);
}

GBytes *
cst_envelope_seal (const char *kind, guint version, GVariant *contents)
{
  g_autoptr (GVariant) native = g_variant_ref_sink (contents);
  g_autoptr (GVariant) stored = swap_if_big_endian (native);
  g_autoptr (GBytes) payload = g_variant_get_data_as_bytes (stored);
  g_autofree char *checksum = cst_checksum (payload);
  GString *file = g_string_new (NULL);

  g_string_printf (file, "castellan %s %u %s\n", kind, version, checksum);
  g_string_append_len (file, g_bytes_get_data (payload, NULL), (gssize) g_bytes_get_size (payload));
  return g_string_free_to_bytes (file);
}

static gboolean
check_line (const char *line, const char *kind, GBytes *payload, guint n_versions, guint64 *version,
            GError **error)
{
  g_auto (GStrv) words = g_strsplit (line, " ", -1);
  g_autofree char *checksum = cst_checksum (payload);

  if (g_strv_length (words) < 4 || !g_str_equal (words[0], "castellan") ||
      !g_str_equal (words[1], kind))
    return cst_fail (error, CST_ERROR_FORMAT, _ ("The file is damaged"));
  if (!g_ascii_string_to_unsigned (words[2], 10, 1, n_versions, version, NULL))
    return cst_fail (error, CST_ERROR_FORMAT, _ ("The file is from a newer version of Castellan"));
  if (!g_str_equal (words[3], checksum))
    return cst_fail (error, CST_ERROR_FORMAT, _ ("The file is damaged"));

  return TRUE;
}

GVariant *
cst_envelope_open (GBytes *file, const char *kind, const char *const *types, guint *version,
                   GError **error)
{
  gsize size;
  const char *start = g_bytes_get_data (file, &size);
  const char *newline = size > 0 ? memchr (start, '\n', MIN (size, MAX_LINE)) : NULL;
  gsize header = newline ? (gsize) (newline + 1 - start) : 0;
  g_autofree char *line = newline ? g_strndup (start, header - 1) : g_strdup ("");
  g_autoptr (GBytes) payload = g_bytes_new_from_bytes (file, header, size - header);
  g_autoptr (GVariant) stored = NULL;
  guint64 found = 0;

  if (!check_line (line, kind, payload, g_strv_length ((char **) types), &found, error))
    return NULL;
  if (version)
    *version = (guint) found;

  stored = g_variant_ref_sink (
    g_variant_new_from_bytes (G_VARIANT_TYPE (types[found - 1]), payload, FALSE));
  if (!g_variant_is_normal_form (stored)) {
    cst_fail (error, CST_ERROR_FORMAT, _ ("The file is damaged"));
    return NULL;
  }
  return swap_if_big_endian (stored);
}

GVariant *
cst_variant_new_bytes (gconstpointer data, gsize size)
{
  return g_variant_new_fixed_array (G_VARIANT_TYPE_BYTE, data, size, 1);
}

char *
cst_checksum (GBytes *bytes)
{
  return bytes ? g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, bytes) : g_strdup ("");
}
