#include "pixels.h"

#define VIEW ((CstSize){ 331, 217 })
#define MIDDLE ((CstPoint){ 32, 32 })
#define MEBIBYTE (1 << 20)

static const double odd_zooms[] = { 0.1, 0.23, 1 / 3.0, 0.5, 0.77, 1, 1.37, 2, 5.3, 16 };

typedef struct {
  gboolean is_castle;
  gboolean has_art;
  CstView view;
} Case;

static void
assert_as_afresh (CstCache *cache, CstScene *scene, CstViewport viewport)
{
  g_autoptr (cairo_surface_t) cached = draw_cached (cache, viewport);
  g_autoptr (cairo_surface_t) fresh = draw_afresh (scene, viewport);

  g_assert_cmpint (count_differences (cached, fresh), ==, 0);
}

static void
paint_something (CstRecord *record, GRand *chance, CstPoint at)
{
  const CstDomain *domain = cst_domain_of (record->id.kind);
  const CstBrush *brush = domain->brushes;
  CstPoint points[] = { at, { at.x + g_rand_int_range (chance, -3, 4), at.y + 2 } };
  int n_brushes = 0;

  while (brush[n_brushes].name)
    n_brushes++;
  brush += g_rand_int_range (chance, 0, n_brushes);
  cst_stroke_apply (
    &(CstStroke){
      domain, { brush, .value = brush->values ? 1 : 0 }, points, g_rand_int_range (chance, 1, 3) },
    record, NULL);
}

/* Edits near the middle of the view, between pans, zooms and changes of size. */
static void
test_follows_edits (gconstpointer data)
{
  const Case *test = data;
  g_autoptr (GRand) chance = g_rand_new_with_seed (7);
  g_autoptr (CstRecord) record =
    test->is_castle ? test_template (test->has_art ? 1 : 4) : make_realm ();
  g_autoptr (CstRecord) original = cst_record_copy (record);
  g_autoptr (CstArt) art = test->has_art ? make_art () : NULL;
  g_autoptr (CstCache) cache = cst_cache_new ();
  const char *const overlays[] = { "tint",   "borders", "labels",  "starts",
                                   "routes", "markers", "changes", NULL };
  CstLook look = { test->view,
                   cst_layout_find_plane (cst_layout_of (record->id.kind), "frame"),
                   art,
                   .grid = TRUE,
                   .overlays = overlays,
                   .original = original };
  CstViewport viewport = { 0 };
  CstPoint at = { 0 };

  for (int step = 0; step < (g_test_thorough () ? 800 : 40); step++) {
    g_autoptr (CstScene) scene = NULL;

    if (step % 5 == 0)
      at = (CstPoint){ g_rand_int_range (chance, 15, 50), g_rand_int_range (chance, 15, 50) };
    paint_something (record, chance, at);
    scene = cst_scene_new (record, &look);
    if (step % 5 == 0) {
      viewport = look_at (scene, at, odd_zooms[1 + step / 5 % 8], VIEW);
      viewport.scale_factor = 1 + step / 5 % 2;
    }
    viewport.origin.x += g_rand_int_range (chance, -40, 41);
    viewport.origin.y += g_rand_int_range (chance, -30, 31);
    viewport.size.width += step % 13 == 0;
    cst_cache_set_scene (cache, scene);
    assert_as_afresh (cache, scene, viewport);
  }
}

static void
test_follows_looks (void)
{
  g_autoptr (CstRecord) realm = make_realm ();
  g_autoptr (CstRecord) wooden = test_template (0);
  g_autoptr (CstRecord) stone = test_template (3);
  g_autoptr (CstArt) art = make_art ();
  g_autoptr (CstCache) cache = cst_cache_new ();
  const CstRecord *records[] = { realm, wooden, stone };
  const CstLook looks[] = { { 0 },
                            { .grid = TRUE },
                            { .season = CST_SEASON_WINTER },
                            { .art = art },
                            { .art = art, .overlays = NO_OVERLAYS },
                            { CST_VIEW_SQUARE },
                            { CST_VIEW_VISIBLE },
                            { 0 } };

  for (guint i = 0; i < G_N_ELEMENTS (records); i++) {
    for (guint j = 0; j < G_N_ELEMENTS (looks); j++) {
      g_autoptr (CstScene) scene = cst_scene_new (records[i], &looks[j]);

      cst_cache_set_scene (cache, scene);
      assert_as_afresh (cache, scene, (CstViewport){ 1, { 1100, 950 }, VIEW });
    }
  }
}

