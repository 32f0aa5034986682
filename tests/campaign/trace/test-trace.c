#include "campaign/model/tracts.h"
#include "campaign/trace/atlas.h"

#define WHITE 0xFFFFFFFFu
#define BLACK 0x000000FFu
#define RED 0xD03030FFu
#define GREEN 0x30A040FFu
#define GOLD 0xE0C030FFu

static CstRecord *
trace_page (cairo_t *cr, const char *quality, CstTraceReport *report)
{
  g_autofree CstPatchwork *patchwork = read_page (cr, quality);
  CstTracePlan plan = guess_plan (patchwork);

  return trace_by (patchwork, &plan, report);
}

/* In the game's pixels. */
static CstRect
measure_on_screen (const CstRecord *record, guint8 id)
{
  CstPoint low = { G_MAXINT, G_MAXINT }, high = { G_MININT, G_MININT };

  CST_FOR_COUNTY_CELLS (cell, &record->map, id) {
    CstPoint at = cst_map_point (cell), seen = { 30 * (at.x - at.y), 15 * (at.x + at.y) };

    low = AT (MIN (low.x, seen.x), MIN (low.y, seen.y));
    high = AT (MAX (high.x, seen.x), MAX (high.y, seen.y));
  }
  return cst_rect_between (low, high);
}

/* A red square, with green to its right and gold below. */
static cairo_t *
draw_three_counties (void)
{
  cairo_t *cr = start_page (400, 400, ATLAS_SEA);

  fill_box (cr, RED, (CstRect){ 50, 50, 200, 200 });
  fill_box (cr, GREEN, (CstRect){ 250, 60, 100, 190 });
  fill_box (cr, GOLD, (CstRect){ 50, 250, 200, 100 });
  return cr;
}

static void
test_upright_and_in_proportion (void)
{
  g_autoptr (cairo_t) cr = draw_three_counties ();
  g_autoptr (CstRecord) record = trace_page (cr, "70", NULL);
  CstRect red = measure_on_screen (record, 1);

  g_assert_cmpuint (count_counties (record), ==, 3);
  g_assert_cmpfloat_with_epsilon ((double) red.width / red.height, 1, 0.06);
  g_assert_cmpint (measure_on_screen (record, 2).x, >=, red.x + red.width - 30);
  g_assert_cmpint (measure_on_screen (record, 3).y, >=, red.y + red.height - 15);
  g_assert_cmpuint (test_count_problems (&cst_map_domain, record, "county-pieces"), ==, 0);
  g_assert_cmpuint (test_count_problems (&cst_map_domain, record, "map-edge"), ==, 0);
}

static void
test_turned_scaled_and_moved (void)
{
  g_autoptr (cairo_t) cr = draw_three_counties ();
  g_autofree CstPatchwork *patchwork = read_page (cr, NULL);
  CstTracePlan plan = guess_plan (patchwork);
  g_autoptr (CstRecord) fitted = trace_by (patchwork, &plan, NULL);
  g_autoptr (CstRecord) turned = NULL;
  g_autoptr (CstRecord) spilt = NULL;
  g_autoptr (GError) error = NULL;

  cst_placement_set_turn (&plan.placement, 90);
  turned = trace_by (patchwork, &plan, NULL);
  g_assert_cmpint (measure_on_screen (turned, 2).y, >, measure_on_screen (turned, 1).y + 300);
  g_assert_cmpint (measure_on_screen (turned, 3).x, <, measure_on_screen (turned, 1).x - 300);

  g_assert_null (memchr (fitted->map.visible, CST_SURROUND_LAND, sizeof fitted->map.visible));
  cst_placement_zoom (&plan.placement, 2);
  spilt = trace_by (patchwork, &plan, NULL);
  g_assert_nonnull (memchr (spilt->map.visible, CST_SURROUND_LAND, sizeof spilt->map.visible));
  g_assert_cmpuint (test_count_problems (&cst_map_domain, spilt, "map-edge"), ==, 0);

  plan.placement.x = 500;
  cst_record_unref (turned);
  turned = cst_record_copy (spilt);
  g_assert_false (cst_map_trace (spilt, patchwork, &plan, &(CstTraceReport){ 0 }, &error));
  g_assert_error (error, CST_ERROR, CST_ERROR_REFUSED);
  g_assert_true (cst_record_equal (spilt, turned));
}

