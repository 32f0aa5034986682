/* Opening and waiting for the lock, in a thread. The threads touch no project that anyone has. */
#include "format/error.h"
#include "project/project.h"
#include "store/journal.h"

static void
open_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const char *const *paths = data;
  GError *error = NULL;
  CstProject *project = cst_project_open (paths[0], paths[1], &error);

  /* The other writer is asked again until it has finished. */
  while (g_error_matches (error, CST_ERROR, CST_ERROR_BUSY) &&
         !g_cancellable_is_cancelled (cancellable)) {
    g_clear_error (&error);
    project = cst_project_open (paths[0], paths[1], &error);
  }

  if (project)
    g_task_return_pointer (task, project, g_object_unref);
  else
    g_task_return_error (task, error);
}

void
cst_project_open_async (const char *path, const char *extra_folder, GCancellable *cancellable,
                        GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, data);

  g_task_set_task_data (task, g_strdupv ((char *[]){ (char *) path, (char *) extra_folder, NULL }),
                        (GDestroyNotify) g_strfreev);
  g_task_set_return_on_cancel (task, TRUE);
  g_task_run_in_thread (task, open_in_thread);
}

CstProject *
cst_project_open_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

gboolean
cst_project_is_busy (CstProject *self)
{
  return cst_journal_is_busy (cst_project_get_folder (self));
}

static void
wait_in_thread (GTask *task, gpointer source, gpointer folder, GCancellable *cancellable)
{
  GError *error = NULL;

  if (cst_journal_wait (folder, cancellable, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

void
cst_project_wait_async (CstProject *self, GCancellable *cancellable, GAsyncReadyCallback callback,
                        gpointer data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, data);

  g_task_set_task_data (task, g_strdup (cst_project_get_folder (self)), g_free);
  g_task_run_in_thread (task, wait_in_thread);
}

gboolean
cst_project_wait_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}
