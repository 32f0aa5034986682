#include "project/conflicts.h"

#include <glib/gi18n-lib.h>

#include "edit/merge.h"
#include "format/error.h"
#include "format/save-game.h"
#include "project/saving.h"

GPtrArray *
cst_project_list_modified (CstProject *project)
{
  const GPtrArray *documents = cst_project_get_documents (project);
  GPtrArray *modified = g_ptr_array_new ();

  for (guint i = 0; i < documents->len; i++)
    if (cst_document_is_modified (documents->pdata[i]))
      g_ptr_array_add (modified, documents->pdata[i]);
  return modified;
}

/* A new record: the document's unsaved work on top of @on_disk. */
static CstRecord *
merge (CstDocument *document, const CstRecord *on_disk, CstMergeChoice choice,
       CstConflict *conflict)
{
  const CstRecord *base = cst_document_get_base (document);
  const CstRecord *mine = cst_document_get_record (document);
  g_autoptr (CstRecord) theirs = cst_record_copy (on_disk);
  CstRecord *merged;
  guint n_collisions;

  *conflict = CST_CONFLICT_OTHER_GAME;
  if (!cst_record_can_merge (base, mine, on_disk))
    return g_steal_pointer (&theirs);

  cst_record_assign (&theirs->companion, mine->companion);
  merged = cst_record_merge (base, mine, theirs, choice, &n_collisions);
  if (cst_record_equal (base, on_disk))
    *conflict = CST_CONFLICT_NONE;
  else
    *conflict = n_collisions > 0 ? CST_CONFLICT_COLLIDES : CST_CONFLICT_MERGES;
  return merged;
}

CstConflict
cst_project_get_conflict (CstProject *self, CstDocument *document)
{
  g_autoptr (CstRecord) on_disk = NULL;
  CstConflict conflict = CST_CONFLICT_NONE;

  if (cst_document_is_modified (document))
    on_disk =
      cst_place_read (cst_document_get_place (document), cst_project_get_stage (self), NULL);
  if (on_disk)
    cst_record_unref (merge (document, on_disk, CST_MERGE_KEEP_MINE, &conflict));
  return conflict;
}

/* The worst conflict that each mode goes through with, and what it keeps the other version as. */
static const CstConflict tolerances[] = {
  [CST_SAVE_DEFAULT] = CST_CONFLICT_NONE,
  [CST_SAVE_MERGE] = CST_CONFLICT_MERGES,
  [CST_SAVE_OVERWRITE] = CST_CONFLICT_COLLIDES,
  [CST_SAVE_YIELD] = CST_CONFLICT_COLLIDES,
};

static const CstCause causes[] = {
  [CST_CONFLICT_NONE] = CST_CAUSE_SAVE,
  [CST_CONFLICT_MERGES] = CST_CAUSE_MERGE,
  [CST_CONFLICT_COLLIDES] = CST_CAUSE_CONFLICT,
  [CST_CONFLICT_OTHER_GAME] = CST_CAUSE_CONFLICT,
};

static void
add_refusal (GString *refusals, CstDocument *document, CstConflict conflict)
{
  g_autofree char *title = cst_document_dup_title (document);
  g_autofree char *record = cst_record_id_to_string (cst_document_get_id (document));

  g_string_append (refusals, refusals->len > 0 ? "\n" : "");
  if (conflict == CST_CONFLICT_OTHER_GAME)
    g_string_append_printf (refusals, _ ("The changes to “%s” do not fit the game now in “%s”"),
                            title, cst_document_get_file_name (document));
  else
    g_string_append_printf (refusals, _ ("Another program changed %s of “%s” since it was read"),
                            cst_document_is_in_save (document) ? title : record,
                            cst_document_get_file_name (document));
}

static void
note_merge (CstSaving *saving, CstDocument *document)
{
  g_autofree char *title = cst_document_dup_title (document);

  g_ptr_array_add (cst_saving_get_notes (saving),
                   g_strdup_printf (_ ("Another program had changed other parts of “%s”. Its "
                                       "changes and yours are both saved."),
                                    title));
}

static gboolean
save_document (CstSaving *saving, CstDocument *document, CstSaveMode mode, GString *refusals,
               GError **error)
{
  CstMergeChoice choice = mode == CST_SAVE_YIELD ? CST_MERGE_KEEP_THEIRS : CST_MERGE_KEEP_MINE;
  g_autoptr (CstRecord) on_disk = cst_saving_read_disk (saving, document, error);
  CstConflict conflict = CST_CONFLICT_NONE;
  g_autoptr (CstRecord) merged = on_disk ? merge (document, on_disk, choice, &conflict) : NULL;

  if (!on_disk)
    return FALSE;
  if (conflict > tolerances[mode]) {
    add_refusal (refusals, document, conflict);
    return TRUE;
  }

  if (conflict == CST_CONFLICT_MERGES)
    note_merge (saving, document);
  cst_saving_set_cause (saving, causes[conflict], NULL);
  return cst_saving_put (saving, document, merged, error);
}

