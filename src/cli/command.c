/* What happens around every command: open, find the record, run, save, and report. */
#include "cli/command.h"
#include "project/refits.h"

#define MAX_PROBLEMS_TOLD 3

static void
clear_call (CliCall *call)
{
  g_clear_pointer (&call->art, cst_art_unref);
  g_clear_pointer (&call->record, cst_record_unref);
  g_clear_object (&call->project);
  g_clear_pointer (&call->options, g_hash_table_unref);
  g_clear_pointer (&call->arguments, g_strfreev);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (CliCall, clear_call)

gboolean
cli_fail_unable (const CliCall *call, GError **error)
{
  g_autofree char *id = cst_record_id_to_string (cst_document_get_id (call->document));

  return cst_fail (error, CST_ERROR_USAGE, _ ("“%s” does not apply to %s"), call->command->name,
                   id);
}

GPtrArray *
cli_list_documents (const CliCall *call)
{
  const GPtrArray *all = cst_project_get_documents (call->project);
  GPtrArray *documents = g_ptr_array_new ();

  for (guint i = 0; i < all->len; i++)
    if (cst_project_is_opened (call->project, g_ptr_array_index (all, i)))
      g_ptr_array_add (documents, g_ptr_array_index (all, i));
  return documents;
}

gboolean
cli_find_optional (const CliCall *call, CstDocument **document, GError **error)
{
  if (!call->rest[0])
    return TRUE;

  *document = cst_project_find (call->project, call->rest[0], error);
  return *document != NULL;
}

static void
on_notice (CstProject *project, const char *text)
{
  cli_notice ("%s", text);
}

static gboolean
open_project (CliCall *call, GError **error)
{
  const char *extra = cli_get (call, "extra-folder");

  if (extra && !g_file_test (extra, G_FILE_TEST_IS_DIR))
    return cst_fail (error, CST_ERROR_USAGE, _ ("There is no folder “%s”"), extra);

  call->project = cst_project_open (*call->rest++, extra, error);
  if (!call->project)
    return FALSE;

  for (const char *const *warning = cst_project_get_warnings (call->project); *warning; warning++)
    cli_notice ("%s", *warning);
  g_signal_connect (call->project, "notice", G_CALLBACK (on_notice), NULL);
  return TRUE;
}

static gboolean
choose_design (CliCall *call, const char *name, GError **error)
{
  CstDocument *design = cst_project_find (call->project, name, error);

  if (!design)
    return FALSE;
  if (!cst_document_get_kind (call->document)->lies_over_design ||
      !cst_record_id_is_design (cst_document_get_id (design)))
    return cst_fail (error, CST_ERROR_USAGE, _ ("--design names the castle behind a siege"));

  cst_document_set_design (call->document, design);
  return TRUE;
}

static gboolean
find_record (CliCall *call, GError **error)
{
  const char *design = cli_get (call, "design");
  const CstKindInfo *only = call->command->only;
  /* A command for a kind that has one record does not ask which. */
  const char *name = only && only->last == 0 ? only->layout.name : *call->rest++;

  call->document = cst_project_find (call->project, name, error);
  if (!call->document || (design && !choose_design (call, design, error)))
    return FALSE;
  if (only && only != cst_document_get_kind (call->document))
    return cli_fail_unable (call, error);

  call->domain = cst_document_get_domain (call->document);
  call->record = cst_document_edit (call->document);
  return TRUE;
}

static gboolean
is_same_problem (gconstpointer a, gconstpointer b)
{
  const CstProblem *first = a, *second = b;

  return first->rule == second->rule && first->subject == second->subject;
}

/* Tells the first few problems that the edit has brought, and how many errors there are in all. */
static void
tell_problems (const CliCall *call, const CstRecord *before)
{
  g_autofree char *id = cst_record_id_to_string (before->id);
  g_autoptr (GPtrArray) known = cst_problems_find (call->domain, before);
  g_autoptr (GPtrArray) problems =
    cst_problems_find (call->domain, cst_document_get_record (call->document));
  guint n_errors = cst_problems_count (problems, CST_SEVERITY_ERROR);
  guint n_told = 0;

  for (guint i = 0; i < problems->len && n_told < MAX_PROBLEMS_TOLD; i++) {
    const CstProblem *problem = g_ptr_array_index (problems, i);

    if (!g_ptr_array_find_with_equal_func (known, problem, is_same_problem, NULL)) {
      g_autofree char *line = cli_format_problem (call->document, problem);

      cli_notice ("%s", line);
      n_told++;
    }
  }
  if (n_errors > 0)
    cli_notice (ngettext ("Saved %s with %u error; “check” shows it, and “fix” may mend it",
                          "Saved %s with %u errors; “check” shows them, and “fix” may mend them",
                          n_errors),
                id, n_errors);
}

static void
tell_refits (const CliCall *call, const CstRecord *before)
{
  g_autoptr (GPtrArray) refits = cst_project_list_refits (call->project, before);
  g_autofree char *id = cst_record_id_to_string (before->id);

  for (guint i = 0; i < refits->len; i++) {
    const CstRefit *refit = refits->pdata[i];
    g_autofree char *place = cli_format_place (refit->damage, CST_NOWHERE);

    cli_notice (_ ("%s: This siege damage no longer fits the design; run “fix --all --design %s” "
                   "on it, or paint it with “repair”"),
                place, id);
  }
}

static gboolean
save_record (CliCall *call, GError **error)
{
  g_autoptr (CstRecord) before = cst_record_ref (cst_document_get_record (call->document));

  if (!cst_document_commit (call->document, call->record, call->command->name))
    return TRUE;
  if (!cst_project_save (call->project, CST_SAVE_DEFAULT, error))
    return FALSE;

  if (!call->has_told_problems)
    tell_problems (call, before);
  tell_refits (call, before);
  return TRUE;
}

static gboolean
run (CliCall *call, GError **error)
{
  CliNeeds needs = call->command->needs;

  call->rest = call->arguments;
  return (!call->command->prepare || call->command->prepare (call, error)) &&
         (needs < CLI_NEEDS_PROJECT || open_project (call, error)) &&
         (needs < CLI_NEEDS_RECORD || find_record (call, error)) &&
         call->command->run (call, error) &&
         (needs < CLI_NEEDS_SAVING || save_record (call, error));
}

void
cli_tell_refusal (const CliCall *call, const GError *refusal)
{
  g_autofree char *place = cli_format_place (call->document, CST_NOWHERE);

  cli_notice ("%s: %s", place, refusal->message);
}

/* Other errors name their own file. A refusal knows only the record's bytes. */
static CliExit
report_failure (const CliCall *call, const GError *error)
{
  gboolean refused = cst_error_is_refusal (error);

  if (refused && call->document)
    cli_tell_refusal (call, error);
  else
    cli_notice ("%s", error->message);
  return refused ? CLI_EXIT_REFUSED : CLI_EXIT_TROUBLE;
}

CliExit
cli_command_run (const CliCommand *command, char **words)
{
  g_auto (CliCall) call = { command };
  g_autoptr (GError) error = NULL;
  g_autofree char *art_notice = NULL;

  if (!cli_call_parse (&call, words, &error) || !run (&call, &error))
    return report_failure (&call, error);

  art_notice = call.art ? cst_art_take_notice (call.art) : NULL;
  if (art_notice)
    cli_notice ("%s", art_notice);
  return call.found_errors ? CLI_EXIT_REFUSED : CLI_EXIT_DONE;
}
