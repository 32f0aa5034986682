/* The checks and fixes behind the rows of rules.c. */
#pragma once

#include "edit/problem.h"
#include "skirmish/model/plan.h"

typedef struct {
  CstField field;
  CstFieldPlan plan;
  guint16 steps[CST_N_PARTIES][CST_CASTLE_CELLS]; /* from each army's home */
} CstFieldSurvey;

typedef void CstFieldCheck (gconstpointer survey, CstReport *report);
typedef void CstFieldFix (CstRecord *record, const CstProblem *problem);

/* briefing.c */
CstFieldCheck cst_field_check_captions, cst_field_check_empty, cst_field_check_overflow,
  cst_field_check_engines, cst_field_check_figures, cst_field_check_groups;
CstFieldFix cst_field_fix_caption, cst_field_fix_empty, cst_field_fix_overflow,
  cst_field_fix_engines, cst_field_fix_size;

/* armies.c */
CstFieldCheck cst_field_check_missing, cst_field_check_extra, cst_field_check_waypoints,
  cst_field_check_joined, cst_field_check_distance, cst_field_check_starts;
CstFieldFix cst_field_fix_missing, cst_field_fix_extra, cst_field_fix_way, cst_field_fix_starts;

/* ground.c */
CstFieldCheck cst_field_check_bridge_edge, cst_field_check_bridge_shape,
  cst_field_check_bridge_ends, cst_field_check_forest, cst_field_check_barriers;
CstFieldFix cst_field_fix_bridge, cst_field_fix_bridge_end, cst_field_fix_forest,
  cst_field_fix_barrier;
