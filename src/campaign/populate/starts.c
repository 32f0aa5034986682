/* There are at most 4,368 ways to seat five lords in sixteen counties, so all are tried. */
#include "campaign/populate/starts.h"

#include "campaign/model/balance.h"
#include "campaign/model/tables.h"
#include "campaign/model/walk.h"

#define FAR_AWAY 999 /* the distance to a town that cannot be reached */

/* A seating's merit is the distance between its closest lords, changed by these percentages. */
#define FAIR_BONUS 45
#define PAIRED_BONUS 12
#define BORDER_PENALTY 15 /* for each two lords whose counties touch */

typedef enum {
  BY_POINTS,
  BY_STEPS,
  N_MEASURES,
} Measure;

typedef struct {
  int distance[N_MEASURES][CST_MAX_COUNTIES + 1][CST_MAX_COUNTIES + 1];
  guint8 partner[CST_MAX_COUNTIES + 1]; /* the county that is its image */
  CstCountySet neighbours[CST_MAX_COUNTIES + 1];
  CstCountySet eligible;
  gboolean symmetric;
} Chart;

typedef struct {
  guint8 counties[CST_MAX_STARTS];
  guint length;
  CstCountySet set;
} Seating;

/* The human and the computer's lords in each mission of the original campaign and the Siege Pack.
 */
static const struct {
  guint8 slot, lords;
} missions[] = {
  { 17, 2 }, { 12, 3 }, { 2, 4 },  { 5, 5 },  { 0, 5 },  { 3, 5 },  { 7, 5 },
  { 4, 5 },  { 52, 2 }, { 53, 2 }, { 45, 3 }, { 44, 4 }, { 41, 5 }, { 42, 5 },
};

guint
cst_starts_for_campaign (guint slot)
{
  for (guint i = 0; i < G_N_ELEMENTS (missions); i++)
    if (missions[i].slot == slot)
      return missions[i].lords;

  return 0;
}

static CstPoint
seat_of (const CstCountyTable *county)
{
  return county->town.count > 0 ? county->town.first : county->castle.first;
}

/* Covers the counties in @wanted that have a castle plot. */
static void
draw_chart (Chart *chart, const CstBuilder *builder, CstCountySet wanted)
{
  guint8 costs[CST_MAP_CELLS];
  CstTables tables;
  CstMapObject plot;
  CstWalk walk;

  *chart = (Chart){ .symmetric = builder->turn != CST_TURN_NONE };
  cst_tables_load (&tables, builder->map);
  cst_walk_costs (builder->map, costs);

  for (guint8 id = 1; id <= tables.n_counties; id++) {
    CstPoint seat = seat_of (&tables.counties[id]);

    if (!cst_county_set_has (wanted, id) ||
        !cst_map_find_object (builder->map, id, CST_THING_CASTLE, &plot))
      continue;
    chart->eligible |= 1u << id;
    chart->neighbours[id] = tables.counties[id].neighbours;
    chart->partner[id] =
      cst_map_county (builder->map, cst_builder_image (builder, CST_THING_TOWN, seat));

    for (Measure measure = 0; measure < N_MEASURES; measure++) {
      cst_walk_from_town (&walk, costs, seat,
                          measure == BY_STEPS ? CST_GAIT_STEPS : CST_GAIT_MARCH);
      for (guint8 other = 1; other <= tables.n_counties; other++)
        chart->distance[measure][id][other] =
          MIN (cst_walk_to_town (&walk, seat_of (&tables.counties[other])), FAR_AWAY);
    }
  }
}

static void
seat (Seating *seating, guint8 id)
{
  if (seating->length < CST_MAX_STARTS && !cst_county_set_has (seating->set, id)) {
    seating->counties[seating->length++] = id;
    seating->set |= 1u << id;
  }
}

static int
nearest_rival (const Chart *chart, Measure measure, const Seating *seating, guint8 id)
{
  int nearest = FAR_AWAY;

  for (guint i = 0; i < seating->length; i++)
    if (seating->counties[i] != id)
      nearest = MIN (nearest, chart->distance[measure][id][seating->counties[i]]);
  return nearest;
}

/* Also gives the distance between the closest lords, in both measures together. */
static guint
spread_of (const Chart *chart, const Seating *seating, int *closest)
{
  guint spread = 0;

  *closest = 0;
  for (Measure measure = 0; measure < N_MEASURES; measure++) {
    int shortest = FAR_AWAY, longest = 0;

    for (guint i = 0; i < seating->length; i++) {
      int distance = nearest_rival (chart, measure, seating, seating->counties[i]);

      shortest = MIN (shortest, distance);
      longest = MAX (longest, distance);
    }
    spread = MAX (spread, cst_balance_spread (MIN (shortest, longest), longest));
    *closest += shortest;
  }
  return spread;
}

