/* Stands in for Wine, Steam and DOSBox under their names. Writes its name, folder, Wine's variables
 * and its arguments, one a line, to the file that STAND_IN_LOG names. */
#include <glib.h>

int
main (int argc, char **argv)
{
  static const char *const variables[] = { "WINEPREFIX", "WINEDLLOVERRIDES" };
  g_autofree char *name = g_path_get_basename (argv[0]);
  g_autofree char *folder = g_get_current_dir ();
  g_autoptr (GString) log = g_string_new (NULL);

  g_string_printf (log, "%s\nin %s\n", name, folder);
  for (guint i = 0; i < G_N_ELEMENTS (variables); i++)
    if (g_getenv (variables[i]))
      g_string_append_printf (log, "%s=%s\n", variables[i], g_getenv (variables[i]));
  for (int i = 1; i < argc; i++)
    g_string_append_printf (log, "[%s]\n", argv[i]);

  return !g_file_set_contents (g_getenv ("STAND_IN_LOG"), log->str, -1, NULL) ||
         g_getenv ("STAND_IN_FAILS");
}
