/* A map, drawn upright in flat colours and saved as JPEG, must trace back to itself. */
#include "campaign/generate/generator.h"
#include "campaign/generate/populate.h"
#include "campaign/model/balance.h"
#include "campaign/trace/atlas.h"

#define LONG_BORDER 5 /* cell edges */

typedef struct {
  const char *name;
  double half_cell; /* in pixels */
  const char *quality;
  gboolean has_ink;     /* border lines and lettering */
  gboolean has_outside; /* or else that is drawn as sea */
} Style;

static const Style styles[] = {
  { "flat", 8, "75" },     { "inked", 10, "60", TRUE, TRUE }, { "small", 4, "85" },
  { "coarse", 7.3, "30" }, { "large", 21, "90", TRUE },
};

static const CstColour pastels[CST_MAX_COUNTIES] = {
  0xE6194BFF, 0x3CB44BFF, 0xFFE119FF, 0xF58231FF, 0x911EB4FF, 0x46F0F0FF, 0xF032E6FF, 0xBCF60CFF,
  0xFABEBEFF, 0x008080FF, 0xE6BEFFFF, 0x9A6324FF, 0xFFFAC8FF, 0x800000FF, 0xAAFFC3FF, 0x808000FF,
};

/* The page is the game's whole screen, with a margin. */
static cairo_matrix_t
cells_to_page (const Style *style)
{
  double unit = style->half_cell;

  return (cairo_matrix_t){ unit, unit / 2, -unit, unit / 2, 68 * unit, 4 * unit };
}

static void
fill_county (cairo_t *cr, const CstMap *map, guint8 id, CstColour colour)
{
  CST_FOR_COUNTY_CELLS (cell, map, id)
    cairo_rectangle (cr, cst_map_point (cell).x, cst_map_point (cell).y, 1, 1);
  set_colour (cr, colour);
  cairo_fill (cr);
}

static void
add_ink (cairo_t *cr, const CstMap *map, const Style *style)
{
  cairo_matrix_t to_page = cells_to_page (style);

  for (int cell = 0; cell < CST_MAP_CELLS; cell++) {
    CstPoint at = cst_map_point (cell);

    for (int south = 0; south <= 1; south++) {
      if (cst_map_county (map, AT (at.x + !south, at.y + south)) != map->county[cell]) {
        cairo_move_to (cr, at.x + !south, at.y + south);
        cairo_line_to (cr, at.x + 1, at.y + 1);
      }
    }
  }
  cairo_identity_matrix (cr);
  cairo_set_source_rgb (cr, 0, 0, 0);
  cairo_set_line_width (cr, style->half_cell / 5);
  cairo_stroke (cr);

  cairo_set_font_size (cr, style->half_cell * 1.2);
  for (guint8 id = 1; cst_map_contains (cst_map_heart (map, id)); id++) {
    double x = cst_map_heart (map, id).x, y = cst_map_heart (map, id).y + 2;

    cairo_matrix_transform_point (&to_page, &x, &y);
    cairo_move_to (cr, x, y);
    cairo_show_text (cr, "Wessex");
  }
  cairo_move_to (cr, 8 * style->half_cell, 6 * style->half_cell);
  cairo_show_text (cr, "The Western Ocean");
}

static CstPatchwork *
draw_page (const CstMap *map, const Style *style)
{
  g_autoptr (cairo_t) cr =
    start_page ((int) (136 * style->half_cell), (int) (72 * style->half_cell), ATLAS_SEA);
  cairo_matrix_t to_page = cells_to_page (style);

  cairo_set_matrix (cr, &to_page);
  if (style->has_outside)
    fill_county (cr, map, CST_COUNTY_OUTSIDE, ATLAS_OUTSIDE);
  for (guint8 id = 1; id <= CST_MAX_COUNTIES; id++)
    fill_county (cr, map, id, pastels[id - 1]);
  if (style->has_ink)
    add_ink (cr, map, style);
  return read_page (cr, style->quality);
}

/* A user would point out the outside land, which here does not reach the page's edge. */
static CstTracePlan
make_plan (const CstPatchwork *patchwork)
{
  int outside = cst_trace_find_dye (patchwork, "b4b4b0", NULL);
  CstTracePlan plan;

  cst_trace_plan_guess (&plan, patchwork);
  if (outside >= 0)
    plan.becomes[outside] = CST_COUNTY_OUTSIDE;
  g_assert_cmpuint (cst_trace_plan_number (&plan, patchwork, NULL), ==, 0);
  cst_trace_plan_fit (&plan, patchwork);
  return plan;
}

