#include "json/record.h"

#include <glib/gi18n-lib.h>

#include "edit/property.h"
#include "format/bytes.h"

#define FORMAT "castellan-record"
#define VERSION 1
#define MAX_ID_LENGTH 32 /* an error repeats the id */

static const char *const material_names[] = {
  [CST_MATERIAL_WOOD] = "wood",
  [CST_MATERIAL_STONE] = "stone",
};

/* Single bytes that lie apart make one line. */
static CstPlane
as_grid (const CstProperty *row)
{
  if (row->size == 1 && row->stride)
    return (CstPlane){ row->key, { (int) row->count, 1 }, row->offset, row->stride };

  return (
    CstPlane){ row->key, { (int) row->size, (int) cst_property_count (row) }, row->offset, 1 };
}

/* The exact bytes of a text that no string could stand for: one with a control character in it, or
 * with something left over after its end. */
static char *
dup_exact_key (const CstProperty *row)
{
  return g_strconcat (row->key, "_bytes", NULL);
}

static gboolean
needs_exact_bytes (const CstRecord *record, const CstProperty *row)
{
  const guint8 *bytes = record->bytes + row->offset;
  gsize length = 0;

  if (row->type != CST_PROPERTY_TEXT || row->count > 0)
    return FALSE;

  while (length < row->size && bytes[length] >= ' ')
    length++;
  return !cst_bytes_are_zero (bytes + length, row->size - length);
}

static JsonNode *
new_value (const CstRecord *record, CstPropertyRef ref)
{
  g_autofree char *text = cst_property_dup_text (record, ref);

  if (ref.row->type == CST_PROPERTY_TEXT)
    return json_node_init_string (json_node_alloc (), text);
  if (ref.row->type == CST_PROPERTY_SWITCH)
    return json_node_init_boolean (json_node_alloc (), cst_property_read (record, ref) != 0);
  return json_node_init_int (json_node_alloc (), cst_property_read (record, ref));
}

static void
write_values (JsonObject *object, const CstRecord *record, const CstProperty *row)
{
  JsonArray *values = row->count > 0 ? cst_json_add_array (object, row->key) : NULL;

  if (!values)
    json_object_set_member (object, row->key, new_value (record, (CstPropertyRef){ row }));
  for (guint i = 0; i < row->count; i++)
    json_array_add_element (values, new_value (record, (CstPropertyRef){ row, row->first + i }));

  if (needs_exact_bytes (record, row)) {
    g_autofree char *key = dup_exact_key (row);
    CstPlane grid = as_grid (row);

    json_object_set_array_member (object, key, cst_json_new_grid (&grid, record->bytes));
  }
}

/* Left out while they are zero. */
static void
write_bytes (JsonObject *object, const CstRecord *record, const CstProperty *row)
{
  CstPlane grid = as_grid (row);
  gboolean is_zero = TRUE;

  for (CstPropertyRef ref = { row }; ref.index < cst_property_count (row); ref.index++)
    is_zero &= cst_bytes_are_zero (record->bytes + cst_property_offset (ref), row->size);
  if (!is_zero)
    json_object_set_array_member (object, row->key, cst_json_new_grid (&grid, record->bytes));
}

JsonObject *
cst_record_to_json (const CstRecord *record)
{
  const CstLayout *layout = cst_layout_of (record->id.kind);
  JsonObject *object = cst_json_new_header (FORMAT, VERSION);
  g_autofree char *id = cst_record_id_to_string (record->id);
  JsonObject *planes;

  json_object_set_string_member (object, "record", id);
  if (cst_record_id_is_design (record->id))
    json_object_set_string_member (object, "material",
                                   material_names[cst_record_id_material (record->id)]);
  CST_FOR_PROPERTIES (row, layout)
    if (row->key && row->type != CST_PROPERTY_BYTES)
      write_values (object, record, row);

  planes = cst_json_add_object (object, "planes");
  for (const CstPlane *plane = layout->planes; plane < layout->planes + layout->n_planes; plane++)
    json_object_set_array_member (planes, plane->name, cst_json_new_grid (plane, record->bytes));

  CST_FOR_PROPERTIES (row, layout)
    if (row->type == CST_PROPERTY_BYTES)
      write_bytes (object, record, row);

  /* Damage means nothing without the castle that it was done to, down to wood or stone. */
  if (cst_kinds[record->id.kind]->lies_over_design && record->companion)
    json_object_set_object_member (object, "design", cst_record_to_json (record->companion));
  return object;
}

