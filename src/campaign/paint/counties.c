#include "campaign/paint/counties.h"

#include <glib/gi18n-lib.h>

#include "campaign/model/tables.h"
#include "campaign/paint/pictures.h"
#include "format/error.h"

#define SEA_COLOUR 0x2A5C8AFFu
#define OUTSIDE_COLOUR 0x8C8C84FFu
#define STRAY_COLOUR 0xFF00FFFFu

/* How L2.eng fills the names of counties that a map does not have. */
#define FILLER_PREFIX "CTY"

/* Found by a search for the set whose closest pair is furthest apart in Oklab, as seen with normal
 * sight and with protanopia, deuteranopia and tritanopia. */
static const CstColour colours[CST_MAX_COUNTIES] = {
  0xAA9900FF, 0x4422AAFF, 0x8899FFFF, 0xDDFF55FF, 0x8866EEFF, 0xEE88AAFF, 0xAACC00FF, 0xCC6677FF,
  0x77CCFFFF, 0xAA3366FF, 0x887700FF, 0x4466AAFF, 0xFFBBAAFF, 0x770066FF, 0x99FFFFFF, 0x555500FF,
};

/* Not translated: they go into the game's own text, which has few letters beyond these. */
static const char *const default_names[CST_MAX_COUNTIES] = {
  "Ashmoor",   "Brackenfell", "Coldharbour", "Dunmere",     "Elderwick", "Foxhollow",
  "Greywater", "Hartsdown",   "Ivydale",     "Kestrelby",   "Larkmead",  "Millbrook",
  "Northwold", "Oakhurst",    "Pennyford",   "Ravenscombe",
};

void
cst_map_list_counties (const CstMap *map, CstCounty counties[CST_MAX_COUNTIES + 1])
{
  CstTables tables;

  memset (counties, 0, (CST_MAX_COUNTIES + 1) * sizeof (CstCounty));
  for (int cell = 0; cell < CST_MAP_CELLS; cell++) {
    CstPoint at = cst_map_point (cell);
    CstThing thing = cst_map_thing (map, at);
    guint8 id = map->county[cell];
    CstMapObject object;

    if (!cst_is_county (id))
      continue;
    counties[id].size++;
    if (!cst_thing_is_object (thing) || cst_map_object_starts_at (map, at, &object))
      counties[id].count[thing]++;
  }

  cst_tables_load (&tables, map);
  for (guint8 id = 1; id <= CST_MAX_COUNTIES; id++) {
    if (counties[id].size == 0)
      continue;
    counties[id].neighbours = tables.counties[id].neighbours;
    counties[id].start = tables.counties[id].start;
    counties[id].routes = tables.counties[id].routes;
    counties[id].middle = cst_map_heart (map, id);
  }
}

CstCountySet
cst_map_get_counties (const CstMap *map)
{
  CstCountySet present = 0;

  for (int cell = 0; cell < CST_MAP_CELLS; cell++)
    if (cst_is_county (map->county[cell]))
      present |= 1u << map->county[cell];
  return present;
}

CstColour
cst_county_colour (guint8 id)
{
  if (cst_is_county (id))
    return colours[id - 1];
  if (id == CST_COUNTY_SEA)
    return SEA_COLOUR;

  return id == CST_COUNTY_OUTSIDE ? OUTSIDE_COLOUR : STRAY_COLOUR;
}

static gboolean
is_real_name (const CstName *name)
{
  return name->text[0] && strncmp (name->text, FILLER_PREFIX, strlen (FILLER_PREFIX)) != 0;
}

char *
cst_map_dup_county_name (const CstMap *map, guint8 id)
{
  if (id == CST_COUNTY_SEA)
    return g_strdup (_ ("Sea"));
  if (id == CST_COUNTY_OUTSIDE)
    /* Translators: land on a map that is in no county. */
    return g_strdup (_ ("Outside Land"));
  if (map && cst_is_county (id) && map->names[id].text[0])
    return cst_name_dup (&map->names[id]);

  return g_strdup_printf (_ ("County %u"), id);
}

static gboolean
has_name (const CstMap *map, const char *text)
{
  for (guint id = 1; id <= CST_MAX_COUNTIES; id++)
    if (strncmp (map->names[id].text, text, CST_NAME_SIZE) == 0)
      return TRUE;

  return FALSE;
}

void
cst_map_name_county (CstMap *map, guint8 id)
{
  guint choice = id - 1;

  g_return_if_fail (cst_is_county (id));

  if (is_real_name (&map->names[id]))
    return;

  /* The other fifteen counties cannot hold all sixteen names. */
  while (has_name (map, default_names[choice]))
    choice = (choice + 1) % G_N_ELEMENTS (default_names);
  cst_name_set (&map->names[id], default_names[choice], NULL);
}

void
cst_map_unname_county (CstMap *map, guint8 id)
{
  g_autofree char *filler = g_strdup_printf (FILLER_PREFIX "%u", id);

  cst_name_set (&map->names[id], filler, NULL);
}

guint8
cst_county_first_free (CstCountySet taken)
{
  for (guint8 id = 1; id <= CST_MAX_COUNTIES; id++)
    if (!cst_county_set_has (taken, id))
      return id;

  return 0;
}

static void
replace_ids (guint8 *ids, gsize n_ids, const guint8 new_ids[CST_MAX_COUNTIES + 1])
{
  for (gsize i = 0; i < n_ids; i++)
    if (cst_is_county (ids[i]))
      ids[i] = new_ids[ids[i]];
}

