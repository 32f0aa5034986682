/* Making and changing a map from the command line. */
#include <cairo.h>

#include "campaign/paint/counties.h"
#include "cli/run.h"
#include "exchange/png.h"

/* Two bare counties side by side in a slot that was empty. */
static Shell *
start_realm (void)
{
  Shell *shell = shell_new_with_sample ();

  shell_run (shell, 0, "new G map:24");
  shell_run (shell, 0, "paint G map:24 county:1 10,10 24,24 --shape rect");
  shell_run (shell, 0, "county add G map:24 25,10 39,24 --shape rect");
  g_assert_cmpstr (shell->out, ==, "2\n");
  return shell;
}

static void
assert_cell (const CstRecord *record, int x, int y, CstThing thing, guint county)
{
  g_assert_cmpint (cst_map_thing (&record->map, (CstPoint){ x, y }), ==, thing);
  g_assert_cmpint (cst_map_county (&record->map, (CstPoint){ x, y }), ==, county);
}

static void
test_from_sea_to_playable (void)
{
  g_autoptr (Shell) shell = start_realm ();
  g_autoptr (CstRecord) record = NULL;
  JsonObject *problem;

  assert_contains (shell->err, "Saved map:24 with");
  shell_run (shell, 1, "check G map:24 --json");
  problem = json_array_get_object_element (
    json_object_get_array_member (shell_get_json (shell), "problems"), 0);
  g_assert_cmpstr (json_object_get_string_member (problem, "record"), ==, "map:24");
  g_assert_cmpstr (json_object_get_string_member (problem, "severity"), ==, "error");
  g_assert_true (json_object_has_member (problem, "position"));
  shell_run (shell, 1, "fix G map:24 --rule pictures %s",
             json_object_get_string_member (problem, "rule"));

  shell_run (shell, 0, "fix G map:24 --all");
  shell_run (shell, 0, "check G");
  shell_run (shell, 0, "name G map:24 Twain");
  shell_run (shell, 0, "name G map:24 --county 2 Östmark");
  shell_run (shell, 0, "county start G map:24 2 1");
  shell_run (shell, 0, "county routes G map:24 2 3,6");
  shell_run (shell, 0, "county list G map:24");
  g_assert_true (
    g_regex_match_simple ("\n2 +Östmark +1 +225 +\\d+ +\\d+ +3,6 +1 +32,17\n", shell->out, 0, 0));

  record = shell_load (shell, "map:24");
  g_assert_cmpstr (record->map.title.text, ==, "Twain");
  g_assert_nonnull (memchr (record->map.minimap.county, 2, CST_MINIMAP_PIXELS));
}

static void
test_stroke_options (void)
{
  g_autoptr (Shell) shell = start_realm ();
  g_autoptr (CstRecord) record = NULL;

  shell_run (shell, 0, "paint G map:24 forest 11,11 19,19 --shape ellipse");
  shell_run (shell, 0, "paint G map:24 field 26,12 38,12 --size 3 --within 0,0:30,63");
  shell_run (shell, 0, "paint G map:24 grass 5,50 --county 2");
  shell_run (shell, 0, "paint G map:24 county:32 2,7 --symmetry left-right");
  shell_run (shell, 0, "paint G map:24 county:32 3,60 --symmetry left-right --square");
  shell_run (shell, 0, "paint G map:24 surround:land 0,0 --shape fill");
  shell_run (shell, 0, "paint G map:24 part=0x2a 60,1");
  shell_run (shell, 0, "paint G map:24 town 30,20");
  shell_run (shell, 0, "move G map:24 31,21 35,21");
  shell_run (shell, 0, "paint G map:24 quarry 22,22");
  shell_run (shell, 0, "erase G map:24 22,22");

  record = shell_load (shell, "map:24");
  assert_cell (record, 15, 15, CST_THING_FOREST, 1);
  assert_cell (record, 11, 11, CST_THING_GRASS, 1);
  assert_cell (record, 30, 13, CST_THING_FIELD, 2);
  assert_cell (record, 31, 13, CST_THING_GRASS, 2);
  assert_cell (record, 5, 50, CST_THING_GRASS, 2);
  assert_cell (record, 7, 2, CST_THING_GRASS, 32);
  assert_cell (record, 60, 60, CST_THING_GRASS, 32);
  assert_cell (record, 34, 20, CST_THING_TOWN, 2);
  assert_cell (record, 30, 20, CST_THING_GRASS, 2);
  assert_cell (record, 22, 22, CST_THING_GRASS, 1);
  g_assert_cmpint (record->map.visible[1], ==, CST_SURROUND_LAND);

  shell_run (shell, 0, "inspect G map:24 60,1");
  g_assert_true (g_regex_match_simple ("\npart +42 \\(0x2A\\)\n", shell->out, 0, 0));
}

