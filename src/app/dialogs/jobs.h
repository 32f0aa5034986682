/* Slow work, done in a thread. Once it has taken a moment, its progress and a way to cancel it
 * show: in the header bar, or in a dialog if the user has to wait for it. */
#pragma once

#include <adwaita.h>

typedef struct _CstJob CstJob;

typedef enum {
  CST_JOB_DEFAULT = 0,
  CST_JOB_MODAL = 1 << 0,      /* the owner's window takes no input until it is over */
  CST_JOB_ONLY_READS = 1 << 1, /* so Cancel need not wait for it, and drops its result */
} CstJobFlags;

typedef struct {
  const char *activity; /* “Opening…” */
  const char *failure;  /* the heading over its error: “Could Not Open” */
  CstJobFlags flags;
  /* In the thread, so it must touch nothing that the main thread may change, such as an open
   * project. It leaves its result in @data. G_IO_ERROR_CANCELLED is not shown. */
  gboolean (*work) (gpointer data, CstJob *job, GError **error);
  /* The rest run on the main thread, and may be NULL. Neither of the first two is called once the
   * owner's window has closed. */
  void (*done) (gpointer owner, gpointer data);
  /* In place of showing the error, also when it was cancelled. */
  void (*failed) (gpointer owner, gpointer data, const GError *error);
  GDestroyNotify free_data;
} CstJobPlan;

/* @owner is a widget in a main window or one of its dialogs. The plan is copied, but not its
 * strings. The application does not quit while a job may be writing. */
void cst_job_start (gpointer owner, const CstJobPlan *plan, gpointer data);
/* For work that has an async and finish pair of its own, and so no work() in its plan. Give the
 * call the job's cancellable, and end the job from its callback, with NULL or its error. */
CstJob *cst_job_begin (gpointer owner, const CstJobPlan *plan, gpointer data);
void cst_job_end (CstJob *job, const GError *error);
gpointer cst_job_get_data (CstJob *job);

/* For the work. Until it reports a fraction, from 0 to 1, its bar only pulses. */
GCancellable *cst_job_get_cancellable (CstJob *job);
void cst_job_report (CstJob *job, double fraction);

gboolean cst_jobs_are_running (void);

/* The place in a main window's header bar where jobs show. */
#define CST_TYPE_JOB_BAR (cst_job_bar_get_type ())
G_DECLARE_FINAL_TYPE (CstJobBar, cst_job_bar, CST, JOB_BAR, GtkBox)
