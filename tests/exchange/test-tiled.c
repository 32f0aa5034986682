/* The tests edit an exported map as Tiled would; those that run Tiled itself skip without it. */
#include "campaign/domain.h"
#include "campaign/paint/objects.h"
#include "campaign/paint/pictures.h"
#include "exchange/file.h"
#include "exchange/transfer.h"
#include "format/bytes.h"
#include "format/error.h"
#include "project/fixture.h"
#include "render/art.h"
#include "render/picture.h"
#include "siege/domain.h"
#include "json/json.h"

#define FIRST_GROUND_GID 257
#define FLIPPED 0x80000000

enum {
  GROUND,
  NUMBERS,
};

typedef struct {
  CstRecord *record;
  char *folder, *path;
  JsonNode *root;
  JsonObject *map;
  GPtrArray *notes;
} Fixture;

static void
draw_island (CstRecord *map)
{
  const char *strokes[] = {
    "rect county:1 10,10 24,30",
    "rect county:2 25,10 40,30",
    "road 12,20 38,20",
    "town 14,12",
    "route:3 14,12",
    "castle 30,12",
    "start:1 30,12",
    "mountain-large 30,25",
    "rect forest 12,24 16,28",
    "rect surround:land 0,0 9,30",
  };

  cst_map_domain.clear (map);
  for (guint i = 0; i < G_N_ELEMENTS (strokes); i++)
    test_paint (&cst_map_domain, map, "%s", strokes[i]);
  cst_name_set (&map->map.title, "Île \"X\"", NULL);
  map->map.visible[64 * CST_LATTICE_COLUMNS + 30] = 99;
}

static void
set_up (Fixture *fixture, gconstpointer name)
{
  fixture->record = test_record (name);
  if (fixture->record->id.kind == CST_KIND_MAP) {
    draw_island (fixture->record);
  } else {
    cst_castle_domain.clear (fixture->record);
    test_paint (&cst_castle_domain, fixture->record, "rect moat 15,15 60,60");
    test_paint (&cst_castle_domain, fixture->record, "rect wall 20,20 55,55");
    test_paint (&cst_castle_domain, fixture->record, "oil 30,54");
  }

  fixture->folder = test_make_folder ();
  fixture->path = g_build_filename (fixture->folder, "my réalm.tmj", NULL);
  fixture->notes = g_ptr_array_new_with_free_func (g_free);
  g_assert_true (cst_export_record (fixture->record, &(CstLook){ 0 }, fixture->path, NULL));
  fixture->root = cst_json_load (fixture->path, NULL);
  fixture->map = json_node_get_object (fixture->root);
}

static void
tear_down (Fixture *fixture, gconstpointer name)
{
  cst_record_unref (fixture->record);
  g_free (fixture->folder);
  g_free (fixture->path);
  json_node_unref (fixture->root);
  g_ptr_array_unref (fixture->notes);
}

static JsonObject *
layer_of (Fixture *fixture, guint layer)
{
  return json_array_get_object_element (json_object_get_array_member (fixture->map, "layers"),
                                        layer);
}

static JsonNode *
tile_at (Fixture *fixture, guint layer, int x, int y)
{
  CstPoint at = { x, y };

  if (fixture->record->id.kind == CST_KIND_MAP)
    at = cst_cell_to_lattice (at);
  return json_array_get_element (json_object_get_array_member (layer_of (fixture, layer), "data"),
                                 at.y * json_object_get_int_member (fixture->map, "width") + at.x);
}

/* The ground tileset starts with a tile of each thing, or of each frame. */
static void
lay (Fixture *fixture, int x, int y, gint64 tile)
{
  json_node_set_int (tile_at (fixture, GROUND, x, y), FIRST_GROUND_GID + tile);
}

static void
save (Fixture *fixture)
{
  g_autoptr (GBytes) bytes = cst_json_to_bytes (fixture->map);

  g_assert_true (cst_file_write (fixture->path, bytes, NULL));
}

static CstRecord *
import (Fixture *fixture, const char *path)
{
  g_autoptr (CstRecord) slot = cst_record_new (fixture->record->id);
  g_autoptr (GError) error = NULL;
  CstRecord *record = cst_import_record (slot, path, fixture->notes, &error);

  g_assert_no_error (error);
  return record;
}

static CstRecord *
save_and_import (Fixture *fixture)
{
  save (fixture);
  return import (fixture, fixture->path);
}

static void
assert_notes (Fixture *fixture, const char *const *parts)
{
  g_assert_cmpuint (fixture->notes->len, ==, g_strv_length ((GStrv) parts));
  for (guint i = 0; parts[i]; i++)
    if (!strstr (g_ptr_array_index (fixture->notes, i), parts[i]))
      g_error ("“%s” lacks “%s”", (char *) g_ptr_array_index (fixture->notes, i), parts[i]);
}

