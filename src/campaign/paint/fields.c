#include "campaign/paint/fields.h"

#include <glib/gi18n-lib.h>

#include "campaign/model/tables.h"
#include "campaign/paint/pictures.h"
#include "format/error.h"

/* Added to the square of the distance. */
#define APART_FROM_FIELDS 8
#define ON_SMITHY 1000
#define ON_RIM 2000

static gboolean
is_beside_field (const CstMap *map, CstPoint at)
{
  for (guint side = 0; side < G_N_ELEMENTS (cst_sides); side++)
    if (cst_map_thing (map, cst_point_add (at, cst_sides[side])) == CST_THING_FIELD)
      return TRUE;

  return FALSE;
}

static CstPoint
find_grass (const CstMap *map, CstPoint field, const CstMask *selection)
{
  guint8 county = cst_map_county (map, field);
  CstPoint best = CST_NOWHERE;
  int lowest = G_MAXINT;
  CstTables tables;

  cst_tables_load (&tables, map);
  CST_FOR_COUNTY_CELLS (cell, map, county) {
    CstPoint at = cst_map_point (cell);
    int score = cst_point_distance_squared (at, field) +
                APART_FROM_FIELDS * !is_beside_field (map, at) +
                ON_SMITHY * cst_point_equal (at, tables.counties[county].smithy) +
                ON_RIM * cst_map_is_rim (at);

    if (cell > 0 && cst_map_thing (map, at) == CST_THING_GRASS && score < lowest &&
        (!selection || selection->cells[cell])) {
      lowest = score;
      best = at;
    }
  }
  return best;
}

gboolean
cst_map_move_covered_fields (CstMap *map, const CstMap *before, const CstMask *selection,
                             GError **error)
{
  for (int cell = 0; cell < CST_MAP_CELLS; cell++) {
    CstPoint at = cst_map_point (cell), to;

    if (cst_map_thing (before, at) != CST_THING_FIELD || !cst_is_county (map->county[cell]) ||
        !cst_thing_is_object (cst_map_thing (map, at)))
      continue;

    to = find_grass (map, at, selection);
    if (!cst_map_contains (to))
      return cst_fail (error, CST_ERROR_REFUSED,
                       _ ("A field is in the way, and there is no grass to move it to"));
    cst_map_set_cell (map, to, CST_THING_FIELD, map->county[cell]);
    cst_map_mend (map, (CstRect){ to.x, to.y, 1, 1 });
  }
  return TRUE;
}
