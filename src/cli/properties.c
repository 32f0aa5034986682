/* Commands that read and write the named values of any record. */
#include "cli/command.h"
#include "edit/property.h"

static void
add_member (JsonObject *values, const CstRecord *record, CstPropertyRef ref)
{
  g_autofree char *name = cst_property_dup_name (ref);
  g_autofree char *text = cst_property_dup_text (record, ref);

  if (ref.row->type == CST_PROPERTY_TEXT)
    json_object_set_string_member (values, name, text);
  else if (ref.row->type == CST_PROPERTY_SWITCH)
    json_object_set_boolean_member (values, name, cst_property_get (record, ref) != 0);
  else
    json_object_set_int_member (values, name, cst_property_get (record, ref));
}

static void
print_json (const CstRecord *record, const GArray *refs)
{
  g_autoptr (JsonObject) report = cst_json_new_header ("castellan-properties", 1);
  g_autofree char *id = cst_record_id_to_string (record->id);
  JsonObject *values;

  json_object_set_string_member (report, "record", id);
  values = cst_json_add_object (report, "properties");
  for (guint i = 0; i < refs->len; i++)
    add_member (values, record, g_array_index (refs, CstPropertyRef, i));
  cli_print_json (report);
}

static gboolean
run_get (CliCall *call, GError **error)
{
  g_autoptr (GArray) refs = cst_properties_list (call->record);
  const char *wanted = call->rest[0];

  if (wanted) {
    g_array_set_size (refs, 1);
    if (!cst_property_find (&g_array_index (refs, CstPropertyRef, 0), call->record, wanted, error))
      return FALSE;
  }

  if (!wanted && cst_record_explain_gaps (call->record))
    cli_notice ("%s", cst_record_explain_gaps (call->record));
  if (cli_has (call, "json"))
    print_json (call->record, refs);
  for (guint i = 0; !cli_has (call, "json") && i < refs->len; i++) {
    CstPropertyRef ref = g_array_index (refs, CstPropertyRef, i);
    g_autofree char *name = cst_property_dup_name (ref);
    g_autofree char *text = cst_property_dup_text (call->record, ref);

    if (wanted)
      cli_print ("%s", text);
    else
      cli_print ("%s=%s", name, text);
  }
  return TRUE;
}

static gboolean
assign (CliCall *call, const char *word, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (word, "=", 2);
  g_autoptr (CstRecord) edited = cst_record_copy (call->record);
  CstPropertyRef ref;

  if (g_strv_length (parts) != 2)
    return cst_fail (error, CST_ERROR_USAGE, _ ("“%s” is not NAME=VALUE"), word);
  if (!cst_property_find (&ref, edited, parts[0], error) ||
      !cst_property_set_text (edited, ref, parts[1], error))
    return FALSE;

  cst_record_assign (&call->record, edited);
  return TRUE;
}

/* What is refused is tried again after the rest, which may have made room for it: an army's last
 * archers can go once it has knights. */
static gboolean
run_set (CliCall *call, GError **error)
{
  g_autoptr (GPtrArray) refused = g_ptr_array_new ();

  for (char **word = call->rest; *word; word++)
    if (!assign (call, *word, NULL))
      g_ptr_array_add (refused, *word);

  for (guint i = 0; i < refused->len; i++)
    if (!assign (call, refused->pdata[i], error))
      return FALSE;

  return TRUE;
}

const CliCommand cli_property_commands[] = {
  { "get", "PATH RECORD [NAME]", N_ ("Print one named value, or list them all"), CLI_NEEDS_RECORD,
    run_get, cli_json_options },
  { "set", "PATH RECORD NAME=VALUE ...", N_ ("Change named values, all of them or none"),
    CLI_NEEDS_SAVING, run_set },
  { 0 },
};
