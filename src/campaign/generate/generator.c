/* Runs the stages of a landscape, judges it by the same rules and balance table as any other map,
 * and rolls again when it falls short. */
#include "campaign/generate/generator.h"

#include <glib/gi18n-lib.h>

#include "campaign/domain.h"
#include "campaign/generate/landscape.h"
#include "campaign/model/balance.h"
#include "campaign/model/minimap.h"
#include "campaign/model/tables.h"
#include "campaign/model/tracts.h"
#include "campaign/model/walk.h"
#include "campaign/paint/counties.h"
#include "campaign/paint/pictures.h"
#include "campaign/populate/roads.h"
#include "campaign/populate/routes.h"
#include "campaign/populate/siting.h"
#include "campaign/populate/starts.h"
#include "format/error.h"

/* A drawn coast may allow no fair starts at all, and then the user is waiting for nothing. */
#define GENERATE_ATTEMPTS 400
#define POPULATE_ATTEMPTS 24
#define SHORT_CUTS 3 /* tried on each landscape whose starts are uneven */

/* No campaign uses it, so a landscape is judged alike wherever it is to go. */
#define DRAFT_SLOT ((CstRecordId){ CST_KIND_MAP, CST_FIRST_FREE_SLOT })

#define LEAST_FIELDS 6
#define FIELD_RANGE 12 /* more fields at the highest amount of farmland */
#define CELLS_PER_FIELD 6
#define LARGEST_POCKET 8 /* a shut-in patch of grass up to this size is wooded over */
#define ROOM_PER_COUNTY (CST_LEAST_COUNTY * 3 / 2)

/* A landscape's flaw is the spread of its starts in per cent, plus these. */
#define FLAW_UNEQUAL 100
#define FLAW_WARNING 30
#define FLAW_UNUSABLE G_MAXUINT

/* Under symmetry a county may have been given its block already, as its partner's image. */
static void
build_blocks (const CstLandscape *landscape, const CstBuilder *builder, CstThing block,
              const CstPoint *wishes)
{
  for (int id = 1; id <= landscape->options.counties; id++)
    if (cst_map_count_objects (landscape->map, id, block) == 0)
      cst_siting_build (builder, id, block, wishes ? wishes[id] : CST_NOWHERE);
}

/* Keeps later building to the ground that armies can get to. */
static void
close_pockets (const CstLandscape *landscape, CstBuilder *builder)
{
  CstTracts tracts;

  cst_walk_costs (landscape->map, builder->mainland);
  for (int cell = 0; cell < CST_MAP_CELLS; cell++)
    builder->mainland[cell] = builder->mainland[cell] != CST_COST_BLOCKED;
  cst_tracts_find (&tracts, builder->mainland);

  for (int cell = 0; cell < CST_MAP_CELLS && !builder->treeless; cell++)
    if (builder->mainland[cell] && tracts.size[tracts.of[cell]] <= LARGEST_POCKET &&
        cst_map_thing (landscape->map, cst_map_point (cell)) == CST_THING_GRASS)
      cst_builder_put (builder, CST_THING_FOREST, cst_map_point (cell));
  cst_tracts_keep_largest (builder->mainland);
}

/* Even numbers, so that a county that is its own image can have its fields in pairs. */
static void
add_fields (CstLandscape *landscape, const CstBuilder *builder, const CstTables *tables)
{
  int usual = LEAST_FIELDS + FIELD_RANGE * landscape->options.farmland / CST_MAX_AMOUNT;
  int for_starts = usual;

  for (int start = 1; start <= landscape->options.players; start++)
    for_starts =
      MIN (for_starts, (int) tables->counties[tables->starts[start]].land.count / CELLS_PER_FIELD);

  for (int id = 1; id <= landscape->options.counties; id++) {
    const CstCountyTable *county = &tables->counties[id];
    CstPoint image = cst_builder_image (builder, CST_THING_TOWN, county->town.first);
    guint8 partner = cst_map_county (landscape->map, image);
    int wanted = usual + cst_landscape_between (landscape, -2, 3);

    wanted = MIN (wanted, (int) county->land.count / CELLS_PER_FIELD);
    if (county->start || tables->counties[partner].start)
      wanted = for_starts;
    if (partner >= id || county->start)
      cst_siting_add_fields (builder, id, CLAMP (wanted, LEAST_FIELDS, CST_MAX_FIELDS) & ~1);
  }
}

/* Every lord can make weapons, and must conquer for stone unless there is nothing to conquer. */
static void
add_industries (const CstLandscape *landscape, const CstBuilder *builder, const CstTables *tables)
{
  for (int start = 1; start <= landscape->options.players; start++) {
    cst_siting_add_industry (builder, tables->starts[start], CST_THING_LUMBER);
    cst_siting_add_industry (builder, tables->starts[start], CST_THING_IRON);
    if (landscape->options.counties == landscape->options.players)
      cst_siting_add_industry (builder, tables->starts[start], CST_THING_QUARRY);
  }
  for (int id = 1; id <= landscape->options.counties; id++)
    cst_siting_add_industries (builder, id);
}

static void
furnish (CstLandscape *landscape, CstBuilder *builder)
{
  CstTables tables;

  close_pockets (landscape, builder);
  cst_tables_load (&tables, landscape->map);
  add_fields (landscape, builder, &tables);
  add_industries (landscape, builder, &tables);
  for (int id = 1; id <= landscape->options.counties; id++)
    cst_siting_add_villages (builder, id);
  cst_routes_mend (landscape->map);
}

