#include "store/setup/wine.h"

#include "store/disk.h"
#include "store/lookup.h"
#include "store/system.h"

#define DRIVE_C "drive_c"

static char *
find_above (const char *folder)
{
  const char *drive = g_strrstr (folder, G_DIR_SEPARATOR_S DRIVE_C G_DIR_SEPARATOR_S);

  return drive ? g_strndup (folder, drive - folder) : NULL;
}

/* Either the folder or its drive may be a link, and only one of the two spellings then tells. */
char *
cst_wine_find_prefix (const char *folder)
{
  g_autofree char *resolved = cst_disk_resolve (folder);
  char *prefix = find_above (folder);

  return prefix || !resolved ? prefix : find_above (resolved);
}

static char *
find_drive (const char *folder, char letter)
{
  g_autofree char *prefix = cst_wine_find_prefix (folder);
  const char link[] = { g_ascii_tolower (letter), ':', '\0' };

  if (CST_ON_WINDOWS)
    return g_strdup_printf ("%c:\\", letter);
  if (!prefix)
    return NULL;

  /* A prefix that was copied or unpacked may have lost its links. */
  return link[0] == 'c' ? g_build_filename (prefix, DRIVE_C, NULL)
                        : g_build_filename (prefix, "dosdevices", link, NULL);
}

char *
cst_wine_follow (const char *folder, const char *windows_path)
{
  g_autofree char *path = NULL;
  g_auto (GStrv) names = NULL;

  if (!g_ascii_isalpha (windows_path[0]) || windows_path[1] != ':')
    return NULL;

  path = find_drive (folder, windows_path[0]);
  names = g_strsplit_set (windows_path + strlen ("C:"), "\\/", -1);
  for (char **name = names; path && *name; name++) {
    if (**name) {
      g_autofree char *parent = g_steal_pointer (&path);
      g_autofree char *child = cst_lookup_child (parent, *name);

      path = child ? g_build_filename (parent, child, NULL) : NULL;
    }
  }
  return path ? cst_disk_resolve (path) : NULL;
}
