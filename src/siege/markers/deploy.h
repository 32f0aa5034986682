/* Choosing places for markers: where each kind can do its job, and where it would do it best. */
#pragma once

#include "siege/model/survey.h"

typedef enum {
  CST_FLAW_NONE,
  CST_FLAW_NOT_HELD,    /* defenders cannot stand there */
  CST_FLAW_NO_ARCHERS,  /* an oil post whose archers cannot stand at theirs */
  CST_FLAW_LOW_OIL,     /* a pot that starts too low to be poured */
  CST_FLAW_LOW_ARCHERS, /* an oil post whose archers stand on the ground behind a wall */
  CST_FLAW_LOW_BOTH,
  CST_FLAW_NOT_AFIELD,   /* attackers cannot stand there */
  CST_FLAW_NORTH,        /* an attackers' start that is not in the south */
  CST_FLAW_OUT_OF_RANGE, /* a catapult with no wall to hit */
  CST_FLAW_NO_GATE,      /* a ram's target away from any gate */
} CstFlaw;

/* What would be wrong with a marker of @kind stored at @at. */
CstFlaw cst_marker_find_flaw (const CstSurvey *survey, CstMarkerKind kind, CstPoint at);

/* The nearest safe place to the marker's own that is clear of the others and, if any is, without a
 * flaw. CST_NOWHERE only when the plane is full. */
CstPoint cst_marker_find_place (const CstSurvey *survey, const CstMarker *marker);

/* Where a cauldron that is aimed at @at should be stored: the nearest place without a flaw if one
 * is within a few cells, and otherwise @at. */
CstPoint cst_marker_aim_oil (const CstRecord *design, CstPoint at);

/* Adds the markers that the game needs and the design lacks, leaving the others where they are:
 * starts, patrols, oil, the reserve, four lanes and the ram's target. */
void cst_markers_deploy (CstRecord *design);
void cst_markers_deploy_kind (CstRecord *design, CstMarkerKind kind);
