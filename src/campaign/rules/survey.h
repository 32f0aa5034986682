/* What the rules and overlays of a map share: the game's tables, and who can reach whom. */
#pragma once

#include "campaign/model/tables.h"
#include "campaign/model/walk.h"
#include "campaign/paint/counties.h"
#include "edit/problem.h"

/* Borrows the record. */
typedef struct {
  const CstRecord *record;
  const CstMap *map;
  CstTables tables;
  guint8 costs[CST_MAP_CELLS];

  CstCountySet counties;
  CstCountySet towns;   /* the counties with any part of a town */
  CstCountySet cramped; /* those with no room for a town, a castle plot and four village plots */

  /* The most towns that can all reach each other, and the steps from and to the first of them.
   * The walks mean nothing while `capital` is 0. */
  CstCountySet reachable;
  guint8 capital;
  CstWalk outward, homeward;
} CstMapSurvey;

/* Free with g_free(). Typed to suit CstDomain. */
gpointer cst_map_survey_new (const CstRecord *record);

/* As cst_report_add(), with the county as the subject and its name before the message. */
CstProblem *cst_map_survey_report (const CstMapSurvey *survey, CstReport *report, guint8 county,
                                   CstPoint at, const char *format, ...) G_GNUC_PRINTF (5, 6);

/* Where to show a problem of the whole county. */
CstPoint cst_map_survey_locate (const CstMapSurvey *survey, guint8 county);

/* Steps *@id, which starts as 0, on to the next county in @set. NULL after the last. */
const CstCountyTable *cst_map_survey_next (const CstMapSurvey *survey, CstCountySet set,
                                           guint8 *id);
