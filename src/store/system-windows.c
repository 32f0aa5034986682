#include "store/system.h"

#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <io.h>
#include <stdio.h>
#include <windows.h>

#define MAX_REGISTRY_TEXT 1024

static UINT former_code_page;

/* The console outlives the program. */
static void
restore_console (void)
{
  fflush (NULL);
  SetConsoleOutputCP (former_code_page);
}

GStrv
cst_system_start (char **argv)
{
  former_code_page = GetConsoleOutputCP ();
  if (former_code_page && SetConsoleOutputCP (CP_UTF8))
    atexit (restore_console);
  _setmode (_fileno (stdout), _O_BINARY);
  _setmode (_fileno (stderr), _O_BINARY);

  /* Looking at an empty CD drive would otherwise ask the user for a disc. */
  SetErrorMode (GetErrorMode () | SEM_FAILCRITICALERRORS);
  return g_win32_get_command_line ();
}

char *
cst_system_locate (const char *path)
{
  g_autofree char *root = g_win32_get_package_installation_directory_of_module (NULL);

  return g_canonicalize_filename (path, root);
}

/* Left alone, gettext would go by the format of dates and numbers, not by the display language. */
void
cst_system_bind_translations (const char *folder)
{
  g_autofree gunichar2 *wide = g_utf8_to_utf16 (folder, -1, NULL, NULL, NULL);
  char language[LOCALE_NAME_MAX_LENGTH];

  wbindtextdomain (GETTEXT_PACKAGE, wide);
  if (!g_getenv ("LC_ALL") && !g_getenv ("LC_MESSAGES") && !g_getenv ("LANG") &&
      GetLocaleInfoA (GetUserDefaultUILanguage (), LOCALE_SNAME, language, sizeof language))
    g_setenv ("LANGUAGE", g_strdelimit (language, "-", '_'), FALSE);
}

GStrv
cst_system_split_command (const char *command, GError **error)
{
  /* Windows reads the first word by other rules, so that is one of ours. */
  g_autofree char *line = g_strconcat ("first ", command, NULL);
  g_autofree gunichar2 *wide = g_utf8_to_utf16 (line, -1, NULL, NULL, error);
  g_autoptr (GStrvBuilder) words = g_strv_builder_new ();
  int count = 0;
  WCHAR **parts;

  if (!wide)
    return NULL;

  parts = CommandLineToArgvW (wide, &count);
  for (int i = 1; i < count; i++) {
    g_autofree char *word = g_utf16_to_utf8 (parts[i], -1, NULL, NULL, NULL);

    g_strv_builder_add (words, word);
  }
  LocalFree (parts);
  return g_strv_builder_end (words);
}

/* A backslash is special only in a run that ends at a quote. */
char *
cst_system_quote (const char *word)
{
  GString *quoted;
  guint n_backslashes = 0;

  if (*word && !strpbrk (word, " \t\""))
    return g_strdup (word);

  quoted = g_string_new ("\"");
  for (const char *at = word;; at++) {
    for (guint i = 0; (*at == '"' || !*at) && i < n_backslashes + (*at == '"'); i++)
      g_string_append_c (quoted, '\\');
    if (!*at)
      return g_string_free (g_string_append_c (quoted, '"'), FALSE);

    n_backslashes = *at == '\\' ? n_backslashes + 1 : 0;
    g_string_append_c (quoted, *at);
  }
}

GStrv
cst_system_list_drives (void)
{
  g_autoptr (GStrvBuilder) drives = g_strv_builder_new ();

  for (char root[] = "C:\\"; root[0] <= 'Z'; root[0]++)
    if (GetDriveTypeA (root) == DRIVE_FIXED)
      g_strv_builder_add (drives, root);
  return g_strv_builder_end (drives);
}

static void
add_string (GStrvBuilder *strings, HKEY key, const WCHAR *child, const WCHAR *name)
{
  WCHAR wide[MAX_REGISTRY_TEXT];
  DWORD size = sizeof wide;
  g_autofree char *text = NULL;

  if (RegGetValueW (key, child, name, RRF_RT_REG_SZ, NULL, wide, &size) == ERROR_SUCCESS &&
      (text = g_utf16_to_utf8 (wide, -1, NULL, NULL, NULL)) && *text)
    g_strv_builder_add (strings, text);
}

GStrv
cst_system_read_registry (CstHive hive, const char *key, const char *name)
{
  g_autoptr (GStrvBuilder) strings = g_strv_builder_new ();
  g_autofree gunichar2 *wide_name = g_utf8_to_utf16 (name, -1, NULL, NULL, NULL);
  WCHAR child[MAX_REGISTRY_TEXT];
  HKEY opened;

  if (RegOpenKeyExA (hive == CST_HIVE_USER ? HKEY_CURRENT_USER : HKEY_LOCAL_MACHINE, key, 0,
                     KEY_READ | KEY_WOW64_32KEY, &opened) == ERROR_SUCCESS) {
    add_string (strings, opened, NULL, wide_name);
    for (DWORD i = 0; RegEnumKeyW (opened, i, child, G_N_ELEMENTS (child)) == ERROR_SUCCESS; i++)
      add_string (strings, opened, child, wide_name);
    RegCloseKey (opened);
  }
  return g_strv_builder_end (strings);
}
