/* Finds the walks and towers that nobody can climb to, and the stairs that would lead there. */
#pragma once

#include "siege/model/survey.h"

/* The cells above the ground where men could stand, but that @reach does not get to. */
void cst_way_up_find_heights (const CstBattlefield *field, const CstReach *reach, CstMask *cut_off);

/* Builds the nearest stairs that let the garrison up to @goal. FALSE when none will. */
gboolean cst_way_up_build (CstRecord *design, const CstSurvey *survey, CstPoint goal);
