#include "campaign/paint/terrain.h"

#include "campaign/paint/counties.h"
#include "campaign/paint/partners.h"
#include "campaign/paint/pictures.h"

/* A stroke laid out on the map: for each image, its cells and the county that it paints with. */
typedef struct {
  CstImages images;
  CstMask shares[CST_MAX_IMAGES];
  guint8 counties[CST_MAX_IMAGES];
} Layout;

static void
lay_out (Layout *layout, const CstRecord *record, const CstStroke *stroke, guint8 county)
{
  CstMask covered;

  cst_stroke_cover (stroke, record, &covered);
  layout->images = cst_stroke_images (stroke);
  cst_stroke_share_out (stroke, &covered, &layout->images, layout->shares);
  for (int cell = 0; stroke->land_only && cell < CST_MAP_CELLS; cell++)
    for (guint i = 0; i < layout->images.count; i++)
      layout->shares[i].cells[cell] &= record->map.county[cell] != CST_COUNTY_SEA;
  cst_map_find_partners (&record->map, county, &covered, &layout->images, layout->counties);
}

/* Removes the object at @at unless part of it lies outside the selection. Returns whether the cell
 * is now free of objects. */
static gboolean
clear_object (CstMap *map, CstPoint at, const CstMask *selection)
{
  CstMapObject object;

  if (!cst_map_object_at (map, at, &object))
    return TRUE;
  if (selection && !cst_map_object_is_within (map, &object, selection))
    return FALSE;

  cst_map_remove (map, at);
  return TRUE;
}

static void
lay_terrain (CstMap *map, CstPoint at, CstThing thing, guint8 county, const CstMask *selection)
{
  if (cst_thing_is_building (cst_map_thing (map, at)) || !clear_object (map, at, selection))
    return;

  if (cst_map_thing (map, at) == thing && cst_map_county (map, at) == county)
    cst_map_mend_cell (map, at);
  else
    cst_map_set_cell (map, at, thing, county);
}

static void
annex (CstMap *map, const CstMask *land, guint8 county, const CstMask *selection)
{
  for (int cell = 0; cell < CST_MAP_CELLS; cell++) {
    CstPoint at = cst_map_point (cell);
    CstMapObject object;

    if (!land->cells[cell])
      continue;

    if (county == CST_COUNTY_OUTSIDE || cst_map_thing (map, at) == CST_THING_SEA)
      lay_terrain (map, at, CST_THING_GRASS, county, selection);
    else if (!cst_map_object_at (map, at, &object) || cst_thing_is_mountain (object.thing) ||
             cst_map_object_is_within (map, &object, land))
      map->county[cell] = county;
  }
}

gboolean
cst_map_paint_county (CstRecord *record, const CstStroke *stroke, GError **error)
{
  Layout layout;

  lay_out (&layout, record, stroke, stroke->paint.value);
  for (guint i = 0; i < layout.images.count; i++) {
    /* Images of one county act together, so that they can take a town that lies on the axis. */
    for (guint earlier = 0; earlier < i; earlier++)
      if (layout.counties[earlier] == layout.counties[i])
        cst_mask_combine (&layout.shares[i], &layout.shares[earlier], CST_COMBINE_ADD);
    annex (&record->map, &layout.shares[i], layout.counties[i], stroke->selection);
  }
  return TRUE;
}

/* Gives each sea cell of @share the county that is fewest steps away. The search runs over the map
 * as @turn shows it, so that the images of a stroke settle ties alike. */
