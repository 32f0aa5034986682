#include "project/drafts.h"

#include <glib/gi18n-lib.h>

#include "project/conflicts.h"
#include "project/desk.h"
#include "project/saving.h"

#define DELAY_MS 500
/* The id of no game, for work of which it is not known which game it was done in. */
#define UNKNOWN_GAME "unknown"

/* The writer's thread has these to itself while it runs. */
typedef struct {
  char *desk;
  CstLock *lock;    /* NULL until there is a draft */
  GPtrArray *batch; /* CstDraft structs to write or remove */
  GError *error;
  GSource *done;
} Writer;

struct CstDrafts {
  CstProject *project;
  char *folder_id;
  GHashTable *written; /* the record in each document's draft */
  GHashTable *keys;    /* and that draft's name */
  guint timeout;
  gboolean has_complained;

  Writer writer;
  GThread *thread;

  GPtrArray *found;       /* CstDraft structs that were left behind */
  GPtrArray *recovered;   /* those whose work has yet to reach new drafts */
  GPtrArray *found_locks; /* so that a second window does not offer the same work */
};

static gpointer
write_batch (gpointer data)
{
  Writer *writer = data;

  for (guint i = 0; i < writer->batch->len; i++)
    cst_desk_put (writer->desk, &writer->lock, writer->batch->pdata[i],
                  writer->error ? NULL : &writer->error);
  g_source_attach (writer->done, NULL);
  return NULL;
}

/* A document's draft keeps its first name, even if its file changes letter case. */
static void
add_to_batch (CstDrafts *drafts, CstDocument *document)
{
  CstDraft *draft = g_new0 (CstDraft, 1);

  if (!g_hash_table_contains (drafts->keys, document))
    g_hash_table_insert (drafts->keys, document,
                         cst_place_dup_key (cst_document_get_place (document),
                                            cst_project_get_stage (drafts->project)));
  draft->key = g_strdup (g_hash_table_lookup (drafts->keys, document));
  g_ptr_array_add (drafts->writer.batch, draft);
  if (!cst_document_is_modified (document)) {
    g_hash_table_remove (drafts->keys, document);
    g_hash_table_remove (drafts->written, document);
    return;
  }

  draft->opened = g_strdup (cst_project_get_path (drafts->project));
  draft->folder = g_strdup (cst_project_get_folder (drafts->project));
  draft->folder_id = g_strdup (drafts->folder_id);
  draft->base = cst_record_ref (cst_document_get_base (document));
  draft->record = cst_record_ref (cst_document_get_record (document));
  g_hash_table_insert (drafts->written, document, cst_record_ref (draft->record));
}

static void
remove_drafts (CstDrafts *drafts, GPtrArray *left_behind)
{
  for (guint i = 0; i < left_behind->len; i++)
    cst_draft_remove (left_behind->pdata[i]);
  g_ptr_array_set_size (left_behind, 0);
  g_ptr_array_set_size (drafts->found_locks, 0);
}

static void
join_writer (CstDrafts *drafts)
{
  g_thread_join (g_steal_pointer (&drafts->thread));
  g_source_destroy (drafts->writer.done);
  g_clear_pointer (&drafts->writer.done, g_source_unref);
  g_ptr_array_set_size (drafts->writer.batch, 0);
}

static gboolean
on_written (gpointer data)
{
  CstDrafts *drafts = data;
  g_autoptr (GError) error = NULL;

  join_writer (drafts);
  error = g_steal_pointer (&drafts->writer.error);
  if (error)
    g_hash_table_remove_all (drafts->written);
  if (error && !drafts->has_complained)
    cst_project_notify (drafts->project, _ ("Unsaved work would not survive a crash: %s"),
                        error->message);
  drafts->has_complained = error != NULL;

  /* The old drafts go only once the work is safe in new ones. */
  if (!error && !drafts->timeout && drafts->recovered->len > 0)
    remove_drafts (drafts, drafts->recovered);
  return G_SOURCE_REMOVE;
}

