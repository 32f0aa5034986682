#include "store/system.h"

#include <glib/gi18n-lib.h>

GStrv
cst_system_start (char **argv)
{
  return g_strdupv (argv);
}

char *
cst_system_locate (const char *path)
{
  return g_strdup (path);
}

void
cst_system_bind_translations (const char *folder)
{
  bindtextdomain (GETTEXT_PACKAGE, folder);
}

GStrv
cst_system_list_drives (void)
{
  return g_new0 (char *, 1);
}

GStrv
cst_system_read_registry (const char *key, const char *name)
{
  return g_new0 (char *, 1);
}