static void
assert_thing (const CstMap *map, int x, int y, CstThing thing, guint county)
{
  g_assert_cmpint (cst_map_thing (map, (CstPoint){ x, y }), ==, thing);
  g_assert_cmpint (cst_map_county (map, (CstPoint){ x, y }), ==, county);
}

static void
test_painted_terrain (Fixture *fixture, gconstpointer name)
{
  g_autoptr (CstRecord) record = NULL;

  lay (fixture, 20, 21, CST_THING_ROAD);
  lay (fixture, 25, 15, CST_THING_FIELD);
  lay (fixture, 20, 15, CST_THING_SEA);
  lay (fixture, 41, 15, CST_THING_FOREST);
  lay (fixture, 65, 30, CST_THING_GRASS);
  json_node_set_int (tile_at (fixture, NUMBERS, 24, 28), 1 + 2);
  json_node_set_int (tile_at (fixture, NUMBERS, 50, 50), 1 + 3);
  json_node_set_int (tile_at (fixture, NUMBERS, 10, 10), 0);
  record = save_and_import (fixture);

  assert_thing (&record->map, 20, 21, CST_THING_ROAD, 1);
  assert_thing (&record->map, 25, 15, CST_THING_FIELD, 2);
  assert_thing (&record->map, 20, 15, CST_THING_SEA, 0);
  assert_thing (&record->map, 41, 15, CST_THING_FOREST, 2);
  assert_thing (&record->map, 24, 28, CST_THING_GRASS, 2);
  assert_thing (&record->map, 50, 50, CST_THING_GRASS, 3);
  assert_thing (&record->map, 10, 10, CST_THING_SEA, 0);
  g_assert_false (cst_map_shows_sea (&record->map, (CstPoint){ 65, 30 }));
  for (int cell = 0; cell < CST_MAP_CELLS; cell++)
    g_assert_true (cst_map_picture_is_right (&record->map, cst_map_point (cell)));
  assert_notes (fixture, (const char *[]){ NULL });
}

static void
test_painted_objects (Fixture *fixture, gconstpointer name)
{
  g_autoptr (CstRecord) record = NULL;
  CstMapObject object;

  for (int part = 0; part < 4; part++) {
    int x = 14 + part % 2, y = 12 + part / 2;

    json_node_set_int (tile_at (fixture, GROUND, x + 5, y + 3),
                       json_node_get_int (tile_at (fixture, GROUND, x, y)));
    lay (fixture, x, y, CST_THING_GRASS);
  }
  lay (fixture, 36, 16, CST_THING_TOWN);
  lay (fixture, 31, 26, CST_THING_FIELD);
  lay (fixture, 10, 18, CST_THING_MOUNTAIN);
  record = save_and_import (fixture);

  g_assert_true (cst_map_object_starts_at (&record->map, (CstPoint){ 19, 15 }, &object));
  g_assert_cmpuint (cst_map_get_routes (&record->map, 1), ==, 1 << 3);
  g_assert_true (cst_map_object_starts_at (&record->map, (CstPoint){ 35, 15 }, &object));
  assert_thing (&record->map, 14, 12, CST_THING_GRASS, 1);
  assert_thing (&record->map, 30, 25, CST_THING_GRASS, 2);
  assert_thing (&record->map, 10, 18, CST_THING_GRASS, 1);
  assert_notes (fixture,
                (const char *[]){ "removed whole (1 tile, at 34,58", "cannot stand", NULL });
}

static void
test_what_is_left_out (Fixture *fixture, gconstpointer name)
{
  g_autoptr (CstRecord) record = NULL;

  json_object_set_string_member (
    cst_json_append_object (json_object_get_array_member (fixture->map, "layers")), "name",
    "Ideas");
  lay (fixture, 20, 15, CST_THING_FOREST + FLIPPED);
  lay (fixture, 21, 15, 100000);
  lay (fixture, 22, 15, -FIRST_GROUND_GID + 3);
  lay (fixture, 23, 15, -FIRST_GROUND_GID);
  lay (fixture, 65, 30, CST_THING_FOREST);
  record = save_and_import (fixture);

  assert_thing (&record->map, 20, 15, CST_THING_FOREST, 1);
  for (int x = 21; x <= 23; x++)
    assert_thing (&record->map, x, 15, CST_THING_GRASS, 1);
  assert_notes (fixture,
                (const char *[]){ "“Ideas”", "flip", "2 tiles", "Erased", "surround", NULL });
}

static void
test_painted_castle (Fixture *fixture, gconstpointer name)
{
  g_autoptr (CstRecord) record = NULL;

  lay (fixture, 3, 1, 0xAC);
  json_node_set_int (tile_at (fixture, NUMBERS, 7, 2), 1 + 0x41);
  record = save_and_import (fixture);

  fixture->record->castle.frame[1 * CST_CASTLE_SIDE + 3] = 0xAC;
  fixture->record->castle.marker[2 * CST_CASTLE_SIDE + 7] = 0x41;
  g_assert_true (cst_record_equal (record, fixture->record));
}

