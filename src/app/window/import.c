/* A file's contents into the record that is shown, read off the main thread. */
#include "app/window/window-private.h"

#include <glib/gi18n.h>

#include "app/dialogs/dialogs.h"
#include "app/dialogs/jobs.h"
#include "exchange/png.h"
#include "exchange/transfer.h"

typedef struct {
  char *path;
  CstDocument *document;
  CstRecord *record; /* a copy, which the work changes or replaces */
  GPtrArray *notes;
} Import;

static void
free_import (gpointer data)
{
  g_autofree Import *import = data;

  g_free (import->path);
  g_object_unref (import->document);
  g_clear_pointer (&import->record, cst_record_unref);
  g_ptr_array_unref (import->notes);
}

static void
start (CstWindow *self, const char *path, CstJobPlan plan)
{
  CstDocument *document = cst_editor_get_document (self->editor);
  Import import = { g_strdup (path), g_object_ref (document), cst_document_edit (document),
                    g_ptr_array_new_null_terminated (1, g_free, TRUE) };

  cst_job_start (self,
                 &(CstJobPlan){ _ ("Importing…"), _ ("Could Not Import"),
                                CST_JOB_MODAL | CST_JOB_ONLY_READS, plan.work, plan.done,
                                .free_data = free_import },
                 g_memdup2 (&import, sizeof import));
}

/* Another folder may have been opened from outside meanwhile. */
static gboolean
still_shows (CstWindow *self, const Import *import)
{
  return cst_editor_get_document (self->editor) == import->document;
}

static gboolean
read_record (gpointer data, CstJob *job, GError **error)
{
  Import *import = data;
  g_autoptr (CstRecord) before = import->record;

  import->record = cst_import_record (before, import->path, import->notes, error);
  return import->record != NULL;
}

static void
on_record_read (gpointer self, gpointer data)
{
  const Import *import = data;
  g_autofree char *text = g_strjoinv ("\n\n", (char **) import->notes->pdata);

  if (!still_shows (self, import))
    return;

  cst_editor_replace (CST_WINDOW (self)->editor, import->document, import->record, _ ("Import"));
  if (import->notes->len > 0)
    cst_tell (self, _ ("Not Everything Was Imported"), text);
}

static void
on_record_chosen (gpointer self, const char *path)
{
  start (self, path, (CstJobPlan){ .work = read_record, .done = on_record_read });
}

static void
import_record (CstWindow *self, GVariant *parameter)
{
  cst_choose_path (
    self,
    &(CstChoice){ CST_CHOOSE_FILE, _ ("Import"), _ ("Maps and Castles"), { "json", "bin", "tmj" } },
    on_record_chosen);
}

static gboolean
read_minimap (gpointer data, CstJob *job, GError **error)
{
  const Import *import = data;

  return cst_import_minimap (import->record, import->path, error);
}

static void
on_minimap_read (gpointer self, gpointer data)
{
  const Import *import = data;

  if (still_shows (self, import))
    cst_editor_commit (CST_WINDOW (self)->editor, import->record, _ ("Minimap"));
}

static void
on_minimap_chosen (gpointer self, const char *path)
{
  start (self, path, (CstJobPlan){ .work = read_minimap, .done = on_minimap_read });
}

static void
import_minimap (CstWindow *self, GVariant *parameter)
{
  cst_choose_picture (self, _ ("Import a Minimap"), on_minimap_chosen);
}

const CstCommand cst_import_commands[] = {
  { "import", import_record, NULL, cst_window_is_open },
  { "import-minimap", import_minimap, NULL, cst_window_shows_map },
  { NULL },
};
