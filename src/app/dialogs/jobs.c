#include "app/dialogs/jobs.h"

#include <glib/gi18n.h>

#include "app/dialogs/dialogs.h"
#include "app/widgets/widgets.h"

#define TICK_MS 100
#define QUIET_TICKS 4 /* so that quick work flashes nothing */
#define WHOLE 1000
#define UNKNOWN (-1)
#define JOB "castellan-job"

struct _CstJob {
  CstJobPlan plan;
  gpointer data;
  GCancellable *cancellable;
  int progress; /* atomic: up to WHOLE, or UNKNOWN */

  GtkWidget *owner; /* NULL once the user no longer waits */
  GtkWidget *window;
  GtkEventController *shield;
  guint ticker;
  guint n_ticks;
  GtkWidget *shown; /* weak: a dialog, or a box in the bar */
  GtkWidget *meter; /* weak */
};

struct _CstJobBar {
  GtkBox parent_instance;
};

G_DEFINE_FINAL_TYPE (CstJobBar, cst_job_bar, GTK_TYPE_BOX)

static guint n_running;

static void
cst_job_bar_class_init (CstJobBarClass *klass)
{
}

static void
cst_job_bar_init (CstJobBar *self)
{
  gtk_box_set_spacing (GTK_BOX (self), 12);
}

static void
hide (CstJob *job)
{
  GtkWidget *shown = job->shown;

  g_clear_weak_pointer (&job->shown);
  g_clear_weak_pointer (&job->meter);
  if (!shown)
    return;

  g_object_set_data (G_OBJECT (shown), JOB, NULL);
  if (job->plan.flags & CST_JOB_MODAL)
    cst_ask_withdraw (shown);
  else
    gtk_box_remove (GTK_BOX (gtk_widget_get_parent (shown)), shown);
}

static void
finish (CstJob *job, const GError *error)
{
  g_autoptr (GtkWidget) window = g_steal_pointer (&job->window);
  g_autoptr (GtkWidget) owner = g_steal_pointer (&job->owner);

  g_clear_handle_id (&job->ticker, g_source_remove);
  hide (job);
  if (job->shield)
    gtk_widget_remove_controller (window, g_steal_pointer (&job->shield));

  if (cst_widget_is_in_open_window (owner)) {
    if (!error && job->plan.done)
      job->plan.done (owner, job->data);
    else if (error && job->plan.failed)
      job->plan.failed (owner, job->data, error);
    else if (error && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
      cst_tell (owner, job->plan.failure, error->message);
  }
  g_application_release (g_application_get_default ());
}

static void
cancel (CstJob *job)
{
  g_autoptr (GError) error = NULL;

  g_cancellable_cancel (job->cancellable);
  if (job->plan.flags & CST_JOB_ONLY_READS &&
      g_cancellable_set_error_if_cancelled (job->cancellable, &error))
    finish (job, error);
}

static void
on_cancel (gpointer owner, GtkWidget *shown)
{
  CstJob *job = g_object_get_data (G_OBJECT (shown), JOB);

  if (!job)
    return;

  /* A dialog closes itself. */
  if (job->plan.flags & CST_JOB_MODAL)
    g_clear_weak_pointer (&job->shown);
  g_object_set_data (G_OBJECT (shown), JOB, NULL);
  gtk_widget_set_sensitive (shown, FALSE);
  cancel (job);
}

static GtkWidget *
show_in_bar (CstJob *job, GtkWidget *bar, GtkWidget *meter)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", "process-stop-symbolic",
                                    "focus-on-click", FALSE, NULL);

  g_object_set (meter, "text", job->plan.activity, "show-text", TRUE, "ellipsize",
                PANGO_ELLIPSIZE_END, NULL);
  cst_widget_describe (button, _ ("Cancel"));
  g_signal_connect (button, "clicked", G_CALLBACK (on_cancel), box);
  gtk_box_append (GTK_BOX (box), meter);
  gtk_box_append (GTK_BOX (box), button);
  gtk_box_append (GTK_BOX (bar), box);
  return box;
}

