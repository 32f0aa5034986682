/* Tiled lays tiles and knows nothing of the game's rules. So what was painted there is painted
 * again with the map's own brushes, which see to counties, fences, coasts and whole objects. */
#include <glib/gi18n-lib.h>

#include "campaign/domain.h"
#include "campaign/paint/objects.h"
#include "campaign/paint/pictures.h"
#include "exchange/tiled/grid.h"
#include "exchange/tiled/repaint.h"

void
cst_tiled_note (GPtrArray *notes, const char *what, const CstMask *places)
{
  const guint8 *first = memchr (places->cells, 1, places->size.width * places->size.height);
  guint count = cst_mask_count (places);
  int index = first ? first - places->cells : 0;

  if (first)
    g_ptr_array_add (notes, g_strdup_printf (ngettext ("%s (%u tile, at %d,%d in Tiled)",
                                                       "%s (%u tiles, from %d,%d in Tiled)", count),
                                             what, count, index % places->size.width,
                                             index / places->size.width));
}

static const char *const terrain_brushes[] = {
  [CST_THING_SEA] = "sea",       [CST_THING_GRASS] = "grass", [CST_THING_ROAD] = "road",
  [CST_THING_FOREST] = "forest", [CST_THING_FIELD] = "field",
};

typedef struct {
  CstRecord *record;
  const CstMap *before, *painted;
  CstMask laid; /* the cells that were given another ground tile */
  CstMask lost; /* in Tiled's grid: objects that were partly painted over */
} Repaint;

/* A stroke through one cell at a time, since a road's rectangle would be an outline. */
static void
paint_cell (CstRecord *record, const char *brush, CstPoint at)
{
  CstStroke stroke = { &cst_map_domain, { cst_brush_find (&cst_map_domain, brush) }, &at, 1 };

  cst_stroke_apply (&stroke, record, NULL);
}

static void
find_laid (Repaint *repaint)
{
  const CstMap *a = repaint->before, *b = repaint->painted;

  for (int cell = 0; cell < CST_MAP_CELLS; cell++)
    repaint->laid.cells[cell] =
      a->flags[cell] != b->flags[cell] || a->bank[cell] != b->bank[cell] ||
      a->frame[cell] != b->frame[cell] || a->part[cell] != b->part[cell] ||
      a->marker[cell] != b->marker[cell];
}

static void
remove_covered_objects (Repaint *repaint)
{
  CstMap *map = &repaint->record->map;

  for (int cell = 0; cell < CST_MAP_CELLS; cell++) {
    CstPoint at = cst_map_point (cell);
    CstMapObject object;

    if (!repaint->laid.cells[cell] || !cst_map_object_at (map, at, &object))
      continue;

    if (!cst_map_object_is_within (map, &object, &repaint->laid))
      cst_mask_set (&repaint->lost, cst_cell_to_lattice (at), TRUE);
    cst_map_remove (map, at);
  }
}

/* A whole county in one stroke, so that a town changes hands when all its cells do. */
static void
paint_counties (Repaint *repaint)
{
  static const CstPoint corners[] = { { 0, 0 }, { CST_MAP_SIDE - 1, CST_MAP_SIDE - 1 } };
  const CstBrush *brush = cst_brush_find (&cst_map_domain, "county");

  for (int id = 1; id <= CST_COUNTY_OUTSIDE; id++) {
    CstMask cells = { CST_MAP_GRID };
    CstStroke stroke = { &cst_map_domain, { brush, id }, corners, 2, CST_SHAPE_RECT, 1, &cells };

    for (int cell = 0; cell < CST_MAP_CELLS; cell++)
      cells.cells[cell] =
        repaint->painted->county[cell] == id && repaint->before->county[cell] != id;
    if (brush->values >> id & 1 && cst_mask_count (&cells) > 0)
      cst_stroke_apply (&stroke, repaint->record, NULL);
  }
}

