/* Commands that move whole records: to and from files, between slots, and back to an earlier
 * version or the original. */
#include "cli/command.h"
#include "exchange/restore.h"
#include "exchange/transfer.h"
#include "project/versions.h"

/* What @record would become in the slot called @name, which need not exist in the project. */
static CstRecord *
convert (const CstRecord *record, const char *name, GError **error)
{
  g_autoptr (CstRecord) converted = NULL;
  CstRecordId id;

  if (!cst_record_id_parse (&id, name, error))
    return NULL;

  converted = cst_record_new (id);
  if (!cst_domain_adopt (cst_domain_of (id.kind), converted, record, error))
    return NULL;
  return g_steal_pointer (&converted);
}

static gboolean
run_export (CliCall *call, GError **error)
{
  const char *output = cli_require (call, "output", error);
  const char *slot = cli_get (call, "as");
  g_autoptr (CstRecord) record = NULL;
  CstLook look = { 0 };

  if (!output || !cli_get_look (call, &look, error))
    return FALSE;

  record = slot ? convert (call->record, slot, error) : cst_record_ref (call->record);
  return record && cst_export_record (record, &look, output, error);
}

static gboolean
run_import (CliCall *call, GError **error)
{
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (CstRecord) imported = cst_import_record (call->record, call->rest[0], notes, error);

  if (!imported)
    return FALSE;

  for (guint i = 0; i < notes->len; i++)
    cli_notice ("%s", (const char *) g_ptr_array_index (notes, i));
  cst_record_assign (&call->record, imported);
  return TRUE;
}

static gboolean
run_duplicate (CliCall *call, GError **error)
{
  g_autoptr (CstRecord) source = g_steal_pointer (&call->record);

  call->document = cst_project_find (call->project, call->rest[0], error);
  if (!call->document)
    return FALSE;

  call->domain = cst_document_get_domain (call->document);
  call->record = cst_document_edit (call->document);
  return cst_domain_adopt (call->domain, call->record, source, error);
}

static gboolean
run_restore (CliCall *call, GError **error)
{
  g_autofree char *kept_folder = NULL;
  CstDocument *only = NULL;

  if (!cli_find_optional (call, &only, error) ||
      !cst_project_restore (call->project, only, &kept_folder, error))
    return FALSE;

  if (kept_folder)
    cli_notice (_ ("Restored. What was replaced is kept in %s"), kept_folder);
  else
    cli_notice (_ ("There is nothing to restore"));
  return TRUE;
}

static GPtrArray *
list_versions (const CliCall *call)
{
  g_autoptr (CstVersionQuery) query = cst_version_query_new (call->project, call->document);
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  GPtrArray *versions = cst_versions_list (query, notes);

  for (guint i = 0; i < notes->len; i++)
    cli_notice ("%s", (const char *) g_ptr_array_index (notes, i));
  return versions;
}

static void
add_version (JsonArray *rows, const CstVersion *version, const CstRecord *now)
{
  JsonObject *row = cst_json_append_object (rows);
  g_autofree char *time = version->time ? g_date_time_format (version->time, "%FT%T%:z") : NULL;
  g_autofree char *description = cst_version_describe (version);
  g_autofree char *title = cst_record_dup_title (version->record);
  g_autofree char *path = version->path ? g_filename_display_name (version->path) : NULL;
  CstMask changed;

  cst_record_diff (now, version->record, &changed);
  json_object_set_int_member (row, "number", json_array_get_length (rows));
  json_object_set_string_member (row, "time", time);
  json_object_set_string_member (row, "cause", cst_cause_get_id (version->cause));
  json_object_set_string_member (row, "description", description);
  json_object_set_string_member (row, "title", title);
  json_object_set_int_member (row, "cells", cst_mask_count (&changed));
  json_object_set_string_member (row, "path", path);
  json_object_set_boolean_member (row, "other_game", version->is_other_game);
}

static gboolean
run_versions (CliCall *call, GError **error)
{
  static const CliColumn columns[] = {
    { "number", N_ ("Number") },           { "time", N_ ("Kept") },       { "title", N_ ("Title") },
    { "cells", N_ ("Cells that differ") }, { "description", N_ ("Why") }, { 0 },
  };
  g_autoptr (GPtrArray) versions = list_versions (call);
  g_autoptr (JsonObject) report = cst_json_new_header ("castellan-versions", 1);
  JsonArray *rows = cst_json_add_array (report, "versions");

  for (guint i = 0; i < versions->len; i++)
    add_version (rows, g_ptr_array_index (versions, i), call->record);

  if (cli_has (call, "json"))
    cli_print_json (report);
  else if (versions->len == 0)
    cli_notice (_ ("There are no earlier versions"));
  else
    cli_print_rows (rows, columns);
  return TRUE;
}

/* The version that @number counts to, which stays in the new array *@versions. */
static const CstVersion *
find_version (const CliCall *call, const char *number, GPtrArray **versions, GError **error)
{
  int found = 0;

  *versions = list_versions (call);
  if ((*versions)->len == 0)
    cst_fail (error, CST_ERROR_USAGE, _ ("There are no earlier versions"));
  else if (cli_parse_int (number, 1, (int) (*versions)->len, &found, error))
    return g_ptr_array_index (*versions, found - 1);
  return NULL;
}

/* It is saved here, since committing would settle it, and it must come back byte for byte. */
static gboolean
run_bring_back (CliCall *call, GError **error)
{
  g_autoptr (GPtrArray) versions = NULL;
  const CstVersion *version = find_version (call, call->rest[0], &versions, error);

  return version && cst_version_bring_back (version, call->document, error) &&
         cst_project_save (call->project, CST_SAVE_MERGE, error);
}

static const CliOption export_options[] = {
  CLI_OPTION_OUTPUT ("FILE"),
  { "as", "RECORD", N_ ("Convert it for this slot first, such as a siege for castle:0") },
  CLI_OPTIONS_ART,
  { 0 },
};

const CliCommand cli_file_commands[] = {
  { "export", "PATH RECORD", N_ ("Write a record to a .json, .bin or Tiled .tmj file"),
    CLI_NEEDS_RECORD, run_export, export_options },
  { "import", "PATH RECORD FILE", N_ ("Replace a record with a .json, .bin or Tiled .tmj file"),
    CLI_NEEDS_SAVING, run_import },
  { "duplicate", "PATH RECORD TARGET",
    N_ ("Copy a record over another; a siege or battle gives its castle"), CLI_NEEDS_SAVING,
    run_duplicate },
  { "restore", "PATH [RECORD]", N_ ("Put back the game’s originals"), CLI_NEEDS_PROJECT,
    run_restore },
  { "versions", "PATH RECORD", N_ ("List a record’s earlier versions, newest first"),
    CLI_NEEDS_RECORD, run_versions, cli_json_options },
  { "bring-back", "PATH RECORD NUMBER", N_ ("Replace a record with one of its earlier versions"),
    CLI_NEEDS_RECORD, run_bring_back },
  { 0 },
};
