#include "project/sample-scenario.h"

#include "campaign/save/edit/armies.h"
#include "campaign/save/edit/lords.h"
#include "campaign/save/new/file.h"
#include "campaign/save/new/scenario.h"

#define N_LORDS 3
#define NORMAN_KEEP 3
#define MEDIUM_ARMY 2

static guint
find_neutral_neighbour (const CstRecord *live, guint home)
{
  const guint8 *county = live->live.counties[home];

  for (guint i = 0; i < county[CST_COUNTY_N_NEIGHBOURS]; i++)
    if (!cst_live_get_owner (live, county[CST_COUNTY_NEIGHBOURS + i]))
      return county[CST_COUNTY_NEIGHBOURS + i];

  return home;
}

static gboolean
strengthen (CstRecord *live, guint realm, GError **error)
{
  static const int garrison[CST_N_FOOT_AND_HORSE] = { [CST_TROOP_ARCHERS] = 80 };
  guint home = live->live.realms[realm][CST_REALM_HOME];

  return cst_live_add_garrison (live, home, realm, garrison, error) &&
         cst_live_set_owner (live, find_neutral_neighbour (live, home), realm, CST_GARRISON_REFUSE,
                             error);
}

GBytes *
cst_sample_make_save (const CstRecord *map, GError **error)
{
  CstScenarioOptions options = CST_SCENARIO_OPTIONS_DEFAULT;
  g_autoptr (CstRecord) live = NULL;

  options.n_lords = N_LORDS;
  options.castle = NORMAN_KEEP;
  options.army = MEDIUM_ARMY;
  live = cst_scenario_new (map, &options, error);
  for (guint realm = 1; realm <= N_LORDS; realm++)
    if (!live || !strengthen (live, realm, error))
      return NULL;

  return cst_live_to_file (live);
}