static void
find_nearest_counties (const CstMap *map, const CstMask *share, CstTurn turn,
                       guint8 nearest[CST_MAP_CELLS])
{
  guint16 turned[CST_MAP_CELLS];
  guint16 queue[CST_MAP_CELLS];
  guint n_queued = 0;
  guint n_wanted = 0;

  for (int cell = 0; cell < CST_MAP_CELLS; cell++)
    n_wanted += share->cells[cell] && map->county[cell] == CST_COUNTY_SEA;

  for (int cell = 0; n_wanted > 0 && cell < CST_MAP_CELLS; cell++) {
    turned[cell] = cst_map_index (cst_turn_point (turn, CST_MAP_SIDE, cst_map_point (cell)));
    if (cst_is_county (map->county[turned[cell]])) {
      nearest[turned[cell]] = map->county[turned[cell]];
      queue[n_queued++] = cell;
    }
  }

  for (guint head = 0; n_wanted > 0 && head < n_queued; head++) {
    for (guint side = 0; side < G_N_ELEMENTS (cst_sides); side++) {
      CstPoint next = cst_point_add (cst_map_point (queue[head]), cst_sides[side]);
      int cell;

      if (!cst_map_contains (next) || nearest[turned[cst_map_index (next)]])
        continue;
      cell = turned[cst_map_index (next)];
      nearest[cell] = nearest[turned[queue[head]]];
      n_wanted -= share->cells[cell] && map->county[cell] == CST_COUNTY_SEA;
      queue[n_queued++] = cst_map_index (next);
    }
  }
}

static gboolean
can_hold (guint8 county, CstThing thing)
{
  return thing == CST_THING_GRASS ? county != CST_COUNTY_SEA : cst_is_county (county);
}

/* The county that new land joins, or 0 for the nearest. A stroke that starts on land and spills
 * over the coast means that coast, whichever county was chosen last. */
static guint8
chosen_county (const CstMap *map, const CstStroke *stroke, CstThing thing)
{
  if (thing == CST_THING_SEA)
    return CST_COUNTY_SEA;
  if (can_hold (stroke->county, thing) && !cst_is_county (cst_map_county (map, stroke->points[0])))
    return stroke->county;

  return cst_map_get_counties (map) ? 0 : 1;
}

gboolean
cst_map_paint_terrain (CstRecord *record, const CstStroke *stroke, GError **error)
{
  CstMap *map = &record->map;
  CstThing thing = stroke->paint.brush->detail;
  guint8 joins[CST_MAX_IMAGES][CST_MAP_CELLS];
  Layout layout;

  lay_out (&layout, record, stroke, chosen_county (map, stroke, thing));
  for (guint i = 0; i < layout.images.count; i++) {
    memset (joins[i], layout.counties[i], sizeof joins[i]);
    if (thing != CST_THING_SEA && !layout.counties[i])
      find_nearest_counties (map, &layout.shares[i], layout.images.turns[i], joins[i]);
  }

  for (guint i = 0; i < layout.images.count; i++) {
    for (int cell = 0; cell < CST_MAP_CELLS; cell++) {
      guint8 county = map->county[cell] == CST_COUNTY_SEA ? joins[i][cell] : map->county[cell];

      if (!layout.shares[i].cells[cell])
        continue;
      if (thing == CST_THING_SEA)
        lay_terrain (map, cst_map_point (cell), thing, CST_COUNTY_SEA, stroke->selection);
      else if (can_hold (county, thing))
        lay_terrain (map, cst_map_point (cell), thing, county, stroke->selection);
    }
  }
  return TRUE;
}

gboolean
cst_map_paint_erase (CstRecord *record, const CstStroke *stroke, GError **error)
{
  CstMap *map = &record->map;
  CstMask covered;

  cst_stroke_cover_images (stroke, record, &covered);
  for (int cell = 0; cell < CST_MAP_CELLS; cell++) {
    CstPoint at = cst_map_point (cell);

    if (covered.cells[cell] && cst_map_thing (map, at) != CST_THING_SEA &&
        clear_object (map, at, stroke->selection))
      lay_terrain (map, at, CST_THING_GRASS, map->county[cell], NULL);
  }
  return TRUE;
}

gboolean
cst_map_paint_surround (CstRecord *record, const CstStroke *stroke, GError **error)
{
  CstMask covered;

  cst_stroke_cover_images (stroke, record, &covered);
  for (CstPoint at = { 0 }; at.y < CST_LATTICE_ROWS; at.y++)
    for (at.x = 0; at.x < CST_LATTICE_COLUMNS; at.x++)
      if (cst_mask_get (&covered, at) && !cst_map_contains (cst_lattice_to_cell (at)))
        record->map.visible[at.y * CST_LATTICE_COLUMNS + at.x] = stroke->paint.brush->detail;

  return TRUE;
}