static gboolean
on_timeout (gpointer data)
{
  CstDrafts *drafts = data;
  const GPtrArray *documents = cst_project_get_documents (drafts->project);

  if (drafts->thread)
    return G_SOURCE_CONTINUE;

  for (guint i = 0; i < documents->len; i++) {
    CstDocument *document = documents->pdata[i];

    if (cst_document_is_modified (document)
          ? g_hash_table_lookup (drafts->written, document) != cst_document_get_record (document)
          : g_hash_table_contains (drafts->keys, document))
      add_to_batch (drafts, document);
  }

  drafts->timeout = 0;
  drafts->writer.done = g_idle_source_new ();
  g_source_set_callback (drafts->writer.done, on_written, drafts, NULL);
  drafts->thread = g_thread_new ("drafts", write_batch, &drafts->writer);
  return G_SOURCE_REMOVE;
}

static void
on_changed (CstDrafts *drafts)
{
  if (!drafts->timeout)
    drafts->timeout = g_timeout_add (DELAY_MS, on_timeout, drafts);
}

/* A folder is known by any path to it, and by its id after a move. One that has gone altogether may
 * have been moved to another disk, so its work is offered wherever it fits exactly. */
static gboolean
is_for_project (CstDrafts *drafts, const CstDraft *draft, CstDocument *document)
{
  if (cst_disk_is_same (draft->folder, cst_project_get_folder (drafts->project)))
    return TRUE;
  if (*draft->folder_id && g_str_equal (draft->folder_id, drafts->folder_id))
    return TRUE;

  return !g_file_test (draft->folder, G_FILE_TEST_EXISTS) && draft->base &&
         cst_record_equal (draft->base, cst_document_get_base (document));
}

static gboolean
consider_draft (CstDraft *taken, gpointer data)
{
  g_autoptr (CstDraft) draft = taken;
  CstDrafts *drafts = data;
  CstDocument *document = cst_project_lookup_key (drafts->project, draft->key);

  if (!document || !cst_draft_unpack (draft, cst_document_get_base (document)) ||
      !is_for_project (drafts, draft, document))
    return FALSE;

  if (cst_record_equal (draft->record, cst_document_get_saved (document))) {
    cst_draft_remove (draft);
    return FALSE;
  }
  g_ptr_array_add (drafts->found, g_steal_pointer (&draft));
  return TRUE;
}

CstDrafts *
cst_drafts_new (CstProject *project)
{
  CstDrafts *drafts = g_new (CstDrafts, 1);

  *drafts = (CstDrafts){
    .project = g_object_ref (project),
    .folder_id = cst_disk_dup_id (cst_project_get_folder (project)),
    .written = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) cst_record_unref),
    .keys = g_hash_table_new_full (NULL, NULL, NULL, g_free),
    .writer.desk = cst_desk_choose (),
    .writer.batch = g_ptr_array_new_with_free_func ((GDestroyNotify) cst_draft_free),
    .found = g_ptr_array_new_with_free_func ((GDestroyNotify) cst_draft_free),
    .recovered = g_ptr_array_new_with_free_func ((GDestroyNotify) cst_draft_free),
    .found_locks = g_ptr_array_new_with_free_func ((GDestroyNotify) cst_lock_release),
  };
  cst_desks_visit (consider_draft, drafts, drafts->found_locks);
  g_signal_connect_swapped (project, "changed", G_CALLBACK (on_changed), drafts);
  if (cst_project_is_modified (project))
    on_changed (drafts);
  return drafts;
}

void
cst_drafts_free (CstDrafts *drafts)
{
  if (drafts->thread)
    join_writer (drafts);
  cst_desk_remove (drafts->writer.desk);
  remove_drafts (drafts, drafts->recovered);

  g_signal_handlers_disconnect_by_data (drafts->project, drafts);
  g_clear_handle_id (&drafts->timeout, g_source_remove);
  g_clear_pointer (&drafts->writer.lock, cst_lock_release);
  g_clear_error (&drafts->writer.error);
  g_ptr_array_unref (drafts->writer.batch);
  g_free (drafts->writer.desk);
  g_hash_table_unref (drafts->written);
  g_hash_table_unref (drafts->keys);
  g_ptr_array_unref (drafts->found);
  g_ptr_array_unref (drafts->recovered);
  g_ptr_array_unref (drafts->found_locks);
  g_object_unref (drafts->project);
  g_free (drafts->folder_id);
  g_free (drafts);
}

gboolean
cst_drafts_are_behind (CstDrafts *drafts)
{
  return drafts->timeout || drafts->thread;
}

guint
cst_drafts_count_found (CstDrafts *drafts)
{
  return drafts->found->len;
}