static gboolean
is_not_sea (guint32 pixel)
{
  int red = (int) (pixel >> 16 & 0xFF), blue = (int) (pixel & 0xFF);

  return is_translucent (pixel) || red < 0x33 || red > 0x50 || blue < 0xA6;
}

static gboolean
is_not_of_the_sea_frames (guint32 pixel)
{
  int red = (int) (pixel >> 16 & 0xFF), blue = (int) (pixel & 0xFF);

  return is_translucent (pixel) || red < 90 || red > 123 || (pixel & 0xFF00) || blue < 241;
}

/* A seam is darker than the water or shows what is behind it. */
static void
test_no_seams (void)
{
  g_autoptr (CstRecord) sea = make_blank ("map:0");
  g_autofree char *folder = make_art_folder ();
  g_autoptr (CstArt) art = NULL;

  write_sheet (folder, (Sheet){ "Base1a.pl8", 1, CST_PL8_DIAMOND });
  art = open_art (folder);
  for (int i = 0; i < 3; i++) {
    CstLook look = { i == 1 ? CST_VIEW_SQUARE : CST_VIEW_GAME, .art = i == 2 ? art : NULL };
    g_autoptr (CstScene) scene = cst_scene_new (sea, &look);

    for (guint j = 0; j < 2 * G_N_ELEMENTS (odd_zooms); j++) {
      CstViewport viewport = look_at (scene, MIDDLE, odd_zooms[j / 2], (CstSize){ 241, 171 });
      g_autoptr (cairo_surface_t) frame = NULL;

      viewport.scale_factor = 1 + (int) j % 2;
      frame = draw_afresh (scene, viewport);
      g_assert_cmpint (count_pixels (frame, look.art ? is_not_of_the_sea_frames : is_not_sea), ==,
                       0);
    }
  }
}

static void
test_pixel_art_stays_sharp (void)
{
  g_autoptr (CstRecord) record = make_realm ();
  g_autoptr (CstArt) art = make_art ();
  g_autoptr (CstScene) scene =
    cst_scene_new (record, &(CstLook){ .art = art, .overlays = NO_OVERLAYS });
  CstViewport own = look_at (scene, MIDDLE, 1, VIEW);
  g_autoptr (cairo_surface_t) small = draw_afresh (scene, own);
  g_autoptr (cairo_surface_t) doubled =
    draw_afresh (scene, (CstViewport){ 2, { 2 * own.origin.x, 2 * own.origin.y }, VIEW, 2 });
  g_autoptr (cairo_surface_t) odd = draw_afresh (scene, look_at (scene, MIDDLE, 2.71, VIEW));

  for (int y = 0; y < VIEW.height; y++)
    for (int x = 0; x < VIEW.width; x++)
      g_assert_cmphex (pixel_at (doubled, x, y), ==, pixel_at (small, x / 2, y / 2));
  g_assert_cmpint (count_pixels (odd, is_game_colour), ==, (gint64) VIEW.width * VIEW.height);
}

static void
test_rough_frame (void)
{
  g_autoptr (CstRecord) record = make_realm ();
  g_autoptr (CstScene) scene = cst_scene_new (record, &(CstLook){ 0 });
  g_autoptr (CstCache) cache = cst_cache_new ();
  g_autoptr (cairo_surface_t) frame = make_frame (VIEW);
  CstViewport near = look_at (scene, MIDDLE, 3, VIEW), far = look_at (scene, MIDDLE, 2, VIEW);

  cst_cache_set_scene (cache, scene);
  g_assert_true (cst_cache_draw (cache, frame, &far));
  cairo_surface_destroy (frame);
  frame = make_frame (VIEW);
  g_assert_false (cst_cache_draw (cache, frame, &near));
  g_assert_cmpint (count_pixels (frame, is_translucent), ==, 0);
  assert_as_afresh (cache, scene, near);
  g_assert_true (cst_cache_draw (cache, frame, &far));
}

