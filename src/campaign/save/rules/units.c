/* The mends of armies, merchants and the other units. */
#include "campaign/save/model/units.h"

#include "campaign/save/model/cells.h"
#include "campaign/save/rules/mends.h"
#include "format/troop.h"

void
cst_live_mend_strays (CstLive *live)
{
  CST_FOR_UNITS (unit, live) {
    guint owner = live->units[unit][CST_UNIT_OWNER];
    guint kind = live->units[unit][CST_UNIT_KIND];

    if (kind < CST_UNIT_ARMY || kind > CST_UNIT_TRANSPORT ||
        (kind == CST_UNIT_ARMY && owner != CST_NOBODY && !cst_live_has_lord (live, owner)))
      cst_live_delete_unit (live, unit);
  }
}

void
cst_live_mend_merchants (CstLive *live)
{
  guint count = 0;

  while (count < CST_MAX_ROUTES && cst_live_unit_is (live, count + 1, CST_UNIT_MERCHANT))
    count++;

  cst_live_set_word (live, CST_GAME_N_MERCHANTS, count);
  CST_FOR_UNITS (unit, live)
    if (unit > count && cst_live_unit_is (live, unit, CST_UNIT_MERCHANT))
      cst_live_delete_unit (live, unit);
}

static void
mend_bands (CstLive *live)
{
  for (guint band = 1; band <= CST_MAX_BANDS; band++) {
    guint hirer = cst_read_u16 (live->bands[band] + CST_BAND_HIRER);

    if (!cst_live_unit_is (live, hirer, CST_UNIT_ARMY) || live->units[hirer][CST_UNIT_BAND] != band)
      cst_write_u16 (live->bands[band] + CST_BAND_HIRER, 0);
  }

  CST_FOR_UNITS (unit, live) {
    guint8 *fields = live->units[unit];
    guint band = fields[CST_UNIT_BAND];

    if (!band || fields[CST_UNIT_KIND] != CST_UNIT_ARMY)
      continue;
    if (band <= CST_MAX_BANDS && !cst_read_u16 (live->bands[band] + CST_BAND_HIRER))
      cst_write_u16 (live->bands[band] + CST_BAND_HIRER, unit);
    if (band > CST_MAX_BANDS || cst_read_u16 (live->bands[band] + CST_BAND_HIRER) != unit)
      fields[CST_UNIT_BAND] = fields[CST_UNIT_HIRED_MEN] = fields[CST_UNIT_HIRED_TROOP] = 0;
  }
}

void
cst_live_mend_men (CstLive *live)
{
  mend_bands (live);
  CST_FOR_UNITS (unit, live) {
    guint8 *fields = live->units[unit];

    if (fields[CST_UNIT_KIND] != CST_UNIT_ARMY)
      continue;
    for (CstTroop troop = 0; troop < CST_N_FOOT_AND_HORSE; troop++)
      if (cst_read_u16 (fields + CST_UNIT_TROOPS (troop)) > G_MAXINT16)
        cst_write_u16 (fields + CST_UNIT_TROOPS (troop), 0);
    cst_field_set (fields + CST_UNIT_MEN, cst_live_sum_men (live, unit));
    if (cst_is_realm (fields[CST_UNIT_OWNER]))
      cst_live_set_unit_owner (live, unit, fields[CST_UNIT_OWNER]);
  }
}

static void
turn_out (CstLive *live, guint unit)
{
  CstPoint vacancy = cst_live_find_vacancy (live, cst_live_unit_point (live, unit));

  if (vacancy.x < 0) {
    cst_live_delete_unit (live, unit);
    return;
  }
  cst_live_lift_unit (live, unit);
  cst_live_place_unit (live, unit, vacancy);
}

static gboolean
can_stay (const CstLive *live, guint unit, guint id)
{
  return cst_live_has_county (live, id) && cst_live_garrison (live, id) == unit &&
         live->counties[id][CST_COUNTY_OWNER] == live->units[unit][CST_UNIT_OWNER] &&
         live->counties[id][CST_COUNTY_CASTLE_TYPE] &&
         cst_live_unit_men (live, unit) <=
           cst_castle_capacity (live->counties[id][CST_COUNTY_CASTLE_TYPE]) &&
         cst_live_is_passable (live, cst_live_castle_point (live, id));
}

