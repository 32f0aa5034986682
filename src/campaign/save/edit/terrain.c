/* The campaign is turned back into the map that it could have been started from, that map is
 * painted, and the cells that changed are carried over. */
#include "campaign/save/edit/terrain.h"

#include <glib/gi18n-lib.h>

#include "campaign/domain.h"
#include "campaign/save/edit/lords.h"
#include "campaign/save/model/cells.h"
#include "campaign/save/model/geography.h"
#include "format/error.h"

static gboolean
is_plot (const CstLive *live, int cell)
{
  return cst_live_is_village_plot (live, cell) || cst_live_castle_at (live, cst_map_point (cell));
}

static CstRecord *
make_plain_map (const CstRecord *live)
{
  CstRecord *plain = cst_record_new ((CstRecordId){ CST_KIND_MAP });
  CstMap *map = &plain->map;

  cst_live_to_map (live, map);
  for (int cell = 0; cell < CST_MAP_CELLS; cell++) {
    const CstLiveCell *from = &live->live.cells[cell];

    if (is_plot (&live->live, cell)) {
      map->flags[cell] |= from->flags & CST_MAP_SITE ? 0 : CST_MAP_VILLAGE;
      map->bank[cell] = cst_live_cell_ground_sheet (from);
      map->frame[cell] = from->ground;
    } else if (from->flags & CST_MAP_FIELD) {
      map->bank[cell] = CST_BANK_ROADS;
      map->frame[cell] = CST_FRAME_FIELD + from->frame % CST_FIELD_FENCE_FRAMES;
    }
  }
  return plain;
}

static gboolean
is_same_thing (const CstMap *a, const CstMap *b, int cell)
{
  return cst_map_thing (a, cst_map_point (cell)) == cst_map_thing (b, cst_map_point (cell));
}

static gboolean
is_field_of (const CstMap *map, int cell, guint id)
{
  return map->county[cell] == id && map->flags[cell] & CST_MAP_FIELD;
}

/* Takes out of @allowed what left a county with no field or too many. Returns whether it did. */
static gboolean
spare_fields (const CstMap *before, const CstMap *after, CstMask *allowed)
{
  gboolean spared = FALSE;
  CstTables tables;

  cst_tables_load (&tables, after);
  for (guint id = 1; id <= CST_MAX_COUNTIES; id++) {
    guint count = tables.counties[id].fields.count;

    for (int cell = CST_MAP_CELLS - 1; cell >= 0 && (count == 0 || count > CST_MAX_FIELDS);
         cell--) {
      gboolean was = is_field_of (before, cell, id);

      if (allowed->cells[cell] && was != is_field_of (after, cell, id) && was == (count == 0)) {
        allowed->cells[cell] = FALSE;
        count += was ? 1 : -1;
        spared = TRUE;
      }
    }
  }
  return spared;
}

static void
find_allowed (const CstLive *live, const CstMap *plain, const CstStroke *stroke, CstMask *allowed)
{
  gboolean only_borders = stroke->paint.brush->values != 0;

  /* The game takes the first cell's offset for "none". */
  cst_mask_init (allowed, CST_MAP_GRID);
  for (int cell = 1; cell < CST_MAP_CELLS; cell++)
    allowed->cells[cell] = !cst_thing_is_building (cst_map_thing (plain, cst_map_point (cell))) &&
                           (only_borders || !live->cells[cell].unit);
  if (stroke->selection)
    cst_mask_combine (allowed, stroke->selection, CST_COMBINE_INTERSECT);
}

static CstRecord *
paint_plain_map (const CstRecord *live, const CstRecord *plain, const CstStroke *stroke,
                 GError **error)
{
  g_autoptr (CstRecord) painted = NULL;
  CstStroke on_map = *stroke;
  CstMask allowed;

  find_allowed (&live->live, &plain->map, stroke, &allowed);
  on_map.domain = &cst_map_domain;
  on_map.paint.brush = cst_brush_find (&cst_map_domain, stroke->paint.brush->name);
  on_map.selection = stroke->paint.brush->style == CST_BRUSH_OBJECT ? stroke->selection : &allowed;
  on_map.county = 0;

  do {
    g_clear_pointer (&painted, cst_record_unref);
    painted = cst_record_copy (plain);
    if (!cst_stroke_apply (&on_map, painted, error))
      return NULL;
  } while (spare_fields (&plain->map, &painted->map, &allowed));

  for (int cell = 0; cell < CST_MAP_CELLS; cell++) {
    if (!allowed.cells[cell] && !is_same_thing (&plain->map, &painted->map, cell)) {
      cst_fail (error, CST_ERROR_REFUSED,
                _ ("This would cover an army, a merchant or the county’s last field"));
      return NULL;
    }
  }
  return g_steal_pointer (&painted);
}

/* Only the fence can have changed, or the way that a road or a coast runs. */
static void
carry_picture (CstLive *live, const CstMap *map, int cell)
{
  CstLiveCell *to = &live->cells[cell];
  CstThing thing = cst_map_thing (map, cst_map_point (cell));
  gboolean is_bare = (to->bank & CST_LIVE_SHEET) == cst_live_cell_ground_sheet (to);

  to->flags = (to->flags & ~CST_MAP_FENCE) | (map->flags[cell] & CST_MAP_FENCE);
  if (is_plot (live, cell))
    to->ground = map->frame[cell];

  if (thing == CST_THING_FIELD && cst_live_cell_field_use (to) != CST_FIELD_RUINED)
    to->frame += map->frame[cell] - CST_FRAME_FIELD - to->frame % CST_FIELD_FENCE_FRAMES;
  else if (is_plot (live, cell) ? is_bare
                                : thing != CST_THING_FIELD && !cst_thing_is_building (thing))
    cst_live_cell_show (to, to->state, map->bank[cell], map->frame[cell],
                        to->bank & CST_LIVE_TOPPED);
}

static void
carry_cell (CstLive *live, const CstMap *before, const CstMap *after, int cell)
{
  CstLiveCell *to = &live->cells[cell];

  to->county = after->county[cell];
  to->part = after->part[cell];
  if (!is_same_thing (before, after, cell)) {
    to->flags = after->flags[cell];
    cst_live_cell_show (to, 0, after->bank[cell], after->frame[cell], FALSE);
    if (to->flags & CST_MAP_FIELD)
      cst_live_cell_set_field_use (to, CST_FIELD_FALLOW);
  } else if (before->bank[cell] != after->bank[cell] || before->frame[cell] != after->frame[cell]) {
    carry_picture (live, after, cell);
  }
}

gboolean
cst_live_paint_terrain (CstRecord *record, const CstStroke *stroke, GError **error)
{
  g_autoptr (CstRecord) plain = make_plain_map (record);
  g_autoptr (CstRecord) painted = NULL;
  CstLive *live = &record->live;

  if (stroke->paint.brush->values && !cst_live_check_county (record, stroke->paint.value, error))
    return FALSE;

  painted = paint_plain_map (record, plain, stroke, error);
  if (!painted)
    return FALSE;
  if (cst_record_equal (plain, painted))
    return TRUE;

  for (int cell = 0; cell < CST_MAP_CELLS; cell++)
    carry_cell (live, &plain->map, &painted->map, cell);

  if (memcmp (plain->map.county, painted->map.county, sizeof plain->map.county) != 0) {
    cst_live_survey_counties (live);
    CST_FOR_UNITS (unit, live)
      live->units[unit][CST_UNIT_COUNTY] =
        cst_live_county_at (live, cst_live_unit_point (live, unit));
  }
  return cst_live_finish_edit (record, 0, error);
}
