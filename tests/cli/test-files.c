/* Records and pictures going to and from files. */
#include "cli/run.h"
#include "format/skr.h"
#include "project/keeper.h"
#include "render/picture.h"

static void
assert_same_file (Shell *shell, const char *name, GBytes *expected)
{
  g_autoptr (GBytes) bytes = shell_read (shell, name);

  g_assert_true (g_bytes_equal (bytes, expected));
}

static void
test_sample (void)
{
  g_autoptr (Shell) shell = shell_new_with_sample ();
  g_autoptr (CstRecord) map = shell_load (shell, "map:3");
  JsonArray *records;
  guint n_used = 0;

  shell_run (shell, 0, "check G");
  g_assert_cmpstr (shell->out, ==, "");
  shell_run (shell, 0, "info G --json");
  g_assert_cmpstr (shell->err, ==, "");
  records = json_object_get_array_member (shell_get_json (shell), "records");
  for (guint i = 0; i < json_array_get_length (records); i++)
    n_used += json_object_get_boolean_member (json_array_get_object_element (records, i), "used");

  g_assert_cmpuint (n_used, ==, 4 + CST_N_CASTLES + CST_N_SKIRMISHES + CST_SKR_BATTLES + 2);
  g_assert_cmpstr (map->map.names[16].text, !=, "");
  g_assert_nonnull (memchr (map->map.minimap.county, 16, CST_MINIMAP_PIXELS));
}

static void
test_export_and_import (void)
{
  const char *extensions[] = { "json", "bin", "TMJ" };
  g_autoptr (Shell) shell = shell_new_with_sample ();
  g_autoptr (GBytes) maps = shell_read (shell, "G/L2_maps.dat");
  g_autoptr (GBytes) exported = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (extensions); i++) {
    shell_run (shell, 0, "export G map:1 -o 'my map.%s'", extensions[i]);
    shell_run (shell, 0, "new G map:1");
    shell_run (shell, 0, "import G map:1 'my map.%s'", extensions[i]);
    assert_same_file (shell, "G/L2_maps.dat", maps);
  }

  exported = g_bytes_new_from_bytes (maps, CST_MAP_RECORD_SIZE, CST_MAP_RECORD_SIZE);
  assert_same_file (shell, "my map.bin", exported);
  shell_run (shell, 2, "import G castle:0 'my map.bin'");
  assert_contains (shell->err, "my map.bin: The size in bytes is 32961, but castle:0 needs 12800");
  shell_run (shell, 1, "import G castle:0 'my map.json'");
}

static void
test_a_lone_file_keeps_the_slots_names (void)
{
  g_autoptr (Shell) shell = shell_new_with_sample ();
  g_autoptr (GBytes) maps = shell_read (shell, "G/L2_maps.dat");
  g_autoptr (CstRecord) before = shell_load (shell, "map:0");
  g_autoptr (CstRecord) after = NULL;

  test_write (shell->folder, "one", g_bytes_get_data (maps, NULL), CST_MAP_RECORD_SIZE);
  shell_run (shell, 0, "export one map:0 -o one.json");
  shell_run (shell, 0, "import G map:0 one.json");
  after = shell_load (shell, "map:0");
  g_assert_true (cst_record_equal (before, after));
}

static void
test_duplicate_and_restore (void)
{
  g_autoptr (Shell) shell = shell_new_with_sample ();
  g_autoptr (GBytes) maps = shell_read (shell, "G/L2_maps.dat");
  g_autoptr (GBytes) castles = shell_read (shell, "G/stnfield.pl8");
  g_autoptr (CstRecord) source = shell_load (shell, "map:2");
  g_autoptr (CstRecord) copy = NULL;

  shell_run (shell, 0, "duplicate G map:2 map:30");
  copy = shell_load (shell, "map:30");
  g_assert_true (cst_record_equal (copy, source));

  shell_run (shell, 0, "new G castle:1");
  shell_run (shell, 0, "restore G castle:1");
  assert_same_file (shell, "G/stnfield.pl8", castles);
  shell_run (shell, 0, "info G");
  g_assert_true (g_regex_match_simple ("map:30 .* changed\n", shell->out, 0, 0));
  shell_run (shell, 0, "restore G");
  assert_same_file (shell, "G/L2_maps.dat", maps);
}

