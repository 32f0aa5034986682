#include "project/versions.h"

#include <glib/gi18n-lib.h>

#include "edit/merge.h"
#include "format/error.h"
#include "format/save-game.h"
#include "project/project-private.h"
#include "store/originals.h"
#include "json/record.h"

struct CstVersionQuery {
  CstStage *stage; /* its own, and not read until the listing */
  CstPlace place;
  CstRecord *shown;
};

CstVersionQuery *
cst_version_query_new (CstProject *project, CstDocument *document)
{
  CstVersionQuery query = {
    cst_stage_new (cst_project_get_folder (project), cst_project_get_extra_folder (project)),
    cst_document_get_place (document),
    cst_record_ref (cst_document_get_record (document)),
  };

  return g_memdup2 (&query, sizeof query);
}

void
cst_version_query_free (CstVersionQuery *query)
{
  cst_stage_unref (query->stage);
  cst_record_unref (query->shown);
  g_free (query);
}

static void
free_version (gpointer data)
{
  CstVersion *version = data;

  cst_record_unref (version->record);
  g_clear_pointer (&version->time, g_date_time_unref);
  g_free (version->detail);
  g_free (version->path);
  g_free (version);
}

/* @game is NULL where it is not known. */
static CstVersion *
add_version (GPtrArray *versions, const CstVersionQuery *query, const CstRecord *record,
             CstCause cause, const char *game)
{
  g_autofree char *shown_game = cst_save_dup_game_id (query->shown->save);
  CstVersion *version = g_new0 (CstVersion, 1);

  version->record = cst_record_copy (query->shown);
  cst_record_replay (version->record, query->shown, record);
  version->cause = cause;
  version->is_other_game = game && !g_str_equal (game, shown_game);
  g_ptr_array_add (versions, version);
  return version;
}

static const char *
get_text (const CstJson *kept, const char *key)
{
  CstJson member = cst_json_member (kept, key);

  return cst_json_get_string (&member, NULL);
}

/* The first release kept only what a restore replaced, and did not say so. */
static CstCause
get_cause (const CstJson *kept)
{
  for (CstCause cause = 0; cause < CST_N_CAUSES; cause++)
    if (g_strcmp0 (cst_cause_get_id (cause), get_text (kept, CST_KEPT_CAUSE)) == 0)
      return cause;

  return CST_CAUSE_RESTORE;
}

/* A version from before its kind grew is imported, which leaves alone what the version lacks. */
static CstRecord *
read_record (const CstVersionQuery *query, const CstJson *root, const CstJson *kept, GError **error)
{
  CstKind kind = query->place.id.kind;
  g_autoptr (CstRecord) record = cst_record_from_json (root, error);
  g_autoptr (CstRecord) imported = cst_record_copy (query->shown);
  CstJson size = cst_json_member (kept, CST_KEPT_SIZE);
  gint64 own_size = (gint64) cst_layout_of (kind)->total_size, found;

  if (record && record->id.kind == kind &&
      cst_json_get_int (&size, own_size, own_size, &found, NULL))
    return g_steal_pointer (&record);
  if (record && cst_domain_adopt (cst_domain_of (kind), imported, record, error))
    return g_steal_pointer (&imported);
  return NULL;
}

static gboolean
add_file (GPtrArray *versions, const CstVersionQuery *query, const CstKeptFile *file,
          GError **error)
{
  g_autoptr (JsonNode) node = cst_json_load (file->path, error);
  g_autofree char *name = g_filename_display_name (file->path);
  CstJson root = { node };
  CstJson kept = cst_json_member (&root, CST_KEPT_KEY);
  g_autoptr (CstRecord) record = node ? read_record (query, &root, &kept, error) : NULL;
  CstVersion *version;

  if (node && !record)
    g_prefix_error (error, "%s: ", name);
  if (!record)
    return FALSE;

  version =
    add_version (versions, query, record, get_cause (&kept), get_text (&kept, CST_KEPT_GAME));
  version->detail = g_strdup (get_text (&kept, CST_KEPT_DETAIL));
  version->time = g_date_time_ref (file->time);
  version->path = g_strdup (file->path);
  return TRUE;
}

static void
add_files (GPtrArray *versions, const CstVersionQuery *query, GPtrArray *notes)
{
  g_autoptr (GPtrArray) files = cst_kept_files_list (cst_stage_get_folder (query->stage));
  g_autofree char *key = cst_place_dup_key (query->place, query->stage);

  for (guint i = 0; i < files->len; i++) {
    const CstKeptFile *file = files->pdata[i];
    g_autoptr (GError) error = NULL;

    if (cst_stage_keys_match (query->stage, file->key, key) &&
        !add_file (versions, query, file, &error))
      g_ptr_array_add (notes, g_strdup (error->message));
  }
}

/* What another program has gone over is kept as files only by our next write, and until then lies
 * with the originals. */
GPtrArray *
cst_versions_list (const CstVersionQuery *query, GPtrArray *notes)
{
  GPtrArray *versions = g_ptr_array_new_with_free_func (free_version);
  g_autoptr (CstRecord) on_disk = cst_place_read (query->place, query->stage, NULL);
  const CstRecord *now = on_disk ? on_disk : query->shown;
  g_autoptr (CstEntry) entry = cst_entry_read (query->place, query->stage, now);
  g_autoptr (CstRecord) original = cst_originals_read (query->place, query->stage, now);
  g_autofree char *game = cst_save_dup_game_id (now->save);

  if (entry && !cst_entry_stands (entry, now))
    add_version (versions, query, entry->written, CST_CAUSE_REWRITTEN, entry->game);
  add_files (versions, query, notes);
  if (entry && !cst_record_equal (entry->original, original))
    add_version (versions, query, entry->original, CST_CAUSE_FORMER_ORIGINAL, entry->game);
  if (!cst_record_equal (original, now))
    add_version (versions, query, original, CST_CAUSE_ORIGINAL, game);
  return versions;
}

char *
cst_version_describe (const CstVersion *version)
{
  static const char *const texts[CST_N_CAUSES] = {
    [CST_CAUSE_SAVE] = N_ ("Replaced by a later save"),
    [CST_CAUSE_RESTORE] = N_ ("Replaced by restoring the original"),
    [CST_CAUSE_MOD_INSTALL] = N_ ("Replaced by a mod"),
    [CST_CAUSE_MOD_REMOVAL] = N_ ("Replaced by removing a mod"),
    [CST_CAUSE_MERGE] = N_ ("Another program’s version, before merging"),
    [CST_CAUSE_CONFLICT] = N_ ("Another program’s version, from a conflict"),
    [CST_CAUSE_UNSAVED] = N_ ("Your unsaved work"),
    [CST_CAUSE_REWRITTEN] = N_ ("Your save, before another program changed it"),
    [CST_CAUSE_FORMER_ORIGINAL] = N_ ("The original, before another program changed it"),
    [CST_CAUSE_ORIGINAL] = N_ ("The original"),
  };

  if (!version->detail || !*version->detail)
    return g_strdup (_ (texts[version->cause]));

  /* Translators: why a version was kept, and the name of the mod. */
  return g_strdup_printf (_ ("%s: “%s”"), _ (texts[version->cause]), version->detail);
}

gboolean
cst_version_bring_back (const CstVersion *version, CstDocument *document, GError **error)
{
  if (version->is_other_game)
    return cst_fail (error, CST_ERROR_REFUSED,
                     _ ("That version belongs to another game than the one now in “%s”"),
                     cst_document_get_file_name (document));

  cst_document_replace (document, version->record, _ ("Bring Back Version"));
  return TRUE;
}
