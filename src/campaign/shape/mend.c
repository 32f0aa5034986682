#include "campaign/shape/mend.h"

#include "campaign/domain.h"

/* More than two counties can need; it stops fixes that undo each other. */
#define MOST_FIXES 40

static gboolean
is_listed (const GPtrArray *problems, const CstProblem *problem)
{
  for (guint i = 0; i < problems->len; i++) {
    const CstProblem *other = g_ptr_array_index (problems, i);

    if (other->rule == problem->rule && other->subject == problem->subject)
      return TRUE;
  }
  return FALSE;
}

static gboolean
is_ours (const CstProblem *problem, const CstMap *map, const GPtrArray *old, CstCountySet whole)
{
  guint8 id = cst_map_county (map, problem->at);

  return !is_listed (old, problem) || (cst_is_county (id) && cst_county_set_has (whole, id) &&
                                       problem->subject == id && problem->fixable);
}

/* The one whose rule comes first in the table, which is the order for fixing. */
static const CstProblem *
find_next (const GPtrArray *problems, const GPtrArray *tried, const CstMap *map,
           const GPtrArray *old, CstCountySet whole)
{
  const CstProblem *next = NULL;

  for (guint i = 0; i < problems->len; i++) {
    const CstProblem *problem = g_ptr_array_index (problems, i);

    if (problem->fixable && !problem->rule->is_only_on_request && !is_listed (tried, problem) &&
        is_ours (problem, map, old, whole) && (!next || problem->rule < next->rule))
      next = problem;
  }
  return next;
}

gboolean
cst_map_mend_new_problems (CstRecord *record, const CstRecord *before, CstCountySet whole)
{
  g_autoptr (GPtrArray) old = cst_problems_find (&cst_map_domain, before);
  g_autoptr (GPtrArray) problems = cst_problems_find (&cst_map_domain, record);
  g_autoptr (GPtrArray) tried = g_ptr_array_new_with_free_func (g_free);
  const CstProblem *next;

  while (tried->len < MOST_FIXES &&
         (next = find_next (problems, tried, &record->map, old, whole))) {
    next->rule->fix (record, next);
    g_ptr_array_add (tried, g_memdup2 (next, sizeof *next));
    g_ptr_array_unref (problems);
    problems = cst_problems_find (&cst_map_domain, record);
  }

  for (guint i = 0; i < problems->len; i++) {
    const CstProblem *problem = g_ptr_array_index (problems, i);

    if (problem->rule->severity == CST_SEVERITY_ERROR &&
        is_ours (problem, &record->map, old, whole))
      return FALSE;
  }
  return TRUE;
}
