/* The running campaign of a saved game: its date, its realms, and who holds which county.
 *
 * Every function takes a `live` record. One that has no save behind it has no realm in the game,
 * no units and no date. Realm 0 is nobody: its counties are neutral. */
#pragma once

#include "campaign/paint/counties.h"

#define CST_MAX_UNITS 150

typedef struct {
  gboolean in_game;
  gboolean human;
  CstColour colour; /* opaque */
  CstCountySet counties;
  guint n_counties;
  guint n_armies;
  gint32 gold;
} CstRealm;

typedef enum {
  CST_UNIT_ARMY = 1,
  CST_UNIT_MOB,
  CST_UNIT_MERCHANT,
  CST_UNIT_TRANSPORT,
} CstUnitKind;

typedef struct {
  CstUnitKind kind;
  guint8 realm;
  CstPoint at;
  gboolean in_castle;
} CstUnit;

/* What a save knows of a county, besides its owner. */
typedef struct {
  gint32 population, grain, cattle;
  guint8 happiness;
  guint8 castle;   /* 0 for none, then from 1 for a palisade to 5 for a royal castle */
  guint8 garrison; /* the realm whose army holds the castle, or 0 */
} CstLiveCounty;

/* A new string such as "Summer 1271", or an empty one. */
char *cst_live_dup_date (const CstRecord *live);

/* @number is from 0 to CST_MAX_REALMS. The name is a new string: "The Baron", "Neutral". */
CstRealm cst_live_get_realm (const CstRecord *live, guint number);
char *cst_live_dup_realm_name (const CstRecord *live, guint number);

/* FALSE when unit @number, from 1 to CST_MAX_UNITS, is not on the map. */
gboolean cst_live_get_unit (const CstRecord *live, guint number, CstUnit *unit);

/* Each takes any byte as @county. The name is a new string, from the map in the save's slot. */
CstLiveCounty cst_live_get_county (const CstRecord *live, guint8 county);
char *cst_live_dup_county_name (const CstRecord *live, guint8 county);
guint8 cst_live_get_owner (const CstRecord *live, guint8 county);

/* Also keeps the county's colour and both realms' counts. Refuses a realm that is out of the game
 * and a county that another realm garrisons. */
gboolean cst_live_set_owner (CstRecord *live, guint8 county, guint8 realm, GError **error);

/* Overwrites @map with the campaign as it stands, under the surround and names of the map in its
 * slot. Pictures stay the save's own, so a built castle is a CST_THING_CASTLE in CST_BANK_CASTLE.
 * Only industries go back to their first frame, which for a smithy, a CST_THING_UNKNOWN_SITE, is
 * CST_FRAME_SMITHY. */
void cst_live_to_map (const CstRecord *live, CstMap *map);
