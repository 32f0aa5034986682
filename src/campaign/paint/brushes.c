#include "campaign/paint/brushes.h"

#include <glib/gi18n-lib.h>

#include "campaign/paint/counties.h"
#include "campaign/paint/pictures.h"
#include "campaign/paint/placing.h"
#include "campaign/paint/scatter.h"
#include "campaign/paint/terrain.h"

#define COUNTY_VALUES                                                                              \
  (CST_VALUES (1, CST_MAX_COUNTIES) | CST_VALUES (CST_COUNTY_OUTSIDE, CST_COUNTY_OUTSIDE))

static char *
dup_county_name (const CstRecord *record, int id)
{
  return cst_map_dup_county_name (&record->map, id);
}

/* clang-format off */
#define TERRAIN(style, thing) N_("Terrain"), style, cst_map_paint_terrain, thing
#define OBJECT(group, thing, side) \
  group, CST_BRUSH_OBJECT, cst_map_paint_object, thing, .footprint = { side, side }
#define NUMBER(apply, last) \
  N_("Starts and Routes"), CST_BRUSH_OBJECT, apply, .values = CST_VALUES (0, last), \
  .footprint = { 1, 1 }
#define SURROUND(byte) \
  N_("Surroundings"), CST_BRUSH_AREA, cst_map_paint_surround, byte, .on_lattice = TRUE

const CstBrush cst_map_brushes[] = {
  { "county", N_("County"), N_("Gives land to a county, with whatever stands on it"),
    N_("Terrain"), CST_BRUSH_AREA, cst_map_paint_county, .values = COUNTY_VALUES,
    .dup_value_name = dup_county_name },
  { "sea", N_("Sea"), N_("Floods the land; the coast draws itself"),
    TERRAIN (CST_BRUSH_AREA, CST_THING_SEA) },
  { "grass", N_("Grass"), N_("Open ground; painted on the sea, it makes new land"),
    TERRAIN (CST_BRUSH_AREA, CST_THING_GRASS) },
  { "road", N_("Road"), N_("Armies and merchants travel three times as fast on a road"),
    TERRAIN (CST_BRUSH_PATH, CST_THING_ROAD) },
  { "forest", N_("Forest"), N_("Nobody can pass through a forest"),
    TERRAIN (CST_BRUSH_AREA, CST_THING_FOREST) },
  { "field", N_("Field"), N_("Grows grain or feeds cattle; a county uses up to twenty"),
    TERRAIN (CST_BRUSH_AREA, CST_THING_FIELD) },
  { "mountain", N_("Mountain"), N_("Blocks the way, two cells across"),
    OBJECT (N_("Terrain"), CST_THING_MOUNTAIN, 2) },
  { "mountain-large", N_("Large Mountain"), N_("Blocks the way, three cells across"),
    OBJECT (N_("Terrain"), CST_THING_LARGE_MOUNTAIN, 3) },
  { "range", N_("Mountain Range"), N_("Drag to raise a chain of mountains; roads stay as passes"),
    N_("Terrain"), CST_BRUSH_PATH, cst_map_paint_range },
  { "woods", N_("Woods"), N_("Scatters forest over the grass, with clearings between"),
    N_("Terrain"), CST_BRUSH_AREA, cst_map_paint_woods },

  { "town", N_("Town"), N_("Each county needs one; placing a second moves the first"),
    OBJECT (N_("Buildings"), CST_THING_TOWN, 2) },
  { "castle", N_("Castle Plot"), N_("Where the county’s castle will be built; each needs one"),
    OBJECT (N_("Buildings"), CST_THING_CASTLE, 2) },
  { "village", N_("Village Plot"), N_("Where a village will grow; each county needs four"),
    OBJECT (N_("Buildings"), CST_THING_VILLAGE, 1) },
  { "quarry", N_("Quarry"), N_("Gives the county stone"),
    OBJECT (N_("Buildings"), CST_THING_QUARRY, 1) },
  { "lumber", N_("Lumber Mill"), N_("Gives the county wood"),
    OBJECT (N_("Buildings"), CST_THING_LUMBER, 1) },
  { "iron", N_("Iron Mine"), N_("Gives the county iron"),
    OBJECT (N_("Buildings"), CST_THING_IRON, 1) },

  { "start", N_("Start"), N_("Click a county to let a lord begin there; the crossed-out start takes that away"),
    NUMBER (cst_map_paint_start, CST_MAX_STARTS) },
  { "route", N_("Merchant Route"), N_("Click a county to add it to a route; the crossed-out route takes it off all of them"),
    NUMBER (cst_map_paint_route, CST_MAX_ROUTES) },

  { "surround:land", N_("Surrounding Land"), N_("Paints the scenery beyond the map’s edge as land"),
    SURROUND (CST_SURROUND_LAND) },
  { "surround:sea", N_("Surrounding Sea"), N_("Paints the scenery beyond the map’s edge as sea"),
    SURROUND (CST_SURROUND_SEA) },

  { "erase", N_("Eraser"), N_("Leaves grass, and removes the whole of any object that it touches"),
    NULL, CST_BRUSH_AREA, cst_map_paint_erase },
  { 0 },
};
/* clang-format on */

