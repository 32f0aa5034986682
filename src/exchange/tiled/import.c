#include <gio/gio.h>
#include <glib/gi18n-lib.h>

#include "exchange/tiled/grid.h"
#include "exchange/tiled/repaint.h"
#include "exchange/tiled/tiled.h"
#include "json/record.h"

/* The top bits of a tile's number say how it is flipped or turned. */
#define GID_MASK 0x0FFFFFFF

typedef struct {
  const CstLayout *layout;
  CstSize grid;
  CstRecord *painted;
  GHashTable *tiles; /* from a tile's number to its CstTileBytes */
  GPtrArray *notes;
  CstMask turned, foreign, empty, offshore;
} Import;

/* The value of one of Tiled's custom properties; a place with no node when there is none. */
static CstJson
find_property (const CstJson *owner, const char *name)
{
  CstJson properties = cst_json_member (owner, "properties");
  CstJson property, found = { .parent = owner, .key = name };

  for (guint i = 0; (property = cst_json_element (&properties, i)).node; i++) {
    CstJson key = cst_json_member (&property, "name");

    if (g_strcmp0 (cst_json_get_string (&key, NULL), name) == 0)
      found.node = cst_json_member (&property, "value").node;
  }
  return found;
}

static const char *
get_text (const CstJson *object, const char *key)
{
  CstJson member = cst_json_member (object, key);
  const char *text = cst_json_get_string (&member, NULL);

  return text ? text : "";
}

static gboolean
get_number (const CstJson *object, const char *key, gint64 *value, GError **error)
{
  CstJson member = cst_json_member (object, key);

  return cst_json_get_int (&member, 0, GID_MASK, value, error);
}

static CstRecord *
read_exported (const CstJson *map, GError **error)
{
  CstJson property = find_property (map, CST_TILED_RECORD_PROPERTY);
  const char *text = cst_json_get_string (&property, NULL);
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, text ? strlen (text) : 0);
  g_autoptr (JsonNode) root = cst_json_parse (bytes, NULL);
  g_autoptr (CstRecord) record = NULL;

  if (!root) {
    cst_json_fail (map, error,
                   _ ("Only a Tiled map that Castellan exported can be imported, with its property "
                      "“%s” unchanged"),
                   CST_TILED_RECORD_PROPERTY);
    return NULL;
  }

  property.node = root;
  record = cst_record_from_json (&property, error);
  if (record && !(cst_kinds[record->id.kind]->exports & CST_EXPORT_TILED)) {
    cst_json_fail (&property, error, _ ("Expected a map or a castle"));
    return NULL;
  }
  return g_steal_pointer (&record);
}

static gboolean
read_tile (Import *import, const CstJson *tile, gint64 first_gid, GError **error)
{
  CstTileBytes meaning = { 0 };
  gint64 id = 0;

  if (!get_number (tile, "id", &id, error))
    return FALSE;

  for (guint i = 0; i < import->layout->n_planes; i++) {
    CstJson property = find_property (tile, import->layout->planes[i].name);
    gint64 byte = 0;

    if (property.node && !cst_json_get_int (&property, 0, G_MAXUINT8, &byte, error))
      return FALSE;
    meaning.bytes[i] = byte;
    meaning.planes |= (property.node != NULL) << i;
  }
  g_hash_table_insert (import->tiles, GUINT_TO_POINTER (first_gid + id),
                       g_memdup2 (&meaning, sizeof meaning));
  return TRUE;
}

static gboolean
read_tilesets (Import *import, const CstJson *map, GError **error)
{
  CstJson sets = cst_json_member (map, "tilesets");
  CstJson set, tile;

  for (guint i = 0; (set = cst_json_element (&sets, i)).node; i++) {
    CstJson tiles = cst_json_member (&set, "tiles");
    gint64 first_gid = 0;

    if (!get_number (&set, "firstgid", &first_gid, error))
      return FALSE;
    if (*get_text (&set, "source"))
      g_ptr_array_add (
        import->notes,
        g_strdup_printf (_ ("The tileset “%s” was not read, since it is not embedded"),
                         get_text (&set, "source")));

    for (guint n = 0; (tile = cst_json_element (&tiles, n)).node; n++)
      if (!read_tile (import, &tile, first_gid, error))
        return FALSE;
  }
  return TRUE;
}

