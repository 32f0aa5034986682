#include "store/setup/cd.h"

#include "store/lookup.h"
#include "store/setup/scan.h"
#include "store/setup/wine.h"

#define GAME_SETTINGS "l2.ini"
#define SIERRA_SETTINGS "sierra.ini"
#define DEFAULT_DRIVE "D"

/* A new path to the folder whose sierra.ini counts. */
static char *
find_settings (const char *folder)
{
  g_autofree char *named =
    cst_scan_file (folder, GAME_SETTINGS, "WindowsDir[ \t]*=[ \t]*([^\r\n]*[^\\s])");
  g_autofree char *windows = named ? cst_wine_follow (folder, named) : NULL;
  g_autofree char *settings = windows ? cst_lookup_child (windows, SIERRA_SETTINGS) : NULL;

  return g_strdup (settings ? windows : folder);
}

char *
cst_cd_find (const char *folder)
{
  g_autofree char *settings = find_settings (folder);
  g_autofree char *letter =
    cst_scan_file (settings, SIERRA_SETTINGS, "CDRomDrives[ \t]*=[ \t]*([a-z])");
  g_autofree char *drive = g_strconcat (letter ? letter : DEFAULT_DRIVE, ":", NULL);

  return cst_wine_follow (folder, drive);
}
