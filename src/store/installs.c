#include "store/installs.h"

#include "store/disk.h"
#include "store/lookup.h"
#include "store/system.h"

/* Steam keeps the files two levels below the game's folder. */
#define GAME_DEPTH 2
#define MAX_LIBRARY_LIST (1 << 20)

/* Each is a path below the home folder, where "*" stands for every child. */
static const char *const steam_roots[] = {
  ".steam/steam",
  ".local/share/Steam",
  ".var/app/com.valvesoftware.Steam/.local/share/Steam",
  "snap/steam/common/.local/share/Steam",
};

static const struct {
  const char *launcher, *pattern;
} prefixes[] = {
  { "Bottles", ".var/app/com.usebottles.bottles/data/bottles/bottles/*/drive_c" },
  { "Bottles", ".local/share/bottles/bottles/*/drive_c" },
  { "Heroic", "Games/Heroic/Prefixes/*/drive_c" },
  { "Heroic", "Games/Heroic/Prefixes/*/*/drive_c" }, /* below "default", or in Proton's "pfx" */
  { "Heroic", "Games/Heroic/Prefixes/*/*/pfx/drive_c" },
  { "PlayOnLinux", ".PlayOnLinux/wineprefix/*/drive_c" },
  { "Lutris", "Games/*/drive_c" },
  { "Lutris", "Games/gog/*/drive_c" },
  { "Wine", ".wine/drive_c" },
  { "Wine", ".local/share/wineprefixes/*/drive_c" },
}, shelves[] = {
  { "Heroic", "Games/Heroic" },
  { "Lutris", "Games" },
  { "Lutris", "Games/gog" },
  { "GOG", "GOG Games" },
};

/* The folders of a Windows drive that games are installed into. */
static const struct {
  const char *launcher, *pattern;
} drive_shelves[] = {
  { "GOG", "GOG Games" },
  { "GOG", "Program Files*/GOG.com" },
  { "GOG", "Program Files*/GOG Galaxy/Games" },
  { "Steam", "Program Files*/Steam/steamapps/common" },
  { "Steam", "Steam*/steamapps/common" },
  { "Sierra", "Sierra" },
  { "Sierra", "Program Files*/Sierra*" },
  { "Windows", "." },
  { "Windows", "Games" },
  { "Windows", "Program Files*" },
};

static void
clear_install (gpointer data)
{
  CstInstall *install = data;

  g_free (install->folder);
  g_free (install);
}

static gboolean
matches (const char *pattern, const char *name)
{
  g_autofree char *lower_pattern = g_ascii_strdown (pattern, -1);
  g_autofree char *shown = g_filename_display_name (name);
  g_autofree char *lower_name = g_ascii_strdown (shown, -1);

  return g_pattern_match_simple (lower_pattern, lower_name);
}

/* Adds to @paths each path below @folder that @pattern matches, in any letter case. */
static void
expand (const char *folder, const char *pattern, GPtrArray *paths)
{
  g_auto (GStrv) parts = g_strsplit (pattern, "/", 2);
  g_autoptr (GPtrArray) names = cst_lookup_list (folder);

  if (g_str_equal (pattern, "."))
    g_ptr_array_add (paths, g_strdup (folder));

  for (guint i = 0; i < names->len; i++) {
    if (matches (parts[0], names->pdata[i])) {
      g_autofree char *path = g_build_filename (folder, names->pdata[i], NULL);

      expand (path, parts[1] ? parts[1] : ".", paths);
    }
  }
}

/* Steam's folders are links to each other, so the same install turns up under several names. */
static void
add_install (GPtrArray *installs, const char *launcher, const char *folder)
{
  g_autofree char *resolved = cst_disk_resolve (folder);

  for (guint i = 0; resolved && i < installs->len; i++)
    if (g_str_equal (((CstInstall *) installs->pdata[i])->folder, resolved))
      return;

  if (resolved)
    g_ptr_array_add (installs, g_memdup2 (&(CstInstall){ launcher, g_steal_pointer (&resolved) },
                                          sizeof (CstInstall)));
}

