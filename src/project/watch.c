/* Monitors say only when to look. What changed, and whether it was our own save, is for the
 * project to tell from the bytes. */
#include "project/watch.h"

#include "project/project-private.h"
#include "store/lookup.h"

/* A file is looked at once its writer has paused for this long. */
#define QUIET_MS 250

struct CstWatch {
  CstProject *project;
  GPtrArray *monitors;
  guint timeout;
  char *stamps;
  GCancellable *waiting; /* while another program writes */
};

static void
append_stamp (GString *stamps, const char *path)
{
  g_autofree char *stamp = cst_disk_dup_stamp (path);

  g_string_append_printf (stamps, "%s\n", stamp);
}

/* The folder's own stamp changes when a file comes or goes. */
static char *
take_stamps (CstProject *project)
{
  const GArray *sources = cst_project_get_sources (project);
  GString *stamps = g_string_new (NULL);

  append_stamp (stamps, cst_project_get_folder (project));
  for (guint i = 0; i < sources->len; i++)
    append_stamp (stamps, cst_stage_glance (cst_project_get_stage (project),
                                            g_array_index (sources, CstSource, i).file)
                            ->source);
  return g_string_free (stamps, FALSE);
}

static void
on_waited (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  CstWatch *watch = data;

  /* A wait is cancelled only when the watch has gone. */
  cst_project_wait_finish (result, &error);
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  g_clear_object (&watch->waiting);
  cst_project_refresh (watch->project);
}

static void
refresh (CstWatch *watch)
{
  if (watch->waiting)
    return;

  if (cst_project_is_busy (watch->project)) {
    watch->waiting = g_cancellable_new ();
    cst_project_wait_async (watch->project, watch->waiting, on_waited, watch);
  } else {
    cst_project_refresh (watch->project);
  }
}

void
cst_watch_check (CstWatch *watch)
{
  g_autofree char *previous = watch->stamps;

  watch->stamps = take_stamps (watch->project);
  if (g_strcmp0 (watch->stamps, previous) != 0)
    refresh (watch);
}

static void
on_quiet (gpointer data)
{
  CstWatch *watch = data;

  watch->timeout = 0;
  refresh (watch);
}

static void
on_changed (CstWatch *watch, GFile *file)
{
  const char *path = g_file_peek_path (file);

  if (!cst_lookup_is_game_name (path) && !g_str_equal (path, cst_project_get_path (watch->project)))
    return;

  g_clear_handle_id (&watch->timeout, g_source_remove);
  watch->timeout = g_timeout_add_once (QUIET_MS, on_quiet, watch);
}

/* The folder is monitored rather than its files, so that one replaced by a rename stays in view. */
static void
monitor_folder (CstWatch *watch, const char *subfolder)
{
  g_autoptr (GFile) folder =
    g_file_new_build_filename (cst_project_get_folder (watch->project), subfolder, NULL);
  GFileMonitor *monitor = g_file_monitor_directory (folder, G_FILE_MONITOR_NONE, NULL, NULL);

  if (!monitor)
    return;

  g_signal_connect_swapped (monitor, "changed", G_CALLBACK (on_changed), watch);
  g_ptr_array_add (watch->monitors, monitor);
}

static void
drop_monitor (gpointer monitor)
{
  g_file_monitor_cancel (monitor);
  g_object_unref (monitor);
}

CstWatch *
cst_watch_new (CstProject *project)
{
  CstWatch *watch = g_new0 (CstWatch, 1);
  g_autofree char *art = cst_lookup_child (cst_project_get_folder (project), CST_ART_FOLDER);

  watch->project = g_object_ref (project);
  watch->monitors = g_ptr_array_new_with_free_func (drop_monitor);
  monitor_folder (watch, NULL);
  if (art)
    monitor_folder (watch, art);
  return watch;
}

void
cst_watch_free (CstWatch *watch)
{
  g_clear_handle_id (&watch->timeout, g_source_remove);
  g_cancellable_cancel (watch->waiting);
  g_clear_object (&watch->waiting);
  g_ptr_array_unref (watch->monitors);
  g_object_unref (watch->project);
  g_free (watch->stamps);
  g_free (watch);
}
