/* What Castellan expects the game to make of a map, against what the game made of two. */
#include "campaign/fixtures.h"
#include "campaign/model/tables.h"
#include "campaign/model/walk.h"
#include "format/bytes.h"

#define SAVE_N_COUNTIES 262904
#define SAVE_SLOT 264660
#define SAVE_ROUTE(number) (264720 + 16 * ((number) -1))
#define SAVE_MERCHANT_HOME(number) (264816 + (number) -1)

#define COUNTY_N_NEIGHBOURS 0x5A
#define COUNTY_NEIGHBOURS 0x5C
#define COUNTY_CENTRE 0x6C
#define COUNTY_N_FIELDS 0x205
#define COUNTY_SMITHY_TILE (0x298 + 2 * 24)

static void
assert_county_matches (const CstCountyTable *county, const guint8 *saved)
{
  CstCountySet neighbours = 0;

  for (int i = 0; i < saved[COUNTY_N_NEIGHBOURS]; i++)
    neighbours |= 1u << saved[COUNTY_NEIGHBOURS + i];
  g_assert_cmphex (county->neighbours, ==, neighbours);
  g_assert_cmpuint (cst_map_index (county->smithy) * sizeof (CstLiveCell), ==,
                    cst_read_u32 (saved + COUNTY_SMITHY_TILE));
  g_assert_cmpint (county->centre.x, ==, saved[COUNTY_CENTRE]);
  g_assert_cmpint (county->centre.y, ==, saved[COUNTY_CENTRE + 1]);
  g_assert_cmpuint (county->fields.count, ==, saved[COUNTY_N_FIELDS]);
}

static void
test_save (gconstpointer name)
{
  g_autoptr (GBytes) file = NULL;
  g_autoptr (CstRecord) record = NULL;
  const guint8 *save;
  CstTables tables;

  if (!test_need_game ())
    return;

  file = test_read_game (name);
  save = g_bytes_get_data (file, NULL);
  record = read_retail_map (cst_read_u32 (save + SAVE_SLOT));
  cst_tables_load (&tables, &record->map);

  g_assert_cmpuint (tables.n_counties, ==, cst_read_u32 (save + SAVE_N_COUNTIES));
  for (guint id = 1; id <= tables.n_counties; id++)
    assert_county_matches (&tables.counties[id], save + CST_SAVE_COUNTY (id));
  for (guint number = 1; number <= CST_MAX_ROUTES; number++) {
    g_assert_cmpmem (tables.routes[number].stops, CST_MAX_COUNTIES, save + SAVE_ROUTE (number),
                     CST_MAX_COUNTIES);
    g_assert_cmpint (tables.routes[number].home, ==, save[SAVE_MERCHANT_HOME (number)]);
  }
}

static CstSketch *
sketch (const CstRecord *record, const char *overlay)
{
  return cst_sketch_new (&cst_map_domain, record, NULL, (const char *[]){ overlay, NULL });
}

/* 15,14 and 14,15 are equally near the town, and the scan meets the first of them first. */
static void
test_smithy_overlay (void)
{
  g_autoptr (CstRecord) record = make_island ();
  g_autoptr (CstSketch) smithies = NULL;

  PAINT (record, "town 11,11");
  PAINT (record, "field 15,15");
  smithies = sketch (record, "smithies");
  g_assert_cmpuint (smithies->pins->len, ==, 1);
  g_assert_cmpfloat (g_array_index (smithies->pins, CstPin, 0).x, ==, 15.5);
  g_assert_cmpfloat (g_array_index (smithies->pins, CstPin, 0).y, ==, 14.5);
}

/* An army may step between two trees that touch at a corner, but not from a road. */
static void
test_unreachable_overlay (void)
{
  g_autoptr (CstRecord) record = make_island ();
  g_autoptr (CstSketch) open = NULL;
  g_autoptr (CstSketch) shut = NULL;

  PAINT (record, "town 11,11");
  PAINT (record, "forest 18,10 18,19");
  PAINT (record, "forest 17,20 17,29");
  open = sketch (record, "unreachable");
  g_assert_cmphex (open->wash[CELL (25, 25)], ==, 0);

  PAINT (record, "road 17,19");
  shut = sketch (record, "unreachable");
  g_assert_cmphex (shut->wash[CELL (25, 25)], !=, 0);
  g_assert_cmphex (shut->wash[CELL (15, 25)], ==, 0);
}

static void
test_route_overlay (void)
{
  g_autoptr (CstRecord) record = make_island ();
  g_autoptr (CstSketch) routes = NULL;
  const CstLine *first;

  PAINT (record, "town 11,21 25,11");
  PAINT (record, "route:1 11,21 25,11");
  routes = sketch (record, "routes");

  /* The town in the earlier row is visited first. */
  first = &g_array_index (routes->lines, CstLine, 0);
  g_assert_cmpint (first->style, ==, CST_LINE_ARROW);
  g_assert_cmpfloat_with_epsilon (first->x0, 26, 1);
  g_assert_cmpfloat_with_epsilon (first->x1, 12, 1);
}

static void
test_cost_overlay (void)
{
  g_autoptr (CstRecord) record = make_island ();
  g_autoptr (CstSketch) costs = NULL;

  PAINT (record, "road 11,11");
  PAINT (record, "forest 12,11");
  PAINT (record, "mountain 13,11");
  costs = sketch (record, "cost");
  g_assert_cmphex (costs->wash[CELL (12, 11)], ==, costs->wash[CELL (13, 11)]);
  g_assert_cmphex (costs->wash[CELL (11, 11)], !=, costs->wash[CELL (10, 11)]);
  g_assert_cmphex (costs->wash[CELL (12, 11)], !=, costs->wash[CELL (10, 11)]);
  g_assert_cmphex (costs->wash[CELL (0, 0)], ==, 0);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_data_func ("/tables/england", "england.sav", test_save);
  g_test_add_data_func ("/tables/bullseye", "bullseye.sav", test_save);
  g_test_add_func ("/tables/overlay/smithies", test_smithy_overlay);
  g_test_add_func ("/tables/overlay/unreachable", test_unreachable_overlay);
  g_test_add_func ("/tables/overlay/routes", test_route_overlay);
  g_test_add_func ("/tables/overlay/cost", test_cost_overlay);
  return g_test_run ();
}
