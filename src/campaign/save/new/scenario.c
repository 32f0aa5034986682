#include "campaign/save/new/scenario.h"

#include <glib/gi18n-lib.h>

#include "campaign/domain.h"
#include "campaign/save/edit/armies.h"
#include "campaign/save/model/caches.h"
#include "campaign/save/model/cells.h"
#include "campaign/save/model/realms.h"
#include "campaign/save/model/units.h"
#include "campaign/save/new/file.h"
#include "campaign/save/new/steps.h"
#include "format/error.h"

#define PLAYER 1
#define NEUTRAL_GRAIN 100
#define BOWS_PER_DIFFICULTY 20
#define HISTORY_ENTRY 8

const char cst_scenario_caveat[] =
  N_ ("Scenarios made this way are untried in play. The safe way is to start the map in the game, "
      "save at once, and edit that saved game.");

const char *const cst_status_names[] = { "weak", "medium", "strong", NULL };
const char *const cst_status_labels[] = { N_ ("Weak"), N_ ("Medium"), N_ ("Strong"), NULL };
const char *const cst_arms_names[] = { "none", "small", "medium", "large", NULL };
const char *const cst_arms_labels[] = { N_ ("None"), N_ ("Small"), N_ ("Medium"), N_ ("Large"),
                                        NULL };

/* After the first season. People and happiness are those of a neutral county, then of a lord's. */
static const struct {
  gint32 grain, cattle;
  guint8 health;
  gint32 people[2];
  guint8 happiness[2];
} statuses[] = {
  [CST_STATUS_WEAK] = { 10, 40, 45, { 178, 165 }, { 52, 47 } },
  [CST_STATUS_MEDIUM] = { 0, 95, 65, { 456, 435 }, { 77, 72 } },
  [CST_STATUS_STRONG] = { 500, 330, 85, { 1169, 1169 }, { 92, 92 } },
};

/* By level: crossbows, maces, swords, pikes, bows and armour. */
static const gint32 armouries[CST_MAX_ARMS_LEVEL + 1][CST_N_WEAPONS] = {
  { 0 },
  { 0, 0, 25, 0, 25 },
  { 0, 0, 50, 50, 50 },
  { 100, 100, 100, 100, 100 },
};

static const int armies[CST_MAX_ARMS_LEVEL + 1][CST_N_FOOT_AND_HORSE] = {
  { 0 },
  { [CST_TROOP_SWORDS] = 25, [CST_TROOP_ARCHERS] = 25 },
  { [CST_TROOP_SWORDS] = 50, [CST_TROOP_PIKES] = 50, [CST_TROOP_ARCHERS] = 50 },
  { [CST_TROOP_SWORDS] = 100, [CST_TROOP_PIKES] = 100, [CST_TROOP_ARCHERS] = 100 },
};

static GRand *
new_rand (const CstScenarioOptions *options)
{
  return g_rand_new_with_seed_array ((guint32[]){ (guint32) options->seed, options->seed >> 32 },
                                     2);
}

static gboolean
check_map (const CstRecord *map, GError **error)
{
  g_autoptr (GPtrArray) problems = cst_problems_find (&cst_map_domain, map);

  if (cst_record_is_unused (map))
    return cst_fail (error, CST_ERROR_REFUSED, _ ("This map is empty"));
  if (map->id.index >= CST_LISTED_SLOTS)
    return cst_fail (error, CST_ERROR_REFUSED, _ ("The game cannot use a map after slot %d"),
                     CST_LISTED_SLOTS - 1);

  return cst_problems_count (problems, CST_SEVERITY_ERROR) == 0 ||
         cst_fail (error, CST_ERROR_REFUSED, _ ("A scenario needs a map without errors. %s"),
                   ((const CstProblem *) problems->pdata[0])->message);
}

/* Gives each of @hands from @first to @last that is 0 the next of @cards that no other holds.
 * Fails when two hold the same, or the cards run out. */
static gboolean
deal (int *hands, int first, int last, const guint8 *cards, guint n_cards)
{
  guint32 held = 0;

  for (int lord = first; lord <= last; lord++) {
    if (hands[lord] && held >> hands[lord] & 1)
      return FALSE;
    held |= 1u << hands[lord];
  }
  for (int lord = first; lord <= last; lord++) {
    for (guint i = 0; !hands[lord] && i < n_cards; i++)
      hands[lord] = held >> cards[i] & 1 ? 0 : cards[i];
    if (!hands[lord])
      return FALSE;
    held |= 1u << hands[lord];
  }
  return TRUE;
}

