/* Everything that the rules, the overlays and the placing of markers know about one castle. */
#pragma once

#include "edit/problem.h"
#include "siege/markers/markers.h"
#include "siege/model/ring.h"

typedef struct {
  CstRecordId id;
  CstBriefing briefing; /* of a skirmish castle; otherwise all zero */
  CstCastle design;     /* of a siege, its companion; all zero without one */
  CstBattlefield field;
  CstMarkers markers; /* of a siege, its design's; none for a battle */
  CstRing ring;

  CstPoint flag;   /* the first that attackers could get to, else the first, else CST_NOWHERE */
  CstPoint foot;   /* where those attackers would leave the ground, or CST_NOWHERE */
  CstPoint gate;   /* the west end of the southernmost gate or drawbridge, or CST_NOWHERE */
  CstRect bounds;  /* of the masonry; all zero when there is none */
  gboolean walled; /* some ground lies within the ring */

  CstMask camp;      /* where the attackers set out from */
  CstReach walk;     /* theirs, with everything shut */
  CstReach assault;  /* theirs, once gates are smashed and the moat is filled */
  CstReach garrison; /* the defenders', from the flag and the ground within the ring */

  guint8 target_distance[CST_CASTLE_CELLS]; /* to the nearest cell that a catapult can harm */

  gboolean has_moat;
  int moat_score;                         /* that filling all the water outside the walls gives */
  guint8 moat_distance[CST_CASTLE_CELLS]; /* to the nearest such water that scores */
  CstMask inner_ward; /* what lies behind the inner gate, in a slot that wants one and has one */
} CstSurvey;

/* Takes a design, a siege or a battle. Free it with g_free(). */
CstSurvey *cst_survey_new (const CstRecord *record);
/* The same, as a domain's survey function. */
gpointer cst_castle_survey (const CstRecord *record);
/* A new copy of the design that was surveyed, on which a check can try out its fix. */
CstRecord *cst_survey_dup_design (const CstSurvey *survey);

static inline gboolean
cst_survey_has_flag (const CstSurvey *survey)
{
  return survey->flag.x >= 0;
}

/* Whether defenders can get to the cell and stand there without leaving the castle. */
gboolean cst_survey_is_held (const CstSurvey *survey, CstPoint at);
/* Whether attackers can walk to the cell and stand there without entering the castle. */
gboolean cst_survey_is_afield (const CstSurvey *survey, CstPoint at);
/* Whether there is water that holds the attackers back, and that scores too little to let them on.
 */
gboolean cst_survey_has_idle_moat (const CstSurvey *survey);
/* The wall cells where a siege tower can dock from outside, and the ground that it stands on. */
void cst_survey_find_docks (const CstSurvey *survey, CstMask *walls, CstMask *middles);
/* Whether a catapult or a siege tower could open a way to the flag. */
gboolean cst_survey_can_breach_to_flag (const CstSurvey *survey);
