#include "app/mods/mod-jobs.h"

#include <glib/gi18n.h>

#include "app/dialogs/dialogs.h"
#include "app/dialogs/jobs.h"
#include "app/widgets/notices.h"
#include "exchange/mods/export/export.h"
#include "exchange/mods/install.h"
#include "exchange/mods/layers.h"
#include "format/error.h"
#include "project/files.h"

#define PENDING_EXPORT "castellan-pending-export"

typedef struct Task Task;

typedef struct {
  const char *detail; /* of the project's "notice" signal */
  char *text;
} Note;

struct Task {
  gboolean (*run) (Task *task, CstProject *twin, GCancellable *cancellable, GError **error);
  CstModJobFunc done;
  CstEditor *editor; /* for the main thread only */
  char *opened, *folder, *extra_folder;

  CstMod *mod;
  int slot;
  CstModForm form;
  char *id;   /* of the mod to remove */
  char *name; /* of either */
  char *path; /* to export to */

  GArray *notes;
  GStrv written;
};

static void
clear_note (gpointer note)
{
  g_free (((Note *) note)->text);
}

static Task *
task_new (CstEditor *editor, Task start)
{
  CstProject *project = cst_editor_get_project (editor);

  start.editor = g_object_ref (editor);
  start.opened = g_strdup (cst_project_get_path (project));
  start.folder = g_strdup (cst_project_get_folder (project));
  start.extra_folder = g_strdup (cst_project_get_extra_folder (project));
  start.notes = g_array_new (FALSE, FALSE, sizeof (Note));
  g_array_set_clear_func (start.notes, clear_note);
  return g_memdup2 (&start, sizeof start);
}

static void
free_task (gpointer data)
{
  g_autofree Task *task = data;

  g_object_unref (task->editor);
  g_clear_pointer (&task->mod, cst_mod_unref);
  g_free (task->opened);
  g_free (task->folder);
  g_free (task->extra_folder);
  g_free (task->id);
  g_free (task->name);
  g_free (task->path);
  g_array_unref (task->notes);
  g_strfreev (task->written);
}

static void
on_twin_notice (CstProject *twin, const char *text, GArray *notes)
{
  Note note = { g_quark_to_string (g_signal_get_invocation_hint (twin)->detail), g_strdup (text) };

  g_array_append_val (notes, note);
}

static void
pass_notes_on (const Task *task)
{
  for (guint i = 0; i < task->notes->len; i++) {
    const Note *note = &g_array_index (task->notes, Note, i);

    cst_project_announce (cst_editor_get_project (task->editor), note->detail, note->text);
  }
}

static gboolean
work (gpointer data, CstJob *job, GError **error)
{
  Task *task = data;
  GCancellable *cancellable = cst_job_get_cancellable (job);
  g_autoptr (CstProject) twin = NULL;

  if (!cst_journal_wait (task->folder, cancellable, error) ||
      !(twin = cst_project_open (task->opened, task->extra_folder, error)))
    return FALSE;

  g_signal_connect (twin, "notice", G_CALLBACK (on_twin_notice), task->notes);
  return task->run (task, twin, cancellable, error);
}

static void
start (gpointer owner, const char *activity, const char *failure,
       void (*done) (gpointer owner, gpointer data), Task *task)
{
  cst_job_start (
    owner, &(CstJobPlan){ activity, failure, CST_JOB_MODAL, work, done, .free_data = free_task },
    task);
}

/* The list of mods may have changed though no record has, and what is on show may be gone. */
static void
catch_up (const Task *task)
{
  CstProject *project = cst_editor_get_project (task->editor);

  cst_project_catch_up (project);
  cst_project_drop_deleted (project);
  if (!g_ptr_array_find ((GPtrArray *) cst_project_get_documents (project),
                         cst_editor_get_document (task->editor), NULL) ||
      cst_record_is_unused (cst_editor_get_record (task->editor)))
    cst_editor_set_document (task->editor, cst_project_get_first (project));
  pass_notes_on (task);
  g_signal_emit_by_name (project, "changed");
}

static void
show_installed (const Task *task)
{
  g_autoptr (GPtrArray) installed = cst_mods_list (cst_editor_get_project (task->editor), NULL);
  const CstInstalledMod *mod = installed ? cst_mods_find_same (installed, task->mod) : NULL;

  if (mod)
    cst_editor_set_document (task->editor, cst_installed_mod_get_entrance (mod));
}

static void
on_installed (gpointer owner, gpointer data)
{
  Task *task = data;
  g_autofree char *text = g_strdup_printf (_ ("Installed “%s”"), task->name);

  catch_up (task);
  show_installed (task);
  cst_notice_post (owner, &(CstNotice){ CST_NOTICE_PASSING, text, _ ("_Play"), "win.play" });
  if (task->done)
    task->done (owner);
}

