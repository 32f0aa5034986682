/* Commands that install, list and remove mods. */
#include "cli/command.h"
#include "exchange/mods/export/export.h"
#include "exchange/mods/install.h"
#include "exchange/zip.h"
#include "store/lookup.h"

static gboolean
read_slot (const CliCall *call, int *slot, GError **error)
{
  const char *text = cli_get (call, "slot");

  *slot = text ? CST_MOD_FREE_SLOTS : CST_MOD_OWN_SLOTS;
  return g_strcmp0 (text, "free") == 0 || cli_parse_int (text, 0, G_MAXINT16, slot, error);
}

/* @name is a record as the mod has it, or a file of the mod's. */
static gboolean
choose (const CstMod *mod, const char *name, gboolean *chosen, GError **error)
{
  CstRecordId id;
  gboolean is_id = cst_record_id_parse (&id, name, NULL);
  gboolean is_found = FALSE;

  for (guint i = 0; i < mod->places->len; i++) {
    CstPlace place = cst_mod_get_place (mod, i);

    if (is_id ? cst_record_id_equal (place.id, id) : g_ascii_strcasecmp (place.file, name) == 0)
      chosen[i] = is_found = TRUE;
  }
  return is_found || cst_fail (error, CST_ERROR_USAGE,
                               _ ("The mod has no “%s”; “mod show” lists what it has"), name);
}

static CstMod *
load_chosen (const CliCall *call, GError **error)
{
  const char *const *only = cli_get_all (call, "only");
  g_autoptr (CstMod) mod = cst_mod_load (call->rest[0], error);
  g_autofree gboolean *chosen = mod ? g_new0 (gboolean, mod->records->len) : NULL;

  if (!mod || !only)
    return g_steal_pointer (&mod);

  for (const char *const *name = only; *name; name++)
    if (!choose (mod, *name, chosen, error))
      return NULL;
  return cst_mod_narrow (mod, chosen);
}

static gboolean
export_files (const CliCall *call, const CstMod *mod, int slot, GError **error)
{
  const char *path = cli_get (call, "to");
  gboolean is_zip =
    cst_lookup_has_suffix (path, CST_ZIP_EXTENSION) && !g_file_test (path, G_FILE_TEST_IS_DIR);
  g_auto (GStrv) names = (is_zip ? cst_mod_export_zip : cst_mod_export_files) (
    mod, call->project, slot, cli_has (call, "force"), path, error);

  for (char **name = names; name && *name; name++)
    cli_print ("%s", *name);
  return names != NULL;
}

/* Adds to @table where each record would go. */
static gboolean
describe_plan (const CliCall *call, const CstMod *mod, int slot, GString *table, GError **error)
{
  g_autoptr (GPtrArray) plan = (cli_has (call, "to") ? cst_mod_plan_afresh : cst_mod_plan) (
    mod, call->project, slot, cli_has (call, "force"), error);

  for (guint i = 0; plan && i < plan->len; i++) {
    const CstModStep *step = g_ptr_array_index (plan, i);
    g_autofree char *id = cst_record_id_to_string (step->record->id);
    g_autofree char *effect = cst_mod_step_describe (step);

    cli_table_add (table, "%s\t%s", id, effect);
  }
  return plan != NULL;
}

static gboolean
run_install (CliCall *call, GError **error)
{
  g_autoptr (CstMod) mod = load_chosen (call, error);
  g_autoptr (GString) table = g_string_new (NULL);
  gboolean rehearsing = cli_has (call, "dry-run");
  int slot;

  if (!mod || !read_slot (call, &slot, error))
    return FALSE;
  if (cli_has (call, "to") && !rehearsing)
    return export_files (call, mod, slot, error);

  if (!describe_plan (call, mod, slot, table, error) ||
      (!rehearsing &&
       !cst_mod_install (mod, call->project, slot, cli_has (call, "force"), NULL, error)))
    return FALSE;

  cli_table_print (table);
  return TRUE;
}

