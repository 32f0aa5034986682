#include "campaign/paint/objects.h"

#include <glib/gi18n-lib.h>

#include "campaign/paint/pictures.h"
#include "format/error.h"

#define MAX_PARTS 9
#define N_SMALL_MOUNTAINS 4
#define START_PART 1

/* In the order in which the game's own maps fill them. */
static const int route_parts[CST_ROUTES_PER_TOWN] = { 1, 3, 2 };

/* An object off the map, with what it must keep when it is put down again. */
typedef struct {
  CstThing thing;
  guint8 frame;
  guint8 markers[MAX_PARTS];
} Carried;

static CstMapObject
object_of (const CstMap *map, CstThing thing, CstPoint origin)
{
  int side = cst_thing_info (thing)->side;

  return (CstMapObject){ thing, { origin.x, origin.y, side, side }, cst_map_county (map, origin) };
}

static gboolean
has_part (const CstMap *map, const CstMapObject *object, int part)
{
  CstPoint at = cst_map_object_part (object, part);

  return cst_map_thing (map, at) == object->thing &&
         map->part[cst_map_index (at)] % cst_map_object_n_parts (object) == part;
}

gboolean
cst_map_object_at (const CstMap *map, CstPoint at, CstMapObject *object)
{
  CstThing thing = cst_map_thing (map, at);
  int side = cst_thing_info (thing)->side;
  int part;

  if (!cst_thing_is_object (thing))
    return FALSE;

  part = map->part[cst_map_index (at)] % (side * side);
  *object = object_of (map, thing, (CstPoint){ at.x - part % side, at.y - part / side });
  object->county = cst_map_county (map, at);
  return TRUE;
}

gboolean
cst_map_object_starts_at (const CstMap *map, CstPoint at, CstMapObject *object)
{
  return cst_map_object_at (map, at, object) &&
         cst_point_equal (cst_map_object_origin (object), at) &&
         cst_map_object_is_whole (map, object);
}

gboolean
cst_map_object_is_whole (const CstMap *map, const CstMapObject *object)
{
  for (int part = 0; part < cst_map_object_n_parts (object); part++) {
    CstPoint at = cst_map_object_part (object, part);

    if (!has_part (map, object, part))
      return FALSE;
    if (cst_thing_is_building (object->thing) && cst_map_county (map, at) != object->county)
      return FALSE;
  }
  return TRUE;
}

gboolean
cst_map_object_is_within (const CstMap *map, const CstMapObject *object, const CstMask *mask)
{
  for (int part = 0; part < cst_map_object_n_parts (object); part++)
    if (has_part (map, object, part) && !cst_mask_get (mask, cst_map_object_part (object, part)))
      return FALSE;

  return TRUE;
}

/* Scans on from *@cell, and leaves it after what was found. */
static gboolean
find_next (const CstMap *map, guint8 county, CstThing thing, int *cell, CstMapObject *object)
{
  CstMapFlags flags = cst_thing_info (thing)->flags;

  for (int i = cst_map_next_of (map, county, *cell); i >= 0;
       i = cst_map_next_of (map, county, i + 1)) {
    if (map->flags[i] & flags && cst_map_object_starts_at (map, cst_map_point (i), object) &&
        object->thing == thing) {
      *cell = i + 1;
      return TRUE;
    }
  }
  return FALSE;
}

gboolean
cst_map_find_object (const CstMap *map, guint8 county, CstThing thing, CstMapObject *object)
{
  return find_next (map, county, thing, &(int){ 0 }, object);
}

guint
cst_map_count_objects (const CstMap *map, guint8 county, CstThing thing)
{
  CstMapObject object;
  guint count = 0;

  for (int cell = 0; find_next (map, county, thing, &cell, &object);)
    count++;
  return count;
}

static gboolean
is_inside (const CstMapObject *object, CstPoint at)
{
  return object && cst_size_contains ((CstSize){ object->bounds.width, object->bounds.height },
                                      cst_point_subtract (at, cst_map_object_origin (object)));
}