static void
test_lines_and_letters (void)
{
  static const CstColour inks[] = { BLACK, WHITE, 0x808080FF };

  for (guint i = 0; i < G_N_ELEMENTS (inks); i++) {
    g_autoptr (cairo_t) cr = draw_three_counties ();
    g_autoptr (CstRecord) record = NULL;
    CstTracts tracts;

    set_colour (cr, inks[i]);
    cairo_set_line_width (cr, 4);
    cairo_rectangle (cr, 50, 50, 200, 200);
    cairo_stroke (cr);
    cairo_set_font_size (cr, 24);
    cairo_move_to (cr, 20, 150);
    cairo_show_text (cr, "The Kingdom of Mercia");
    record = trace_page (cr, "60", NULL);

    cst_tracts_find (&tracts, record->map.county);
    g_assert_cmpuint (count_counties (record), ==, 3);
    for (int cell = 0, n_tracts = 0; cell < CST_MAP_CELLS; cell++)
      g_assert_cmpint (n_tracts += tracts.size[cell] > 0, <=, 4);
    g_assert_cmpuint (test_count_problems (&cst_map_domain, record, "neighbours"), ==, 0);
  }
}

static void
test_black_and_white (void)
{
  g_autoptr (cairo_t) dark = start_page (300, 200, WHITE);
  g_autoptr (cairo_t) light = start_page (300, 200, BLACK);
  g_autofree CstPatchwork *blank = read_page (dark, NULL);
  CstTracePlan plan = guess_plan (blank);
  g_autoptr (CstRecord) first = test_record ("map:24");
  g_autoptr (CstRecord) second = NULL;

  g_assert_false (cst_map_trace (first, blank, &plan, &(CstTraceReport){ 0 }, NULL));
  fill_box (dark, BLACK, (CstRect){ 20, 40, 250, 100 });
  fill_box (light, WHITE, (CstRect){ 20, 40, 250, 100 });
  cst_record_unref (first);
  first = trace_page (dark, NULL, NULL);
  second = trace_page (light, NULL, NULL);
  g_assert_cmpuint (count_counties (first), ==, 1);
  g_assert_true (cst_record_equal (first, second));
}

static void
test_outside_land (void)
{
  g_autoptr (cairo_t) cr = draw_three_counties ();
  g_autoptr (CstRecord) record = NULL;

  fill_box (cr, ATLAS_OUTSIDE, (CstRect){ 0, 0, 400, 60 });
  record = trace_page (cr, "80", NULL);
  g_assert_cmpuint (count_counties (record), ==, 3);
  assert_county (record, 0, 0, CST_COUNTY_OUTSIDE);
  assert_county (record, 63, 63, CST_COUNTY_SEA);
  g_assert_cmpint (record->map.visible[0], ==, CST_SURROUND_LAND);
  g_assert_cmpint (record->map.visible[CST_LATTICE_CELLS - 1], ==, CST_SURROUND_SEA);
}

static void
test_too_many_colours (void)
{
  g_autoptr (cairo_t) cr = start_page (400, 300, BLACK);
  g_autofree CstPatchwork *patchwork = NULL;
  g_autoptr (CstRecord) record = NULL;
  CstTracePlan plan;

  for (guint i = 0; i < 20; i++)
    fill_box (cr, (100 + i % 5 * 35) << 24 | (90 + i / 5 * 50) << 16 | i % 2 * 200 << 8,
              (CstRect){ 50 + (int) i % 5 * 60, 30 + (int) i / 5 * 60, 60, 60 });
  patchwork = read_page (cr, NULL);
  cst_trace_plan_guess (&plan, patchwork);
  g_assert_cmpuint (cst_trace_plan_number (&plan, patchwork, NULL), ==, 4);
  cst_trace_plan_fit (&plan, patchwork);

  record = trace_by (patchwork, &plan, NULL);
  g_assert_cmpuint (count_counties (record), ==, CST_MAX_COUNTIES);
  g_assert_cmpuint (test_count_problems (&cst_map_domain, record, "county-pieces"), ==, 0);
}

