/* The one place where Castellan starts another program. */
#include "store/setup/launch.h"

#include <glib/gi18n-lib.h>

#include "format/error.h"
#include "store/setup/sandbox.h"
#include "store/system.h"

gboolean
cst_launch_is_possible (const CstLaunch *launch)
{
  return launch->link || !cst_sandbox_is_active ();
}

/* Found before the folder is entered, so that a "." in PATH cannot pick a program out of it. */
static char *
find_program (const CstLaunch *launch, GError **error)
{
  const char *name = launch->arguments[0];
  char *path = strpbrk (name, "/" G_DIR_SEPARATOR_S)
                 ? g_canonicalize_filename (name, launch->folder)
                 : g_find_program_in_path (name);

  if (!path)
    cst_fail (error, CST_ERROR_USAGE, _ ("The program “%s” is not installed"), name);
  return path;
}

static GSubprocess *
spawn (const CstLaunch *launch, GError **error)
{
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_NONE);
  g_autofree char *program = find_program (launch, error);
  g_auto (GStrv) arguments = g_strdupv (launch->arguments);

  if (!program)
    return NULL;

  for (char **variable = launch->variables; *variable; variable++) {
    g_auto (GStrv) parts = g_strsplit (*variable, "=", 2);

    g_subprocess_launcher_setenv (launcher, parts[0], parts[1], TRUE);
  }
  g_free (arguments[0]);
  arguments[0] = g_steal_pointer (&program);
  g_subprocess_launcher_set_cwd (launcher, launch->folder);
  return g_subprocess_launcher_spawnv (launcher, (const char *const *) arguments, error);
}

static void
on_ended (GObject *process, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  GError *error = NULL;

  if (process ? g_subprocess_wait_check_finish (G_SUBPROCESS (process), result, &error)
              : g_app_info_launch_default_for_uri_finish (result, &error)) {
    g_task_return_boolean (task, TRUE);
  } else {
    g_prefix_error (&error, "%s: ", (const char *) g_task_get_task_data (task));
    g_task_return_error (task, error);
  }
}

void
cst_launch_run_async (const CstLaunch *launch, GCancellable *cancellable,
                      GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, data);
  g_autoptr (GSubprocess) process = NULL;
  GError *error = NULL;

  g_task_set_task_data (task, cst_launch_dup_command (launch), g_free);
  if (!cst_launch_is_possible (launch)) {
    g_autofree char *line = cst_launch_dup_terminal_line (launch);

    g_task_return_new_error (task, CST_ERROR, CST_ERROR_REFUSED,
                             _ ("A Flatpak cannot start the game. Run this in a terminal: %s"),
                             line);
  } else if (cst_sandbox_is_active () || (CST_ON_WINDOWS && launch->link)) {
    /* GIO asks Windows, or the portal, which needs no permission. */
    g_app_info_launch_default_for_uri_async (launch->link, NULL, cancellable, on_ended,
                                             g_steal_pointer (&task));
  } else if ((process = spawn (launch, &error))) {
    g_subprocess_wait_check_async (process, cancellable, on_ended, g_steal_pointer (&task));
  } else {
    g_task_return_error (task, error);
  }
}

gboolean
cst_launch_run_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}
