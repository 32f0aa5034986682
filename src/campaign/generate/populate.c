#include "campaign/generate/populate.h"

#include <glib/gi18n-lib.h>

#include "campaign/generate/settlement.h"
#include "campaign/model/balance.h"
#include "campaign/paint/counties.h"
#include "campaign/populate/starts.h"
#include "format/error.h"

/* Drawn land may allow no fair starts at all, and then the user is waiting for nothing. */
#define ATTEMPTS 24
#define ROOM_PER_COUNTY (CST_LEAST_COUNTY * 3 / 2)

/* A new record, or NULL when no attempt was usable. */
static CstRecord *
find_best (CstLandscape *landscape, const CstRecord *land)
{
  guint least = CST_FLAW_UNUSABLE;
  CstRecord *best = NULL;

  for (guint attempt = 0; attempt < ATTEMPTS && least > CST_FAIR_SPREAD; attempt++) {
    g_autoptr (CstRecord) made = cst_record_copy (land);
    guint flaw = CST_FLAW_UNUSABLE;

    landscape->map = &made->map;
    if (landscape->drawn || cst_landscape_counties (landscape))
      flaw = cst_landscape_settle (landscape, made, least);
    if (flaw < least) {
      least = flaw;
      cst_record_assign (&best, made);
    }
  }
  return best;
}

/* Bare land, with county 1 for what is to be settled: the counties, or else any land. */
static guint
strip_to_coast (CstMap *bare, const CstMap *map)
{
  gboolean has_counties = cst_map_get_counties (map) != 0;
  guint8 land[CST_MAP_CELLS], settled[CST_MAP_CELLS];

  for (int cell = 0; cell < CST_MAP_CELLS; cell++) {
    land[cell] = map->county[cell] != CST_COUNTY_SEA;
    settled[cell] = (has_counties ? cst_is_county (map->county[cell]) : land[cell]) &&
                    !cst_map_is_rim (cst_map_point (cell));
  }
  memcpy (bare->visible, map->visible, sizeof bare->visible);
  return cst_landscape_lay_ground (bare, land, settled);
}

gboolean
cst_map_populate (CstRecord *record, const CstMapOptions *options, GError **error)
{
  g_autoptr (CstRecord) coast = cst_record_new (CST_TRIAL_SLOT);
  g_autoptr (CstRecord) best = NULL;
  guint area = strip_to_coast (&coast->map, &record->map);
  CstMapOptions plain = *options;
  CstLandscape landscape;

  if (!cst_map_options_check (options, error))
    return FALSE;
  if (area < (guint) options->counties * ROOM_PER_COUNTY)
    return cst_fail (error, CST_ERROR_REFUSED,
                     _ ("The largest piece of land has %u cells, and each county needs %d. Draw "
                        "more land, or ask for fewer counties."),
                     area, ROOM_PER_COUNTY);

  plain.symmetry = CST_LIKENESS_NONE;

  cst_landscape_init (&landscape, &coast->map, &plain);
  best = find_best (&landscape, coast);
  if (!best)
    return cst_fail (error, CST_ERROR_REFUSED,
                     _ ("This land is too narrow for that many counties. Widen it, or ask for "
                        "fewer."));
  cst_landscape_finish (&landscape, record, best);
  return TRUE;
}

/* Also gives the highest number, since a start that the user set keeps its own. */
static int
count_starts (const CstMap *map, int *highest)
{
  int count = 0;

  for (guint8 number = 1; number <= CST_MAX_STARTS; number++) {
    if (cst_is_county (cst_map_find_start (map, number))) {
      *highest = number;
      count++;
    }
  }
  return count;
}

/* Seating the lords numbers them afresh. */
static void
restore_start_numbers (CstMap *map, const CstMap *drawn, int players)
{
  for (int number = 1; number <= players; number++) {
    guint8 county = cst_map_find_start (drawn, number);

    if (cst_is_county (county) && cst_map_get_start (map, county) &&
        cst_map_find_start (map, number))
      cst_map_set_start (map, county, number, NULL);
  }
}

/* From the most lords down, until the starts are fair. If they never are, the most it is. */
static CstRecord *
seat_fairly (const CstRecord *drawn, CstMapOptions options, int fewest)
{
  g_autoptr (CstRecord) first = NULL;

  for (; options.players >= fewest; options.players--) {
    g_autoptr (CstRecord) best = NULL;
    CstLandscape landscape;
    CstBalance balance;

    cst_landscape_init (&landscape, NULL, &options);
    landscape.drawn = &drawn->map;
    best = find_best (&landscape, drawn);
    restore_start_numbers (&best->map, &drawn->map, options.players);

    cst_balance_measure (&balance, &best->map);
    if (balance.fair)
      return g_steal_pointer (&best);
    if (!first)
      first = g_steal_pointer (&best);
  }
  return g_steal_pointer (&first);
}

gboolean
cst_map_populate_counties (CstRecord *record, const CstMapOptions *options, GError **error)
{
  g_autoptr (CstRecord) drawn = cst_record_new (CST_TRIAL_SLOT);
  g_autoptr (CstRecord) best = NULL;
  CstMapOptions plain = *options;
  int highest = 0, n_starts = count_starts (&record->map, &highest), fewest;

  plain.symmetry = CST_LIKENESS_NONE;
  plain.counties = (int) cst_county_set_count (cst_map_get_counties (&record->map));
  if (plain.counties < CST_MIN_COUNTIES)
    return cst_fail (error, CST_ERROR_REFUSED,
                     _ ("There must be at least two counties to keep. Paint or split some, or let "
                        "Populate invent them."));
  if (!cst_map_options_check (&plain, error))
    return FALSE;

  fewest = MAX (MAX (highest, (int) cst_starts_for_campaign (record->id.index)), CST_MIN_PLAYERS);
  fewest = options->players ? MAX (options->players, n_starts) : MIN (fewest, plain.counties);
  plain.players = options->players || n_starts >= CST_MIN_STARTS
                    ? fewest
                    : cst_map_options_count_players (&plain);

  drawn->map = record->map;
  cst_map_close_county_gaps (&drawn->map);
  best = seat_fairly (drawn, plain, MIN (fewest, plain.players));
  record->map = best->map;
  return TRUE;
}
