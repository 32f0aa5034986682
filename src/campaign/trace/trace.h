/* Turns a picture into a map of bare counties, one to a colour. What is upright in the picture is
 * upright on the game's screen, in the same proportions. */
#pragma once

#include "campaign/trace/tidy.h"
#include "edit/record.h"

/* A plain value. */
typedef struct {
  guint8 became[CST_MAX_DYES]; /* as in the plan, with the numbers that the counties got */
  CstTidying tidying;
} CstTraceReport;

/* Replaces all of the map but its title, and gives the counties names to start with. Refuses a plan
 * that puts no county on the map, and then leaves @record alone. */
gboolean cst_map_trace (CstRecord *record, const CstPatchwork *patchwork, const CstTracePlan *plan,
                        CstTraceReport *report, GError **error);

/* A new string of sentences on where the map departs from the picture; empty when it does not. */
char *cst_trace_report_describe (const CstTraceReport *report);