static void
paint_terrain (Repaint *repaint)
{
  for (int cell = 0; cell < CST_MAP_CELLS; cell++) {
    CstPoint at = cst_map_point (cell);
    CstThing thing = cst_map_thing (repaint->painted, at);

    if (repaint->laid.cells[cell])
      paint_cell (repaint->record,
                  terrain_brushes[cst_thing_is_object (thing) ? CST_THING_GRASS : thing], at);
    else if (repaint->painted->county[cell] == CST_COUNTY_SEA && repaint->before->county[cell])
      paint_cell (repaint->record, terrain_brushes[CST_THING_SEA], at);
  }
}

static gboolean
came_out (const Repaint *repaint, int cell)
{
  const CstMap *map = &repaint->record->map;
  CstPoint at = cst_map_point (cell);

  return cst_map_thing (map, at) == cst_map_thing (repaint->painted, at) &&
         map->part[cell] == repaint->painted->part[cell];
}

/* Any one part places the whole object. */
static void
place_objects (Repaint *repaint)
{
  for (int cell = 0; cell < CST_MAP_CELLS; cell++) {
    CstMapObject object;

    if (repaint->laid.cells[cell] && !came_out (repaint, cell) &&
        cst_map_object_at (repaint->painted, cst_map_point (cell), &object) &&
        object.thing != CST_THING_UNKNOWN_SITE)
      cst_map_place (&repaint->record->map, object.thing, cst_map_object_origin (&object), NULL);
  }
}

/* Keeps the very picture that was laid, where it is a right one. Starts and routes come along only
 * with a whole object, as when one was cut and pasted. */
static void
keep_variants (Repaint *repaint)
{
  const CstMap *painted = repaint->painted;
  CstMap *map = &repaint->record->map;

  for (int cell = 0; cell < CST_MAP_CELLS; cell++) {
    CstPoint at = cst_map_point (cell);
    CstMapObject object;

    if (!repaint->laid.cells[cell] || !came_out (repaint, cell) ||
        (cst_map_object_at (map, at, &object) &&
         !cst_map_object_is_within (map, &object, &repaint->laid)))
      continue;

    map->bank[cell] = painted->bank[cell];
    map->frame[cell] = painted->frame[cell];
    if (painted->marker[cell])
      map->marker[cell] = painted->marker[cell];
    cst_map_mend_cell (map, at);
  }
}

static void
note_differences (const Repaint *repaint, GPtrArray *notes)
{
  CstMask refused = { cst_tiled_grid (repaint->record->id.kind) }, unassigned = refused;

  for (int cell = 0; cell < CST_MAP_CELLS; cell++) {
    CstPoint place = cst_cell_to_lattice (cst_map_point (cell));
    guint8 county = repaint->painted->county[cell];

    cst_mask_set (&refused, place, repaint->laid.cells[cell] && !came_out (repaint, cell));
    cst_mask_set (&unassigned, place,
                  county != repaint->before->county[cell] &&
                    county != repaint->record->map.county[cell]);
  }
  cst_tiled_note (notes, _ ("What was partly painted over was removed whole"), &repaint->lost);
  cst_tiled_note (notes, _ ("Some things cannot stand where they were painted"), &refused);
  cst_tiled_note (notes, _ ("Some cells cannot take the county that was painted"), &unassigned);
}

void
cst_tiled_repaint (CstRecord *record, const CstRecord *painted, GPtrArray *notes)
{
  g_autoptr (CstRecord) before = cst_record_copy (record);
  Repaint repaint = {
    record, &before->map, &painted->map, { CST_MAP_GRID }, { cst_tiled_grid (record->id.kind) },
  };

  memcpy (record->map.visible, painted->map.visible, sizeof record->map.visible);
  find_laid (&repaint);
  remove_covered_objects (&repaint);
  paint_counties (&repaint);
  paint_terrain (&repaint);
  place_objects (&repaint);
  keep_variants (&repaint);
  note_differences (&repaint, notes);
  cst_map_domain.settle (record, before);
}
