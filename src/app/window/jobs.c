/* Slow work, done in a thread while the header bar says so. */
#include "app/window/window-private.h"

#include <glib/gi18n.h>

typedef struct {
  CstJobFunc work;
  gpointer data;
  GDestroyNotify free_data;
} Job;

static void
run_job (GTask *task, gpointer window, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  GError *error = NULL;
  char *outcome = job->work (job->data, &error);

  job->free_data (job->data);
  if (outcome)
    g_task_return_pointer (task, outcome, g_free);
  else
    g_task_return_error (task, error);
}

static void
on_job_done (GObject *window, GAsyncResult *result, gpointer application)
{
  CstWindow *self = CST_WINDOW (window);
  g_autoptr (GError) error = NULL;
  g_autofree char *outcome = g_task_propagate_pointer (G_TASK (result), &error);

  g_application_release (application);
  if (cst_window_is_closed (self))
    return;

  gtk_widget_set_visible (self->job_box, --self->n_jobs > 0);
  if (cst_window_check (self, _ ("Could Not Finish"), error))
    cst_window_toast (self, outcome);
}

void
cst_window_run_job (CstWindow *self, const char *activity, CstJobFunc work, gpointer data,
                    GDestroyNotify free_data)
{
  GtkApplication *application = gtk_window_get_application (GTK_WINDOW (self));
  g_autoptr (GTask) task = g_task_new (self, NULL, on_job_done, application);
  Job job = { work, data, free_data };

  /* Closing the last window must not leave half a file. */
  g_application_hold (G_APPLICATION (application));
  self->n_jobs++;
  gtk_label_set_text (self->job_label, activity);
  gtk_widget_set_visible (self->job_box, TRUE);

  g_task_set_task_data (task, g_memdup2 (&job, sizeof job), g_free);
  g_task_run_in_thread (task, run_job);
}