/* That is what lets GTK redraw only the part of the window that changed. */
static void
test_untouched_chunks_stay (void)
{
  g_autoptr (CstRecord) record = make_blank ("map:0");
  g_autoptr (CstScene) before = cst_scene_new (record, &(CstLook){ .overlays = NO_OVERLAYS });
  g_autoptr (CstScene) after = NULL;
  g_autoptr (CstCache) cache = cst_cache_new ();
  g_autoptr (GPtrArray) old =
    g_ptr_array_new_with_free_func ((GDestroyNotify) cairo_surface_destroy);
  CstViewport viewport = look_at (before, MIDDLE, 0.5, (CstSize){ 1200, 800 });
  guint n_new = 0;

  cst_cache_set_scene (cache, before);
  cst_cache_update (cache, &viewport);
  for (guint i = 0; i < cst_cache_get_chunks (cache)->len; i++)
    g_ptr_array_add (old, cairo_surface_reference (
                            g_array_index (cst_cache_get_chunks (cache), CstChunk, i).pixels));

  test_paint (cst_domain_of (CST_KIND_MAP), record, "county:1 32,32");
  after = cst_scene_new (record, &(CstLook){ .overlays = NO_OVERLAYS });
  cst_cache_set_scene (cache, after);
  cst_cache_update (cache, &viewport);
  for (guint i = 0; i < old->len; i++)
    n_new += g_array_index (cst_cache_get_chunks (cache), CstChunk, i).pixels != old->pdata[i];

  g_assert_cmpuint (old->len, >, 40);
  g_assert_cmpuint (n_new, >, 0);
  g_assert_cmpuint (n_new, <=, 6);
}

static void
test_beyond_the_edges (void)
{
  g_autoptr (CstRecord) record = test_template (0);
  g_autoptr (CstScene) scene = cst_scene_new (record, &(CstLook){ 0 });
  g_autoptr (cairo_surface_t) whole =
    draw_afresh (scene, (CstViewport){ 0.05, { -20, -30 }, VIEW });
  g_autoptr (cairo_surface_t) none = draw_afresh (scene, (CstViewport){ 1, { -999, 9999 }, VIEW });

  g_assert_cmpint (count_pixels (whole, is_translucent), ==, VIEW.width * VIEW.height - 128 * 128);
  g_assert_false (is_translucent (pixel_at (whole, 20, 30)));
  g_assert_cmpint (count_pixels (none, is_translucent), ==, (gint64) VIEW.width * VIEW.height);
}

/* The whole scene at this zoom would take 7 GiB, and its pictures alone some 300 MiB. */
static void
test_memory_is_bounded (void)
{
  g_autoptr (CstRecord) record = make_realm ();
  g_autoptr (CstScene) scene = cst_scene_new (record, &(CstLook){ .grid = TRUE });
  g_autoptr (CstCache) cache = cst_cache_new ();
  gsize before = test_measure_heap ();

  cst_cache_set_scene (cache, scene);
  for (int i = 0; i < CST_MAP_CELLS; i += 3) {
    CstPoint cell = { i % CST_MAP_SIDE, i / CST_MAP_SIDE };
    CstViewport viewport = look_at (scene, cell, 2 * CST_MAX_ZOOM, (CstSize){ 64, 64 });

    viewport.scale_factor = 2;
    cairo_surface_destroy (draw_cached (cache, viewport));
    if (i % CST_MAP_SIDE == 0)
      g_assert_cmpuint ((test_measure_heap () - before) / MEBIBYTE, <, 80);
  }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_data_func ("/cache/edits/map", &(Case){ 0 }, test_follows_edits);
  g_test_add_data_func ("/cache/edits/map-art", &(Case){ FALSE, TRUE }, test_follows_edits);
  g_test_add_data_func ("/cache/edits/square", &(Case){ .view = CST_VIEW_SQUARE },
                        test_follows_edits);
  g_test_add_data_func ("/cache/edits/plane", &(Case){ .view = CST_VIEW_PLANE },
                        test_follows_edits);
  g_test_add_data_func ("/cache/edits/castle", &(Case){ TRUE }, test_follows_edits);
  g_test_add_data_func ("/cache/edits/castle-art", &(Case){ TRUE, TRUE }, test_follows_edits);
  g_test_add_func ("/cache/looks", test_follows_looks);
  g_test_add_func ("/cache/no-seams", test_no_seams);
  g_test_add_func ("/cache/pixel-art-stays-sharp", test_pixel_art_stays_sharp);
  g_test_add_func ("/cache/rough-frame", test_rough_frame);
  g_test_add_func ("/cache/untouched-chunks-stay", test_untouched_chunks_stay);
  g_test_add_func ("/cache/beyond-the-edges", test_beyond_the_edges);
  g_test_add_func ("/cache/memory-is-bounded", test_memory_is_bounded);
  return g_test_run ();
}