static void
test_regions (void)
{
  g_autoptr (Shell) shell = start_realm ();
  g_autoptr (CstRecord) record = NULL;

  shell_run (shell, 0, "paint G map:24 forest 12,12 14,12");
  shell_run (shell, 0, "paint G map:24 forest 12,14 14,14");
  shell_run (shell, 0, "paint G map:24 field 0,0 63,63 --shape rect --within wand:12,12");
  shell_run (shell, 0, "paint G map:24 road 10,20 39,20 --within county=2 --except 30,0:30,63");
  shell_run (shell, 0, "paint G map:24 forest 20,22");
  shell_run (shell, 0, "cut G map:24 like:12,14 -o woods.json");

  record = shell_load (shell, "map:24");
  assert_cell (record, 14, 12, CST_THING_FIELD, 1);
  assert_cell (record, 14, 14, CST_THING_SEA, 0);
  assert_cell (record, 20, 22, CST_THING_SEA, 0);
  assert_cell (record, 24, 20, CST_THING_GRASS, 1);
  assert_cell (record, 25, 20, CST_THING_ROAD, 2);
  assert_cell (record, 30, 20, CST_THING_GRASS, 2);
}

static void
test_clips (void)
{
  g_autoptr (Shell) shell = start_realm ();
  g_autoptr (CstRecord) source = NULL;
  g_autoptr (CstRecord) target = NULL;

  shell_run (shell, 0, "paint G map:24 forest 12,12");
  shell_run (shell, 0, "cut G map:24 12,12:15,13 -o clip.json");
  shell_run (shell, 0, "paste G map:25 clip.json");
  shell_run (shell, 0, "paste G map:25 clip.json 40,40 --turn right --new-counties");
  shell_run (shell, 1, "paste G castle:0 clip.json");

  source = shell_load (shell, "map:24");
  target = shell_load (shell, "map:25");
  g_assert_cmpint (cst_map_thing (&source->map, (CstPoint){ 12, 12 }), !=, CST_THING_FOREST);
  assert_cell (target, 12, 12, CST_THING_FOREST, 1);
  assert_cell (target, 41, 40, CST_THING_FOREST, 2);
  assert_cell (target, 40, 43, CST_THING_GRASS, 2);
  assert_cell (target, 42, 40, CST_THING_SEA, 0);
}

static void
test_counties (void)
{
  g_autoptr (Shell) shell = start_realm ();
  g_autoptr (CstRecord) record = NULL;

  shell_run (shell, 0, "county add G map:24 10,25 39,30 --shape rect");
  shell_run (shell, 0, "county add G map:24 10,31 39,35 --shape rect");
  shell_run (shell, 0, "county renumber G map:24 4 1");
  shell_run (shell, 0, "county merge G map:24 2 3");
  shell_run (shell, 0, "county delete G map:24 3");
  shell_run (shell, 1, "county start G map:24 1 1");

  record = shell_load (shell, "map:24");
  assert_cell (record, 10, 31, CST_THING_GRASS, 1);
  assert_cell (record, 10, 10, CST_THING_GRASS, 2);
  assert_cell (record, 39, 10, CST_THING_GRASS, 2);
  assert_cell (record, 10, 25, CST_THING_SEA, 0);
}

