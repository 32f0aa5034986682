/* Bringing a picture to a map: to trace it, or to draw over it. */
#include "app/window/window-private.h"

#include <glib/gi18n.h>

#include "app/dialogs/dialogs.h"
#include "app/dialogs/jobs.h"
#include "app/trace/reference.h"
#include "app/trace/trace-dialog.h"

typedef struct {
  char *path;
  CstPictureUse use;
  CstSource *source;
} Reading;

static gboolean
read_picture (gpointer data, CstJob *job, GError **error)
{
  Reading *reading = data;

  reading->source = cst_source_load (reading->path, TRUE, error);
  return reading->source != NULL;
}

static void
on_read (gpointer window, gpointer data)
{
  Reading *reading = data;

  if (cst_window_shows_map (window))
    cst_trace_dialog_present (window, CST_WINDOW (window)->editor, reading->source, reading->use);
}

static void
free_reading (gpointer data)
{
  g_autofree Reading *reading = data;

  g_free (reading->path);
  g_clear_pointer (&reading->source, cst_source_unref);
}

static void
start_reading (CstWindow *self, const char *path, CstPictureUse use)
{
  Reading reading = { g_strdup (path), use };

  cst_job_start (self,
                 &(CstJobPlan){ _ ("Reading the picture…"), _ ("Could Not Read the Picture"),
                                CST_JOB_MODAL | CST_JOB_ONLY_READS, .work = read_picture,
                                .done = on_read, .free_data = free_reading },
                 g_memdup2 (&reading, sizeof reading));
}

static void
on_trace_chosen (gpointer window, const char *path)
{
  start_reading (window, path, CST_PICTURE_TO_TRACE);
}

static void
on_reference_chosen (gpointer window, const char *path)
{
  start_reading (window, path, CST_PICTURE_FOR_REFERENCE);
}

static void
trace (CstWindow *self, GVariant *parameter)
{
  cst_choose_picture (self, _ ("Trace a Picture"), on_trace_chosen);
}

static void
choose_reference (CstWindow *self, GVariant *parameter)
{
  cst_choose_picture (self, _ ("Choose a Reference Picture"), on_reference_chosen);
}

static void
place_reference (CstWindow *self, GVariant *parameter)
{
  g_auto (CstReference) reference = { 0 };

  if (cst_reference_recall (self->editor, &reference))
    on_reference_chosen (self, reference.path);
  else
    choose_reference (self, NULL);
}

static void
remove_reference (CstWindow *self, GVariant *parameter)
{
  cst_reference_remember (self->editor, NULL);
}

gboolean
cst_window_trace_dropped (CstWindow *self, GFile *file)
{
  const char *path = g_file_peek_path (file);
  g_autofree char *type = g_content_type_guess (path, NULL, 0, NULL);
  g_autofree char *mime_type = g_content_type_get_mime_type (type);

  if (!path || !mime_type || !g_str_has_prefix (mime_type, "image/") ||
      !cst_window_shows_map (self))
    return FALSE;

  on_trace_chosen (self, path);
  return TRUE;
}

/* "import-coast" is what tracing was called when it knew only black and white. */
const CstCommand cst_picture_commands[] = {
  { "trace", trace, NULL, cst_window_shows_map },
  { "import-coast", trace, NULL, cst_window_shows_map },
  { "choose-reference", choose_reference, NULL, cst_window_shows_map },
  { "place-reference", place_reference, NULL, cst_window_shows_map },
  { "remove-reference", remove_reference, NULL, cst_window_shows_map },
  { NULL },
};
