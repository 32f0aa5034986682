/* Reading what the user opens, off the main thread, and finding the window to show it in. */
#include "app/window/window-private.h"

#include <glib/gi18n.h>

#include "app/dialogs/dialogs.h"
#include "app/dialogs/jobs.h"
#include "app/editor/settings.h"
#include "app/mods/mod-dialog.h"
#include "exchange/file.h"
#include "project/sample.h"

#define READING (CST_JOB_MODAL | CST_JOB_ONLY_READS)

typedef struct {
  char *path;
  char *record;
  CstLoadedFunc loaded;
  CstProject *project;
  CstMod *mod;
} Load;

static Load *
load_new (const char *path, const char *record, CstLoadedFunc loaded)
{
  return g_memdup2 (&(Load){ g_strdup (path), g_strdup (record), loaded }, sizeof (Load));
}

static void
load_free (gpointer data)
{
  g_autofree Load *load = data;

  g_free (load->path);
  g_free (load->record);
  g_clear_object (&load->project);
  g_clear_pointer (&load->mod, cst_mod_unref);
}

static void
tell_failure (gpointer self, const char *heading, const GError *error)
{
  /* First, or a window that is just starting would cover its own dialog. */
  gtk_window_present (self);
  if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    cst_tell (self, heading, error->message);
}

static gboolean
read_mod (gpointer data, CstJob *job, GError **error)
{
  Load *load = data;

  load->mod = cst_mod_load (load->path, error);
  return load->mod != NULL;
}

static void
on_mod_read (gpointer window, gpointer data)
{
  CstWindow *self = window;
  Load *load = data;

  g_free (self->waiting_mod);
  self->waiting_mod = cst_window_is_open (self) ? NULL : g_strdup (load->path);
  gtk_window_present (window);
  cst_mod_dialog_present (window, self->editor, g_steal_pointer (&load->mod));
}

static void
on_mod_failed (gpointer self, gpointer data, const GError *error)
{
  tell_failure (self, _ ("Could Not Open the Mod"), error);
}

/* One that is given together with its game waits for that. */
static void
load_mod (CstWindow *self, const char *path)
{
  if (self->n_loading > 0) {
    g_free (self->waiting_mod);
    self->waiting_mod = g_strdup (path);
    return;
  }

  cst_job_start (
    self,
    &(CstJobPlan){ _ ("Opening…"), NULL, READING, read_mod, on_mod_read, on_mod_failed, load_free },
    load_new (path, NULL, NULL));
}

static CstWindow *
find_window_with (CstWindow *self, const char *path)
{
  GtkApplication *application = gtk_window_get_application (GTK_WINDOW (self));

  for (GList *item = gtk_application_get_windows (application); item; item = item->next) {
    CstProject *project =
      CST_IS_WINDOW (item->data) ? cst_editor_get_project (CST_WINDOW (item->data)->editor) : NULL;

    if (project && cst_disk_is_same (cst_project_get_path (project), path))
      return item->data;
  }
  return NULL;
}

static CstWindow *
find_free_window (CstWindow *self)
{
  CstProject *project = cst_editor_get_project (self->editor);

  if (project && cst_project_is_modified (project))
    return cst_window_new (gtk_window_get_application (GTK_WINDOW (self)), self->settings);

  return self;
}

void
cst_window_show_project (CstWindow *self, CstProject *project, CstDocument *document)
{
  cst_editor_set_project (self->editor, project,
                          document ? document : cst_project_get_first (project));
  cst_settings_remember (self->settings, cst_project_get_path (project),
                         cst_project_get_title (project));
  for (const char *const *warning = cst_project_get_warnings (project); *warning; warning++)
    cst_notice_post (self, &(CstNotice){ CST_NOTICE_LASTING, *warning });
}

