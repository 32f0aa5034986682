/* Commands that compare a record with the original game. */
#include "cli/command.h"
#include "edit/difference.h"

static void
add_difference (JsonArray *list, const CstDifference *difference, const CstRecord *before,
                const CstRecord *after)
{
  JsonObject *entry = cst_json_append_object (list);
  gboolean is_value = difference->ref.row != NULL;
  g_autofree char *name = is_value ? cst_property_dup_name (difference->ref) : NULL;
  g_autofree char *old = is_value ? cst_property_dup_text (before, difference->ref) : NULL;
  g_autofree char *new = is_value ? cst_property_dup_text (after, difference->ref) : NULL;

  json_object_set_string_member (entry, "text", difference->text);
  json_object_set_string_member (entry, "property", name);
  json_object_set_string_member (entry, "before", old);
  json_object_set_string_member (entry, "after", new);
  json_object_set_int_member (entry, "cells", difference->n_cells);
  cli_set_point (entry, "position", difference->at);
}

static void
print_json (const GPtrArray *differences, const CstRecord *before, const CstRecord *after)
{
  g_autoptr (JsonObject) report = cst_json_new_header ("castellan-diff", 1);
  g_autofree char *id = cst_record_id_to_string (after->id);
  JsonArray *list;
  CstMask changed;

  cst_record_diff (before, after, &changed);
  json_object_set_string_member (report, "record", id);
  json_object_set_boolean_member (report, "changed", differences->len > 0);
  json_object_set_int_member (report, "cells", cst_mask_count (&changed));
  list = cst_json_add_array (report, "changes");
  for (guint i = 0; i < differences->len; i++)
    add_difference (list, differences->pdata[i], before, after);
  cli_print_json (report);
}

static gboolean
run_diff (CliCall *call, GError **error)
{
  const CstRecord *original = cst_document_get_original (call->document);
  g_autoptr (GPtrArray) differences = cst_differences_list (original, call->record);

  if (cli_has (call, "json")) {
    print_json (differences, original, call->record);
    return TRUE;
  }

  for (guint i = 0; i < differences->len; i++) {
    const CstDifference *difference = differences->pdata[i];
    g_autofree char *place = cli_format_place (call->document, difference->at);

    cli_print ("%s: %s", place, difference->text);
  }
  if (differences->len == 0)
    cli_notice (_ ("Nothing differs from the original game"));
  return TRUE;
}

static gboolean
run_revert (CliCall *call, GError **error)
{
  CstMask selection;

  if (!cst_kind_reverts_cells (call->record->id.kind))
    return cli_fail_unable (call, error);

  return cli_select (call, (const char *const *) call->rest, &selection, error) &&
         cst_record_revert_cells (call->record, cst_document_get_original (call->document),
                                  &selection, error);
}

static const CliOption revert_options[] = { CLI_OPTION_EXCEPT, { 0 } };

const CliCommand cli_compare_commands[] = {
  { "diff", "PATH RECORD", N_ ("List what differs from the original game"), CLI_NEEDS_RECORD,
    run_diff, cli_json_options },
  { "revert", "PATH RECORD REGION ...", N_ ("Put the original game’s cells back in some regions"),
    CLI_NEEDS_SAVING, run_revert, revert_options },
  { 0 },
};