GPtrArray *
cst_drafts_list_found (CstDrafts *drafts)
{
  GPtrArray *documents = g_ptr_array_new ();

  for (guint i = 0; i < drafts->found->len; i++) {
    const CstDraft *draft = drafts->found->pdata[i];
    CstDocument *document = cst_project_lookup_key (drafts->project, draft->key);

    if (document && !g_ptr_array_find (documents, document, NULL))
      g_ptr_array_add (documents, document);
  }
  return documents;
}

const char *
cst_drafts_get_former_folder (CstDrafts *drafts)
{
  for (guint i = 0; i < drafts->found->len; i++) {
    const CstDraft *draft = drafts->found->pdata[i];

    if (!cst_disk_is_same (draft->folder, cst_project_get_folder (drafts->project)))
      return draft->folder;
  }
  return NULL;
}

void
cst_drafts_discard_found (CstDrafts *drafts)
{
  remove_drafts (drafts, drafts->found);
}

static gboolean
set_aside (CstProject *project, CstDocument *document, const CstRecord *record, const char *game)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (CstSaving) saving = cst_saving_begin (project, &error);

  if (saving) {
    cst_saving_set_cause (saving, CST_CAUSE_UNSAVED, NULL);
    cst_saving_keep (saving, document, record, game);
    cst_saving_commit (saving, "", &error);
  }
  if (error)
    cst_project_notify (project, "%s", error->message);
  return error == NULL;
}

/* Returns FALSE when the work could be neither taken up nor kept. */
static gboolean
recover (CstProject *project, CstDocument *document, const CstDraft *draft)
{
  g_autofree char *title = cst_document_is_in_save (document)
                             ? g_strdup (cst_document_get_file_name (document))
                             : cst_document_dup_title (document);
  gboolean is_outdated =
    !draft->base || !cst_record_equal (draft->base, cst_document_get_base (document));

  /* Without its base there is no telling what was changed, or in which game. */
  if (!draft->base && cst_document_is_in_save (document)) {
    cst_project_notify (project,
                        _ ("“%s” has changed since this work was done, so the work cannot be put "
                           "back into it"),
                        cst_document_get_file_name (document));
    return set_aside (project, document, draft->record, UNKNOWN_GAME);
  }

  /* Two programs may each have left work on one record. */
  if (cst_document_is_modified (document) &&
      !set_aside (project, document, cst_document_get_record (document), NULL))
    return FALSE;

  cst_document_resume (document, draft->base ? draft->base : cst_document_get_base (document),
                       draft->record, _ ("Recover Work"));
  if (cst_project_get_conflict (project, document) >= CST_CONFLICT_COLLIDES)
    cst_project_notify (
      project,
      _ ("“%s” has changed on disk since this work was done. Saving will ask what to keep."),
      title);
  else if (is_outdated && draft->base)
    cst_project_notify (
      project,
      _ ("“%s” has changed on disk since this work was done, and now has both sets of changes."),
      title);
  else if (is_outdated)
    cst_project_notify (project,
                        _ ("“%s” has changed on disk since this work was done. Saving will replace "
                           "that version, and keep it as an earlier one."),
                        title);
  return TRUE;
}

CstDocument *
cst_drafts_recover (CstDrafts *drafts)
{
  CstDocument *first = NULL;

  while (drafts->found->len > 0) {
    g_autoptr (CstDraft) draft = g_ptr_array_steal_index (drafts->found, 0);
    CstDocument *document = cst_project_lookup_key (drafts->project, draft->key);

    if (document && recover (drafts->project, document, draft))
      g_ptr_array_add (drafts->recovered, g_steal_pointer (&draft));
    if (!first)
      first = document;
  }
  on_changed (drafts);
  return first;
}

static gboolean
collect_path (CstDraft *taken, gpointer paths)
{
  g_autoptr (CstDraft) draft = taken;

  if (!g_ptr_array_find_with_equal_func (paths, draft->opened, g_str_equal, NULL))
    g_ptr_array_add (paths, g_strdup (draft->opened));
  return FALSE;
}

GStrv
cst_drafts_list_paths (void)
{
  GPtrArray *paths = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  cst_desks_visit (collect_path, paths, NULL);
  return (GStrv) g_ptr_array_free (paths, FALSE);
}
