#include "campaign/save/live.h"

#include <glib/gi18n-lib.h>

#include "format/bytes.h"
#include "format/error.h"

#define SAVE_PLAYER(n) (83968 + 44 * (n))
#define SAVE_UNIT(n) (99400 + 420 * (n))
#define SAVE_YEAR 262676
#define SAVE_SEASON 262688

#define PLAYER_NAME 4
#define PLAYER_NAME_SIZE 32

#define REALM_IN_GAME 0x04
#define REALM_HUMAN 0x05
#define REALM_COLOUR 0x0A
#define REALM_GOLD 0x118

#define COUNTY_HAPPINESS 0x0C
#define COUNTY_POPULATION 0x24
#define COUNTY_GARRISON 0x1BC
#define COUNTY_GRAIN 0x224
#define COUNTY_CATTLE 0x250

#define UNIT_OWNER 0x00
#define UNIT_KIND 0x08
#define UNIT_X 0x0A
#define UNIT_Y 0x0B
#define UNIT_GARRISONS 0x198

#define BANK_MASK 0x1C /* the other bits say such things as "explored" */
#define FRAMES_PER_INDUSTRY 10

/* By the game's colour byte: none, red, yellow, black, purple, blue. */
static const CstColour realm_colours[] = { 0xD8D2C0FF, 0xD62E2EFF, 0xF2D024FF,
                                           0x26262BFF, 0xB04FC9FF, 0x2A6FE0FF };

/* Where there is no save, every field reads as zero. */
static const guint8 *
field_at (const CstRecord *live, gsize offset)
{
  static const guint8 nothing[PLAYER_NAME_SIZE];

  if (!live->save || g_bytes_get_size (live->save) != CST_SAVE_SIZE)
    return nothing;

  return (const guint8 *) g_bytes_get_data (live->save, NULL) + offset;
}

static gint32
number_at (const CstRecord *live, gsize offset)
{
  return (gint32) cst_read_u32 (field_at (live, offset));
}

static gboolean
is_realm (guint number)
{
  return number >= 1 && number <= CST_MAX_REALMS;
}

