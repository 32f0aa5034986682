/* Fixing problems, going to them, and dismissing warnings. */
#include "app/window/window-private.h"

#include <glib/gi18n.h>

/* NULL when the list has grown shorter since @number was taken. */
static const CstProblem *
problem_at (const GPtrArray *problems, GVariant *number)
{
  guint index = g_variant_get_uint32 (number);

  return index < problems->len ? g_ptr_array_index (problems, index) : NULL;
}

static void
commit_fix (CstWindow *self, const CstRecord *edited, const CstRule *rule)
{
  if (cst_record_equal (edited, cst_editor_get_record (self->editor)))
    cst_window_toast (
      self, _ ("This cannot be fixed until there is room for it, or another problem is fixed"));
  else
    cst_editor_commit (self->editor, edited, _ (rule->fix_label));
}

static void
fix (CstWindow *self, GVariant *number)
{
  const CstProblem *problem = problem_at (cst_editor_get_problems (self->editor), number);
  g_autoptr (CstRecord) edited = cst_record_copy (cst_editor_get_record (self->editor));

  if (!problem || !problem->fixable)
    return;

  problem->rule->fix (edited, problem);
  commit_fix (self, edited, problem->rule);
}

/* One by one, so as to leave out the rule's warnings that were dismissed. */
static void
fix_listed (CstWindow *self, const CstRule *rule, CstRecord *edited)
{
  const GPtrArray *problems = cst_editor_get_problems (self->editor);

  for (guint i = 0; i < problems->len; i++) {
    const CstProblem *problem = g_ptr_array_index (problems, i);

    if (problem->rule == rule && problem->fixable)
      rule->fix (edited, problem);
  }
}

static void
fix_rule (CstWindow *self, GVariant *id)
{
  const CstRule *rule =
    cst_rule_find (cst_editor_get_domain (self->editor), g_variant_get_string (id, NULL));
  g_autoptr (CstRecord) edited = cst_record_copy (cst_editor_get_record (self->editor));

  if (!rule || !rule->fix)
    return;

  fix_listed (self, rule, edited);
  commit_fix (self, edited, rule);
}

static gboolean
is_of_rule (gconstpointer problem, gconstpointer rule)
{
  return ((const CstProblem *) problem)->rule == rule;
}

static void
fix_all (CstWindow *self, GVariant *parameter)
{
  const CstDomain *domain = cst_editor_get_domain (self->editor);
  GPtrArray *dismissed = (GPtrArray *) cst_editor_get_dismissed (self->editor);
  g_autoptr (CstRecord) edited = cst_record_copy (cst_editor_get_record (self->editor));
  g_autoptr (GPtrArray) whole_rules = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  guint n_left;

  for (const CstRule *rule = domain->rules; rule->id; rule++) {
    if (rule->is_only_on_request)
      continue;
    if (g_ptr_array_find_with_equal_func (dismissed, rule, is_of_rule, NULL))
      fix_listed (self, rule, edited);
    else
      g_ptr_array_add (whole_rules, (char *) rule->id);
  }
  cst_problems_fix (domain, edited, CST_SEVERITY_WARNING, (const char *const *) whole_rules->pdata);
  cst_editor_commit (self->editor, edited, _ ("Fix All"));

  n_left = cst_problems_count (cst_editor_get_problems (self->editor), CST_SEVERITY_ERROR);
  if (n_left > 0)
    cst_editor_say (
      self->editor,
      ngettext ("%u error is left for you to fix", "%u errors are left for you to fix", n_left),
      n_left);
}

static void
next_problem (CstWindow *self, GVariant *parameter)
{
  const GPtrArray *problems = cst_editor_get_problems (self->editor);

  for (guint tried = 0; tried < problems->len; tried++) {
    const CstProblem *problem = g_ptr_array_index (problems, self->next_problem++ % problems->len);

    if (problem->at.x >= 0) {
      cst_editor_reveal (self->editor, problem->at);
      cst_window_toast (self, problem->message);
      return;
    }
  }
}

static void
dismiss (CstWindow *self, GVariant *number)
{
  const CstProblem *problem = problem_at (cst_editor_get_problems (self->editor), number);

  if (problem && problem->rule->severity == CST_SEVERITY_WARNING)
    cst_editor_set_dismissed (self->editor, problem, TRUE);
}

static void
bring_back (CstWindow *self, GVariant *number)
{
  const CstProblem *problem = problem_at (cst_editor_get_dismissed (self->editor), number);

  if (problem)
    cst_editor_set_dismissed (self->editor, problem, FALSE);
}

static gboolean
has_rules (CstWindow *self)
{
  return cst_editor_get_domain (self->editor)->rules != NULL;
}

const CstCommand cst_problem_commands[] = {
  { "fix", fix, "u", has_rules },
  { "fix-rule", fix_rule, "s", has_rules },
  { "fix-all", fix_all, NULL, has_rules },
  { "next-problem", next_problem, NULL, has_rules },
  { "dismiss", dismiss, "u", has_rules },
  { "bring-back", bring_back, "u", has_rules },
  { NULL },
};