static void
assert_refused (Fixture *fixture, const char *reason)
{
  g_autoptr (GError) error = NULL;

  save (fixture);
  g_assert_null (cst_import_record (fixture->record, fixture->path, fixture->notes, &error));
  g_assert_error (error, CST_ERROR, CST_ERROR_FORMAT);
  g_assert_nonnull (strstr (error->message, "my réalm.tmj"));
  g_assert_nonnull (strstr (error->message, reason));
}

/* Each fault is met earlier than the one before. */
static void
test_refusals (Fixture *fixture, gconstpointer name)
{
  json_node_set_int (tile_at (fixture, NUMBERS, 1, 0), -1);
  assert_refused (fixture, "layers[1].data[1]");
  json_object_set_string_member (layer_of (fixture, GROUND), "data", "AAAA");
  assert_refused (fixture, "CSV");
  json_object_remove_member (fixture->map, "layers");
  assert_refused (fixture, "Ground layer");
  json_object_set_int_member (fixture->map, "width", 81);
  assert_refused (fixture, "80×80");
  json_object_remove_member (fixture->map, "properties");
  assert_refused (fixture, "Castellan exported");
}

/* Neither of Tiled's programs uses the network unless it opens its window. */
static gboolean
run_tiled (const char *const *argv)
{
  g_auto (GStrv) env = g_environ_setenv (g_get_environ (), "QT_QPA_PLATFORM", "offscreen", TRUE);
  g_autofree char *program = g_find_program_in_path (argv[0]);
  int status;

  if (!program) {
    g_test_skip ("Tiled is not installed");
    return FALSE;
  }
  env = g_environ_setenv (env, "XDG_CONFIG_HOME", g_get_user_config_dir (), TRUE);
  g_assert_true (g_spawn_sync (NULL, (GStrv) argv, env,
                               G_SPAWN_SEARCH_PATH | G_SPAWN_STDERR_TO_DEV_NULL, NULL, NULL, NULL,
                               NULL, &status, NULL));
  g_assert_true (g_spawn_check_wait_status (status, NULL));
  return TRUE;
}

/* Through Tiled's XML and back. */
static void
test_saved_by_tiled (Fixture *fixture, gconstpointer name)
{
  g_autofree char *xml = g_build_filename (fixture->folder, "again.tmx", NULL);
  g_autofree char *json = g_build_filename (fixture->folder, "again.tmj", NULL);
  g_autoptr (CstRecord) record = NULL;

  if (!run_tiled ((const char *[]){ "tiled", "--export-map", "tmx", fixture->path, xml, NULL }) ||
      !run_tiled ((const char *[]){ "tiled", "--export-map", "json", xml, json, NULL }))
    return;

  record = import (fixture, json);
  g_assert_true (cst_record_equal (record, fixture->record));
  assert_notes (fixture, (const char *[]){ NULL });
}

static void
pack_layer (JsonObject *layer, const char *compression, GZlibCompressorFormat format)
{
  JsonArray *data = json_object_get_array_member (layer, "data");
  gsize size = json_array_get_length (data) * sizeof (guint32), used;
  g_autoptr (GZlibCompressor) deflater = g_zlib_compressor_new (format, -1);
  g_autofree guint8 *plain = g_malloc (size);
  g_autofree guint8 *packed = g_malloc (size);
  g_autofree char *base64 = NULL;

  for (guint i = 0; i < json_array_get_length (data); i++)
    cst_write_u32 (plain + i * sizeof (guint32), json_array_get_int_element (data, i));
  if (*compression)
    g_converter_convert (G_CONVERTER (deflater), plain, size, packed, size,
                         G_CONVERTER_INPUT_AT_END, &used, &size, NULL);

  base64 = g_base64_encode (*compression ? packed : plain, size);
  json_object_set_string_member (layer, "encoding", "base64");
  json_object_set_string_member (layer, "compression", compression);
  json_object_set_string_member (layer, "data", base64);
}

static void
test_packed_layers (Fixture *fixture, gconstpointer name)
{
  gboolean is_map = fixture->record->id.kind == CST_KIND_MAP;
  g_autoptr (CstRecord) record = NULL;

  pack_layer (layer_of (fixture, GROUND), "zlib", G_ZLIB_COMPRESSOR_FORMAT_ZLIB);
  pack_layer (layer_of (fixture, NUMBERS), is_map ? "gzip" : "", G_ZLIB_COMPRESSOR_FORMAT_GZIP);
  record = save_and_import (fixture);
  g_assert_true (cst_record_equal (record, fixture->record));
  assert_notes (fixture, (const char *[]){ NULL });
}

