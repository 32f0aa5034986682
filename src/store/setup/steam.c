#include "store/setup/steam.h"

#include "store/lookup.h"
#include "store/setup/scan.h"

#define LINK_START "steam://rungameid/"

/* Group 1 is the library, and group 2 the game's folder in it. */
static GMatchInfo *
match_library (const char *folder)
{
  g_autoptr (GRegex) regex = g_regex_new ("^(.*[/\\\\]steamapps)[/\\\\]common[/\\\\]([^/\\\\]+)",
                                          G_REGEX_RAW | G_REGEX_CASELESS, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  return g_regex_match (regex, folder, 0, &match) ? g_steal_pointer (&match) : NULL;
}

gboolean
cst_steam_holds (const char *folder)
{
  g_autoptr (GMatchInfo) match = match_library (folder);

  return match != NULL;
}

static char *
read_manifest (const char *library, const char *name, const char *game)
{
  g_autofree char *installed = cst_scan_file (library, name, "\"installdir\"\\s+\"([^\"]+)\"");
  g_autofree char *id = NULL;

  if (installed && g_ascii_strcasecmp (installed, game) == 0)
    id = cst_scan_file (library, name, "\"appid\"\\s+\"([0-9]{1,20})\"");
  return id ? g_strconcat (LINK_START, id, NULL) : NULL;
}

char *
cst_steam_find_link (const char *folder)
{
  g_autoptr (GMatchInfo) match = match_library (folder);
  g_autofree char *library = match ? g_match_info_fetch (match, 1) : NULL;
  g_autofree char *game = match ? g_match_info_fetch (match, 2) : NULL;
  g_autoptr (GPtrArray) names = match ? cst_lookup_list (library) : NULL;
  char *link = NULL;

  for (guint i = 0; names && !link && i < names->len; i++)
    if (cst_lookup_has_suffix (names->pdata[i], ".acf"))
      link = read_manifest (library, names->pdata[i], game);
  return link;
}

gboolean
cst_steam_is_link (const char *text)
{
  return g_regex_match_simple ("^" LINK_START "[0-9]+\\z", text, G_REGEX_RAW, 0);
}
