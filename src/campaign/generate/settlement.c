/* A landscape is judged by the same rules and balance table as any other map. */
#include "campaign/generate/settlement.h"

#include "campaign/domain.h"
#include "campaign/model/balance.h"
#include "campaign/model/minimap.h"
#include "campaign/model/tables.h"
#include "campaign/model/tracts.h"
#include "campaign/model/walk.h"
#include "campaign/paint/pictures.h"
#include "campaign/populate/fairness.h"
#include "campaign/populate/roads.h"
#include "campaign/populate/routes.h"
#include "campaign/populate/siting.h"
#include "campaign/populate/starts.h"

#define SHORT_CUTS 3 /* tried on each landscape whose starts are uneven */

#define LEAST_FIELDS 6
#define FIELD_RANGE 12 /* more fields at the highest amount of farmland */
#define CELLS_PER_FIELD 6
#define LARGEST_POCKET 8 /* a shut-in patch of grass up to this size is wooded over */

/* A landscape's flaw is the spread of its starts in per cent, plus these. */
#define FLAW_UNEQUAL 100
#define FLAW_WARNING 30
#define FLAW_LOST 200 /* for each cell that was to be kept */
#define FLAW_ERROR 100000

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
  for (int start = 1; start <= landscape->options.players && tables->starts[start]; start++) {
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
count_lost (const CstBuilder *builder, const CstMap *drawn)
{
  guint count = 0;

  for (int cell = 0; cell < CST_MAP_CELLS; cell++)
    count += builder->kept[cell] && cst_map_thing (builder->map, cst_map_point (cell)) !=
                                      cst_map_thing (drawn, cst_map_point (cell));
  return count;
}

/* Drawn counties may be such that some problem must stay, so the least bad map has to do. */
static guint
judge_drawn (const CstLandscape *landscape, CstRecord *record, const CstBuilder *builder)
{
  g_autoptr (GPtrArray) problems = NULL;
  CstBalance balance;
  CstTables tables;

  cst_tables_load (&tables, &record->map);
  for (int id = 1; id <= landscape->options.counties; id++)
    if (!cst_map_contains (tables.counties[id].smithy))
      cst_siting_clear_for_smithy (builder, id, tables.counties[id].fields.count > LEAST_FIELDS);
  cst_fairness_level (builder);
  cst_problems_fix (&cst_map_domain, record, CST_SEVERITY_ERROR, NULL);

  problems = cst_problems_find (&cst_map_domain, record);
  cst_balance_measure (&balance, &record->map);
  return balance.spread + (balance.fair ? 0 : FLAW_UNEQUAL) + problems->len * FLAW_WARNING +
         count_lost (builder, landscape->drawn) * FLAW_LOST +
         cst_problems_count (problems, CST_SEVERITY_ERROR) * FLAW_ERROR;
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
    return CST_FLAW_UNUSABLE;

  return cst_starts_spread (builder) + (balance.fair ? 0 : FLAW_UNEQUAL) +
         problems->len * FLAW_WARNING;
}

/* Returns the spread of the starts. */
static guint
seat_lords (const CstBuilder *builder, guint players)
{
  guint spread = cst_starts_mend (builder, players);

  for (guint cut = 0; cut < SHORT_CUTS && spread > CST_FAIR_SPREAD; cut++) {
    guint before = spread;

    cst_fairness_help_the_remotest (builder);
    spread = cst_starts_spread (builder);
    if (spread == before)
      break;
  }
  return spread;
}

guint
cst_landscape_settle (CstLandscape *landscape, CstRecord *record, guint limit)
{
  CstPoint towns[CST_MAX_COUNTIES + 1];
  CstBuilder builder;

  cst_landscape_towns (landscape, towns);

  cst_map_mend (landscape->map, CST_WHOLE_MAP);
  cst_builder_init (&builder, landscape->map, landscape->turn, cst_landscape_roll (landscape));
  builder.treeless = landscape->options.forest == 0;
  cst_builder_keep_all (&builder);

  build_blocks (landscape, &builder, CST_THING_TOWN, towns);
  build_blocks (landscape, &builder, CST_THING_CASTLE, NULL);
  cst_landscape_relief (landscape, &builder);
  cst_roads_join_all (&builder);
  if (seat_lords (&builder, landscape->options.players) >= limit)
    return CST_FLAW_UNUSABLE;

  furnish (landscape, &builder);
  if (landscape->drawn)
    return judge_drawn (landscape, record, &builder);
  return judge (record, &builder, landscape->options.players);
}

void
cst_landscape_finish (CstLandscape *landscape, CstRecord *record, const CstRecord *made)
{
  memcpy (record->bytes, made->bytes, CST_MAP_RECORD_SIZE);
  landscape->map = &record->map;
  landscape->dice = ~landscape->options.seed;
  cst_landscape_names (landscape);
  record->map.keep_minimap = FALSE;
  cst_minimap_draw (&record->map);
}