static guint32
pixel_at (cairo_surface_t *picture, int x, int y)
{
  return ((const guint32 *) cairo_image_surface_get_data (
    picture))[y * cairo_image_surface_get_stride (picture) / sizeof (guint32) + x];
}

/* Tiled rounds translucent pixels in its own way. */
static gboolean
pixels_are_alike (guint32 a, guint32 b)
{
  for (int shift = 0; shift < 24; shift += 8)
    if (ABS ((int) (a >> shift & 0xFF) - (int) (b >> shift & 0xFF)) > 4)
      return FALSE;
  return TRUE;
}

/* The share of the pixels that Tiled draws otherwise, or a negative number without Tiled. */
static double
compare_with_tiled (const CstRecord *record, CstArt *art, const char *folder)
{
  const int edge = 64; /* where Tiled's picture of a map is ragged */
  /* Tiled has room for the half cells at the left, and centres 58 pixels of diamond in 60. */
  const int shift = record->id.kind == CST_KIND_MAP ? 30 + 1 : 0;
  CstLook look = { .art = art, .overlays = (const char *[]){ NULL } };
  g_autoptr (CstScene) scene = cst_scene_new (record, &look);
  g_autofree char *map = g_build_filename (folder, "drawn.tmj", NULL);
  g_autofree char *path = g_build_filename (folder, "drawn.png", NULL);
  g_autoptr (cairo_surface_t) theirs = NULL;
  g_autoptr (cairo_surface_t) ours = NULL;
  CstSize size = cst_scene_get_size (scene);
  guint n_unlike = 0;

  g_assert_true (cst_export_record (record, &look, map, NULL));
  if (!run_tiled ((const char *[]){ "tmxrasterizer", map, path, NULL }))
    return -1;

  theirs = cairo_image_surface_create_from_png (path);
  g_assert_true (cst_picture_write_png (scene, 1, path, NULL));
  ours = cairo_image_surface_create_from_png (path);
  for (int y = edge; y < size.height - edge; y++)
    for (int x = edge; x < size.width - edge; x++)
      n_unlike += !pixels_are_alike (pixel_at (ours, x, y), pixel_at (theirs, x + shift, y));

  g_test_message ("%u pixels of %d differ", n_unlike, size.width * size.height);
  return (double) n_unlike / (size.width * size.height);
}

/* On a map, the ground in front covers the rim of a shadow that falls outside its own cell. */
static void
test_drawn_by_tiled (Fixture *fixture, gconstpointer name)
{
  g_assert_cmpfloat (compare_with_tiled (fixture->record, NULL, fixture->folder), <=,
                     fixture->record->id.kind == CST_KIND_MAP ? 0.0001 : 0);
}

static void
test_drawn_by_tiled_in_game_art (void)
{
  g_autofree char *folder = test_need_game () ? test_copy_game () : NULL;
  g_autoptr (CstProject) project = folder ? fixture_open (folder, NULL) : NULL;
  g_autoptr (CstArt) art = project ? cst_art_new (project) : NULL;

  if (project)
    g_assert_cmpfloat (
      compare_with_tiled (cst_document_get_record (fixture_find (project, "map:0")), art, folder),
      <=, 0);
}

static void
test_named_json (Fixture *fixture, gconstpointer name)
{
  g_autoptr (CstRecord) record = NULL;

  g_free (fixture->path);
  fixture->path = g_build_filename (fixture->folder, "from Tiled.json", NULL);
  record = save_and_import (fixture);
  g_assert_true (cst_record_equal (record, fixture->record));
}

static void
add (const char *test, const char *record, void (*run) (Fixture *, gconstpointer))
{
  g_autofree char *path = g_strdup_printf ("/tiled/%s/%s", test, record);

  g_test_add (path, Fixture, record, set_up, run, tear_down);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  add ("painted-terrain", "map:0", test_painted_terrain);
  add ("painted-objects", "map:0", test_painted_objects);
  add ("what-is-left-out", "map:0", test_what_is_left_out);
  add ("painted-castle", "castle:2", test_painted_castle);
  add ("named-json", "castle:2", test_named_json);
  add ("refusals", "castle:0", test_refusals);
  add ("packed-layers", "map:5", test_packed_layers);
  add ("packed-layers", "skirmish:9", test_packed_layers);
  add ("saved-by-tiled", "map:0", test_saved_by_tiled);
  add ("saved-by-tiled", "castle:0", test_saved_by_tiled);
  add ("drawn-by-tiled", "map:0", test_drawn_by_tiled);
  add ("drawn-by-tiled", "castle:2", test_drawn_by_tiled);
  g_test_add_func ("/tiled/drawn-by-tiled/game-art", test_drawn_by_tiled_in_game_art);
  return g_test_run ();
}
