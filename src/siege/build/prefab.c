/* Reads prefabs, which are key files compiled into the program. */
#include "siege/build/prefab.h"

#include <glib/gi18n-lib.h>

#include "data/prefabs/prefab-resources.h"
#include "format/error.h"

#define FORMAT_VERSION 1
#define HEADER "Prefab"

static const char *const file_names[CST_N_PIECE_KINDS] = {
  [CST_PIECE_KEEP] = "keep",   [CST_PIECE_FLAG] = "flag", [CST_PIECE_ROUND_TOWER] = "round-tower",
  [CST_PIECE_TOWER] = "tower", [CST_PIECE_GATE] = "gate", [CST_PIECE_DRAWBRIDGE] = "drawbridge",
  [CST_PIECE_HOUSE] = "house",
};

static const char *const material_groups[] = {
  [CST_MATERIAL_WOOD] = "Wood",
  [CST_MATERIAL_STONE] = "Stone",
};

static const struct {
  const char *name;
  CstTiles tiles;
} footings[] = {
  { "ground", CST_TILES_GROUND },
  { "moat", CST_TILES (MOAT) },
  { "wall", CST_TILES_WALL | CST_TILES (STAIRS) },
  { "floor", CST_TILES (TOWER) },
};

static gboolean
fail_key (GError **error, const char *key)
{
  return cst_fail (error, CST_ERROR_FORMAT, _ ("The prefab’s “%s” is missing or wrong"), key);
}

static gboolean
parse_header (CstPrefab *prefab, GKeyFile *file, GError **error)
{
  gsize n_corners = 0;
  g_autofree int *area = g_key_file_get_integer_list (file, HEADER, "Area", &n_corners, NULL);
  g_auto (GStrv) stands_on = g_key_file_get_string_list (file, HEADER, "StandsOn", NULL, NULL);

  if (g_key_file_get_integer (file, HEADER, "Version", NULL) != FORMAT_VERSION)
    return fail_key (error, "Version");
  if (!area || n_corners != 4 || !cst_castle_contains ((CstPoint){ area[0], area[1] }) ||
      !cst_castle_contains ((CstPoint){ area[2], area[3] }))
    return fail_key (error, "Area");
  prefab->area = cst_rect_between ((CstPoint){ area[0], area[1] }, (CstPoint){ area[2], area[3] });

  for (guint i = 0; stands_on && i < G_N_ELEMENTS (footings); i++)
    if (g_strv_contains ((const char *const *) stands_on, footings[i].name))
      prefab->stands_on |= footings[i].tiles;
  return prefab->stands_on || fail_key (error, "StandsOn");
}

static void
add_cell (CstPrefab *prefab, CstPrefabCell cell, CstMaterial material)
{
  CstTiles tile = (CstTiles) 1 << cst_tile_of (material, cell.frame).kind;

  if (tile & (CST_TILES_GROUND | CST_TILES (THRESHOLD))) {
    prefab->trim[prefab->n_trim++] = cell;
    return;
  }

  prefab->body[prefab->n_body++] = cell;
  prefab->tiles |= tile;
  prefab->size.width = MAX (prefab->size.width, cell.offset.x + 1);
  prefab->size.height = cell.offset.y + 1;
}

static gboolean
parse_row (CstPrefab *prefab, const char *row, int y, CstMaterial material)
{
  g_auto (GStrv) words = g_strsplit (row, " ", -1);

  for (int x = 0; words[x]; x++) {
    guint64 frame;

    if (x >= CST_PREFAB_MAX_SIDE || y >= CST_PREFAB_MAX_SIDE)
      return FALSE;
    if (g_str_equal (words[x], ".."))
      continue;
    if (!g_ascii_string_to_unsigned (words[x], 16, 0, G_MAXUINT8, &frame, NULL))
      return FALSE;
    add_cell (prefab, (CstPrefabCell){ { x, y }, (guint8) frame }, material);
  }
  return TRUE;
}

gboolean
cst_prefab_parse (CstPrefab *prefab, GBytes *text, CstMaterial material, GError **error)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();
  const char *group = material_groups[material];

  *prefab = (CstPrefab){ 0 };
  if (!g_key_file_load_from_bytes (file, text, G_KEY_FILE_NONE, error) ||
      !parse_header (prefab, file, error))
    return FALSE;

  prefab->flight = g_key_file_get_boolean (file, group, "Flight", NULL);
  for (int y = 0;; y++) {
    g_autofree char *key = g_strdup_printf ("Row%d", y + 1);
    g_autofree char *row = g_key_file_get_string (file, group, key, NULL);

    if (!row)
      return TRUE;
    if (!parse_row (prefab, row, y, material))
      return fail_key (error, key);
  }
}

static void
load_built_in (CstPrefab *prefab, CstPieceKind kind, CstMaterial material)
{
  g_autofree char *path =
    g_strdup_printf ("/io/github/castellan_editor/Castellan/prefabs/%s.prefab", file_names[kind]);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) text = g_resource_lookup_data (cst_prefabs_get_resource (), path,
                                                    G_RESOURCE_LOOKUP_FLAGS_NONE, &error);

  if (!text || !cst_prefab_parse (prefab, text, material, &error))
    g_error ("%s: %s", path, error->message);
}

const CstPrefab *
cst_prefab_get (CstPieceKind kind, CstRecordId design)
{
  static CstPrefab prefabs[CST_N_PIECE_KINDS][G_N_ELEMENTS (material_groups)];
  static gsize loaded;

  if (g_once_init_enter (&loaded)) {
    for (CstPieceKind each = 0; each < CST_N_PIECE_KINDS; each++)
      for (CstMaterial material = 0; material < G_N_ELEMENTS (material_groups); material++)
        load_built_in (&prefabs[each][material], each, material);
    g_once_init_leave (&loaded, TRUE);
  }
  return &prefabs[kind][cst_record_id_material (design)];
}
