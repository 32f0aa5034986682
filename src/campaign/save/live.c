#include "campaign/save/live.h"

#include <glib/gi18n-lib.h>

#include "campaign/save/model/cells.h"
#include "format/error.h"

#define FRAMES_PER_INDUSTRY 10

const char *const cst_castle_type_labels[] = {
  N_ ("None"),
  N_ ("Wooden Palisade"),
  N_ ("Motte and Bailey"),
  N_ ("Norman Keep"),
  N_ ("Stone Castle"),
  N_ ("Royal Castle"),
  NULL,
};

const char *const cst_unit_kind_labels[] = {
  [CST_UNIT_ARMY] = N_ ("Army"),
  /* Translators: peasants in revolt. */
  [CST_UNIT_MOB] = N_ ("Mob"),
  [CST_UNIT_MERCHANT] = N_ ("Merchant"),
  /* Translators: carts of food on their way between counties. */
  [CST_UNIT_TRANSPORT] = N_ ("Supplies"),
};

char *
cst_live_dup_date (const CstRecord *live)
{
  int year = cst_live_word (&live->live, CST_GAME_YEAR);

  switch (cst_live_word (&live->live, CST_GAME_SEASON)) {
  case 1:
    return g_strdup_printf (_ ("Spring %d"), year);
  case 2:
    return g_strdup_printf (_ ("Summer %d"), year);
  case 3:
    return g_strdup_printf (_ ("Autumn %d"), year);
  case 4:
    return g_strdup_printf (_ ("Winter %d"), year);
  default:
    return g_strdup ("");
  }
}

gboolean
cst_live_check_editable (const CstRecord *live, GError **error)
{
  return cst_live_word (&live->live, CST_GAME_IN_BATTLE) == 0 ||
         cst_fail (error, CST_ERROR_REFUSED,
                   _ ("This game was saved in the middle of a battle, so it cannot be edited. "
                      "Finish the battle and save again"));
}

CstColour
cst_live_colour (guint8 colour)
{
  /* None, red, yellow, black, purple, blue. */
  static const CstColour colours[CST_N_COLOURS + 1] = { 0xD8D2C0FF, 0xD62E2EFF, 0xF2D024FF,
                                                        0x4C4C57FF, 0xB04FC9FF, 0x2A6FE0FF };

  return colours[colour <= CST_N_COLOURS ? colour : 0];
}

CstRealm
cst_live_get_realm (const CstRecord *live, guint number)
{
  CstRealm realm = { .colour = cst_live_colour (0) };
  const guint8 *fields;
  CstUnit unit;

  CST_FOR_COUNTIES (id, &live->live) {
    CstLiveCounty county = cst_live_get_county (live, id);

    if (cst_live_get_owner (live, id) == number) {
      realm.counties |= 1u << id;
      realm.n_counties++;
      realm.n_castles += county.castle > 0;
      realm.people += county.population;
    }
  }
  if (!cst_is_realm (number))
    return realm;

  for (guint i = 1; i <= CST_MAX_UNITS; i++) {
    if (cst_live_get_unit (live, i, &unit) && unit.kind == CST_UNIT_ARMY && unit.realm == number) {
      realm.n_armies++;
      realm.men += unit.men;
    }
  }

  fields = live->live.realms[number];
  realm.colour = cst_live_colour (fields[CST_REALM_COLOUR]);
  realm.in_game = cst_live_has_lord (&live->live, number);
  realm.human = cst_live_is_human (&live->live, number);
  realm.gold = cst_field_get (fields + CST_REALM_GOLD);
  return realm;
}

char *
cst_live_dup_realm_name (const CstRecord *live, guint number)
{
  CstName name = { 0 };

  if (!cst_is_realm (number))
    return g_strdup (_ ("Neutral"));

  memcpy (name.text, live->live.players[number] + CST_PLAYER_NAME, CST_PLAYER_NAME_SIZE);
  return name.text[0] ? cst_name_dup (&name) : g_strdup_printf (_ ("Lord %u"), number);
}

gboolean
cst_live_get_unit (const CstRecord *live, guint number, CstUnit *unit)
{
  const guint8 *fields;

  if (!cst_live_has_unit (&live->live, number))
    return FALSE;

  fields = live->live.units[number];
  *unit = (CstUnit){
    .kind = fields[CST_UNIT_KIND],
    .realm = cst_is_realm (fields[CST_UNIT_OWNER]) ? fields[CST_UNIT_OWNER] : 0,
    .at = cst_live_unit_point (&live->live, number),
    .in_castle = fields[CST_UNIT_GARRISONS] != 0,
    .men = cst_live_unit_men (&live->live, number),
  };
  return unit->kind >= CST_UNIT_ARMY && unit->kind <= CST_UNIT_TRANSPORT &&
         cst_map_contains (unit->at);
}

CstLiveCounty
cst_live_get_county (const CstRecord *live, guint8 county)
{
  const guint8 *fields;
  CstUnit unit;

  if (!cst_is_county (county))
    return (CstLiveCounty){ 0 };

  fields = live->live.counties[county];
  return (CstLiveCounty){
    .population = cst_field_get (fields + CST_COUNTY_POPULATION),
    .grain = cst_field_get (fields + CST_COUNTY_GRAIN),
    .cattle = cst_field_get (fields + CST_COUNTY_CATTLE),
    .happiness = fields[CST_COUNTY_HAPPINESS],
    .castle = fields[CST_COUNTY_CASTLE_TYPE],
    .garrison =
      cst_live_get_unit (live, cst_live_garrison (&live->live, county), &unit) ? unit.realm : 0,
  };
}

char *
cst_live_dup_county_name (const CstRecord *live, guint8 county)
{
  return cst_map_dup_county_name (live->companion ? &live->companion->map : NULL, county);
}

guint8
cst_live_get_owner (const CstRecord *live, guint8 county)
{
  guint8 owner = cst_is_county (county) ? live->live.counties[county][CST_COUNTY_OWNER] : 0;

  return cst_is_realm (owner) ? owner : 0;
}

void
cst_live_to_map (const CstRecord *live, CstMap *map)
{
  if (live->companion) {
    *map = live->companion->map;
  } else {
    memset (map, 0, sizeof *map);
    memset (map->visible, CST_SURROUND_SEA, sizeof map->visible);
  }

  for (int cell = 0; cell < CST_MAP_CELLS; cell++) {
    const CstLiveCell *from = &live->live.cells[cell];

    map->flags[cell] = from->flags;
    map->bank[cell] = from->bank & CST_LIVE_SHEET;
    map->frame[cell] = from->frame;
    map->part[cell] = from->part;
    map->marker[cell] = 0;
    map->county[cell] = from->county;

    /* The frames after an industry's first show it at work. */
    if (from->flags & CST_MAP_SITE && map->bank[cell] == CST_BANK_TOWN)
      map->frame[cell] = MIN (from->frame - from->frame % FRAMES_PER_INDUSTRY, CST_FRAME_IRON);
  }
}
