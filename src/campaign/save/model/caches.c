#include "campaign/save/model/caches.h"

#include "campaign/save/model/cells.h"
#include "campaign/save/model/geography.h"

#define CROWDING_STEP 10
#define MAX_CROWDING 40

guint
cst_live_count_counties (const CstLive *live, guint realm)
{
  guint count = 0;

  CST_FOR_COUNTIES (id, live)
    count += live->counties[id][CST_COUNTY_OWNER] == realm;
  return count;
}

guint
cst_live_count_armies (const CstLive *live, guint realm)
{
  guint count = 0;

  CST_FOR_UNITS (unit, live)
    count +=
      cst_live_unit_is (live, unit, CST_UNIT_ARMY) && live->units[unit][CST_UNIT_OWNER] == realm;
  return count;
}

guint
cst_live_count_rivals (const CstLive *live)
{
  guint count = 0;

  CST_FOR_LORDS (realm, live)
    count += !cst_live_is_human (live, realm);
  return count;
}

static int
men_per_crown (const CstLive *live, guint realm)
{
  static const int for_human = 4;
  static const int by_difficulty[CST_MAX_DIFFICULTY + 1] = { 3, 5, 10, 10 };
  gint32 difficulty = cst_live_word (live, CST_GAME_DIFFICULTY);

  return cst_live_is_human (live, realm) ? for_human
                                         : by_difficulty[CLAMP (difficulty, 0, CST_MAX_DIFFICULTY)];
}

static void
count_wages (CstLive *live, guint realm)
{
  gint64 total = 0;

  CST_FOR_UNITS (unit, live) {
    if (cst_live_unit_is (live, unit, CST_UNIT_ARMY) &&
        live->units[unit][CST_UNIT_OWNER] == realm) {
      gint32 wages = cst_live_unit_men (live, unit) / men_per_crown (live, realm);

      cst_field_set (live->units[unit] + CST_UNIT_WAGES, wages);
      total += wages;
    }
  }
  cst_field_set (live->realms[realm] + CST_REALM_WAGES, total);
}

void
cst_live_count_realms (CstLive *live)
{
  CST_FOR_LORDS (realm, live) {
    guint8 *fields = live->realms[realm];

    fields[CST_REALM_COUNTIES_HELD] = cst_live_count_counties (live, realm);
    fields[CST_REALM_MOST_HELD] =
      MAX (fields[CST_REALM_MOST_HELD], fields[CST_REALM_COUNTIES_HELD]);
    count_wages (live, realm);
  }
  cst_live_set_word (live, CST_GAME_N_RIVALS, cst_live_count_rivals (live));
}

static gint32
crowding_of (gint32 cattle, guint n_pastures)
{
  gint32 crowding = CROWDING_STEP;

  while (crowding < MAX_CROWDING && (n_pastures == 0 || cattle / (gint32) n_pastures > crowding))
    crowding += CROWDING_STEP;
  return crowding;
}

static void
count_fields (CstLive *live, guint id)
{
  guint8 *county = live->counties[id];
  gint32 cattle = cst_field_get (county + CST_COUNTY_CATTLE);
  guint8 census[CST_N_FIELD_USES] = { 0 };
  int cell;

  for (guint place = 0; (cell = cst_live_field_cell (live, id, place)) >= 0; place++)
    census[cst_live_cell_field_use (&live->cells[cell])]++;
  for (guint place = 0; (cell = cst_live_field_cell (live, id, place)) >= 0; place++)
    if (cst_live_cell_field_use (&live->cells[cell]) == CST_FIELD_PASTURE)
      cst_live_cell_graze (&live->cells[cell], cattle, census[CST_FIELD_PASTURE]);

  county[CST_COUNTY_FALLOW] = census[CST_FIELD_FALLOW];
  county[CST_COUNTY_PASTURES] = census[CST_FIELD_PASTURE];
  county[CST_COUNTY_SOWN] = census[CST_FIELD_SOWN];
  county[CST_COUNTY_BARREN] = census[CST_FIELD_BARREN];
  county[CST_COUNTY_RECLAIMING] = census[CST_FIELD_RECLAIMING];
  cst_field_set (county + CST_COUNTY_CROWDING, crowding_of (cattle, census[CST_FIELD_PASTURE]));
}

void
cst_live_count_farms (CstLive *live)
{
  cst_live_list_fields (live);
  CST_FOR_COUNTIES (id, live) {
    count_fields (live, id);
    cst_live_draw_sites (live, id);
  }
}

/* Newcomers are idle. When people are missing, the idle go first and the farmers last. */
static void
count_workers (guint8 *county)
{
  gint64 left = MAX (cst_field_get (county + CST_COUNTY_POPULATION), 0);

  for (CstJob job = 0; job < CST_JOB_IDLE; job++) {
    gint64 workers = CLAMP (cst_field_get (county + CST_COUNTY_WORKERS (job)), 0, left);

    cst_field_set (county + CST_COUNTY_WORKERS (job), workers);
    left -= workers;
  }
  cst_field_set (county + CST_COUNTY_WORKERS (CST_JOB_IDLE), left);
}

void
cst_live_count_people (CstLive *live)
{
  static const guint8 bands[] = { 10, 35, 65, 90 };

  CST_FOR_COUNTIES (id, live) {
    guint8 *county = live->counties[id];

    county[CST_COUNTY_HEALTH_BAND] = 0;
    for (guint i = 0; i < G_N_ELEMENTS (bands); i++)
      county[CST_COUNTY_HEALTH_BAND] += county[CST_COUNTY_HEALTH] >= bands[i];
    cst_field_set (county + CST_COUNTY_GRAIN_COPY, cst_field_get (county + CST_COUNTY_GRAIN));
    cst_field_set (county + CST_COUNTY_CATTLE_COPY, cst_field_get (county + CST_COUNTY_CATTLE));
    count_workers (county);
  }
}

static gboolean
is_friendly (const CstLive *live, guint id, guint realm)
{
  guint owner = live->counties[id][CST_COUNTY_OWNER];

  return cst_is_realm (owner) && (realm == owner || realm == live->realms[owner][CST_REALM_ALLY]);
}

void
cst_live_count_troops (CstLive *live)
{
  gint64 men[CST_MAX_COUNTIES + 1][2] = { 0 };

  CST_FOR_UNITS (unit, live) {
    const guint8 *fields = live->units[unit];
    guint id = fields[CST_UNIT_COUNTY];

    if ((fields[CST_UNIT_KIND] == CST_UNIT_ARMY || fields[CST_UNIT_KIND] == CST_UNIT_MOB) &&
        !fields[CST_UNIT_GARRISONS] && cst_is_county (id))
      men[id][is_friendly (live, id, fields[CST_UNIT_OWNER])] += cst_live_unit_men (live, unit);
  }
  CST_FOR_COUNTIES (id, live) {
    cst_field_set (live->counties[id] + CST_COUNTY_FRIENDLY_MEN, men[id][TRUE]);
    cst_field_set (live->counties[id] + CST_COUNTY_HOSTILE_MEN, men[id][FALSE]);
  }
}

void
cst_live_refresh (CstLive *live)
{
  cst_live_count_realms (live);
  cst_live_count_farms (live);
  cst_live_count_people (live);
  cst_live_count_troops (live);
}
