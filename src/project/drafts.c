/* Each open project has a desk: a folder with one draft for each unsaved record, locked for as
 * long as the project is open. A desk that can be locked has therefore been left behind. */
#include "project/drafts.h"

#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

#include "project/project-private.h"
#include "store/envelope.h"
#include "store/lookup.h"

#define KIND "draft"
/* What was opened, its folder, the checksum of the record on disk, and the unsaved record. */
#define DRAFT_TYPE "(ayaysay)"
#define SCRATCH "scratch"
#define DELAY_MS 500

typedef struct {
  char *path;
  CstDocument *document;
  CstRecord *record;
  gboolean is_outdated; /* the record on disk is no longer the one that was edited */
} Found;

struct CstDrafts {
  CstProject *project;
  char *desk;
  CstLock *lock;       /* NULL until there is a draft */
  GHashTable *written; /* the record in each document's draft */
  guint timeout;
  gboolean has_complained;

  GArray *found;
  GPtrArray *found_locks; /* so that a second window does not offer the same work */
};

static char *
desk_path (const char *name)
{
  return g_build_filename (g_get_user_data_dir (), "castellan", "drafts", name, NULL);
}

static char *
draft_path (CstDrafts *drafts, CstDocument *document)
{
  g_autofree char *key =
    cst_place_dup_key (cst_document_get_place (document), cst_project_get_stage (drafts->project));

  return g_build_filename (drafts->desk, key, NULL);
}

static gboolean
write_draft (CstDrafts *drafts, CstDocument *document, GError **error)
{
  const CstRecord *record = cst_document_get_record (document);
  g_autofree char *base = cst_record_dup_checksum (cst_document_get_base (document));
  g_autofree char *path = draft_path (drafts, document);
  g_autofree char *scratch = g_build_filename (drafts->desk, SCRATCH, NULL);
  g_autoptr (GBytes) draft =
    cst_envelope_seal (KIND, g_variant_new ("(^ay^ays@ay)", cst_project_get_path (drafts->project),
                                            cst_project_get_folder (drafts->project), base,
                                            cst_record_to_variant (record)));

  if (!drafts->lock)
    drafts->lock = g_mkdir_with_parents (drafts->desk, 0700) == 0
                     ? cst_lock_try (drafts->desk, error)
                     : (cst_disk_fail (drafts->desk, error), NULL);
  if (!drafts->lock || !cst_disk_replace (path, draft, scratch, error))
    return FALSE;

  g_hash_table_insert (drafts->written, document, cst_record_ref (record));
  return TRUE;
}

static void
remove_draft (CstDrafts *drafts, CstDocument *document)
{
  g_autofree char *path = NULL;

  if (!g_hash_table_remove (drafts->written, document))
    return;

  path = draft_path (drafts, document);
  g_unlink (path);
}

static gboolean
write_drafts (CstDrafts *drafts)
{
  const GPtrArray *documents = cst_project_get_documents (drafts->project);
  g_autoptr (GError) error = NULL;

  g_clear_handle_id (&drafts->timeout, g_source_remove);
  for (guint i = 0; i < documents->len; i++) {
    CstDocument *document = documents->pdata[i];

    if (!cst_document_is_modified (document))
      remove_draft (drafts, document);
    else if (!error &&
             g_hash_table_lookup (drafts->written, document) != cst_document_get_record (document))
      write_draft (drafts, document, &error);
  }

  if (error && !drafts->has_complained)
    cst_project_notify (drafts->project, _ ("Unsaved work would not survive a crash: %s"),
                        error->message);
  drafts->has_complained = error != NULL;
  return error == NULL;
}

static void
on_timeout (gpointer data)
{
  CstDrafts *drafts = data;

  drafts->timeout = 0;
  write_drafts (drafts);
}

static void
on_changed (CstDrafts *drafts)
{
  if (!drafts->timeout)
    drafts->timeout = g_timeout_add_once (DELAY_MS, on_timeout, drafts);
}

static GVariant *
read_draft (const char *path)
{
  g_autoptr (GBytes) file = cst_disk_read (path, CST_MAX_FILE_SIZE, NULL);

  return file ? cst_envelope_open (file, KIND, DRAFT_TYPE, NULL) : NULL;
}

/* Returns TRUE to keep the draft's desk locked. */
typedef gboolean (*DraftFunc) (const char *path, GVariant *draft, gpointer data);

static void
visit_left_behind (DraftFunc visit, gpointer data, GPtrArray *locks)
{
  g_autofree char *root = desk_path (NULL);
  g_autoptr (GPtrArray) desks = cst_lookup_list (root);

  for (guint i = 0; i < desks->len; i++) {
    g_autofree char *desk = desk_path (desks->pdata[i]);
    g_autoptr (CstLock) lock = cst_lock_try (desk, NULL);
    g_autoptr (GPtrArray) names = cst_lookup_list (desk);
    gboolean is_wanted = FALSE;

    for (guint n = 0; lock && n < names->len; n++) {
      g_autofree char *path = g_build_filename (desk, names->pdata[n], NULL);
      g_autoptr (GVariant) draft =
        g_str_equal (names->pdata[n], SCRATCH) ? NULL : read_draft (path);

      is_wanted |= draft && visit (path, draft, data);
    }
    if (is_wanted)
      g_ptr_array_add (locks, g_steal_pointer (&lock));
  }
}