/* Before the lock is taken, which would leave our folder behind where the game no longer is. */
static gboolean
check_places (CstProject *project, const GPtrArray *documents, GError **error)
{
  g_autofree char *name = g_filename_display_name (cst_project_get_folder (project));
  g_autoptr (CstStage) stage =
    cst_stage_new (cst_project_get_folder (project), cst_project_get_extra_folder (project));

  if (!g_file_test (cst_project_get_folder (project), G_FILE_TEST_IS_DIR)) {
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                 _ ("The folder “%s” has been moved or removed"), name);
    return FALSE;
  }
  for (guint i = 0; i < documents->len; i++)
    if (!cst_stage_glance (stage, cst_document_get_place (documents->pdata[i]).file)->source)
      return cst_place_check (cst_document_get_place (documents->pdata[i]), stage, error);

  return TRUE;
}

gboolean
cst_project_save (CstProject *self, CstSaveMode mode, GError **error)
{
  g_autoptr (GPtrArray) modified = cst_project_list_modified (self);
  g_autoptr (GString) refusals = g_string_new (NULL);
  g_autoptr (CstSaving) saving = NULL;

  if (modified->len == 0)
    return TRUE;
  if (!check_places (self, modified, error) || !(saving = cst_saving_begin (self, error)))
    return FALSE;

  for (guint i = 0; i < modified->len; i++)
    if (cst_document_is_modified (modified->pdata[i]) &&
        !save_document (saving, modified->pdata[i], mode, refusals, error))
      return FALSE;

  if (refusals->len > 0)
    return cst_fail (error, CST_ERROR_CONFLICT, "%s", refusals->str);
  return cst_saving_commit (saving, _ ("Merge Other Changes"), error);
}

/* A new array of the documents with unsaved work in the same file as @document. */
static GPtrArray *
list_modified_beside (CstProject *project, CstDocument *document)
{
  GPtrArray *modified = cst_project_list_modified (project);

  for (guint i = modified->len; i > 0; i--)
    if (cst_document_get_place (modified->pdata[i - 1]).file !=
        cst_document_get_place (document).file)
      g_ptr_array_remove_index (modified, i - 1);
  return modified;
}

/* Takes what is on disk, which keeps the unsaved work as earlier versions. */
static gboolean
give_way (CstProject *project, const GPtrArray *documents, GError **error)
{
  g_autoptr (CstSaving) saving = cst_saving_begin (project, error);

  for (guint i = 0; saving && i < documents->len; i++) {
    g_autoptr (CstRecord) on_disk = cst_saving_read_disk (saving, documents->pdata[i], error);

    cst_saving_set_cause (saving, CST_CAUSE_CONFLICT, NULL);
    if (!on_disk || !cst_saving_put (saving, documents->pdata[i], on_disk, error))
      return FALSE;
  }
  return saving && cst_saving_commit (saving, _ ("Reload"), error);
}

gboolean
cst_project_give_up_game (CstProject *self, CstDocument *document, GError **error)
{
  g_autoptr (GPtrArray) modified = list_modified_beside (self, document);

  return give_way (self, modified, error);
}

/* New bytes. */
static GBytes *
assemble_game (GBytes *save, const GPtrArray *documents)
{
  CstStaged file = { .bytes = g_bytes_ref (save) };

  for (guint i = 0; i < documents->len; i++) {
    CstDocument *document = documents->pdata[i];
    CstPlace place = cst_document_get_place (document);
    g_autoptr (CstRecord) record = cst_place_gather (place, file.bytes);

    cst_record_replay (record, cst_document_get_base (document),
                       cst_document_get_record (document));
    if (cst_save_is_same_game (save, cst_document_get_base (document)->save))
      cst_place_scatter (place, &file, record);
  }
  return file.bytes;
}

gboolean
cst_project_save_game_as (CstProject *self, CstDocument *document, const char *path, GError **error)
{
  g_autoptr (GPtrArray) modified = list_modified_beside (self, document);
  g_autoptr (GBytes) game = assemble_game (cst_document_get_base (document)->save, modified);
  g_autofree char *name = g_filename_display_name (path);

  if (g_file_test (path, G_FILE_TEST_EXISTS))
    return cst_fail (error, CST_ERROR_REFUSED, _ ("“%s” is already there. Choose a new name"),
                     name);

  return cst_file_write (path, game, error) && give_way (self, modified, error);
}

CstDocument *
cst_project_find_twin (CstProject *self, CstDocument *document)
{
  const GPtrArray *documents = cst_project_get_documents (self);
  CstDocument *found = NULL;

  for (guint i = 0; i < documents->len; i++) {
    CstDocument *twin = documents->pdata[i];
    const char *name = cst_document_get_file_name (twin);

    if (cst_record_id_equal (cst_document_get_id (twin), cst_document_get_id (document)) &&
        (found ? strcmp : g_ascii_strcasecmp) (name, cst_document_get_file_name (document)) == 0)
      found = twin;
  }
  return found;
}

gboolean
cst_project_carry_work (CstProject *self, CstProject *from, GError **error)
{
  g_autoptr (GPtrArray) modified = cst_project_list_modified (from);
  g_autofree char *name = g_filename_display_name (cst_project_get_folder (self));

  for (guint i = 0; i < modified->len; i++)
    if (!cst_project_find_twin (self, modified->pdata[i]))
      return cst_fail (error, CST_ERROR_REFUSED, _ ("“%s” has no usable “%s” to take your changes"),
                       name, cst_document_get_file_name (modified->pdata[i]));

  for (guint i = 0; i < modified->len; i++)
    cst_document_resume (cst_project_find_twin (self, modified->pdata[i]),
                         cst_document_get_base (modified->pdata[i]),
                         cst_document_get_record (modified->pdata[i]), _ ("Unsaved changes"));
  return TRUE;
}