static void
test_render (void)
{
  const char *looks[] = {
    "", "--grid", "--overlays none", "--view square", "--view county", "--view visible",
  };
  g_autoptr (Shell) shell = shell_new_with_sample ();
  g_autoptr (GHashTable) pictures =
    g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
  g_autofree char *path = g_build_filename (shell->folder, "a.png", NULL);
  g_autoptr (cairo_surface_t) picture = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (looks); i++) {
    shell_run (shell, 0, "render G map:0 -o a.png --scale 0.2 %s", looks[i]);
    g_assert_true (g_hash_table_add (pictures, shell_read (shell, "a.png")));
  }

  shell_run (shell, 0, "render G map:0 -o a.png --scale 0.1 --art game");
  assert_contains (shell->err, "built-in");
  picture = cairo_image_surface_create_from_png (path);
  g_assert_cmpint (ABS (cairo_image_surface_get_width (picture) - 390), <=, 4);
}

static void
test_dump (void)
{
  g_autoptr (Shell) shell = shell_new_with_sample ();
  g_autoptr (CstRecord) map = shell_load (shell, "map:1");
  JsonObject *dump, *cell;
  JsonArray *rows;

  shell_run (shell, 0, "dump G map:1");
  g_assert_cmpuint (json_object_get_size (shell_get_json (shell)), ==, 5);

  shell_run (shell, 0, "dump G map:1 --cells --visible");
  dump = shell_get_json (shell);
  g_assert_cmpint (json_object_get_int_member (dump, "record_index"), ==, 1);
  g_assert_cmpint (json_object_get_int_member (dump, "max_province_id"), ==, 12);

  cell = json_array_get_object_element (json_object_get_array_member (dump, "cells"), 2000);
  g_assert_cmpint (json_object_get_int_member (cell, "x"), ==, 2000 % CST_MAP_SIDE);
  g_assert_cmpint (json_object_get_int_member (cell, "layer_b"), ==, map->map.frame[2000]);
  g_assert_cmpint (json_object_get_int_member (cell, "province_id"), ==, map->map.county[2000]);

  rows = json_object_get_array_member (dump, "visible_grid");
  g_assert_cmpuint (json_array_get_length (rows), ==, CST_LATTICE_ROWS);
  g_assert_cmpint (json_array_get_int_element (json_array_get_array_element (rows, 128), 64), ==,
                   map->map.visible[CST_LATTICE_CELLS - 1]);
}

static void
test_a_replaced_game_is_kept (void)
{
  g_autoptr (Shell) shell = shell_new_with_sample ();
  g_autoptr (GBytes) first = NULL;
  g_autoptr (GBytes) copy = NULL;
  g_autoptr (GPtrArray) kept = NULL;

  shell_run (shell, 0, "scenario G map:1 -o G/mine.sav --seed 1");
  first = shell_read (shell, "G/mine.sav");
  shell_run (shell, 0, "scenario G map:2 -o G/MINE.SAV --seed 2 --replace");
  assert_contains (shell->err, "is kept as");

  kept = cst_kept_files_list (shell->game);
  g_assert_cmpuint (kept->len, ==, 1);
  copy = cst_disk_read (((CstKeptFile *) kept->pdata[0])->path, CST_MAX_FILE_SIZE, NULL);
  g_assert_true (g_bytes_equal (copy, first));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/files/sample", test_sample);
  g_test_add_func ("/files/export-and-import", test_export_and_import);
  g_test_add_func ("/files/a-lone-file-keeps-the-slots-names",
                   test_a_lone_file_keeps_the_slots_names);
  g_test_add_func ("/files/duplicate-and-restore", test_duplicate_and_restore);
  g_test_add_func ("/files/a-replaced-game-is-kept", test_a_replaced_game_is_kept);
  g_test_add_func ("/files/render", test_render);
  g_test_add_func ("/files/dump", test_dump);
  return g_test_run ();
}
