/* From a picture to a map, and the tools that shape it afterwards. */
#include "app/trace/reference.h"
#include "campaign/model/balance.h"
#include "campaign/paint/counties.h"
#include "driver.h"
#include "render/picture.h"

/* A new path. The picture has four counties, two by two, in a blue sea. */
static char *
draw_picture (Driver *driver)
{
  static const double colours[][3] = { { 1, 0, 0 }, { 0, 0.6, 0 }, { 1, 1, 0 }, { 0.6, 0, 0.6 } };
  g_autoptr (cairo_surface_t) page = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 160, 100);
  g_autoptr (cairo_t) cr = cairo_create (page);
  char *path = g_build_filename (driver->folder, "four counties.png", NULL);

  cairo_set_source_rgb (cr, 0.2, 0.4, 0.8);
  cairo_paint (cr);
  for (int i = 0; i < (int) G_N_ELEMENTS (colours); i++) {
    cairo_set_source_rgb (cr, colours[i][0], colours[i][1], colours[i][2]);
    cairo_rectangle (cr, i & 1 ? 80 : 20, i & 2 ? 50 : 20, 60, 30);
    cairo_fill (cr);
  }
  g_assert_cmpint (cairo_surface_write_to_png (page, path), ==, CAIRO_STATUS_SUCCESS);
  return path;
}

static guint
count_counties (Driver *driver)
{
  return cst_county_set_count (cst_map_get_counties (&driver_record (driver)->map));
}

static gboolean
is_fair (Driver *driver)
{
  CstBalance balance;

  cst_balance_measure (&balance, &driver_record (driver)->map);
  return balance.fair;
}

static void
test_trace_and_populate (Driver *driver, gconstpointer data)
{
  g_autofree char *picture = draw_picture (driver);
  g_autoptr (CstRecord) traced = NULL;

  driver_choose (picture);
  driver_activate (driver, "trace");
  driver_await_text ("4 counties");
  driver_press (driver, "Trace");
  traced = cst_record_ref (driver_record (driver));
  g_assert_cmpuint (count_counties (driver), ==, 4);

  driver_await_text ("The starts are fair");
  driver_press (driver, "Use This");
  g_assert_cmpmem (driver_record (driver)->map.county, CST_MAP_CELLS, traced->map.county,
                   CST_MAP_CELLS);
  g_assert_cmpuint (
    cst_problems_count (cst_editor_get_problems (driver->editor), CST_SEVERITY_ERROR), ==, 0);
  g_assert_true (is_fair (driver));
}

static gboolean
has_reference (Driver *driver)
{
  g_auto (CstReference) reference = { 0 };

  return cst_reference_recall (driver->editor, &reference) && reference.opacity > 0;
}

static void
test_reference_stays_with_its_map (Driver *driver, gconstpointer data)
{
  g_autofree char *picture = draw_picture (driver);

  driver_choose (picture);
  driver_activate (driver, "choose-reference");
  driver_await (gtk_window_get_default_widget (driver_top_window ()) &&
                gtk_widget_is_sensitive (gtk_window_get_default_widget (driver_top_window ())));
  driver_press (driver, "Place");
  driver_finish_jobs (driver);
  g_assert_true (has_reference (driver));
  g_assert_false (driver_is_modified (driver));

  driver_activate (driver, "record('map:1')");
  g_assert_false (has_reference (driver));
  driver_activate (driver, "record('map:0')");
  g_assert_true (has_reference (driver));
  driver_activate (driver, "remove-reference");
  g_assert_false (has_reference (driver));
}

static void
test_keep_to_land_and_split (Driver *driver, gconstpointer data)
{
  const CstMap *map;

  driver_clear (driver);
  driver_activate (driver, "land-only");
  driver_activate (driver, "brush('county:1')");
  driver_drag (driver, AT (45, 32), AT (56, 32));
  g_assert_false (driver_is_modified (driver));

  driver_activate (driver, "split-county");
  driver_drag (driver, AT (22, 26), AT (22, 38));
  map = &driver_record (driver)->map;
  g_assert_cmpuint (count_counties (driver), ==, 2);
  g_assert_cmpuint (cst_map_county (map, AT (20, 14)), !=, cst_map_county (map, AT (24, 14)));
}

static void
test_even_the_starts (Driver *driver, gconstpointer data)
{
  cst_editor_choose_county (driver->editor, cst_map_find_start (&driver_record (driver)->map, 1));
  driver_activate (driver, "halve-county");
  g_assert_false (is_fair (driver));

  driver_activate (driver, "panel('details')");
  driver_press (driver, "Even the Starts");
  g_assert_true (is_fair (driver));
}

static gboolean
shows_overlay (Driver *driver, const char *id)
{
  return g_strv_contains (cst_editor_get_look (driver->editor).overlays, id);
}

static void
test_one_route_at_a_time (Driver *driver, gconstpointer data)
{
  driver_activate (driver, "overlay-routes");
  driver_activate (driver, "panel('routes')");
  driver_click_on (driver, driver_await_text ("Route 2"));
  g_assert_true (shows_overlay (driver, "routes:2"));
  g_assert_false (shows_overlay (driver, "routes"));

  driver_activate (driver, "panel('paint')");
  g_assert_false (shows_overlay (driver, "routes:2"));
  g_assert_true (shows_overlay (driver, "routes"));
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/tracing/trace-and-populate", "map:1", test_trace_and_populate);
  driver_add ("/tracing/reference-stays-with-its-map", "map:0", test_reference_stays_with_its_map);
  driver_add ("/tracing/keep-to-land-and-split", "map:0", test_keep_to_land_and_split);
  driver_add ("/tracing/even-the-starts", "map:0", test_even_the_starts);
  driver_add ("/tracing/one-route-at-a-time", "map:0", test_one_route_at_a_time);
  return g_test_run ();
}