/* Fills exactly @size bytes of @out. */
static gboolean
unpack (const char *base64, const char *compression, guint8 *out, gsize size)
{
  gboolean gzip = g_str_equal (compression, "gzip");
  gsize packed_size, used, written = 0;
  g_autofree guint8 *packed = g_base64_decode (base64, &packed_size);
  g_autoptr (GZlibDecompressor) inflater =
    g_zlib_decompressor_new (gzip ? G_ZLIB_COMPRESSOR_FORMAT_GZIP : G_ZLIB_COMPRESSOR_FORMAT_ZLIB);

  if (*compression)
    return g_converter_convert (G_CONVERTER (inflater), packed, packed_size, out, size,
                                G_CONVERTER_INPUT_AT_END, &used, &written,
                                NULL) == G_CONVERTER_FINISHED &&
           written == size;

  memcpy (out, packed, MIN (size, packed_size));
  return packed_size == size;
}

static gboolean
read_gids (const CstJson *layer, guint count, guint32 *gids, GError **error)
{
  CstJson data = cst_json_member (layer, "data");
  const char *base64 = cst_json_get_string (&data, NULL);

  if (base64) {
    if (!unpack (base64, get_text (layer, "compression"), (guint8 *) gids, count * sizeof *gids))
      return cst_json_fail (
        &data, error, _ ("The tiles cannot be unpacked; save with the tile layer format CSV"));
    for (guint i = 0; i < count; i++)
      gids[i] = GUINT32_FROM_LE (gids[i]);
    return TRUE;
  }

  if (!cst_json_get_length (&data, count, count, NULL, error))
    return FALSE;
  for (guint i = 0; i < count; i++) {
    CstJson element = cst_json_element (&data, i);
    gint64 gid = 0;

    if (!cst_json_get_int (&element, 0, G_MAXUINT32, &gid, error))
      return FALSE;
    gids[i] = gid;
  }
  return TRUE;
}

/* Writes the tile's bytes for @planes, where the record has such a byte at @place. */
static void
lay_tile (Import *import, const CstTileBytes *tile, guint8 planes, CstPoint place)
{
  CstPoint cell = cst_tiled_cell (import->painted->id.kind, place);
  gboolean in_surround = !cst_size_contains (import->layout->size, cell);

  for (guint i = 0; i < import->layout->n_planes; i++) {
    const CstPlane *plane = &import->layout->planes[i];
    gboolean is_lattice = plane->size.width != import->layout->size.width;
    gboolean is_feature =
      plane->offset == offsetof (CstMap, bank) || plane->offset == offsetof (CstMap, county)
        ? tile->bytes[i] != 0
        : plane->offset == offsetof (CstMap, flags) && tile->bytes[i] & ~CST_MAP_SEA;

    if (!(planes >> i & 1))
      continue;
    if (is_lattice == in_surround)
      cst_record_set (import->painted, plane, is_lattice ? place : cell, tile->bytes[i]);
    else if (in_surround && is_feature)
      cst_mask_set (&import->offshore, place, TRUE);
  }
}

static gboolean
read_layer (Import *import, const CstJson *layer, gboolean is_ground, GError **error)
{
  static const CstTileBytes zero = { .planes = G_MAXUINT8 };
  guint count = import->grid.width * import->grid.height;
  guint number_bit =
    1 << (cst_tiled_number_plane (import->painted->id.kind) - import->layout->planes);
  guint8 planes = is_ground ? ((1 << import->layout->n_planes) - 1) & ~number_bit : number_bit;
  g_autofree guint32 *gids = g_new0 (guint32, count);

  if (!read_gids (layer, count, gids, error))
    return FALSE;

  for (guint i = 0; i < count; i++) {
    CstPoint place = { i % import->grid.width, i / import->grid.width };
    const CstTileBytes *tile =
      gids[i] ? g_hash_table_lookup (import->tiles, GUINT_TO_POINTER (gids[i] & GID_MASK)) : &zero;

    if (gids[i] > GID_MASK)
      cst_mask_set (&import->turned, place, TRUE);

    if (gids[i] == 0 && is_ground)
      cst_mask_set (&import->empty, place, TRUE);
    else if (!tile || (tile->planes & planes) != planes)
      cst_mask_set (&import->foreign, place, TRUE);
    else
      lay_tile (import, tile, planes, place);
  }
  return TRUE;
}

