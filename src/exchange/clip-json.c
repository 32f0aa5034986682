#include "exchange/clip-json.h"

#include "json/record.h"

#define FORMAT "castellan-clip"
#define VERSION 1

static CstPlane
plane_of (const CstMask *mask)
{
  return (CstPlane){ .name = "mask", .size = mask->size, .stride = 1 };
}

JsonObject *
cst_clip_to_object (const CstClip *clip)
{
  JsonObject *object = cst_json_new_header (FORMAT, VERSION);
  CstPlane plane = plane_of (&clip->mask);

  json_object_set_array_member (object, plane.name, cst_json_new_grid (&plane, clip->mask.cells));
  json_object_set_object_member (object, "source", cst_record_to_json (clip->record));
  return object;
}

GBytes *
cst_clip_to_json (const CstClip *clip)
{
  g_autoptr (JsonObject) object = cst_clip_to_object (clip);

  return cst_json_to_bytes (object);
}

static CstClip *
read_clip (const CstJson *object, GError **error)
{
  CstJson source = cst_json_member (object, "source");
  g_autoptr (CstRecord) record = cst_record_from_json (&source, error);
  CstPlane plane;
  CstMask mask;
  CstJson grid;

  if (!record)
    return NULL;

  cst_mask_init (&mask, cst_layout_of (record->id.kind)->size);
  plane = plane_of (&mask);
  grid = cst_json_member (object, plane.name);
  if (!cst_json_get_grid (&grid, &plane, mask.cells, error))
    return NULL;

  for (int cell = 0; cell < mask.size.width * mask.size.height; cell++)
    mask.cells[cell] = mask.cells[cell] != 0;
  return cst_clip_new (record, &mask);
}

CstClip *
cst_clip_from_object (const CstJson *object, GError **error)
{
  return cst_json_check_header (object, FORMAT, VERSION, error) ? read_clip (object, error) : NULL;
}

CstClip *
cst_clip_from_json (GBytes *json, GError **error)
{
  g_autoptr (JsonNode) root = cst_json_parse (json, error);
  CstJson object = { root };

  return root ? cst_clip_from_object (&object, error) : NULL;
}
