#include "store/setup/scan.h"

#include "store/disk.h"
#include "store/lookup.h"

#define MAX_SETTINGS_SIZE (1 << 20)

char *
cst_scan_file (const char *folder, const char *name, const char *pattern)
{
  g_autofree char *path = folder ? cst_lookup (folder, NULL, name) : NULL;
  g_autoptr (GBytes) text = path ? cst_disk_read (path, MAX_SETTINGS_SIZE, NULL) : NULL;
  g_autoptr (GRegex) regex = NULL;
  g_autoptr (GMatchInfo) match = NULL;

  if (!text)
    return NULL;

  regex = g_regex_new (pattern, G_REGEX_RAW | G_REGEX_CASELESS, 0, NULL);
  if (!g_regex_match_full (regex, g_bytes_get_data (text, NULL), (gssize) g_bytes_get_size (text),
                           0, 0, &match, NULL))
    return NULL;

  return g_match_info_fetch (match, 1);
}
