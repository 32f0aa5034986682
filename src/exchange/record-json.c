#include "exchange/record-json.h"

#include <glib/gi18n-lib.h>

#include "format/bytes.h"

#define FORMAT "castellan-record"
#define VERSION 1
#define MAX_ID_LENGTH 32 /* an error repeats the id */

static const char *const material_names[] = {
  [CST_MATERIAL_WOOD] = "wood",
  [CST_MATERIAL_STONE] = "stone",
};

/* The bytes that follow a record's planes, other than names. Each is left out while it is zero. */
/* clang-format off */
#define MINIMAP(field) \
  { "minimap_" #field, { CST_MINIMAP_SIDE, CST_MINIMAP_SIDE }, offsetof (CstMap, minimap.field), 1 }
#define LIST(Type, field) { #field, { G_SIZEOF_MEMBER (Type, field), 1 }, offsetof (Type, field), 1 }
/* clang-format on */

static const CstPlane extras[CST_N_KINDS][5] = {
  [CST_KIND_MAP] = { MINIMAP (county), MINIMAP (picture) },
  [CST_KIND_SIEGE] = { LIST (CstSiege, county_fields) },
  [CST_KIND_LIVE] = { LIST (CstLive, owner), LIST (CstLive, colour), LIST (CstLive, counties_held),
                      LIST (CstLive, most_held) },
};

static void
write_map_properties (JsonObject *object, const CstMap *map)
{
  g_autofree char *title = cst_name_dup (&map->title);
  JsonArray *names;

  json_object_set_string_member (object, "title", title);
  names = cst_json_add_array (object, "names");
  for (guint county = 0; county < G_N_ELEMENTS (map->names); county++) {
    g_autofree char *name = cst_name_dup (&map->names[county]);

    json_array_add_string_element (names, name);
  }
  json_object_set_boolean_member (object, "keep_minimap", map->keep_minimap);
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
  if (record->id.kind == CST_KIND_MAP)
    write_map_properties (object, &record->map);

  planes = cst_json_add_object (object, "planes");
  for (const CstPlane *plane = layout->planes; plane < layout->planes + layout->n_planes; plane++)
    json_object_set_array_member (planes, plane->name, cst_json_new_grid (plane, record->bytes));

  for (const CstPlane *extra = extras[record->id.kind]; extra->name; extra++)
    if (!cst_bytes_are_zero (record->bytes + extra->offset, extra->size.width * extra->size.height))
      json_object_set_array_member (object, extra->name, cst_json_new_grid (extra, record->bytes));

  /* Damage means nothing without the castle that it was done to, down to wood or stone. */
  if (record->id.kind == CST_KIND_SIEGE && record->companion)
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
    return cst_json_fail (&name, error, _ ("Expected a record, such as “map:0”"));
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
read_name (const CstJson *place, CstName *name, GError **error)
{
  g_autoptr (GError) cause = NULL;
  const char *text = place->node ? cst_json_get_string (place, error) : "";

  if (text && !cst_name_set_verbatim (name, text, &cause))
    return cst_json_fail (place, error, "%s", cause->message);
  return text != NULL;
}

static gboolean
read_map_properties (const CstJson *object, CstMap *map, GError **error)
{
  CstJson title = cst_json_member (object, "title");
  CstJson names = cst_json_member (object, "names");
  CstJson keep = cst_json_member (object, "keep_minimap");
  gboolean keep_minimap = FALSE;

  if (!read_name (&title, &map->title, error) ||
      (names.node && !cst_json_get_length (&names, 0, G_N_ELEMENTS (map->names), NULL, error)) ||
      (keep.node && !cst_json_get_boolean (&keep, &keep_minimap, error)))
    return FALSE;

  for (guint county = 0; county < G_N_ELEMENTS (map->names); county++) {
    CstJson name = cst_json_element (&names, county);

    if (!read_name (&name, &map->names[county], error))
      return FALSE;
  }
  map->keep_minimap = keep_minimap;
  return TRUE;
}

static gboolean
read_grids (const CstJson *object, CstRecord *record, GError **error)
{
  const CstLayout *layout = cst_layout_of (record->id.kind);
  CstJson planes = cst_json_member (object, "planes");

  for (const CstPlane *plane = layout->planes; plane < layout->planes + layout->n_planes; plane++) {
    CstJson grid = cst_json_member (&planes, plane->name);

    if (!cst_json_get_grid (&grid, plane, record->bytes, error))
      return FALSE;
  }
  for (const CstPlane *extra = extras[record->id.kind]; extra->name; extra++) {
    CstJson grid = cst_json_member (object, extra->name);

    if (grid.node && !cst_json_get_grid (&grid, extra, record->bytes, error))
      return FALSE;
  }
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
  if (!read_grids (object, record, error) ||
      (id.kind == CST_KIND_MAP && !read_map_properties (object, &record->map, error)) ||
      (id.kind == CST_KIND_SIEGE && !read_design (object, record, error)))
    return NULL;

  return g_steal_pointer (&record);
}