/* The desk goes with its last draft. */
static void
remove_found (const char *path)
{
  g_autofree char *desk = g_path_get_dirname (path);
  g_autofree char *scratch = g_build_filename (desk, SCRATCH, NULL);

  g_unlink (path);
  g_unlink (scratch);
  g_rmdir (desk);
}

static gboolean
consider_draft (const char *path, GVariant *draft, gpointer data)
{
  CstDrafts *drafts = data;
  g_autofree char *key = g_path_get_basename (path);
  g_autofree char *on_disk = NULL;
  g_autoptr (GVariant) bytes = NULL;
  g_autoptr (CstRecord) record = NULL;
  CstDocument *document = cst_project_lookup_key (drafts->project, key);
  const char *folder, *base;
  Found found;

  g_variant_get (draft, "(ay^&ay&s@ay)", NULL, &folder, &base, &bytes);
  if (!document || !g_str_equal (folder, cst_project_get_folder (drafts->project)) ||
      !(record = cst_record_from_variant (cst_document_get_id (document), bytes)))
    return FALSE;

  if (cst_record_equal (record, cst_document_get_saved (document))) {
    remove_found (path);
    return FALSE;
  }

  on_disk = cst_record_dup_checksum (cst_document_get_base (document));
  found =
    (Found){ g_strdup (path), document, g_steal_pointer (&record), !g_str_equal (base, on_disk) };
  g_array_append_val (drafts->found, found);
  return TRUE;
}

static void
clear_found (gpointer data)
{
  Found *found = data;

  g_free (found->path);
  cst_record_unref (found->record);
}

CstDrafts *
cst_drafts_new (CstProject *project)
{
  CstDrafts *drafts = g_new (CstDrafts, 1);
  /* Desks sort by age, so that the latest work on a record is recovered last. */
  g_autofree char *name =
    g_strdup_printf ("%" G_GINT64_FORMAT "-%08x", g_get_real_time (), g_random_int ());

  *drafts = (CstDrafts){
    .project = g_object_ref (project),
    .desk = desk_path (name),
    .written = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) cst_record_unref),
    .found = g_array_new (FALSE, FALSE, sizeof (Found)),
    .found_locks = g_ptr_array_new_with_free_func ((GDestroyNotify) cst_lock_release),
  };
  g_array_set_clear_func (drafts->found, clear_found);
  visit_left_behind (consider_draft, drafts, drafts->found_locks);
  g_signal_connect_swapped (project, "changed", G_CALLBACK (on_changed), drafts);
  if (cst_project_is_modified (project))
    on_changed (drafts);
  return drafts;
}

void
cst_drafts_free (CstDrafts *drafts)
{
  const GPtrArray *documents = cst_project_get_documents (drafts->project);

  for (guint i = 0; i < documents->len; i++)
    remove_draft (drafts, documents->pdata[i]);
  g_rmdir (drafts->desk);

  g_signal_handlers_disconnect_by_data (drafts->project, drafts);
  g_clear_handle_id (&drafts->timeout, g_source_remove);
  g_clear_pointer (&drafts->lock, cst_lock_release);
  g_hash_table_unref (drafts->written);
  g_array_unref (drafts->found);
  g_ptr_array_unref (drafts->found_locks);
  g_object_unref (drafts->project);
  g_free (drafts->desk);
  g_free (drafts);
}

guint
cst_drafts_count_found (CstDrafts *drafts)
{
  return drafts->found->len;
}

void
cst_drafts_discard_found (CstDrafts *drafts)
{
  for (guint i = 0; i < drafts->found->len; i++)
    remove_found (g_array_index (drafts->found, Found, i).path);

  g_array_set_size (drafts->found, 0);
  g_ptr_array_set_size (drafts->found_locks, 0);
}

CstDocument *
cst_drafts_recover (CstDrafts *drafts)
{
  CstDocument *first = NULL;

  for (guint i = 0; i < drafts->found->len; i++) {
    const Found *found = &g_array_index (drafts->found, Found, i);
    g_autofree char *title = cst_document_dup_title (found->document);

    cst_document_replace (found->document, found->record, _ ("Recover Work"));
    if (found->is_outdated)
      cst_project_notify (drafts->project,
                          _ ("“%s” has changed on disk since this work was done. Saving will "
                             "replace that version."),
                          title);
    if (!first)
      first = found->document;
  }

  /* The old drafts go only once the work is safe in new ones. */
  if (write_drafts (drafts))
    cst_drafts_discard_found (drafts);
  return first;
}

static gboolean
collect_path (const char *path, GVariant *draft, gpointer data)
{
  GPtrArray *paths = data;
  const char *opened;

  g_variant_get_child (draft, 0, "^&ay", &opened);
  if (!g_ptr_array_find_with_equal_func (paths, opened, g_str_equal, NULL))
    g_ptr_array_add (paths, g_strdup (opened));
  return FALSE;
}

GStrv
cst_drafts_list_paths (void)
{
  GPtrArray *paths = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  visit_left_behind (collect_path, paths, NULL);
  return (GStrv) g_ptr_array_free (paths, FALSE);
}
