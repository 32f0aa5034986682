#include "campaign/save/model/realms.h"

#include "campaign/save/model/units.h"

#define STEP_OUT_OF_PLAY 999
#define STRENGTH_PER_COUNTY 3
#define FIRST_STORES 50
#define FIRST_STANDING 5
#define LAST_WARNING 3

const char *
cst_character_get_title (guint character)
{
  static const char *const titles[CST_N_CHARACTERS + 1] = { "Player", "The Knight", "The Baron",
                                                            "The Countess", "The Bishop" };

  return titles[character <= CST_N_CHARACTERS ? character : 0];
}

guint
cst_live_find_lord (const CstLive *live, gsize field, guint8 value)
{
  CST_FOR_LORDS (realm, live)
    if (live->realms[realm][field] == value)
      return realm;

  return 0;
}

guint8
cst_live_find_unused (const CstLive *live, gsize field, guint8 last)
{
  for (guint8 value = 1; value <= last; value++)
    if (!cst_live_find_lord (live, field, value))
      return value;

  return 0;
}

static guint8 *
view_of (CstLive *live, guint realm, guint other)
{
  return live->realms[realm] + CST_REALM_VIEW (other);
}

static void
introduce (CstLive *live, guint realm, guint other)
{
  guint8 *view = view_of (live, realm, other);

  memset (view, 0, CST_VIEW_SIZE);
  view[CST_VIEW_PRICE] = 1;
  view[CST_VIEW_STANDING] = cst_live_is_human (live, realm) ? 0 : FIRST_STANDING;
}

static void
start_first_industry (guint8 *county)
{
  static const CstSite order[] = { CST_SITE_WOOD, CST_SITE_IRON, CST_SITE_STONE };

  for (guint i = 0; i < G_N_ELEMENTS (order); i++) {
    guint8 *site = county + CST_COUNTY_SITE (order[i]);

    if (site[CST_SITE_PRESENT] && !site[CST_SITE_WRECKED]) {
      site[CST_SITE_WORKING] = 1;
      return;
    }
  }
}

void
cst_live_seat_lord (CstLive *live, guint realm, const CstSeat *seat)
{
  guint8 *fields = live->realms[realm];

  memset (fields, 0, sizeof live->realms[realm]);
  fields[CST_REALM_STRENGTH] = STRENGTH_PER_COUNTY;
  fields[CST_REALM_HUMAN] = live->players[realm][CST_PLAYER_PRESENT] = seat->character == 0;
  fields[CST_REALM_CHARACTER] = seat->character;
  fields[CST_REALM_BIT] = 1 << (realm - 1);
  fields[CST_REALM_HOME] = seat->home;
  cst_field_set (fields + CST_REALM_GOLD, seat->gold);
  cst_field_set (fields + CST_REALM_IRON, FIRST_STORES);
  cst_field_set (fields + CST_REALM_STONE, FIRST_STORES);
  cst_field_set (fields + CST_REALM_WOOD, FIRST_STORES);
  cst_live_name_lord (live, realm, cst_character_get_title (seat->character));
  cst_live_colour_lord (live, realm, seat->colour);

  for (guint other = 1; other <= CST_MAX_REALMS; other++) {
    introduce (live, realm, other);
    if (cst_live_has_lord (live, other))
      introduce (live, other, realm);
  }

  cst_live_give_county (live, seat->home, realm);
  live->counties[seat->home][CST_COUNTY_BUILDS_CASTLE] = 1;
  start_first_industry (live->counties[seat->home]);
}

