#include <glib/gi18n-lib.h>

#include "campaign/paint/counties.h"
#include "campaign/paint/pictures.h"
#include "edit/domain.h"
#include "exchange/file.h"
#include "exchange/png.h"
#include "exchange/tiled/grid.h"
#include "exchange/tiled/tiled.h"
#include "format/error.h"
#include "render/tile.h"
#include "json/record.h"

#define TILED_FORMAT_VERSION "1.8"
/* As in the game's castle sheets, so that a tower's tiles stay together. */
#define SHEET_COLUMNS 16
#define N_NUMBERS 256
#define MARKER_COLOUR 0xC01C28FF

typedef struct {
  guint64 look;
  CstTileBytes meaning;
  const CstScene *scene; /* where it can be seen, and at which cell */
  CstPoint cell;
} Tile;

typedef struct {
  const CstRecord *record;
  const char *path;
  CstScene *scene;
  CstScene *palette; /* has the tiles that the record may lack */
  CstSize cell_size;
  GPtrArray *tiles;
  GHashTable *gids; /* from each Tile to its number in the map, counted from 1 */
  JsonObject *json;
} Export;

static void
clear_export (Export *export)
{
  cst_scene_unref (export->scene);
  g_clear_pointer (&export->palette, cst_scene_unref);
  g_hash_table_unref (export->gids);
  g_ptr_array_unref (export->tiles);
  json_object_unref (export->json);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Export, clear_export)

static guint
hash_tile (gconstpointer tile)
{
  return g_int64_hash (&((const Tile *) tile)->look);
}

static gboolean
tiles_are_equal (gconstpointer a, gconstpointer b)
{
  const Tile *first = a, *second = b;

  return first->look == second->look &&
         memcmp (&first->meaning, &second->meaning, sizeof first->meaning) == 0;
}

/* Any ground tile of a map can be laid both on the map and in the surround, so it has bytes for
 * both: off the map it stands for open sea or grass, and on it for sea or land scenery. */
static guint8
ground_byte (const CstRecord *record, const CstPlane *plane, CstPoint cell)
{
  gboolean is_lattice = plane->offset == offsetof (CstMap, visible);
  gboolean is_sea;

  if (!cst_kind_is_isometric (record->id.kind) || (cst_map_contains (cell) && !is_lattice))
    return cst_record_get (record, plane, cell);
  if (!cst_map_contains (cell) && is_lattice)
    return cst_record_get (record, plane, cst_cell_to_lattice (cell));

  is_sea = cst_map_shows_sea (&record->map, cell);
  if (is_lattice || plane->offset == offsetof (CstMap, frame))
    return is_sea ? CST_SURROUND_SEA : CST_SURROUND_LAND;
  return is_sea && plane->offset == offsetof (CstMap, flags) ? CST_MAP_SEA : 0;
}

static guint
add_tile (Export *export, const CstRecord *record, const CstScene *scene, CstPoint cell)
{
  const CstLayout *layout = cst_layout_of (record->id.kind);
  Tile tile = { cst_tile_id (scene, cell), .scene = scene, .cell = cell };

  for (guint i = 0; i < layout->n_planes; i++) {
    if (&layout->planes[i] != cst_tiled_number_plane (record->id.kind)) {
      tile.meaning.bytes[i] = ground_byte (record, &layout->planes[i], cell);
      tile.meaning.planes |= 1 << i;
    }
  }

  if (!g_hash_table_contains (export->gids, &tile)) {
    Tile *copy = g_memdup2 (&tile, sizeof tile);

    g_ptr_array_add (export->tiles, copy);
    g_hash_table_insert (export->gids, copy, GUINT_TO_POINTER (export->tiles->len));
  }
  return GPOINTER_TO_UINT (g_hash_table_lookup (export->gids, &tile));
}

/* Far enough apart that neither shadows nor joins reach from one to the next. */
static CstPoint
palette_cell (int index, int side)
{
  int step = side / SHEET_COLUMNS;

  return (CstPoint){ step * (index % SHEET_COLUMNS) + 1, step * (index / SHEET_COLUMNS) + 1 };
}