static void
search_shelves (GPtrArray *installs, const char *launcher, const char *folder, const char *pattern)
{
  g_autofree char *full_pattern =
    g_str_equal (pattern, ".") ? g_strdup ("*lord*") : g_strconcat (pattern, "/*lord*", NULL);
  g_autoptr (GPtrArray) candidates = g_ptr_array_new_with_free_func (g_free);

  expand (folder, full_pattern, candidates);
  for (guint i = 0; i < candidates->len; i++) {
    g_autoptr (GPtrArray) games = cst_lookup_games (candidates->pdata[i], GAME_DEPTH);

    for (guint n = 0; n < games->len; n++)
      add_install (installs, launcher, games->pdata[n]);
  }
}

static void
search_steam (GPtrArray *installs, const char *root)
{
  g_autofree char *list_path = g_build_filename (root, "steamapps", "libraryfolders.vdf", NULL);
  g_autoptr (GBytes) list = cst_disk_read (list_path, MAX_LIBRARY_LIST, NULL);
  g_autoptr (GRegex) regex =
    g_regex_new ("\"path\"\\s+\"((?:[^\"\\\\]|\\\\.)+)\"", G_REGEX_RAW, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  search_shelves (installs, "Steam", root, "steamapps/common");
  if (!list)
    return;

  for (g_regex_match_full (regex, g_bytes_get_data (list, NULL), (gssize) g_bytes_get_size (list),
                           0, 0, &match, NULL);
       g_match_info_matches (match); g_match_info_next (match, NULL)) {
    g_autofree char *quoted = g_match_info_fetch (match, 1);
    g_autofree char *library = g_strcompress (quoted);

    search_shelves (installs, "Steam", library, "steamapps/common");
  }
}

/* GOG lists all its games alike, and others too have a castles.dat. */
static void
search_gog (GPtrArray *installs, const char *folder)
{
  g_autoptr (GPtrArray) games = cst_lookup_games (folder, GAME_DEPTH);

  for (guint i = 0; i < games->len; i++) {
    g_autofree char *maps = cst_lookup_child (games->pdata[i], CST_MAPS_FILE);

    if (maps)
      add_install (installs, "GOG", games->pdata[i]);
  }
}

static void
search_registry (GPtrArray *installs)
{
  static const struct {
    CstHive hive;
    const char *key, *name;
    void (*search) (GPtrArray *installs, const char *folder);
  } values[] = {
    { CST_HIVE_MACHINE, "Software\\GOG.com\\Games", "path", search_gog },
    { CST_HIVE_MACHINE, "Software\\Valve\\Steam", "InstallPath", search_steam },
    { CST_HIVE_USER, "Software\\Valve\\Steam", "SteamPath", search_steam },
  };

  for (guint i = 0; i < G_N_ELEMENTS (values); i++) {
    g_auto (GStrv) folders =
      cst_system_read_registry (values[i].hive, values[i].key, values[i].name);

    for (char **folder = folders; *folder; folder++)
      values[i].search (installs, *folder);
  }
}

/* A drive of Wine's goes by its @launcher, and a real one by each shelf's. */
static void
search_drive (GPtrArray *installs, const char *launcher, const char *drive)
{
  for (guint i = 0; i < G_N_ELEMENTS (drive_shelves); i++)
    search_shelves (installs, launcher ? launcher : drive_shelves[i].launcher, drive,
                    drive_shelves[i].pattern);
}

GPtrArray *
cst_installs_find (void)
{
  GPtrArray *installs = g_ptr_array_new_with_free_func (clear_install);
  const char *home = g_get_home_dir ();
  g_auto (GStrv) real_drives = cst_system_list_drives ();

  search_registry (installs);
  for (char **drive = real_drives; *drive; drive++)
    search_drive (installs, NULL, *drive);

  for (guint i = 0; i < G_N_ELEMENTS (steam_roots); i++) {
    g_autofree char *root = g_build_filename (home, steam_roots[i], NULL);

    search_steam (installs, root);
  }

  for (guint i = 0; i < G_N_ELEMENTS (prefixes); i++) {
    g_autoptr (GPtrArray) drives = g_ptr_array_new_with_free_func (g_free);

    expand (home, prefixes[i].pattern, drives);
    for (guint drive = 0; drive < drives->len; drive++)
      search_drive (installs, prefixes[i].launcher, drives->pdata[drive]);
  }

  for (guint i = 0; i < G_N_ELEMENTS (shelves); i++)
    search_shelves (installs, shelves[i].launcher, home, shelves[i].pattern);
  return installs;
}
