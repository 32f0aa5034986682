#include "project/saving.h"

#include <glib/gi18n-lib.h>

#include "format/error.h"
#include "store/originals.h"

struct CstSaving {
  CstProject *project;
  CstLock *lock;
  CstStage *stage;
  GHashTable *records; /* by document */
  GPtrArray *notes;
};

static CstSaving *
saving_new (CstProject *project)
{
  CstSaving *saving = g_new (CstSaving, 1);

  *saving = (CstSaving){
    .project = project,
    .stage =
      cst_stage_new (cst_project_get_folder (project), cst_project_get_extra_folder (project)),
    .records = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) cst_record_unref),
    .notes = g_ptr_array_new_with_free_func (g_free),
  };
  return saving;
}

CstSaving *
cst_saving_begin (CstProject *project, GError **error)
{
  g_autoptr (CstSaving) saving = saving_new (project);
  g_autoptr (GError) cause = NULL;

  cst_project_refresh (project);
  saving->lock = cst_journal_lock (cst_project_get_folder (project), saving->notes, &cause);
  if (saving->lock)
    return g_steal_pointer (&saving);

  /* This is how a sandbox answers when it was given one file and not the folder around it. */
  if (cst_project_is_lone_file (project) &&
      g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED))
    g_prefix_error (&cause, "%s",
                    _ ("Saving needs the file’s folder, so open the folder instead. "));
  g_propagate_error (error, g_steal_pointer (&cause));
  return NULL;
}

CstSaving *
cst_saving_rehearse (CstProject *project, GError **error)
{
  g_autoptr (CstSaving) saving = saving_new (project);

  if (!cst_journal_recover (cst_project_get_folder (project), saving->notes, error))
    return NULL;

  return g_steal_pointer (&saving);
}

void
cst_saving_free (CstSaving *saving)
{
  g_clear_pointer (&saving->lock, cst_lock_release);
  cst_stage_unref (saving->stage);
  g_hash_table_unref (saving->records);
  g_ptr_array_unref (saving->notes);
  g_free (saving);
}

CstStage *
cst_saving_get_stage (CstSaving *saving)
{
  return saving->stage;
}

GPtrArray *
cst_saving_get_notes (CstSaving *saving)
{
  return saving->notes;
}

CstRecord *
cst_saving_read (CstSaving *saving, CstDocument *document, GError **error)
{
  return cst_place_read (cst_document_get_place (document), saving->stage, error);
}

gboolean
cst_saving_put (CstSaving *saving, CstDocument *document, const CstRecord *record, GError **error)
{
  g_hash_table_insert (saving->records, document, cst_record_ref (record));
  return cst_originals_write (cst_document_get_place (document), saving->stage, record,
                              saving->notes, error);
}

gboolean
cst_saving_commit (CstSaving *saving, const char *label, GError **error)
{
  GHashTableIter iter;
  gpointer document, record;

  g_return_val_if_fail (saving->lock, FALSE);

  cst_originals_settle (saving->stage);
  if (!cst_stage_commit (saving->stage, &saving->lock, error))
    return FALSE;

  g_clear_pointer (&saving->lock, cst_lock_release);
  g_hash_table_iter_init (&iter, saving->records);
  while (g_hash_table_iter_next (&iter, &document, &record))
    cst_document_mark_written (document, saving->stage, record, label);

  cst_project_catch_up (saving->project);
  cst_project_tell (saving->project, saving->notes);
  return TRUE;
}

static gboolean
save_document (CstSaving *saving, CstDocument *document, CstSaveFlags flags, GError **error)
{
  g_autoptr (CstRecord) on_disk = cst_saving_read (saving, document, error);
  g_autofree char *record = cst_record_id_to_string (cst_document_get_id (document));

  if (!on_disk)
    return FALSE;
  if (!(flags & CST_SAVE_OVERWRITE) &&
      !cst_record_equal (on_disk, cst_document_get_base (document)))
    return cst_fail (error, CST_ERROR_CONFLICT,
                     _ ("Another program changed %s of “%s” since it was read"), record,
                     cst_document_get_file_name (document));

  return cst_saving_put (saving, document, cst_document_get_record (document), error);
}

gboolean
cst_project_save (CstProject *self, CstSaveFlags flags, GError **error)
{
  const GPtrArray *documents = cst_project_get_documents (self);
  g_autoptr (CstSaving) saving = NULL;

  if (!cst_project_is_modified (self))
    return TRUE;

  saving = cst_saving_begin (self, error);
  for (guint i = 0; saving && i < documents->len; i++)
    if (cst_document_is_modified (documents->pdata[i]) &&
        !save_document (saving, documents->pdata[i], flags, error))
      return FALSE;

  return saving && cst_saving_commit (saving, _ ("Save"), error);
}
