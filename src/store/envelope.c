#include "store/envelope.h"

#include <glib/gi18n-lib.h>

#include "format/error.h"

#define VERSION "1"
#define MAX_LINE 128

static GVariant *
swap_if_big_endian (GVariant *value)
{
  return G_BYTE_ORDER == G_BIG_ENDIAN ? g_variant_byteswap (value) : g_variant_ref (value);
}

GBytes *
cst_envelope_seal (const char *kind, GVariant *contents)
{
  g_autoptr (GVariant) native = g_variant_ref_sink (contents);
  g_autoptr (GVariant) stored = swap_if_big_endian (native);
  g_autoptr (GBytes) payload = g_variant_get_data_as_bytes (stored);
  g_autofree char *checksum = cst_checksum (payload);
  GString *file = g_string_new (NULL);

  g_string_printf (file, "castellan %s " VERSION " %s\n", kind, checksum);
  g_string_append_len (file, g_bytes_get_data (payload, NULL), (gssize) g_bytes_get_size (payload));
  return g_string_free_to_bytes (file);
}

static gboolean
check_line (const char *line, const char *kind, GBytes *payload, GError **error)
{
  g_auto (GStrv) words = g_strsplit (line, " ", -1);
  g_autofree char *checksum = cst_checksum (payload);

  if (g_strv_length (words) < 4 || !g_str_equal (words[0], "castellan") ||
      !g_str_equal (words[1], kind))
    return cst_fail (error, CST_ERROR_FORMAT, _ ("The file is damaged"));
  if (!g_str_equal (words[2], VERSION))
    return cst_fail (error, CST_ERROR_FORMAT, _ ("The file is from a newer version of Castellan"));
  if (!g_str_equal (words[3], checksum))
    return cst_fail (error, CST_ERROR_FORMAT, _ ("The file is damaged"));

  return TRUE;
}

GVariant *
cst_envelope_open (GBytes *file, const char *kind, const char *type, GError **error)
{
  gsize size;
  const char *start = g_bytes_get_data (file, &size);
  const char *newline = size > 0 ? memchr (start, '\n', MIN (size, MAX_LINE)) : NULL;
  gsize header = newline ? (gsize) (newline + 1 - start) : 0;
  g_autofree char *line = newline ? g_strndup (start, header - 1) : g_strdup ("");
  g_autoptr (GBytes) payload = g_bytes_new_from_bytes (file, header, size - header);
  g_autoptr (GVariant) stored = NULL;

  if (!check_line (line, kind, payload, error))
    return NULL;

  stored = g_variant_ref_sink (g_variant_new_from_bytes (G_VARIANT_TYPE (type), payload, FALSE));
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

char *
cst_record_dup_checksum (const CstRecord *record)
{
  return g_compute_checksum_for_data (G_CHECKSUM_SHA256, record->bytes,
                                      cst_layout_of (record->id.kind)->total_size);
}

GVariant *
cst_record_to_variant (const CstRecord *record)
{
  return cst_variant_new_bytes (record->bytes, cst_layout_of (record->id.kind)->total_size);
}

CstRecord *
cst_record_from_variant (CstRecordId id, GVariant *bytes)
{
  gsize size = cst_layout_of (id.kind)->total_size;
  CstRecord *record;

  if (g_variant_get_size (bytes) != size)
    return NULL;

  record = cst_record_new (id);
  g_variant_store (bytes, record->bytes);
  return record;
}
