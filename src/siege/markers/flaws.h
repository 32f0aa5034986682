/* What keeps a marker from doing its job where it is, and the nearest place where nothing does. */
#pragma once

#include "siege/model/survey.h"

typedef enum {
  CST_FLAW_NONE,

  CST_FLAW_NOT_HELD,     /* defenders cannot stand there */
  CST_FLAW_NOT_AFIELD,   /* attackers cannot stand there */
  CST_FLAW_NORTH,        /* an attackers' start that is not in the south */
  CST_FLAW_OUT_OF_RANGE, /* a catapult with no wall to hit */
  CST_FLAW_NO_GATE,      /* a ram's target away from any gate */
  CST_FLAW_NO_POT,       /* an oil post that defenders cannot get to */
  CST_FLAW_NO_ARCHERS,   /* an oil post whose archers cannot stand at theirs */

  /* With these the marker's men can at least stand there. */
  CST_FLAW_LOW_OIL,     /* a pot that starts too low to be poured */
  CST_FLAW_LOW_ARCHERS, /* an oil post whose archers stand on the ground behind a wall */
  CST_FLAW_LOW_BOTH,
  CST_FLAW_NO_MOAT,   /* an infantry point with no moat worth filling in sight */
  CST_FLAW_RAM_STUCK, /* the first start, from which a ram does not get to the gate */
  CST_FLAW_NO_DOCK,   /* a staging point whose towers do not dock */
  CST_FLAW_NO_HAUL,   /* a position that catapults do not get to */
  CST_FLAW_NO_BREACH, /* one from which they open no way in */
} CstFlaw;

/* A set of CstFlaws. */
typedef guint32 CstFlaws;

#define CST_FLAWS(flaw) ((CstFlaws) 1 << CST_FLAW_##flaw)

CstFlaw cst_marker_find_flaw (const CstSurvey *survey, const CstMarker *marker);

/* Counts what is not as it should be at a place, for a choice among those without a flaw. */
typedef int (*CstBlemishes) (const CstSurvey *survey, const CstMarker *marker);

/* The nearest safe place to the marker's own that is clear of the others and, if any is, without a
 * flaw. CST_NOWHERE only when the plane is full. @blemishes may be NULL. */
CstPoint cst_marker_find_place (const CstSurvey *survey, const CstMarker *marker,
                                CstBlemishes blemishes);
/* Whether there is a place without a flaw. The second moves it there, unless it has none. */
gboolean cst_marker_can_be_mended (const CstSurvey *survey, const CstMarker *marker);
gboolean cst_marker_mend (CstCastle *castle, const CstSurvey *survey, const CstMarker *marker);

/* Where a cauldron that is aimed at @at should be stored: the nearest place without a flaw if one
 * is within a few cells, and otherwise @at. */
CstPoint cst_marker_aim_oil (const CstRecord *design, CstPoint at);
