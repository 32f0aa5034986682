#include "campaign/populate/builder.h"

#include "campaign/model/tracts.h"
#include "campaign/paint/pictures.h"

void
cst_builder_init (CstBuilder *builder, CstMap *map, CstTurn turn, guint32 salt)
{
  builder->map = map;
  builder->turn = turn;
  builder->salt = salt;
  builder->treeless = FALSE;
  memset (builder->kept, 0, sizeof builder->kept);
  for (int cell = 0; cell < CST_MAP_CELLS; cell++)
    builder->mainland[cell] = cst_is_county (map->county[cell]);
  cst_tracts_keep_largest (builder->mainland);
}

void
cst_builder_keep_all (CstBuilder *builder)
{
  for (int cell = 0; cell < CST_MAP_CELLS; cell++)
    builder->kept[cell] = cst_map_thing (builder->map, cst_map_point (cell)) > CST_THING_GRASS;
}

CstPoint
cst_builder_image (const CstBuilder *builder, CstThing thing, CstPoint at)
{
  int side = cst_thing_info (thing)->side;

  /* Blocks turn as points do on a grid that is smaller by their overhang. */
  return cst_turn_point (builder->turn, CST_MAP_SIDE - side + 1, at);
}

guint32
cst_builder_hash (const CstBuilder *builder, CstPoint at, guint32 purpose)
{
  CstPoint image = cst_turn_point (builder->turn, CST_MAP_SIDE, at);

  return cst_point_hash (cst_map_index (image) < cst_map_index (at) ? image : at,
                         builder->salt * 0x10001u + purpose);
}

static void
replace (CstMap *map, CstThing thing, CstPoint at)
{
  int side = cst_thing_info (thing)->side;

  for (int part = 0; part < side * side; part++)
    cst_map_remove (map, (CstPoint){ at.x + part % side, at.y + part / side });

  if (cst_thing_is_object (thing)) {
    cst_map_place (map, thing, at, NULL);
  } else if (cst_map_thing (map, at) != thing) {
    cst_map_set_cell (map, at, thing, cst_map_county (map, at));
    cst_map_mend (map, (CstRect){ at.x, at.y, 1, 1 });
  }
}

static gboolean
has_room_for_image (const CstMap *map, CstThing thing, CstPoint image)
{
  guint allowed = cst_thing_info (thing)->per_county;

  if (!cst_thing_is_object (thing))
    return !cst_thing_is_building (cst_map_thing (map, image));

  return cst_map_can_place (map, thing, image, NULL) &&
         (allowed == 0 ||
          cst_map_count_objects (map, cst_map_county (map, image), thing) < allowed);
}

void
cst_builder_put (const CstBuilder *builder, CstThing thing, CstPoint at)
{
  CstPoint image = cst_builder_image (builder, thing, at);

  replace (builder->map, thing, at);
  if (!cst_point_equal (image, at) && has_room_for_image (builder->map, thing, image))
    replace (builder->map, thing, image);
}

static gboolean
is_open (const CstMap *map, CstPoint at)
{
  return cst_is_county (cst_map_county (map, at)) &&
         !(map->flags[cst_map_index (at)] & ~(CST_MAP_ROAD | CST_MAP_FENCE | CST_MAP_FIELD));
}

/* The way stays open when the open cells around the block lie in one unbroken run. */
gboolean
cst_builder_would_block (const CstBuilder *builder, CstThing thing, CstPoint at)
{
  int side = cst_thing_info (thing)->side;
  gboolean was_open = is_open (builder->map, cst_ring_cell (at, side, cst_ring_length (side) - 1));
  guint runs = 0;

  for (int step = 0; step < cst_ring_length (side); step++) {
    gboolean open = is_open (builder->map, cst_ring_cell (at, side, step));

    runs += open && !was_open;
    was_open = open;
  }
  return runs > 1;
}

void
cst_map_strip (CstMap *map, int cell, CstMapFlags flag)
{
  CstPoint at = cst_map_point (cell);

  map->flags[cell] &= ~flag;
  if (!cst_thing_is_object (cst_map_thing (map, at)))
    map->part[cell] = map->marker[cell] = 0;
  cst_map_mend (map, (CstRect){ at.x, at.y, 1, 1 });
}