/* Why @object cannot have a part at @at, untranslated, or NULL. @leaving is about to make room. */
static const char *
find_obstacle (const CstMap *map, const CstMapObject *object, CstPoint at,
               const CstMapObject *leaving)
{
  CstThing there = cst_map_thing (map, at);
  gboolean building = cst_thing_is_building (object->thing);

  if (!cst_map_contains (at))
    return N_ ("It would reach over the edge of the map");
  if (there == CST_THING_SEA)
    return N_ ("It cannot stand in the sea");
  if (!cst_is_county (cst_map_county (map, at)))
    return N_ ("It must stand inside a county");
  if (building && cst_map_county (map, at) != object->county)
    return N_ ("It cannot straddle a county border");
  if (building && cst_map_index (at) == 0)
    return N_ ("The game cannot use the corner cell");
  if (!cst_thing_is_object (there) || (is_inside (leaving, at) && there == leaving->thing))
    return NULL;

  switch (there) {
  case CST_THING_MOUNTAIN:
  case CST_THING_LARGE_MOUNTAIN:
    return N_ ("A mountain is in the way");
  case CST_THING_TOWN:
    return N_ ("A town is in the way");
  case CST_THING_CASTLE:
    return N_ ("A castle plot is in the way");
  case CST_THING_VILLAGE:
    return N_ ("A village plot is in the way");
  default:
    return N_ ("An industry is in the way");
  }
}

static gboolean
check_ground (const CstMap *map, const CstMapObject *object, const CstMapObject *leaving,
              GError **error)
{
  for (int part = 0; part < cst_map_object_n_parts (object); part++) {
    const char *obstacle = find_obstacle (map, object, cst_map_object_part (object, part), leaving);

    if (obstacle)
      return cst_fail (error, CST_ERROR_REFUSED, "%s", _ (obstacle));
  }
  return TRUE;
}

gboolean
cst_map_can_place (const CstMap *map, CstThing thing, CstPoint at, GError **error)
{
  CstMapObject object = object_of (map, thing, at);

  return check_ground (map, &object, NULL, error);
}

static gboolean
check_quota (const CstMap *map, const CstMapObject *object, GError **error)
{
  guint allowed = cst_thing_info (object->thing)->per_county;

  if (allowed == 0 || cst_map_count_objects (map, object->county, object->thing) < allowed)
    return TRUE;

  return cst_fail (error, CST_ERROR_REFUSED, "%s",
                   object->thing == CST_THING_VILLAGE
                     ? _ ("This county already has its four village plots")
                     : _ ("That county already has such a building"));
}

static Carried
pick_up (CstMap *map, const CstMapObject *object)
{
  Carried carried = { object->thing };

  for (int part = 0; part < cst_map_object_n_parts (object); part++) {
    CstPoint at = cst_map_object_part (object, part);

    if (!has_part (map, object, part))
      continue;
    carried.frame = map->frame[cst_map_index (at)];
    carried.markers[part] = map->marker[cst_map_index (at)];
    cst_map_set_cell (map, at, CST_THING_GRASS, cst_map_county (map, at));
  }
  cst_map_mend (map, object->bounds);
  return carried;
}

static void
put_down (CstMap *map, const Carried *carried, const CstMapObject *object)
{
  for (int part = 0; part < cst_map_object_n_parts (object); part++) {
    CstPoint at = cst_map_object_part (object, part);
    int cell = cst_map_index (at);

    cst_map_set_cell (map, at, carried->thing, map->county[cell]);
    map->part[cell] = part;
    map->marker[cell] = carried->markers[part];
    if (carried->thing == CST_THING_MOUNTAIN)
      map->frame[cell] = carried->frame;
  }
  cst_map_mend (map, object->bounds);
}

static gboolean
relocate (CstMap *map, const CstMapObject *object, CstPoint to, GError **error)
{
  CstMapObject moved = object_of (map, object->thing, to);
  Carried carried;

  if (cst_point_equal (to, cst_map_object_origin (object)) && cst_map_object_is_whole (map, object))
    return TRUE;
  if (!check_ground (map, &moved, object, error))
    return FALSE;
  if (moved.county != object->county && !check_quota (map, &moved, error))
    return FALSE;

  carried = pick_up (map, object);
  put_down (map, &carried, &moved);
  return TRUE;
}

gboolean
cst_map_place (CstMap *map, CstThing thing, CstPoint at, GError **error)
{
  const guint frames_each = CST_FRAME_LARGE_MOUNTAIN / N_SMALL_MOUNTAINS;
  CstMapObject object = object_of (map, thing, at);
  Carried carried = { thing, cst_point_hash (at, thing) % N_SMALL_MOUNTAINS * frames_each };
  CstMapObject first;

  g_return_val_if_fail (cst_thing_is_object (thing), FALSE);

  if (cst_map_object_starts_at (map, at, &first) && first.thing == thing)
    return TRUE;
  if (cst_thing_info (thing)->per_county == 1 &&
      cst_map_find_object (map, object.county, thing, &first))
    return relocate (map, &first, at, error);
  if (!check_ground (map, &object, NULL, error) || !check_quota (map, &object, error))
    return FALSE;

  put_down (map, &carried, &object);
  return TRUE;
}

