#include "campaign/save/edit/armies.h"

#include <glib/gi18n-lib.h>

#include "campaign/save/edit/lords.h"
#include "campaign/save/model/cells.h"
#include "campaign/save/model/units.h"
#include "format/error.h"

#define ARMY_ALLOWANCE 15
#define USES_PER_NAMING 2

static gboolean
check_unit (const CstRecord *live, guint unit, GError **error)
{
  return cst_live_check_editable (live, error) &&
         (cst_live_has_unit (&live->live, unit) ||
          cst_fail (error, CST_ERROR_REFUSED, _ ("There is no army %u"), unit));
}

static gboolean
check_army (const CstRecord *live, guint army, GError **error)
{
  return check_unit (live, army, error) &&
         (cst_live_unit_is (&live->live, army, CST_UNIT_ARMY) ||
          cst_fail (error, CST_ERROR_REFUSED, _ ("Only an army can do that")));
}

static gboolean
check_men (gint64 men, GError **error)
{
  return (men >= 1 && men <= CST_MAX_MEN) ||
         cst_fail (error, CST_ERROR_REFUSED, _ ("An army must have from 1 to %d men"), CST_MAX_MEN);
}

static gboolean
check_room (guint type, gint64 men, GError **error)
{
  if (men <= cst_castle_capacity (type))
    return TRUE;
  if (type == 0)
    return cst_fail (error, CST_ERROR_REFUSED, _ ("A garrison needs a castle"));

  /* Translators: the first is a kind of castle, such as “Norman Keep”. */
  return cst_fail (error, CST_ERROR_REFUSED, _ ("A %s holds from 1 to %d men, not %d"),
                   _ (cst_castle_type_labels[MIN (type, CST_MAX_CASTLE_TYPE)]),
                   cst_castle_capacity (type), (int) MIN (men, G_MAXINT));
}

static gboolean
check_vacant (const CstLive *live, CstPoint at, GError **error)
{
  if (cst_live_is_vacant (live, at))
    return TRUE;
  if (!cst_map_contains (at))
    return cst_fail (error, CST_ERROR_USAGE, _ ("The point %d,%d is outside the %d×%d grid"), at.x,
                     at.y, CST_MAP_SIDE, CST_MAP_SIDE);

  return cst_fail (error, CST_ERROR_REFUSED,
                   live->cells[cst_map_index (at)].unit
                     ? _ ("Somebody stands here already")
                     : _ ("An army can be put only on a county’s grass or roads"));
}

static guint
first_free_unit (const CstLive *live)
{
  /* The game never gives out the last. */
  for (gint32 unit = CLAMP (cst_live_word (live, CST_GAME_N_MERCHANTS), 0, CST_MAX_ROUTES) + 1;
       unit < CST_MAX_UNITS; unit++)
    if (!cst_live_has_unit (live, unit))
      return unit;

  return 0;
}

static guint8
take_name (guint8 *uses)
{
  guint8 least = 0;

  for (guint8 name = 1; name < CST_N_ARMY_NAMES; name++)
    if (uses[name] < uses[least])
      least = name;
  uses[least] += USES_PER_NAMING;
  return least;
}

/* A new army from @county that is not yet on the map, or 0. */
static guint
raise_army (CstRecord *record, guint county, guint realm, const int *troops, GError **error)
{
  CstLive *live = &record->live;
  guint army = first_free_unit (live);
  guint8 *fields = live->units[army];

  if (!cst_live_check_lord (record, realm, error))
    return 0;
  if (!army)
    return cst_fail (error, CST_ERROR_REFUSED, _ ("The game has no room for another army"));

  memset (fields, 0, sizeof live->units[army]);
  cst_live_set_unit_owner (live, army, realm);
  fields[CST_UNIT_KIND] = CST_UNIT_ARMY;
  fields[CST_UNIT_FACING] = 1;
  fields[CST_UNIT_ALLOWANCE] = ARMY_ALLOWANCE;
  fields[CST_UNIT_HOME] = county;
  fields[CST_UNIT_MORALE] = MIN (live->counties[county][CST_COUNTY_HAPPINESS], CST_MAX_PERCENT);
  fields[CST_UNIT_MISSION] = cst_live_is_human (live, realm) ? 0 : CST_MISSION_ATTACK;
  fields[CST_UNIT_NAME] = take_name (live->realms[realm] + CST_REALM_NAME_USES);
  cst_write_u16 (fields + CST_UNIT_YEAR, cst_live_word (live, CST_GAME_YEAR));
  for (CstTroop troop = 0; troop < CST_N_FOOT_AND_HORSE; troop++)
    cst_write_u16 (fields + CST_UNIT_TROOPS (troop), CLAMP (troops[troop], 0, G_MAXINT16));
  cst_field_set (fields + CST_UNIT_MEN, cst_live_sum_men (live, army));
  return check_men (cst_live_unit_men (live, army), error) ? army : 0;
}

