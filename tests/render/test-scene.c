#include "pixels.h"

#define VIEW ((CstSize){ 300, 200 })

static const CstPlane *
map_plane (const char *name)
{
  return cst_layout_find_plane (cst_layout_of (CST_KIND_MAP), name);
}

static CstPoint
cell_under (const CstScene *scene, CstPoint pixel, double zoom)
{
  cairo_matrix_t to_cells = *cst_scene_get_projection (scene);
  double x = (pixel.x + 0.5) / zoom, y = (pixel.y + 0.5) / zoom;

  g_assert_cmpint (cairo_matrix_invert (&to_cells), ==, CAIRO_STATUS_SUCCESS);
  cairo_matrix_transform_point (&to_cells, &x, &y);
  return (CstPoint){ (int) floor (x), (int) floor (y) };
}

static void
test_projection_round_trip (void)
{
  g_autoptr (CstRecord) record = make_blank ("map:0");

  for (CstView view = CST_VIEW_GAME; view <= CST_VIEW_VISIBLE; view++) {
    g_autoptr (CstScene) scene = cst_scene_new (record, &(CstLook){ view, map_plane ("county") });

    for (int i = 0; i < CST_MAP_CELLS; i++) {
      CstPoint cell = { i % CST_MAP_SIDE, i / CST_MAP_SIDE };

      g_assert_true (cst_size_contains (cst_scene_get_size (scene), middle_of (scene, cell, 1)));
      g_assert_true (cst_point_equal (cell_under (scene, middle_of (scene, cell, 0.3), 0.3), cell));
    }
  }
}

/* The pixels that a cell colours are those where a click finds that cell, to the last one. */
static void
test_cells_are_where_clicks_land (void)
{
  const double zooms[] = { 0.311, 0.773, 1.409 };
  const char *const changes[] = { "changes", NULL };
  const CstPoint cell = { 20, 41 };
  g_autoptr (CstRecord) record = make_blank ("map:0");
  g_autoptr (CstRecord) other = cst_record_copy (record);

  cst_record_set (other, map_plane ("marker"), cell, 1);
  for (guint i = 0; i < 2 * G_N_ELEMENTS (zooms); i++) {
    CstLook look = { i % 2 ? CST_VIEW_SQUARE : CST_VIEW_GAME, .overlays = changes };
    g_autoptr (CstScene) plain = cst_scene_new (record, &look);
    g_autoptr (CstScene) marked =
      cst_scene_new (record, &(CstLook){ look.view, .overlays = changes, .original = other });
    CstViewport viewport = look_at (plain, cell, zooms[i / 2], (CstSize){ 100, 80 });
    g_autoptr (cairo_surface_t) before = draw_afresh (plain, viewport);
    g_autoptr (cairo_surface_t) after = draw_afresh (marked, viewport);

    for (CstPoint at = { 0 }; at.y < viewport.size.height; at.y++) {
      for (at.x = 0; at.x < viewport.size.width; at.x++) {
        CstPoint under = cell_under (plain, cst_point_add (at, viewport.origin), viewport.zoom);

        g_assert_cmpint (pixel_at (before, at.x, at.y) != pixel_at (after, at.x, at.y), ==,
                         cst_point_equal (under, cell));
      }
    }
  }
}

static void
test_names (void)
{
  g_autoptr (GError) error = NULL;
  CstLook look = { 0 };

  g_assert_true (cst_look_set_view (&look, CST_KIND_MAP, "visible", NULL));
  g_assert_cmpint (look.view, ==, CST_VIEW_VISIBLE);
  g_assert_true (cst_look_set_view (&look, CST_KIND_MAP, "bank", NULL));
  g_assert_true (look.view == CST_VIEW_PLANE && look.plane == map_plane ("bank"));
  g_assert_false (cst_look_set_view (&look, CST_KIND_CASTLE, "county", &error));
  fixture_assert_mentions (error->message, "game, frame, marker");

  g_assert_true (cst_season_parse (&look.season, "autumn", NULL));
  g_assert_cmpint (look.season, ==, CST_SEASON_AUTUMN);
  g_assert_false (cst_season_parse (&look.season, "monsoon", NULL));
}

static void
test_plane_has_legend_and_values (void)
{
  const CstPoint cell = { 9, 9 };
  g_autoptr (CstRecord) record = make_blank ("map:0");
  g_autoptr (CstScene) scene = NULL;
  g_autoptr (cairo_surface_t) far = NULL;
  g_autoptr (cairo_surface_t) near = NULL;
  g_autoptr (cairo_surface_t) flat = make_frame ((CstSize){ 12, 12 });
  g_autoptr (cairo_t) cr = cairo_create (flat);
  CstKey key;

  cst_record_set (record, map_plane ("part"), cell, 88);
  scene = cst_scene_new (record, &(CstLook){ CST_VIEW_PLANE, map_plane ("part") });
  g_assert_cmpuint (cst_scene_get_legend (scene)->len, ==, 2);
  key = g_array_index (cst_scene_get_legend (scene), CstKey, 1);
  g_assert_cmpstr (key.text, ==, "88");

  cairo_set_source_rgb (cr, (key.colour >> 24) / 255.0, (key.colour >> 16 & 0xFF) / 255.0,
                        (key.colour >> 8 & 0xFF) / 255.0);
  cairo_paint (cr);
  far = draw_afresh (scene, look_at (scene, cell, 0.5, size_of (flat)));
  near = draw_afresh (scene, look_at (scene, cell, 1, size_of (flat)));
  g_assert_cmpint (count_differences (far, flat), ==, 0);
  g_assert_cmpint (count_differences (near, flat), >, 20);
}