/* A name that no installed mod has may be a mod's file. */
static gboolean
run_remove (CliCall *call, GError **error)
{
  const char *name = call->rest[0];
  g_autoptr (GPtrArray) installed = cst_mods_list (call->project, error);
  g_autoptr (CstMod) mod = NULL;
  const CstInstalledMod *named;

  if (!installed)
    return FALSE;

  if (!cst_mods_find_named (installed, name, NULL) &&
      (cst_lookup_has_suffix (name, CST_MOD_EXTENSION) ||
       g_file_test (name, G_FILE_TEST_IS_REGULAR))) {
    mod = cst_mod_load (name, error);
    return mod && cst_mod_remove (mod, call->project, error);
  }

  named = cst_mods_find_named (installed, name, error);
  return named && cst_mod_remove_installed (named->id, call->project, NULL, error);
}

static void
add_part (JsonArray *rows, GString *table, const CstInstalledPart *part)
{
  g_autofree char *id = cst_record_id_to_string (cst_document_get_id (part->document));
  g_autofree char *state = cst_installed_part_describe (part);
  JsonObject *row = cst_json_append_object (rows);

  json_object_set_string_member (row, "record", id);
  json_object_set_string_member (row, "file", cst_document_get_file_name (part->document));
  json_object_set_string_member (row, "title", part->title);
  json_object_set_string_member (row, "state", cst_part_state_get_id (part->state));
  json_object_set_string_member (row, "covered_by", part->covered_by);
  cli_table_add (table, "  %s\t%s\t%s", id, part->title, state);
}

static void
add_mod (JsonArray *mods, GString *table, const CstInstalledMod *mod)
{
  g_autofree char *id = g_strndup (mod->id, CST_SHORT_ID_LENGTH);
  JsonObject *entry = cst_json_append_object (mods);
  JsonArray *rows;

  json_object_set_string_member (entry, "name", mod->name);
  json_object_set_string_member (entry, "version", mod->version);
  json_object_set_string_member (entry, "author", mod->author);
  json_object_set_string_member (entry, "description", mod->description);
  json_object_set_string_member (entry, "id", id);
  json_object_set_boolean_member (entry, "has_manifest", mod->has_manifest);
  cli_table_add (table, "%s%s%s (%s)", mod->name, *mod->version ? " " : "", mod->version, id);

  rows = cst_json_add_array (entry, "records");
  for (guint i = 0; i < mod->parts->len; i++)
    add_part (rows, table, g_ptr_array_index (mod->parts, i));
}

static gboolean
run_list (CliCall *call, GError **error)
{
  g_autoptr (GPtrArray) installed = cst_mods_list (call->project, error);
  g_autoptr (JsonObject) report = cst_json_new_header ("castellan-mods", 1);
  g_autoptr (GString) table = g_string_new (NULL);
  JsonArray *mods = cst_json_add_array (report, "mods");

  if (!installed)
    return FALSE;

  for (guint i = 0; i < installed->len; i++)
    add_mod (mods, table, g_ptr_array_index (installed, i));

  if (cli_has (call, "json"))
    cli_print_json (report);
  else if (installed->len == 0)
    cli_notice (_ ("No mod is installed"));
  else
    cli_table_print (table);
  return TRUE;
}

static const CliOption install_options[] = {
  { "slot", "N", N_ ("The slot of the first map, or “free”; the others follow it") },
  { "only", "RECORD", N_ ("Install just this record of the mod’s; may be repeated") },
  { "to", "DIR|FILE.zip", N_ ("Write the changed files there, and leave the game alone") },
  { "force", NULL, N_ ("Install a map even though it has errors") },
  { "dry-run", NULL, N_ ("Only show what would be replaced") },
  { 0 },
};

const CliCommand cli_installing_commands[] = {
  { "mod install", "PATH FILE.l2mod", N_ ("Put a mod into the game, or update it"),
    CLI_NEEDS_PROJECT, run_install, install_options },
  { "mod list", "PATH", N_ ("List the installed mods"), CLI_NEEDS_PROJECT, run_list,
    cli_json_options },
  { "mod remove", "PATH NAME", N_ ("Put back what a mod replaced; its file will do for its name"),
    CLI_NEEDS_PROJECT, run_remove },
  { 0 },
};
