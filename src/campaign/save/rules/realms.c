/* The mends of the game's own words, its lords and its counties. */
#include "campaign/save/model/realms.h"
#include "campaign/save/model/calendar.h"
#include "campaign/save/model/cells.h"
#include "campaign/save/model/geography.h"
#include "campaign/save/rules/mends.h"

#define MAX_UNREST 4

void
cst_live_mend_date (CstLive *live)
{
  cst_live_set_date (live, cst_live_word (live, CST_GAME_YEAR),
                     cst_live_word (live, CST_GAME_SEASON));
}

void
cst_live_mend_selection (CstLive *live)
{
  static const CstGameWord words[] = { CST_GAME_SELECTED_COUNTY, CST_GAME_WEATHER_COUNTY };

  for (guint i = 0; i < G_N_ELEMENTS (words); i++)
    if (!cst_live_has_county (live, cst_live_word (live, words[i])))
      cst_live_set_word (live, words[i], 1);
}

void
cst_live_mend_player (CstLive *live)
{
  gint32 local = cst_live_word (live, CST_GAME_LOCAL_REALM);

  if (!cst_live_has_lord (live, local))
    local = cst_live_find_lord (live, CST_REALM_HUMAN, 1);
  if (!local)
    local = cst_live_next_lord (live, 0);
  if (!local)
    return;

  cst_live_set_word (live, CST_GAME_LOCAL_REALM, local);
  CST_FOR_LORDS (realm, live)
    live->realms[realm][CST_REALM_HUMAN] = (gint32) realm == local;
}

/* The realm's own value at @field if that is from 1 to @last and no earlier realm's, or a free one.
 */
static guint8
own_value (const CstLive *live, guint realm, gsize field, guint8 last)
{
  guint8 value = live->realms[realm][field];

  if (value >= 1 && value <= last && cst_live_find_lord (live, field, value) == realm)
    return value;

  return MAX (cst_live_find_unused (live, field, last), 1);
}

void
cst_live_mend_characters (CstLive *live)
{
  CST_FOR_LORDS (realm, live)
    if (cst_live_is_human (live, realm))
      live->realms[realm][CST_REALM_CHARACTER] = 0;

  CST_FOR_LORDS (realm, live) {
    if (!cst_live_is_human (live, realm))
      live->realms[realm][CST_REALM_CHARACTER] =
        own_value (live, realm, CST_REALM_CHARACTER, CST_N_CHARACTERS);
    cst_live_colour_lord (live, realm, own_value (live, realm, CST_REALM_COLOUR, CST_N_COLOURS));
  }
}

void
cst_live_mend_alliances (CstLive *live)
{
  CST_FOR_LORDS (realm, live) {
    guint ally = live->realms[realm][CST_REALM_ALLY];
    gboolean is_mutual = ally != realm && cst_live_has_lord (live, ally) &&
                         live->realms[ally][CST_REALM_ALLY] == realm;

    cst_live_set_ally (live, realm, is_mutual ? ally : 0);
  }
}

void
cst_live_mend_owners (CstLive *live)
{
  CST_FOR_COUNTIES (id, live) {
    guint owner = live->counties[id][CST_COUNTY_OWNER];

    cst_live_give_county (live, id, cst_live_has_lord (live, owner) ? owner : 0);
  }
}

void
cst_live_mend_values (CstLive *live)
{
  static const struct {
    gsize field;
    guint8 most;
  } bytes[] = {
    { CST_COUNTY_HEALTH, CST_MAX_PERCENT },   { CST_COUNTY_HAPPINESS, CST_MAX_PERCENT },
    { CST_COUNTY_UNREST, MAX_UNREST },        { CST_COUNTY_TAX, CST_MAX_TAX },
    { CST_COUNTY_RATIONS, CST_MAX_RATIONS },  { CST_COUNTY_CASTLE_TYPE, CST_MAX_CASTLE_TYPE },
    { CST_COUNTY_WEAPON, CST_N_WEAPONS - 1 },
  };
  static const gsize amounts[] = { CST_COUNTY_POPULATION, CST_COUNTY_GRAIN, CST_COUNTY_CATTLE };

  CST_FOR_COUNTIES (id, live) {
    guint8 *county = live->counties[id];

    for (guint i = 0; i < G_N_ELEMENTS (bytes); i++)
      county[bytes[i].field] = MIN (county[bytes[i].field], bytes[i].most);
    for (guint i = 0; i < G_N_ELEMENTS (amounts); i++)
      cst_field_set (county + amounts[i], MAX (cst_field_get (county + amounts[i]), 0));
  }
}

void
cst_live_mend_castles (CstLive *live)
{
  CST_FOR_COUNTIES (id, live)
    cst_live_draw_castle (live, id);
}

void
cst_live_mend_fields (CstLive *live)
{
  cst_live_drop_spare_fields (live);
  cst_live_list_fields (live);
}
