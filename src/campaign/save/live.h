/* The running campaign of a saved game, as it is shown: its date, lords, counties and units.
 *
 * Every function takes a `live` record, and any bytes give some answer. Realm 0 is nobody: its
 * counties are neutral. The changes that can be made are in edit/. */
#pragma once

#include "campaign/paint/counties.h"
#include "campaign/save/model/access.h"

typedef struct {
  gboolean in_game;
  gboolean human;
  CstColour colour; /* opaque */
  CstCountySet counties;
  guint n_counties;
  guint n_castles;
  guint n_armies;
  gint64 people, men;
  gint32 gold;
} CstRealm;

typedef struct {
  CstUnitKind kind;
  guint8 realm;
  CstPoint at;
  gboolean in_castle;
  gint32 men;
} CstUnit;

/* What a save knows of a county, besides its owner. */
typedef struct {
  gint32 population, grain, cattle;
  guint8 happiness;
  guint8 castle;   /* 0 for none, then from 1 for a palisade to 5 for a royal castle */
  guint8 garrison; /* the realm whose army holds the castle, or 0 */
} CstLiveCounty;

/* N_() labels, by a county's castle type and by a unit's kind. The first ends with NULL. */
extern const char *const cst_castle_type_labels[CST_MAX_CASTLE_TYPE + 2];
extern const char *const cst_unit_kind_labels[CST_UNIT_TRANSPORT + 1];

/* A new string such as "Summer 1271", or an empty one. */
char *cst_live_dup_date (const CstRecord *live);

/* Refuses a save that was made in the middle of a battle. */
gboolean cst_live_check_editable (const CstRecord *live, GError **error);

/* @number is from 0 to CST_MAX_REALMS. The name is a new string: "The Baron", "Neutral". */
CstRealm cst_live_get_realm (const CstRecord *live, guint number);
char *cst_live_dup_realm_name (const CstRecord *live, guint number);
/* Opaque, for any colour byte. */
CstColour cst_live_colour (guint8 colour);

/* FALSE when unit @number, from 1 to CST_MAX_UNITS, is not on the map. */
gboolean cst_live_get_unit (const CstRecord *live, guint number, CstUnit *unit);

/* Each takes any byte as @county. The name is a new string, from the map in the save's slot. */
CstLiveCounty cst_live_get_county (const CstRecord *live, guint8 county);
char *cst_live_dup_county_name (const CstRecord *live, guint8 county);
guint8 cst_live_get_owner (const CstRecord *live, guint8 county);

/* Overwrites @map with the campaign as it stands, under the surround and names of the map in its
 * slot. Pictures stay the save's own, so a built castle is a CST_THING_CASTLE in CST_BANK_CASTLE.
 * Only industries go back to their first frame, which for a smithy, a CST_THING_UNKNOWN_SITE, is
 * CST_FRAME_SMITHY. */
void cst_live_to_map (const CstRecord *live, CstMap *map);
