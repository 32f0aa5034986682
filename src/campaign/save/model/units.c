#include "campaign/save/model/units.h"

#include "campaign/save/model/cells.h"
#include "format/troop.h"

#define FINE_STEPS 16 /* in a cell */

gboolean
cst_live_is_passable (const CstLive *live, CstPoint at)
{
  return cst_is_county (cst_live_county_at (live, at)) &&
         !(live->cells[cst_map_index (at)].flags & (CST_MAP_SEA | CST_MAP_ROUGH));
}

gboolean
cst_live_is_vacant (const CstLive *live, CstPoint at)
{
  return cst_live_is_passable (live, at) && !live->cells[cst_map_index (at)].unit &&
         !(live->cells[cst_map_index (at)].flags & ~(CST_MAP_ROAD | CST_MAP_FENCE));
}

CstPoint
cst_live_find_vacancy (const CstLive *live, CstPoint at)
{
  CstPoint best = CST_NOWHERE;

  for (int cell = 0; cell < CST_MAP_CELLS; cell++) {
    CstPoint other = cst_map_point (cell);

    if (cst_live_is_vacant (live, other) && (best.x < 0 || cst_point_distance_squared (other, at) <
                                                             cst_point_distance_squared (best, at)))
      best = other;
  }
  return best;
}

guint
cst_live_unit_at (const CstLive *live, CstPoint at)
{
  CST_FOR_UNITS (unit, live)
    if (cst_point_equal (cst_live_unit_point (live, unit), at))
      return unit;

  return cst_live_garrison (live, cst_live_castle_at (live, at));
}

void
cst_live_set_unit_point (CstLive *live, guint unit, CstPoint at)
{
  const CstLiveCell *cell = &live->cells[cst_map_index (at)];
  guint8 *fields = live->units[unit];

  cst_field_set_point (fields + CST_UNIT_XY, at);
  cst_field_set_point (fields + CST_UNIT_STOP_XY, at);
  cst_field_set_point (fields + CST_UNIT_GOAL_XY, at);
  cst_field_set_point (fields + CST_UNIT_FINE_XY,
                       (CstPoint){ FINE_STEPS * at.x, FINE_STEPS * at.y });
  cst_field_set_cell (fields + CST_UNIT_CELL, cst_map_index (at));
  fields[CST_UNIT_COUNTY] = cell->county;
  fields[CST_UNIT_ON_ROAD] = !!(cell->flags & CST_MAP_ROAD);

  cst_write_u16 (fields + CST_UNIT_NEXT, 0);
  fields[CST_UNIT_FIRST] = fields[CST_UNIT_CENTRED] = fields[CST_UNIT_IDLE] = 1;
  fields[CST_UNIT_STEPS_LEFT] = fields[CST_UNIT_STRIDE] = 0;
  fields[CST_UNIT_MOVING] = fields[CST_UNIT_WAITED] = 0;
}

void
cst_live_place_unit (CstLive *live, guint unit, CstPoint at)
{
  cst_live_set_unit_point (live, unit, at);
  live->cells[cst_map_index (at)].unit = unit;
}

void
cst_live_quarter_unit (CstLive *live, guint unit, guint id)
{
  guint8 *fields = live->units[unit];

  cst_live_set_unit_point (live, unit, cst_live_castle_point (live, id));
  fields[CST_UNIT_GARRISONS] = fields[CST_UNIT_GOAL_COUNTY] = id;
  fields[CST_UNIT_MISSION] = CST_MISSION_GARRISON;
  cst_field_set (live->counties[id] + CST_COUNTY_GARRISON, unit);
}

static void
unlink_unit (CstLive *live, guint unit)
{
  CstPoint at = cst_live_unit_point (live, unit);
  guint next = cst_read_u16 (live->units[unit] + CST_UNIT_NEXT);

  if (!cst_live_has_unit (live, next) || next == unit)
    next = 0;
  if (cst_map_contains (at) && live->cells[cst_map_index (at)].unit == unit) {
    live->cells[cst_map_index (at)].unit = next;
    if (next)
      live->units[next][CST_UNIT_FIRST] = 1;
  }
  CST_FOR_UNITS (other, live)
    if (cst_read_u16 (live->units[other] + CST_UNIT_NEXT) == unit)
      cst_write_u16 (live->units[other] + CST_UNIT_NEXT, next);
}

void
cst_live_end_siege (CstLive *live, guint unit)
{
  guint held = live->units[unit][CST_UNIT_GARRISONS];

  CST_FOR_UNITS (other, live) {
    guint8 *fields = live->units[other];

    if (other == unit || fields[CST_UNIT_BESIEGER] == unit)
      fields[CST_UNIT_BESIEGER] = 0;
    if (other == unit || fields[CST_UNIT_BESIEGES] == held)
      fields[CST_UNIT_BESIEGES] = 0;
  }
}

void
cst_live_lift_unit (CstLive *live, guint unit)
{
  guint8 *fields = live->units[unit];

  unlink_unit (live, unit);
  cst_live_end_siege (live, unit);
  CST_FOR_COUNTIES (id, live)
    if (cst_live_garrison (live, id) == unit)
      cst_field_set (live->counties[id] + CST_COUNTY_GARRISON, 0);

  if (fields[CST_UNIT_GARRISONS])
    fields[CST_UNIT_MISSION] = CST_MISSION_ATTACK;
  fields[CST_UNIT_GARRISONS] = 0;
}

void
cst_live_delete_unit (CstLive *live, guint unit)
{
  cst_live_lift_unit (live, unit);
  for (guint band = 1; band <= CST_MAX_BANDS; band++)
    if (cst_read_u16 (live->bands[band] + CST_BAND_HIRER) == unit)
      cst_write_u16 (live->bands[band] + CST_BAND_HIRER, 0);
  memset (live->units[unit], 0, sizeof live->units[unit]);
}

void
cst_live_set_unit_owner (CstLive *live, guint unit, guint realm)
{
  live->units[unit][CST_UNIT_OWNER] = realm;
  live->units[unit][CST_UNIT_HUMAN] = live->realms[realm][CST_REALM_HUMAN];
  live->units[unit][CST_UNIT_COLOUR] = live->realms[realm][CST_REALM_COLOUR];
}

gint32
cst_live_sum_men (const CstLive *live, guint unit)
{
  gint32 men = live->units[unit][CST_UNIT_HIRED_MEN];

  for (CstTroop troop = 0; troop < CST_N_FOOT_AND_HORSE; troop++)
    men += (gint16) cst_read_u16 (live->units[unit] + CST_UNIT_TROOPS (troop));
  return men;
}

gint32
cst_castle_capacity (guint type)
{
  static const gint32 capacities[CST_MAX_CASTLE_TYPE + 1] = { 0, 150, 200, 200, 400, 600 };

  return capacities[MIN (type, CST_MAX_CASTLE_TYPE)];
}