static void
test_minimap (void)
{
  g_autoptr (Shell) shell = start_realm ();
  g_autoptr (CstRecord) drawn = shell_load (shell, "map:24");
  g_autoptr (CstRecord) kept = NULL;
  g_autoptr (CstRecord) redrawn = NULL;
  g_autoptr (CstRecord) imported = NULL;

  shell_run (shell, 0, "minimap export G map:24 -o mini.png");
  shell_run (shell, 0, "minimap keep G map:24");
  shell_run (shell, 0, "paint G map:24 county:2 25,25 39,40 --shape rect");
  kept = shell_load (shell, "map:24");
  shell_run (shell, 0, "minimap redraw G map:24");
  redrawn = shell_load (shell, "map:24");
  shell_run (shell, 0, "minimap import G map:24 mini.png");
  imported = shell_load (shell, "map:24");

  g_assert_cmpmem (&kept->map.minimap, sizeof (CstMinimap), &drawn->map.minimap,
                   sizeof (CstMinimap));
  g_assert_cmpint (memcmp (&redrawn->map.minimap, &drawn->map.minimap, sizeof (CstMinimap)), !=, 0);
  g_assert_cmpmem (imported->map.minimap.picture, CST_MINIMAP_PIXELS, drawn->map.minimap.picture,
                   CST_MINIMAP_PIXELS);
  g_assert_true (imported->map.keep_minimap);

  test_write (shell->folder, "bad.png", "\x89PNG", 4);
  shell_run (shell, 2, "minimap import G map:24 bad.png");
  assert_contains (shell->err, "bad.png");
}

static void
test_generate (void)
{
  g_autoptr (Shell) shell = shell_new_with_sample ();
  g_autoptr (CstRecord) first = NULL;
  g_autoptr (CstRecord) second = NULL;
  JsonObject *balance;

  for (int slot = 1; slot <= 2; slot++)
    shell_run (shell, 0, "generate G map:%d --seed 7 --counties 6 --players 2 --symmetry rotate",
               slot);
  first = shell_load (shell, "map:1");
  second = shell_load (shell, "map:2");
  g_assert_true (cst_record_equal (first, second));
  assert_contains (shell->err, "[campaign-starts]");
  shell_run (shell, 0, "fix G map:2");
  g_assert_cmpint (cst_map_get_counties (&first->map), ==, CST_VALUES (1, 6));

  shell_run (shell, 0, "balance G map:1 --json");
  balance = shell_get_json (shell);
  g_assert_true (json_object_get_boolean_member (balance, "fair"));
  g_assert_cmpuint (json_array_get_length (json_object_get_array_member (balance, "starts")), ==,
                    2);
  shell_run (shell, 0, "balance G map:1");
  assert_contains (shell->out, "are fair");
}

static void
test_populate_a_picture (void)
{
  g_autoptr (Shell) shell = shell_new_with_sample ();
  g_autoptr (cairo_surface_t) coast = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 200, 200);
  g_autoptr (cairo_t) cr = cairo_create (coast);
  g_autofree char *path = g_build_filename (shell->folder, "coast.png", NULL);
  g_autoptr (CstRecord) record = NULL;

  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_arc (cr, 100, 100, 70, 0, 2 * G_PI);
  cairo_fill (cr);
  g_assert_true (cst_png_write (coast, path, NULL));

  shell_run (shell, 0, "populate G map:24 --seed 3 --counties 5 --players 2 --coast coast.png");
  shell_run (shell, 0, "check G map:24");
  record = shell_load (shell, "map:24");
  g_assert_cmpint (cst_map_get_counties (&record->map), ==, CST_VALUES (1, 5));
  assert_cell (record, 0, 0, CST_THING_SEA, 0);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/maps/from-sea-to-playable", test_from_sea_to_playable);
  g_test_add_func ("/maps/stroke-options", test_stroke_options);
  g_test_add_func ("/maps/regions", test_regions);
  g_test_add_func ("/maps/clips", test_clips);
  g_test_add_func ("/maps/counties", test_counties);
  g_test_add_func ("/maps/minimap", test_minimap);
  g_test_add_func ("/maps/generate", test_generate);
  g_test_add_func ("/maps/populate-a-picture", test_populate_a_picture);
  return g_test_run ();
}