static void
test_patches_and_slivers (void)
{
  g_autoptr (cairo_t) cr = draw_three_counties ();
  g_autofree CstPatchwork *patchwork = NULL;
  g_autoptr (CstRecord) by_colour = NULL;
  g_autoptr (CstRecord) by_patch = NULL;
  CstTracePlan plan;

  fill_box (cr, RED, (CstRect){ 260, 250, 90, 100 });
  fill_box (cr, GOLD, (CstRect){ 250, 250, 10, 100 });
  fill_box (cr, GREEN, (CstRect){ 100, 100, 12, 12 });
  patchwork = read_page (cr, NULL);
  plan = guess_plan (patchwork);
  by_colour = trace_by (patchwork, &plan, NULL);
  g_assert_cmpuint (count_counties (by_colour), ==, 3);
  g_assert_cmpuint (test_count_problems (&cst_map_domain, by_colour, "county-pieces"), ==, 1);

  plan.by_patch = TRUE;
  by_patch = trace_by (patchwork, &plan, NULL);
  g_assert_cmpuint (count_counties (by_patch), ==, 4);
  g_assert_cmpuint (test_count_problems (&cst_map_domain, by_patch, "county-pieces"), ==, 0);
}

static void
test_islands (void)
{
  g_autoptr (cairo_t) cr = start_page (400, 300, ATLAS_SEA);
  g_autofree CstPatchwork *patchwork = NULL;
  g_autoptr (CstRecord) joined = NULL;
  g_autoptr (CstRecord) apart = NULL;
  CstTraceReport report;
  CstTracePlan plan;

  fill_box (cr, RED, (CstRect){ 20, 20, 200, 260 });
  fill_box (cr, GREEN, (CstRect){ 260, 120, 24, 24 });
  patchwork = read_page (cr, NULL);
  plan = guess_plan (patchwork);
  joined = trace_by (patchwork, &plan, &report);
  g_assert_cmpuint (report.tidying.n_causeways, ==, 1);
  g_assert_cmpuint (report.tidying.n_widened, ==, 1);
  cst_problems_fix (&cst_map_domain, joined, CST_SEVERITY_ERROR, NULL);
  assert_no_problem (joined, CST_SEVERITY_ERROR);

  plan.leaves_islands = TRUE;
  apart = trace_by (patchwork, &plan, NULL);
  g_assert_cmpuint (test_count_problems (&cst_map_domain, apart, "neighbours"), ==, 1);
}

static void
test_any_pixels (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int round = 0; round < 24; round++) {
    g_autofree CstBitmap *bitmap = cst_bitmap_new (1 + round * round % 90, 1 + round * 7 % 61);
    g_autofree CstPatchwork *patchwork = NULL;
    g_autoptr (CstRecord) record = test_record ("map:24");
    int run = CST_BITMAP_CHANNELS << round % 6;
    guint32 colour = 0;
    CstTracePlan plan;

    for (gsize i = 0; i < cst_bitmap_offset (bitmap, 0, bitmap->height); i++) {
      colour = i % run ? colour : g_rand_int (rand) & 0x80808080;
      bitmap->pixels[i] = colour >> i % CST_BITMAP_CHANNELS * 8;
    }
    patchwork = cst_patchwork_new (bitmap);
    plan = guess_plan (patchwork);
    if (cst_map_trace (record, patchwork, &plan, &(CstTraceReport){ 0 }, NULL))
      assert_sound (record);
    else
      g_assert_true (cst_record_is_unused (record));
  }
}

static void
test_a_speck_does_not_spoil_the_fit (void)
{
  g_autoptr (cairo_t) cr = start_page (800, 500, ATLAS_SEA);
  g_autofree CstPatchwork *clean = NULL, *specked = NULL;

  fill_box (cr, 0xD03030FF, (CstRect){ 300, 200, 200, 200 });
  fill_box (cr, 0xE0C030FF, (CstRect){ 500, 200, 200, 200 });
  clean = read_page (cr, NULL);
  fill_box (cr, 0xD03030FF, (CstRect){ 20, 20, 5, 5 });
  specked = read_page (cr, NULL);
  g_assert_cmpfloat_with_epsilon (guess_plan (specked).placement.width,
                                  guess_plan (clean).placement.width, 1);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/trace/upright-and-in-proportion", test_upright_and_in_proportion);
  g_test_add_func ("/trace/turned-scaled-and-moved", test_turned_scaled_and_moved);
  g_test_add_func ("/trace/lines-and-letters", test_lines_and_letters);
  g_test_add_func ("/trace/black-and-white", test_black_and_white);
  g_test_add_func ("/trace/outside-land", test_outside_land);
  g_test_add_func ("/trace/too-many-colours", test_too_many_colours);
  g_test_add_func ("/trace/patches-and-slivers", test_patches_and_slivers);
  g_test_add_func ("/trace/a-speck-does-not-spoil-the-fit", test_a_speck_does_not_spoil_the_fit);
  g_test_add_func ("/trace/islands", test_islands);
  g_test_add_func ("/trace/any-pixels", test_any_pixels);
  return g_test_run ();
}