static gboolean
read_id (const CstJson *object, CstRecordId *id, GError **error)
{
  CstJson name = cst_json_member (object, "record");
  CstJson material = cst_json_member (object, "material");
  const char *text = cst_json_get_string (&name, error);
  g_autoptr (GError) cause = NULL;
  const char *expected;

  if (!text)
    return FALSE;
  if (strlen (text) > MAX_ID_LENGTH)
    return cst_json_fail (&name, error,
                          _ ("Expected the name of a map, castle or battle, such as “map:0”"));
  if (!cst_record_id_parse (id, text, &cause))
    return cst_json_fail (&name, error, "%s", cause->message);
  if (!cst_record_id_is_design (*id))
    return TRUE;

  expected = material_names[cst_record_id_material (*id)];
  if (g_strcmp0 (cst_json_get_string (&material, NULL), expected) != 0)
    return cst_json_fail (&material, error, _ ("Expected “%s” for %s"), expected, text);
  return TRUE;
}

static gboolean
read_value (const CstJson *place, CstRecord *record, CstPropertyRef ref, GError **error)
{
  g_autoptr (GError) cause = NULL;
  gboolean is_on = FALSE;
  gint64 number = 0;

  if (ref.row->type == CST_PROPERTY_TEXT) {
    const char *text = cst_json_get_string (place, error);
    g_autofree char *exact = cst_property_dup_text (record, ref);

    return text &&
           (g_str_equal (text, exact) || cst_property_write_text (record, ref, text, &cause) ||
            cst_json_fail (place, error, "%s", cause->message));
  }

  if (ref.row->type == CST_PROPERTY_SWITCH
        ? !cst_json_get_boolean (place, &is_on, error)
        : !cst_json_get_int (place, G_MININT32, G_MAXINT32, &number, error))
    return FALSE;

  cst_property_write (record, ref, number + is_on);
  return cst_property_read (record, ref) == number + is_on ||
         cst_json_fail (place, error, _ ("The number does not fit"));
}

/* They stand unless the string beside them has been edited. */
static gboolean
read_exact_bytes (const CstJson *object, CstRecord *record, const CstProperty *row, GError **error)
{
  g_autofree char *key = dup_exact_key (row);
  CstJson member = cst_json_member (object, key);
  CstPlane grid = as_grid (row);

  return row->type != CST_PROPERTY_TEXT || !member.node ||
         cst_json_get_grid (&member, &grid, record->bytes, error);
}

/* What the file leaves out stays zero. */
static gboolean
read_property (const CstJson *object, CstRecord *record, const CstProperty *row, GError **error)
{
  CstJson member = cst_json_member (object, row->key);
  CstPlane grid = as_grid (row);
  guint length = 0;

  if (!member.node)
    return TRUE;
  if (row->type == CST_PROPERTY_BYTES)
    return cst_json_get_grid (&member, &grid, record->bytes, error);
  if (row->count == 0)
    return read_exact_bytes (object, record, row, error) &&
           read_value (&member, record, (CstPropertyRef){ row }, error);
  if (!cst_json_get_length (&member, 0, row->count, &length, error))
    return FALSE;

  for (guint i = 0; i < length; i++) {
    CstJson element = cst_json_element (&member, i);

    if (element.node &&
        !read_value (&element, record, (CstPropertyRef){ row, row->first + i }, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean
read_contents (const CstJson *object, CstRecord *record, GError **error)
{
  const CstLayout *layout = cst_layout_of (record->id.kind);
  CstJson planes = cst_json_member (object, "planes");

  for (const CstPlane *plane = layout->planes; plane < layout->planes + layout->n_planes; plane++) {
    CstJson grid = cst_json_member (&planes, plane->name);

    if (!cst_json_get_grid (&grid, plane, record->bytes, error))
      return FALSE;
  }
  CST_FOR_PROPERTIES (row, layout)
    if (row->key && !read_property (object, record, row, error))
      return FALSE;

  return TRUE;
}

static gboolean
read_design (const CstJson *object, CstRecord *siege, GError **error)
{
  CstJson design = cst_json_member (object, "design");

  if (!design.node)
    return TRUE;

  siege->companion = cst_record_from_json (&design, error);
  if (siege->companion && !cst_record_id_is_design (siege->companion->id))
    return cst_json_fail (&design, error, _ ("Expected a castle"));
  return siege->companion != NULL;
}

CstRecord *
cst_record_from_json (const CstJson *object, GError **error)
{
  g_autoptr (CstRecord) record = NULL;
  CstRecordId id = { 0 };

  if (!cst_json_check_header (object, FORMAT, VERSION, error) || !read_id (object, &id, error))
    return NULL;

  record = cst_record_new (id);
  if (!read_contents (object, record, error) ||
      (cst_kinds[id.kind]->lies_over_design && !read_design (object, record, error)))
    return NULL;

  return g_steal_pointer (&record);
}
