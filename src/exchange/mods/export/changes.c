#include "exchange/mods/export/changes.h"

#include <glib/gi18n-lib.h>

#include "format/error.h"
#include "project/saving.h"
#include "store/copies.h"

static void
free_changed_file (gpointer data)
{
  g_autofree CstChangedFile *file = data;

  g_free (file->path);
  g_bytes_unref (file->bytes);
}

static gboolean
put_steps (CstSaving *saving, const GPtrArray *steps, GError **error)
{
  for (guint i = 0; i < steps->len; i++) {
    const CstModStep *step = steps->pdata[i];

    if (step->target && !cst_saving_put (saving, step->target, step->record, error))
      return FALSE;
  }
  return TRUE;
}

/* The original game with the records of @steps. They go in first, so that a minimap file that they
 * share with other work stays. Only they are worth a note. */
static CstSaving *
rehearse (CstProject *project, const GPtrArray *steps, GError **error)
{
  const GPtrArray *documents = cst_project_get_documents (project);
  g_autoptr (CstSaving) saving = cst_saving_rehearse (project, error);
  guint n_notes;

  if (!saving || !put_steps (saving, steps, error))
    return NULL;

  n_notes = cst_saving_get_notes (saving)->len;
  for (guint i = 0; i < documents->len; i++) {
    CstDocument *document = documents->pdata[i];

    if (!cst_document_is_in_save (document) && !cst_mod_steps_write (steps, document) &&
        cst_document_can_restore (document) &&
        !cst_saving_put (saving, document, cst_document_get_original (document), error))
      return NULL;
  }

  cst_copies_settle (cst_saving_get_stage (saving), FALSE, cst_saving_get_notes (saving));
  g_ptr_array_set_size (cst_saving_get_notes (saving), (int) n_notes);
  return g_steal_pointer (&saving);
}

static void
add_game_files (GPtrArray *changed, CstStage *with_mod, CstStage *original)
{
  const GPtrArray *files = cst_stage_get_files (with_mod);

  for (guint i = 0; i < files->len; i++) {
    const CstStaged *file = files->pdata[i];
    GBytes *before = cst_staged_is_own (file) ? NULL : cst_stage_find (original, file->path)->bytes;
    CstChangedFile entry;

    if (cst_staged_is_own (file) || !file->bytes || cst_contents_equal (file->bytes, before))
      continue;

    entry = (CstChangedFile){ g_strdup (file->path), g_bytes_ref (file->bytes),
                              before ? g_bytes_get_size (before) : 0 };
    g_ptr_array_add (changed, g_memdup2 (&entry, sizeof entry));
  }
}

GPtrArray *
cst_changed_files_list (CstProject *project, const GPtrArray *steps, GError **error)
{
  g_autoptr (GPtrArray) no_steps = g_ptr_array_new ();
  g_autoptr (CstSaving) with_mod = rehearse (project, steps, error);
  g_autoptr (CstSaving) original = with_mod ? rehearse (project, no_steps, error) : NULL;
  g_autoptr (GPtrArray) changed = g_ptr_array_new_with_free_func (free_changed_file);

  if (!original)
    return NULL;

  add_game_files (changed, cst_saving_get_stage (with_mod), cst_saving_get_stage (original));
  for (guint i = 0; i < steps->len; i++) {
    const CstModStep *step = steps->pdata[i];
    CstChangedFile entry = { .bytes = cst_mod_compose_file (steps, step), .added_by = step };

    entry.path = entry.bytes ? g_strdup (step->added_file) : NULL;
    if (entry.bytes)
      g_ptr_array_add (changed, g_memdup2 (&entry, sizeof entry));
  }

  if (changed->len == 0) {
    cst_fail (error, CST_ERROR_REFUSED, _ ("The mod changes nothing in this game"));
    return NULL;
  }
  cst_project_tell (project, cst_saving_get_notes (with_mod));
  return g_steal_pointer (&changed);
}
