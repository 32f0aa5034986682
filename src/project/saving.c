#include "project/saving.h"

#include <glib/gi18n-lib.h>

#include "edit/merge.h"
#include "format/save-game.h"
#include "store/copies.h"
#include "store/lookup.h"
#include "store/originals.h"

struct CstSaving {
  CstProject *project;
  CstLock *lock;
  CstStage *stage;
  CstStage *disk;      /* the same folder, never changed */
  GHashTable *records; /* the last that was put, by document */
  GPtrArray *notes;

  CstKeeper *keeper;
  CstCause cause;
  char *detail;
  gboolean tells_where; /* the replaced are kept */
};

static CstSaving *
saving_new (CstProject *project)
{
  const char *folder = cst_project_get_folder (project);
  CstSaving *saving = g_new (CstSaving, 1);

  *saving = (CstSaving){
    .project = project,
    .stage = cst_stage_new (folder, cst_project_get_extra_folder (project)),
    .disk = cst_stage_new (folder, cst_project_get_extra_folder (project)),
    .records = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) cst_record_unref),
    .notes = g_ptr_array_new_with_free_func (g_free),
  };
  saving->keeper = cst_keeper_new (saving->stage);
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
  cst_keeper_free (saving->keeper);
  cst_stage_unref (saving->stage);
  cst_stage_unref (saving->disk);
  g_free (saving->detail);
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

void
cst_saving_set_cause (CstSaving *saving, CstCause cause, const char *detail)
{
  g_free (saving->detail);
  saving->cause = cause;
  saving->detail = g_strdup (detail);
}

static gboolean
is_worth_telling (CstCause cause)
{
  return cause != CST_CAUSE_SAVE && cause != CST_CAUSE_MERGE && cause != CST_CAUSE_RESTORE;
}

char *
cst_saving_dup_kept_folder (CstSaving *saving)
{
  return cst_keeper_dup_folder (saving->keeper);
}

void
cst_saving_keep (CstSaving *saving, CstDocument *document, const CstRecord *record,
                 const char *game)
{
  cst_keeper_keep (saving->keeper, cst_document_get_place (document), record, CST_CAUSE_UNSAVED,
                   NULL, game);
  saving->tells_where |= is_worth_telling (saving->cause);
}

CstRecord *
cst_saving_read (CstSaving *saving, CstDocument *document, GError **error)
{
  return cst_place_read (cst_document_get_place (document), saving->stage, error);
}

CstRecord *
cst_saving_read_disk (CstSaving *saving, CstDocument *document, GError **error)
{
  CstRecord *record = cst_place_read (cst_document_get_place (document), saving->disk, error);

  /* Siege damage is kept along with its castle. */
  if (record)
    cst_record_assign (&record->companion, cst_document_get_record (document)->companion);
  return record;
}

/* Our last write and its original lie in the entry, which is about to be written anew. */
static void
keep_rewritten (CstSaving *saving, CstPlace place, const CstRecord *on_disk,
                const CstRecord *original)
{
  g_autoptr (CstEntry) entry = cst_entry_read (place, saving->disk, on_disk);

  if (entry && !cst_entry_stands (entry, on_disk))
    cst_keeper_keep (saving->keeper, place, entry->written, CST_CAUSE_REWRITTEN, NULL, entry->game);
  if (entry && !cst_record_equal (entry->original, original))
    cst_keeper_keep (saving->keeper, place, entry->original, CST_CAUSE_FORMER_ORIGINAL, NULL,
                     entry->game);
}

/* The original needs no copy, since restoring gives it. The other side of a conflict gets one all
 * the same, as a file that the user can be pointed to. */