void
cst_live_mend_garrisons (CstLive *live)
{
  CST_FOR_COUNTIES (id, live) {
    guint unit = cst_live_garrison (live, id);

    if (!unit || live->units[unit][CST_UNIT_GARRISONS] != id)
      cst_field_set (live->counties[id] + CST_COUNTY_GARRISON, 0);
  }

  CST_FOR_UNITS (unit, live) {
    guint id = live->units[unit][CST_UNIT_GARRISONS];

    if (id && !can_stay (live, unit, id))
      turn_out (live, unit);
    else if (id &&
             !cst_point_equal (cst_live_unit_point (live, unit), cst_live_castle_point (live, id)))
      cst_live_quarter_unit (live, unit, id);
  }
}

void
cst_live_mend_sieges (CstLive *live)
{
  CST_FOR_UNITS (unit, live) {
    guint8 *fields = live->units[unit];
    guint garrison = cst_live_garrison (live, fields[CST_UNIT_BESIEGES]);
    guint besieger = fields[CST_UNIT_BESIEGER];

    if (!garrison || live->units[garrison][CST_UNIT_BESIEGER] != unit)
      fields[CST_UNIT_BESIEGES] = 0;
    if (!cst_live_has_unit (live, besieger) ||
        cst_live_garrison (live, live->units[besieger][CST_UNIT_BESIEGES]) != unit)
      fields[CST_UNIT_BESIEGER] = 0;
  }
}

/* The cell in whose list the unit belongs, or −1. */
static int
listed_cell (const CstLive *live, guint unit)
{
  if (!cst_live_has_unit (live, unit) || live->units[unit][CST_UNIT_GARRISONS] ||
      !cst_map_contains (cst_live_unit_point (live, unit)))
    return -1;

  return cst_map_index (cst_live_unit_point (live, unit));
}

/* A list that ends after as many units as belong in it cannot hold one twice. */
static gboolean
list_is_right (const CstLive *live, int cell, guint length)
{
  guint unit = live->cells[cell].unit;

  for (; length > 0; length--) {
    if (listed_cell (live, unit) != cell)
      return FALSE;
    unit = cst_read_u16 (live->units[unit] + CST_UNIT_NEXT);
  }
  return unit == 0;
}

static void
mend_lists (CstLive *live)
{
  guint8 lengths[CST_MAP_CELLS] = { 0 };
  guint8 wrong[CST_MAP_CELLS];

  CST_FOR_UNITS (unit, live)
    if (listed_cell (live, unit) >= 0)
      lengths[listed_cell (live, unit)]++;
  for (int cell = 0; cell < CST_MAP_CELLS; cell++) {
    wrong[cell] = !list_is_right (live, cell, lengths[cell]);
    if (wrong[cell])
      live->cells[cell].unit = 0;
  }

  CST_FOR_UNITS (unit, live) {
    int cell = listed_cell (live, unit);

    if (cell < 0 || !wrong[cell])
      continue;
    if (live->cells[cell].unit)
      live->units[live->cells[cell].unit][CST_UNIT_FIRST] = 0;
    cst_write_u16 (live->units[unit] + CST_UNIT_NEXT, live->cells[cell].unit);
    live->units[unit][CST_UNIT_FIRST] = 1;
    live->cells[cell].unit = unit;
  }
}

void
cst_live_mend_places (CstLive *live)
{
  mend_lists (live);
  CST_FOR_UNITS (unit, live) {
    CstPoint at = cst_live_unit_point (live, unit);

    if (!cst_live_is_passable (live, at)) {
      turn_out (live, unit);
      continue;
    }
    cst_field_set_cell (live->units[unit] + CST_UNIT_CELL, cst_map_index (at));
    live->units[unit][CST_UNIT_COUNTY] = cst_live_county_at (live, at);
  }
}
