/* From a picture to a playable map, and shaping it. */
#include "campaign/trace/atlas.h"
#include "cli/run.h"

static void
draw_picture (Shell *shell)
{
  g_autoptr (cairo_t) cr = start_page (400, 300, ATLAS_SEA);
  g_autofree char *path = g_build_filename (shell->folder, "my land", NULL);

  fill_box (cr, 0xD03030FF, (CstRect){ 40, 40, 160, 110 });
  fill_box (cr, 0x30A040FF, (CstRect){ 200, 40, 160, 110 });
  fill_box (cr, 0xE0C030FF, (CstRect){ 40, 150, 160, 110 });
  fill_box (cr, 0x803080FF, (CstRect){ 200, 150, 160, 110 });
  g_assert_cmpint (cairo_surface_write_to_png (cairo_get_target (cr), path), ==, 0);
}

static guint
count_saved_counties (Shell *shell)
{
  g_autoptr (CstRecord) record = shell_load (shell, "map:24");

  return count_counties (record);
}

static void
test_from_picture_to_playable (void)
{
  g_autoptr (Shell) shell = shell_new_with_sample ();

  draw_picture (shell);
  shell_run (shell, 0, "trace G map:24 'my land'");
  assert_contains (shell->out, "#d03030  1");
  shell_run (shell, 0, "name G map:24 Wessex --county 2");
  shell_run (shell, 0, "paint G map:24 county:1 0,32 20,32 --size 3 --land-only");
  shell_run (shell, 0, "paint G map:24 range 25,25 35,35");
  shell_run (shell, 0, "paint G map:24 woods 20,40 --size 5");
  shell_run (shell, 0, "populate G map:24 --seed 1 --keep-counties");
  shell_run (shell, 0, "check G map:24");
  shell_run (shell, 0, "balance G map:24 --json");
  g_assert_true (json_object_get_boolean_member (shell_get_json (shell), "fair"));

  shell_run (shell, 0, "county split G map:24 2");
  g_assert_cmpstr (shell->out, ==, "5\n");
  shell_run (shell, 0, "check G map:24");
  shell_run (shell, 0, "even G map:24");
  shell_run (shell, 0, "balance G map:24");
  assert_contains (shell->out, "are fair");
  shell_run (shell, 0, "routes G map:24");
  assert_contains (shell->out, "Wessex");
  shell_run (shell, 0, "routes G map:24 --json");
  g_assert_cmpuint (
    json_array_get_length (json_object_get_array_member (shell_get_json (shell), "routes")), >, 0);
}

static void
test_choosing_colours (void)
{
  g_autoptr (Shell) shell = shell_new_with_sample ();

  draw_picture (shell);
  shell_run (shell, 0,
             "trace G map:24 'my land' --county d03030,e0c030 --outside '#803080' --turn -30");
  g_assert_cmpuint (count_saved_counties (shell), ==, 2);
  shell_run (shell, 0, "trace G map:24 'my land' --sea 30a040 --scale 80 --right 4 --down -2");
  g_assert_cmpuint (count_saved_counties (shell), ==, 3);

  shell_run (shell, 2, "trace G map:24 'my land' --sea pink");
  assert_contains (shell->err, "#803080");
  shell_run (shell, 1, "trace G map:24 'my land' --right 128");
  shell_run (shell, 2, "trace G map:24 G/L2_maps.dat");
  assert_contains (shell->err, "L2_maps.dat");
  shell_run (shell, 2, "trace G castle:0 'my land'");
  shell_run (shell, 2, "populate G map:24 --seed 1 --keep-counties --counties 3");
  shell_run (shell, 2, "county split G map:24 9");
  shell_run (shell, 1, "county split G map:24 1 0,0 0,5");
  g_assert_cmpuint (count_saved_counties (shell), ==, 3);

  shell_run (shell, 0, "populate G map:24 --seed 1 --counties 4 --coast 'my land'");
  assert_contains (shell->err, "“trace”");
}

static void
test_minimap_comes_back_unchanged (void)
{
  g_autoptr (Shell) shell = shell_new_with_game ();
  g_autoptr (GBytes) before = NULL;
  g_autoptr (GBytes) after = NULL;

  if (!shell)
    return;

  before = shell_read (shell, "G/Map01.pl8");
  shell_run (shell, 0, "minimap export G map:0 -o england.png");
  shell_run (shell, 0, "minimap import G map:0 england.png");
  after = shell_read (shell, "G/Map01.pl8");
  g_assert_true (g_bytes_equal (before, after));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/tracing/from-picture-to-playable", test_from_picture_to_playable);
  g_test_add_func ("/tracing/choosing-colours", test_choosing_colours);
  g_test_add_func ("/tracing/minimap-comes-back-unchanged", test_minimap_comes_back_unchanged);
  return g_test_run ();
}
