#include "project/catalog.h"

#include <glib/gi18n-lib.h>

#include "format/error.h"
#include "store/lookup.h"

/* Enough to get from a Wine prefix, through its Steam, down to English/Lords of the Realm II. */
#define SEARCH_DEPTH 8

/* Such as saves, which make a folder worth opening without the game. */
static gboolean
has_loose_records (const char *folder)
{
  g_autoptr (GPtrArray) names = cst_lookup_list (folder);

  for (CstRole role = 0; role < CST_N_ROLES; role++)
    for (guint i = 0;
         !cst_role_get_file_name (role) && cst_role_holds_records (role) && i < names->len; i++)
      if (cst_role_matches (role, names->pdata[i]))
        return TRUE;

  return FALSE;
}

static char *
find_game_below (const char *folder, GError **error)
{
  g_autoptr (GPtrArray) games =
    cst_lookup_games (folder, has_loose_records (folder) ? 0 : SEARCH_DEPTH);
  g_autofree char *name = g_filename_display_name (folder);
  g_autofree char *first = NULL;
  g_autofree char *second = NULL;

  if (games->len <= 1)
    return g_strdup (games->len == 1 ? games->pdata[0] : folder);

  first = g_filename_display_name (games->pdata[0]);
  second = g_filename_display_name (games->pdata[1]);
  cst_fail (error, CST_ERROR_USAGE,
            _ ("“%s” holds more than one game. Choose one, such as “%s” or “%s”"), name, first,
            second);
  return NULL;
}

/* The game's pl8 subfolder belongs to the game, and shares its journal and originals. */
static gboolean
is_art_folder (const char *folder)
{
  g_autofree char *name = g_path_get_basename (folder);
  g_autofree char *parent = g_path_get_dirname (folder);
  g_autofree char *maps = NULL;

  if (g_ascii_strcasecmp (name, CST_ART_FOLDER) != 0)
    return FALSE;

  maps = cst_lookup_child (parent, CST_MAPS_FILE);
  return maps != NULL;
}

char *
cst_catalog_find_folder (const char *path, char **name, GError **error)
{
  g_autofree char *parent = g_path_get_dirname (path);
  g_autofree char *shown = g_filename_display_name (path);
  char *folder;

  if (g_file_test (path, G_FILE_TEST_IS_DIR))
    return is_art_folder (path) ? g_steal_pointer (&parent) : find_game_below (path, error);

  if (!g_file_test (path, G_FILE_TEST_EXISTS)) {
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, _ ("There is no file or folder “%s”"),
                 shown);
    return NULL;
  }

  folder = is_art_folder (parent) ? g_path_get_dirname (parent) : g_steal_pointer (&parent);
  path += strlen (folder);
  *name = g_strdelimit (g_strdup (path + G_IS_DIR_SEPARATOR (*path)), G_DIR_SEPARATOR_S, '/');
  return folder;
}

static void
add_source (GArray *sources, CstStage *stage, CstRole role, const char *name)
{
  if (cst_stage_glance (stage, name)->source)
    g_array_append_vals (sources, &(CstSource){ g_intern_string (name), role }, 1);
}

static void
add_role (GArray *sources, CstStage *stage, CstRole role, const GPtrArray *names, CstSource opened)
{
  const char *own = cst_role_get_file_name (role);
  const char *first = opened.file && opened.role == role ? opened.file : own;

  if (first)
    add_source (sources, stage, role, first);
  for (guint i = 0; !own && i < names->len; i++)
    if (cst_role_matches (role, names->pdata[i]) && g_strcmp0 (names->pdata[i], first) != 0)
      add_source (sources, stage, role, names->pdata[i]);
}

GArray *
cst_catalog_list (CstStage *stage, const char *folder, CstSource opened)
{
  GArray *sources = g_array_new (FALSE, FALSE, sizeof (CstSource));
  g_autoptr (GPtrArray) names = cst_lookup_list (folder);

  for (CstRole role = 0; role < CST_N_ROLES; role++)
    if (cst_role_holds_records (role))
      add_role (sources, stage, role, names, opened);

  for (CstRole role = 0; role < CST_N_ROLES; role++)
    if (!cst_role_holds_records (role) && cst_role_get_file_name (role))
      add_source (sources, stage, role, cst_role_get_file_name (role));
  for (guint slot = 0; slot < CST_LISTED_SLOTS; slot += CST_SLOTS_PER_MINIMAP_FILE) {
    g_autofree char *name = cst_minimap_file_name (slot);

    add_source (sources, stage, CST_ROLE_MINIMAPS, name);
  }
  return sources;
}
