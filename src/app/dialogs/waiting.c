#include "app/dialogs/waiting.h"

#include <glib/gi18n.h>

#include "app/dialogs/jobs.h"

typedef struct {
  CstFreeFolderFunc proceed;
  gpointer data;
} Wait;

static void
on_free (gpointer owner, gpointer data)
{
  const Wait *wait = data;

  wait->proceed (owner, wait->data);
}

static void
on_waited (GObject *source, GAsyncResult *result, gpointer job)
{
  g_autoptr (GError) error = NULL;

  cst_project_wait_finish (result, &error);
  cst_job_end (job, error);
}

void
cst_when_folder_is_free (gpointer owner, CstProject *project, CstFreeFolderFunc proceed,
                         gpointer data)
{
  CstJobPlan plan = { _ ("Waiting for another program to finish saving…"), _ ("Could Not Save"),
                      CST_JOB_MODAL, .done = on_free, .free_data = g_free };
  CstJob *job;

  if (!cst_project_is_busy (project)) {
    proceed (owner, data);
    return;
  }

  job = cst_job_begin (owner, &plan, g_memdup2 (&(Wait){ proceed, data }, sizeof (Wait)));
  cst_project_wait_async (project, cst_job_get_cancellable (job), on_waited, job);
}