char *
cst_live_dup_date (const CstRecord *live)
{
  int year = number_at (live, SAVE_YEAR);

  switch (number_at (live, SAVE_SEASON)) {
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

static CstCountySet
counties_on_map (const CstLive *live)
{
  CstCountySet present = 0;

  for (int cell = 0; cell < CST_MAP_CELLS; cell++)
    if (cst_is_county (live->cells[cell].county))
      present |= 1u << live->cells[cell].county;
  return present;
}

CstRealm
cst_live_get_realm (const CstRecord *live, guint number)
{
  CstCountySet present = counties_on_map (&live->live);
  CstRealm realm = { .colour = realm_colours[0] };
  guint8 colour;
  CstUnit unit;

  for (guint8 county = 1; county <= CST_MAX_COUNTIES; county++) {
    if (cst_county_set_has (present, county) && cst_live_get_owner (live, county) == number) {
      realm.counties |= 1u << county;
      realm.n_counties++;
    }
  }
  if (!is_realm (number))
    return realm;

  for (guint i = 1; i <= CST_MAX_UNITS; i++)
    if (cst_live_get_unit (live, i, &unit) && unit.kind == CST_UNIT_ARMY && unit.realm == number)
      realm.n_armies++;

  colour = *field_at (live, CST_SAVE_REALM (number) + REALM_COLOUR);
  realm.colour = realm_colours[colour < G_N_ELEMENTS (realm_colours) ? colour : 0];
  realm.in_game = *field_at (live, CST_SAVE_REALM (number) + REALM_IN_GAME) != 0;
  realm.human = *field_at (live, CST_SAVE_REALM (number) + REALM_HUMAN) != 0;
  realm.gold = number_at (live, CST_SAVE_REALM (number) + REALM_GOLD);
  return realm;
}

char *
cst_live_dup_realm_name (const CstRecord *live, guint number)
{
  CstName name = { 0 };

  if (!is_realm (number))
    return g_strdup (_ ("Neutral"));

  memcpy (name.text, field_at (live, SAVE_PLAYER (number) + PLAYER_NAME), PLAYER_NAME_SIZE);
  return name.text[0] ? cst_name_dup (&name) : g_strdup_printf (_ ("Realm %u"), number);
}

gboolean
cst_live_get_unit (const CstRecord *live, guint number, CstUnit *unit)
{
  guint8 owner;

  if (number < 1 || number > CST_MAX_UNITS)
    return FALSE;

  owner = *field_at (live, SAVE_UNIT (number) + UNIT_OWNER);
  *unit = (CstUnit){
    .kind = *field_at (live, SAVE_UNIT (number) + UNIT_KIND),
    .realm = is_realm (owner) ? owner : 0,
    .at = { *field_at (live, SAVE_UNIT (number) + UNIT_X),
            *field_at (live, SAVE_UNIT (number) + UNIT_Y) },
    .in_castle = *field_at (live, SAVE_UNIT (number) + UNIT_GARRISONS) != 0,
  };
  return owner != 0 && unit->kind >= CST_UNIT_ARMY && unit->kind <= CST_UNIT_TRANSPORT &&
         cst_map_contains (unit->at);
}

CstLiveCounty
cst_live_get_county (const CstRecord *live, guint8 county)
{
  gsize start = CST_SAVE_COUNTY (county);
  CstUnit unit;

  if (!cst_is_county (county))
    return (CstLiveCounty){ 0 };

  return (CstLiveCounty){
    .population = number_at (live, start + COUNTY_POPULATION),
    .grain = number_at (live, start + COUNTY_GRAIN),
    .cattle = number_at (live, start + COUNTY_CATTLE),
    .happiness = *field_at (live, start + COUNTY_HAPPINESS),
    .castle = *field_at (live, start + CST_COUNTY_CASTLE_TYPE),
    .garrison =
      cst_live_get_unit (live, *field_at (live, start + COUNTY_GARRISON), &unit) ? unit.realm : 0,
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
  return cst_is_county (county) && is_realm (live->live.owner[county]) ? live->live.owner[county]
                                                                       : 0;
}

static void
recount (CstRecord *live, guint8 realm)
{
  if (!is_realm (realm))
    return;

  live->live.counties_held[realm] = cst_live_get_realm (live, realm).n_counties;
  live->live.most_held[realm] = MAX (live->live.most_held[realm], live->live.counties_held[realm]);
}

gboolean
cst_live_set_owner (CstRecord *live, guint8 county, guint8 realm, GError **error)
{
  guint8 garrison = cst_live_get_county (live, county).garrison;
  guint8 former = cst_live_get_owner (live, county);
  g_autofree char *lord = NULL;

  if (!cst_is_county (county))
    return cst_fail (error, CST_ERROR_REFUSED, _ ("There is no county here"));
  if (live->live.owner[county] == realm)
    return TRUE;

  if (realm && !cst_live_get_realm (live, realm).in_game) {
    lord = cst_live_dup_realm_name (live, realm);
    return cst_fail (error, CST_ERROR_REFUSED, _ ("%s is out of the game"), lord);
  }
  if (garrison && garrison != realm) {
    lord = cst_live_dup_realm_name (live, garrison);
    return cst_fail (error, CST_ERROR_REFUSED, _ ("%s has a garrison in this county"), lord);
  }

  live->live.owner[county] = realm;
  live->live.colour[county] = realm ? *field_at (live, CST_SAVE_REALM (realm) + REALM_COLOUR) : 0;
  recount (live, former);
  recount (live, realm);
  return TRUE;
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
    map->bank[cell] = from->bank & BANK_MASK;
    map->frame[cell] = from->frame;
    map->part[cell] = from->part;
    map->marker[cell] = 0;
    map->county[cell] = from->county;

    /* The frames after an industry's first show it at work. */
    if (from->flags & CST_MAP_SITE && map->bank[cell] == CST_BANK_TOWN)
      map->frame[cell] = MIN (from->frame - from->frame % FRAMES_PER_INDUSTRY, CST_FRAME_IRON);
  }
}
