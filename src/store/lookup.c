#include "store/lookup.h"

#include <glib/gi18n-lib.h>

#include "store/disk.h"
#include "store/system.h"

/* Folders behind links are counted apart, so that a link to a large tree hides nothing else. */
#define MAX_FOLDERS_SEARCHED 4000
#define WINE_DRIVES "dosdevices"

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

GPtrArray *
cst_lookup_list (const char *folder)
{
  GPtrArray *names = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  const char *name;

  while (dir && (name = g_dir_read_name (dir)))
    g_ptr_array_add (names, g_strdup (name));
  g_ptr_array_sort (names, compare_names);
  return names;
}

gboolean
cst_lookup_has_suffix (const char *name, const char *suffix)
{
  g_autofree char *lower = g_ascii_strdown (name, -1);

  return g_str_has_suffix (lower, suffix);
}

gboolean
cst_lookup_is_game_name (const char *name)
{
  static const char *const suffixes[] = { ".dat", ".pl8", ".eng", ".skr" };

  for (guint i = 0; i < G_N_ELEMENTS (suffixes); i++)
    if (cst_lookup_has_suffix (name, suffixes[i]))
      return TRUE;

  return cst_lookup_is_save_name (name);
}

static gboolean
is_network_save_name (const char *name)
{
  return cst_lookup_has_suffix (name, ".sva") || cst_lookup_has_suffix (name, ".svb");
}

gboolean
cst_lookup_is_save_name (const char *name)
{
  return cst_lookup_has_suffix (name, ".sav") || is_network_save_name (name);
}

char *
cst_network_save_describe (const char *name)
{
  g_autofree char *shown = is_network_save_name (name) ? g_filename_display_name (name) : NULL;

  return shown ? g_strdup_printf (_ ("“%s” is a network game. Every player’s copy must match, so "
                                     "make the same edits in each."),
                                  shown)
               : NULL;
}

char *
cst_lookup_child (const char *folder, const char *name)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  g_autofree char *found = NULL;
  const char *child;

  while (dir && (child = g_dir_read_name (dir))) {
    if (g_str_equal (child, name))
      return g_strdup (child);

    if (g_ascii_strcasecmp (child, name) == 0 && (!found || strcmp (child, found) < 0)) {
      g_free (found);
      found = g_strdup (child);
    }
  }
  return g_steal_pointer (&found);
}

char *
cst_lookup_join (const char *folder, const char *path)
{
  g_autofree char *native = g_strdelimit (g_strdup (path), "/", G_DIR_SEPARATOR);

  return g_build_filename (folder, native, NULL);
}

char *
cst_lookup_spell (const char *folder, const char *path)
{
  g_autofree char *whole = g_build_filename (folder, path, NULL);
  g_auto (GStrv) parts = g_strsplit (path, "/", 2);
  g_autofree char *child = NULL;
  g_autofree char *subfolder = NULL;
  g_autofree char *rest = NULL;

  /* On Windows a file exists under every spelling. */
  if (!parts[0] || (!CST_ON_WINDOWS && g_file_test (whole, G_FILE_TEST_EXISTS)) ||
      !(child = cst_lookup_child (folder, parts[0])))
    return g_strdup (path);

  subfolder = g_build_filename (folder, child, NULL);
  rest = parts[1] ? cst_lookup_spell (subfolder, parts[1]) : NULL;
  return g_strjoin ("/", child, rest, NULL);
}

static gboolean
may_fall_back (const char *name)
{
  return cst_lookup_has_suffix (name, ".pl8") || cst_lookup_has_suffix (name, ".256");
}

char *
cst_lookup_within (const char *folder, const char *name)
{
  g_autofree char *child = cst_lookup_child (folder, name);
  g_autofree char *subfolder = NULL;
  g_autofree char *path = NULL;

  if (child || !may_fall_back (name))
    return g_steal_pointer (&child);

  subfolder = cst_lookup_child (folder, CST_ART_FOLDER);
  if (!subfolder)
    return NULL;

  path = g_build_filename (folder, subfolder, NULL);
  child = cst_lookup_child (path, name);
  return child ? g_strconcat (subfolder, "/", child, NULL) : NULL;
}

char *
cst_lookup (const char *folder, const char *extra_folder, const char *name)
{
  g_autofree char *relative = cst_lookup_within (folder, name);

  if (relative)
    return cst_lookup_join (folder, relative);

  return extra_folder && may_fall_back (name) ? cst_lookup (extra_folder, NULL, name) : NULL;
}

static gboolean
holds_game (const char *folder)
{
  static const char *const names[] = { CST_MAPS_FILE, CST_CASTLES_FILE, CST_SKIRMISHES_FILE,
                                       CST_SIEGES_FILE };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++) {
    g_autofree char *found = cst_lookup_within (folder, names[i]);

    if (found)
      return TRUE;
  }
  return FALSE;
}

/* The folders of one level: those reached directly, and those reached through a link. */
typedef struct {
  GPtrArray *folders[2];
  guint n_searched[2];
} Search;

static void
add_subfolders (Search *search, const char *folder, gboolean is_behind_link)
{
  g_autoptr (GPtrArray) names = NULL;

  if (search->n_searched[is_behind_link] >= MAX_FOLDERS_SEARCHED)
    return;

  names = cst_lookup_list (folder);
  for (guint i = 0; i < names->len; i++) {
    const char *name = names->pdata[i];
    g_autofree char *path = g_build_filename (folder, name, NULL);
    gboolean is_linked = is_behind_link || g_file_test (path, G_FILE_TEST_IS_SYMLINK);

    if (name[0] != '.' && !g_str_equal (name, WINE_DRIVES) &&
        g_file_test (path, G_FILE_TEST_IS_DIR) &&
        search->n_searched[is_linked]++ < MAX_FOLDERS_SEARCHED)
      g_ptr_array_add (search->folders[is_linked], g_steal_pointer (&path));
  }
}

static void
go_down (Search *search)
{
  g_autoptr (GPtrArray) direct = search->folders[FALSE];
  g_autoptr (GPtrArray) linked = search->folders[TRUE];

  search->folders[FALSE] = g_ptr_array_new_with_free_func (g_free);
  search->folders[TRUE] = g_ptr_array_new_with_free_func (g_free);
  for (guint i = 0; i < direct->len; i++)
    add_subfolders (search, direct->pdata[i], FALSE);
  for (guint i = 0; i < linked->len; i++)
    add_subfolders (search, linked->pdata[i], TRUE);
}

static void
add_games (GPtrArray *games, const GPtrArray *folders)
{
  for (guint i = 0; i < folders->len; i++)
    if (holds_game (folders->pdata[i]) &&
        !g_ptr_array_find_with_equal_func (games, folders->pdata[i], (GEqualFunc) cst_disk_is_same,
                                           NULL))
      g_ptr_array_add (games, g_strdup (folders->pdata[i]));
}

GPtrArray *
cst_lookup_games (const char *folder, guint depth)
{
  Search search = { { g_ptr_array_new_with_free_func (g_free),
                      g_ptr_array_new_with_free_func (g_free) } };
  GPtrArray *games = g_ptr_array_new_with_free_func (g_free);

  g_ptr_array_add (search.folders[FALSE], g_strdup (folder));
  for (guint level = 0; level <= depth && games->len == 0; level++) {
    if (level > 0)
      go_down (&search);
    add_games (games, search.folders[FALSE]);
    add_games (games, search.folders[TRUE]);
  }
  g_ptr_array_unref (search.folders[FALSE]);
  g_ptr_array_unref (search.folders[TRUE]);
  return games;
}
