#include "campaign/paint/selection.h"

#include <glib/gi18n-lib.h>

#include "campaign/paint/counties.h"
#include "campaign/paint/pictures.h"
#include "format/error.h"

typedef struct {
  CstMap *map;
  CstMap *source; /* the clip's map, with the ids that its counties will have */
  const CstMask *mask;
  CstPoint offset;
} Paste;

/* Removes the objects in @area, and takes out of it the cells of buildings that must stay. */
static void
make_room (CstMap *map, CstMask *area)
{
  for (int cell = 0; cell < CST_MAP_CELLS; cell++) {
    CstMapObject object;

    if (!area->cells[cell] || !cst_map_object_at (map, cst_map_point (cell), &object))
      continue;
    if (cst_thing_is_mountain (object.thing) || cst_map_object_is_within (map, &object, area))
      cst_map_remove (map, cst_map_point (cell));
    else
      area->cells[cell] = 0;
  }
}

void
cst_map_cut (CstRecord *record, const CstMask *selection)
{
  g_autoptr (CstRecord) before = cst_record_copy (record);
  CstMap *map = &record->map;
  CstMask area = *selection;

  if (cst_record_is_unused (record))
    return;

  make_room (map, &area);
  for (int cell = 0; cell < CST_MAP_CELLS; cell++)
    if (area.cells[cell] && cst_map_thing (map, cst_map_point (cell)) != CST_THING_SEA)
      cst_map_set_cell (map, cst_map_point (cell), CST_THING_SEA, CST_COUNTY_SEA);
  cst_map_mend_changes (map, &before->map);
}

/* Copies a cell's terrain, or the grass under its object. */
static void
copy_ground (CstMap *map, CstPoint at, const CstMap *source, CstPoint from)
{
  if (cst_thing_is_object (cst_map_thing (source, from)))
    cst_map_set_cell (map, at, CST_THING_GRASS, cst_map_county (source, from));
  else
    cst_map_copy_cell (map, at, source, from);
}

/* Stands a copy of @object upright at @origin. Each cell stays in the county that it is in. */
static void
copy_object (CstMap *map, CstPoint origin, const CstMap *source, const CstMapObject *object)
{
  CstPoint offset = cst_point_subtract (origin, cst_map_object_origin (object));

  for (int part = 0; part < cst_map_object_n_parts (object); part++) {
    CstPoint from = cst_map_object_part (object, part);
    CstPoint at = cst_point_add (from, offset);
    guint8 county = cst_map_county (map, at);

    cst_map_copy_cell (map, at, source, from);
    map->county[cst_map_index (at)] = county;
  }
}

static gboolean
is_in_clip (const CstMap *source, const CstMask *mask, int cell, CstMapObject *object)
{
  return mask->cells[cell] && cst_map_object_starts_at (source, cst_map_point (cell), object) &&
         cst_map_object_is_within (source, object, mask);
}

/* A new copy of the clip's record, in which an unused map is the sea that it is shown as. */
static CstRecord *
open_clip (const CstClip *clip, GError **error)
{
  CstRecord *source;

  if (clip->record->id.kind != CST_KIND_MAP) {
    cst_fail (error, CST_ERROR_REFUSED, _ ("Only part of a map can be pasted into a map"));
    return NULL;
  }

  source = cst_record_copy (clip->record);
  if (cst_record_is_unused (source))
    cst_map_clear (&source->map);
  return source;
}

gboolean
cst_map_turn (CstClip *clip, CstTurn turn, GError **error)
{
  g_autoptr (CstRecord) source = open_clip (clip, error);
  CstMap *map = &clip->record->map;

  if (!source)
    return FALSE;

  for (int cell = 0; cell < CST_MAP_CELLS; cell++) {
    CstPoint from = cst_map_point (cell);

    copy_ground (map, cst_turn_point (turn, CST_MAP_SIDE, from), &source->map, from);
  }
  for (int cell = 0; cell < CST_MAP_CELLS; cell++) {
    CstMapObject object;
    CstRect turned;

    if (!is_in_clip (&source->map, &clip->mask, cell, &object))
      continue;
    turned = cst_turn_rect (turn, CST_MAP_SIDE, object.bounds);
    copy_object (map, (CstPoint){ turned.x, turned.y }, &source->map, &object);
  }

  cst_turn_mask (turn, &clip->mask);
  cst_map_mend (map, CST_WHOLE_MAP);
  return TRUE;
}

