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
cst_system_split_command (const char *command, GError **error)
{
  GStrv words = NULL;

  return g_shell_parse_argv (command, NULL, &words, error) ? words : NULL;
}

char *
cst_system_quote (const char *word)
{
  return g_regex_match_simple ("^[A-Za-z0-9_./:=,+-]+\\z", word, G_REGEX_RAW, 0)
           ? g_strdup (word)
           : g_shell_quote (word);
}

GStrv
cst_system_list_drives (void)
{
  return g_new0 (char *, 1);
}

GStrv
cst_system_read_registry (CstHive hive, const char *key, const char *name)
{
  return g_new0 (char *, 1);
}