/* One tile of each thing. Any one part of an object places the whole of it. */
static void
add_map_palette (Export *export, const CstLook *look)
{
  g_autoptr (CstRecord) sampler = cst_record_new (export->record->id);

  cst_map_clear (&sampler->map);
  for (int cell = 0; cell < CST_MAP_CELLS; cell++)
    cst_map_set_cell (&sampler->map, cst_map_point (cell),
                      cst_map_point (cell).x < 3 ? CST_THING_SEA : CST_THING_GRASS, 1);
  for (CstThing thing = CST_THING_ROAD; thing <= CST_THING_IRON; thing++) {
    if (cst_thing_is_object (thing))
      cst_map_place (&sampler->map, thing, palette_cell (thing, CST_MAP_SIDE), NULL);
    else
      cst_map_set_cell (&sampler->map, palette_cell (thing, CST_MAP_SIDE), thing, 1);
  }
  cst_map_mend (&sampler->map, CST_WHOLE_MAP);

  export->palette = cst_scene_new (sampler, look);
  for (CstThing thing = CST_THING_SEA; thing <= CST_THING_IRON; thing++) {
    int last = cst_thing_info (thing)->side - 1;

    add_tile (export, sampler, export->palette,
              cst_point_add (palette_cell (thing, CST_MAP_SIDE), (CstPoint){ last, last }));
  }
}

static void
add_castle_palette (Export *export, const CstLook *look)
{
  const CstPlane *frames = cst_layout_find_plane (cst_layout_of (export->record->id.kind), "frame");
  g_autoptr (CstRecord) sampler = cst_record_new (export->record->id);

  cst_domain_of (sampler->id.kind)->clear (sampler);
  for (int frame = 0; frame < N_NUMBERS; frame++)
    cst_record_set (sampler, frames, palette_cell (frame, CST_CASTLE_SIDE), frame);

  export->palette = cst_scene_new (sampler, look);
  for (int frame = 0; frame < N_NUMBERS; frame++)
    add_tile (export, sampler, export->palette, palette_cell (frame, CST_CASTLE_SIDE));
}

/* Returns the new property, for its value to be set. */
static JsonObject *
add_property (JsonObject *owner, const char *name, const char *type)
{
  JsonObject *property =
    cst_json_append_object (json_object_has_member (owner, "properties")
                              ? json_object_get_array_member (owner, "properties")
                              : cst_json_add_array (owner, "properties"));

  json_object_set_string_member (property, "name", name);
  json_object_set_string_member (property, "type", type);
  return property;
}

static void
set_size (JsonObject *object, const char *width_key, const char *height_key, CstSize size)
{
  json_object_set_int_member (object, width_key, size.width);
  json_object_set_int_member (object, height_key, size.height);
}

/* Returns the layer's empty list of tiles. */
static JsonArray *
add_layer (Export *export, const char *name, const char *role, gboolean visible)
{
  JsonArray *layers = json_object_get_array_member (export->json, "layers");
  JsonObject *layer = cst_json_append_object (layers);

  json_object_set_int_member (layer, "id", json_array_get_length (layers));
  json_object_set_string_member (layer, "name", name);
  json_object_set_string_member (layer, "type", "tilelayer");
  json_object_set_boolean_member (layer, "visible", visible);
  json_object_set_int_member (layer, "opacity", 1);
  set_size (layer, "x", "y", (CstSize){ 0 });
  set_size (layer, "width", "height", cst_tiled_grid (export->record->id.kind));
  json_object_set_string_member (add_property (layer, CST_TILED_LAYER_PROPERTY, "string"), "value",
                                 role);
  return cst_json_add_array (layer, "data");
}

static void
add_layers (Export *export)
{
  const CstRecord *record = export->record;
  CstKind kind = record->id.kind;
  const CstPlane *plane = cst_tiled_number_plane (kind);
  CstSize grid = cst_tiled_grid (kind);
  JsonArray *ground = add_layer (export, _ ("Ground"), CST_TILED_GROUND, TRUE);
  JsonArray *numbers = add_layer (
    export, cst_kind_is_isometric (kind) ? _ ("Counties") : _ ("Markers"), plane->name, FALSE);

  for (CstPoint place = { 0 }; place.y < grid.height; place.y++) {
    for (place.x = 0; place.x < grid.width; place.x++) {
      CstPoint cell = cst_tiled_cell (kind, place);
      guint8 number =
        cst_size_contains (plane->size, cell) ? cst_record_get (record, plane, cell) : 0;

      json_array_add_int_element (ground,
                                  N_NUMBERS + add_tile (export, record, export->scene, cell));
      json_array_add_int_element (numbers, number ? number + 1 : 0);
    }
  }
}