/* The counties of the clip that land on the map, and the cells that they land on. */
static CstCountySet
find_landing (const Paste *paste, CstMask *area)
{
  CstCountySet arriving = 0;

  cst_mask_init (area, CST_MAP_GRID);
  for (int cell = 0; cell < CST_MAP_CELLS; cell++) {
    CstPoint at = cst_point_add (cst_map_point (cell), paste->offset);

    if (!paste->mask->cells[cell] || !cst_map_contains (at))
      continue;
    cst_mask_set (area, at, TRUE);
    if (cst_is_county (paste->source->county[cell]))
      arriving |= 1u << paste->source->county[cell];
  }
  return arriving;
}

static CstCountySet
counties_outside (const CstMap *map, const CstMask *area)
{
  CstCountySet staying = 0;

  for (int cell = 0; cell < CST_MAP_CELLS; cell++)
    if (!area->cells[cell] && cst_is_county (map->county[cell]))
      staying |= 1u << map->county[cell];
  return staying;
}

/* A county that is new here brings its name, unless another of the map's counties has it. */
static void
bring_name (CstMap *map, CstCountySet staying, guint8 id, const CstName *name)
{
  for (guint other = 1; other <= CST_MAX_COUNTIES; other++)
    if (cst_county_set_has (staying, other) && memcmp (&map->names[other], name, sizeof *name) == 0)
      return;

  if (name->text[0] && !cst_county_set_has (staying, id))
    map->names[id] = *name;
}

static gboolean
settle_ids (const Paste *paste, CstCountySet arriving, CstCountySet staying, gboolean renumber,
            GError **error)
{
  guint8 new_ids[CST_MAX_COUNTIES + 1] = { 0 };
  CstCountySet taken = staying;

  for (guint8 id = 1; id <= CST_MAX_COUNTIES; id++) {
    if (!cst_county_set_has (arriving, id))
      continue;

    new_ids[id] = renumber ? cst_county_first_free (taken) : id;
    if (!new_ids[id])
      return cst_fail (error, CST_ERROR_REFUSED, _ ("A map can have at most %d counties"),
                       CST_MAX_COUNTIES);
    taken |= 1u << new_ids[id];
    bring_name (paste->map, staying, new_ids[id], &paste->source->names[id]);
  }

  for (int cell = 0; cell < CST_MAP_CELLS; cell++)
    if (cst_is_county (paste->source->county[cell]))
      paste->source->county[cell] = new_ids[paste->source->county[cell]];
  return TRUE;
}

static void
paste_object (const Paste *paste, const CstMapObject *object)
{
  CstPoint origin = cst_point_add (cst_map_object_origin (object), paste->offset);
  guint allowed = cst_thing_info (object->thing)->per_county;

  if (!cst_map_can_place (paste->map, object->thing, origin, NULL) ||
      (allowed && cst_map_count_objects (paste->map, object->county, object->thing) >= allowed))
    return;

  for (int part = 0; object->thing != CST_THING_TOWN && part < cst_map_object_n_parts (object);
       part++) {
    guint8 *start = &paste->source->marker[cst_map_index (cst_map_object_part (object, part))];

    if (*start && cst_map_find_start (paste->map, *start))
      *start = 0;
  }
  copy_object (paste->map, origin, paste->source, object);
}

gboolean
cst_map_paste (CstRecord *record, const CstClip *clip, CstPoint offset, CstPasteFlags flags,
               GError **error)
{
  g_autoptr (CstRecord) source = open_clip (clip, error);
  g_autoptr (CstRecord) before = NULL;
  CstCountySet arriving;
  CstMapObject object;
  CstMask area;
  Paste paste;

  if (!source)
    return FALSE;
  if (cst_record_is_unused (record))
    cst_map_clear (&record->map);

  before = cst_record_copy (record);
  paste = (Paste){ &record->map, &source->map, &clip->mask, offset };
  arriving = find_landing (&paste, &area);
  make_room (paste.map, &area);
  if (!settle_ids (&paste, arriving, counties_outside (paste.map, &area),
                   flags & CST_PASTE_NEW_COUNTIES, error))
    return FALSE;

  for (int cell = 0; cell < CST_MAP_CELLS; cell++)
    if (area.cells[cell])
      copy_ground (paste.map, cst_map_point (cell), paste.source,
                   cst_point_subtract (cst_map_point (cell), offset));
  for (int cell = 0; cell < CST_MAP_CELLS; cell++)
    if (is_in_clip (paste.source, paste.mask, cell, &object))
      paste_object (&paste, &object);

  cst_map_mend_changes (paste.map, &before->map);
  return TRUE;
}