static guint
judge (CstRecord *record, const CstBuilder *builder, guint players)
{
  static const char *const finishing[] = { "quarry-order", "smithy", NULL };
  g_autoptr (GPtrArray) problems = cst_problems_find (&cst_map_domain, record);
  CstBalance balance;

  if (problems->len > 0) {
    cst_problems_fix (&cst_map_domain, record, CST_SEVERITY_WARNING, finishing);
    g_ptr_array_unref (problems);
    problems = cst_problems_find (&cst_map_domain, record);
  }

  cst_balance_measure (&balance, &record->map);
  if (cst_problems_count (problems, CST_SEVERITY_ERROR) > 0 || balance.n_rows != players)
    return FLAW_UNUSABLE;

  return cst_starts_spread (builder) + (balance.fair ? 0 : FLAW_UNEQUAL) +
         problems->len * FLAW_WARNING;
}

/* Brings the lord who is farthest from any rival nearer to one, by a new road. */
static void
help_the_remotest (const CstBuilder *builder)
{
  const CstBalanceRow *remotest;
  CstBalance balance;

  cst_balance_measure (&balance, builder->map);
  remotest = balance.rows;
  for (const CstBalanceRow *row = balance.rows; row < balance.rows + balance.n_rows; row++)
    if (row->distance > remotest->distance)
      remotest = row;
  cst_roads_cut_across (builder, remotest->county,
                        cst_map_find_start (builder->map, remotest->rival));
}

/* Returns the spread of the starts. */
static guint
seat_lords (const CstBuilder *builder, guint players)
{
  guint spread = cst_starts_mend (builder, players);

  for (guint cut = 0; cut < SHORT_CUTS && spread > CST_FAIR_SPREAD; cut++) {
    guint before = spread;

    help_the_remotest (builder);
    spread = cst_starts_spread (builder);
    if (spread == before)
      break;
  }
  return spread;
}

/* Settles the bare county land of @record, and returns its flaw. It gives up as soon as that is
 * sure to be @limit or more. */
static guint
settle (CstLandscape *landscape, CstRecord *record, guint limit)
{
  CstPoint towns[CST_MAX_COUNTIES + 1];
  CstBuilder builder;

  if (!cst_landscape_counties (landscape))
    return FLAW_UNUSABLE;

  cst_landscape_towns (landscape, towns);

  cst_map_mend (landscape->map, CST_WHOLE_MAP);
  cst_builder_init (&builder, landscape->map, landscape->turn, cst_landscape_roll (landscape));
  builder.treeless = landscape->options.forest == 0;

  build_blocks (landscape, &builder, CST_THING_TOWN, towns);
  build_blocks (landscape, &builder, CST_THING_CASTLE, NULL);
  cst_landscape_relief (landscape, &builder);
  cst_roads_join_all (&builder);
  if (seat_lords (&builder, landscape->options.players) >= limit)
    return FLAW_UNUSABLE;

  furnish (landscape, &builder);
  return judge (record, &builder, landscape->options.players);
}

static void
finish (CstRecord *record, const CstRecord *made, CstLandscape *landscape)
{
  memcpy (record->bytes, made->bytes, CST_MAP_RECORD_SIZE);
  landscape->map = &record->map;
  landscape->dice = ~landscape->options.seed;
  cst_landscape_names (landscape);
  record->map.keep_minimap = FALSE;
  cst_minimap_draw (&record->map);
}

gboolean
cst_map_generate (CstRecord *record, const CstMapOptions *options, GError **error)
{
  g_autoptr (CstRecord) made = cst_record_new (DRAFT_SLOT);
  CstLandscape landscape;

  if (!cst_map_options_check (options, error))
    return FALSE;

  cst_landscape_init (&landscape, &made->map, options);
  for (guint attempt = 0; attempt < GENERATE_ATTEMPTS; attempt++) {
    if (cst_landscape_land (&landscape) &&
        settle (&landscape, made, CST_FAIR_SPREAD + 1) <= CST_FAIR_SPREAD) {
      cst_landscape_far_shores (&landscape);
      record->map.title = (CstName){ 0 };
      finish (record, made, &landscape);
      return TRUE;
    }
  }
  return cst_fail (error, CST_ERROR_REFUSED,
                   _ ("This seed gives no fair map with these options. Try another."));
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
  g_autoptr (CstRecord) coast = cst_record_new (DRAFT_SLOT);
  g_autoptr (CstRecord) best = NULL;
  guint area = strip_to_coast (&coast->map, &record->map);
  CstMapOptions plain = *options;
  guint least = FLAW_UNUSABLE;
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
  for (guint attempt = 0; attempt < POPULATE_ATTEMPTS && least > CST_FAIR_SPREAD; attempt++) {
    g_autoptr (CstRecord) made = cst_record_copy (coast);
    guint flaw;

    landscape.map = &made->map;
    flaw = settle (&landscape, made, least);
    if (flaw < least) {
      least = flaw;
      cst_record_assign (&best, made);
    }
  }

  if (!best)
    return cst_fail (error, CST_ERROR_REFUSED,
                     _ ("This land is too narrow for that many counties. Widen it, or ask for "
                        "fewer."));
  finish (record, best, &landscape);
  return TRUE;
}