/* A minimap that is not kept will be redrawn; one that is must still select the right county. */
static void
renumber_cells (CstMap *map, const guint8 new_ids[CST_MAX_COUNTIES + 1])
{
  replace_ids (map->county, sizeof map->county, new_ids);
  if (map->keep_minimap)
    replace_ids (map->minimap.county, sizeof map->minimap.county, new_ids);
}

static void
drop_name (CstMap *map, guint8 id)
{
  if (is_real_name (&map->names[id]))
    cst_map_unname_county (map, id);
}

/* Numbers the counties from 1, with @moved, unless it is 0, taking the number @to. */
static void
reorder (CstMap *map, guint8 moved, guint8 to)
{
  CstCountySet present = cst_map_get_counties (map);
  guint8 new_ids[CST_MAX_COUNTIES + 1] = { 0 };
  CstName names[CST_MAX_COUNTIES + 1];
  CstCountySet taken = 1u << to;

  for (guint8 id = 1; id <= CST_MAX_COUNTIES; id++) {
    if (cst_county_set_has (present, id)) {
      new_ids[id] = id == moved ? to : cst_county_first_free (taken);
      taken |= 1u << new_ids[id];
    }
  }
  renumber_cells (map, new_ids);

  memcpy (names, map->names, sizeof names);
  for (guint8 id = 1; id <= CST_MAX_COUNTIES; id++) {
    if (new_ids[id])
      map->names[new_ids[id]] = names[id];
    if (new_ids[id] && !cst_county_set_has (taken, id))
      drop_name (map, id);
  }
}

void
cst_map_close_county_gaps (CstMap *map)
{
  reorder (map, 0, 0);
}

static void
close_start_gaps (CstMap *map)
{
  guint8 next = 1;

  for (guint8 number = 1; number <= CST_MAX_STARTS; number++) {
    guint8 county = cst_map_find_start (map, number);

    if (county && cst_map_set_start (map, county, next, NULL))
      next++;
  }
}

/* Hands all that is left of @id to @heir, which may be the sea. */
static void
dissolve (CstMap *map, guint8 id, guint8 heir, const CstMap *before)
{
  guint8 new_ids[CST_MAX_COUNTIES + 1];

  for (guint8 other = 0; other <= CST_MAX_COUNTIES; other++)
    new_ids[other] = other == id ? heir : other;
  renumber_cells (map, new_ids);
  drop_name (map, id);
  cst_map_mend_changes (map, before);
  cst_map_close_county_gaps (map);
  close_start_gaps (map);
}

gboolean
cst_map_check_county (const CstMap *map, guint8 id, GError **error)
{
  if (cst_is_county (id) && cst_map_get_counties (map) >> id & 1)
    return TRUE;

  return cst_fail (error, CST_ERROR_USAGE, _ ("This map has no county %u"), id);
}

gboolean
cst_map_delete_county (CstMap *map, guint8 id, GError **error)
{
  g_autofree CstMap *before = g_memdup2 (map, sizeof *map);

  if (!cst_map_check_county (map, id, error))
    return FALSE;

  for (int cell = 0; cell < CST_MAP_CELLS; cell++) {
    if (map->county[cell] == id) {
      cst_map_remove (map, cst_map_point (cell));
      cst_map_set_cell (map, cst_map_point (cell), CST_THING_SEA, CST_COUNTY_SEA);
    }
  }
  dissolve (map, id, CST_COUNTY_SEA, before);
  return TRUE;
}

/* Removes those buildings of @id that @into has no room for. */
static void
thin_buildings (CstMap *map, guint8 id, guint8 into)
{
  for (CstThing thing = CST_THING_TOWN; thing <= CST_THING_IRON; thing++) {
    guint total = cst_map_count_objects (map, id, thing) + cst_map_count_objects (map, into, thing);
    CstMapObject object;

    for (; total > cst_thing_info (thing)->per_county; total--)
      if (cst_map_find_object (map, id, thing, &object))
        cst_map_remove (map, cst_map_object_origin (&object));
  }
}

gboolean
cst_map_merge_county (CstMap *map, guint8 id, guint8 into, GError **error)
{
  g_autofree CstMap *before = g_memdup2 (map, sizeof *map);
  CstRoutes routes = cst_map_get_routes (map, id);
  guint8 start = cst_map_get_start (map, id);

  if (!cst_map_check_county (map, id, error) || !cst_map_check_county (map, into, error))
    return FALSE;
  if (id == into)
    return cst_fail (error, CST_ERROR_USAGE, _ ("A county cannot be merged with itself"));

  thin_buildings (map, id, into);
  if (start && !cst_map_get_start (map, into))
    cst_map_set_start (map, into, start, NULL);
  for (guint route = 1; route <= CST_MAX_ROUTES; route++)
    if (routes >> route & 1)
      cst_map_set_routes (map, into, cst_map_get_routes (map, into) | 1u << route, NULL);

  dissolve (map, id, into, before);
  return TRUE;
}

gboolean
cst_map_renumber_county (CstMap *map, guint8 id, guint8 to, GError **error)
{
  guint n_counties = cst_county_set_count (cst_map_get_counties (map));

  if (!cst_map_check_county (map, id, error))
    return FALSE;
  if (to < 1 || to > n_counties)
    return cst_fail (error, CST_ERROR_USAGE, _ ("The number must be from 1 to %u"), n_counties);

  reorder (map, id, to);
  return TRUE;
}
