#include <math.h>

#include "campaign/fixtures.h"

/* West, Middle and East in a row, each with a town, a castle plot, and its own id as its start. */
static CstRecord *
make_three_counties (void)
{
  const char *names[] = { "West", "Middle", "East" };
  CstRecord *record = make_island ();

  PAINT (record, "rect county:3 30,10 39,29");
  for (int id = 1; id <= 3; id++) {
    cst_name_set (&record->map.names[id], names[id - 1], NULL);
    PAINT (record, "town %d2,12", id);
    PAINT (record, "castle %d2,16", id);
    PAINT (record, "village %d2,20 %d3,20 %d4,20", id, id, id);
    PAINT (record, "start:%d %d2,12", id, id);
    PAINT (record, "route:%d %d2,12", id, id);
  }
  return record;
}

static void
test_list (void)
{
  g_autoptr (CstRecord) record = make_three_counties ();
  CstCounty counties[CST_MAX_COUNTIES + 1];

  PAINT (record, "field 21,25 27,25");
  cst_map_list_counties (&record->map, counties);
  g_assert_cmpuint (counties[2].size, ==, 200);
  g_assert_cmpuint (counties[2].count[CST_THING_FIELD], ==, 7);
  g_assert_cmpuint (counties[2].count[CST_THING_TOWN], ==, 1);
  g_assert_cmphex (counties[2].neighbours, ==, 1 << 1 | 1 << 3);
  g_assert_cmphex (counties[2].routes, ==, 1 << 2);
  g_assert_cmpint (counties[2].start, ==, 2);
  g_assert_true (cst_point_equal (counties[2].middle, AT (25, 20)));
  g_assert_cmpuint (counties[4].size, ==, 0);
  g_assert_cmpint (cst_county_first_free (cst_map_get_counties (&record->map)), ==, 4);
}

static void
test_delete (void)
{
  g_autoptr (CstRecord) record = make_three_counties ();

  PAINT (record, "mountain 19,25");
  g_assert_false (cst_map_delete_county (&record->map, 4, NULL));
  g_assert_true (cst_map_delete_county (&record->map, 2, NULL));
  assert_thing (record, 22, 12, SEA);
  assert_thing (record, 19, 25, GRASS);
  assert_county (record, 35, 15, 2);
  assert_name (&record->map.names[2], "East");
  assert_name (&record->map.names[3], "CTY3");
  g_assert_cmpint (cst_map_get_start (&record->map, 2), ==, 2);
  assert_sound (record);
}

static void
test_merge (void)
{
  g_autoptr (CstRecord) record = make_three_counties ();

  PAINT (record, "quarry 15,25");
  g_assert_false (cst_map_merge_county (&record->map, 2, 2, NULL));
  g_assert_true (cst_map_merge_county (&record->map, 1, 2, NULL));
  assert_county (record, 25, 15, 1);
  assert_name (&record->map.names[1], "Middle");
  assert_thing (record, 12, 12, GRASS);
  assert_thing (record, 22, 12, TOWN);
  assert_thing (record, 15, 25, QUARRY);
  g_assert_cmpuint (cst_map_count_objects (&record->map, 1, CST_THING_VILLAGE), ==, 4);
  g_assert_cmphex (cst_map_get_routes (&record->map, 1), ==, 1 << 1 | 1 << 2);
  g_assert_cmpint (cst_map_get_start (&record->map, 1), ==, 1);
  g_assert_cmpint (cst_map_get_start (&record->map, 2), ==, 2);
  assert_sound (record);
}

static void
test_renumber (void)
{
  g_autoptr (CstRecord) record = make_three_counties ();

  record->map.keep_minimap = TRUE;
  record->map.minimap.county[0] = 3;
  g_assert_false (cst_map_renumber_county (&record->map, 3, 4, NULL));
  g_assert_true (cst_map_renumber_county (&record->map, 3, 1, NULL));
  assert_county (record, 35, 15, 1);
  assert_county (record, 15, 15, 2);
  assert_name (&record->map.names[1], "East");
  assert_name (&record->map.names[3], "Middle");
  g_assert_cmpint (record->map.minimap.county[0], ==, 1);
}

static void
test_new_maps_and_counties_get_names (void)
{
  g_autoptr (CstRecord) before = test_record ("map:24");
  g_autoptr (CstRecord) record = make_island ();

  cst_name_set (&record->map.title, "map no 25", NULL);
  cst_name_set (&record->map.names[1], "CTY1", NULL);
  cst_name_set (&record->map.names[2], "Ashmoor", NULL);
  cst_map_domain.settle (record, before);
  assert_name (&record->map.title, "Realm 24");
  assert_name (&record->map.names[1], "Brackenfell");
  assert_name (&record->map.names[2], "Ashmoor");
  assert_name (&record->map.names[3], "");
}