static cairo_surface_t *
new_sheet (CstSize tile, guint count)
{
  return cairo_image_surface_create (CAIRO_FORMAT_ARGB32, SHEET_COLUMNS * tile.width,
                                     (count + SHEET_COLUMNS - 1) / SHEET_COLUMNS * tile.height);
}

static CstPoint
place_in_sheet (CstSize tile, guint index)
{
  return (CstPoint){ index % SHEET_COLUMNS * tile.width, index / SHEET_COLUMNS * tile.height };
}

/* Saves the sheet beside the map. Returns the tileset's empty list of tiles, or NULL. */
static JsonArray *
add_tileset (Export *export, const char *name, cairo_surface_t *sheet, CstSize tile, int first_gid,
             GError **error)
{
  JsonObject *set =
    cst_json_append_object (json_object_get_array_member (export->json, "tilesets"));
  CstSize image = { cairo_image_surface_get_width (sheet), cairo_image_surface_get_height (sheet) };
  g_autofree char *stem = g_strndup (export->path, strlen (export->path) - strlen (".tmj"));
  g_autofree char *path = g_strconcat (stem, "-", name, ".png", NULL);
  g_autofree char *file_name = g_filename_display_basename (path);

  json_object_set_string_member (set, "name", name);
  json_object_set_int_member (set, "firstgid", first_gid);
  json_object_set_string_member (set, "image", file_name);
  set_size (set, "imagewidth", "imageheight", image);
  set_size (set, "tilewidth", "tileheight", tile);
  set_size (set, "margin", "spacing", (CstSize){ 0 });
  json_object_set_int_member (set, "columns", SHEET_COLUMNS);
  json_object_set_int_member (set, "tilecount", SHEET_COLUMNS * (image.height / tile.height));
  return cst_png_write (sheet, path, error) ? cst_json_add_array (set, "tiles") : NULL;
}

static void
describe_tile (JsonArray *tiles, const CstLayout *layout, const CstTileBytes *meaning)
{
  JsonObject *tile = cst_json_append_object (tiles);

  json_object_set_int_member (tile, "id", json_array_get_length (tiles) - 1);
  for (guint i = 0; i < layout->n_planes; i++)
    if (meaning->planes >> i & 1)
      json_object_set_int_member (add_property (tile, layout->planes[i].name, "int"), "value",
                                  meaning->bytes[i]);
}

static gboolean
add_ground_tileset (Export *export, GError **error)
{
  CstSize size = cst_tile_size (export->scene);
  g_autoptr (cairo_surface_t) sheet = new_sheet (size, export->tiles->len);
  Tile **tiles = (Tile **) export->tiles->pdata;
  JsonArray *list;

  for (guint i = 0; i < export->tiles->len; i++)
    cst_tile_draw (tiles[i]->scene, tiles[i]->cell, sheet, place_in_sheet (size, i));

  list = add_tileset (export, CST_TILED_GROUND, sheet, size, N_NUMBERS + 1, error);
  for (guint i = 0; list && i < export->tiles->len; i++)
    describe_tile (list, cst_layout_of (export->record->id.kind), &tiles[i]->meaning);
  return list != NULL;
}

/* Counties are diamonds with decimal numbers; marker bytes are squares, in hexadecimal. */
static void
draw_number (cairo_t *cr, CstPoint at, CstSize size, guint8 number, gboolean is_county)
{
  CstColour colour = is_county ? cst_county_colour (number) : MARKER_COLOUR;
  g_autofree char *text = g_strdup_printf (is_county ? "%u" : "%02x", number);
  double x = at.x + size.width / 2.0, y = at.y + size.height / 2.0;
  cairo_text_extents_t extents;

  cairo_new_path (cr);
  if (is_county) {
    cairo_move_to (cr, x, at.y);
    cairo_line_to (cr, at.x + size.width, y);
    cairo_line_to (cr, x, at.y + size.height);
    cairo_line_to (cr, at.x, y);
  } else {
    cairo_rectangle (cr, at.x, at.y, size.width, size.height);
  }
  cairo_set_source_rgba (cr, (colour >> 24) / 255.0, (colour >> 16 & 0xFF) / 255.0,
                         (colour >> 8 & 0xFF) / 255.0, 0.6);
  cairo_fill (cr);

  cairo_text_extents (cr, text, &extents);
  cairo_move_to (cr, x - extents.x_advance / 2, y + extents.height / 2);
  cairo_set_source_rgb (cr, 0, 0, 0);
  cairo_show_text (cr, text);
}