static void
test_lattice_shows_what_is_covered (void)
{
  g_autoptr (CstRecord) record = make_blank ("map:0");
  g_autoptr (CstScene) scene = cst_scene_new (record, &(CstLook){ CST_VIEW_VISIBLE });
  g_autoptr (cairo_surface_t) frame =
    draw_afresh (scene, (CstViewport){ 0.25, { 0 }, { 975, 488 } });
  CstPoint on = middle_of (scene, (CstPoint){ 0, 30 }, 0.25);
  CstPoint off = middle_of (scene, (CstPoint){ -1, 31 }, 0.25);

  g_assert_cmpuint (cst_scene_get_legend (scene)->len, ==, 2);
  g_assert_cmphex (pixel_at (frame, on.x, on.y), !=, pixel_at (frame, off.x, off.y));
}

static void
test_seasons_differ (void)
{
  g_autoptr (CstRecord) record = make_realm ();
  g_autoptr (cairo_surface_t) last = NULL;

  for (CstSeason season = CST_SEASON_SPRING; season <= CST_SEASON_WINTER; season++) {
    g_autoptr (CstScene) scene = cst_scene_new (record, &(CstLook){ .season = season });
    g_autoptr (cairo_surface_t) before = last;

    last = draw_afresh (scene, look_at (scene, (CstPoint){ 32, 32 }, 1, VIEW));
    if (before)
      g_assert_cmpint (count_differences (before, last), >, VIEW.width * VIEW.height / 2);
  }
}

static void
test_siege_is_drawn_over_its_design (void)
{
  g_autoptr (CstRecord) design = test_template (2);
  g_autoptr (CstRecord) siege = test_record ("siege:1");
  const CstLook look = { .overlays = NO_OVERLAYS };
  const CstViewport whole = { 0.25, { 0 }, { 640, 640 } };
  g_autoptr (CstScene) designed = cst_scene_new (design, &look);
  g_autoptr (cairo_surface_t) pristine = draw_afresh (designed, whole);

  cst_record_assign (&siege->companion, design);
  for (int damaged = 0; damaged < 2; damaged++) {
    g_autoptr (CstScene) scene = cst_scene_new (siege, &look);
    g_autoptr (cairo_surface_t) frame = draw_afresh (scene, whole);

    g_assert_cmpint (count_differences (frame, pristine) > 0, ==, damaged);
    g_assert_cmpint (count_differences (frame, pristine), <, 640 * 640 / 10);
    test_paint (cst_domain_of (CST_KIND_SIEGE), siege, "rect rubble 0,40 79,41");
  }
}

/* Raw painting and files from strangers make records that follow no rule. */
static void
test_any_bytes_are_drawn (void)
{
  g_autoptr (GRand) chance = g_rand_new_with_seed (3);
  g_autoptr (CstArt) art = make_art ();
  const char *const names[] = { "map:0", "castle:0", "skirmish:9", "siege:1", "live", "battle" };

  for (guint i = 0; i < 2 * G_N_ELEMENTS (names); i++) {
    g_autoptr (CstRecord) record = test_record (names[i / 2]);
    g_autoptr (CstScene) scene = NULL;
    g_autoptr (cairo_surface_t) frame = NULL;

    for (gsize at = 0; at < cst_layout_of (record->id.kind)->planes_size; at++)
      record->bytes[at] = g_rand_int (chance);
    scene = cst_scene_new (record, &(CstLook){ .art = i % 2 ? art : NULL });
    frame = draw_afresh (scene, look_at (scene, (CstPoint){ 32, 32 }, 0.3, VIEW));
    g_assert_cmpint (count_pixels (frame, is_translucent), ==, 0);
  }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/scene/projection-round-trip", test_projection_round_trip);
  g_test_add_func ("/scene/cells-are-where-clicks-land", test_cells_are_where_clicks_land);
  g_test_add_func ("/scene/names", test_names);
  g_test_add_func ("/scene/plane-has-legend-and-values", test_plane_has_legend_and_values);
  g_test_add_func ("/scene/lattice-shows-what-is-covered", test_lattice_shows_what_is_covered);
  g_test_add_func ("/scene/seasons-differ", test_seasons_differ);
  g_test_add_func ("/scene/siege-is-drawn-over-its-design", test_siege_is_drawn_over_its_design);
  g_test_add_func ("/scene/any-bytes-are-drawn", test_any_bytes_are_drawn);
  return g_test_run ();
}
