/* What a new game holds besides land and lords. The figures are those of real saves. */
#include "campaign/save/model/calendar.h"
#include "campaign/save/model/units.h"
#include "campaign/save/new/steps.h"

#define MERCHANT_ALLOWANCE 10
#define MERCHANT_REACH 3
#define PRICE_STRIDE 16
#define PRICE_PER_WAGE 10
#define FIRST_YEAR 1267
#define AUTUMN 3
#define WINTER 4
#define CUSTOM_GAME 2
#define N_BATTLEFIELDS 48
#define N_DRAWS 48

/* The lattice cells on the game's screen. */
static const CstSize view = { 8, 24 };

/* The first vacant road, or else grass, in ever larger boxes about @centre. */
static CstPoint
find_stall (const CstLive *live, CstPoint centre)
{
  for (int wants_road = TRUE; wants_road >= FALSE; wants_road--)
    for (int reach = 1; reach <= MERCHANT_REACH; reach++)
      for (CstPoint at = { 0, centre.y - reach }; at.y <= centre.y + reach; at.y++)
        for (at.x = centre.x - reach; at.x <= centre.x + reach; at.x++)
          if (cst_live_is_vacant (live, at) &&
              (!wants_road || live->cells[cst_map_index (at)].flags & CST_MAP_ROAD))
            return at;

  return cst_live_find_vacancy (live, centre);
}

static void
add_merchant (CstLive *live, guint unit, guint home, CstPoint at)
{
  guint8 *fields = live->units[unit];

  fields[CST_UNIT_OWNER] = CST_NOBODY;
  fields[CST_UNIT_KIND] = CST_UNIT_MERCHANT;
  fields[CST_UNIT_NAME] = unit - 1;
  fields[CST_UNIT_YEAR] = 1;
  fields[CST_UNIT_MORALE] = CST_MAX_PERCENT;
  fields[CST_UNIT_ALLOWANCE] = MERCHANT_ALLOWANCE;
  fields[CST_UNIT_MERCHANT_HOME] = home;
  cst_live_place_unit (live, unit, at);
  cst_live_set_word (live, CST_GAME_N_MERCHANTS, unit);
}

static void
add_merchants (CstLive *live, const CstTables *tables)
{
  for (guint n = 1; n <= CST_MAX_ROUTES; n++) {
    const CstRoute *route = &tables->routes[n];
    CstPoint at =
      route->home ? find_stall (live, tables->counties[route->home].centre) : CST_NOWHERE;

    memcpy (cst_live_word_bytes (live, CST_GAME_ROUTES) + (n - 1) * sizeof route->stops,
            route->stops, sizeof route->stops);
    cst_live_word_bytes (live, CST_GAME_MERCHANT_HOMES)[n - 1] = route->home;
    if (at.x >= 0)
      add_merchant (live, n, route->home, at);
  }
}

static void
add_bands (CstLive *live, guint n_counties)
{
  static const struct {
    guint8 home, troop, period;
    gint32 men, price;
  } bands[CST_MAX_BANDS] = {
    { 1, 4, 5, 100, 1800 },  { 2, 4, 3, 200, 3500 },  { 4, 5, 6, 150, 3000 },
    { 5, 5, 4, 200, 4000 },  { 7, 3, 2, 200, 5500 },  { 8, 3, 7, 100, 2700 },
    { 10, 1, 5, 100, 3000 }, { 11, 1, 2, 200, 6000 }, { 13, 2, 1, 150, 1900 },
    { 14, 2, 3, 250, 3100 }, { 16, 6, 6, 50, 2700 },  { 17, 6, 7, 100, 5500 },
  };
  guint count = n_counties < 3 ? n_counties : MIN (n_counties - 1, CST_MAX_BANDS);

  for (guint i = 0; i < count; i++) {
    guint8 *band = live->bands[i + 1];

    band[CST_BAND_HOME] = band[CST_BAND_COUNTY] = bands[i].home;
    band[CST_BAND_TROOP] = bands[i].troop;
    band[CST_BAND_PERIOD] = band[CST_BAND_WAIT] = bands[i].period;
    cst_field_set (band + CST_BAND_MEN, bands[i].men);
    cst_field_set (band + CST_BAND_PRICE, bands[i].price);
    cst_field_set (band + CST_BAND_WAGES, bands[i].price / PRICE_PER_WAGE);
  }
  cst_live_set_word (live, CST_GAME_N_BANDS, count);
}

