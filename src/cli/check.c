/* Commands that find and mend what would go wrong in the game. */
#include "cli/command.h"
#include "project/files.h"

static void
print_problem (CstDocument *document, const CstProblem *problem)
{
  g_autofree char *line = cli_format_problem (document, problem);

  cli_print ("%s", line);
}

static void
add_problem (JsonArray *list, CstDocument *document, const CstProblem *problem)
{
  g_autofree char *id = cst_record_id_to_string (cst_document_get_id (document));
  g_autofree char *file = g_filename_display_name (cst_document_get_file_name (document));
  JsonObject *entry = cst_json_append_object (list);

  json_object_set_string_member (entry, "record", id);
  json_object_set_string_member (entry, "file", file);
  json_object_set_string_member (entry, "rule", problem->rule->id);
  json_object_set_string_member (entry, "severity", cst_severity_name (problem->rule->severity));
  json_object_set_string_member (entry, "message", problem->message);
  json_object_set_boolean_member (entry, "fixable", problem->fixable);
  cli_set_point (entry, "position", problem->at);
}

/* Adds to @list or, without one, prints. @counts is indexed by severity. */
static void
check_document (CstDocument *document, JsonArray *list, guint *counts)
{
  g_autoptr (GPtrArray) problems =
    cst_problems_find (cst_document_get_domain (document), cst_document_get_record (document));

  for (guint i = 0; i < problems->len; i++) {
    const CstProblem *problem = g_ptr_array_index (problems, i);

    counts[problem->rule->severity]++;
    if (list)
      add_problem (list, document, problem);
    else
      print_problem (document, problem);
  }
}

static void
tell_counts (guint n_errors, guint n_warnings)
{
  cli_notice (_ ("Errors: %u. Warnings: %u."), n_errors, n_warnings);
}

/* Records that could not be read must not pass for sound ones. Opening has said what is wrong. */
static gboolean
has_unusable_file (const CliCall *call)
{
  g_autoptr (GPtrArray) files = NULL;

  if (!*cst_project_get_warnings (call->project) ||
      !g_file_test (call->arguments[0], G_FILE_TEST_IS_DIR))
    return FALSE;

  files = cst_project_list_files (call->project);
  for (guint i = 0; i < files->len; i++)
    if (((const CstGameFile *) g_ptr_array_index (files, i))->problem)
      return TRUE;
  return FALSE;
}

static gboolean
run_check (CliCall *call, GError **error)
{
  g_autoptr (GPtrArray) documents = cli_list_documents (call);
  g_autoptr (JsonObject) report = cst_json_new_header ("castellan-problems", 1);
  JsonArray *list = cli_has (call, "json") ? cst_json_add_array (report, "problems") : NULL;
  guint counts[CST_SEVERITY_ERROR + 1] = { 0 };
  CstDocument *only = NULL;

  if (!cli_find_optional (call, &only, error))
    return FALSE;

  if (only)
    check_document (only, list, counts);
  for (guint i = 0; !only && i < documents->len; i++) {
    cst_project_visit (call->project, g_ptr_array_index (documents, i));
    check_document (g_ptr_array_index (documents, i), list, counts);
  }

  call->found_errors = counts[CST_SEVERITY_ERROR] > 0 || (!only && has_unusable_file (call));
  if (list)
    cli_print_json (report);
  else
    tell_counts (counts[CST_SEVERITY_ERROR], counts[CST_SEVERITY_WARNING]);
  return TRUE;
}

/* Takes `--rule A --rule B` and `--rule A B` alike. */
static GStrv
gather_rules (const CliCall *call, GError **error)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) ids = NULL;

  g_strv_builder_addv (builder, (const char **) cli_get_all (call, "rule"));
  g_strv_builder_addv (builder, (const char **) call->rest);
  ids = g_strv_builder_end (builder);

  for (char **id = ids; *id; id++) {
    if (!cst_rule_find (call->domain, *id)) {
      cst_fail (error, CST_ERROR_USAGE, _ ("This record has no rule “%s”; “list” shows its rules"),
                *id);
      return NULL;
    }
  }
  return g_steal_pointer (&ids);
}

static gboolean
run_fix (CliCall *call, GError **error)
{
  g_autoptr (GPtrArray) problems = NULL;
  g_auto (GStrv) ids = NULL;

  if (cli_has (call, "rule") ? cli_has (call, "all") : call->rest[0] != NULL)
    return cst_fail (error, CST_ERROR_USAGE, _ ("Give either --all, or --rule with rule ids"));
  if (cli_has (call, "rule")) {
    ids = gather_rules (call, error);
    if (!ids)
      return FALSE;
  }

  cst_problems_fix (call->domain, call->record,
                    cli_has (call, "all") ? CST_SEVERITY_WARNING : CST_SEVERITY_ERROR,
                    (const char *const *) ids);

  problems = cst_problems_find (call->domain, call->record);
  for (guint i = 0; i < cst_problems_count (problems, CST_SEVERITY_ERROR); i++) {
    print_problem (call->document, g_ptr_array_index (problems, i));
    call->found_errors = TRUE;
  }
  call->has_told_problems = TRUE;
  tell_counts (cst_problems_count (problems, CST_SEVERITY_ERROR),
               cst_problems_count (problems, CST_SEVERITY_WARNING));
  return TRUE;
}

static const CliOption fix_options[] = {
  { "all", NULL, N_ ("Fix the warnings too") },
  { "rule", "ID", N_ ("Fix only what these rules find") },
  { 0 },
};

const CliCommand cli_check_commands[] = {
  { "check", "PATH [RECORD]", N_ ("List what would go wrong in the game"), CLI_NEEDS_PROJECT,
    run_check, cli_json_options },
  { "fix", "PATH RECORD [ID ...]", N_ ("Fix the errors, and list those that remain"),
    CLI_NEEDS_SAVING, run_fix, fix_options },
  { 0 },
};
