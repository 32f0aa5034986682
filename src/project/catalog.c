#include "project/catalog.h"

#include <glib/gi18n-lib.h>

#include "format/error.h"
#include "store/lookup.h"

/* Enough to get from a Steam library down to English/Lords of the Realm II. */
#define SEARCH_DEPTH 5

static GPtrArray *
list_saves (const char *folder)
{
  GPtrArray *names = cst_lookup_list (folder);

  for (guint i = names->len; i > 0; i--)
    if (!cst_lookup_has_suffix (names->pdata[i - 1], ".sav"))
      g_ptr_array_remove_index (names, i - 1);
  return names;
}

static char *
find_game_below (const char *folder, GError **error)
{
  g_autoptr (GPtrArray) saves = list_saves (folder);
  g_autoptr (GPtrArray) games = cst_lookup_games (folder, saves->len > 0 ? 0 : SEARCH_DEPTH);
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
  if (cst_stage_find (stage, name)->source)
    g_array_append_vals (sources, &(CstSource){ g_intern_string (name), role }, 1);
}

GArray *
cst_catalog_list (CstStage *stage, const char *folder, CstSource opened)
{
  GArray *sources = g_array_new (FALSE, FALSE, sizeof (CstSource));
  g_autoptr (GPtrArray) saves = list_saves (folder);
  gboolean is_save_opened = opened.file && opened.role == CST_ROLE_SAVE;

  for (CstRole role = CST_ROLE_MAPS; role <= CST_ROLE_SIEGES; role++)
    add_source (sources, stage, role,
                opened.file && opened.role == role ? opened.file : cst_role_get_file_name (role));

  if (is_save_opened)
    add_source (sources, stage, CST_ROLE_SAVE, opened.file);
  for (guint i = 0; i < saves->len; i++)
    if (!is_save_opened || !g_str_equal (saves->pdata[i], opened.file))
      add_source (sources, stage, CST_ROLE_SAVE, saves->pdata[i]);

  add_source (sources, stage, CST_ROLE_NAMES, CST_NAMES_FILE);
  for (guint slot = 0; slot < CST_LISTED_SLOTS; slot += CST_SLOTS_PER_MINIMAP_FILE) {
    g_autofree char *name = cst_minimap_file_name (slot);

    add_source (sources, stage, CST_ROLE_MINIMAPS, name);
  }
  return sources;
}