guint
cst_live_add_army (CstRecord *live, CstPoint at, guint realm,
                   const int troops[CST_N_FOOT_AND_HORSE], GError **error)
{
  guint army;

  if (!cst_live_check_editable (live, error) || !check_vacant (&live->live, at, error))
    return 0;

  army = raise_army (live, cst_live_county_at (&live->live, at), realm, troops, error);
  if (!army)
    return 0;

  cst_live_place_unit (&live->live, army, at);
  return cst_live_finish_edit (live, 0, error) ? army : 0;
}

guint
cst_live_add_garrison (CstRecord *live, guint county, guint realm,
                       const int troops[CST_N_FOOT_AND_HORSE], GError **error)
{
  guint army;

  if (!cst_live_check_editable (live, error) || !cst_live_check_county (live, county, error))
    return 0;

  army = raise_army (live, county, realm, troops, error);
  return army && cst_live_garrison_army (live, army, county, error)
           ? cst_live_garrison (&live->live, county)
           : 0;
}

gboolean
cst_live_remove_army (CstRecord *live, guint army, GError **error)
{
  guint owner;

  if (!check_unit (live, army, error))
    return FALSE;
  if (cst_live_unit_is (&live->live, army, CST_UNIT_MERCHANT))
    return cst_fail (error, CST_ERROR_REFUSED,
                     _ ("A merchant cannot be removed: the game needs one for each route"));

  owner = live->live.units[army][CST_UNIT_OWNER];
  cst_live_delete_unit (&live->live, army);
  return cst_live_finish_edit (live, owner, error);
}

gboolean
cst_live_move_unit (CstRecord *live, guint unit, CstPoint to, GError **error)
{
  guint castle = cst_live_castle_at (&live->live, to);

  if (!check_unit (live, unit, error))
    return FALSE;
  if (cst_point_equal (cst_live_unit_point (&live->live, unit), to))
    return TRUE;
  if (castle)
    return cst_live_garrison_army (live, unit, castle, error);
  if (!check_vacant (&live->live, to, error))
    return FALSE;

  cst_live_lift_unit (&live->live, unit);
  cst_live_place_unit (&live->live, unit, to);
  return cst_live_finish_edit (live, 0, error);
}

static gboolean
join_garrison (CstLive *live, guint army, guint garrison, GError **error)
{
  const guint8 *from = live->units[army];
  guint8 *into = live->units[garrison];
  guint band = from[CST_UNIT_BAND];

  if (band && into[CST_UNIT_BAND])
    return cst_fail (error, CST_ERROR_REFUSED, _ ("Two bands of mercenaries cannot join one army"));

  for (CstTroop troop = 0; troop < CST_N_FOOT_AND_HORSE; troop++)
    cst_write_u16 (into + CST_UNIT_TROOPS (troop), cst_read_u16 (into + CST_UNIT_TROOPS (troop)) +
                                                     cst_read_u16 (from + CST_UNIT_TROOPS (troop)));
  if (band && band <= CST_MAX_BANDS) {
    memcpy (into + CST_UNIT_HIRED_TROOP, from + CST_UNIT_HIRED_TROOP,
            CST_UNIT_BAND + 1 - CST_UNIT_HIRED_TROOP);
    cst_write_u16 (live->bands[band] + CST_BAND_HIRER, garrison);
  }
  cst_field_set (into + CST_UNIT_MEN, cst_live_sum_men (live, garrison));
  cst_live_delete_unit (live, army);
  return TRUE;
}

