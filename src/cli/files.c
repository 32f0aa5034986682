/* Commands that move whole records: to and from files, between slots, and back to the original. */
#include "cli/command.h"
#include "exchange/restore.h"
#include "exchange/transfer.h"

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
  { 0 },
};
