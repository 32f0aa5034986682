#include "campaign/fixtures.h"
#include "campaign/model/minimap.h"
#include "render/picture.h"

static gboolean
is_green (guint8 colour)
{
  return colour >= CST_MINIMAP_RIM && colour <= CST_MINIMAP_LIGHT;
}

/* The game indexes a table with each id, recolours only the greens, and shows the selected county
 * by its rim. */
static void
assert_usable (const CstMap *map)
{
  CstCountySet rimmed = 0;

  for (int pixel = 0; pixel < CST_MINIMAP_PIXELS; pixel++) {
    guint8 id = map->minimap.county[pixel], colour = map->minimap.picture[pixel];

    g_assert_cmpint (id, <=, CST_MAX_COUNTIES);
    g_assert_true (colour == CST_MINIMAP_INK ||
                   (id ? is_green (colour) : colour == CST_MINIMAP_SEA));
    rimmed |= (guint32) (colour == CST_MINIMAP_RIM) << id;
  }
  g_assert_cmphex (rimmed, ==, cst_map_get_counties (map));
}

static guint8
county_under (const CstMap *map, int x, int y)
{
  return map->minimap.county[y * CST_MINIMAP_SIDE + x];
}

static void
test_stands_as_on_screen (void)
{
  g_autoptr (CstRecord) record = make_island ();

  PAINT (record, "rect county:32 30,10 50,29");
  cst_minimap_draw (&record->map);
  assert_usable (&record->map);

  /* East is to the lower right, and the outside land takes no room. */
  g_assert_cmpint (county_under (&record->map, 50, 50), ==, 1);
  g_assert_cmpint (county_under (&record->map, 78, 78), ==, 2);
  g_assert_cmpint (county_under (&record->map, 118, 64), ==, 2);
  g_assert_cmpint (county_under (&record->map, 110, 110), ==, CST_COUNTY_SEA);
}

static void
test_retail_maps (void)
{
  if (!test_need_game ())
    return;

  for (guint slot = 0; slot < CST_FIRST_FREE_SLOT; slot++) {
    g_autoptr (CstRecord) record = read_retail_map (slot);

    cst_minimap_draw (&record->map);
    assert_usable (&record->map);
  }
}

static void
test_import (void)
{
  static const guint8 clear[] = { 0, 0, 0, 0 }, blue[] = { 20, 40, 200, 255 },
                      green[] = { 146, 158, 85, 255 };
  const guint8 *const row[] = { clear, green, green, blue };
  g_autoptr (CstRecord) record = make_island ();
  const CstMinimap *minimap = &record->map.minimap;
  guint8 pixels[4][4][4];

  for (int i = 0; i < 16; i++)
    memcpy (pixels[i / 4][i % 4], row[i % 4], 4);
  cst_minimap_import (&record->map, pixels[0][0], 4, 4, sizeof pixels[0]);

  for (int pixel = 0; pixel < CST_MINIMAP_PIXELS; pixel++) {
    gboolean is_land = row[pixel % CST_MINIMAP_SIDE / 32] == green;

    g_assert_cmpint (minimap->picture[pixel], ==, is_land ? CST_MINIMAP_MID : CST_MINIMAP_SEA);
    g_assert_cmpint (cst_is_county (minimap->county[pixel]), ==, is_land);
  }
  g_assert_cmpint (county_under (&record->map, 33, 1), ==, 1);
  g_assert_cmpint (county_under (&record->map, 94, 126), ==, 2);
}

/* As a hand-drawn minimap, it lies where no projection of the counties would put it. */
static void
test_import_what_was_exported (void)
{
  g_autoptr (CstRecord) record = make_island ();
  g_autoptr (CstRecord) before = NULL;
  g_autoptr (cairo_surface_t) exported = NULL;
  g_autofree guint8 *pixels = g_malloc (4 * CST_MINIMAP_PIXELS);
  CstMinimap *minimap = &record->map.minimap;
  const int middle = CST_MINIMAP_PIXELS / 2 + CST_MINIMAP_SIDE / 2;

  cst_minimap_draw (&record->map);
  PAINT (record, "rect county:1 20,10 26,29");
  minimap->picture[middle] = 200;
  before = cst_record_copy (record);
  exported = cst_picture_minimap (minimap);
  for (int pixel = 0; pixel < CST_MINIMAP_PIXELS; pixel++) {
    guint32 argb = ((const guint32 *) cairo_image_surface_get_data (exported))[pixel];

    memcpy (pixels + 4 * pixel, (guint8[]){ argb >> 16, argb >> 8, argb, argb >> 24 }, 4);
  }
  cst_minimap_import (&record->map, pixels, CST_MINIMAP_SIDE, CST_MINIMAP_SIDE,
                      4 * CST_MINIMAP_SIDE);
  g_assert_true (cst_record_equal (record, before));

  /* An island in the corner changes that pixel alone. */
  memcpy (pixels, (guint8[]){ 146, 158, 85, 255 }, 4);
  cst_minimap_import (&record->map, pixels, CST_MINIMAP_SIDE, CST_MINIMAP_SIDE,
                      4 * CST_MINIMAP_SIDE);
  g_assert_cmpint (minimap->county[0], ==, 1);
  minimap->county[0] = minimap->picture[0] = 0;
  g_assert_true (cst_record_equal (record, before));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/minimap/stands-as-on-screen", test_stands_as_on_screen);
  g_test_add_func ("/minimap/retail-maps", test_retail_maps);
  g_test_add_func ("/minimap/import", test_import);
  g_test_add_func ("/minimap/import-what-was-exported", test_import_what_was_exported);
  return g_test_run ();
}