static int
count_lords (const CstScenarioOptions *options, guint n_starts)
{
  for (int lord = CST_MAX_REALMS; lord >= CST_MIN_LORDS; lord--)
    if (options->homes[lord] || options->characters[lord])
      return lord;

  return (int) n_starts;
}

gboolean
cst_scenario_deal (const CstRecord *map, CstScenarioOptions *options, GError **error)
{
  g_autoptr (GRand) rand = new_rand (options);
  guint8 characters[CST_N_CHARACTERS] = { 1, 2, 3, 4 };
  CstTables tables;

  if (!check_map (map, error))
    return FALSE;

  cst_tables_load (&tables, &map->map);
  if (options->n_lords == 0)
    options->n_lords = count_lords (options, tables.n_starts);
  for (int lord = 1; lord <= options->n_lords; lord++)
    if (options->homes[lord] > tables.n_counties)
      return cst_fail (error, CST_ERROR_REFUSED,
                       _ ("This map’s counties are numbered from 1 to %d"), tables.n_counties);

  /* A game of N lords uses the first N starts. */
  cst_scenario_shuffle (tables.starts + 1, MIN (tables.n_starts, (guint) options->n_lords), rand);
  cst_scenario_shuffle (characters, CST_N_CHARACTERS, rand);
  if (!deal (options->homes, PLAYER, options->n_lords, tables.starts + 1, tables.n_starts))
    return cst_fail (error, CST_ERROR_REFUSED,
                     _ ("Each of %d lords needs a county of their own, and this map has %u starts"),
                     options->n_lords, tables.n_starts);

  return deal (options->characters, PLAYER + 1, options->n_lords, characters, CST_N_CHARACTERS) ||
         cst_fail (error, CST_ERROR_REFUSED, _ ("No two lords can be the same character"));
}