void
cst_scenario_open_trade (CstLive *live, const CstTables *tables)
{
  static const gint32 prices[] = { 0, 2, 12, 0, 1, 0, 1, 2, 1, 13, 16, 10, 24, 23, 44, 0 };

  add_merchants (live, tables);
  add_bands (live, tables->n_counties);
  for (guint i = 0; i < G_N_ELEMENTS (prices); i++)
    cst_live_set_word (live, CST_GAME_PRICES + PRICE_STRIDE * i, prices[i]);
}

void
cst_scenario_shuffle (guint8 *items, guint count, GRand *rand)
{
  for (; count > 1; count--) {
    gint32 other = g_rand_int_range (rand, 0, (gint32) count);
    guint8 item = items[other];

    items[other] = items[count - 1];
    items[count - 1] = item;
  }
}

static void
draw_lots (CstLive *live, GRand *rand)
{
  static const guint8 lots[] = { 0, 6, 11, 16, 21, 26, 41, 100 };
  guint8 *order = cst_live_word_bytes (live, CST_GAME_BATTLE_ORDER);

  for (guint i = 0; i < 2; i++)
    cst_live_set_word (live, CST_GAME_RANDOM + i * sizeof (gint32),
                       g_rand_int_range (rand, 1, G_MAXINT32));
  for (guint i = 0; i < N_BATTLEFIELDS; i++)
    order[i] = i;
  cst_scenario_shuffle (order, N_BATTLEFIELDS, rand);
  for (guint i = 0; i < N_DRAWS; i++)
    cst_live_word_bytes (live, CST_GAME_DRAWS)[i] =
      lots[g_rand_int_range (rand, 0, G_N_ELEMENTS (lots))];
}

static void
look_at (CstLive *live, guint home)
{
  CstPoint town = cst_map_point (cst_field_get_cell (live->counties[home] + CST_COUNTY_TOWN));
  CstPoint at = cst_cell_to_lattice (town);

  cst_live_set_word (live, CST_GAME_SELECTED_COUNTY, home);
  cst_live_set_word (live, CST_GAME_VIEW,
                     CLAMP (at.x - view.width / 2, 0, CST_LATTICE_COLUMNS - 1 - view.width));
  cst_live_set_word (
    live, CST_GAME_VIEW + sizeof (gint32),
    CLAMP ((at.y & ~1) - view.height / 2, 0, CST_LATTICE_ROWS - 1 - 2 * view.height));
}

void
cst_scenario_start_clock (CstLive *live, guint home, GRand *rand)
{
  static const struct {
    CstGameWord first;
    guint count;
    gint32 values[4];
  } words[] = {
    { CST_GAME_FIRST_YEAR, 3, { FIRST_YEAR, AUTUMN, 1 } },
    { CST_GAME_TURN, 1, { 1 } },
    { CST_GAME_HISTORY_LENGTH, 3, { 1, 0, 1 } },
    { CST_GAME_PHASE, 4, { 1, 0, 7, 4 } },
    { CST_GAME_WEATHER_COUNTY, 1, { 1 } },
    { CST_GAME_MARKET, 3, { 1, 0, 1 } },
    { CST_GAME_ALWAYS_TWO, 1, { 2 } },
    { CST_GAME_ALWAYS_SIX, 1, { 6 } },
    { CST_GAME_MODE, 1, { CUSTOM_GAME } },
    { CST_GAME_ALWAYS_TEN, 1, { 10 } },
  };

  for (guint i = 0; i < G_N_ELEMENTS (words); i++)
    for (guint n = 0; n < words[i].count; n++)
      cst_live_set_word (live, words[i].first + n * sizeof (gint32), words[i].values[n]);

  cst_live_set_date (live, FIRST_YEAR + 1, WINTER);
  look_at (live, home);
  draw_lots (live, rand);
}