static guint
count_paired (const Chart *chart, const Seating *seating)
{
  guint count = 0;

  for (const guint8 *id = seating->counties; id < seating->counties + seating->length; id++)
    count += chart->partner[*id] != *id && cst_county_set_has (seating->set, chart->partner[*id]);
  return count;
}

static guint
count_borders (const Chart *chart, const Seating *seating)
{
  guint count = 0;

  for (guint i = 0; i < seating->length; i++)
    count += cst_county_set_count (chart->neighbours[seating->counties[i]] & seating->set);
  return count / 2;
}

/* On a symmetric map, an even number of lords must all sit in pairs. */
static int
merit_of (const Chart *chart, const Seating *seating)
{
  int n_paired = count_paired (chart, seating);
  int closest, spread, percent;

  if (chart->symmetric && seating->length % 2 == 0 && n_paired < (int) seating->length)
    return 0;

  spread = spread_of (chart, seating, &closest);
  percent = 100 - MIN (spread, 100) / 2 + (spread < CST_FAIR_SPREAD ? FAIR_BONUS : 0) +
            n_paired * PAIRED_BONUS;
  return closest * percent * 100 / (100 + (int) count_borders (chart, seating) * BORDER_PENALTY);
}

/* Tries every way to fill @given up to @wanted lords. */
static CstCountySet
find_best (const Chart *chart, const Seating *given, guint wanted)
{
  CstCountySet vacant = chart->eligible & ~given->set;
  guint missing = MIN (wanted - given->length, cst_county_set_count (vacant));
  CstCountySet best = 0;
  int highest = -1;

  for (CstCountySet extra = vacant; extra; extra = (extra - 1) & vacant) {
    Seating seating = *given;
    int merit;

    if (cst_county_set_count (extra) != missing)
      continue;
    for (guint8 id = 1; id <= CST_MAX_COUNTIES; id++)
      if (cst_county_set_has (extra, id))
        seat (&seating, id);

    merit = merit_of (chart, &seating);
    if (merit > highest) {
      highest = merit;
      best = extra;
    }
  }
  return best;
}

/* The first to be seated is one end of the longest journey. */
static int
remoteness (const Chart *chart, const Seating *seating, CstCountySet waiting, guint8 id)
{
  int farthest = 0;

  if (seating->length > 0)
    return nearest_rival (chart, BY_POINTS, seating, id);

  for (guint8 other = 1; other <= CST_MAX_COUNTIES; other++)
    if (cst_county_set_has (waiting, other))
      farthest = MAX (farthest, chart->distance[BY_POINTS][id][other]);
  return farthest;
}

static void
seat_farthest_first (const Chart *chart, Seating *seating, CstCountySet waiting)
{
  while (waiting) {
    guint8 next = g_bit_nth_lsf (waiting, -1);

    for (guint8 id = next + 1; id <= CST_MAX_COUNTIES; id++)
      if (cst_county_set_has (waiting, id) &&
          remoteness (chart, seating, waiting, id) > remoteness (chart, seating, waiting, next))
        next = id;
    seat (seating, next);
    waiting &= ~(1u << next);
  }
}

/* Takes every start off the map, and returns those worth keeping. */
static Seating
unseat (CstMap *map, CstCountySet eligible)
{
  guint8 numbers[CST_MAX_COUNTIES + 1] = { 0 };
  Seating seating = { 0 };

  for (int cell = 0; cell < CST_MAP_CELLS; cell++) {
    guint8 id = map->county[cell];

    if (!cst_map_start_at (map, cell))
      continue;
    if (cst_is_county (id) && (!numbers[id] || map->marker[cell] < numbers[id]))
      numbers[id] = map->marker[cell];
    map->marker[cell] = 0;
  }

  for (guint number = 1; number <= G_MAXUINT8; number++)
    for (guint8 id = 1; id <= CST_MAX_COUNTIES; id++)
      if (numbers[id] == number && cst_county_set_has (eligible, id))
        seat (&seating, id);
  return seating;
}

guint
cst_starts_mend (const CstBuilder *builder, guint wanted)
{
  Seating seating;
  Chart chart;
  int closest;

  draw_chart (&chart, builder, G_MAXUINT32);
  seating = unseat (builder->map, chart.eligible);
  if (seating.length < wanted)
    seat_farthest_first (&chart, &seating, find_best (&chart, &seating, wanted));

  for (guint i = 0; i < seating.length; i++)
    cst_map_set_start (builder->map, seating.counties[i], i + 1, NULL);
  return spread_of (&chart, &seating, &closest);
}

guint
cst_starts_spread (const CstBuilder *builder)
{
  Seating seating = { 0 };
  Chart chart;
  int closest;

  for (guint8 number = 1; number <= CST_MAX_STARTS; number++)
    if (cst_is_county (cst_map_find_start (builder->map, number)))
      seat (&seating, cst_map_find_start (builder->map, number));

  draw_chart (&chart, builder, seating.set);
  return spread_of (&chart, &seating, &closest);
}
