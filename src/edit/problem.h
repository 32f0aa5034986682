/* What would go wrong in the game, found and mended by the rows of a domain's rule table. */
#pragma once

#include "edit/brush.h"

typedef enum {
  CST_SEVERITY_WARNING,
  CST_SEVERITY_ERROR,
} CstSeverity;

typedef struct CstRule CstRule;

typedef struct {
  const CstRule *rule;
  char *message; /* translated; says what would happen in the game */
  CstPoint at;   /* CST_NOWHERE when it is about the whole record */
  int subject;   /* for the fix: a county, a marker's number or the like */
  gboolean fixable;
} CstProblem;

typedef struct CstReport CstReport;

struct CstRule {
  const char *id; /* stable: scripts use it */
  CstSeverity severity;
  /* @survey is what the domain's survey function returned. */
  void (*check) (gconstpointer survey, CstReport *report);
  /* May be NULL. The problem may have gone already, through the fix of an earlier one. */
  void (*fix) (CstRecord *record, const CstProblem *problem);
  const char *fix_label;       /* N_(): what the fix will do */
  gboolean is_only_on_request; /* the fix may undo what was meant, so Fix All leaves it out */
};

/* For checks. The problem stays the report's; clear `fixable` where the fix cannot help. */
CstProblem *cst_report_add (CstReport *report, CstPoint at, int subject, const char *format, ...)
  G_GNUC_PRINTF (4, 5);

/* "error" or "warning". */
const char *cst_severity_name (CstSeverity severity);
/* NULL when the domain has no such rule. */
const CstRule *cst_rule_find (const CstDomain *domain, const char *id);

/* A new array of CstProblems, errors first. An unused record has none. */
GPtrArray *cst_problems_find (const CstDomain *domain, const CstRecord *record);
guint cst_problems_count (const GPtrArray *problems, CstSeverity severity);
/* A new string such as "1 error, 3 warnings"; empty when there are none. */
char *cst_problems_summarize (const GPtrArray *problems);

/* Runs the fixes in table order until nothing changes: those of the rules in the NULL-terminated
 * @rule_ids or, when that is NULL, of every rule at least as grave as @least. */
void cst_problems_fix (const CstDomain *domain, CstRecord *record, CstSeverity least,
                       const char *const *rule_ids);