void
cst_map_remove (CstMap *map, CstPoint at)
{
  CstMapObject object;

  if (cst_map_object_at (map, at, &object))
    pick_up (map, &object);
}

gboolean
cst_map_move (CstMap *map, CstPoint at, CstPoint offset, GError **error)
{
  CstMapObject object;

  if (!cst_map_object_at (map, at, &object))
    return cst_fail (error, CST_ERROR_REFUSED, _ ("There is nothing here to move"));

  return relocate (map, &object, cst_point_add (cst_map_object_origin (&object), offset), error);
}

static gboolean
holds_route (const CstMap *map, int cell)
{
  return map->marker[cell] && map->flags[cell] & CST_MAP_TOWN;
}

guint8
cst_map_get_start (const CstMap *map, guint8 county)
{
  for (int cell = 0; cell < CST_MAP_CELLS; cell++)
    if (cst_map_start_at (map, cell) && map->county[cell] == county)
      return map->marker[cell];

  return 0;
}

guint8
cst_map_find_start (const CstMap *map, guint8 number)
{
  for (int cell = 0; cell < CST_MAP_CELLS; cell++)
    if (cst_map_start_at (map, cell) && map->marker[cell] == number)
      return map->county[cell];

  return 0;
}

gboolean
cst_map_set_start (CstMap *map, guint8 county, guint8 number, GError **error)
{
  guint8 spare = cst_map_get_start (map, county);
  CstMapObject plot;
  gboolean has_plot = cst_map_find_object (map, county, CST_THING_CASTLE, &plot);

  if (number > CST_MAX_STARTS)
    return cst_fail (error, CST_ERROR_USAGE, _ ("Starts are numbered from 1 to %d"),
                     CST_MAX_STARTS);
  if (number && !has_plot)
    return cst_fail (error, CST_ERROR_REFUSED, _ ("This county needs a castle plot first"));

  if (spare == number)
    spare = 0;
  for (int cell = 0; cell < CST_MAP_CELLS; cell++) {
    if (cst_map_start_at (map, cell) && map->county[cell] == county) {
      map->marker[cell] = 0;
    } else if (cst_map_start_at (map, cell) && map->marker[cell] == number) {
      map->marker[cell] = spare;
      spare = 0;
    }
  }
  if (number)
    map->marker[cst_map_index (cst_map_object_part (&plot, START_PART))] = number;
  return TRUE;
}

CstRoutes
cst_map_get_routes (const CstMap *map, guint8 county)
{
  CstRoutes routes = 0;

  for (int cell = 0; cell < CST_MAP_CELLS; cell++)
    if (holds_route (map, cell) && map->county[cell] == county &&
        map->marker[cell] <= CST_MAX_ROUTES)
      routes |= 1u << map->marker[cell];
  return routes;
}

gboolean
cst_map_set_routes (CstMap *map, guint8 county, CstRoutes routes, GError **error)
{
  guint8 numbers[CST_MAX_ROUTES];
  guint n_numbers = 0;
  CstMapObject town;

  for (guint8 route = 1; route <= CST_MAX_ROUTES; route++)
    if (routes >> route & 1)
      numbers[n_numbers++] = route;

  if (routes == cst_map_get_routes (map, county))
    return TRUE;
  if (n_numbers > CST_ROUTES_PER_TOWN)
    return cst_fail (error, CST_ERROR_REFUSED, _ ("A town can be on three routes at most"));
  if (n_numbers > 0 && !cst_map_find_object (map, county, CST_THING_TOWN, &town))
    return cst_fail (error, CST_ERROR_REFUSED, _ ("This county needs a town first"));

  for (int cell = 0; cell < CST_MAP_CELLS; cell++)
    if (holds_route (map, cell) && map->county[cell] == county)
      map->marker[cell] = 0;
  for (guint i = 0; i < n_numbers; i++)
    map->marker[cst_map_index (cst_map_object_part (&town, route_parts[i]))] = numbers[i];
  return TRUE;
}