static guint
measure_border (const CstMap *map, guint8 id, guint8 other)
{
  guint length = 0;

  CST_FOR_COUNTY_CELLS (cell, map, id)
    for (guint side = 0; side < G_N_ELEMENTS (cst_sides); side++)
      length +=
        cst_map_county (map, cst_point_add (cst_map_point (cell), cst_sides[side])) == other;
  return length;
}

/* In per cent. @twins gives the traced county of each original one. */
static double
measure_likeness (const CstMap *map, const CstMap *traced, const cairo_matrix_t *to_traced,
                  const guint8 *twins)
{
  guint n_land = 0, n_right = 0;

  for (int cell = 0; cell < CST_MAP_CELLS; cell++) {
    double x = cst_map_point (cell).x + 0.5, y = cst_map_point (cell).y + 0.5;

    if (!cst_is_county (map->county[cell]))
      continue;
    cairo_matrix_transform_point (to_traced, &x, &y);
    n_land++;
    n_right +=
      cst_map_county (traced, AT ((int) floor (x), (int) floor (y))) == twins[map->county[cell]];
  }
  return 100.0 * n_right / n_land;
}

static void
assert_round_trip (const CstRecord *record, const Style *style)
{
  g_autofree CstPatchwork *patchwork = draw_page (&record->map, style);
  CstTracePlan plan = make_plan (patchwork);
  CstTraceReport report;
  g_autoptr (CstRecord) traced = trace_by (patchwork, &plan, &report);
  CstSize page = { (int) (136 * style->half_cell), (int) (72 * style->half_cell) };
  cairo_matrix_t to_page = cells_to_page (style),
                 to_traced = cst_placement_to_cells (&plan.placement, page);
  guint8 twins[CST_MAX_COUNTIES + 1] = { 0 };
  CstBalance balance;
  double likeness;

  g_assert_cmpuint (count_counties (traced), ==, count_counties (record));
  for (guint id = 1; id <= count_counties (record); id++) {
    g_autofree char *colour = g_strdup_printf ("%06x", pastels[id - 1] >> 8);

    twins[id] = report.became[cst_trace_find_dye (patchwork, colour, NULL)];
    for (guint other = 1; other < id; other++)
      if (measure_border (&record->map, id, other) >= LONG_BORDER)
        g_assert_cmpuint (measure_border (&traced->map, twins[id], twins[other]), >, 0);
  }

  cairo_matrix_multiply (&to_traced, &to_page, &to_traced);
  likeness = measure_likeness (&record->map, &traced->map, &to_traced, twins);
  g_assert_true (cst_map_populate_counties (traced, &CST_MAP_OPTIONS_DEFAULT, NULL));
  cst_balance_measure (&balance, &traced->map);
  g_test_message ("%s, slot %u: %.1f%% alike, %u causeways, %u starts, %s", style->name,
                  record->id.index, likeness, report.tidying.n_causeways, balance.n_rows,
                  balance.fair ? "fair" : "uneven");
  g_assert_cmpfloat (likeness, >=, 90);
  assert_no_problem (traced, CST_SEVERITY_ERROR);
  g_assert_true (balance.fair);
}

/* Without `-m slow`, each map has the flat style or the inked one. */
static void
assert_round_trips (const CstRecord *record, guint turn)
{
  for (guint i = 0; i < G_N_ELEMENTS (styles); i++)
    if (g_test_slow () || i == turn % 2)
      assert_round_trip (record, &styles[i]);
}

static void
test_retail_maps (void)
{
  guint n_used = 0;

  if (!test_need_game ())
    return;

  for (guint slot = 0; slot < CST_FIRST_FREE_SLOT; slot++) {
    g_autoptr (CstRecord) record = read_retail_map (slot);

    if (!cst_record_is_unused (record))
      assert_round_trips (record, n_used++);
  }
  g_assert_cmpuint (n_used, >=, 16);
}

static void
test_generated_maps (void)
{
  for (guint seed = 0; seed < (g_test_slow () ? 16 : 4); seed++) {
    g_autoptr (CstRecord) record = test_record ("map:24");
    CstMapOptions options = CST_MAP_OPTIONS_DEFAULT;

    options.seed = seed;
    options.land = seed % CST_N_LANDS;
    options.counties = CST_MAX_COUNTIES - seed * 3 % 11;
    g_assert_true (cst_map_generate (record, &options, NULL));
    assert_round_trips (record, seed);
  }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/round-trip/retail-maps", test_retail_maps);
  g_test_add_func ("/round-trip/generated-maps", test_generated_maps);
  return g_test_run ();
}
