#include "exchange/restore.h"

#include <glib/gi18n-lib.h>

#include "exchange/mods/layers.h"
#include "format/error.h"
#include "project/saving.h"
#include "store/copies.h"
#include "store/originals.h"

static gboolean
is_wanted (CstProject *project, CstDocument *only, CstDocument *document)
{
  return only ? document == only : cst_project_is_opened (project, document);
}

static gboolean
restore_document (CstSaving *saving, CstDocument *document, GError **error)
{
  g_autoptr (CstRecord) now = cst_saving_read (saving, document, error);
  g_autoptr (CstRecord) original = NULL;

  if (!now)
    return FALSE;

  original =
    cst_originals_read (cst_document_get_place (document), cst_saving_get_stage (saving), now);
  cst_layers_forget (document, saving);
  return cst_saving_put (saving, document, original, error);
}

static gboolean
restore_documents (CstProject *project, const GPtrArray *documents, char **kept_folder,
                   GError **error)
{
  g_autoptr (CstSaving) saving = cst_saving_begin (project, error);

  if (!saving)
    return FALSE;

  cst_saving_set_cause (saving, CST_CAUSE_RESTORE, NULL);
  for (guint i = 0; i < documents->len; i++)
    if (!restore_document (saving, documents->pdata[i], error))
      return FALSE;

  if (!cst_saving_commit (saving, _ ("Restore Original"), error))
    return FALSE;

  *kept_folder = cst_saving_dup_kept_folder (saving);
  return TRUE;
}

/* Each original that cannot be read adds a line to @damage. */
static GPtrArray *
list_restorable (CstProject *project, CstDocument *only, GString *damage)
{
  const GPtrArray *documents = cst_project_get_documents (project);
  GPtrArray *restorable = g_ptr_array_new ();

  for (guint i = 0; i < documents->len; i++) {
    CstDocument *document = documents->pdata[i];
    g_autoptr (GError) cause = NULL;

    if (!is_wanted (project, only, document))
      continue;
    if (!cst_originals_check (cst_document_get_place (document), cst_project_get_stage (project),
                              &cause))
      g_string_append_printf (damage, "%s%s", damage->len > 0 ? "\n" : "", cause->message);
    else if (cst_document_can_restore (document))
      g_ptr_array_add (restorable, document);
  }
  return restorable;
}

/* Whether the restore was meant to leave all of @file as it was. The files that hold only parts of
 * records, such as names, count as one. */
static gboolean
should_be_original (CstProject *project, CstDocument *only, const CstStaged *file)
{
  const GPtrArray *documents = cst_project_get_documents (project);
  CstRole role = cst_role_identify (file);
  gboolean holds_parts = role != CST_ROLE_UNKNOWN && !cst_role_holds_records (role);
  gboolean has_records = FALSE, is_meant = FALSE;

  for (guint i = 0; i < documents->len; i++) {
    CstDocument *document = documents->pdata[i];
    CstPlace place = cst_document_get_place (document);

    if (holds_parts ? !cst_document_get_kind (document)->storage->write_parts
                    : cst_stage_glance (cst_project_get_stage (project), place.file) != file)
      continue;
    if (cst_document_can_restore (document))
      return FALSE;

    has_records = TRUE;
    is_meant |= is_wanted (project, only, document);
  }

  /* One of the game's files that is lost or damaged has no documents. */
  if (!has_records && !only && g_file_test (cst_project_get_path (project), G_FILE_TEST_IS_DIR))
    return cst_role_get_file_name (role) && cst_role_matches (role, file->path);
  return is_meant;
}

/* For when other records of its file are still changed, so that the whole file tells nothing. */
static void
audit_record (CstProject *project, CstDocument *document)
{
  CstStage *stage = cst_project_get_stage (project);
  CstPlace place = cst_document_get_place (document);
  const CstStaged *file = cst_stage_find (stage, place.file);
  const CstStaged *copy = cst_copies_find (stage, file, FALSE);
  g_autoptr (CstRecord) then = NULL;
  g_autoptr (CstRecord) now = NULL;
  g_autofree char *difference = NULL;

  if (should_be_original (project, document, file) || !cst_place_check (place, stage, NULL) ||
      !cst_role_check (place.role, copy, NULL) ||
      g_bytes_get_size (copy->bytes) != g_bytes_get_size (file->bytes))
    return;

  then = cst_place_gather (place, copy->bytes);
  now = cst_place_gather (place, file->bytes);
  if (!cst_record_equal (then, now) && (difference = cst_copies_describe_difference (stage, file)))
    cst_project_notify (project, "%s", difference);
}

/* A file under a name of the user's own, such as backup.dat, is no part of the folder's game. */
static void
tell_of_stranger (CstProject *project, const CstStaged *file)
{
  CstRole role = cst_role_identify (file);
  g_autofree char *base = g_path_get_basename (file->path);
  g_autofree char *name = g_filename_display_name (file->path);

  if (cst_role_holds_records (role) && !cst_role_matches (role, base))
    cst_project_notify (project,
                        _ ("“%s” is not one of the game’s files, and keeps its changes. Open that "
                           "file to restore it"),
                        name);
}

/* The whole copies are a second witness to what the originals of single records tell. */
static void
audit (CstProject *project, CstDocument *only)
{
  CstStage *stage = cst_project_get_stage (project);
  g_autoptr (GPtrArray) paths = cst_copies_list (stage);

  for (guint i = 0; i < paths->len; i++) {
    const CstStaged *file = cst_stage_find (stage, paths->pdata[i]);
    g_autofree char *difference = should_be_original (project, only, file)
                                    ? cst_copies_describe_difference (stage, file)
                                    : NULL;

    if (difference)
      cst_project_notify (project, "%s", difference);
    else if (!only && !cst_project_get_opened_file (project))
      tell_of_stranger (project, file);
  }
  if (only)
    audit_record (project, only);
}

gboolean
cst_project_restore (CstProject *self, CstDocument *document, char **kept_folder, GError **error)
{
  g_autoptr (GString) damage = g_string_new (NULL);
  g_autoptr (GPtrArray) documents = NULL;

  *kept_folder = NULL;
  cst_project_refresh (self);
  documents = list_restorable (self, document, damage);
  if (documents->len > 0 && !restore_documents (self, documents, kept_folder, error))
    return FALSE;

  audit (self, document);
  return damage->len == 0 || cst_fail (error, CST_ERROR_FORMAT, "%s", damage->str);
}
