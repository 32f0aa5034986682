/* Commands that pack, show, install and remove mods. */
#include "cli/command.h"
#include "exchange/mods/install.h"

/* The RECORD arguments or, without any, what differs from the original game. */
static GPtrArray *
choose_documents (const CliCall *call, GError **error)
{
  const GPtrArray *all = cst_project_get_documents (call->project);
  g_autoptr (GPtrArray) chosen = g_ptr_array_new ();

  for (char **name = call->rest; *name; name++) {
    CstDocument *document = cst_project_find (call->project, *name, error);

    if (!document)
      return NULL;
    if (!g_ptr_array_find (chosen, document, NULL))
      g_ptr_array_add (chosen, document);
  }
  for (guint i = 0; !call->rest[0] && i < all->len; i++)
    if (cst_mod_suggests (g_ptr_array_index (all, i)))
      g_ptr_array_add (chosen, g_ptr_array_index (all, i));

  if (chosen->len == 0) {
    cst_fail (error, CST_ERROR_USAGE,
              _ ("No map or castle differs from the original game; name the records to pack"));
    return NULL;
  }
  return g_steal_pointer (&chosen);
}

static gboolean
run_pack (CliCall *call, GError **error)
{
  const char *output = cli_require_output (call, CST_MOD_EXTENSION, error);
  g_autoptr (GPtrArray) documents = output ? choose_documents (call, error) : NULL;
  CstManifest manifest = { cli_get (call, "name"), cli_get (call, "author"),
                           cli_get (call, "version"), cli_get (call, "description") };
  g_autofree char *title = NULL;
  g_autoptr (CstMod) mod = NULL;

  if (!documents)
    return FALSE;
  if (!manifest.name)
    manifest.name = title = cst_document_dup_title (g_ptr_array_index (documents, 0));

  mod = cst_mod_pack (&manifest, documents, error);
  return mod && cst_mod_save (mod, output, error);
}

static void
add_record (JsonArray *rows, const CstRecord *record)
{
  g_autoptr (GPtrArray) problems = cst_problems_find (cst_domain_of (record->id.kind), record);
  g_autofree char *id = cst_record_id_to_string (record->id);
  g_autofree char *title =
    record->id.kind == CST_KIND_MAP ? cst_name_dup (&record->map.title) : NULL;
  JsonObject *row = cst_json_append_object (rows);

  json_object_set_string_member (row, "record", id);
  json_object_set_string_member (row, "title", title);
  json_object_set_int_member (row, "errors", cst_problems_count (problems, CST_SEVERITY_ERROR));
  json_object_set_int_member (row, "warnings", cst_problems_count (problems, CST_SEVERITY_WARNING));
}

static void
print_manifest (const CstMod *mod)
{
  g_autoptr (GString) table = g_string_new (NULL);
  g_autofree char *needs = g_strjoinv (", ", mod->needs);
  const char *const lines[][2] = {
    { _ ("Name"), mod->name },
    { _ ("Author"), mod->author },
    { _ ("Version"), mod->version },
    { _ ("Needs"), needs },
    { _ ("Description"), mod->description },
  };

  for (guint i = 0; i < G_N_ELEMENTS (lines); i++)
    if (*lines[i][1])
      cli_table_add (table, "%s\t%s", lines[i][0], lines[i][1]);
  cli_table_add (table, "%s", "");
  cli_table_print (table);
}

static gboolean
run_show (CliCall *call, GError **error)
{
  static const CliColumn columns[] = {
    { "record", N_ ("Record") },
    { "title", N_ ("Title") },
    { "errors", N_ ("Errors") },
    { "warnings", N_ ("Warnings") },
    { 0 },
  };
  g_autoptr (CstMod) mod = cst_mod_load (call->rest[0], error);
  g_autoptr (JsonObject) report = cst_json_new_header ("castellan-mod-summary", 1);
  JsonObject *manifest = cst_json_add_object (report, "manifest");
  JsonArray *rows = cst_json_add_array (report, "records");
  JsonArray *needs;

  if (!mod)
    return FALSE;

  json_object_set_string_member (manifest, "name", mod->name);
  json_object_set_string_member (manifest, "author", mod->author);
  json_object_set_string_member (manifest, "version", mod->version);
  json_object_set_string_member (manifest, "description", mod->description);
  needs = cst_json_add_array (manifest, "needs");
  for (char **name = mod->needs; *name; name++)
    json_array_add_string_element (needs, *name);
  for (guint i = 0; i < mod->records->len; i++)
    add_record (rows, g_ptr_array_index (mod->records, i));

  if (cli_has (call, "json")) {
    cli_print_json (report);
  } else {
    print_manifest (mod);
    cli_print_rows (rows, columns);
  }
  return TRUE;
}

