/* Reading a JSON tree with errors that name the place, and building one. */
#include "json/json.h"

#include <glib/gi18n-lib.h>

#include "format/error.h"

static gboolean
holds (const CstJson *place, GType type)
{
  return place->node && json_node_get_value_type (place->node) == type;
}

CstJson
cst_json_member (const CstJson *object, const char *key)
{
  CstJson member = { .parent = object, .key = key };

  if (holds (object, JSON_TYPE_OBJECT))
    member.node = json_object_get_member (json_node_get_object (object->node), key);
  return member;
}

static guint
length_of (const CstJson *array)
{
  return holds (array, JSON_TYPE_ARRAY) ? json_array_get_length (json_node_get_array (array->node))
                                        : 0;
}

CstJson
cst_json_element (const CstJson *array, guint index)
{
  CstJson element = { .parent = array, .index = index };

  if (index < length_of (array))
    element.node = json_array_get_element (json_node_get_array (array->node), index);
  return element;
}

static void
append_place (GString *text, const CstJson *place)
{
  if (!place->parent)
    return;

  append_place (text, place->parent);
  if (place->key)
    g_string_append_printf (text, "%s%s", text->len ? "." : "", place->key);
  else
    g_string_append_printf (text, "[%u]", place->index);
}

gboolean
cst_json_fail (const CstJson *place, GError **error, const char *format, ...)
{
  g_autoptr (GString) where = g_string_new (NULL);
  g_autofree char *reason = NULL;
  va_list args;

  va_start (args, format);
  reason = g_strdup_vprintf (format, args);
  va_end (args);

  append_place (where, place);
  return cst_fail (error, CST_ERROR_FORMAT, "%s%s%s", where->str, where->len ? ": " : "", reason);
}

gboolean
cst_json_check_header (const CstJson *object, const char *format, int version, GError **error)
{
  CstJson name = cst_json_member (object, "format");
  CstJson number = cst_json_member (object, "version");
  gint64 found = 0;

  if (g_strcmp0 (cst_json_get_string (&name, NULL), format) != 0)
    return cst_json_fail (&name, error, _ ("Expected “%s”"), format);
  if (!cst_json_get_int (&number, 1, G_MAXINT, &found, error))
    return FALSE;
  if (found > version)
    return cst_json_fail (&number, error,
                          _ ("Version %d needs a newer Castellan; this one reads up to version %d"),
                          (int) found, version);
  return TRUE;
}

const char *
cst_json_get_string (const CstJson *place, GError **error)
{
  if (holds (place, G_TYPE_STRING))
    return json_node_get_string (place->node);

  cst_json_fail (place, error, _ ("Expected a string"));
  return NULL;
}

gboolean
cst_json_get_int (const CstJson *place, gint64 least, gint64 most, gint64 *value, GError **error)
{
  /* JSON has one kind of number, and some programs write 1 as 1.0. */
  if (holds (place, G_TYPE_INT64) || holds (place, G_TYPE_DOUBLE)) {
    double number = json_node_get_double (place->node);

    if (number >= (double) least && number <= (double) most && number == (double) (gint64) number) {
      *value = (gint64) number;
      return TRUE;
    }
  }
  return cst_json_fail (place, error, _ ("Expected a whole number from %lld to %lld"),
                        (long long) least, (long long) most);
}

gboolean
cst_json_get_boolean (const CstJson *place, gboolean *value, GError **error)
{
  if (!holds (place, G_TYPE_BOOLEAN))
    return cst_json_fail (place, error, _ ("Expected true or false"));

  *value = json_node_get_boolean (place->node);
  return TRUE;
}

gboolean
cst_json_get_length (const CstJson *place, guint least, guint most, guint *length, GError **error)
{
  guint found = length_of (place);

  if (!holds (place, JSON_TYPE_ARRAY))
    return cst_json_fail (place, error, _ ("Expected a list"));
  if (least == most && found != least)
    return cst_json_fail (place, error, _ ("The list’s length is %u instead of %u"), found, least);
  if (found < least || found > most)
    return cst_json_fail (place, error, _ ("The list’s length is %u, but must be from %u to %u"),
                          found, least, most);

  if (length)
    *length = found;
  return TRUE;
}

