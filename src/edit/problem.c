#include "edit/problem.h"

#include "edit/domain.h"

/* One fix can uncover work for an earlier one. The bound stops two that undo each other. */
#define MAX_FIX_PASSES 8

struct CstReport {
  const CstRule *rule;
  GPtrArray *problems;
};

static void
free_problem (gpointer data)
{
  CstProblem *problem = data;

  g_free (problem->message);
  g_free (problem);
}

CstProblem *
cst_report_add (CstReport *report, CstPoint at, int subject, const char *format, ...)
{
  CstProblem *problem = g_new (CstProblem, 1);
  va_list args;

  va_start (args, format);
  *problem = (CstProblem){ report->rule, g_strdup_vprintf (format, args), at, subject,
                           report->rule->fix != NULL };
  va_end (args);

  g_ptr_array_add (report->problems, problem);
  return problem;
}

const char *
cst_severity_name (CstSeverity severity)
{
  return severity == CST_SEVERITY_ERROR ? "error" : "warning";
}

const CstRule *
cst_rule_find (const CstDomain *domain, const char *id)
{
  for (const CstRule *rule = domain->rules; rule && rule->id; rule++)
    if (g_str_equal (rule->id, id))
      return rule;

  return NULL;
}

static void
run_rules (const CstDomain *domain, gconstpointer survey, CstSeverity severity, GPtrArray *problems)
{
  for (const CstRule *rule = domain->rules; rule->id; rule++)
    if (rule->severity == severity)
      rule->check (survey, &(CstReport){ rule, problems });
}

GPtrArray *
cst_problems_find (const CstDomain *domain, const CstRecord *record)
{
  GPtrArray *problems = g_ptr_array_new_with_free_func (free_problem);
  g_autofree gpointer survey = NULL;

  if (!domain->rules || cst_record_is_unused (record))
    return problems;

  survey = domain->survey (record);
  run_rules (domain, survey, CST_SEVERITY_ERROR, problems);
  run_rules (domain, survey, CST_SEVERITY_WARNING, problems);
  return problems;
}

guint
cst_problems_count (const GPtrArray *problems, CstSeverity severity)
{
  guint count = 0;

  for (guint i = 0; i < problems->len; i++) {
    const CstProblem *problem = g_ptr_array_index (problems, i);

    count += problem->rule->severity == severity;
  }
  return count;
}

/* Returns whether the rule had anything to fix. */
static gboolean
fix_rule (const CstRule *rule, gconstpointer survey, CstRecord *record)
{
  g_autoptr (GPtrArray) problems = g_ptr_array_new_with_free_func (free_problem);

  rule->check (survey, &(CstReport){ rule, problems });
  for (guint i = 0; i < problems->len; i++) {
    const CstProblem *problem = g_ptr_array_index (problems, i);

    if (problem->fixable)
      rule->fix (record, problem);
  }
  return problems->len > 0;
}

void
cst_problems_fix (const CstDomain *domain, CstRecord *record, CstSeverity least,
                  const char *const *rule_ids)
{
  g_autofree gpointer survey = NULL;

  if (!domain->rules || cst_record_is_unused (record))
    return;

  for (guint pass = 0; pass < MAX_FIX_PASSES; pass++) {
    g_autoptr (CstRecord) before = cst_record_copy (record);

    for (const CstRule *rule = domain->rules; rule->id; rule++) {
      if (!rule->fix || !(rule_ids ? g_strv_contains (rule_ids, rule->id)
                                   : rule->severity >= least && !rule->is_only_on_request))
        continue;
      if (!survey)
        survey = domain->survey (record);
      if (fix_rule (rule, survey, record))
        g_clear_pointer (&survey, g_free);
    }

    if (cst_record_equal (before, record))
      break;
  }
}

char *
cst_problems_summarize (const GPtrArray *problems)
{
  guint n_errors = cst_problems_count (problems, CST_SEVERITY_ERROR);
  guint n_warnings = problems->len - n_errors;
  GString *text = g_string_new (NULL);

  if (n_errors > 0)
    g_string_append_printf (text, g_dngettext (GETTEXT_PACKAGE, "%u error", "%u errors", n_errors),
                            n_errors);
  if (n_errors > 0 && n_warnings > 0)
    g_string_append (text, ", ");
  if (n_warnings > 0)
    g_string_append_printf (
      text, g_dngettext (GETTEXT_PACKAGE, "%u warning", "%u warnings", n_warnings), n_warnings);
  return g_string_free (text, FALSE);
}