static gboolean
add_number_tileset (Export *export, GError **error)
{
  CstKind kind = export->record->id.kind;
  const CstLayout *layout = cst_layout_of (kind);
  guint index = cst_tiled_number_plane (kind) - layout->planes;
  g_autoptr (cairo_surface_t) sheet = new_sheet (export->cell_size, N_NUMBERS);
  g_autoptr (cairo_t) cr = cairo_create (sheet);
  JsonArray *list;

  cairo_set_font_size (cr, export->cell_size.height * 0.45);
  for (guint number = 0; number < N_NUMBERS; number++)
    draw_number (cr, place_in_sheet (export->cell_size, number), export->cell_size, number,
                 cst_kind_is_isometric (kind));

  list = add_tileset (export, layout->planes[index].name, sheet, export->cell_size, 1, error);
  for (guint number = 0; list && number < N_NUMBERS; number++) {
    CstTileBytes meaning = { .planes = 1 << index };

    meaning.bytes[index] = number;
    describe_tile (list, layout, &meaning);
  }
  return list != NULL;
}

static void
describe_map (Export *export)
{
  gboolean staggered = cst_kind_is_isometric (export->record->id.kind);
  g_autoptr (JsonObject) record = cst_record_to_json (export->record);
  g_autofree char *text = cst_json_to_line (record);
  JsonObject *map = export->json;
  int width = cst_tile_size (export->scene).width;

  export->cell_size = (CstSize){ width, staggered ? width / 2 : width };
  json_object_set_string_member (map, "type", "map");
  json_object_set_string_member (map, "version", TILED_FORMAT_VERSION);
  json_object_set_string_member (map, "orientation", staggered ? "staggered" : "orthogonal");
  if (staggered) {
    json_object_set_string_member (map, "staggeraxis", "y");
    json_object_set_string_member (map, "staggerindex", "even");
  }
  json_object_set_string_member (map, "renderorder", "right-down");
  json_object_set_boolean_member (map, "infinite", FALSE);
  set_size (map, "width", "height", cst_tiled_grid (export->record->id.kind));
  set_size (map, "tilewidth", "tileheight", export->cell_size);
  json_object_set_int_member (map, "nextlayerid", 3);
  json_object_set_int_member (map, "nextobjectid", 1);
  json_object_set_string_member (add_property (map, CST_TILED_RECORD_PROPERTY, "string"), "value",
                                 text);
  cst_json_add_array (map, "layers");
  cst_json_add_array (map, "tilesets");
}

static gboolean
write_files (const CstRecord *record, const CstLook *look, const char *path, GError **error)
{
  g_autofree char *text = NULL;
  g_autoptr (GBytes) bytes = NULL;
  g_auto (Export) export = {
    .record = record,
    .path = path,
    .scene = cst_scene_new (record, look),
    .tiles = g_ptr_array_new_with_free_func (g_free),
    .gids = g_hash_table_new (hash_tile, tiles_are_equal),
    .json = json_object_new (),
  };

  describe_map (&export);
  if (cst_kind_is_isometric (record->id.kind))
    add_map_palette (&export, look);
  else
    add_castle_palette (&export, look);
  add_layers (&export);
  if (!add_number_tileset (&export, error) || !add_ground_tileset (&export, error))
    return FALSE;

  text = cst_json_to_line (export.json);
  bytes = g_bytes_new_static (text, strlen (text));
  return cst_file_write (path, bytes, error);
}

gboolean
cst_tiled_export (const CstRecord *record, const CstLook *look, const char *path, GError **error)
{
  static const char *const no_overlays[] = { NULL };
  CstLook plain = { .art = look->art, .season = look->season, .overlays = no_overlays };

  if (!(cst_kinds[record->id.kind]->exports & CST_EXPORT_TILED))
    return cst_fail (error, CST_ERROR_USAGE, _ ("Only maps and castles can be exported for Tiled"));

  return write_files (record, &plain, path, error);
}