static void
reset_county (guint8 *county, guint id)
{
  static const gint32 shares[CST_JOB_IDLE] = { 33, 50, 17, 0, 0, 0, 100, 0 };
  static const guint climate_zones[] = { 4, 6, 10, 12 };
  static const struct {
    gsize field;
    guint8 value;
  } bytes[] = {
    { CST_COUNTY_RATIONS, 3 },           { CST_COUNTY_BEEF_PERCENT, 100 },
    { CST_COUNTY_INDUSTRY_PERCENT, 25 }, { CST_COUNTY_WEAPON, CST_WEAPON_BOWS },
    { CST_COUNTY_ALWAYS_TWO, 2 },        { CST_COUNTY_WEATHER, 3 },
    { CST_COUNTY_WETNESS, 50 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (bytes); i++)
    county[bytes[i].field] = bytes[i].value;
  for (CstJob job = 0; job < CST_JOB_IDLE; job++)
    cst_field_set (county + CST_COUNTY_SHARE (job), shares[job]);
  for (guint i = 0; i < G_N_ELEMENTS (climate_zones); i++)
    county[CST_COUNTY_CLIMATE] += id >= climate_zones[i];
  county[CST_COUNTY_PARITY] = id & 1;
}

/* With no season run, there is no forecast to share the work by, so everyone minds the cattle. */
static void
settle_county (CstLive *live, guint id, const CstScenarioOptions *options)
{
  guint8 *county = live->counties[id];
  gboolean is_held = county[CST_COUNTY_OWNER] != 0;
  gint32 people = statuses[options->status].people[is_held];

  reset_county (county, id);
  cst_live_set_population (live, id, people);
  cst_field_set (county + CST_COUNTY_WORKERS (CST_JOB_CATTLE), people);
  cst_field_set (county + CST_COUNTY_GRAIN,
                 statuses[options->status].grain + (is_held ? 0 : NEUTRAL_GRAIN));
  cst_field_set (county + CST_COUNTY_CATTLE, statuses[options->status].cattle);
  county[CST_COUNTY_HEALTH] = statuses[options->status].health;
  county[CST_COUNTY_HAPPINESS] = statuses[options->status].happiness[is_held];
  county[CST_COUNTY_CASTLE_TYPE] = is_held ? options->castle : 0;
  cst_live_draw_castle (live, id);
}

/* The player is blue, and the others follow in the game's order. */
guint8
cst_scenario_colour_of (int lord)
{
  return lord == PLAYER ? CST_N_COLOURS : lord - 1;
}

static void
seat_lord (CstLive *live, guint realm, const CstScenarioOptions *options)
{
  CstSeat seat = { realm == PLAYER ? 0 : options->characters[realm],
                   cst_scenario_colour_of ((int) realm), options->homes[realm], options->gold };

  cst_live_seat_lord (live, realm, &seat);
  for (CstWeapon weapon = 0; weapon < CST_N_WEAPONS; weapon++) {
    gboolean has_bonus = weapon == CST_WEAPON_BOWS && realm != PLAYER;

    cst_field_set (live->realms[realm] + CST_REALM_WEAPONS (weapon),
                   armouries[options->weapons][weapon] +
                     (has_bonus ? BOWS_PER_DIFFICULTY * options->difficulty : 0));
  }
  cst_live_count_weapons (live, realm);
}

static void
explore (CstLive *live, guint home)
{
  for (int cell = 0; cell < CST_MAP_CELLS; cell++)
    for (guint i = 0; i < G_N_ELEMENTS (cst_around); i++)
      if (live->cells[cell].county == home ||
          cst_live_county_at (live, cst_point_add (cst_map_point (cell), cst_around[i])) == home)
        live->cells[cell].bank |= CST_LIVE_EXPLORED;
}

static void
begin_game (CstLive *live, const CstRecord *map, const CstTables *tables,
            const CstScenarioOptions *options)
{
  g_autoptr (GRand) rand = new_rand (options);

  cst_scenario_lay_land (live, &map->map, tables, options->difficulty);
  for (int realm = 1; realm <= CST_MAX_REALMS; realm++) {
    if (realm <= options->n_lords)
      seat_lord (live, realm, options);
    else
      cst_live_unseat_lord (live, realm);
  }
  CST_FOR_COUNTIES (id, live)
    settle_county (live, id, options);

  cst_scenario_open_trade (live, tables);
  cst_scenario_start_clock (live, options->homes[PLAYER], rand);
  explore (live, options->homes[PLAYER]);
  cst_live_set_word (live, CST_GAME_DIFFICULTY, options->difficulty);
  cst_live_set_word (live, CST_GAME_LOCAL_REALM, PLAYER);
  cst_live_set_word (live, CST_GAME_MAP_SLOT, map->id.index);
  cst_live_set_word (live, CST_GAME_N_STARTS, tables->n_starts);
  cst_live_set_word (live, CST_GAME_FIRST_RIVALS, options->n_lords - 1);
  cst_live_refresh (live);
}

/* What the file holds besides the record: the history of its one turn. */
static GBytes *
make_history (const CstRecord *record)
{
  guint8 *file = g_malloc0 (CST_SAVE_SIZE);

  CST_FOR_COUNTIES (id, &record->live) {
    guint8 *entry = file + CST_SAVE_HISTORY + HISTORY_ENTRY * id;
    CstLiveCounty county = cst_live_get_county (record, id);

    cst_field_set (entry, county.population);
    cst_field_set (entry + sizeof (gint32), county.happiness);
  }
  return g_bytes_new_take (file, CST_SAVE_SIZE);
}

CstRecord *
cst_scenario_new (const CstRecord *map, const CstScenarioOptions *wishes, GError **error)
{
  g_autoptr (CstRecord) record = cst_record_new ((CstRecordId){ CST_KIND_LIVE });
  g_autoptr (GBytes) history = NULL;
  CstScenarioOptions options = *wishes;
  CstTables tables;

  if (!cst_scenario_deal (map, &options, error))
    return NULL;

  cst_record_assign (&record->companion, map);
  cst_tables_load (&tables, &map->map);
  begin_game (&record->live, map, &tables, &options);
  for (int realm = 1; options.army > 0 && realm <= options.n_lords; realm++) {
    CstPoint at =
      cst_live_find_vacancy (&record->live, tables.counties[options.homes[realm]].centre);

    if (at.x >= 0 && !cst_live_add_army (record, at, realm, armies[options.army], error))
      return NULL;
  }

  record->save = history = make_history (record);
  record->save = cst_live_to_file (record);
  return g_steal_pointer (&record);
}
