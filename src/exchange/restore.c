#include "exchange/restore.h"

#include <glib/gi18n-lib.h>

#include "exchange/mods/layers.h"
#include "project/saving.h"
#include "store/originals.h"
#include "json/record.h"

/* A new name within our "replaced" folder, by the time, that no earlier restore has taken. */
static char *
choose_kept_name (const char *parent)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *time = g_date_time_format (now, "%Y-%m-%d-%H%M%S");

  for (guint n = 1;; n++) {
    g_autofree char *name = n == 1 ? g_strdup (time) : g_strdup_printf ("%s-%u", time, n);
    g_autofree char *path = g_build_filename (parent, name, NULL);

    if (!g_file_test (path, G_FILE_TEST_EXISTS))
      return g_steal_pointer (&name);
  }
}

static void
keep_record (CstStage *stage, const char *kept_name, CstPlace place, const CstRecord *record)
{
  g_autoptr (JsonObject) json = cst_record_to_json (record);
  g_autofree char *key = cst_place_dup_key (place, stage);
  g_autofree char *name = g_strdup_printf ("%s/%s.json", kept_name, key);

  cst_staged_take (cst_stage_find_own (stage, "replaced", name), cst_json_to_bytes (json));
}

static gboolean
restore_document (CstSaving *saving, CstDocument *document, const char *kept_name, GError **error)
{
  CstStage *stage = cst_saving_get_stage (saving);
  CstPlace place = cst_document_get_place (document);
  g_autoptr (CstRecord) now = cst_saving_read (saving, document, error);
  g_autoptr (CstRecord) original = now ? cst_originals_read (place, stage, now) : NULL;

  if (!now)
    return FALSE;

  cst_record_assign (&now->companion, cst_document_get_record (document)->companion);
  keep_record (stage, kept_name, place, now);
  cst_layers_forget (document, saving);
  return cst_saving_put (saving, document, original, error);
}

static GPtrArray *
list_restorable (CstProject *project, CstDocument *only, GError **error)
{
  const GPtrArray *documents = cst_project_get_documents (project);
  g_autoptr (GPtrArray) restorable = g_ptr_array_new ();

  for (guint i = 0; i < documents->len; i++) {
    CstDocument *document = documents->pdata[i];

    if (only ? document != only : !cst_project_is_opened (project, document))
      continue;
    if (!cst_originals_check (cst_document_get_place (document), cst_project_get_stage (project),
                              error))
      return NULL;
    if (cst_document_can_restore (document))
      g_ptr_array_add (restorable, document);
  }
  return g_steal_pointer (&restorable);
}

gboolean
cst_project_restore (CstProject *self, CstDocument *document, char **kept_folder, GError **error)
{
  g_autofree char *parent =
    g_build_filename (cst_project_get_folder (self), CST_OWN_FOLDER, "replaced", NULL);
  g_autoptr (GPtrArray) documents = NULL;
  g_autoptr (CstSaving) saving = NULL;
  g_autofree char *kept_name = NULL;

  *kept_folder = NULL;
  cst_project_refresh (self);
  documents = list_restorable (self, document, error);
  if (!documents || documents->len == 0)
    return documents != NULL;

  saving = cst_saving_begin (self, error);
  if (!saving)
    return FALSE;

  kept_name = choose_kept_name (parent);
  for (guint i = 0; i < documents->len; i++)
    if (!restore_document (saving, documents->pdata[i], kept_name, error))
      return FALSE;

  if (!cst_saving_commit (saving, _ ("Restore Original"), error))
    return FALSE;

  *kept_folder = g_build_filename (parent, kept_name, NULL);
  return TRUE;
}
