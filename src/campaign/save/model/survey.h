/* What the rules and overlays of a saved game share. */
#pragma once

#include "campaign/save/live.h"

/* Borrows the record. */
typedef struct {
  const CstRecord *record;
  CstMap map;
  CstCounty counties[CST_MAX_COUNTIES + 1];
  CstRealm realms[CST_MAX_REALMS + 1];
} CstLiveSurvey;

/* Free with g_free(). Typed to suit CstDomain. */
gpointer cst_live_survey_new (const CstRecord *record);