static gboolean
read_layers (Import *import, const CstJson *map, GError **error)
{
  const char *number_role = cst_tiled_number_plane (import->painted->id.kind)->name;
  CstJson layers = cst_json_member (map, "layers");
  gboolean has_ground = FALSE, has_numbers = FALSE;
  CstJson layer;

  for (guint i = 0; (layer = cst_json_element (&layers, i)).node; i++) {
    CstJson property = find_property (&layer, CST_TILED_LAYER_PROPERTY);
    const char *role = cst_json_get_string (&property, NULL);
    gboolean is_ground = g_strcmp0 (role, CST_TILED_GROUND) == 0;
    gboolean *seen = is_ground ? &has_ground : &has_numbers;

    if (*seen || (!is_ground && g_strcmp0 (role, number_role) != 0))
      g_ptr_array_add (import->notes, g_strdup_printf (_ ("The layer “%s” was left out"),
                                                       get_text (&layer, "name")));
    else if (read_layer (import, &layer, is_ground, error))
      *seen = TRUE;
    else
      return FALSE;
  }

  return has_ground ||
         cst_json_fail (&layers, error, _ ("The Ground layer is missing, or is inside a group"));
}

static gboolean
check_size (const Import *import, const CstJson *map, GError **error)
{
  CstJson infinite = cst_json_member (map, "infinite");
  gboolean is_infinite = FALSE;
  gint64 width = 0, height = 0;

  cst_json_get_boolean (&infinite, &is_infinite, NULL);
  if (!get_number (map, "width", &width, error) || !get_number (map, "height", &height, error))
    return FALSE;

  return (!is_infinite && width == import->grid.width && height == import->grid.height) ||
         cst_json_fail (map, error, _ ("The Tiled map must keep its size of %d×%d tiles"),
                        import->grid.width, import->grid.height);
}

static CstRecord *
read_painted (const CstRecord *exported, const CstJson *map, GPtrArray *notes, GError **error)
{
  g_autoptr (CstRecord) painted = cst_record_copy (exported);
  g_autoptr (GHashTable) tiles = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  CstSize grid = cst_tiled_grid (exported->id.kind);
  Import import = {
    cst_layout_of (exported->id.kind),
    grid,
    painted,
    tiles,
    notes,
    { grid },
    { grid },
    { grid },
    { grid },
  };

  if (!check_size (&import, map, error) || !read_tilesets (&import, map, error) ||
      !read_layers (&import, map, error))
    return NULL;

  cst_tiled_note (notes, _ ("The game cannot flip or turn a tile"), &import.turned);
  cst_tiled_note (notes, _ ("Tiles from another tileset than their layer’s were left out"),
                  &import.foreign);
  cst_tiled_note (notes, _ ("Erased ground stays as it was"), &import.empty);
  cst_tiled_note (notes, _ ("The surroundings can hold only bare land and sea"), &import.offshore);
  return g_steal_pointer (&painted);
}

CstRecord *
cst_tiled_import (const CstJson *map, GPtrArray *notes, GError **error)
{
  g_autoptr (CstRecord) record = read_exported (map, error);
  g_autoptr (CstRecord) painted = record ? read_painted (record, map, notes, error) : NULL;

  if (!painted || !cst_kind_is_isometric (painted->id.kind))
    return g_steal_pointer (&painted);

  cst_tiled_repaint (record, painted, notes);
  return g_steal_pointer (&record);
}
