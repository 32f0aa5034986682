/* Commands that pack mods and show what they hold. */
#include "cli/command.h"
#include "edit/property.h"
#include "exchange/mods/mod.h"

static void
choose (GPtrArray *chosen, CstDocument *document)
{
  if (!g_ptr_array_find (chosen, document, NULL))
    g_ptr_array_add (chosen, document);
}

static gboolean
choose_scenario (const CliCall *call, const char *path, GPtrArray *chosen, GError **error)
{
  const GPtrArray *all = cst_project_get_documents (call->project);
  g_autofree char *name = g_filename_display_basename (path);

  for (guint i = 0; i < all->len; i++) {
    CstDocument *document = g_ptr_array_index (all, i);

    if (cst_document_is_in_save (document) &&
        g_ascii_strcasecmp (cst_document_get_file_name (document), name) == 0 &&
        cst_mod_can_hold (document)) {
      choose (chosen, document);
      return TRUE;
    }
  }
  return cst_fail (error, CST_ERROR_USAGE, _ ("The game’s folder has no saved game “%s”"), name);
}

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
    choose (chosen, document);
  }
  for (guint i = 0; !call->rest[0] && i < all->len; i++)
    if (cst_mod_suggests (g_ptr_array_index (all, i)))
      g_ptr_array_add (chosen, g_ptr_array_index (all, i));

  for (const char *const *name = cli_get_all (call, "scenario"); name && *name; name++)
    if (!choose_scenario (call, *name, chosen, error))
      return NULL;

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
    manifest.name = title = cst_mod_suggest_name (g_ptr_array_index (documents, 0));

  mod = cst_mod_pack (&manifest, documents, error);
  return mod && cst_mod_save (mod, output, error);
}

/* NULL for a record that is only ever called after its slot. */
static char *
dup_own_title (CstPlace place, const CstRecord *record)
{
  CstPropertyRef title;

  if (place.role == CST_ROLE_SAVE)
    return g_strdup (place.file);

  if (cst_property_find (&title, record, "name", NULL) ||
      cst_property_find (&title, record, "title", NULL))
    return cst_property_dup_text (record, title);

  return NULL;
}

static void
add_record (JsonArray *rows, CstPlace place, const CstRecord *record)
{
  g_autoptr (GPtrArray) problems = cst_problems_find (cst_domain_of (record->id.kind), record);
  g_autofree char *id = cst_record_id_to_string (record->id);
  g_autofree char *title = dup_own_title (place, record);
  JsonObject *row = cst_json_append_object (rows);

  json_object_set_string_member (row, "record", id);
  json_object_set_string_member (row, "file", place.file);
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
    add_record (rows, cst_mod_get_place (mod, i), g_ptr_array_index (mod->records, i));

  if (cli_has (call, "json")) {
    cli_print_json (report);
  } else {
    print_manifest (mod);
    cli_print_rows (rows, columns);
  }
  return TRUE;
}

static const CliOption pack_options[] = {
  CLI_OPTION_OUTPUT ("FILE.l2mod"),
  { "scenario", "FILE.sav", N_ ("Add this saved game, with its map; may be repeated") },
  { "name", "TEXT", N_ ("The mod’s name; by default the first record’s title") },
  { "author", "TEXT", N_ ("Who made it") },
  { "version", "TEXT", N_ ("The mod’s own version") },
  { "description", "TEXT", N_ ("What players should know about it") },
  { 0 },
};

const CliCommand cli_mod_commands[] = {
  { "mod pack", "PATH [RECORD ...]",
    N_ ("Pack maps and castles, by default those that you changed"), CLI_NEEDS_PROJECT, run_pack,
    pack_options },
  { "mod show", "FILE.l2mod", N_ ("Show a mod’s manifest and records"), CLI_NEEDS_NOTHING, run_show,
    cli_json_options },
  { 0 },
};