static void
keep_replaced (CstSaving *saving, CstDocument *document, const CstRecord *on_disk,
               const CstRecord *record)
{
  CstPlace place = cst_document_get_place (document);
  g_autoptr (CstRecord) original = cst_originals_read (place, saving->disk, on_disk);
  const CstRecord *unsaved = cst_document_get_record (document);

  keep_rewritten (saving, place, on_disk, original);
  if (!cst_record_equal (on_disk, record) &&
      (!cst_record_equal (on_disk, original) || saving->cause == CST_CAUSE_CONFLICT)) {
    cst_keeper_keep (saving->keeper, place, on_disk, saving->cause, saving->detail, NULL);
    saving->tells_where |= is_worth_telling (saving->cause);
  }
  if (cst_document_is_modified (document) && !cst_record_equal (unsaved, record))
    cst_saving_keep (saving, document, unsaved, NULL);
}

gboolean
cst_saving_put (CstSaving *saving, CstDocument *document, const CstRecord *record, GError **error)
{
  const CstRecord *earlier = g_hash_table_lookup (saving->records, document);
  g_autoptr (CstRecord) on_disk = cst_saving_read_disk (saving, document, error);
  g_autoptr (CstRecord) staged = on_disk ? cst_saving_read (saving, document, error) : NULL;

  if (!staged)
    return FALSE;
  if (!earlier && saving->lock)
    keep_replaced (saving, document, on_disk, record);

  cst_record_replay (staged, earlier ? earlier : on_disk, record);
  g_hash_table_insert (saving->records, document, cst_record_ref (record));
  return cst_originals_write (cst_document_get_place (document), saving->stage,
                              cst_document_is_in_save (document) ? staged : record, saving->notes,
                              error);
}

gboolean
cst_saving_put_over_mod (CstSaving *saving, CstDocument *document, const CstRecord *record,
                         GError **error)
{
  gboolean told = saving->tells_where || cst_document_is_modified (document);
  gboolean is_put = cst_saving_put (saving, document, record, error);

  saving->tells_where = told;
  return is_put;
}

static void
mark_written (CstSaving *saving, CstDocument *document, const CstRecord *record, const char *label)
{
  g_autoptr (CstRecord) before = cst_saving_read_disk (saving, document, NULL);
  g_autoptr (CstRecord) after = cst_saving_read (saving, document, NULL);

  if (!cst_save_is_same_game (cst_document_get_base (document)->save, before->save))
    cst_document_start_afresh (document, before);
  cst_document_mark_written (document, saving->stage,
                             cst_document_is_in_save (document) ? after : record, label);
}

static void
tell_of_network_games (CstSaving *saving)
{
  const GPtrArray *files = cst_stage_get_files (saving->stage);

  for (guint i = 0; i < files->len; i++) {
    const CstStaged *file = files->pdata[i];
    char *note = cst_staged_is_changed (file) && !cst_staged_is_own (file)
                   ? cst_network_save_describe (file->path)
                   : NULL;

    if (note)
      g_ptr_array_add (saving->notes, note);
  }
}

static void
tell_where (CstSaving *saving)
{
  g_autofree char *folder = cst_keeper_dup_folder (saving->keeper);
  g_autofree char *name = folder ? g_filename_display_name (folder) : NULL;
  g_autofree char *text = NULL;

  if (!folder || !saving->tells_where)
    return;

  text = g_strdup_printf (_ ("What was replaced is among the earlier versions, in “%s”"), name);
  cst_project_announce (saving->project, "kept", text);
}

gboolean
cst_saving_commit (CstSaving *saving, const char *label, GError **error)
{
  GHashTableIter iter;
  gpointer document, record;

  g_return_val_if_fail (saving->lock, FALSE);

  cst_copies_settle (saving->stage, saving->cause == CST_CAUSE_RESTORE, saving->notes);
  if (!cst_stage_commit (saving->stage, &saving->lock, error))
    return FALSE;

  cst_keeper_prune (saving->keeper);
  g_clear_pointer (&saving->lock, cst_lock_release);
  g_hash_table_iter_init (&iter, saving->records);
  while (g_hash_table_iter_next (&iter, &document, &record))
    mark_written (saving, document, record, label);

  tell_of_network_games (saving);
  cst_project_catch_up (saving->project);
  cst_project_tell (saving->project, saving->notes);
  tell_where (saving);
  return TRUE;
}