static gboolean
redraws_minimap (const CstRecord *before, const char *stroke, gboolean keep)
{
  g_autoptr (CstRecord) record = cst_record_copy (before);

  record->map.keep_minimap = keep;
  PAINT (record, "%s", stroke);
  cst_map_domain.settle (record, before);
  return memcmp (&record->map.minimap, &before->map.minimap, sizeof (CstMinimap)) != 0;
}

static void
test_minimap_follows_counties (void)
{
  g_autoptr (CstRecord) record = make_island ();

  g_assert_false (redraws_minimap (record, "forest 12,12", FALSE));
  g_assert_true (redraws_minimap (record, "sea 10,10", FALSE));
  g_assert_true (redraws_minimap (record, "county:2 19,12", FALSE));
  g_assert_false (redraws_minimap (record, "county:2 19,12", TRUE));
  record->map.keep_minimap = TRUE;
  g_assert_true (redraws_minimap (record, "forest 12,12", FALSE));
}

static void
test_duplicate_keeps_every_byte (void)
{
  g_autoptr (CstRecord) source = make_three_counties ();
  g_autoptr (CstRecord) before = test_record ("map:25");
  g_autoptr (CstRecord) copy = cst_record_copy (before);

  cst_name_set (&source->map.title, "Thrice", NULL);
  cst_name_set (&source->map.names[0], "Beyond", NULL);
  source->map.minimap.picture[7] = 12;
  g_assert_true (cst_domain_adopt (&cst_map_domain, copy, source, NULL));
  cst_map_domain.settle (copy, before);
  g_assert_true (cst_record_equal (copy, source));
}

typedef struct {
  double rows[3][3];
} Matrix;

static void
transform (const Matrix *matrix, double colour[3])
{
  double old[3] = { colour[0], colour[1], colour[2] };

  for (int i = 0; i < 3; i++)
    colour[i] =
      matrix->rows[i][0] * old[0] + matrix->rows[i][1] * old[1] + matrix->rows[i][2] * old[2];
}

/* Oklab (Ottosson 2020) of an sRGB colour as seen through @sight. */
static void
perceive (CstColour colour, const Matrix *sight, double lab[3])
{
  static const Matrix cones = {
    { { 0.41222, 0.53633, 0.05145 }, { 0.21190, 0.68070, 0.10740 }, { 0.08830, 0.28172, 0.62998 } }
  };
  static const Matrix opponents = { { { 0.21045, 0.79362, -0.00407 },
                                      { 1.97800, -2.42859, 0.45059 },
                                      { 0.02590, 0.78277, -0.80868 } } };

  for (int i = 0; i < 3; i++) {
    double level = (colour >> (24 - 8 * i) & 0xFF) / 255.0;

    lab[i] = level <= 0.04045 ? level / 12.92 : pow ((level + 0.055) / 1.055, 2.4);
  }
  transform (sight, lab);
  for (int i = 0; i < 3; i++)
    lab[i] = CLAMP (lab[i], 0, 1);
  transform (&cones, lab);
  for (int i = 0; i < 3; i++)
    lab[i] = cbrt (lab[i]);
  transform (&opponents, lab);
}

static void
test_colours_stay_apart (void)
{
  /* Normal sight, then protanopia, deuteranopia and tritanopia (Machado et al. 2009). */
  static const Matrix sights[] = {
    { { { 1, 0, 0 }, { 0, 1, 0 }, { 0, 0, 1 } } },
    { { { 0.152, 1.053, -0.205 }, { 0.115, 0.786, 0.099 }, { -0.004, -0.048, 1.052 } } },
    { { { 0.367, 0.861, -0.228 }, { 0.280, 0.673, 0.047 }, { -0.012, 0.043, 0.969 } } },
    { { { 1.256, -0.077, -0.179 }, { -0.078, 0.931, 0.148 }, { 0.005, 0.691, 0.304 } } },
  };

  for (guint sight = 0; sight < G_N_ELEMENTS (sights); sight++) {
    for (guint8 id = 2; id <= CST_MAX_COUNTIES; id++) {
      for (guint8 other = 1; other < id; other++) {
        double a[3], b[3];

        perceive (cst_county_colour (id), &sights[sight], a);
        perceive (cst_county_colour (other), &sights[sight], b);
        g_assert_cmpfloat (hypot (hypot (a[0] - b[0], a[1] - b[1]), a[2] - b[2]), >, 0.1);
      }
    }
  }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/counties/list", test_list);
  g_test_add_func ("/counties/delete", test_delete);
  g_test_add_func ("/counties/merge", test_merge);
  g_test_add_func ("/counties/renumber", test_renumber);
  g_test_add_func ("/counties/new-ones-get-names", test_new_maps_and_counties_get_names);
  g_test_add_func ("/counties/minimap-follows", test_minimap_follows_counties);
  g_test_add_func ("/counties/duplicate-keeps-every-byte", test_duplicate_keeps_every_byte);
  g_test_add_func ("/counties/colours-stay-apart", test_colours_stay_apart);
  return g_test_run ();
}