static void
show_in_a_window (CstWindow *self, CstProject *project, const char *record)
{
  CstWindow *window = find_window_with (self, cst_project_get_path (project));
  CstProject *shown = window ? cst_editor_get_project (window->editor) : project;
  g_autofree char *mod = g_steal_pointer (&self->waiting_mod);
  g_autoptr (GError) error = NULL;
  CstDocument *document = record ? cst_project_find (shown, record, &error) : NULL;

  if (!window)
    cst_window_show_project (window = find_free_window (self), project, document);
  else if (document)
    cst_editor_set_document (window->editor, document);

  gtk_window_present (GTK_WINDOW (window));
  if (error)
    cst_window_toast (window, error->message);
  if (mod)
    load_mod (window, mod);
}

static void
on_project_read (gpointer self, gpointer data)
{
  const Load *load = data;

  CST_WINDOW (self)->n_loading--;
  if (!load->loaded || !load->loaded (self, load->project))
    show_in_a_window (self, load->project, load->record);
}

static void
on_project_failed (gpointer self, gpointer data, const GError *error)
{
  const Load *load = data;

  CST_WINDOW (self)->n_loading--;
  if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED) &&
      cst_file_may_be_mod (load->path))
    load_mod (self, load->path);
  else
    tell_failure (self, _ ("Could Not Open"), error);
}

static void
on_opened (GObject *source, GAsyncResult *result, gpointer job)
{
  Load *load = cst_job_get_data (job);
  g_autoptr (GError) error = NULL;

  load->project = cst_project_open_finish (result, &error);
  cst_job_end (job, error);
}

void
cst_window_load (CstWindow *self, const char *path, const char *record, CstLoadedFunc loaded)
{
  g_autoptr (GVariant) setting = g_settings_get_value (self->settings, "extra-folder");
  const char *extra_folder = g_variant_get_bytestring (setting);
  CstJob *job = cst_job_begin (self,
                               &(CstJobPlan){ _ ("Opening…"), NULL, READING, NULL, on_project_read,
                                              on_project_failed, load_free },
                               load_new (path, record, loaded));

  self->n_loading++;
  cst_project_open_async (path, *extra_folder ? extra_folder : NULL, cst_job_get_cancellable (job),
                          on_opened, job);
}

void
cst_window_open (CstWindow *self, const char *path, const char *record)
{
  g_return_if_fail (CST_IS_WINDOW (self) && path);

  if (cst_lookup_has_suffix (path, CST_MOD_EXTENSION))
    load_mod (self, path);
  else
    cst_window_load (self, path, record, NULL);
}

void
cst_window_open_file (CstWindow *self, GFile *file, const char *record)
{
  g_autoptr (GError) error = NULL;

  if (g_file_peek_path (file)) {
    cst_window_open (self, g_file_peek_path (file), record);
    return;
  }

  error = g_error_new_literal (G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                               _ ("Castellan works only with files on this computer."));
  tell_failure (self, _ ("Not a Local File"), error);
}

static gboolean
make_sample (gpointer data, CstJob *job, GError **error)
{
  const Load *load = data;
  g_autofree char *maps = g_build_filename (load->path, "L2_maps.dat", NULL);

  return g_file_test (maps, G_FILE_TEST_EXISTS) || cst_sample_create (load->path, error);
}

static void
on_sample_made (gpointer self, gpointer data)
{
  const Load *load = data;

  cst_window_open (self, load->path, load->record);
}

static void
on_sample_failed (gpointer self, gpointer data, const GError *error)
{
  tell_failure (self, _ ("Could Not Make the Sample"), error);
}

/* The sample is made once, and keeps the user's edits like any other game folder. */
void
cst_window_open_sample (CstWindow *self, const char *record)
{
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "castellan", "Sample", NULL);

  cst_job_start (self,
                 &(CstJobPlan){ _ ("Opening…"), NULL, CST_JOB_MODAL, make_sample, on_sample_made,
                                on_sample_failed, load_free },
                 load_new (folder, record, NULL));
}
