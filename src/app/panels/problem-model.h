/* The lines of the problems panel. Problems of one rule are a group: its first shows, and the rest
 * fold away under one line. So do the warnings that were dismissed. */
#pragma once

#include "app/editor/editor.h"

typedef enum {
  CST_PROBLEM_LINE_PROBLEM,
  CST_PROBLEM_LINE_DISMISSED,
  CST_PROBLEM_LINE_FOLD,
} CstProblemLineType;

#define CST_TYPE_PROBLEM_LINE (cst_problem_line_get_type ())
G_DECLARE_FINAL_TYPE (CstProblemLine, cst_problem_line, CST, PROBLEM_LINE, GObject)

struct _CstProblemLine {
  GObject parent_instance;

  CstProblemLineType type;
  const CstRule *rule; /* NULL for the fold of the dismissed */
  char *text;
  CstPoint at;
  gboolean fixable;
  gboolean unfolded;
  guint index; /* in the editor's problems, or its dismissed ones; the only part that changes */
};

/* Brings @store up to date, and leaves alone the lines that stay. @unfolded is a set of rules. */
void cst_problem_model_update (GListStore *store, CstEditor *editor, GHashTable *unfolded);

/* A new string such as "2 dismissed". */
char *cst_describe_dismissed (guint count);
