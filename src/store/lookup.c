#include "store/lookup.h"

#define MAX_FOLDERS_SEARCHED 4000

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
  static const char *const suffixes[] = { ".dat", ".pl8", ".eng", ".sav" };

  for (guint i = 0; i < G_N_ELEMENTS (suffixes); i++)
    if (cst_lookup_has_suffix (name, suffixes[i]))
      return TRUE;

  return FALSE;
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
    return g_build_filename (folder, relative, NULL);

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

static void
add_subfolders (GPtrArray *folders, const char *folder)
{
  g_autoptr (GPtrArray) names = cst_lookup_list (folder);

  for (guint i = 0; i < names->len && folders->len < MAX_FOLDERS_SEARCHED; i++) {
    const char *name = names->pdata[i];
    g_autofree char *path = g_build_filename (folder, name, NULL);

    if (name[0] != '.' && g_file_test (path, G_FILE_TEST_IS_DIR))
      g_ptr_array_add (folders, g_steal_pointer (&path));
  }
}

GPtrArray *
cst_lookup_games (const char *folder, guint depth)
{
  g_autoptr (GPtrArray) folders = g_ptr_array_new_with_free_func (g_free);
  GPtrArray *games = g_ptr_array_new_with_free_func (g_free);
  guint start = 0;

  g_ptr_array_add (folders, g_strdup (folder));
  for (guint level = 0; level <= depth && games->len == 0; level++) {
    guint end = folders->len;

    for (guint i = start; i < end; i++)
      if (holds_game (folders->pdata[i]))
        g_ptr_array_add (games, g_strdup (folders->pdata[i]));

    for (; start < end && games->len == 0 && level < depth; start++)
      add_subfolders (folders, folders->pdata[start]);
  }
  return games;
}