static gboolean
get_row (const CstJson *place, guint8 *bytes, int count, gsize stride, GError **error)
{
  const char *text = cst_json_get_string (place, error);
  int found = 0;

  if (!text)
    return FALSE;

  for (text += strspn (text, " "); *text; text += 2 + strspn (text + 2, " "), found++) {
    if (!g_ascii_isxdigit (text[0]) || !g_ascii_isxdigit (text[1]) || (text[2] && text[2] != ' '))
      return cst_json_fail (place, error, _ ("Column %d is not two hexadecimal digits"), found);
    if (found < count)
      bytes[found * stride] = g_ascii_xdigit_value (text[0]) << 4 | g_ascii_xdigit_value (text[1]);
  }
  if (found != count)
    return cst_json_fail (place, error, _ ("The row’s length is %d instead of %d"), found, count);

  return TRUE;
}

static gsize
row_offset (const CstPlane *plane, int y)
{
  return plane->offset + y * plane->size.width * plane->stride;
}

gboolean
cst_json_get_grid (const CstJson *place, const CstPlane *plane, guint8 *bytes, GError **error)
{
  if (!cst_json_get_length (place, plane->size.height, plane->size.height, NULL, error))
    return FALSE;

  for (int y = 0; y < plane->size.height; y++) {
    CstJson row = cst_json_element (place, y);

    if (!get_row (&row, bytes + row_offset (plane, y), plane->size.width, plane->stride, error))
      return FALSE;
  }
  return TRUE;
}

JsonObject *
cst_json_new_header (const char *format, int version)
{
  JsonObject *object = json_object_new ();

  json_object_set_string_member (object, "format", format);
  json_object_set_int_member (object, "version", version);
  return object;
}

static char *
new_row (const guint8 *bytes, int count, gsize stride)
{
  static const char digits[] = "0123456789abcdef";
  char *row = g_strnfill (3 * count - 1, ' ');

  for (int x = 0; x < count; x++) {
    row[3 * x] = digits[bytes[x * stride] >> 4];
    row[3 * x + 1] = digits[bytes[x * stride] & 0xF];
  }
  return row;
}

JsonArray *
cst_json_new_grid (const CstPlane *plane, const guint8 *bytes)
{
  JsonArray *rows = json_array_sized_new (plane->size.height);

  for (int y = 0; y < plane->size.height; y++) {
    g_autofree char *row =
      new_row (bytes + row_offset (plane, y), plane->size.width, plane->stride);

    json_array_add_string_element (rows, row);
  }
  return rows;
}

JsonObject *
cst_json_add_object (JsonObject *object, const char *key)
{
  json_object_set_object_member (object, key, json_object_new ());
  return json_object_get_object_member (object, key);
}

JsonArray *
cst_json_add_array (JsonObject *object, const char *key)
{
  json_object_set_array_member (object, key, json_array_new ());
  return json_object_get_array_member (object, key);
}

JsonObject *
cst_json_append_object (JsonArray *array)
{
  json_array_add_object_element (array, json_object_new ());
  return json_array_get_object_element (array, json_array_get_length (array) - 1);
}

static char *
to_text (JsonObject *object, gboolean indented)
{
  g_autoptr (JsonNode) root = json_node_init_object (json_node_alloc (), object);

  return json_to_string (root, indented);
}

char *
cst_json_to_line (JsonObject *object)
{
  return to_text (object, FALSE);
}

GBytes *
cst_json_to_bytes (JsonObject *object)
{
  g_autofree char *text = to_text (object, TRUE);

  return g_string_free_to_bytes (g_string_append_c (g_string_new (text), '\n'));
}