void
cst_live_unseat_lord (CstLive *live, guint realm)
{
  static const gsize mentions[] = { CST_REALM_RIVAL, CST_REALM_SUITOR, CST_REALM_FOE };
  guint8 *fields = live->realms[realm];

  CST_FOR_UNITS (unit, live)
    if (live->units[unit][CST_UNIT_OWNER] == realm)
      cst_live_delete_unit (live, unit);
  CST_FOR_COUNTIES (id, live)
    if (live->counties[id][CST_COUNTY_OWNER] == realm)
      cst_live_give_county (live, id, 0);

  cst_live_end_alliance (live, realm);
  fields[CST_REALM_STRENGTH] = fields[CST_REALM_COUNTIES_HELD] = 0;
  cst_field_set (fields + CST_REALM_WAGES, 0);
  cst_field_set (fields + CST_REALM_STEP, STEP_OUT_OF_PLAY);

  CST_FOR_LORDS (other, live)
    for (guint i = 0; i < G_N_ELEMENTS (mentions); i++)
      if (live->realms[other][mentions[i]] == realm)
        live->realms[other][mentions[i]] = 0;
}

void
cst_live_give_county (CstLive *live, guint id, guint realm)
{
  guint8 *county = live->counties[id];

  county[CST_COUNTY_OWNER] = realm;
  county[CST_COUNTY_COLOUR] = realm ? live->realms[realm][CST_REALM_COLOUR] : 0;
  if (realm)
    return;

  county[CST_COUNTY_BUILDS_CASTLE] = 0;
  for (CstSite site = 0; site < CST_N_SITES; site++)
    county[CST_COUNTY_SITE (site) + CST_SITE_WORKING] = 0;
}

void
cst_live_name_lord (CstLive *live, guint realm, const char *name)
{
  memcpy (live->players[realm] + CST_PLAYER_NAME, name, strlen (name) + 1);
}

void
cst_live_colour_lord (CstLive *live, guint realm, guint8 colour)
{
  static const guint8 pens[CST_N_COLOURS][2] = {
    { 14, 15 }, { 251, 13 }, { 58, 32 }, { 5, 253 }, { 4, 240 },
  };

  live->realms[realm][CST_REALM_COLOUR] = colour;
  memcpy (live->realms[realm] + CST_REALM_PENS, pens[colour - 1], sizeof pens[0]);
  if (cst_live_is_human (live, realm))
    live->players[realm][CST_PLAYER_COLOUR] = colour;

  CST_FOR_COUNTIES (id, live)
    if (live->counties[id][CST_COUNTY_OWNER] == realm)
      live->counties[id][CST_COUNTY_COLOUR] = colour;
  CST_FOR_UNITS (unit, live)
    if (cst_live_unit_is (live, unit, CST_UNIT_ARMY) && live->units[unit][CST_UNIT_OWNER] == realm)
      live->units[unit][CST_UNIT_COLOUR] = colour;
}

void
cst_live_count_weapons (CstLive *live, guint realm)
{
  gint64 total = 0;

  for (CstWeapon weapon = 0; weapon < CST_N_WEAPONS; weapon++)
    total += cst_field_get (live->realms[realm] + CST_REALM_WEAPONS (weapon));
  cst_field_set (live->realms[realm] + CST_REALM_ALL_WEAPONS, total);
}

void
cst_live_set_ally (CstLive *live, guint realm, guint ally)
{
  live->realms[realm][CST_REALM_ALLY] = ally;
  for (guint other = 1; other <= CST_MAX_REALMS; other++)
    view_of (live, realm, other)[CST_VIEW_ALLIED] = other == ally;
}

void
cst_live_end_alliance (CstLive *live, guint realm)
{
  CST_FOR_LORDS (other, live)
    if (other == realm || live->realms[other][CST_REALM_ALLY] == realm)
      cst_live_set_ally (live, other, 0);
}

void
cst_live_set_war (CstLive *live, guint realm, guint other, gboolean at_war)
{
  guint8 *view = view_of (live, realm, other);
  guint8 *foe = &live->realms[realm][CST_REALM_FOE];

  view[CST_VIEW_AT_WAR] = at_war;
  view[CST_VIEW_WARNINGS] = at_war ? LAST_WARNING : 0;
  view[CST_VIEW_STANDING] = at_war ? -CST_MAX_STANDING : MAX ((gint8) view[CST_VIEW_STANDING], 0);
  if (at_war || *foe == other)
    *foe = at_war ? other : 0;
}