gboolean
cst_live_garrison_army (CstRecord *record, guint army, guint county, GError **error)
{
  CstLive *live = &record->live;
  guint garrison = cst_live_garrison (live, county);
  gint64 men = garrison ? cst_live_unit_men (live, garrison) : 0;

  if (!check_army (record, army, error) || !cst_live_check_county (record, county, error))
    return FALSE;
  if (garrison == army)
    return TRUE;
  if (!live->counties[county][CST_COUNTY_CASTLE_TYPE] || cst_live_castle_point (live, county).x < 0)
    return check_room (0, 1, error);
  if (live->counties[county][CST_COUNTY_OWNER] != live->units[army][CST_UNIT_OWNER])
    return cst_fail (error, CST_ERROR_REFUSED,
                     _ ("An army can garrison only its own lord’s castle"));
  if (!check_room (live->counties[county][CST_COUNTY_CASTLE_TYPE],
                   men + cst_live_unit_men (live, army), error))
    return FALSE;

  if (garrison)
    return join_garrison (live, army, garrison, error) && cst_live_finish_edit (record, 0, error);

  cst_live_lift_unit (live, army);
  cst_live_quarter_unit (live, army, county);
  return cst_live_finish_edit (record, 0, error);
}

gboolean
cst_live_set_troops (CstRecord *record, guint army, CstTroop troop, int count, GError **error)
{
  CstLive *live = &record->live;
  guint castle;
  gint32 men;

  if (!check_army (record, army, error))
    return FALSE;

  cst_write_u16 (live->units[army] + CST_UNIT_TROOPS (troop), CLAMP (count, 0, G_MAXINT16));
  castle = live->units[army][CST_UNIT_GARRISONS];
  men = cst_live_sum_men (live, army);
  if ((cst_is_county (castle) &&
       !check_room (live->counties[castle][CST_COUNTY_CASTLE_TYPE], men, error)) ||
      !check_men (men, error))
    return FALSE;

  cst_field_set (live->units[army] + CST_UNIT_MEN, men);
  return cst_live_finish_edit (record, 0, error);
}

gboolean
cst_live_set_army_lord (CstRecord *live, guint army, guint realm, GError **error)
{
  guint8 *fields;
  guint former;

  if (!check_army (live, army, error) || !cst_live_check_lord (live, realm, error))
    return FALSE;

  fields = live->live.units[army];
  former = fields[CST_UNIT_OWNER];
  if (former == realm)
    return TRUE;
  if (fields[CST_UNIT_GARRISONS])
    return cst_fail (error, CST_ERROR_REFUSED, _ ("A garrison belongs to the lord of its county"));

  cst_live_end_siege (&live->live, army);
  cst_live_set_unit_owner (&live->live, army, realm);
  fields[CST_UNIT_MISSION] = cst_live_is_human (&live->live, realm) ? 0 : CST_MISSION_ATTACK;
  return cst_live_finish_edit (live, former, error);
}

gboolean
cst_live_set_castle (CstRecord *record, guint county, guint type, GError **error)
{
  CstLive *live = &record->live;
  guint garrison = cst_live_garrison (live, county);
  guint8 *fields;

  if (!cst_live_check_editable (record, error) || !cst_live_check_county (record, county, error))
    return FALSE;

  fields = live->counties[county];
  if (fields[CST_COUNTY_CASTLE_TYPE] == type)
    return TRUE;
  if (garrison && !check_room (type, cst_live_unit_men (live, garrison), error))
    return FALSE;
  CST_FOR_UNITS (unit, live)
    if (unit != garrison && cst_live_castle_at (live, cst_live_unit_point (live, unit)) == county)
      return cst_fail (error, CST_ERROR_REFUSED, _ ("Somebody stands on the castle’s plot"));

  fields[CST_COUNTY_CASTLE_TYPE] = type;
  memset (fields + CST_COUNTY_PREVIOUS_CASTLE_TYPE, 0,
          CST_COUNTY_WORKS_END - CST_COUNTY_PREVIOUS_CASTLE_TYPE);
  fields[CST_COUNTY_DAMAGED_LEVEL] = 0;
  cst_live_draw_castle (live, county);
  return cst_live_finish_edit (record, 0, error);
}