static gboolean
read_slot (const CliCall *call, const CstMod *mod, int *slot, GError **error)
{
  const char *text = cli_get (call, "slot");

  if (g_strcmp0 (text, "free") != 0)
    return cli_parse_int (text, 0, G_MAXINT16, slot, error);

  *slot = cst_mod_suggest_slot (mod, call->project);
  return TRUE;
}

/* A new table of where each record would go, or NULL when the mod may not be installed. */
static GString *
describe_plan (const CliCall *call, const CstMod *mod, int slot, GError **error)
{
  g_autoptr (GPtrArray) plan =
    cst_mod_plan_playable (mod, call->project, slot, cli_has (call, "force"), error);
  GString *table = plan ? g_string_new (NULL) : NULL;

  for (guint i = 0; plan && i < plan->len; i++) {
    const CstModStep *step = g_ptr_array_index (plan, i);
    g_autofree char *id = cst_record_id_to_string (step->record->id);
    g_autofree char *title = cst_document_dup_title (step->target);

    if (step->replaces)
      cli_table_add (table, _ ("%s\treplaces “%s”"), id, title);
    else
      cli_table_add (table, _ ("%s\treplaces nothing"), id);
  }
  return table;
}

static gboolean
export_files (const CliCall *call, const CstMod *mod, int slot, GError **error)
{
  g_auto (GStrv) names = cst_mod_export_files (mod, call->project, slot, cli_has (call, "force"),
                                               cli_get (call, "to"), error);

  for (char **name = names; name && *name; name++)
    cli_print ("%s", *name);
  return names != NULL;
}

static gboolean
run_install (CliCall *call, GError **error)
{
  g_autoptr (CstMod) mod = cst_mod_load (call->rest[0], error);
  gboolean rehearsing = cli_has (call, "dry-run");
  g_autoptr (GString) plan = NULL;
  int slot = CST_MOD_OWN_SLOTS;

  if (!mod || !read_slot (call, mod, &slot, error))
    return FALSE;
  if (cli_has (call, "to") && !rehearsing)
    return export_files (call, mod, slot, error);

  plan = describe_plan (call, mod, slot, error);
  if (!plan ||
      (!rehearsing && !cst_mod_install (mod, call->project, slot, cli_has (call, "force"), error)))
    return FALSE;

  cli_table_print (plan);
  return TRUE;
}

static gboolean
run_remove (CliCall *call, GError **error)
{
  g_autoptr (CstMod) mod = cst_mod_load (call->rest[0], error);

  return mod && cst_mod_remove (mod, call->project, error);
}

static const CliOption pack_options[] = {
  CLI_OPTION_OUTPUT ("FILE.l2mod"),
  { "name", "TEXT", N_ ("The mod’s name; by default the first record’s title") },
  { "author", "TEXT", N_ ("Who made it") },
  { "version", "TEXT", N_ ("The mod’s own version") },
  { "description", "TEXT", N_ ("What players should know about it") },
  { 0 },
};

static const CliOption install_options[] = {
  { "slot", "N", N_ ("The slot of the first map, or “free”; the others follow it") },
  { "to", "DIR", N_ ("Write the changed files there, and leave the game alone") },
  { "force", NULL, N_ ("Install a map even though it has errors") },
  { "dry-run", NULL, N_ ("Only show what would be replaced") },
  { 0 },
};

const CliCommand cli_mod_commands[] = {
  { "mod pack", "PATH [RECORD ...]",
    N_ ("Pack maps and castles, by default those that you changed"), CLI_NEEDS_PROJECT, run_pack,
    pack_options },
  { "mod show", "FILE.l2mod", N_ ("Show a mod’s manifest and records"), CLI_NEEDS_NOTHING, run_show,
    cli_json_options },
  { "mod install", "PATH FILE.l2mod", N_ ("Put a mod into the game"), CLI_NEEDS_PROJECT,
    run_install, install_options },
  { "mod remove", "PATH FILE.l2mod", N_ ("Put back what a mod replaced"), CLI_NEEDS_PROJECT,
    run_remove },
  { 0 },
};