static const CstBrush *
find_brush (const char *name)
{
  return cst_brush_find (&(CstDomain){ .brushes = cst_map_brushes }, name);
}

/* The eraser for what no brush makes. */
static const CstBrush *
brush_for (CstThing thing)
{
  for (const CstBrush *brush = cst_map_brushes; brush->name; brush++)
    if ((brush->apply == cst_map_paint_terrain || brush->apply == cst_map_paint_object) &&
        brush->detail == (int) thing)
      return brush;

  return find_brush ("erase");
}

static const CstBrush *
surround_brush_for (const CstMap *map, CstPoint at)
{
  return find_brush (cst_map_shows_sea (map, at) ? "surround:sea" : "surround:land");
}

gboolean
cst_map_paint (CstRecord *record, const CstStroke *stroke, GError **error)
{
  g_autoptr (CstRecord) before = NULL;

  if (cst_record_is_unused (record))
    cst_map_clear (&record->map);

  before = cst_record_copy (record);
  if (!stroke->paint.brush->apply (record, stroke, error))
    return FALSE;

  cst_map_mend_changes (&record->map, &before->map);
  return TRUE;
}

static void
classify_surround (const CstMap *map, guint16 *classes)
{
  enum {
    LAND,
    SEA,
    UNDER_THE_MAP
  };

  for (CstPoint at = { 0 }; at.y < CST_LATTICE_ROWS; at.y++) {
    for (at.x = 0; at.x < CST_LATTICE_COLUMNS; at.x++) {
      CstPoint cell = cst_lattice_to_cell (at);

      if (cst_map_contains (cell))
        *classes++ = UNDER_THE_MAP;
      else
        *classes++ = cst_map_shows_sea (map, cell) ? SEA : LAND;
    }
  }
}

void
cst_map_classify (const CstRecord *record, const CstPaint *paint, guint16 *classes)
{
  const CstMap *map = &record->map;

  if (paint && paint->brush->on_lattice) {
    classify_surround (map, classes);
    return;
  }

  for (int cell = 0; cell < CST_MAP_CELLS; cell++) {
    CstThing thing = cst_map_thing (map, cst_map_point (cell));

    /* Grass runs on through the whole realm, so a fill on grass stops at the county's border. */
    if (paint && (paint->brush->apply == cst_map_paint_county || thing == CST_THING_GRASS))
      classes[cell] = CST_N_THINGS + map->county[cell];
    else
      classes[cell] = thing;
  }
}

CstPaint
cst_map_pick (const CstRecord *record, CstPoint at, const CstPaint *current)
{
  const CstMap *map = &record->map;
  const CstBrush *brush = current ? current->brush : NULL;
  guint8 county = cst_map_county (map, at);

  if (!cst_map_contains (at))
    return (CstPaint){ surround_brush_for (map, at) };
  if (cst_record_is_unused (record))
    return (CstPaint){ brush_for (CST_THING_SEA) };
  if (county == CST_COUNTY_OUTSIDE ||
      (cst_is_county (county) && brush && brush->apply == cst_map_paint_county))
    return (CstPaint){ find_brush ("county"), county };

  if (cst_is_county (county) && brush && brush->values) {
    int number = brush->apply == cst_map_paint_start
                   ? cst_map_get_start (map, county)
                   : g_bit_nth_lsf (cst_map_get_routes (map, county), 0);

    if (number > 0 && number <= g_bit_nth_msf (brush->values, -1))
      return (CstPaint){ brush, number };
  }
  return (CstPaint){ brush_for (cst_map_thing (map, at)) };
}