static gboolean
check_parts_saved (const CstInstalledMod *mod, GError **error)
{
  for (guint i = 0; mod && i < mod->parts->len; i++)
    if (!cst_layers_check_saved (((const CstInstalledPart *) mod->parts->pdata[i])->document,
                                 error))
      return FALSE;

  return TRUE;
}

static gboolean
check_targets_saved (const CstMod *mod, CstProject *project, int slot, GError **error)
{
  g_autoptr (GPtrArray) installed = cst_mods_list (project, error);
  g_autoptr (GPtrArray) steps = installed ? cst_mod_plan (mod, project, slot, TRUE, error) : NULL;

  for (guint i = 0; steps && i < steps->len; i++) {
    const CstModStep *step = steps->pdata[i];

    if (step->target && !cst_layers_check_saved (step->target, error))
      return FALSE;
  }
  return steps && check_parts_saved (cst_mods_find_any_version (installed, mod), error);
}

static gboolean
run_install (Task *task, CstProject *twin, GCancellable *cancellable, GError **error)
{
  return cst_mod_install (task->mod, twin, task->slot, TRUE, cancellable, error);
}

void
cst_mod_job_install (gpointer owner, CstEditor *editor, const CstMod *mod, int slot,
                     CstModJobFunc done)
{
  g_autoptr (GError) error = NULL;

  if (check_targets_saved (mod, cst_editor_get_project (editor), slot, &error))
    start (owner, _ ("Installing…"), _ ("Could Not Install"), on_installed,
           task_new (editor, (Task){ run_install, done, .mod = cst_mod_ref (mod), .slot = slot,
                                     .name = g_strdup (mod->name) }));
  else
    cst_tell (owner, _ ("Could Not Install"), error->message);
}

static gboolean
run_remove (Task *task, CstProject *twin, GCancellable *cancellable, GError **error)
{
  return cst_mod_remove_installed (task->id, twin, cancellable, error);
}

static void
on_removed (gpointer owner, gpointer data)
{
  Task *task = data;

  catch_up (task);
  cst_editor_say (task->editor, _ ("Removed “%s”"), task->name);
  if (task->done)
    task->done (owner);
}

void
cst_mod_job_remove (gpointer owner, CstEditor *editor, const CstInstalledMod *mod,
                    CstModJobFunc done)
{
  g_autoptr (GError) error = NULL;

  if (check_parts_saved (mod, &error))
    start (owner, _ ("Removing…"), _ ("Could Not Remove"), on_removed,
           task_new (editor, (Task){ run_remove, done, .id = g_strdup (mod->id),
                                     .name = g_strdup (mod->name) }));
  else
    cst_tell (owner, _ ("Could Not Remove"), error->message);
}

static gboolean
run_export (Task *task, CstProject *twin, GCancellable *cancellable, GError **error)
{
  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return FALSE;

  task->written = (task->form == CST_MOD_AS_ZIP ? cst_mod_export_zip : cst_mod_export_files) (
    task->mod, twin, task->slot, TRUE, task->path, error);
  return task->written != NULL;
}

static void
on_exported (gpointer owner, gpointer data)
{
  const Task *task = data;
  CstProject *project = cst_editor_get_project (task->editor);
  g_autofree char *files = g_strjoinv (", ", task->written);
  g_autofree char *suits =
    g_strdup_printf (_ ("Your friend needs the same edition and language of the game as you: %s."),
                     cst_edition_get_label (cst_project_get_edition (project)));
  g_autofree char *body = g_strjoin (
    "\n\n", files, suits,
    task->form == CST_MOD_AS_ZIP
      ? _ ("They unpack the zip and drag their game folder onto install.bat, which backs up first.")
      : _ ("They back up their own files of these names, and copy yours into the game folder."),
    NULL);

  pass_notes_on (task);
  cst_tell (owner, _ ("Game Files Exported"), body);
}

static void
on_path_chosen (gpointer owner, const char *path)
{
  Task *task = g_object_steal_data (owner, PENDING_EXPORT);

  task->path = g_strdup (path);
  start (owner, _ ("Exporting…"), _ ("Could Not Export"), on_exported, task);
}

void
cst_mod_job_export (gpointer owner, CstEditor *editor, const CstMod *mod, int slot, CstModForm form)
{
  const CstChoice choices[] = {
    [CST_MOD_AS_ZIP] = { CST_CHOOSE_NEW_FILE, _ ("Export a Zip"), "*.zip", { "zip" }, mod->name },
    [CST_MOD_AS_FOLDER] = { CST_CHOOSE_FOLDER, _ ("Export Game Files") },
  };

  g_object_set_data_full (
    owner, PENDING_EXPORT,
    task_new (editor, (Task){ run_export, .mod = cst_mod_ref (mod), .slot = slot, .form = form }),
    free_task);
  cst_choose_path (owner, &choices[form], on_path_chosen);
}