static void
show (CstJob *job)
{
  GtkWidget *bar = cst_widget_find_in_main_window (job->owner, CST_TYPE_JOB_BAR);
  GtkWidget *shown;

  if (!bar)
    return;

  g_set_weak_pointer (&job->meter,
                      g_object_new (GTK_TYPE_PROGRESS_BAR, "valign", GTK_ALIGN_CENTER, NULL));
  if (job->plan.flags & CST_JOB_MODAL) {
    shown = cst_ask (job->owner, job->plan.activity, NULL, _ ("_Cancel"));
    cst_ask_set_extra (shown, job->meter);
    cst_ask_on_decline (shown, on_cancel);
  } else {
    shown = show_in_bar (job, bar, job->meter);
  }
  g_object_set_data (G_OBJECT (shown), JOB, job);
  g_set_weak_pointer (&job->shown, shown);
}

static gboolean
tick (gpointer data)
{
  CstJob *job = data;
  int progress = g_atomic_int_get (&job->progress);

  /* Nobody is left to wait, while a file that is being written should still be finished. */
  if (job->plan.flags && !cst_widget_is_in_open_window (job->owner)) {
    job->ticker = 0;
    cancel (job);
    return G_SOURCE_REMOVE;
  }

  if (++job->n_ticks == QUIET_TICKS)
    show (job);
  if (job->meter && progress == UNKNOWN)
    gtk_progress_bar_pulse (GTK_PROGRESS_BAR (job->meter));
  else if (job->meter)
    gtk_progress_bar_set_fraction (GTK_PROGRESS_BAR (job->meter), (double) progress / WHOLE);
  return G_SOURCE_CONTINUE;
}

/* Stands in for the dialog while that is not up. What was pressed before may still be let go. */
static gboolean
swallow (CstJob *job, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type (event);

  return !job->shown && (type == GDK_KEY_PRESS || type == GDK_BUTTON_PRESS ||
                         type == GDK_TOUCH_BEGIN || type == GDK_SCROLL);
}

static void
run (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  CstJob *job = data;
  GError *error = NULL;

  if (job->plan.work (job->data, job, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

void
cst_job_end (CstJob *job, const GError *error)
{
  if (job->owner)
    finish (job, error);
  if (job->plan.free_data)
    job->plan.free_data (job->data);
  g_object_unref (job->cancellable);
  g_free (job);
  n_running--;
}

static void
on_over (GObject *source, GAsyncResult *result, gpointer job)
{
  g_autoptr (GError) error = NULL;

  g_task_propagate_boolean (G_TASK (result), &error);
  cst_job_end (job, error);
}

CstJob *
cst_job_begin (gpointer owner, const CstJobPlan *plan, gpointer data)
{
  CstJob *job;

  g_return_val_if_fail (GTK_IS_WIDGET (owner) && gtk_widget_get_root (owner), NULL);
  g_return_val_if_fail (plan->activity && (plan->failure || plan->failed), NULL);

  job = g_new (CstJob, 1);
  *job = (CstJob){
    .plan = *plan,
    .data = data,
    .cancellable = g_cancellable_new (),
    .progress = UNKNOWN,
    .owner = g_object_ref (owner),
    .window = g_object_ref (GTK_WIDGET (gtk_widget_get_root (owner))),
    .ticker = g_timeout_add (TICK_MS, tick, job),
  };
  if (plan->flags & CST_JOB_MODAL) {
    job->shield = gtk_event_controller_legacy_new ();
    gtk_event_controller_set_propagation_phase (job->shield, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped (job->shield, "event", G_CALLBACK (swallow), job);
    gtk_widget_add_controller (job->window, job->shield);
  }

  g_application_hold (g_application_get_default ());
  n_running++;
  return job;
}

void
cst_job_start (gpointer owner, const CstJobPlan *plan, gpointer data)
{
  CstJob *job = cst_job_begin (owner, plan, data);
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_over, job);

  g_task_set_task_data (task, job, NULL);
  g_task_run_in_thread (task, run);
}

gpointer
cst_job_get_data (CstJob *job)
{
  return job->data;
}

GCancellable *
cst_job_get_cancellable (CstJob *job)
{
  return job->cancellable;
}

void
cst_job_report (CstJob *job, double fraction)
{
  g_atomic_int_set (&job->progress, (int) (CLAMP (fraction, 0, 1) * WHOLE));
}

gboolean
cst_jobs_are_running (void)
{
  return n_running > 0;
}
