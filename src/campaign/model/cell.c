#include "campaign/model/cell.h"

#include <glib/gi18n-lib.h>

#define UNCHOSEN CST_FRAME_UNCHOSEN

/* clang-format off */
static const CstThingInfo things[CST_N_THINGS] = {
  [CST_THING_SEA]      = { N_("Sea"),          CST_MAP_SEA,     CST_BANK_BASE,      UNCHOSEN, 1 },
  [CST_THING_GRASS]    = { N_("Grass"),        0,               CST_BANK_BASE,      UNCHOSEN, 1 },
  [CST_THING_ROAD]     = { N_("Road"),         CST_MAP_ROAD,    CST_BANK_ROADS,     UNCHOSEN, 1 },
  [CST_THING_FOREST]   = { N_("Forest"),       CST_MAP_ROUGH,   CST_BANK_ROADS,     UNCHOSEN, 1 },
  /* Translators: a farm's field, not a battlefield. */
  [CST_THING_FIELD]    = { N_("Field"),        CST_MAP_FIELD,   CST_BANK_ROADS,     UNCHOSEN, 1 },
  [CST_THING_MOUNTAIN] = { N_("Mountain"),     CST_MAP_ROUGH,   CST_BANK_MOUNTAINS, 0,        2 },
  [CST_THING_LARGE_MOUNTAIN] =
    { N_("Large Mountain"), CST_MAP_ROUGH, CST_BANK_MOUNTAINS, CST_FRAME_LARGE_MOUNTAIN, 3 },
  [CST_THING_TOWN]     = { N_("Town"),         CST_MAP_TOWN,    CST_BANK_TOWN, UNCHOSEN, 2, 1 },
  [CST_THING_CASTLE]   = { N_("Castle Plot"),  CST_MAP_SITE,    CST_BANK_BASE, UNCHOSEN, 2, 1 },
  [CST_THING_VILLAGE]  = { N_("Village Plot"), CST_MAP_VILLAGE, CST_BANK_BASE, UNCHOSEN, 1, 4 },
  [CST_THING_QUARRY]   = { N_("Quarry"),      CST_MAP_SITE, CST_BANK_TOWN, CST_FRAME_QUARRY, 1, 1 },
  [CST_THING_LUMBER]   = { N_("Lumber Mill"), CST_MAP_SITE, CST_BANK_TOWN, CST_FRAME_LUMBER, 1, 1 },
  [CST_THING_IRON]     = { N_("Iron Mine"),   CST_MAP_SITE, CST_BANK_TOWN, CST_FRAME_IRON,   1, 1 },
  [CST_THING_UNKNOWN_SITE] = { N_("Unknown Site"), CST_MAP_SITE, CST_BANK_TOWN, UNCHOSEN, 1 },
};
/* clang-format on */

const CstThingInfo *
cst_thing_info (CstThing thing)
{
  return &things[thing];
}

guint
cst_county_set_count (CstCountySet set)
{
  guint count = 0;

  for (; set; set &= set - 1)
    count++;
  return count;
}

static CstThing
rough_at (const CstMap *map, int cell)
{
  if (map->bank[cell] != CST_BANK_MOUNTAINS)
    return CST_THING_FOREST;

  return map->frame[cell] < CST_FRAME_LARGE_MOUNTAIN ? CST_THING_MOUNTAIN
                                                     : CST_THING_LARGE_MOUNTAIN;
}

static CstThing
site_at (const CstMap *map, int cell)
{
  if (map->bank[cell] != CST_BANK_TOWN)
    return CST_THING_CASTLE;

  for (CstThing industry = CST_THING_QUARRY; industry <= CST_THING_IRON; industry++)
    if (map->frame[cell] == things[industry].frame)
      return industry;

  return CST_THING_UNKNOWN_SITE;
}

CstThing
cst_map_thing (const CstMap *map, CstPoint at)
{
  guint8 flags = cst_map_contains (at) ? map->flags[cst_map_index (at)] : CST_MAP_SEA;

  if (flags & CST_MAP_SEA)
    return CST_THING_SEA;
  if (flags & CST_MAP_ROUGH)
    return rough_at (map, cst_map_index (at));
  if (flags & CST_MAP_TOWN)
    return CST_THING_TOWN;
  if (flags & CST_MAP_SITE)
    return site_at (map, cst_map_index (at));
  if (flags & CST_MAP_VILLAGE)
    return CST_THING_VILLAGE;
  if (flags & CST_MAP_ROAD)
    return CST_THING_ROAD;

  return flags & CST_MAP_FIELD ? CST_THING_FIELD : CST_THING_GRASS;
}

guint8
cst_map_county (const CstMap *map, CstPoint at)
{
  return cst_map_contains (at) ? map->county[cst_map_index (at)] : CST_COUNTY_SEA;
}

CstPoint
cst_map_heart (const CstMap *map, guint8 county)
{
  CstPoint middle = { 0 }, heart = CST_NOWHERE;
  int count = 0;

  CST_FOR_COUNTY_CELLS (cell, map, county) {
    middle = cst_point_add (middle, cst_map_point (cell));
    count++;
  }
  if (count == 0)
    return CST_NOWHERE;

  middle = (CstPoint){ (middle.x + count / 2) / count, (middle.y + count / 2) / count };
  if (cst_map_county (map, middle) == county)
    return middle;

  CST_FOR_COUNTY_CELLS (cell, map, county)
    if (heart.x < 0 || cst_point_distance_squared (cst_map_point (cell), middle) <
                         cst_point_distance_squared (heart, middle))
      heart = cst_map_point (cell);
  return heart;
}

void
cst_map_set_cell (CstMap *map, CstPoint at, CstThing thing, guint8 county)
{
  int cell = cst_map_index (at);

  g_return_if_fail (cst_map_contains (at));

  map->flags[cell] = things[thing].flags;
  map->bank[cell] = things[thing].bank;
  map->frame[cell] = things[thing].frame;
  map->part[cell] = 0;
  map->marker[cell] = 0;
  map->county[cell] = thing == CST_THING_SEA ? CST_COUNTY_SEA : county;
}

void
cst_map_copy_cell (CstMap *map, CstPoint at, const CstMap *source, CstPoint from)
{
  int cell = cst_map_index (at);
  int source_cell = cst_map_index (from);

  g_return_if_fail (cst_map_contains (at) && cst_map_contains (from));

  map->flags[cell] = source->flags[source_cell];
  map->bank[cell] = source->bank[source_cell];
  map->frame[cell] = source->frame[source_cell];
  map->part[cell] = source->part[source_cell];
  map->marker[cell] = source->marker[source_cell];
  map->county[cell] = source->county[source_cell];
}
