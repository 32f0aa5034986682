#include "store/system.h"

#include <fcntl.h>
#include <gio/gio.h>
#include <glib/gi18n-lib.h>
#include <io.h>
#include <stdio.h>
#include <windows.h>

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
cst_system_list_drives (void)
{
  g_autoptr (GStrvBuilder) drives = g_strv_builder_new ();

  for (char root[] = "C:\\"; root[0] <= 'Z'; root[0]++)
    if (GetDriveTypeA (root) == DRIVE_FIXED)
      g_strv_builder_add (drives, root);
  return g_strv_builder_end (drives);
}

static void
add_string (GStrvBuilder *strings, GWin32RegistryKey *key, const char *name)
{
  GWin32RegistryValueType type;
  g_autofree gpointer value = NULL;

  if (key && g_win32_registry_key_get_value (key, NULL, TRUE, name, &type, &value, NULL, NULL) &&
      type == G_WIN32_REGISTRY_VALUE_STR)
    g_strv_builder_add (strings, value);
}

GStrv
cst_system_read_registry (const char *key, const char *name)
{
  g_autoptr (GStrvBuilder) strings = g_strv_builder_new ();
  g_autoptr (GObject) parent = (GObject *) g_win32_registry_key_new (key, NULL);
  GWin32RegistryKey *opened = G_WIN32_REGISTRY_KEY (parent);
  GWin32RegistrySubkeyIter children;

  add_string (strings, opened, name);
  if (!opened || !g_win32_registry_subkey_iter_init (&children, opened, NULL))
    return g_strv_builder_end (strings);

  while (g_win32_registry_subkey_iter_next (&children, TRUE, NULL)) {
    g_autoptr (GObject) child = NULL;
    const char *child_name;

    if (g_win32_registry_subkey_iter_get_name (&children, &child_name, NULL, NULL))
      child = (GObject *) g_win32_registry_key_get_child (opened, child_name, NULL);
    add_string (strings, G_WIN32_REGISTRY_KEY (child), name);
  }
  g_win32_registry_subkey_iter_clear (&children);
  return g_strv_builder_end (strings);
}
